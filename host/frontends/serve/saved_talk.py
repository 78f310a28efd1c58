"""table.json: what a game's journal does not hold, in each of its formats."""

from typing import Any

from msgspec import Struct, field

from host.acts.kinds import EVERYONE, SOMEONE, Act, Naming, Sharing, Start, Who, Wish
from host.care.wishes import Request
from host.dialogue.state import Dialogue, Origin, Prompt
from host.frontends.serve.echo import LastWords

FORMAT = 3
# Format 2's names for what now has another intent or value.
RENAMED: dict[str, tuple[str, str | None]] = {
    "own_mode": ("mode", None),
    "swap": ("mode", None),
    "which_mode": ("mode", None),
    "newcomer": ("join", "unnamed"),
    "guests": ("name", None),
    "new_name": ("rename", None),
    "wrong_names": ("wrong_name", None),
    "another": ("game", None),
    "performed": ("ready", None),
    "hands": ("hand", "everyone"),
    "drunk": ("score", "drunk"),
    "standings": ("score", "standings"),
    "emergency": ("cut_off", None),
}
Fields = dict[str, Any]


class SavedTalk(Struct):
    written_at: int = 0
    game_id: str = ""
    depth: int = 0  # of the journal, to tell whether a move was saved after this
    night: str = ""  # a lobby or a summary, which no journal keeps
    talk: Dialogue | None = None
    lines_said: dict[str, int] = field(default_factory=dict)
    last_words: LastWords = field(default_factory=LastWords)
    # Format 2 kept this in place of `talk`, with seats for people.
    dialogue: Fields = field(default_factory=dict)
    # Format 1 kept these. Saying the detours again leads back to where it was.
    paused: bool = False
    listening: str = "open"
    detours: list[str] = field(default_factory=list)


def dialogue_of(saved: SavedTalk, names: tuple[str, ...]) -> tuple[Dialogue, list[Request]]:
    """With the questions of care that an earlier format kept here and not in care.json."""
    if saved.talk:
        return saved.talk, []
    try:
        return _from_earlier_format(saved, names)
    except (LookupError, TypeError, AttributeError, ValueError):  # Its fields had no checks.
        return Dialogue(), []


def _from_earlier_format(
    saved: SavedTalk, names: tuple[str, ...]
) -> tuple[Dialogue, list[Request]]:
    old = saved.dialogue
    prompts = {each["type"]: each for each in old.get("prompts", ()) if not each.get("for_care")}
    wish = old.get("wish") and _act(old["wish"]["reading"] | {"intent": "start"}, names)
    dialogue = Dialogue(
        offering=bool(prompts.pop("ResumeOffer", None)),
        paused=bool(prompts.pop("Paused", saved.paused)),
        prompt=next((_prompt(each, names) for each in prompts.values()), None),
        listening=old.get("listening", saved.listening),
        last_said=[each["text"] for each in old.get("last_said", ())],
        name_failures=old.get("name_failures", 0),
        seated_by_ear=old.get("seated_by_ear", False),
        misheard=[(seat, name) for seat, name in old.get("misheard", ())],
        wish=wish if isinstance(wish, Start) else None,
    )
    waiting = [each for each in old.get("prompts", ()) if each.get("for_care")]
    waiting += [{"type": "Who", "request": each} for each in old.get("unclaimed_care", ())]
    return dialogue, [_doubt(each, names) for each in waiting]


def _doubt(prompt: Fields, names: tuple[str, ...]) -> Request:
    request, reading = prompt["request"], prompt["request"]["reading"]
    wish = Wish(reading["value"] if reading["intent"] == "own_mode" else reading["intent"])
    if prompt["type"] == "Who":
        among = tuple(names[seat] for seat in prompt.get("among", ()))
        return Request(wish, Who(unknown=True, among=among), meant=True)
    who = _who(reading, names) or Who(me=True)
    return Request(wish, who.said_by(_origin(request, names).me))


def _prompt(old: Fields, names: tuple[str, ...]) -> Prompt:
    player = None if old.get("seat") is None else names[old["seat"]]
    if old["type"] == "Newcomer":
        return Prompt("newcomer", Naming("join"), Origin())
    if old["type"] == "Nickname":
        act, number = Naming("rename", who=Who((str(player),))), str(old["seat"] + 1)
        return Prompt("nickname", act, Origin(), player, {"number": number})
    reading, origin = old["request"]["reading"], _origin(old["request"], names)
    about = old.get("about") or old["type"].lower()
    if about == "unsure":
        return Prompt(about, _act(reading, names), origin, origin.asked, {"words": old["words"]})
    who = SOMEONE if about == "who" else _who(reading, names)
    return Prompt(about, _act(reading, names, who), origin, player, old.get("values", {}))


def _origin(request: Fields, names: tuple[str, ...]) -> Origin:
    return Origin(spoken=True, asked=None if request["asked"] is None else names[request["asked"]])


def _who(reading: Fields, names: tuple[str, ...]) -> Who:
    seats, among = reading["seats"], tuple(names[seat] for seat in reading["either"])
    return Who(
        tuple(names[seat] for seat in seats if seat >= 0), -1 in seats, False, bool(among), among
    )


def _act(reading: Fields, names: tuple[str, ...], who: Who | None = None) -> Act:
    intent, value = RENAMED.get(reading["intent"], (reading["intent"], None))
    value, who = value or reading["value"], who or _who(reading, names)
    if intent in ("start", "same_table"):
        unnamed = reading["unnamed"] or reading["number"] or 0
        return Start(
            intent, reading["game"], Who(), tuple(reading["names"]), unnamed, reading["mode"]
        )
    if reading["names"] or (intent, value) == ("join", None):
        return Naming(intent, None, who, tuple(reading["names"]), reading["unnamed"])
    if shares := tuple((names[seat], amount) for seat, amount in reading["shares"]):
        return Sharing(intent, shares[0][0], shares=shares)
    if reading["intent"] == "mode":
        return Act(intent, value, EVERYONE)
    if reading["intent"] in ("own_mode", "drunk", "away", "back", "leave"):
        who = who or Who(me=True)
    return Act(
        intent,
        str(reading["number"]) if intent in ("count", "bet") else value or reading["game"],
        who,
    )
