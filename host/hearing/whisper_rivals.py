"""What else may have been said, besides Whisper's transcript: the texts worth scoring."""

import re
from collections.abc import Iterator

from jellyfish import jaro_similarity

from host.acts.intents import Stake
from host.acts.meaning import Expectation
from host.hearing.whisper_model import Transcript, WhisperModel, written
from host.hearing.whisper_tokens import Tokens

RIVALS = 3
COMMA = -5.0  # the log probability of a comma that is worth trying
PLAUSIBLE = -4.5  # the log probability of an answer's word, in the place of another


def rivals(model: WhisperModel, free: Transcript, expectation: Expectation) -> list[str]:
    """The likeliest as far as is known, and most like the transcript."""

    def promise(text: str) -> float:
        tokens = model.tokens(written(text))
        known = free.known(tokens)
        likeness = jaro_similarity(text.lower(), free.text.lower())
        unknown = (len(tokens) - len(known)) * (1 - likeness)
        return sum(known) + (model.rarity(tokens) + len(tokens)) / 2 - 3 * unknown

    own = expectation.meaning(free.text.rstrip("."))
    mended = [*_renamed(free.text, expectation.names), *_reworded(model, free, expectation)]
    mended = [text for text in mended if expectation.meaning(text) not in (None, own)]
    if not (own and own.sure):
        punctuated = _with_commas(model, free)
        if (found := expectation.meaning(punctuated)) and found.sure:
            mended.append(punctuated)
    # By tokens, so that nothing is counted twice.
    texts = {model.tokens(written(text)): text for text in (*mended, *expectation.phrases)}
    texts.pop(free.tokens, None)
    # One from each branch, or "Ben", "Ben's cards" and "Ben is away" would crowd out the rest.
    branches: dict[Tokens, str] = {}
    for tokens in sorted(texts, key=lambda tokens: -promise(texts[tokens])):
        branches.setdefault(tokens[: len(free.known(tokens))], texts[tokens])
    return list(branches.values())[:RIVALS]


def _with_commas(model: WhisperModel, free: Transcript) -> str:
    """Fluent speech has no pause where the reader needs a comma: "not the river, the bus"."""
    [comma], text = model.tokens(","), ""
    for word, places in model.words(free.tokens):
        between_words = text[-1:].isalpha() and word.startswith(" ")
        text += "," * bool(between_words and free.steps[places[0]][comma] > COMMA) + word
    return text.strip(" .")


def _renamed(text: str, names: tuple[str, ...]) -> Iterator[str]:
    """The transcript with each name that nobody has replaced by the nearest player's."""
    words = re.findall(r"[\w']+", text)
    if names and len(words) > 1:
        for first in (0, 1):  # The first word has a capital whether it is a name or not.
            yield " ".join(
                max(names, key=lambda name: jaro_similarity(name, word))
                if at >= first and word.istitle() and word.split("'")[0] != "I"
                else word
                for at, word in enumerate(words)
            )


def _reworded(model: WhisperModel, free: Transcript, expectation: Expectation) -> list[str]:
    """The transcript with an answer where Whisper nearly wrote one: "go on then, right"."""
    words = model.words(free.tokens)
    answers = [
        text
        for text, meaning in expectation.phrases.items()
        if meaning.stake is Stake.ANSWER and " " not in text and len(words) > 1
    ]
    found = {}
    for at, (word, places) in enumerate(words):
        for answer in answers:
            spelt = f" {answer}" if at else written(answer).rstrip(".")
            score = float(free.steps[places[0]][model.tokens(spelt)[0]])
            if score > PLAUSIBLE and word.lower() != spelt.lower() and word[0] == " ":
                texts = [spelt if n == at else each for n, (each, _) in enumerate(words)]
                found["".join(texts).strip(" .")] = score
    return sorted(found, key=lambda text: -found[text])[:2]
