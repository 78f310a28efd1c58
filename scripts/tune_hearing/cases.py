"""What the judge learns from: strangers' answers, and much that only sounds like an answer."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from benchmarks.hearing import synthetic, talk, trials
from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import Scene, trimmed
from host.audio.samples import RATE, Samples, silence
from host.phrases import Expectation, Meaning, Stake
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


@dataclass(frozen=True)
class Case:
    kind: str
    expectation: Expectation
    samples: Samples
    scene: str = ""
    meant: Meaning | None = None


class Cases:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._scenes = corpus, Scenes(corpus, strangers=True)
        self._chance = self._scenes.chance

    def __iter__(self) -> Iterator[Case]:
        for make, count in (
            (self._human_answer, 780),
            (self._unknown_word, 150),
            (self._other_word, 250),
            (self._passage, 180),
            (self._word_in_passing, 80),
        ):
            yield from (make() for _ in range(count))
        yield from self._synthetic()
        yield from self._overheard()

    def _human_answer(self) -> Case:
        clip = self._word(valid=True)
        return self._said("human", trials.HUMAN[clip.text][1], clip)

    def _unknown_word(self) -> Case:
        """No human recording teaches most of the guesses, so other words stand in for them."""
        clip, colour = self._scenes.clip("cuts"), trials.expectation("color")
        meant = Meaning("color", clip.text, Stake.ANSWER)
        expectation = replace(colour, phrases=colour.phrases | {clip.text: meant})
        return Case("unknown word", expectation, *self._record(clip.samples), meant)

    def _other_word(self) -> Case:
        return self._said("other word", self._chance.choice(QUESTIONS), self._word(valid=False))

    def _passage(self) -> Case:
        clip = self._scenes.clip(self._chance.choice(["cuts", "passages"]))
        return self._said("passage", self._chance.choice(QUESTIONS), clip)

    def _word_in_passing(self) -> Case:
        """One talker's words, a breath, and then what would be an answer from anyone else."""
        own = []
        while len(own) < 3:
            clip = self._word(valid=True)
            own = [c for c in self._scenes.parts["words"] if c.speaker == clip.speaker]
            own = [c for c in own if c.text not in trials.HUMAN and "unknown" not in c.speaker]
        lead = np.concatenate([trimmed(each.samples) for each in self._chance.sample(own, 3)])
        return self._paused(trials.HUMAN[clip.text][1], lead, clip.samples)

    def _synthetic(self) -> Iterator[Case]:
        chance, lessons, near = self._chance, read_lessons(), self._scenes.near_words
        guesses = [text for text in lessons["guesses"] if text in ASKED_AT]
        lines = [("synthetic", *line[::-1]) for line in ASKED_AT.items()] * 4
        lines += [("wake", "wake", text) for text in synthetic.WAKE * 6]
        for word in chance.choices([word for word in ASKED_AT if word in near], k=220):
            lines.append(("near word", ASKED_AT[word], chance.choice(near[word])))
        for word in chance.choices(guesses, k=140):
            lead, tag = chance.choice(lessons["leads"]), chance.choice(lessons["tags"])
            text = chance.choice([f"{lead} {word}", f"{word} {tag}", f"{lead} {word} {tag}"])
            lines.append(("sentence", ASKED_AT[word], text))
        for text in lessons["sentences"] + synthetic.CHATTER * 3:
            text = text.format(name=chance.choice(trials.PLAYERS), number="two", word="glass")
            lines.append(("sentence", chance.choice(trials.QUESTIONS), text))
        for name in chance.sample(lessons["names"].split(), 60):
            lines.append(("new name", "name", chance.choice(lessons["introductions"]).format(name)))
        clips = synthetic_speech((text for _, _, text in lines), len(lines))
        for (kind, question, _), clip in zip(lines, clips, strict=True):
            voice = chance.choice(synthetic.VOICES["tuning"])
            yield self._said(
                kind, question, clip if chance.random() < 0.7 else synthetic.say(clip.text, voice)
            )
        for word, lead in zip(
            chance.choices(guesses, k=60), itertools.cycle(synthetic.CHATTER[2:])
        ):
            voice = chance.choice(synthetic.VOICES["tuning"])
            yield self._paused(
                ASKED_AT[word], *(synthetic.say(t, voice).samples for t in (lead, word))
            )

    def _overheard(self) -> Iterator[Case]:
        readings = self._corpus.speech("readings")
        readings = [clip for clip in readings if not teaches_adapter(clip.speaker)]
        venue, questions = self._scenes.venue, itertools.cycle(QUESTIONS)
        for samples in talk.conversation(readings + self._corpus.speech("talk") * 2, venue):
            yield Case("talk", trials.expectation(next(questions)), samples)
        for samples in talk.songs(venue, 1):
            yield Case("song", trials.expectation(next(questions)), samples)

    def _word(self, valid: bool) -> Clip:
        while ((clip := self._scenes.clip("words")).text in trials.HUMAN) != valid:
            pass
        return clip

    def _said(self, kind: str, question: str, clip: Clip) -> Case:
        sound = self._record(self._scenes.shifted(clip.samples, 0.06))
        return Case(kind, trials.expectation(question), *sound, trials.meant(question, clip.text))

    def _paused(self, question: str, lead: Samples, word: Samples) -> Case:
        dry = np.concatenate([lead, silence(self._chance.uniform(0.15, 0.4), RATE), trimmed(word)])
        scene = Scene(party=self._chance.choice([None, None, 18]))
        samples = self._scenes.venue.record(dry, scene, self._scenes.random)
        return Case("in passing", trials.expectation(question), samples)

    def _record(self, dry: Samples) -> tuple[Samples, str]:
        """In something like one of the benchmark's scenes, whose name comes second."""
        between = self._chance.uniform
        behind = self._chance.choice([None, None, between(12, 24)])
        scenes = {
            "quiet": Scene(),
            "party": Scene(party=between(9, 16)),
            "loud": Scene(party=between(4, 9)),
            "far": Scene(far=True, party=between(14, 22)),
            "neighbour": Scene(party=behind, neighbour=min(between(0.2, 0.6), between(0.2, 0.6))),
            "laughter": Scene(party=behind, laughter=between(0.08, 0.3)),
        }
        name = self._chance.choice(list(scenes))
        return self._scenes.venue.record(dry, scenes[name], self._scenes.random), name
