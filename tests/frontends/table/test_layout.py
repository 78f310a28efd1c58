"""Nothing overlaps, no name is cut, and what a player needs is in view, at every size."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.frontends.table.browser import (
    LAPTOP,
    audit,
    catch_up,
    in_view,
    press,
    seated,
)
from tests.frontends.table.party import GEOMETRY, LONG_NAMES, PHONE, SMALLEST, TELEVISION, ZOOMED

TABLES = {
    2: ("--mode=dare", "--rule=pyramid_rows=3", "--rule=bus=growing"),
    6: ("--rule=bets=on", "--rule=same=on", "--rule=pyramid=double"),
    12: ("--rule=counting=on", "--rule=river_length=5", "--rule=bus=face_card"),
}
FONT_SIZES = """() => ["#question", "#said", ".seat .name", "#answers button"]
    .map((each) => parseFloat(getComputedStyle(document.querySelector(each)).fontSize))"""


@pytest.mark.parametrize("players", TABLES)
def test_every_kind_of_moment_with_long_names(host, visit, players):
    names = LONG_NAMES[:players]
    party = host("--players", ",".join(names), "--seed", "3", "--stay", *TABLES[players])
    table, phone = visit(party.url, TELEVISION), seated(visit, party, names[1], PHONE)
    party.type("cut seat two off" if players > 2 else "repeat")
    seen, audited, faults = set(), set(), []
    while True:
        ask = party.ask
        moment = party.phase, ask.get("about") or ask["question"], ask.get("amount", 0) > 1
        if moment not in seen and ask["question"] not in ("higher_lower", "in_out"):
            seen.add(moment)
            for page, sizes in ((table, (LAPTOP, TELEVISION)), (phone, (ZOOMED, PHONE))):
                catch_up(page, party)
                for size in sizes:
                    resize(page, size)
                    faults += [(moment, size["width"], each) for each in page.evaluate(GEOMETRY)]
            if players == 6 and party.phase not in audited:
                audited.add(party.phase)
                phone.emulate_media(color_scheme="dark" if len(audited) % 2 else "light")
                audit(phone)
        if party.over:
            break
        party.type(party.plain_answer())
    assert not faults, "\n".join(map(str, faults))
    assert len({phase for phase, *_ in seen}) == 5


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate("dispatchEvent(new Event('resize'))")  # The real one waits for a frame.


@pytest.mark.parametrize(
    ("player", "size"), [(None, ZOOMED), ("Ana", ZOOMED), ("Ana", SMALLEST)], ids=str
)
def test_at_400_percent_the_question_the_focus_and_the_result_stay_in_view(
    host, visit, player, size
):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3", "--game", "bus")
    page = seated(visit, party, player, size) if player else visit(party.url, size)
    results = 0
    while party.phase != "bus":
        catch_up(page, party)
        asked = party.ask["player"]
        if player in (None, asked):
            press(page, party.plain_button())
            reply = party.reply()
        else:
            reply = party.type(party.plain_answer())
        catch_up(page, party)
        needed = ["#question", ":focus", *["#stop button"] * bool(player)]
        if any(each.get("tone") in ("right", "wrong") for each in reply):
            results += 1
            result = "#own-result" if asked == player else "#result"
            expect(page.locator(f"{result} .name").first).to_have_text(
                "You" if asked == player else asked
            )
            # On the smallest screen, another player's result makes way for a long question.
            needed.append("#own-result" if size == SMALLEST else result)
        assert [each for each in needed if not in_view(page, each)] == []
    assert results == 12
    audit(page)


def test_zoom_enlarges_the_televisions_text(host, visit):
    party = host("--players", "Ana,Ben,Cy,Dee,Eli,Fatima")
    page = visit(party.url, TELEVISION)
    party.type("red")
    catch_up(page, party)
    sizes = []
    for zoom in (1, 1.25, 1.5, 2, 3, 4):
        resize(page, {side: round(length / zoom) for side, length in TELEVISION.items()})
        sizes.append([size * zoom for size in page.evaluate(FONT_SIZES)])
    for smaller, larger in pairwise(sizes):
        assert all(one < other for one, other in zip(smaller, larger, strict=True)), sizes
    assert sizes[-1][0] >= 1.5 * sizes[0][0]
