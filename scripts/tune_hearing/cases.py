"""What the judge learns from: strangers' answers, and much that only sounds like an answer."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.hearing import kokoro, manners, sentences, synthetic, talk, trials, turns
from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import Scene, at_level, trimmed
from benchmarks.reading import table
from host.acts.intents import Stake
from host.acts.kinds import Act
from host.acts.meaning import Expectation, Meaning
from host.audio.samples import RATE, Samples, silence
from host.understanding.words import normal
from scripts.tune_hearing.lessons import read_lessons, synthetic_speech, teaches_adapter
from scripts.tune_hearing.scenes import Scenes

# Those with the shortest answers draw the most mistakes, so they come up most.
QUESTIONS = (
    *trials.QUESTIONS,
    "count",
    "count",
    "confirm",
    "confirm",
    "give",
    "ready",
    "wake",
    "name",
)
ASKED_AT = {text: q for each in synthetic.SCRIPT.values() for q in each for text in each[q]}
GUESSES = [text for text in read_lessons()["guesses"] if text in ASKED_AT]
# The chance that a share says a written line of each kind, where it does not say them all.
SAID = {"answer": 0.5, "command": 0.25, "talk": 0.4, "question": 0.1, "rule": 0.1}
SHARES = 2  # one for each of two cores


@dataclass(frozen=True)
class Case:
    kind: str
    expectation: Expectation
    samples: Samples
    scene: str = ""
    meant: Meaning | None = None


class Cases:
    """One of SHARES equal shares of them."""

    def __init__(self, corpus: Corpus, share: int) -> None:
        self._corpus, self._scenes = corpus, Scenes(corpus, strangers=True, seed=share + 1)
        self._chance, self._share = self._scenes.chance, share
        self._turns = itertools.islice(turns.turns("tuning"), share, None, SHARES)
        self._near_misses = list(trials.natural_near_misses("tuning"))

    def __iter__(self) -> Iterator[Case]:
        for make, count in (
            (self._human_answer, 600),
            (self._natural_answer, 500),
            (self._natural_near_word, 200),
            (self._answer_after_a_cry, 80),
            (self._unknown_word, 100),
            (self._unknown_sentence, 60),
            (self._other_word, 200),
            (self._passage, 150),
            (self._word_after_own_talk, 100),
            (self._guess_after_own_talk, 120),
        ):
            yield from (make() for _ in range(count // SHARES))
        yield from self._synthetic()
        yield from self._natural()
        yield from self._overheard()

    def _human_answer(self) -> Case:
        """Numbers are most of the recordings, and few of a night's answers."""
        clip = self._word(valid=True)
        while trials.HUMAN[clip.text][0] == "numbers" and self._chance.random() < 0.65:
            clip = self._word(valid=True)
        return self._said("human", trials.HUMAN[clip.text][1], clip)

    def _natural_answer(self) -> Case:
        turn = next(self._turns)
        return self._said("turn", turn.question, self._mannered(kokoro.say(turn.text, turn.voice)))

    def _natural_near_word(self) -> Case:
        question, clip = self._chance.choice(self._near_misses)
        return self._said("near word", question, self._mannered(clip))

    def _answer_after_a_cry(self) -> Case:
        chance, turn = self._chance, next(self._turns)
        cry = synthetic.say(
            chance.choice(turns.REACTIONS), chance.choice(synthetic.VOICES["tuning"])
        )
        cry = chance.choice([manners.raised(cry.samples, 0.7), self._scenes.laugh()])
        word = kokoro.say(turn.text, turn.voice).samples
        parts = at_level(cry, chance.uniform(0, 4)), silence(chance.uniform(0.3, 1), RATE)
        sound, _ = self._record(
            np.concatenate([*parts, at_level(word, 0)]), chance.choice(["quiet", "party"])
        )
        meant = trials.meant(turn.question, turn.text)
        return Case("turn", trials.expectation(turn.question), sound, "after a cry", meant)

    def _mannered(self, clip: Clip) -> Clip:
        plain = self._chance.random() < 0.6
        return clip if plain else replace(clip, samples=self._scenes.mannered(clip.samples))

    def _unknown_word(self) -> Case:
        """No human recording teaches most of the guesses, so other words stand in for them."""
        clip, colour = self._scenes.clip("cuts"), trials.expectation("color")
        meant = Meaning((Act("color", clip.text),), Stake.ANSWER)
        expectation = replace(
            colour,
            phrases=colour.phrases | {clip.text: meant},
            understand=lambda text: meant if normal(text) == clip.text else colour.meaning(text),
        )
        return Case("unknown word", expectation, *self._record(clip.samples), meant)

    def _unknown_sentence(self) -> Case:
        """Nor does any hold an answer in a sentence, so a passage's longest word stands in."""
        clip, colour = self._scenes.clip("passages"), trials.expectation("color")
        word = max(normal(clip.text).split(), key=len)
        meant = Meaning((Act("color", word),), Stake.ANSWER)
        expectation = replace(
            colour,
            phrases=colour.phrases | {word: meant},
            understand=lambda text: meant if word in normal(text).split() else None,
        )
        return Case("unknown sentence", expectation, *self._record(clip.samples), meant)

    def _other_word(self) -> Case:
        return self._said("other word", self._chance.choice(QUESTIONS), self._word(valid=False))

    def _passage(self) -> Case:
        clip = self._scenes.clip(self._chance.choice(["cuts", "passages"]))
        return self._said("passage", self._chance.choice(QUESTIONS), clip)

    def _word_after_own_talk(self) -> Case:
        own = []
        while len(own) < 3:
            clip = self._word(valid=True)
            own = [c for c in self._scenes.parts["words"] if c.speaker == clip.speaker]
            own = [c for c in own if c.text not in trials.HUMAN and "unknown" not in c.speaker]
        lead = np.concatenate([trimmed(each.samples) for each in self._chance.sample(own, 3)])
        return self._paused(trials.HUMAN[clip.text][1], lead, clip)

    def _guess_after_own_talk(self) -> Case:
        chance = self._chance
        word, voice = chance.choice(GUESSES), chance.choice(synthetic.VOICES["tuning"])
        lead = synthetic.say(chance.choice(read_lessons()["unfinished"]), voice).samples
        return self._paused(ASKED_AT[word], lead, synthetic.say(word, voice))

    def _synthetic(self) -> Iterator[Case]:
        chance, lessons, near = self._chance, read_lessons(), self._scenes.near_words
        lines = [("synthetic", *line[::-1]) for line in ASKED_AT.items()] * 2
        lines += [("wake", "wake", text) for text in synthetic.WAKE * 3]
        for word in chance.choices([word for word in ASKED_AT if word in near], k=60):
            lines.append(("near word", ASKED_AT[word], chance.choice(near[word])))
        for word in chance.choices(GUESSES, k=30):
            lead, tag = chance.choice(lessons["leads"]), chance.choice(lessons["tags"])
            text = chance.choice([f"{lead} {word}", f"{word} {tag}", f"{lead} {word} {tag}"])
            lines.append(("sentence", ASKED_AT[word], text))
        for text in lessons["sentences"][self._share :: SHARES] + synthetic.CHATTER:
            text = text.format(name=chance.choice(trials.PLAYERS), number="two", word="glass")
            lines.append(("sentence", chance.choice(trials.QUESTIONS), text))
        for name in chance.sample(lessons["names"].split(), 20):
            lines.append(("new name", "name", chance.choice(lessons["introductions"]).format(name)))
        clips = self._voiced([text for _, _, text in lines])
        for (kind, question, _), clip in zip(lines, clips, strict=True):
            yield self._said(kind, question, clip)

    def _natural(self) -> Iterator[Case]:
        """Lines that the reader never learnt from, in a real game's questions."""
        folder, chance = Path(table.__file__).parent, self._chance
        rows = table.rows_of(folder / "tuning.tsv") + table.rows_of(folder / "game_tuning.tsv")
        rows = [row for row in rows if chance.random() < SAID.get(row.kind, 1)]
        lines = list(zip(rows, self._voiced([row.utterance for row in rows]), strict=True))
        for kind in ("answer", "care"):  # Each share has them all, in rooms of its own.
            lines += sentences.spoken_lines("tuning", kind, "natural")
        with TemporaryDirectory() as home:
            for row, clip in lines:
                expectation = table.conversation_at(row.question, Path(home)).expectation()
                meant = None if row.intent == "none" else expectation.meaning(row.utterance)
                if meant or row.intent == "none":
                    sound = self._record(clip.samples, chance.choice(["quiet", "party", ""]))
                    yield Case(f"natural {row.kind}", expectation, *sound, meant)

    def _voiced(self, texts: list[str]) -> Iterator[Clip]:
        """Half in the voices that taught the adapter, and half in others."""
        for clip in synthetic_speech(texts, seed=self._share + 1):
            other = self._chance.choice(synthetic.VOICES["tuning"])
            yield clip if self._chance.random() < 0.5 else synthetic.say(clip.text, other)

    def _overheard(self) -> Iterator[Case]:
        venue, speech = self._scenes.venue, self._corpus.speech
        readings = [clip for clip in speech("readings") if not teaches_adapter(clip.speaker)]
        for kind, passes in (
            ("talk", talk.conversation(readings + speech("talk") * 3, venue)),
            ("song", talk.songs(venue, 1)),
        ):
            for samples in itertools.islice(passes, self._share, None, SHARES):
                yield Case(kind, trials.expectation(self._chance.choice(QUESTIONS)), samples)

    def _word(self, valid: bool) -> Clip:
        while ((clip := self._scenes.clip("words")).text in trials.HUMAN) != valid:
            pass
        return clip

    def _said(self, kind: str, question: str, clip: Clip) -> Case:
        sound = self._record(self._scenes.shifted(clip.samples, 0.06))
        return Case(kind, trials.expectation(question), *sound, trials.meant(question, clip.text))

    def _paused(self, question: str, lead: Samples, word: Clip) -> Case:
        """After a breath a talker's word is still in their sentence. After longer it is meant."""
        meant = trials.meant(question, word.text) if self._chance.random() < 0.45 else None
        pause = self._chance.uniform(*(0.55, 1.3) if meant else (0.15, 0.4))
        dry = np.concatenate([trimmed(lead), silence(pause, RATE), trimmed(word.samples)])
        scene = Scene(party=self._chance.choice([None, None, 18]))
        samples = self._scenes.venue.record(dry, scene, self._scenes.random)
        kind = "after a hesitation" if meant else "in passing"
        return Case(kind, trials.expectation(question), samples, meant=meant)

    def _record(self, dry: Samples, name: str = "") -> tuple[Samples, str]:
        """In something like one of the benchmark's scenes, whose name comes second."""
        between = self._chance.uniform
        behind = self._chance.choice([None, None, between(12, 24)])
        scenes = {
            "quiet": Scene(),
            "party": Scene(party=between(9, 16)),
            "loud": Scene(party=between(4, 9)),
            "far": Scene(far=True, party=between(14, 22)),
            "neighbour": Scene(party=behind, neighbour=0.2 + between(0, 0.9) ** 3),
            "laughter": Scene(party=behind, laughter=between(0.08, 0.3)),
        }
        name = name or self._chance.choice([*scenes, "quiet", "party", "loud", "neighbour"])
        return self._scenes.venue.record(dry, scenes[name], self._scenes.random), name
