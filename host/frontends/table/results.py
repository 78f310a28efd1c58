"""What has just happened, and to whom: the table's latest result, and each player's own."""

from collections import Counter
from dataclasses import dataclass, field, replace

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


@dataclass(frozen=True)
class Results:
    number: int = 0  # of the latest result, so that a page can tell two alike apart
    latest: View | None = None
    own: dict[str, View] = field(default_factory=dict)
    fresh: bool = False  # Nothing has been heard since.
    asked: str | None = None  # A secret guess has no card event to say whose it was.

    def after(self, events: Reply) -> "Results":
        results = self
        if only(RestoredEvent, events):
            results = Results(self.number)
        elif result := _result(events, self.number + 1, self.asked):
            results = Results(result["number"], result, self.own | _own_parts(result), fresh=True)
        elif only(HeardEvent, events):
            results = replace(self, fresh=False)
        asks = [each.player for each in only(AskEvent, events)]
        return replace(results, asked=asks[-1] if asks else self.asked)

    def view(self) -> View:
        shown = self.latest if self.fresh and self.latest else {}
        amounts: Counter[str] = Counter()
        for each in shown.get("penalties", ()):
            amounts[each["name"]] += each["amount"]
        return {
            "result": self.latest,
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


def _own_parts(result: View) -> dict[str, View]:
    guess, penalties = result["guess"], result["penalties"]
    names = {each["name"] for each in (guess, *penalties) if each}
    return {
        name: {
            "number": result["number"],
            "guess": guess if guess and guess["name"] == name else None,
            "penalties": [each for each in penalties if each["name"] == name],
        }
        for name in names
    }
