"""Vosk on its small Korean model, with the host's full-size grammars.

    python -m benchmarks.vosk_stand_in

This measures the adapter. The voice is eSpeak NG's Korean, which the model hears poorly.
"""

import time
from collections import Counter, defaultdict
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import psutil

from host.audio.samples import RATE
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.listener import Listener, Outcome
from tests.support.stand_in import ANSWERS, LONG_SENTENCE, PLAYERS, VOICES, StandIn, haltingly
from tests.support.talkers import spoken
from tests.support.vosk_model import vosk_stand_in

HISS = {"silence": 0.0, "hiss": 0.002}


def megabytes():
    return psutil.Process().memory_info().rss // 10**6


class InEnglish:
    """Hands the judge English again: it times a phrase by its letters, and Korean has fewer."""

    def __init__(self, stand_in, korean):
        self._stand_in, self._korean = stand_in, korean

    def decode(self, _):
        decoding, english = self._stand_in.vosk.decode(self._korean), self._stand_in.english
        return SimpleNamespace(
            add=decoding.add,
            guesses=lambda: [replace(it, text=english(it.text)) for it in decoding.guesses()],
        )


def trials(stand_in):
    others = iter(stand_in.other_words)
    for question, answers in ANSWERS.items():
        expectation = stand_in.expectation(question)
        for voice in VOICES:
            for text in answers:
                meant = expectation.phrases[stand_in.korean(text)]
                yield "answers", expectation, meant, stand_in.spoken(text, voice)
            if question in ("color", "suit"):
                meant = expectation.phrases[cut_off := stand_in.korean("cut me off")]
                yield "cut-off", expectation, meant, stand_in.spoken("cut me off", voice)
                apart = np.concatenate(haltingly(cut_off, voice))
                yield "cut-off, word by word", expectation, meant, apart
            for word in (next(others), next(others)):
                yield "other words", expectation, None, spoken(word, f"espeak:ko{voice}")


def words(stand_in):
    random, counts, delays = np.random.default_rng(0), defaultdict(Counter), []
    for kind, expectation, meant, word in trials(stand_in):
        for room, level in HISS.items():
            samples = np.pad(word, RATE)
            samples += random.normal(0, level, len(samples)).astype(np.float32)
            listener = Listener(InEnglish(stand_in, expectation))
            listener.expect(standing_expectation(load_grammar(), expectation.question, PLAYERS))
            heard = listener.feed(samples)
            acts = [each for each in heard if each.outcome is Outcome.ACT]
            asked = any(each.outcome is Outcome.ASK for each in heard)
            right = [each.meaning for each in acts] == [meant]
            delays += [acts[0].at - 1 - len(word) / RATE] if right and kind == "answers" else []
            counts[kind, room]["right" if right else "wrong" if acts else asked and "asked"] += 1
    print("| Said | In | Trials | Right | Wrong | Asked about |\n|---|---|---|---|---|---|")
    for (kind, room), n in counts.items():
        print(f"| {kind} | {room} | {n.total()} | {n['right']} | {n['wrong']} | {n['asked']} |")
    median, slow = np.percentile(delays, (50, 95)) * 1000
    print(f"\nFrom the end of a word to the decision: {median:.0f} ms, 95th {slow:.0f} ms")


def lobby(stand_in):
    """A long sentence, with the whole vocabulary and a result at every pause."""
    expectation = stand_in.expectation("name")
    for attempt, voice in enumerate(VOICES * 3):
        pieces = haltingly(LONG_SENTENCE, voice)
        began, decoding = time.process_time(), stand_in.vosk.decode(expectation)
        for piece in pieces:
            decoding.add(piece)
            decoding.guesses()
        spent, seconds = time.process_time() - began, sum(map(len, pieces)) / RATE
        if attempt in (0, 1, 11):
            print(
                f"Lobby sentence {attempt + 1}, of {seconds:.1f} s with {len(pieces)} pauses: "
                f"{spent:.1f} s of processor time, {megabytes()} MB"
            )


if __name__ == "__main__":
    before = megabytes()
    stand_in = StandIn(vosk_stand_in())
    print(f"Memory: {before} MB, and {megabytes()} MB with the model\n")
    words(stand_in)
    print(f"Memory after five grammars: {megabytes()} MB")
    lobby(stand_in)
