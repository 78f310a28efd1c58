"""What the host has lately said and heard, kept for pages that open late or fall behind."""

from collections import Counter, deque
from itertools import count

from host.events import Event, Reply, spoken_lines
from host.frontends.table.view import View
from host.understanding.grammar import Grammar

KEPT_REPLIES = 8


class Captions:
    def __init__(self) -> None:
        self._replies: deque[View] = deque(maxlen=KEPT_REPLIES)
        self._numbers = count(1)
        self._turn = -1
        self._dare: str | None = None
        self._question: View | None = None
        self._heard: str | None = None
        self._verdict: str | None = None
        self._penalties: Counter[str] = Counter()

    def add(self, reply: Reply, turn: int, grammar: Grammar) -> None:
        lines, asking = spoken_lines(reply), []
        if ask := _last(reply, "ask"):
            asking = [lines.pop()]
            # A dare is said just before its question, and must stay up while it is performed.
            if ask.get("about") != "dare":
                self._dare = None
            elif lines and (turn != self._turn or lines[-1] == self._dare):
                self._dare = lines.pop()
                asking.insert(0, self._dare)
            self._turn = turn
            self._question = {
                "kind": ask["question"],
                "player": ask.get("player"),
                "options": ask["options"],
                "text": asking[-1],
                "dare": self._dare,
            }
        elif _last(reply, "end"):
            self._question = None
        if heard := _last(reply, "heard"):
            self._heard = _as_phrase(heard, grammar)
            self._note_results(reply)
        self._replies.append({"number": next(self._numbers), "lines": lines, "asking": asking})

    def view(self) -> View:
        return {
            "said": list(self._replies),
            "question": self._question,
            "heard": self._heard,
            "verdict": self._verdict,
            "penalties": list(self._penalties.items()),
        }

    def _note_results(self, reply: Reply) -> None:
        self._penalties, self._verdict = Counter(), None
        for each in reply:
            if each["event"] == "penalty":
                self._penalties[each["player"]] += each["amount"]
            elif each["event"] == "card":
                self._verdict = None  # It was for an earlier card than the one that will show.
            elif each.get("tone") in ("right", "wrong"):
                self._verdict = each["tone"]


def _last(reply: Reply, name: str) -> Event | None:
    return next((each for each in reversed(reply) if each["event"] == name), None)


def _as_phrase(heard: Event, grammar: Grammar) -> str:
    intent, value = heard["intent"], heard["value"]
    usual = grammar.usual(intent, value) if value in grammar.templates.get(intent, ()) else []
    plain = next((phrase for phrase in usual if "{" not in phrase), None)
    return plain or f"{intent.replace('_', ' ')} {value or ''}".strip()
