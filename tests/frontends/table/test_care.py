"""Asking to stop, on a phone in a real Chromium, also while the host does not answer."""

import os
import time

import pytest
from playwright.sync_api import expect

from tests.frontends.table.browser import audit, button, catch_up, in_view, seated, type_under_more
from tests.frontends.table.party import PHONE

needs_signals = pytest.mark.skipif(os.name != "posix", reason="a process cannot be frozen")
COUNT_BUZZES = (
    "navigator.vibrate = () => (sessionStorage.buzzes = +(sessionStorage.buzzes ?? 0) + 1)"
)


@needs_signals
def test_a_cut_off_outlasts_a_silent_host_a_kill_and_a_closed_page(host, visit, tmp_path):
    party = host("--players", "Ana,Ben", "--seed", "3", home=tmp_path)
    phone = seated(visit, party, "Ana", PHONE)
    party.type("red")
    expect(phone.locator("#own-result")).to_contain_text("Drink")
    with party.frozen():
        frozen_at = time.monotonic()
        button(phone, "cut me off").tap()
        expect(button(phone, "Cut-off waiting")).to_be_visible()
        expect(phone.locator("#own-result")).not_to_contain_text("Drink")
        phone.wait_for_function("() => !document.querySelector('#notice').hidden", polling=50)
        assert time.monotonic() - frozen_at < 5
        expect(phone.locator("#notice")).to_contain_text("not answering")
        expect(phone.locator("#notice")).to_contain_text("Waiting to send: Cut off for Ana")
        type_under_more(phone, "what's the score")
        expect(phone.locator("dialog #reply")).to_contain_text("not answering")
        expect(phone.locator("#typed")).to_have_value("what's the score")
        party.kill()

    phone.goto("about:blank")
    again = host("--resume", home=tmp_path)
    phone.goto(f"{again.url}phone")
    assert again.reply()[0] == {"event": "heard", "intent": "cut_off", "value": "Ana"}
    expect(button(phone, "You are cut off")).to_be_visible()
    phone.wait_for_function("() => !localStorage.unsent")
    expect(phone.locator("#result")).to_contain_text("Ana's guess, red")


@needs_signals
def test_a_host_that_wakes_takes_a_kept_request_once_and_quietly(host, visit):
    party = host("--players", "Ana,Ben")
    phone = seated(visit, party, "Ben")
    with party.frozen():
        button(phone, "cut me off").tap()
        for _ in range(3):  # Each gives up a socket that the host has yet to answer.
            with phone.expect_websocket():
                phone.evaluate("dispatchEvent(new Event('online'))")
    party.reply()
    expect(phone.locator("#reply")).to_contain_text("Ben")
    party.type("score")
    assert [each["intent"] for each in party.all("heard")] == ["cut_off", "score"]


def test_care_is_the_senders_own_and_plain_on_their_phone(host, visit):
    party = host("--players", "Ana,Ben", "--seed", "3")
    ana, ben = (seated(visit, party, name, PHONE) for name in ("Ana", "Ben"))
    type_under_more(ben, "I'm drunk")
    party.reply()
    if party.ask.get("about") == "unsure":
        button(ben, "yes").tap()
        party.reply()
    expect(ben.locator("#own-care")).to_contain_text("You are cut off")
    expect(button(ana, "cut me off")).to_be_visible()

    type_under_more(ana, "put Ben back on drinks")
    expect(ana.locator("dialog #reply")).to_contain_text("Only Ben can")
    party.reply()
    ben.keyboard.press("Escape")
    button(ben, "You are cut off").tap()
    assert in_view(ben, "#come-back")
    audit(ben)
    button(ben, "Go back on alcohol").tap()
    button(ben, "yes").tap()
    expect(button(ben, "cut me off")).to_be_visible()
    party.reply(), party.reply()

    type_under_more(ana, "my limit is one")
    party.reply()
    button(ana, "Close").tap()
    expect(ana.locator("#own-care")).to_contain_text("Your limit is 1")
    expect(ben.locator(".seat", has_text="Ana")).to_contain_text("limit 1")
    for script in (ana.add_init_script, ana.evaluate):
        script(f"{COUNT_BUZZES}; null")
    party.type("red")
    expect(ana.locator("#own-result")).to_contain_text("Drink 1 sip")
    expect(ana.locator("#own-care")).to_contain_text("You have reached your limit of 1")
    assert in_view(ana, "#my-limit")
    ana.reload()
    catch_up(ana, party)
    expect(ana.locator("#own-result")).to_contain_text("1 sip")
    expect(ana.locator("#own-result")).not_to_contain_text("Drink")
    assert ana.evaluate("sessionStorage.buzzes") == "1"


def test_the_tables_mode_is_not_a_players_own_and_a_guest_lifts_nothing(host, wire):
    party = host()
    party.type("add Ana")
    ana, guest = wire(party.url).sit("Ana"), wire(party.url, phone=True)

    def ticked():
        return [each["tap"] for each in ana.follow(party).view["modes"] if each["pressed"]]

    guest.tap("mode:soft")
    party.reply()
    assert ticked() == []
    ana.tap("own_mode:soft:Ana")
    party.reply()
    for tap in ("mode:drinks", "answer:yes", "own_mode:drinks:Ana"):
        guest.follow(party).tap(tap)
        party.reply()
    assert "Only Ana" in party.last_reply[0]["text"]
    assert (ticked(), ana.view["mode"]) == (["own_mode:soft:Ana"], "drinks")


def test_typed_care_counts_although_the_question_has_moved_on(host, wire):
    party = host("--players", "Ana,Ben")
    ben = wire(party.url).sit("Ben")
    turn = ben.view["turn"]
    party.type("red")
    ben.say("black, and cut me off", turn)
    assert [each["intent"] for each in party.reply() if "intent" in each] == ["cut_off"]
    assert ben.follow(party).view["players"][1]["cut_off"]
