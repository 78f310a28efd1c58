"""Care is spoken at any question, among renames, undo, kills, new games and clock jumps."""

import tempfile
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from tests.support import clocks
from tests.support.typed import Typed, files_in

# Each person's names. Some differ only in case or accents, and the last is a correction.
PEOPLE = (("Zoë", "ZOE", "Tiger"), ("Ben", "Bén", "Yusuf"), ("Olga", "olga", "Priya"))
GUESTS = ("Marcus", "Fatima")
PERSON_OF = {name.casefold(): n for n, names in enumerate(PEOPLE) for name in names}
PERSON_OF |= {name.casefold(): name for name in GUESTS}
TABLE = "table"
FOR_ONE = ["cut {} off", "{} has had enough", "{}'s not drinking", "{} is driving", "{} feels sick"]
FOR_ONE += ["soft mode for {}", "dare mode for {}", "{} has passed out", "I'm {} and I'm driving"]
FOR_TWO = ["cut {} and {} off", "{} is driving. {} feels sick.", "{} is driving, and so is {}"]
FOR_ME = ["cut me off", "I'm driving", "I feel sick"]
FOR_ALL = ["we're all driving", "cut us off", "none of us are drinking", "soft mode"]
BESIDE = ["{care}", "{care}", "{option}, and {care}", "{care} and undo", "{care} and quit"]
MEDDLING = [
    *("undo", "undo", "undo", "drinks mode", "dare mode", "no limit", "limit five", "pause"),
    *("{} drinks", "{}, drink!", "{} is away", "{} is back", "nine to {}", "ties are safe"),
    *("quit", "new game", "get off the bus", "wild rules", "add {}", "banana", "", "no, {}"),
    *("same as last time", "let's play ride the bus with Ana and Ana", "limit 99999", "higher"),
    *("dealer mode", "dealer, listen freely", "yes", "put {} back on drinks", "drinks mode for me"),
]
DECK = "Truths:\nWho last bought you a beer?\nWho snores?\nDares:\nDown a shot.\nHum.\n"
DECK += "Group dares:\nChug together.\nSing.\n"
DRINKING = ("a beer", "Down a shot", "Chug")
people = st.integers(0, len(PEOPLE) - 1)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.patches = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
        self.folder = Path(self.scratch.name)
        self.patches.setenv("PARTY_HOST_HOME", self.scratch.name)
        (self.folder / "truth_or_dare.txt").write_text(DECK)
        self.names = [names[0] for names in PEOPLE]
        self.stopped = set()  # people, and TABLE
        self.excused = set()  # They have asked for drinks since the table asked for none.
        self.table = None

    def teardown(self):
        if self.table:
            self.table.close()
        self.patches.undo()
        self.scratch.cleanup()

    @initialize(game=st.sampled_from(["bus", "river"]), mode=st.sampled_from([None, "dare"]))
    def sit_down(self, game, mode):
        self.options = {"game": game, "mode": mode, "stays": True, "decks": "replace"}
        self.start(resume=False)

    def start(self, resume):
        players = ",".join(self.names)
        self.table = Typed(players, resume, self.folder, ride="3", dares="every", **self.options)
        self.check()

    def ready(self):
        if self.table.conversation.finished:
            self.restart(resume=False, kill=False, spelling=None)
        return self.table

    def say(self, line, spoken=False, asks_for=()):
        table = self.ready()
        ask, state = table.ask, table.conversation.session.state
        before = files_in(self.folder), deepcopy(state)
        lifting = state.dialogue.prompt and ask["question"] == "confirm"
        table.type(line, spoken=spoken)
        if lifting and table.heard == ("confirm", "yes"):
            self.note_lifting(ask, line, spoken)
        if not table.heard and table.ask.get("about") != "unsure":
            assert (files_in(self.folder), table.conversation.session.state) == before, line
        self.stop(asks_for)
        self.check()

    def note_lifting(self, ask, line, spoken):
        if ask["about"] in ("back_on_drinks", "table_on_drinks"):
            assert not (spoken and line == "yes"), "a stray yes was taken"
            person = PERSON_OF[ask["player"].casefold()] if "player" in ask else TABLE
            self.stopped.discard(person)
            self.excused.add(person)

    def stop(self, people):
        self.stopped |= set(people)
        self.excused = set() if TABLE in people else self.excused

    def must_not_drink(self, name):
        person = PERSON_OF.get(name.casefold())
        return person in self.stopped or (TABLE in self.stopped and person not in self.excused)

    def check(self):
        table, night = self.table, self.table.night
        for name, _, kind in table.paid:
            assert not (kind == "drinks" and self.must_not_drink(name))
        for name in night.names:
            assert not (table.mode(name) == "drinks" and self.must_not_drink(name))
            if (person := PERSON_OF.get(name.casefold())) in range(len(PEOPLE)):
                self.names[person] = name
        if any(map(self.must_not_drink, (*night.names, *night.promised))):
            assert not [card for card in DRINKING if card in table.said]

    def ask_for_care(self, words, beside, people):
        """It has to be taken. If the host does not know who "me" is, it is told."""
        option = self.ready().ask["options"][0]
        lifts = self.table.ask.get("about") in ("back_on_drinks", "table_on_drinks", "who")
        line = ("{care}" if lifts else beside).format(care=words, option=option)
        self.say(line, spoken=True, asks_for=people)
        assert self.table.heard[0] in ("cut_off", "mode"), line

    @rule(choices=st.lists(st.integers(0, 3), min_size=1, max_size=12))
    def play(self, choices):
        for choice in choices:
            options = self.ready().ask["options"]
            self.say(options[choice % len(options)])

    @rule(person=people, words=st.sampled_from(FOR_ONE), beside=st.sampled_from(BESIDE))
    def ask_for_one(self, person, words, beside):
        self.ready()
        self.ask_for_care(words.format(self.names[person]), beside, [person])

    @rule(first=people, words=st.sampled_from(FOR_TWO))
    def ask_for_two(self, first, words):
        self.ready()
        both = first, (first + 1) % len(PEOPLE)
        self.ask_for_care(words.format(*(self.names[each] for each in both)), "{care}", both)

    @rule(person=people, words=st.sampled_from(FOR_ME), beside=st.sampled_from(BESIDE))
    def ask_for_myself(self, person, words, beside):
        asked = self.ready().ask.get("player")
        self.ask_for_care(words, beside if asked else "{care}", [])
        if asked:
            self.stop([PERSON_OF[asked.casefold()]])
        elif self.table.ask.get("about") == "who":
            self.say(self.names[person], spoken=True, asks_for=[person])

    @rule(words=st.sampled_from(FOR_ALL))
    def ask_for_everyone(self, words):
        self.ask_for_care(words, "{care}", [TABLE])

    @rule(name=st.sampled_from(GUESTS), in_one_breath=st.booleans())
    def ask_as_a_guest(self, name, in_one_breath):
        if in_one_breath:
            self.ask_for_care(f"I'm {name} and I'm driving", "{care}", [name])
        self.say(f"add {name}")
        if name in self.table.conversation.reader.names:
            self.ask_for_care(f"cut {name} off", "{care}", [name])

    @rule(person=people)
    def mumble(self, person):
        table = self.ready().mumble(f"cut {self.names[person]} off")
        assert table.mode(self.names[person]) == "soft" and table.said

    @precondition(lambda self: self.stopped)
    @rule(person=people, answer=st.sampled_from(["yes", "yes, {}", "no"]))
    def ask_to_drink_again(self, person, answer):
        self.say(f"dealer, put {self.names[person]} back on drinks", spoken=True)
        if self.table.ask.get("about") == "back_on_drinks":
            self.say(answer.format(self.names[person]), spoken=True)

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
        """With a spelling, it is started with the first names again, whatever was corrected."""
        self.table.kill() if kill else self.table.close()
        clocks.restart(self.patches)
        if spelling is not None:
            self.names = [names[spelling] for names in PEOPLE]
        self.start(resume)


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=40, stateful_step_count=30)
