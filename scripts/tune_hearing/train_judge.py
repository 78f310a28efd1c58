"""Fits Whisper's favours to what is expected, and then the judge's belief, by likelihood."""

import itertools
import json
import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.hearing.corpus import Corpus
from host.acts.intents import Stake
from host.acts.meaning import Meaning
from host.hearing import learnt
from host.hearing.judge import Candidate, Claim, Outcome, claim, judge
from host.hearing.learnt import Signs
from host.hearing.turn import TurnSoFar
from scripts.tune_hearing.hear_cases import HEARINGS, Hearing

# A sign that few cases show keeps a weight near this one, or else near nought.
LIKELY = {"phrase": 1, "key words": 1, "something else": 1, "odds": 1}
LIKELY |= {"plain care": 4}
# Whisper spells out long talk, so its cases cannot show this. Vosk squeezes it into one word.
AT_MOST = {"too long": -0.4}
# However long the wait, a clear word must stay an answer.
AT_LEAST = {"late answer": -1.8}
FIRMNESS = 2
# How much a case counts. A night holds more talk than there is time to play here.
COUNTS = {"talk": 5, "song": 4, "other word": 1.5, "near word": 2, "in passing": 6, "sentence": 1.5}
COUNTS |= {"natural care": 4, "natural answer": 3, "natural command": 2, "new name": 3}
# Each case is met at each of these seconds after the question. How much it then counts, if it is
# an answer, if it is another request (of which there are few), and if it is not for the host.
WAITS = {2: (1, 2.5, 0.3), 15: (0.7, 1.5, 0.4), 60: (0.13, 0.6, 0.8)}

Choice = tuple[list[Signs], list[bool], float]  # options, which are right, and how much it counts


def fit(choices: list[Choice]) -> Signs:
    """Weights under which a softmax over each choice's options favours the right ones."""
    names = sorted({name for options, _, _ in choices for signs in options for name in signs})
    shape = len(choices), max(len(options) for options, _, _ in choices)
    values, every, right = np.zeros((*shape, len(names))), *np.full((2, *shape), -np.inf)
    for row, (options, rights, _) in enumerate(choices):
        values[row, : len(options)] = [[signs.get(n, 0) for n in names] for signs in options]
        every[row, : len(options)], right[row, np.flatnonzero(rights)] = 0, 0
    counts = np.array([count for _, _, count in choices])
    likely = np.array([LIKELY.get(name, 0) for name in names], float)

    def loss(weights: np.ndarray) -> float:
        scores = values @ weights
        surprise = np.logaddexp.reduce(scores + every, 1) - np.logaddexp.reduce(scores + right, 1)
        return counts @ surprise + FIRMNESS * ((weights - likely) ** 2).sum()

    return dict(zip(names, minimize(loss, likely).x.round(3).tolist(), strict=True))


def fit_judge(claims: list[tuple[Claim, bool, float]]) -> tuple[Signs, Signs]:
    """Weights for "said" and "meant". A case tells only whether both were so."""
    tables = [each.said for each, _, _ in claims], [each.meant for each, _, _ in claims]
    names = [sorted({name for signs in table for name in signs}) for table in tables]
    said, meant = (
        np.array([[signs.get(name, 0) for name in own] for signs in table], float)
        for table, own in zip(tables, names, strict=True)
    )
    right, counts = np.array([each[1:] for each in claims]).T
    likely, cut = np.array([LIKELY.get(n, 0) for own in names for n in own], float), len(names[0])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        """With its gradient."""
        heard, wanted = expit(said @ weights[:cut]), expit(meant @ weights[cut:])
        belief, away = heard * wanted, weights - likely
        surprise = -np.log(np.where(right, belief, 1 - belief) + 1e-9)
        pull = counts * np.where(right, -1, belief / (1 - belief + 1e-9))
        slopes = np.concatenate([(pull * (1 - heard)) @ said, (pull * (1 - wanted)) @ meant])
        return counts @ surprise + FIRMNESS * away @ away, slopes + 2 * FIRMNESS * away

    bounds = [(AT_LEAST.get(name), AT_MOST.get(name)) for own in names for name in own]
    best = minimize(loss, likely, jac=True, bounds=bounds).x.round(3).tolist()
    return dict(zip(names[0], best[:cut], strict=True)), dict(
        zip(names[1], best[cut:], strict=True)
    )


def is_right(meaning: Meaning | None, hearing: Hearing) -> bool:
    """Part of a request for care, or a loose reading of it, also stops the drinks."""
    is_care = all(each and each.stake is Stake.SAFETY for each in (meaning, hearing.meant))
    return meaning == hearing.meant or (is_care and meaning.confidence < 1)


def count_of(hearing: Hearing, waited: int) -> float:
    kind = int(hearing.meant.stake is not Stake.ANSWER) if hearing.meant else 2
    return COUNTS.get(hearing.kind, 1) * WAITS[waited][kind]


def favours(hearing: Hearing) -> Iterator[Choice]:
    if hearing.kind == "in passing":
        return  # Such a word is rightly heard. Refusing it is for the judge.
    for candidates in hearing.utterances:
        for evidence in (each.guesses.evidence for each in candidates):
            meanings = [hearing.expectation.meaning(text.rstrip(".")) for text in evidence.signs]
            right = [is_right(meaning, hearing) for meaning in meanings]
            options = [evidence.other, *evidence.signs.values()]
            yield options, [not any(right), *right], count_of(hearing, min(WAITS))


def favoured(candidates: list[Candidate]) -> list[Candidate]:
    return [replace(each, guesses=each.guesses.evidence.guesses()) for each in candidates]


def claims(hearing: Hearing) -> Iterator[tuple[Claim, bool, float]]:
    for candidates in hearing.utterances:
        for candidate, waited in itertools.product(favoured(candidates), WAITS):
            if found := claim(candidate, hearing.expectation, TurnSoFar(waited)):
                yield found, is_right(found.meaning, hearing), count_of(hearing, waited)


def report(hearings: list[Hearing]) -> None:
    """What the judge now makes of its own cases: right, wrong and asked, after each wait."""
    counts = defaultdict(Counter)
    for hearing in hearings:
        count = counts[hearing.kind, hearing.scene * (hearing.kind in ("human", "turn"))]
        count.update(cases=1, seconds=round(hearing.seconds))
        for candidates, waited in itertools.product(hearing.utterances, WAITS):
            verdict = judge(favoured(candidates), hearing.expectation, TurnSoFar(waited))
            if verdict and verdict.outcome is Outcome.ACT:
                count[waited, "right" if is_right(verdict.claim.meaning, hearing) else "wrong"] += 1
            count[waited, "asked"] += bool(verdict and verdict.outcome is Outcome.ASK)
    for names, count in sorted(counts.items()):
        after = ([count[waited, each] for each in ("right", "wrong", "asked")] for waited in WAITS)
        print(*names, f"({count['cases']} cases, {count['seconds']} s):", *after)


def train_judge(_: Corpus) -> None:
    hearings, weights = pickle.loads(HEARINGS.read_bytes()), learnt.weights()
    weights["whisper"] = fit([choice for each in hearings for choice in favours(each)])
    weights["said"], weights["meant"] = fit_judge([c for each in hearings for c in claims(each)])
    learnt.WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")
    report(hearings)
