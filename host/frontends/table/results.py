"""What has just happened, and to whom: the table's latest result, and each player's own."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from host.events import (
    AskEvent,
    CardEvent,
    HeardEvent,
    MatchEvent,
    PenaltyEvent,
    Reply,
    RestoredEvent,
    SayEvent,
    only,
)
from host.frontends.table.view import View

HISTORY = 12  # results that a page can look back on
NOTHING: View = {"guess": None, "laid": None, "turned": None, "penalties": []}


@dataclass(frozen=True)
class Results:
    number: int = 0  # the highest so far, so that a page can tell two results alike apart
    past: tuple[tuple[int, View], ...] = ()  # this game's, each with the journal's length then
    fresh: bool = False  # Nothing has been heard since the last.
    asked: str | None = None  # A secret guess has no card event to say whose it was.

    def after(self, events: Reply, depth: int) -> "Results":
        results = self
        if only(RestoredEvent, events):
            results = Results(self.number, tuple(each for each in self.past if each[0] <= depth))
        elif result := _result(events, self.number + 1, self.asked):
            results = Results(result["number"], (*self.past, (depth, result)), fresh=True)
        elif only(HeardEvent, events):
            results = replace(self, fresh=False)
        asks = [each.player for each in only(AskEvent, events)]
        return replace(results, asked=asks[-1] if asks else self.asked)

    def recalling(self, move: str | None, card: str | None, depth: int) -> "Results":
        """Of what came before a restart, the saved game knows only the last move and card."""
        if self.past or not (move or card):
            return self
        result = NOTHING | {"number": 0, "move": move, "turned": card}
        return replace(self, past=((depth, result),))

    def renaming(self, names: Mapping[str, str]) -> "Results":
        def renamed(each: Any) -> Any:
            if isinstance(each, list):
                return [*map(renamed, each)]
            if not isinstance(each, dict):
                return each
            return {k: names.get(v, v) if k == "name" else renamed(v) for k, v in each.items()}

        if not names:
            return self
        return replace(self, past=tuple((depth, renamed(each)) for depth, each in self.past))

    def own(self, name: str) -> View | None:
        """This player's part of the last result that they had one in."""
        for _, result in reversed(self.past):
            guess = result["guess"] if result["guess"] and result["guess"]["name"] == name else None
            penalties = [each for each in result["penalties"] if each["name"] == name]
            if guess or penalties:
                return {"number": result["number"], "guess": guess, "penalties": penalties}
        return None

    def view(self) -> View:
        history = [result for _, result in self.past[-HISTORY:]]
        shown = history[-1] if self.fresh else NOTHING
        amounts: Counter[str] = Counter()
        for each in shown["penalties"]:
            amounts[each["name"]] += each["amount"]
        return {
            "result": history[-1] if history else None,
            "history": history,
            "verdict": shown["guess"]["verdict"] if _ends_on_guess(shown) else None,
            "penalties": list(amounts.items()),
        }


def _ends_on_guess(result: View) -> bool:
    return bool(result.get("guess")) and not result["turned"]


def _result(events: Reply, number: int, asked: str | None) -> View | None:
    guess = laid = turned = None
    penalties: dict[tuple[str, str], View] = {}
    for each in events:
        match each:
            case CardEvent(card, to, player):
                turned = {"card": card, "to": to, "name": player}
            case SayEvent(tone="right" | "wrong" as verdict) if not guess:
                shown = turned or {}
                name = shown.get("name") or asked
                guess, turned = {"name": name, "verdict": verdict, "card": shown.get("card")}, None
            case MatchEvent(name, card):
                laid = {"name": name, "card": card}
            case PenaltyEvent(name, amount, kind, shot):
                earlier = penalties.get((name, kind))
                penalties[name, kind] = {
                    "name": name,
                    "kind": kind,
                    "amount": amount + (earlier["amount"] if earlier else 0),
                    "shot": shot and not earlier,
                }
    if not (guess or laid or turned or penalties):
        return None
    return {
        "number": number,
        "guess": guess,
        "laid": laid,
        "turned": turned["card"] if turned and turned["to"] != "hand" else None,
        "penalties": list(penalties.values()),
    }
