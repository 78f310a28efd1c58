"""New names, which no grammar can list: telling them from talk, and from each other."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum

from msgspec.structs import replace as having

from host.acts.kinds import NOBODY, Act, Naming
from host.understanding.grammar import Grammar, intent_of
from host.understanding.lexicon import is_first_name, looks_like_name
from host.understanding.offers import Offer
from host.understanding.scope import Context
from host.understanding.sounds import sound_alike
from host.understanding.templates import cores, fillings, offered_by
from host.understanding.words import Words, as_written, holds, joined, normal, padded, words_of

MOST_WORDS = 6
MOST_SPOKEN_UNKNOWN_WORDS = 3
LONGEST_SENTENCE = 50  # words, for twelve players
LISTS = ("start", "name_at_lobby")  # the headings whose names may have only commas between them
# A name must not be mistaken for the main word of any of these.
RIVALS = (
    *("color", "higher_lower", "in_out", "suit", "match", "confirm", "truth_or_dare", "ready"),
    *("pause", "repeat", "help", "undo", "quit", "score"),
)


class NameLikeness(IntEnum):
    """How much some words look like a name."""

    TALK = 0
    ORDINARY = 1  # "settings", but also "tiger"
    PARTLY = 2  # "thirsty Dave", but also "ask Dave"
    NAME = 3


def clash(grammar: Grammar, name: str, others: Sequence[str]) -> str | None:
    """Another name, or an answer, that this name could be mistaken for."""
    rivals = [
        phrase
        for intent in RIVALS
        for value in grammar.templates[intent]
        for phrase in grammar.usual(intent, value)
        if " " not in phrase
    ]
    rivals += [*grammar.words("address")[:1], *map(grammar.number_word, range(1, 6))]
    return next((other for other in (*others, *rivals) if sound_alike(name, other)), None)


def named(context: Context, words: Words) -> Offer | None:
    """A template with new names in it: a sure one first, and the one that leaves least to them."""
    grammar, headings, found = context.grammar, context.scope.headings, []
    for core in cores(grammar, words) if len(words) <= LONGEST_SENTENCE else ():
        for match in grammar.matcher.open(joined(core), headings, fillings(grammar, core)):
            run = _run(core, str(match.slots.get("name") or match.slots.get("names")).strip())
            offer = offered_by(context, match) if run else None
            if offer := offer and with_names(context, offer, as_written(context.text, run), words):
                listed = match.heading == "name_at_lobby"
                found.append(
                    ((not offer.sure, len(run), listed, headings.index(match.heading)), offer)
                )
    return min(found, key=lambda each: each[0])[1] if found else None


def with_names(context: Context, offer: Offer, written: str, said: Words) -> Offer | None:
    """The offer with the names that `written` holds, unless that is talk."""
    grammar, scope, spoken, heading = context.grammar, context.scope, context.spoken, offer.heading
    act = (
        offer.act
        if isinstance(offer.act, Naming)
        else Naming(intent_of(heading), who=offer.act.who)
    )
    if heading == "pronounce":  # A sound may be spelt with any words.
        short = len(written.split()) <= MOST_WORDS
        return replace(offer, act=having(act, names=(written,))) if short else None
    bare = any(joined(core) == normal(written) for core in cores(grammar, said))
    introduced = holds(said, grammar.word_set("introduction"))
    # In the middle of a sentence, a capital is a name's.
    introduced |= not bare and written.istitle() and not joined(said).startswith(normal(written))
    has_and = holds(words_of(written), grammar.word_set("and"))
    pieces = (
        _pieces(grammar, written, spoken, heading) if heading in LISTS or has_and else [written]
    )
    another_player = any(w.who not in (NOBODY, act.who) and w.text == normal(written) for w in said)
    if act.intent == "rename" and (has_and or (act.who and another_player)):
        return None  # "Not Ben, Cy" chooses between two players, and renames nobody.
    if heading == "name_at_lobby":
        presented = holds(said, grammar.word_set("presenting"))
        if len(pieces) < 2:
            if bare or not presented or scope.question != "count":
                return None
            # No name was asked for, so "I'm Irish" is as likely as a name that is not listed.
            offer = replace(offer, sure=is_first_name(normal(written).partition(" ")[0]))
        elif presented and not has_and:
            return None  # "I'm Robert, call me Bob" is one person.
    names = [piece for piece in pieces if not _unnamed(grammar, piece)]
    unnamed = sum(_unnamed(grammar, piece) for piece in pieces)
    if not names:
        counted = unnamed > len(pieces) and scope.question == "count" and heading == "name_at_lobby"
        return Offer(Act("count", str(unnamed)), "count") if counted else None
    likenesses = [_likeness(grammar, each, spoken) for each in names]
    least, most = min(likenesses), max(likenesses)
    # Ordinary words are asked about only where something says that they are a name.
    alone = heading == "name" and bare and len(written.split()) == 1
    vouched = introduced or alone or most is NameLikeness.NAME or heading == "start"
    typed_one = not spoken and len(pieces) == 1 and heading != "name_at_lobby"
    if least is NameLikeness.TALK or (
        least is NameLikeness.ORDINARY and not (vouched or typed_one)
    ):
        return None
    # A typed "let's play with" or "call me" leaves no doubt, and nor does a nickname asked for.
    declared = not spoken and (introduced or heading == "start")
    declared |= alone and "cancel_at_naming" in scope.answers
    act = having(act, names=tuple(map(_tidied, names)), unnamed=unnamed)
    return replace(offer, act=act, sure=offer.sure and (least is NameLikeness.NAME or declared))


def _run(words: Words, text: str) -> Words:
    """The last stretch of the words that spells this text."""
    for start in reversed(range(len(words))):
        if f"{joined(words[start:])} ".startswith(f"{text} "):
            return next(
                words[start:end]
                for end in range(start + 1, len(words) + 1)
                if joined(words[start:end]) == text
            )
    return ()


def _pieces(grammar: Grammar, text: str, spoken: bool, heading: str) -> list[str]:
    joiners = "|".join(map(re.escape, grammar.words("and")))
    pieces = re.split(rf"(?i)(?<!\S)(?:{joiners})(?!\S)|[,;&]", text)
    pieces = [_without_presenting(grammar, piece).strip(" .") for piece in pieces if normal(piece)]
    # A recogniser that writes no capitals writes no commas either, so each word is a name.
    if spoken and text.islower() and "," not in text and (pieces[1:] or heading == "start"):
        return [
            n for piece in pieces for n in ([piece] if _unnamed(grammar, piece) else piece.split())
        ]
    return pieces


def _without_presenting(grammar: Grammar, piece: str) -> str:
    """The Sean of "this is Sean"."""
    words = words_of(piece)
    cuts = padded(words, grammar.word_set("presenting"))
    return piece[words[cuts[1]].start :] if cuts[1:] and cuts[1] < len(words) else piece


def _unnamed(grammar: Grammar, piece: str) -> int:
    """How many people it claims seats for: one for "me", three for "three others"."""
    first, _, rest = normal(piece).partition(" ")
    if normal(piece) in grammar.word_set("myself"):
        return 1
    if rest in grammar.word_set("others"):
        return int(first) if re.fullmatch("[0-9]{1,2}", first) else grammar.numbers.get(first, 0)
    return 0


def _likeness(grammar: Grammar, text: str, spoken: bool) -> NameLikeness:
    if _is_spelt(text):
        return NameLikeness.NAME
    words = [word.text for word in words_of(text)]
    is_number = all(word in grammar.numbers or word.isdigit() for word in words)
    if (
        len(text.split()) > MOST_WORDS
        or re.search(r"[,?]|['\u2019](ve|ll|re|d|m|t)\b", text)
        or is_number
    ):
        return NameLikeness.TALK
    if not spoken and len(text.split()) == 1 and re.search(r"[^\w'\u2019.!-]", text):
        return NameLikeness.NAME  # Nobody types symbols into one word but for a name.
    talk = grammar.word_set("not_a_name", "filler", "address")
    if not spoken and len(words) in (2, 3):  # "the boss", "player one"
        talk -= grammar.word_set("nickname_part")
    # A typist who gives capitals to "The Rock" means it. A recogniser gives them to anything.
    capitals = not spoken and text[0].isupper() and text.split()[-1][0].isupper()
    if capitals and not text.isupper() and words[-1] not in talk:
        return NameLikeness.NAME
    names = [word for word in words if looks_like_name(word) and word not in talk]
    # "Big Mike", "Ben 2" and "Ben A" are names too.
    rest = [w for w in words if w not in names and w not in grammar.word_set("name_part")]
    if names and rest == words[-1:] and (len(rest[0]) == 1 or rest[0].isdigit()):
        rest = []
    if talk & {*(rest if names else words)} or (not names and len(words) > 2):
        return NameLikeness.TALK
    if not names:
        return NameLikeness.ORDINARY
    garbled = (
        spoken and len(words) > MOST_SPOKEN_UNKNOWN_WORDS and not any(map(is_first_name, words))
    )
    if len(rest) > 1 or garbled:
        return NameLikeness.TALK if spoken else NameLikeness.PARTLY
    # After a first name, an ordinary word with a capital is a surname.
    surname = rest == words[-1:] and is_first_name(words[0]) and text.split()[-1].istitle()
    return NameLikeness.PARTLY if rest and not surname else NameLikeness.NAME


def _is_spelt(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]([ .,-]+[^\W\d_])+", text))


def _tidied(text: str) -> str:
    if _is_spelt(text):
        text = normal(text).replace(" ", "")
    is_ordinary = re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+)*", text)
    return " ".join((text.title() if is_ordinary and text.islower() else text).split())
