"""Playing on the page in a real Chromium."""

import re

from playwright.sync_api import expect

from host.frontends.table.words import page_words
from tests.frontends.table.browser import NARROW, audit, button, catch_up, in_view, press, seated
from tests.frontends.table.party import SECRET_HANDS, SECRET_NIGHT

LARGEST_TEXT = """() => {
    const size = (each) => parseFloat(getComputedStyle(each).fontSize);
    const texts = [...document.querySelectorAll("main *")]
        .filter((each) => each.textContent && !each.children.length && each.checkVisibility());
    return texts.sort((one, other) => size(other) - size(one))[0].textContent;
}"""


def test_a_whole_night_by_keyboard_alone(host, visit):
    party = host("--seed", "3", "--stay")
    page = visit(party.url)
    audited = set()
    while not party.over:
        everything = " ".join(each["text"] for each in party.all("say"))
        page.wait_for_function("(said) => announced.join(' ') === said", arg=everything, polling=20)
        catch_up(page, party)
        if (moment := (party.phase, party.ask["question"] == "name")) not in audited:
            audited.add(moment)
            audit(page)
        if party.all("heard"):
            assert page.evaluate("document.activeElement.matches('button, input')"), "focus is lost"
        if party.ask["question"] == "in_out" and party.phase == "dealing":
            expect(page.locator("#relabelled")).to_have_text("Focus on in between.")
        if party.ask["question"] == "name":
            page.keyboard.type("Ben\n" if party.all("heard")[-1]["value"] == "Ana" else "Ana\n")
        elif party.ask["question"] == "give":
            page.keyboard.press("Enter")
        else:
            press(page, party.plain_answer())
        assert party.reply()[0]["event"] == "heard"

    assert {phase for phase, _ in audited} == {"lobby", "dealing", "pyramid", "bus", "river"}
    page.reload()
    catch_up(page, party)
    totals = party.all("end")[-1]["totals"]
    for name, total in totals.items():
        expect(page.locator(".seat", has_text=name)).to_contain_text(f"Total {total}")
    expect(page.locator(".winner")).to_contain_text(min(totals, key=totals.get))
    expect(page.locator(".standings li")).to_have_count(2)
    audit(page)
    press(page, party.ask["options"][0])
    expect(page.locator("#heading")).to_have_text("The dealing")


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
            button(phone, party.plain_button()).tap()
            party.reply()
        else:
            party.type(phrase)

    while party.phase == "dealing":
        answer()
    words = page_words()
    expect(ana.locator("#play button")).to_be_visible()
    expect(ana.locator("#live")).to_contain_text("You can play")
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
    expect(ana.locator(".settling")).to_have_count(0)
    ana.locator("#play button").press("Enter")
    party.reply()
    expect(button(ana, party.plain_button())).to_be_focused()  # not the Play of her second four
    ben.locator("#play button").tap()
    answer()
    party.reply()
    answer()
    assert [each["player"] for each in party.all("match")] == ["Ana", "Ben"]
    while not party.over:
        answer()
    for page in (table, ana, ben):
        expect(page.locator("#heading")).to_have_text("That's the night")


def test_a_double_click_or_a_double_enter_answers_one_question(host, visit):
    party = host("--players", "Ana,Ben,Cy")
    page = visit(party.url, hurry=False)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    place = button(page, "red").bounding_box()
    for answer, next_player in (
        (lambda: page.mouse.click(place["x"] + 20, place["y"] + 20), "Ben"),
        (lambda: button(page, "black").press("Enter"), "Cy"),
    ):
        answer()
        expect(page.locator("#turn")).to_have_text(f"{next_player}'s turn")
        page.clock.run_for(300)
        answer()
        page.clock.run_for(300)
    button(page, "repeat").press("Enter")
    party.reply(), party.reply(), party.reply()
    assert [each["value"] for each in party.all("heard")] == ["red", "black", None]


def test_a_secret_play_counts_in_the_moment_after_anothers(host, visit, wire):
    party = host(*SECRET_NIGHT)
    party.type_until(lambda: party.phase == "pyramid")
    ana, ben = wire(party.url).sit("Ana"), seated(visit, party, "Ben", hurry=False)
    expect(ben.locator(".settling")).to_have_count(0)
    ben.clock.install()
    ben.clock.pause_at(ben.evaluate("Date.now()") / 1000 + 1)
    ana.send(type="play", ticket=ana.view["you"]["play"]["ticket"])
    expect(ben.locator(".settling")).to_have_count(1)
    ben.locator("#play button").tap()
    expect(ben.locator("#play button")).to_contain_text("goes down next")


