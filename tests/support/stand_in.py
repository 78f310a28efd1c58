"""The host's real grammars, put word for word into the vocabulary of Vosk's Korean model.

Answers become their loanwords, and every other word an arbitrary Korean one. The grammar then has
its real size and shape, which is what the adapter must cope with. It says nothing about English.
"""

import itertools
import random
from collections import ChainMap

import numpy as np

from host.acts.meaning import Expectation
from host.audio.samples import RATE
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.vosk import Vosk
from host.hearing.vosk_grammar import spelt
from tests.support.talkers import spoken

PLAYERS = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")
ANSWERS = {
    "color": {"red": "레드", "black": "블랙"},
    "higher_lower": {"higher": "하이어", "lower": "로우"},
    "in_out": {"inside": "인사이드", "outside": "아웃사이드"},
    "suit": {"hearts": "하트", "diamonds": "다이아몬드", "clubs": "클럽", "spades": "스페이드"},
    "confirm": {"yes": "예스", "no": "노"},
}
LOANWORDS = dict(ChainMap({"cut": "컷", "me": "미", "off": "오프"}, *ANSWERS.values()))
VOICES = ("", "+m1", "+m3", "+f2")
LONG_SENTENCE = "오늘 우리 친구 모두 같이 카드 게임 하고 놀아요"
SYLLABLES = "가나다라마바사아자차카타파하고노도로모보소오조구누두루무부수우주기니리미비시이지"


def haltingly(sentence, voice=""):
    """Each word, with a pause that is long enough for the listener to want a result."""
    pause = round(0.08 * RATE)
    return [np.pad(spoken(word, f"espeak:ko{voice}"), pause) for word in sentence.split()]


class StandIn:
    def __init__(self, folder):
        self.vosk = Vosk(folder)
        made_up = ["".join(pair) for pair in itertools.product(SYLLABLES, repeat=2)]
        unknown = {*self.vosk.unknown_words(made_up), *LOANWORDS.values()}
        self._spare = [word for word in made_up if word not in unknown]
        random.Random(0).shuffle(self._spare)
        # These are in no grammar.
        self.other_words, self._spare = self._spare[:40], self._spare[40:]
        self._korean = dict(LOANWORDS)
        self.vosk.decoys = [self.korean(word) for word in self.vosk.decoys]

    def korean(self, text):
        for word in spelt(text).split():
            if word not in self._korean:
                self._korean[word] = self._spare.pop()
        return " ".join(self._korean[word] for word in spelt(text).split())

    def english(self, text):
        english = {korean: word for word, korean in self._korean.items()}
        return " ".join(english.get(word, "blah") for word in text.split())

    def spoken(self, text, variant=""):
        return spoken(self.korean(text), f"espeak:ko{variant}")

    def expectation(self, question):
        real = standing_expectation(load_grammar(), question, PLAYERS)
        phrases = {self.korean(text): meaning for text, meaning in real.phrases.items()}
        sentences = [self.korean(text) for text in real.sentences()]

        def understand(text):
            return real.understand(self.english(text))

        names = tuple(map(self.korean, PLAYERS))
        return Expectation(
            question, phrases, lambda: sentences, understand, names, real.open_vocabulary
        )
