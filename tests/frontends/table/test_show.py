"""What the television shows in a real Chromium: gifts, the last ride, the finale and the voice."""

import threading
from contextlib import closing

from playwright.sync_api import expect

from host.dialogue.conversation import Conversation
from host.dialogue.setup import Manner
from host.events import SayEvent, only
from host.frontends.loop import ConversationLoop
from host.frontends.opening import open_conversation
from host.frontends.table import open_table
from host.storage.settings import Settings
from tests.frontends.table.browser import audit, button, catch_up
from tests.frontends.table.party import GEOMETRY, LONG_NAMES


def test_the_last_penalty_and_each_button_of_the_finale(host, visit):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3", "--game=bus", "--rule=ride=3", "--stay")
    party.type_until(lambda: party.phase == "bus")
    page = visit(party.url)
    expect(page.locator("#detail")).to_have_text("Misses: 0, 3 left")
    while not party.over:
        party.type(party.ask["options"][0])
    rider = party.all("rider")[0]["player"]
    expect(page.locator("#spotlight")).to_have_text(f"{rider}1 sip")
    expect(page.locator("#result")).to_contain_text("1 sip")

    def click(name):
        catch_up(page, party)
        button(page, name).click()
        return party.reply()

    suggestion, undo = page.locator(".suggestion").inner_text(), page.locator("#tools button").first
    assert click("Try that rule")[0]["intent"] == "rule"
    expect(button(page, "Try that rule")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".suggestion")).to_have_text(suggestion)
    click(undo.inner_text())
    expect(page.locator("#heading")).to_have_text("The bus")
    expect(page.locator("#result")).to_contain_text(rider)
    party.type("get off the bus")
    for name in party.ask["options"][:-1]:
        click(name)
        expect(page.locator("#finale")).to_be_hidden()
        expect(undo).to_be_disabled()
        assert "restored" not in [each["event"] for each in party.type("undo")]
        party.type("new game")
        party.type("yes")

    catch_up(page, party)
    button(page, "no").click()
    button(page, "Cancel").click()
    assert party.type("score")[0]["intent"] == "score"
    catch_up(page, party)
    button(page, "no").click()
    button(page, "End the evening").click()
    expect(page.locator("#question")).to_contain_text("The dealer has left")
    expect(page.locator("main").get_by_role("button")).to_have_text(["More"])
    audit(page)


def test_a_split_keeps_its_amount_and_twelve_players_fit_the_banners(host, visit):
    party = host("--players", ",".join(LONG_NAMES), "--seed", "3", "--rule=pyramid=double")
    for line in ("cut Gus off", "dare mode for Cy"):
        party.type(line)
    party.type_until(lambda: party.ask.get("amount") == 16)
    page = visit(party.url)
    button(page, "1").click()
    for name in ("Ivan", "Kwame"):
        button(page, f"Give 1 to {name}").click()
        party.reply()
        catch_up(page, party)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    party.type("spread them")
    expect(page.locator("#spotlight")).to_contain_text("soft")
    assert page.evaluate(GEOMETRY) == []


def test_a_page_follows_the_voice_line_by_line(visit, stack):
    shown, replies = [], []
    table = stack.enter_context(open_table("", shown.extend))
    settings = Settings(players=("Ana", "Ben"), seed=3)
    loop = ConversationLoop(stack.enter_context(closing(open_conversation(settings, Manner()))))
    loop.has_voice = True
    loop.watch(replies.append)
    loop.post(Conversation.start)
    stack.enter_context(table.attend(loop))
    thread = threading.Thread(target=loop.run)
    thread.start()
    stack.callback(thread.join)
    stack.callback(loop.stop)

    page = visit(shown[0].url)
    button(page, "red").click()
    expect(button(page, "Skip ahead")).to_be_visible()
    expect(page.locator("#result")).to_be_empty()
    card_line, penalty_line, *_ = only(SayEvent, replies[-1])
    loop.post(lambda _: loop.tell_speech(card_line) or [])
    expect(page.locator("#result")).to_contain_text("Ana Miss")
    expect(page.locator("#result")).not_to_contain_text("sip")
    loop.post(lambda _: loop.tell_speech(penalty_line) or [])
    expect(page.locator("#spotlight")).to_have_text("Ana1 sip")
    button(page, "black").click()
    button(page, "Skip ahead").click()
    expect(page.locator("#result")).to_contain_text("Ben Right")
