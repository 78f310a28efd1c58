"""Whole turns: the host asks, the table talks on, and a player answers, twice if need be."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from benchmarks.hearing import kokoro, manners, synthetic, trials
from benchmarks.hearing.rooms import LEVELS, Scene, Venue, at_level, carry, excerpt, pick, trimmed
from benchmarks.reading.table import changes_the_game
from host.audio.samples import RATE, Samples, silence
from host.hearing.listener import Heard, Listener, Outcome
from host.hearing.protocol import Recogniser

# Each question's share of 725 in six-player nights with random answers, and its bare answers.
QUESTIONS = {
    "color": (34, ["red", "black"]),
    "higher_lower": (18, ["higher", "lower"]),
    "give": (11, ["Ben", "Priya"]),
    "in_out": (9, ["in between", "inside", "outside"]),
    "match": (9, ["play", "hold"]),
    "confirm": (8, ["yes", "no"]),
    "suit": (6, ["hearts", "diamonds", "clubs", "spades"]),
    "ready": (5, ["next"]),
}
FRAMES = ("I'll go with {}", "{} please", "um, {}", "I think {}", "it's got to be {}")
SENTENCE_EVERY = 5  # turns
REACTIONS = ("oh no", "no way", "unlucky", "oh my god", "nice one", "yes", "so close", "knew it")
HOST = "espeak:en-us"
HOST_ECHO = -20  # dB: the most that the canceller may leave
# Shares of turns.
OVER_THE_HOST, AFTER_TALK, AFTER_REACTION = 0.08, 1 / 7, 1 / 4
# Seconds.
SETTLING, ASKED_AT, LONGEST = 1.0, 2.0, 45.0
GIVES_UP, HOST_ASKS = 2.5, 2.0
LOUDER = 3  # dB, for the second try


@dataclass(frozen=True)
class Turn:
    question: str
    text: str
    voice: str

    @property
    def bare(self) -> bool:
        return self.text in QUESTIONS[self.question][1]


@dataclass(frozen=True)
class Result:
    turn: Turn
    timing: str
    outcome: str  # first, second, wrong or missed


def turns(split: str) -> Iterator[Turn]:
    """Without end. A voice has few sentences, because Kokoro is slow."""
    random = np.random.default_rng(0)
    questions = [question for question, (share, _) in QUESTIONS.items() for _ in range(share)]
    voices, sentences = kokoro.voices(split), []
    for voice, frame in zip(voices * 3, itertools.cycle(FRAMES)):
        question = pick([each for each in questions if each not in ("confirm", "ready")], random)
        frame = "one to {}" if question == "give" else frame
        sentences.append(Turn(question, frame.format(pick(QUESTIONS[question][1], random)), voice))
    for number, voice in enumerate(itertools.cycle(voices), 1):
        question = pick(questions, random)
        bare = Turn(question, pick(QUESTIONS[question][1], random), voice)
        yield (
            bare
            if number % SENTENCE_EVERY
            else sentences[number // SENTENCE_EVERY % len(sentences)]
        )


class Table:
    """The sound of one turn, to which voices are added while the listener hears it."""

    def __init__(self, recogniser: Recogniser, scene: Scene, venue: Venue, seed: int) -> None:
        self.random = random = np.random.default_rng(seed)
        self.listener = Listener(recogniser)
        self._seats = {seat: pick(venue.near, random) for seat in ("player", "other", "host")}
        self._level = random.uniform(*LEVELS)
        self._sound = venue.microphone(silence(LONGEST, RATE), scene.party, random, self._level)
        self._fed = 0

    def say(self, dry: Samples, at: float, seat: str, decibels: float = 0) -> float:
        """Gives the moment at which the words end."""
        heard = carry(np.pad(dry, (0, RATE)), self._seats[seat])
        self._sound[round(at * RATE) :][: len(heard)] += at_level(heard, self._level + decibels)
        return at + len(dry) / RATE

    def hear(self, until: float) -> Iterator[Heard]:
        while self._fed < until * RATE:
            block = self._sound[self._fed :][: RATE // 5]
            self._fed += len(block)
            yield from self.listener.feed(block)


def play(recogniser: Recogniser, turn: Turn, scene: Scene, venue: Venue, seed: int) -> Result:
    table = Table(recogniser, scene, venue, seed)
    random, listener = table.random, table.listener
    timing, begins = _wait(table, venue)
    if begins < ASKED_AT:  # With no player in it, the echo guard would drop the host's own words.
        question = synthetic.say(" or ".join(QUESTIONS[turn.question][1]), HOST).samples[-RATE:]
        table.say(question, ASKED_AT - len(question) / RATE, "host", HOST_ECHO)
    word = kokoro.say(turn.text, turn.voice).samples
    ends = table.say(manners.drawn_out(word, *random.uniform(0.9, 1.15, 2)), begins, "player")
    list(table.hear(SETTLING))
    listener.expect(trials.expectation(turn.question))
    listener.invite(ago=SETTLING - ASKED_AT)
    meant = trials.meant(turn.question, turn.text)
    for attempt in ("first", "second"):
        # A player lets a stray question or explanation pass, and gives their own answer.
        replies = (
            heard
            for heard in table.hear(ends + GIVES_UP)
            if (heard.outcome is Outcome.ACT and changes_the_game(heard.meaning))
            or (heard.outcome is not Outcome.MISSED and heard.at > begins)
        )
        reply = next(replies, None)
        if reply and reply.outcome is Outcome.ACT:
            right = reply.meaning == meant and reply.at > begins
            return Result(turn, timing, attempt if right else "wrong")
        begins = listener.seconds + HOST_ASKS * bool(reply)
        if reply:
            listener.invite(ago=1 - HOST_ASKS)
        if reply and reply.meaning == meant:
            listener.expect(trials.expectation("confirm"))
            word, meant = kokoro.say("yes", turn.voice).samples, trials.meant("confirm", "yes")
        ends = table.say(manners.raised(word, 0.3), begins, "player", LOUDER)
    return Result(turn, timing, "missed")


def _wait(table: Table, venue: Venue) -> tuple[str, float]:
    """Adds what the table says before the answer. Gives its kind, and when the answer begins."""
    random, draw = table.random, table.random.random()
    voice, usual = pick(synthetic.VOICES[venue.split], random), ASKED_AT + random.uniform(1, 3)
    if draw < OVER_THE_HOST:
        return "over the host's last word", ASKED_AT - random.uniform(0.1, 0.4)
    if draw < OVER_THE_HOST + AFTER_TALK:
        now, until = ASKED_AT, ASKED_AT + random.uniform(10, 16)
        while now < until:
            talk = excerpt(trimmed(pick(venue.talk, random)), random.integers(2, 5) * RATE, random)
            if random.random() < 0.4:
                talk = synthetic.say(pick(synthetic.CHATTER, random), voice).samples
            now = table.say(talk, now, "other", random.uniform(-6, 0)) + random.uniform(0.3, 1.2)
        return "after ten seconds of talk", now
    if draw < OVER_THE_HOST + AFTER_TALK + AFTER_REACTION:
        cry = manners.raised(synthetic.say(pick(REACTIONS, random), voice).samples, 0.7)
        if random.random() < 0.4:
            cry = pick(venue.laughs, random)[: 2 * RATE]
        ended = table.say(cry, ASKED_AT + random.uniform(-0.5, 0.3), "other", random.uniform(0, 4))
        return "after a loud reaction", max(usual, ended + 0.3)
    return "after one to three seconds", usual
