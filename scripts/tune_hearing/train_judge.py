"""Fits Whisper's favours to what is expected, and then the judge's belief, by likelihood."""

import json
import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.hearing.corpus import Corpus
from host.hearing import learnt
from host.hearing.judge import Candidate, Claim, Outcome, claim, judge
from host.hearing.learnt import Signs
from scripts.tune_hearing.hear_cases import HEARINGS, Hearing

# A sign that few cases show keeps a weight near this one, or else near nought.
LIKELY = {"phrase": 1, "key words": 1, "something else": 1, "odds": 1}
LIKELY |= {"plain care": 4}
FIRMNESS = 0.5
# How much a case counts. A night holds more talk than there is time to play here.
COUNTS = {"talk": 3, "song": 4, "other word": 1.5}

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

    def loss(weights: np.ndarray) -> float:
        belief = expit(said @ weights[:cut]) * expit(meant @ weights[cut:])
        surprise = -np.log(np.where(right, belief, 1 - belief) + 1e-9)
        return counts @ surprise + FIRMNESS * ((weights - likely) ** 2).sum()

    best = minimize(loss, likely).x.round(3).tolist()
    return dict(zip(names[0], best[:cut], strict=True)), dict(
        zip(names[1], best[cut:], strict=True)
    )


def favours(hearing: Hearing) -> Iterator[Choice]:
    if hearing.kind == "in passing":
        return  # Such a word is rightly heard. Refusing it is for the judge.
    for candidates in hearing.utterances:
        for evidence in (each.guesses.evidence for each in candidates):
            meanings = [hearing.expectation.meaning(text.rstrip(".")) for text in evidence.signs]
            right = [meaning == hearing.meant for meaning in meanings]
            options = [evidence.other, *evidence.signs.values()]
            yield options, [not any(right), *right], COUNTS.get(hearing.kind, 1)


def favoured(candidates: list[Candidate]) -> list[Candidate]:
    return [replace(each, guesses=each.guesses.evidence.guesses()) for each in candidates]


def claims(hearing: Hearing) -> Iterator[tuple[Claim, bool, float]]:
    for candidates in hearing.utterances:
        for candidate in favoured(candidates):
            if found := claim(candidate, hearing.expectation):
                yield found, found.meaning == hearing.meant, COUNTS.get(hearing.kind, 1)


def report(hearings: list[Hearing]) -> None:
    """What the judge now makes of its own cases."""
    counts = defaultdict(Counter)
    for hearing in hearings:
        count = counts[hearing.kind, hearing.scene * (hearing.kind == "human")]
        count.update(cases=1, meant=bool(hearing.meant))
        for candidates in hearing.utterances:
            verdict = judge(favoured(candidates), hearing.expectation)
            if verdict and verdict.outcome is Outcome.ACT:
                count["right" if verdict.claim.meaning == hearing.meant else "wrong"] += 1
    for names, count in sorted(counts.items()):
        print(*names, dict(sorted(count.items())))


def train_judge(_: Corpus) -> None:
    hearings, weights = pickle.loads(HEARINGS.read_bytes()), learnt.weights()
    weights["whisper"] = fit([choice for each in hearings for choice in favours(each)])
    weights["said"], weights["meant"] = fit_judge([c for each in hearings for c in claims(each)])
    learnt.WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")
    report(hearings)
