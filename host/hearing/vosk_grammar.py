"""The list of sentences that Vosk listens for, weighted by how likely each is to be said.

Vosk counts the list into a bigram model, and begins each utterance from the counts of all its
words. Among two thousand sentences "red" would be one word in ten thousand, so what is likely is
listed many times, and what is not is listed no more than it must be.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import jellyfish

from host.acts.intents import Stake
from host.acts.meaning import Expectation, Meaning

# Lines listed for each kind of phrase, and for the decoys, for each word of the long sentences.
SHARES = {Stake.ANSWER: 2.5, Stake.SAFETY: 0.7, Stake.COMMAND: 0.5, Stake.COSTLY: 0.25}
DECOY_SHARE = 1.5


def weighted_sentences(
    expectation: Expectation, decoys: Sequence[str], knows: Callable[[str], bool]
) -> list[str]:
    """Empty if the model knows nothing that may be said."""
    phrases = {spelt(text): each for text, each in expectation.phrases.items() if knows(text)}
    longer = _covering(spelt(text) for text in expectation.sentences() if knows(text))
    if not phrases and not longer:
        return []
    # A decoy that sounds like a name would take half of its confidence.
    names = {jellyfish.metaphone(name) for name in expectation.names} - {""}
    decoys = [word for word in decoys if jellyfish.metaphone(word) not in names]
    decoys = [word for word in decoys if word not in phrases]
    unit = max(sum(len(text.split()) for text in longer), len(decoys))
    called = {word for name in expectation.names for word in spelt(f"{name} {name}'s").split()}
    listed = longer + _repeated(decoys, unit * DECOY_SHARE)
    for stake, share in SHARES.items():
        alike: defaultdict[Meaning | str, list[str]] = defaultdict(list)
        for text, meaning in phrases.items():
            if meaning.stake is stake:
                # "Cut me off" is as likely as cutting off all the other players together.
                is_about = stake is not Stake.ANSWER and bool(called & {*text.split()})
                alike[meaning.intent if is_about else meaning].append(text)
        for texts in alike.values():
            listed += _repeated(texts, unit * share / len(alike))
    return listed


def spelt(phrase: str) -> str:
    """As Vosk's vocabulary has it."""
    return " ".join(phrase.lower().replace("-", " ").split())


def _covering(sentences: Iterable[str]) -> list[str]:
    """Without those that add no pair of neighbouring words: a bigram model holds them anyway."""
    seen: set[tuple[str, str]] = set()
    kept = []
    for sentence in sorted(sentences, key=lambda each: (each.count(" "), each)):
        if pairs := set(pairwise(["", *sentence.split(), ""])) - seen:
            seen |= pairs
            kept.append(sentence)
    return kept


def _repeated(texts: list[str], lines: float) -> list[str]:
    return texts * max(1, round(lines / max(len(texts), 1)))
