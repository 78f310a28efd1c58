"""Plays the cases to the listener, and keeps all that the judge would have to go on."""

import math
import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace

from tqdm import tqdm

from benchmarks.hearing.corpus import Corpus
from host.acts.meaning import Expectation, Meaning
from host.audio.samples import RATE
from host.hearing import model_files
from host.hearing.judge import PATIENCE, Candidate, Outcome, Verdict, claim, without_stops
from host.hearing.listener import Listener
from host.hearing.turn import TurnSoFar
from host.hearing.whisper import Evidence, Whisper
from scripts.tune_hearing import WORK
from scripts.tune_hearing.cases import SHARES, Case, Cases

HEARINGS = WORK / "hearings.pickle"
WORTH_WAITING = math.log(0.02)  # the odds of a guess that is kept


@dataclass(frozen=True)
class Hearing:
    kind: str
    scene: str
    meant: Meaning | None
    expectation: Expectation  # Besides its phrases, it knows only the texts that were guessed.
    seconds: float
    # For each utterance, the candidates that stood once the talker had been quiet for long enough.
    utterances: list[list[Candidate]]


class Witnessed(list):
    """Guesses that still have their evidence."""

    def __init__(self, evidence: Evidence) -> None:
        super().__init__(evidence.guesses())
        self.evidence = evidence


class Witness(Whisper):
    def decode(self, expectation: Expectation):
        decoding = super().decode(expectation)
        decoding.guesses = lambda: Witnessed(decoding.evidence())
        return decoding


def hear(case: Case, witness: Witness) -> Hearing:
    rounds: list[list[Candidate]] = []

    def wait(candidates: list[Candidate], expectation: Expectation, _: TurnSoFar) -> Verdict | None:
        """A judge that is never in a hurry. Its text says which round it was."""
        claims = [found for each in candidates if (found := claim(each, expectation))]
        best = max(claims, key=lambda each: each.said["odds"], default=None)
        if not best or best.said["odds"] < WORTH_WAITING:
            return None
        rounds.append([each for each in candidates if each.guesses])
        return Verdict(Outcome.ASK, replace(best, text=str(len(rounds) - 1)), PATIENCE)

    listener = Listener(witness, wait)
    listener.expect(case.expectation)
    stood = [rounds[int(each.text)] for each in listener.feed(case.samples) + listener.finish()]
    texts = {guess.text for candidates in stood for each in candidates for guess in each.guesses}
    texts |= set(map(without_stops, texts))
    meanings = {text: found for text in texts if (found := case.expectation.meaning(text))}
    known = replace(case.expectation, sentences=list, understand=meanings.get)
    return Hearing(case.kind, case.scene, case.meant, known, len(case.samples) / RATE, stood)


def hear_share(corpus: Corpus, share: int) -> list[Hearing]:
    witness = Witness(model_files.fetch("whisper"))
    return [hear(case, witness) for case in tqdm(Cases(corpus, share), "Cases", mininterval=30)]


def hear_cases(corpus: Corpus) -> None:
    with ProcessPoolExecutor() as pool:
        shares = pool.map(hear_share, [corpus] * SHARES, range(SHARES))
        HEARINGS.write_bytes(pickle.dumps([hearing for share in shares for hearing in share]))