def test_pages_come_back_by_themselves_after_a_restart(host, visit, tmp_path):
    party = host(*SECRET_NIGHT, home=tmp_path)
    phone = seated(visit, party, "Ana")
    party.type("red")
    expect(phone.locator("#hand .card")).to_have_count(1)
    phone.locator("#open-more").scroll_into_view_if_needed()
    party.kill()
    expect(phone.locator("#notice")).to_contain_text("Out of touch")
    assert phone.evaluate("scrollY") > 0
    assert in_view(phone, "#notice")

    again = host("--resume", home=tmp_path)
    expect(phone.locator("#notice")).to_be_hidden()
    new_tab = phone.context.new_page()
    new_tab.goto(phone.url)
    for page in (phone, new_tab):
        expect(page.locator("#me")).to_have_text("Ana")
        expect(page.locator("#hand").get_by_role("img", name="four of spades")).to_be_visible()
    button(phone, "cut me off").tap()
    assert again.reply()[0] == {"event": "heard", "intent": "cut_off", "value": "Ana"}


def test_a_phone_says_when_to_drink_and_stops_saying_it_at_a_cut_off(host, visit):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3")
    phone = seated(visit, party, "Ana")
    party.type("red")
    party.type("red")
    expect(phone.locator("#result")).to_have_text(re.compile("^Ben Miss"))
    expect(phone.locator("#own-result")).to_contain_text("Drink 1 sip")
    phone.locator("#open-more").scroll_into_view_if_needed()
    assert in_view(phone, "#stop button")
    button(phone, "cut me off").tap()
    expect(phone.locator("#own-result")).not_to_contain_text("Drink")
    party.reply()
    phone.reload()
    expect(phone.locator("#own-result")).to_contain_text("1 sip")
    expect(phone.locator("#own-result")).not_to_contain_text("Drink")
    party.type("red")
    party.type("lower")
    expect(phone.locator("#own-result")).to_contain_text("Take 1 soft sip")


def test_the_lobby_and_the_players_care_on_the_television(host, visit):
    party = host()
    page = visit(party.url)
    for name in ("Wild", "Soft", "The bus"):
        button(page, name).click()
        expect(button(page, name)).to_have_attribute("aria-pressed", "true")
        party.reply()
    button(page, "All house rules").click()
    page.get_by_role("group", name="A tie").get_by_role("button", name="Redraw").click()
    party.reply()
    catch_up(page, party)
    assert page.locator("dialog[open] #live").count(), "behind a dialog it would be silent"
    audit(page)
    page.keyboard.press("Escape")
    expect(page.locator(".unusual")).to_contain_text("A tie: Redraw")
    audit(page)

    party.type("Ana and Ben")
    button(page, "Cut off, modes").click()
    audit(page)
    button(page.get_by_role("group", name="Ben"), "Cut off").click()
    expect(page.locator(".seat", has_text="Ben")).to_contain_text("cut off")


def test_who_drinks_is_largest_for_a_moment_and_motion_can_be_reduced(host, visit):
    party = host("--players", "Ana,Ben", "--seed", "3")
    still, moving = (visit(party.url, reduced_motion=each) for each in ("reduce", "no-preference"))
    for page in (still, moving):
        catch_up(page, party)
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
        page.evaluate("addEventListener('animationstart', () => (window.moved = true))")
    party.type("red")
    expect(still.locator("#spotlight")).to_have_text("Ana1 sip")
    assert still.evaluate(LARGEST_TEXT) == "Ana"
    moving.wait_for_function("() => window.moved")
    assert not still.evaluate("window.moved || document.getAnimations().length")
    still.clock.run_for(3000)
    expect(still.locator("#spotlight")).to_be_hidden()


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
        expect(page.locator(".seat .name")).to_have_text(names)
        expect(page.locator("#turn")).to_have_text(f"{names[0]}'s turn")
        expect(page.locator("img:not(.code)")).to_have_count(0)
        audit(page)
