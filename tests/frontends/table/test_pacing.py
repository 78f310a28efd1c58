"""With a voice, the pages show each card and penalty as the line that names it begins."""

from contextlib import closing
from random import Random

import pytest

from host.dialogue.conversation import Conversation
from host.dialogue.setup import Manner
from host.events import CardEvent, PenaltyEvent, SayEvent, only
from host.frontends.loop import ConversationLoop
from host.frontends.opening import open_conversation
from host.frontends.table import pacing
from host.frontends.table.presenter import Presenter
from host.game.rules import CHOICES, HouseRules
from host.storage.settings import Settings

NAMES = ("Ana", "Ben", "Cy", "Dee")


class Voiced:
    """A conversation whose lines begin when the test says so."""

    def __init__(self, conversation):
        self.loop, self.scenes, self.replies = ConversationLoop(conversation), [], []
        self.loop.has_voice = True
        self.loop.watch(self.replies.append)
        self.presenter = Presenter(self.loop, lambda scene, _: self.scenes.append(scene), None)
        self.run(Conversation.start)

    @property
    def view(self):
        return self.scenes[-1].public

    def run(self, action=lambda _: []):
        self.loop.post(action)
        self.loop.stop()
        self.loop.run()
        return self.replies[-1]

    def answer(self, text):
        return self.run(lambda conversation: conversation.respond(text))


@pytest.fixture
def voiced(stack):
    def start(**settings):
        settings, manner = Settings(players=NAMES, **settings), Manner(has_table_page=True)
        return Voiced(stack.enter_context(closing(open_conversation(settings, manner))))

    return start


@pytest.mark.parametrize("seed", range(6))
def test_nothing_shows_before_its_line_and_all_of_it_after(voiced, seed):
    random = Random(seed)
    rules = HouseRules(**{name: random.choice(values) for name, values in CHOICES.items()})
    night = voiced(seed=seed, rules=rules.having("ride", "3"))
    conversation, held = night.loop.conversation, 0
    while conversation.ask().about != "again":
        totals, card = conversation.night.totals(), night.view["last_card"]
        reply = night.answer(random.choice(conversation.ask().options[:2]))
        shown_totals = dict(totals)
        if night.view["held"]:
            assert (night.view["last_card"], night.view["question"]) == (card, None)
        for each in reply:
            if night.view["held"]:
                held += 1
                assert {p["name"]: p["total"] for p in night.view["players"]} == shown_totals
            if isinstance(each, PenaltyEvent):
                totals[each.player] += each.amount
            elif isinstance(each, CardEvent):
                card = each.card
            elif isinstance(each, SayEvent):
                night.loop.tell_speech(each)
                shown_totals = dict(totals)
                assert night.view["last_card"] in (card, None)
        assert not night.view["held"]
        assert night.view["question"]["options"] == reply[-1].options
    assert held > 50


def test_the_card_turns_first_and_then_the_penalty_shows(voiced):
    night = voiced(seed=3)
    card_line, penalty_line, *_ = only(SayEvent, night.answer("red"))
    assert night.scenes[-1].private["Ana"]["you"]["hand"] == []
    night.loop.tell_speech(card_line)
    assert (night.view["last_card"], night.view["board"]["cards"]) == ("QS", ["QS"])
    assert (night.view["verdict"], night.view["penalties"]) == ("wrong", [])
    assert night.view["said"][-1]["lines"] == [card_line.text]
    night.loop.tell_speech(penalty_line)
    assert night.view["penalties"] == [("Ana", 1)]
    assert night.view["question"]["player"] == "Ben"


def test_a_page_can_skip_ahead_and_a_silent_voice_is_not_waited_for(voiced, monkeypatch):
    night = voiced(seed=3)
    night.answer("red")
    assert night.view["held"]
    night.presenter.skip()
    night.run()
    assert night.view["question"]["player"] == "Ben"

    monkeypatch.setattr(pacing, "LONGEST_LINE_SECONDS", 0.05)
    night.presenter.say("red", None, None)
    shown = len(night.scenes)

    def stop_when_shown(_):
        if len(night.scenes) < shown + 2:
            night.loop.post(stop_when_shown)
        else:
            night.loop.stop()
        return []

    night.loop.post(stop_when_shown)
    night.loop.run()
    assert [scene.public["held"] for scene in night.scenes[shown:]] == [True, False]


def test_a_secret_play_stays_on_offer_while_anothers_is_told(stack):
    settings = Settings(players=NAMES[:3], seed=1040, rules=HouseRules(hands="secret"))
    conversation = open_conversation(settings, Manner(has_table_page=True))
    night = Voiced(stack.enter_context(closing(conversation)))

    def offer(name):
        return night.scenes[-1].private[name]["you"]["play"]

    while conversation.ask().about != "phones":
        night.answer(conversation.ask().options[0])
    assert offer("Ben") is None, "the card has not been named yet"
    night.presenter.skip()
    night.run()
    before = offer("Ben")
    night.presenter.play("Ana", offer("Ana")["ticket"])
    night.run()
    assert night.view["held"]
    assert offer("Ben") == before is not None
