"""The page in a real Chromium."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from host.frontends.table.words import page_words
from tests.frontends.table.party import (
    CHROMIUM,
    PATIENCE_SECONDS,
    SECRET_HANDS,
    SECRET_NIGHT,
    TWELVE,
)

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is missing: run scripts/setup test")

LAPTOP = {"width": 1280, "height": 720}
NARROW = {"width": 320, "height": 568}
ZOOMED = {"width": 320, "height": 256}  # 1280 by 1024 at 400%
# All of axe's usual rules, with WCAG 2.2's target size and 7:1 contrast besides.
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "rules": {"target-size": {"enabled": True}, "color-contrast-enhanced": {"enabled": True}},
}
RECORD_ANNOUNCEMENTS = """
    window.announced = [];
    new MutationObserver((changes) => changes
        .filter((change) => change.target.id === "live")
        .forEach((change) => change.addedNodes.forEach((node) => announced.push(node.textContent)))
    ).observe(document, { childList: true, subtree: true });
"""
CUT_OFF = """() => [...document.querySelectorAll("html, #ask, #captions, .seat")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1
        || (each.id && each.scrollHeight > each.clientHeight + 1))
    .map((each) => each.id || each.className || each.tagName)"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Each page is a browser of its own. None may throw, break the policy or call elsewhere."""
    pages, faults = [], []

    def visit(url, viewport=LAPTOP, **options):
        page = browser.new_page(viewport=viewport, reduced_motion="reduce", **options)
        home = url.removesuffix("phone")
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
        page.add_init_script(RECORD_ANNOUNCEMENTS)
        page.goto(url)
        expect(page.locator("#captions")).to_be_attached()
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seated(visit, party, name, **options):
    phone = visit(f"{party.url}phone", NARROW, has_touch=True, **options)
    button(phone, name).tap()
    expect(phone.locator("#me")).to_have_text(name)
    return phone


def catch_up(page, party):
    """Until the page has announced the host's last line."""
    line = party.all("say")[-1]["text"]
    page.wait_for_function("(line) => announced.at(-1)?.endsWith(line)", arg=line, polling=20)


