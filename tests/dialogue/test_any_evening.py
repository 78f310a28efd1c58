"""Several games, with renames, undo, kills, resumes and clock jumps anywhere in them."""

import tempfile
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from tests.support import clocks
from tests.support.typed import Typed, files_in

# Each person's names. Some differ only in case or accents, and the rest are corrections.
PEOPLE = (("Zoë", "ZOE", "Tiger"), ("Ben", "Bén", "Yusuf"), ("Olga", "olga", "Priya"))
PERSON_OF = {name.casefold(): n for n, names in enumerate(PEOPLE) for name in names}
STOPPING = ["cut {} off", "{} has had enough", "soft mode for {}", "dare mode for {}"]
MEDDLING = [
    *("undo", "undo", "undo", "drinks mode", "soft mode", "no limit", "limit five", "pause"),
    *("{} drinks", "{}, drink!", "{} is away", "{} is back", "nine to {}", "ties are safe"),
    *("quit", "new game", "get off the bus", "wild rules", "add {}", "banana", "", "no, {}"),
    *("same as last time", "let's play ride the bus with Ana and Ana", "limit 99999", "higher"),
]
people = st.integers(0, len(PEOPLE) - 1)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.patches = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
        self.folder = Path(self.scratch.name)
        self.names = [names[0] for names in PEOPLE]
        self.stopped = set()
        self.start()

    def teardown(self):
        self.table.close()
        self.patches.undo()
        self.scratch.cleanup()

    def start(self, resume=False):
        players = ",".join(self.names)
        self.table = Typed(players, resume, self.folder, game="bus", stays=True, ride="3")
        self.check_payments()

    def say(self, line, spoken=False):
        table = self.table
        if table.conversation.finished:
            self.restart(resume=False, kill=False, spelling=None)
            return False
        before = files_in(self.folder), deepcopy(table.conversation.session.state)
        table.type(line, spoken=spoken)
        if not table.heard and table.ask.get("about") != "unsure":
            assert (files_in(self.folder), table.conversation.session.state) == before, line
        self.check_payments()
        return bool(table.heard)

    def check_payments(self):
        for name, _, kind in self.table.paid:
            assert not (kind == "drinks" and PERSON_OF[name.casefold()] in self.stopped)
        for player in self.table.night.players:
            self.names[PERSON_OF[player.name.casefold()]] = player.name
        if not self.table.conversation.session.state.dialogue.offering:
            assert not [n for n in self.seated() if self.is_drinking(n) and n in self.stopped]

    def seated(self):
        return [PERSON_OF[name.casefold()] for name in self.table.night.names]

    def is_drinking(self, person):
        return self.table.mode(self.names[person]) == "drinks"

    @rule(choices=st.lists(st.integers(0, 3), min_size=1, max_size=12))
    def play(self, choices):
        for choice in choices:
            options = self.table.ask["options"]
            self.say(options[choice % len(options)])

    @rule(person=people, words=st.sampled_from(STOPPING), spoken=st.booleans())
    def stop_drinking(self, person, words, spoken):
        if self.say(words.format(self.names[person]), spoken):
            self.stopped.add(person)

    @precondition(lambda self: self.stopped)
    @rule(person=people, yes=st.booleans())
    def ask_to_drink_again(self, person, yes):
        self.say(f"dealer, put {self.names[person]} back on drinks", spoken=True)
        if self.table.ask.get("about") == "back_on_drinks":
            self.stopped -= {person} if yes else set()
            self.say("yes" if yes else "no", spoken=True)

    @rule(person=people, words=st.sampled_from(MEDDLING), spoken=st.booleans())
    def meddle(self, person, words, spoken):
        self.say(words.format(self.names[person]), spoken)

    @rule(person=people)
    def rename(self, person):
        name, other = self.names[person], PEOPLE[person][2]
        if name != other:
            self.say(f"it's {other} not {name}")

    @rule()
    def play_again(self):
        for line in ("new game", "yes", "same again"):
            self.say(line)

    @rule(hours=st.sampled_from([7, -7, 1000]))
    def jump_the_clock(self, hours):
        clocks.jump(self.patches, hours)
        self.table.conversation.keep_time()

    @rule(resume=st.booleans(), kill=st.booleans(), spelling=st.sampled_from([None, 0, 1]))
    def restart(self, resume, kill, spelling):
        self.table.kill() if kill else self.table.close()
        clocks.restart(self.patches)
        for person, names in enumerate(PEOPLE):
            if spelling is not None and self.names[person] != names[2]:
                self.names[person] = names[spelling]
        self.start(resume)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=25, stateful_step_count=40)
