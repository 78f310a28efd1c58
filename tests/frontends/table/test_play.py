"""Phrases, seats and secrets, as they cross the socket in the first release's messages."""

import json
import threading
from contextlib import closing, contextmanager

import pytest

from host.dialogue.conversation import Conversation
from host.dialogue.setup import Manner
from host.frontends.loop import ConversationLoop
from host.frontends.opening import open_conversation
from host.frontends.table import open_table
from host.frontends.table.words import page_words
from host.storage.settings import Settings
from tests.frontends.table.party import SECRET_HANDS, SECRET_NIGHT


def heard(party):
    return [each["value"] or each["intent"] for each in party.all("heard")]


def seats(view):
    return dict(view["seats"])


@pytest.fixture
def secret_pyramid(host, wire):
    party = host(*SECRET_NIGHT)
    table = wire(party.url)
    phones = [wire(party.url).sit(name) for name in SECRET_HANDS]
    party.type_until(lambda: party.phase == "pyramid")
    for page in (table, *phones):
        page.until(lambda view: view["phase"] == "pyramid")
    return party, table, *phones


def test_a_double_tap_and_a_late_tap_change_nothing(host, wire):
    party = host("--players", "Ana,Ben,Cy")
    table = wire(party.url).follow(party)
    first = table.view["turn"]
    table.say("red", first)
    table.say("red", first)
    party.reply()
    second = table.until(lambda view: view["turn"] != first)["turn"]
    party.type("black")
    table.say("red", second)
    table.say("undo", second)
    table.send(type="say", text="score", turn=None)
    party.reply()
    assert heard(party) == ["red", "black", "score"]
    assert party.ask["player"] == "Cy"


def test_every_button_is_understood(host, wire):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3")
    party.type_until(lambda: party.phase == "bus")
    for page in (wire(party.url), wire(party.url).sit(party.ask["player"])):
        page.until(lambda view: view["question"]["options"] == party.ask["options"])
        offered = [each["say"] for group in ("tools", "modes", "more") for each in page.view[group]]
        assert "get off the bus" in offered
        for phrase in offered:
            if phrase not in ("undo", "get off the bus") and "away" not in phrase:
                page.send(type="say", text=phrase, turn=None)
                assert party.reply()[0]["event"] == "heard", phrase
    assert "away" in page.view["more"][0]["say"]


def test_a_phone_answers_only_its_own_question_and_me_is_its_player(host, wire):
    party = host("--players", "Ana,Ben")
    ben = wire(party.url).sit("Ben")
    ben.say("red")
    assert "heard" not in [each["event"] for each in party.reply()]
    ben.say("cut me off")
    view = ben.until(lambda view: view["players"][1]["mode"] == "soft")
    assert view["players"][0]["mode"] == "drinks"


def test_a_seat_moves_only_from_an_absent_phone_and_aloud(host, wire):
    party = host(*SECRET_NIGHT)
    ana, guest = wire(party.url).sit("Ana"), wire(party.url, name="Ana")
    assert party.next("say")["text"] == "A phone has taken Ana's seat."
    party.type("red")
    guest.send(type="sit", name="Ana", take_over=True)
    guest.sit("Cy")
    ana.close()
    guest.until(lambda view: seats(view)["Ana"] == "asleep")
    guest.send(type="sit", name="Ana", take_over=False)
    guest.sit("Ben")
    assert SECRET_HANDS["Ana"][0] not in json.dumps([view.get("you") for view in guest.views])

    assert guest.sit("Ana", take_over=True).view["you"]["hand"] == SECRET_HANDS["Ana"][:1]
    while party.next("say")["text"] != "Ana's seat has moved to another phone.":
        pass
    woken = wire(party.url, name="Ana", key=ana.key)
    assert woken.view["lost"] == "Ana"
    assert "you" not in woken.view


def test_a_phone_keeps_its_player_when_seats_shift_and_can_give_it_up(host, wire):
    party = host("--players", "Ana,Ben,Cy")
    cy = wire(party.url).sit("Cy")
    party.type("undo")
    party.type("add Dee")
    party.type("Ana is leaving")
    party.type("red")
    assert party.ask["player"] == "Cy"
    again = wire(party.url, name="Cy", key=cy.key)
    again.until(lambda view: view["question"]["player"] == "Cy")
    again.say("black")
    assert {"event": "heard", "intent": "color", "value": "black"} in party.reply()
    again.send(type="stand")
    assert "you" not in cy.until(lambda view: seats(view)["Cy"] == "free")


