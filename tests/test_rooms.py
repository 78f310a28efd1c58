"""The claims of docs/architecture.md that no linter checks."""

import ast
from collections import Counter
from pathlib import Path

from host.acts.intents import INTENTS
from host.dialogue import dispatch  # noqa: F401 (It registers the handlers.)
from host.dialogue.turn import HANDLERS
from host.frontends.opening import load_grammar
from host.understanding.grammar import intent_of

HOST = Path(__file__).parents[1] / "host"
TREES = {
    path.relative_to(HOST).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in HOST.rglob("*.py")
}
NIGHTS = {"night", "player"}


def nodes(kind, outside=()):
    files = ((name, tree) for name, tree in TREES.items() if not name.startswith(outside))
    return [(name, it) for name, tree in files for it in ast.walk(tree) if isinstance(it, kind)]


def is_of_a_night(attribute):
    owner = attribute.value
    return getattr(owner, "id", None) in NIGHTS or getattr(owner, "attr", None) in NIGHTS


def test_one_name_is_one_class():
    names = Counter(node.name for _, node in nodes(ast.ClassDef) if node.name[0] != "_")
    assert [name for name, count in names.items() if count > 1] == []


def test_only_the_game_changes_a_night_or_reads_its_states_name():
    fields = [it for it in nodes(ast.Attribute, ("game/", "storage/codec")) if is_of_a_night(it[1])]
    assert fields
    meddling = [it for it in fields if isinstance(it[1].ctx, ast.Store) or it[1].attr == "state"]
    assert [(name, node.lineno) for name, node in meddling] == []


def test_only_one_file_knows_the_words_of_negation():
    kinds = ("negation", "retraction", "insisting", "all_clear")
    knowing = {name for name, node in nodes(ast.Constant) if node.value in kinds}
    assert knowing == {"understanding/negation.py"}


def test_every_intent_has_phrases_and_a_handler():
    assert {*map(intent_of, load_grammar().templates)} - {"same"} == {*INTENTS}
    assert {intent for intent, _ in HANDLERS} == {*INTENTS} - {"cut_off"}  # That is always care.