def audit(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("async (how) => (await axe.run(how)).violations", AXE_OPTIONS)
    assert not [
        (each["id"], node["target"], node["failureSummary"])
        for each in violations
        for node in each["nodes"]
    ]
    assert not page.evaluate(CUT_OFF)


def press(page, phrase):
    """Reach a button by Tab and press it."""
    for _ in range(40):
        focused = page.evaluate("document.activeElement.closest('button')?.textContent")
        if focused == phrase:
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {phrase!r}")


def test_a_whole_night_by_keyboard_alone(host, visit):
    party = host("--seed", "3")
    page = visit(party.url)
    audited = set()
    while not party.over:
        everything = " ".join(each["text"] for each in party.all("say"))
        page.wait_for_function("(said) => announced.join(' ') === said", arg=everything, polling=20)
        if (moment := (party.phase, party.ask["question"] == "name")) not in audited:
            audited.add(moment)
            audit(page)
        if party.all("heard"):
            assert page.evaluate("document.activeElement.matches('button, input')"), "focus is lost"
        if party.ask["question"] == "name":
            page.keyboard.type("Ben\n" if party.all("heard")[-1]["value"] == "Ana" else "Ana\n")
        else:
            press(page, party.plain_answer())
        assert party.reply()[0]["event"] == "heard"

    assert {phase for phase, _ in audited} == {"lobby", "dealing", "pyramid", "bus", "river"}
    assert party.process.wait(PATIENCE_SECONDS) == 0
    catch_up(page, party)
    for name, total in party.ask["totals"].items():
        expect(page.locator(".seat", has_text=name)).to_contain_text(f"Total {total}")
    expect(page.locator("#notice")).to_be_hidden()
    audit(page)


def test_a_night_with_two_phones_and_secret_hands(host, visit):
    party = host(*SECRET_NIGHT, "--game", "bus")
    table = visit(party.url, color_scheme="dark")
    phones = {"Ana": seated(visit, party, "Ana"), "Ben": seated(visit, party, "Ben")}
    ana, ben = phones.values()
    button(ana, "More").tap()
    ana.get_by_label("screen reader").uncheck()
    audit(ana)
    button(ana, "Close").tap()
    ana.evaluate("announced.length = 0")

    def answer():
        phone, phrase = phones.get(party.ask.get("player")), party.plain_answer()
        if phone:
            expect(phone.locator("#question")).to_have_text(party.all("say")[-1]["text"])
            button(phone, phrase).tap()
            party.reply()
        else:
            party.type(phrase)

    while party.phase == "dealing":
        answer()
    words = page_words()
    expect(ana.locator("#play button")).to_be_visible()
    told = ana.evaluate("announced").copy()
    assert told[:3] == [f"Your secret card: {words[card]}." for card in SECRET_HANDS["Ana"][:3]]
    assert "You can play" in told[-1]
    assert len(told) <= 5
    for viewer, page in {"table": table, **phones}.items():
        expect(page.locator("#heading")).to_have_text("The pyramid")
        shown = page.content()
        for owner, hand in SECRET_HANDS.items():
            assert [words[card] in shown for card in hand] == [owner == viewer] * 4
        audit(page)

    ben.reload()
    expect(ben.locator("#hand").get_by_role("img")).to_have_count(4)
    ana.locator("#play button").tap()
    ben.locator("#play button").tap()
    party.reply()
    answer()
    party.reply()
    answer()
    assert [each["player"] for each in party.all("match")] == ["Ana", "Ben"]
    while not party.over:
        answer()
    for page in (table, ana, ben):
        expect(page.locator("#heading")).to_have_text("That's the night")


def test_twelve_players_in_every_phase_in_the_dark_and_zoomed_in(host, visit):
    rules = ("counting=on", "river_length=5", "bus=face_card")
    party = host("--players", TWELVE, "--seed", "3", *(f"--rule={rule}" for rule in rules))
    pages = [visit(party.url, color_scheme="dark"), visit(party.url, ZOOMED)]
    pages.append(seated(visit, party, "Ana", color_scheme="dark"))
    for reached in (
        lambda: party.ask["question"] == "suit",
        lambda: party.ask.get("amount", 0) > 1,
        lambda: party.phase == "bus",
        lambda: party.ask.get("about") == "again",
        lambda: party.over,
    ):
        party.type_until(reached)
        for page in pages:
            catch_up(page, party)
            audit(page)


def test_a_double_click_answers_one_question(host, visit):
    party = host("--players", "Ana,Ben,Cy")
    page = visit(party.url)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    place = button(page, "red").bounding_box()
    page.mouse.click(place["x"] + 20, place["y"] + 20)
    expect(page.locator("#turn")).to_have_text("Ben's turn")
    page.clock.run_for(200)
    page.mouse.click(place["x"] + 20, place["y"] + 20)
    page.clock.resume()
    button(page, "black").click()
    party.reply(), party.reply()
    assert [each["value"] for each in party.all("heard")] == ["red", "black"]


def test_a_phone_that_lost_touch_catches_up_and_is_told_of_a_lost_seat(host, visit):
    party = host("--players", "Ana,Ben")
    phone = visit(f"{party.url}phone", NARROW, has_touch=True)
    links, reachable = [], True

    def relay(link):
        if reachable:
            links.append((link, link.connect_to_server()))
        else:
            link.close()

    def lose_touch():
        for end in links[-1]:
            end.close()
        expect(phone.locator("#notice")).to_contain_text("Out of touch")

    phone.route_web_socket("**/socket", relay)
    phone.reload()
    button(phone, "Ben").tap()
    expect(button(phone, "Waiting for Ana")).to_be_visible()
    reachable = False
    lose_touch()
    party.type("red")
    reachable = True
    expect(phone.locator("#turn")).to_have_text("Your turn")
    expect(phone.locator("#notice")).to_be_hidden()

    other = visit(f"{party.url}phone", NARROW, has_touch=True, forced_colors="active")
    button(other, "Ben (taken)").tap()
    expect(other.locator("#notice")).to_contain_text("Another phone is using Ben's seat")
    reachable = False
    lose_touch()
    button(other, "Ben (phone away)").tap()
    audit(other)
    button(other, "Move it here").tap()
    expect(other.locator("#me")).to_have_text("Ben")
    reachable = True
    expect(phone.locator("#notice")).to_have_text("Ben's seat has moved to another phone.")
    expect(phone.locator("#me")).to_be_hidden()


def test_a_name_typed_on_a_phone_takes_its_seat(host, visit):
    party = host()
    phone = visit(f"{party.url}phone", NARROW, has_touch=True)
    button(phone, "three").tap()
    phone.get_by_label("Name", exact=True).fill("Zoë")
    button(phone, "Take the seat").tap()
    expect(phone.locator("#me")).to_have_text("Zoë")
    audit(phone)


def test_names_and_lines_stay_text(host, visit):
    names = ["<img src=x onerror=alert(1)>", "{name} $& " + "W" * 30]
    party = host("--players", ",".join(names))
    for page in (visit(party.url), seated(visit, party, names[1])):
        expect(page.locator(".name")).to_have_text(names)
        expect(page.locator("#turn")).to_have_text(f"{names[0]}'s turn")
        expect(page.locator("img:not(.code)")).to_have_count(0)
        audit(page)