def test_a_secret_card_reaches_only_its_owner(secret_pyramid):
    party, table, *phones = secret_pyramid
    for line in ("everyone's cards", "undo", "hearts", "next", "last card", "quit", "yes"):
        party.type(line)
    words = page_words()
    traffic = {"events": json.dumps(party.events)}
    for name, page in zip(("table", *SECRET_HANDS), (table, *phones), strict=True):
        page.until(lambda view: view["phase"] == "summary")
        traffic[name] = json.dumps(page.views)
    for owner, hand in SECRET_HANDS.items():
        for card in hand:
            told = [
                name
                for name, text in traffic.items()
                if f'"{card}"' in text or words[card] in text.lower()
            ]
            assert told == [owner], card


def test_two_phones_playing_at_once_both_count_and_a_double_tap_once(secret_pyramid):
    party, table, ana, ben, cy = secret_pyramid
    assert cy.view["you"]["play"] is None
    ticket, bens = (phone.view["you"]["play"]["ticket"] for phone in (ana, ben))
    cy.send(type="play", ticket=ticket)
    ana.send(type="play", ticket=ticket)
    ana.send(type="play", ticket=ticket)
    party.reply()
    assert (party.ask["question"], party.ask["player"]) == ("give", "Ana")
    before = [
        len(page.views) for page in (table, cy) if page.until(lambda view: view["heard"] == "play")
    ]

    ben.send(type="play", ticket=bens)
    ben.until(lambda view: view["you"]["play"]["waiting"])
    party.type("score")
    for page, count in zip((table, cy), before, strict=True):
        page.until(lambda view: view["heard"] == "score")
        assert len(page.views) == count + 1, "a waiting play shows in another page's traffic"

    party.type("Cy")
    party.reply()
    party.type("Cy")
    assert party.ask["about"] == "phones"
    assert [each["player"] for each in party.all("match")] == ["Ana", "Ben"]
    party.type("next")
    ana.send(type="play", ticket=ticket)
    ana.send(type="say", text="score", turn=None)
    party.reply()
    assert len(party.all("match")) == 2


def test_undo_takes_back_a_waiting_play_too(secret_pyramid):
    party, _, ana, ben, _ = secret_pyramid
    ana.send(type="play", ticket=ana.view["you"]["play"]["ticket"])
    party.reply()
    ben.send(type="play", ticket=ben.view["you"]["play"]["ticket"])
    ben.until(lambda view: view["you"]["play"]["waiting"])
    party.type("undo")
    ben.until(lambda view: view["heard"] == "undo" and not view["you"]["play"]["waiting"])
    assert party.type("score")[0]["intent"] == "score"
    assert ana.until(lambda view: view["heard"] == "score")["you"]["hand"] == SECRET_HANDS["Ana"]


def test_a_dare_stays_up_while_it_is_performed(host, wire):
    party = host("--players", "Ana,Ben", "--mode", "dare", "--seed", "3")
    table = wire(party.url)
    party.type_until(lambda: party.ask.get("about") == "dare")
    dare = party.all("say")[-2]["text"]
    party.type("score")
    assert table.until(lambda view: view["heard"] == "score")["question"]["dare"] == dare
    party.type("pass")
    table.until(lambda view: view["question"]["dare"] is None)


@contextmanager
def night_at(table):
    with closing(
        open_conversation(Settings(players=("Ana", "Ben")), Manner(has_table_page=True))
    ) as talk:
        loop = ConversationLoop(talk)
        loop.post(Conversation.start)
        with table.attend(loop):
            thread = threading.Thread(target=loop.run)
            thread.start()
            try:
                yield
            finally:
                loop.stop()
                thread.join()


def test_one_server_outlives_its_nights(wire):
    shown = []
    with open_table("", shown.extend) as table:
        phone = wire(shown[0].url)
        with night_at(table):
            old_turn = phone.until(lambda view: view["phase"] == "dealing")["turn"]
            phone.sit("Ana")
        phone.until(lambda view: view["phase"] == "idle")
        with night_at(table):
            view = phone.until(lambda view: view["phase"] == "dealing")
            assert view["you"]["name"] == "Ana"
            phone.say("red", old_turn)
            phone.say("quit")
            assert not phone.until(lambda view: view["heard"] == "quit")["you"]["hand"]
            phone.say("yes")
            phone.until(lambda view: view["phase"] == "summary")
        assert wire(shown[0].url).view["phase"] == "summary"
