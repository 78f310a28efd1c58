"""Whatever is asked for on a page is answered in view, also at 400% zoom and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.frontends.table.browser import audit, button, catch_up, in_view, seated, type_under_more
from tests.frontends.table.party import SMALLEST, ZOOMED


@pytest.mark.parametrize(("player", "size"), [(None, ZOOMED), ("Ben", SMALLEST)], ids=str)
def test_each_reply_and_the_focus_are_in_view(host, visit, player, size):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3")
    page = seated(visit, party, player, size) if player else visit(party.url, size)
    party.type("red")

    def choose(*labels):
        catch_up(page, party)
        for label in labels:
            button(page, label).press("Enter")

    def answered(where):
        first = next(each["text"] for each in party.reply() if each["event"] == "say")
        expect(page.locator(where)).to_contain_text(first)
        assert [each for each in (where, ":focus") if not in_view(page, each)] == []

    for text in ("what's the score", "help", "mumble"):
        type_under_more(page, text)
        answered("dialog #reply")
    expect(page.locator("#typed")).to_have_value("mumble")
    choose("how does this round work")
    answered("dialog #reply")
    choose("Ask a question", "what is the pyramid")
    answered("dialog #reply")
    audit(page)
    choose("Close", "More", "All house rules", "Bold")
    answered("dialog #reply")
    choose("Close", "repeat")
    answered("#bar #reply")

    choose("More", "add a player")
    party.reply()
    expect(page.locator("#name")).to_be_focused()
    assert in_view(page, "#question")
    assert in_view(page, "#name")
    choose("never mind")
    party.reply()
    choose("Undo: Ana's guess, red")
    answered("#results #reply")
    assert in_view(page, "#question")


def test_the_care_dialog_opens_on_whoever_is_asked_and_renames_and_removes(host, visit):
    party = host("--players", "Ana,Ben,Cy,Dee", "--seed", "3")
    page, phone = visit(party.url, ZOOMED), seated(visit, party, "Cy")
    party.type("red")
    party.type("red")
    catch_up(page, party)
    button(page, "Cut off, modes").press("Enter")
    expect(page.get_by_role("group", name="Cy")).to_be_focused()
    assert in_view(page, ":focus")
    button(page.locator(":focus"), "Rename").press("Enter")
    page.keyboard.type("Cyrus\n")
    party.reply()
    expect(phone.locator("#me")).to_have_text("Cyrus")
    expect(button(page, "red")).to_be_focused()

    button(page, "Cut off, modes").press("Enter")
    button(page.get_by_role("group", name="Cyrus"), "Remove").press("Enter")
    audit(page)
    button(page, "Remove").press("Enter")
    assert party.reply()[0] == {"event": "heard", "intent": "leave", "value": "Cyrus"}
    expect(phone.locator("#picker")).to_be_visible()
    button(page, "More").press("Enter")
    button(page, "What has happened").press("Enter")
    expect(page.locator("#history .name")).to_have_text(["Ben", "Ana"])
    audit(page)
