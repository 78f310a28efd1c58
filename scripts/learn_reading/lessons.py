"""Turning the lessons into as many labelled lines as training wants."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from host.paths import shipped
from host.storage.userfiles import read_yaml, shipped_entries
from host.understanding.features import GUESSES, QUESTIONS, Token, tokens_of
from host.understanding.grammar import Grammar
from host.understanding.learned import CARE
from host.understanding.lexicon import is_ordinary, usual_spellings
from host.understanding.mentions import Mentions
from host.understanding.scope import Scope
from host.understanding.words import normal, words_of
from scripts.learn_reading import LESSONS

ASKED, *OTHERS = PLAYERS = ("Ana", "Ben", "Cy", "Dev")
TALK = "none talk"
# How much of the teaching each kind of line gets. Other headings go by their size.
SHARES = {
    "meant": 0.66,
    "chatter": 0.18,
    "talk": 0.035,
    "misplaced": 0.025,  # an answer to another question
    "hollow": 0.05,  # a command's frame with other words in it
    "passing": 0.05,  # talk with a word of an answer or a command in it
}
BOOSTS = {
    **{"answer": 4.0, "give.to": 2.5, "cut_off": 3.5, "mode.own=no_alcohol": 2.5, "repeat": 1.5},
    **{"refused_rule": 1.5, "explain": 1.2, "own_limit": 1.5},
}
REPEATS = {"topics": 3}  # These are few and broad.
# What each slot for a number is drawn from: misses, a limit, and minutes that count or do not.
RANGES = {"K": (2, 20), "L": (4, 80), "T": (5, 60), "M": (5, 60)}
# Real talk has no labels. At the other questions, a short line of it is often a fair answer.
SELDOM_ANSWERED = (*GUESSES, "give", "truth_or_dare", "game")
SHORT = 7  # words
QUESTION_WORDS = r"(?i)(wh|how|is |are |am |do |does |did |can |could |should |shall |would )"


class Lesson(NamedTuple):
    meaning: str
    questions: tuple[str, ...]  # empty when it holds at all of them
    template: str


class Line(NamedTuple):
    text: str  # with a star before each word that counts
    meaning: str
    question: str
    same_allowed: bool = False


class Example(NamedTuple):
    tokens: list[Token]
    counts: list[bool]
    meaning: str
    question: str


def divided(text: str) -> list[str]:
    return [each.strip() for each in " ".join(text.split()).split(" / ")]


def read_lessons() -> list[Lesson]:
    lessons = []
    for path in sorted(set(LESSONS.glob("*.yaml")) - {LESSONS / "parts.yaml"}):
        for heading, text in read_yaml(path).items():
            meaning, _, questions = heading.partition(" @ ")
            templates = divided(text) * REPEATS.get(path.stem, 1)
            lessons += [Lesson(meaning, tuple(questions.split()), each) for each in templates]
    return lessons


class Teacher:
    def __init__(self, seed: int, any_words: list[str], real_talk: list[str]) -> None:
        """`any_words` fill <any>, the commonest first."""
        self._real_talk = real_talk
        self._random = random.Random(seed)
        self._grammar = Grammar(shipped_entries(shipped("grammars") / "en.yaml"), [])
        self._mentions = Mentions(self._grammar, PLAYERS)
        self._parts = {k: divided(v) for k, v in read_yaml(LESSONS / "parts.yaml").items()}
        self._any_words = any_words
        self._names = sorted(set(usual_spellings()) - {name.lower() for name in PLAYERS})
        self._kinds: dict[str, list[Lesson]] = defaultdict(list)
        for lesson in read_lessons():
            kind = {"none": "chatter", TALK: "talk"}.get(lesson.meaning, "meant")
            self._kinds[kind].append(lesson)
        self._kinds["misplaced"] = [each for each in self._kinds["meant"] if each.questions]
        self._kinds["hollow"] = [
            each for each in self._kinds["meant"] if not each.questions or "name" in each.meaning
        ]
        self._kinds["passing"] = self._kinds["meant"]
        self._frame = frozenset(self._parts["frame"])
        groups = [each.split(", ") for each in self._parts["synonyms"]]
        self._synonyms = {group[0]: group for group in groups}
        self._accents = [dict(re.findall(r"(\S+)=(\S+)", each)) for each in self._parts["accents"]]
        self._weights = {kind: _running_weights(each) for kind, each in self._kinds.items()}
        self._care = [each for each in self._kinds["meant"] if each.meaning in CARE]

    def lines(self, count: int) -> list[Line]:
        kinds = self._random.choices(list(SHARES), list(SHARES.values()), k=count)
        drawn = [(kind, *self._bare_line(kind)) for kind in kinds]
        drawn += [("real", Lesson("none", (), ""), line) for line in self._real_lines()]
        # Where two lessons give the same words, the one written for that question stands, and an
        # answer to another question is no talk if it is a command.
        rank = defaultdict(int, meant=2, chatter=2, talk=1)
        strongest: dict[tuple[str, str], int] = defaultdict(int)
        claims = []
        for kind, lesson, line in drawn:
            special = bool(lesson.questions) and rank[kind] > 0
            words, claim = normal(line.text), rank[kind] + 2 * special
            place = words, line.question if lesson.questions else ""
            strongest[place] = max(strongest[place], claim)
            claims.append((words, claim))
        return [
            line if kind == "real" else self._dressed(line)
            for (words, claim), (kind, _, line) in zip(claims, drawn, strict=True)
            if claim >= max(strongest[words, ""], strongest[words, line.question])
        ]

    def examples(self, count: int) -> Iterator[Example]:
        for line in self.lines(count):
            text = line.text.replace("*", " ")
            words = self._mentions.marked(words_of(text))
            answers = (line.question, "same") if line.same_allowed else (line.question,)
            in_lobby = line.question in ("count", "name", "game", "again", "ready", "paused")
            tokens = tokens_of(
                self._grammar, words, Scope(answers, asked=None if in_lobby else ASKED)
            )
            counts = [line.text[max(0, word.start - 1)] == "*" for word in words]
            if tokens:
                yield Example(tokens, counts, line.meaning, line.question)

    def _real_lines(self) -> Iterator[Line]:
        """Each line whole, and one of its sentences, as talk."""
        choice = self._random.choice
        for whole in self._real_talk:
            for text in dict.fromkeys((whole, choice(re.split(r"(?<=[.?!]) ", whole)))):
                if (length := len(text.split())) < 3:
                    continue
                anywhere = length > SHORT and self._chance(0.6)
                question = choice(QUESTIONS if anywhere else SELDOM_ANSWERED)
                if self._chance(0.5):
                    text = re.sub(r"\b[A-Z][a-z]{2,}\b", self._as_player, text)
                bare = re.sub("[,.?!]", "", text)
                yield Line(bare if self._chance(0.2) else text, "none", question)

    def _as_player(self, word: re.Match[str]) -> str:
        return word[0] if is_ordinary(word[0].lower()) else self._random.choice(PLAYERS)

    def _bare_line(self, kind: str) -> tuple[Lesson, Line]:
        choice = self._random.choice
        (lesson,) = self._random.choices(self._kinds[kind], cum_weights=self._weights[kind])
        question = choice(lesson.questions or (*QUESTIONS, *GUESSES, "give", "match"))
        same = question in ("higher_lower", "in_out") and self._chance(0.15)
        text = self._filled(lesson.template, question, same, lesson.meaning)
        meaning = "give.to" if (lesson.meaning, question) == ("answer", "give") else lesson.meaning
        if not lesson.questions and kind in ("meant", "chatter"):
            text = self._loosened(text, lesson.meaning)
        if kind == "misplaced":
            own = (question,) if lesson.meaning == "answer" else lesson.questions
            question = choice([each for each in QUESTIONS if not _akin(each, own)])
        if kind == "hollow":
            hollow = self._reworded(text.replace("*", ""), 1.0)
            if hollow == text.replace("*", ""):
                return self._bare_line(kind)
            text = hollow
        elif kind == "passing":
            text = self._in_passing(text)
        elif kind in ("chatter", "talk") and self._chance(0.4):
            text = self._reworded(text, 0.45, question)
        if kind != "meant" and question in ("name", "count") and self._chance(0.6):
            text = re.sub("|".join(PLAYERS), lambda _: self._new_name(), text)  # Nobody is seated.
        if kind != "meant":
            text, meaning = text.replace("*", ""), "none"
        return lesson, Line(text, meaning, question, same and kind != "misplaced")

    def _loosened(self, text: str, meaning: str) -> str:
        """Nobody keeps to a template: other words for the same, and small ones added or lost."""
        words = [
            self._random.choice(self._synonyms[word])
            if word in self._synonyms and self._chance(0.3)
            else word
            for word in text.split()
        ]
        while len(words) > 4 and self._chance(0.35):
            at = self._random.randrange(len(words) - 1)
            if self._chance(0.5):
                words.insert(at + 1, self._expanded("<any>" if self._chance(0.3) else "<needless>"))
            elif words[at] in self._parts["small"]:
                del words[at]
            elif words[at + 1] in self._parts["small"] and "," not in words[at]:
                words[at : at + 2] = words[at + 1], words[at]
        text = " ".join(words)
        if meaning.startswith(("rule.", "refused_rule", "preset", "none")) and self._chance(0.15):
            return self._expanded("(<reason>, %|%, <reason>)").replace("%", text)
        return text

    def _dressed(self, line: Line) -> Line:
        """With the padding, neighbours and punctuation that speech comes with."""
        text, meant = line.text, line.meaning != "none"
        if re.match(QUESTION_WORDS, text) and "," not in text and line.meaning != "answer":
            text += "?" * self._chance(0.6)
        elif self._chance(0.03):
            text += "?"
        if self._chance(0.05):
            text = self._with_word_added(
                text, "<curse>" if self._chance(0.5) else "(um|uh|like|just)"
            )
        if self._chance(0.04) and len(text) < 25 and line.meaning not in ("give.to", "name.given"):
            text = f"{text}, {text}"
        alone, text = text, self._with_neighbour(text, line)
        # Only a stop tells a remark beside an answer from a sentence with the answer's word in it.
        needs_stops = text != alone and meant and line.meaning not in CARE
        for _ in range(self._random.choices((0, 1, 2), (72, 24, 4))[0]):
            text = f"{self._expanded('<lead>')}{self._random.choice((',', ',', ''))} {text}"
        if meant and self._chance(0.06):
            text = self._expanded(self._random.choice(("<to_dealer>, %", "%, dealer"))).replace(
                "%", text
            )
        if self._chance(0.18):
            text = f"{text.rstrip('?')}{self._random.choice((',', ''))} {self._expanded('<tail>')}"
        if self._chance(0.08):
            accent = self._random.choice([self._accents[0], *self._accents])
            text = " ".join(accent.get(w, w) if self._chance(0.7) else w for w in text.split())
        if self._chance(0.04 if needs_stops else 0.25):
            text = re.sub("[,.?]", "", text)
        elif not needs_stops and self._chance(0.3):
            text = re.sub(",", lambda _: self._random.choice((",", ".", "")), text)
        return line._replace(text=text)

    def _with_neighbour(self, text: str, line: Line) -> str:
        """Care counts beside any talk. Other meanings take a short remark, and talk runs on."""
        if line.meaning in CARE and self._chance(0.12):
            alike = [each for each in self._care if each.meaning == line.meaning]
            more = self._filled(self._random.choice(alike).template, "other", False, "", text)
            return f"{text}, {more}"
        is_care, is_talk = line.meaning in CARE, line.meaning == "none"
        # Beside a yes, a no or a name, other words usually mean that it was said to a friend.
        wary = line.meaning.startswith(("confirm", "give", "name", "ready", "match"))
        chance = 0.2 if is_care else 0.16 if is_talk else 0.07 if wary else 0.2
        for _ in range(3 if is_care else 2 if is_talk else 1):
            if not self._chance(chance):
                break
            other = self._bare_line("talk")[1].text if is_care or is_talk else self._aside()
            if is_care and self._chance(0.4):  # or whatever sounds real would be taken for talk
                other = self._random.choice(self._real_talk)[:80].rpartition(" ")[0]
            first, second = (text, other) if self._chance(0.5) else (other, text)
            text = f"{first.rstrip('?')}{self._random.choice((',', ',', '.'))} {second}"
        return text

    def _aside(self) -> str:
        """What someone says beside an answer or a command can be about anything."""
        if self._chance(0.25):
            return self._filled("<aside>", "other", False, "")
        if self._chance(0.5):
            return self._reworded(
                self._filled("(<musing>|<after>|<aside>)", "other", False, ""), 0.7
            )
        text = self._bare_line("talk")[1].text
        return text if len(text) < 35 and not re.search("|".join(PLAYERS), text) else self._aside()

    def _in_passing(self, meant: str) -> str:
        """A sentence of talk, with one telling word of these in it."""
        words = re.findall(r"\*[\w']+", meant) or re.findall(r"[\w']+", meant)
        telling = [word for word in words if word.lower() not in self._frame] or words
        talk = self._reworded(self._bare_line("talk")[1].text, 0.3).split()
        if len(talk) < 4:
            return self._in_passing(meant)
        places = [at for at, word in enumerate(talk) if word.lower() not in self._frame]
        at = self._random.choice(places or [1])
        talk[at : at + self._chance(0.6)] = [self._random.choice(telling)]
        return " ".join(talk)

    def _reworded(self, text: str, share: float, question: str = "") -> str:
        """With that share of its content words swapped for random ones. Game words stay."""
        kept = self._grammar.cues((question,))

        def swap(word: re.Match[str]) -> str:
            plain = word[0].lower()
            stays = plain in self._frame or plain in kept or word[0].partition("'")[0] in PLAYERS
            return word[0] if stays or not self._chance(share) else self._expanded("<any>")

        return re.sub(r"[\w']+", swap, text)

    def _with_word_added(self, text: str, template: str) -> str:
        words = text.split()
        words.insert(self._random.randrange(len(words)), self._expanded(template))
        return " ".join(words)

    def _filled(
        self, template: str, question: str, same: bool, meaning: str, after: str = ""
    ) -> str:
        text = self._expanded(template)
        if "{" not in text:
            return text
        slots = self._person(after, meaning in (*CARE, "none")) | self._answers(question, same)
        seats = self._random.sample(OTHERS, len(OTHERS)) * 3
        anyone = question != "give" and not meaning.startswith("answer")

        def fill(found: re.Match[str]) -> str:
            match found[1]:
                case "p" | "q":
                    name = ASKED if anyone and self._chance(0.15) else seats.pop()
                    return "*" * (found[1] == "p") + name
                case "n" | "N":
                    return "*" * (found[1] == "N") + self._number(1, 4 if self._chance(0.7) else 12)
                case "K" | "L" | "T" | "M":
                    return "*" * (found[1] != "M") + self._number(*RANGES[found[1]])
                case "new":
                    return " ".join(f"*{word}" for word in self._new_name().split())
                case "old":
                    return self._new_name()
                case "guess":
                    other = self._random.choice([each for each in GUESSES if each != question])
                    return self._answers(other, False)["b"]
                case "rank":
                    return self._expanded("<rank>")
            return slots[found[1]]

        return re.sub(r"\{(\w+)\}", fill, text).replace("~", slots["~"])

    def _person(self, after: str, groups: bool) -> dict[str, str]:
        """One person or several, in each form. With `after`, the same one as in those words."""
        choice = self._random.choice
        one, two = self._random.sample(PLAYERS, 2)
        kind = self._random.choices(("I", "name", "he", "pair", "stranger"), (44, 38, 10, 6, 2))[0]
        he, him, his = choice((("he", "him", "his"), ("she", "her", "her")))
        if after:
            kind = "again" if "*" in after else "I"
        name = {
            "name": f"*{one}",
            "he": f"*{he}",
            "again": he,
            "stranger": choice((f"*{choice(self._names)}", "*someone", "this *guy")),
            "pair": choice(
                (f"*{one} and *{two}", f"*{one} and *{two}", f"*me and *{one}", f"*{one} and *I")
            ),
        }.get(kind, choice((f"*{one}", f"*{he}")))
        mark = "*" * (kind == "he")
        whom = mark + him if name.strip("*") == he else name.replace("*I", "*me")
        third = {"they": name, "them": whom}
        third |= {f"they_{verb}": choice((f"{name}'s", f"{name} {verb}")) for verb in ("is", "has")}
        if groups and not after and self._chance(0.2):
            return third | self._group()
        if kind == "I":
            forms = {
                "is": choice(("I'm", "I'm", "I am")),
                "has": choice(("I've", "I've", "I have")),
            }
            forms |= {"who": "I", "whom": "me", "whose": "my", "~": ""}
            return third | forms | {"have": "have I", "do": "do I", "am": "am I"}
        forms = {
            "who": name,
            "whom": whom,
            "is": third["they_is"],
            "has": third["they_has"],
            "~": "s",
        }
        forms |= {"have": f"has {name}", "do": f"does {name}", "am": f"is {name}"}
        forms["whose"] = mark + his if name.strip("*") == he else f"{name}'s"
        if kind == "pair":
            forms |= {"is": f"{name} are {choice(('', 'both'))}", "has": f"{name} have", "~": ""}
        return third | forms

    def _group(self) -> dict[str, str]:
        """The whole table, or several of it, in each form."""
        choice, (one, two, three) = self._random.choice, self._random.sample(PLAYERS, 3)
        listed = f"*{one}, *{two} and *{three}"
        who, whom, short = choice(
            (
                *[("*we", "*us", "*we'{}"), ("*we all", "*us all", "*we'{} all")] * 2,
                *[("*everyone", "*everyone", "*everyone's"), ("all of *us", "any of *us", "")] * 2,
                ("*everybody", "*everybody", "*everybody's"),
                ("the whole *table", "the whole *table", ""),
                ("the lot of *us", "all of *us", ""),
                ("*we both", "*us both", "*we'{} both"),
                ("both of *us", "the two of *us", ""),
                ("*they", "*them", "*they'{}"),
                (listed, listed, ""),
            )
        )
        single = "*every" in who or "*table" in who
        forms = {"who": who, "whom": whom, "whose": "*our", "~": "s" * single}
        for key, verb in (("is", "are"), ("has", "have")):
            full = f"{who} {key if single else verb}"
            full = re.sub(r"we (all|both) (\w+)", r"we \2 \1", full)
            forms[key] = short.format(verb[-2:]) if short and self._chance(0.7) else full
        return forms

    def _answers(self, question: str, same: bool) -> dict[str, str]:
        """The answer that is meant, and two others."""
        if question in ("give", "who"):
            a, b, c = self._random.sample(OTHERS, 3)
        elif question in ("count", "bet"):
            a, b, c = (self._number(n, n) for n in self._random.sample(range(2, 13), 3))
        else:
            question = question if question in (*GUESSES, "truth_or_dare") else "color"
            values = [key for key in self._parts if key.startswith(f"{question}.")]
            values = self._random.sample(values + ["same.same"] * same, 2)
            a, b, c = (self._answer_word(key) for key in (*values, values[0]))
        *before, last = a.split()
        meant = f"*{a}" if question in ("count", "bet") else " ".join([*before, f"*{last}"])
        return {"a": meant, "b": b, "c": c, "me": ASKED}

    def _answer_word(self, key: str) -> str:
        return self._parts[key][0] if self._chance(0.55) else self._random.choice(self._parts[key])

    def _number(self, lowest: int, highest: int) -> str:
        number = self._random.randint(lowest, highest)
        spellings = [word for word, n in self._grammar.numbers.items() if n == number]
        return self._random.choice(spellings) if self._chance(0.3) else spellings[0]

    def _new_name(self) -> str:
        name = self._random.choice(self._names)
        if self._chance(0.2):  # one that no list holds
            name = name[:3] + self._random.choice(self._names)[-4:]
            return name if not is_ordinary(name) else self._new_name()
        if self._chance(0.1):
            return self._expanded(
                f"((big|little|wee) {name}|{name} {self._random.choice(self._names)})"
            )
        return name

    def _expanded(self, template: str) -> str:
        """One of the sentences that a template stands for."""

        def choose(found: re.Match[str]) -> str:
            if found[3] == "any":
                return self._any_words[int(len(self._any_words) * self._random.random() ** 2.5)]
            if found[3]:
                return self._random.choice(self._parts[found[3]])
            omitted = found[2] is not None and self._chance(0.55)
            return "" if omitted else self._random.choice((found[1] or found[2]).split("|"))

        innermost, changes = r"\(([^()\[\]]+)\)|\[([^()\[\]]+)\]|<([\w.]+)>", 1
        while changes:
            template, changes = re.subn(innermost, choose, template)
        return " ".join(template.split()).replace(" ,", ",").strip(", ")

    def _chance(self, chance: float) -> bool:
        return self._random.random() < chance


def _akin(question: str, others: tuple[str, ...]) -> bool:
    """Whether an answer to the others might well answer this question too."""
    families = (
        ("match", "confirm", "again", "ready", "paused", "performed", "truth_or_dare", "other"),
        ("count", "bet", "name", "game", "who", "again"),
        ("give", "who", "name"),
    )
    if question in others:
        return True
    return any(question in each and set(each) & set(others) for each in families)


def _running_weights(lessons: list[Lesson]) -> list[float]:
    """A lesson with many branches is drawn more often, and a small meaning is not drowned."""
    sizes = [
        (2 + each.template.count("|") + 4 * each.template.count("<")) ** 0.6 for each in lessons
    ]
    sizes = [
        size * len(each.questions or "1") ** 0.5 for size, each in zip(sizes, lessons, strict=True)
    ]
    totals: dict[str, float] = defaultdict(float)
    for size, lesson in zip(sizes, lessons, strict=True):
        totals[lesson.meaning] += size
    weights, total = [], 0.0
    for size, lesson in zip(sizes, lessons, strict=True):
        boost = BOOSTS.get(lesson.meaning) or BOOSTS.get(lesson.meaning.partition(".")[0], 1)
        total += size * boost / totals[lesson.meaning] ** 0.3
        weights.append(total)
    return weights
