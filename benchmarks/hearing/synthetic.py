"""What synthetic voices say. Nothing learnt from the reporting voices."""

from pathlib import Path

from benchmarks.hearing.corpus import Clip
from benchmarks.reading import table
from tests.support.talkers import spoken

VOICES = {
    "tuning": ("flite:awb", "espeak:en-us+f2", "espeak:en-gb+m3"),
    "reporting": ("flite:slt", "flite:rms", "espeak:en-us+f3", "espeak:en-gb-x-rp+m1"),
}
# By kind, then by question.
SCRIPT = {
    "guesses": {
        "color": ["red", "black"],
        "higher_lower": ["higher", "lower"],
        "in_out": ["in between", "inside", "outside"],
        "suit": ["hearts", "diamonds", "clubs", "spades"],
        "match": ["play", "hold"],
        "truth_or_dare": ["truth", "dare", "pass"],
        "ready": ["next", "done"],
    },
    "yes and no": {"confirm": ["yes", "no"]},
    "numbers": {"count": ["two", "four", "eleven", "twelve"]},
    "names": {"give": ["Ben", "Cy", "Priya", "Kwame", "Sheila"]},
    "commands": {"suit": ["stop", "undo", "my cards", "cut me off", "cut Priya off"]},
    "sentences": {
        "color": ["I'll go with black", "um, red please"],
        "higher_lower": ["it's got to be lower"],
        "suit": ["give me diamonds"],
        "give": ["one to Ben", "give it to Marvin"],
    },
}
# Words that are one sound away from an answer.
NEAR_MISSES = {
    "color": ["lack", "back", "block", "bread", "bed"],
    "higher_lower": ["fire", "slower"],
    "suit": ["parts", "cubs", "shades"],
}
WAKE = ["hey dealer", "hey dealer!", "hey, dealer", "hey dealer?"]
# Table talk, much of it holding the words of the game.
CHATTER = [
    "not red",
    "red or black",
    "is it higher or lower",
    "I always pick black and lose",
    "who wants more bread",
    "my heart is racing",
    "we went to three clubs last night",
    "it's cold outside",
    "did Ben tell you about his new job",
    "no idea what you mean",
    "I can't stop laughing",
    "can somebody open a window",
    "pass the crisps over here",
    "that is the truth though",
    "what time is the next train",
    "she's a car dealer in town",
    "hey Daniel",
    "hey, deal with it",
    "cheers",
    "oh my god",
    "nice one",
    "that's so unfair",
    "I love this song",
    "where's my phone",
    "you're kidding",
    "bad luck",
    "how was your weekend",
    "we should order a pizza",
    "two of my friends are coming later",
    "turn the music down a bit",
]


def say(text: str, voice: str) -> Clip:
    return Clip(text, voice, spoken(text, voice))


def lines(split: str, kind: str) -> list[table.Row]:
    """From the reading benchmark, whose lines are model-written."""
    rows = table.rows_of(Path(table.__file__).with_name(f"{split}.tsv"))
    return [row for row in rows if row.kind == kind]
