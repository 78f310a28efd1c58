"""Whatever is said, each reply makes a scene that can be sent and holds no secret."""

import json
from contextlib import closing
from random import Random

import pytest

from host.dialogue.conversation import Conversation
from host.dialogue.setup import Manner
from host.events import SayEvent, only
from host.frontends.loop import ConversationLoop
from host.frontends.opening import open_conversation
from host.frontends.table.presenter import Presenter
from host.game.rules import CHOICES, MODES, HouseRules
from host.storage.settings import Settings

NAMES = ("Ana", "Ben", "Cy", "Dee")
UPSETS = ("undo", "pause", "add Eli", "Cy is away", "Cy is back", "Ben is leaving", "mumble", "")
MOVES = 150


@pytest.mark.parametrize("seed", range(8))
def test_a_disorderly_night(seed):
    random, scenes = Random(seed), []
    choices = {name: random.choice(values) for name, values in CHOICES.items()}
    rules = HouseRules(**choices | {"hands": "secret" if seed % 4 else "open"})
    settings = Settings(players=NAMES[: seed % 2 * 4], mode=MODES[seed % 3], rules=rules, seed=seed)
    with closing(open_conversation(settings, Manner(has_table_page=True))) as conversation:
        loop = ConversationLoop(conversation)
        loop.has_voice, replies = seed % 3 > 0, []
        loop.watch(replies.append)
        presenter = Presenter(loop, lambda scene, _: scenes.append(scene), None)
        loop.post(Conversation.start)
        for _ in range(MOVES):
            for _ in range(2):  # The second run takes any play that was waiting.
                loop.stop()
                loop.run()
            for say in (each for reply in replies for each in only(SayEvent, reply)):
                loop.tell_speech(say)
                hidden = [player.hand for player in conversation.night.players]
                if conversation.night.secret and conversation.night.phase.name == "dealing":
                    shown = json.dumps(scenes[-1].public)
                    assert not [card for hand in hidden for card in hand if f'"{card}"' in shown]
            replies.clear()
            night, scene = conversation.night, scenes[-1]
            public = json.dumps(scene.public)
            assert scene.public["phase"] == night.phase.name
            playing = [player for player in night.players if player.status != "left"]
            assert [*scene.private] == [player.name for player in playing]
            for player in playing if night.secret else ():
                own = scene.private[player.name]["you"]
                assert own["hand"] == player.hand
                twins = night.turned  # Ten players or more use two decks.
                assert not [c for c in player.hand if f'"{c}"' in public and c not in twins]
                if own["play"] and random.random() < 0.5:
                    presenter.play(player.name, own["play"]["ticket"])
            if conversation.finished:
                break
            phrases = UPSETS if random.random() < 0.2 else scene.public["question"]["options"]
            presenter.say(random.choice(phrases), None, None)
    assert len(scenes) > 10
