import errno
import os
import shutil
from pathlib import Path

import pytest

from tests.support.typed import Typed, spoken_lines

SAMPLES = Path(__file__).parent / "samples"


def abandoned(*lines, **options):
    table = Typed(**options).type(*lines)
    table.close()
    return table


def journal_in(home):
    (path,) = (home / "games").glob("*.jsonl")
    return path


def test_the_next_start_offers_the_same_question_and_cards():
    first = abandoned("red", "black", "red", "higher", "undo")
    second = Typed("", seed=None)
    assert second.ask["about"] == "resume"
    assert (second.type("yes").ask, second.night) == (first.ask, first.night)


def test_a_declined_or_finished_game_is_not_offered_again():
    abandoned("red")
    assert abandoned("no", players="").ask["question"] == "count"
    abandoned("quit", "yes")
    assert "no unfinished game" in Typed("", resume=True).said


def test_at_the_offer_commands_ask_about_the_saved_game_and_a_sentence_starts_afresh():
    abandoned("red")
    table = Typed("").type("score")
    assert "Ana 1" in table.said and table.ask["about"] == "resume"
    assert table.speak("let's play ride the bus with Emma and David").ask["player"] == "Emma"


def test_flags_for_another_table_start_it_and_keep_the_saved_game(home):
    abandoned("red")
    assert abandoned("quit", "yes", players="Emma,David").log[0]["event"] == "say"
    assert Typed("", resume=True).ask["player"] == "Ben"


def test_undo_reaches_back_across_phases_and_a_resume():
    table = Typed().play_until("suit", player="Cy")
    ask, card = table.ask, table.type("hearts").events("card")[0]
    assert table.night.phase.name == "pyramid"
    table.close()
    table = Typed(resume=True).type("that's not what I said")
    assert (table.ask, table.events("restored")[0]["phase"]) == (ask, "dealing")
    assert table.type("clubs").events("card")[0] == card


@pytest.mark.parametrize("lost", [2, 40, 600])
def test_a_torn_last_record_loses_only_itself(home, lost):
    abandoned("red", "red")
    path = journal_in(home)
    path.write_bytes(path.read_bytes()[:-lost])
    assert abandoned("black", resume=True).ask["player"] == "Cy"
    assert Typed(resume=True).ask["player"] == "Cy"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.replace(b"Ana", b"Anx", 1),
        lambda data: data.replace(b"journal", b"journam"),
        lambda data: data.replace(b"\n", b"\v"),
        lambda data: data[:-1],
        lambda data: bytes(512) + data[512:],
    ],
    ids=["a record", "the header", "every line end", "the last line end", "a sector"],
)
def test_a_damaged_journal_resumes_with_one_warning_and_is_kept(home, spoil):
    first = abandoned("red", "black", "red", "higher")
    path = journal_in(home)
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    table = abandoned(resume=True)
    (kept,) = path.parent.glob("*.damaged-*")
    assert table.ask == first.ask and kept.read_bytes() == spoilt
    assert table.said.count("damaged,") == 1 and str(kept) in table.said
    table = Typed(resume=True)
    assert "damaged" not in table.said
    assert table.type("undo", "undo").ask["player"] == "Cy"


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (lambda data: data.replace(b"Ana", b"Anx"), "damaged"),
        (lambda data: bytes(range(256)), "damaged"),
        (lambda data: data.replace(b'"format":3', b'"format":4'), "newer"),
    ],
)
def test_an_unusable_journal_is_kept_and_named(home, spoil, word):
    abandoned("red", "red")
    path = journal_in(home)
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    table = Typed(resume=True)
    assert word in table.said and str(path) in table.said
    table.play_until().close()
    assert path.read_bytes() == spoilt


@pytest.mark.parametrize("name", ["care.json", "memory.json"])
@pytest.mark.parametrize("content", ['{"format": 99}', "[not json", '{"format": "one"}'])
def test_other_unusable_files_are_kept_and_named(home, name, content):
    (home / name).write_text(content)
    assert " ".join(spoken_lines(Typed().type("red", "faster").log)).count(name) == 1
    assert content in [path.read_text() for path in home.glob(f"{name}*")]


def test_a_folder_that_cannot_be_written_gives_one_warning(tmp_path):
    (tmp_path / "file").touch()
    table = Typed(folder=tmp_path / "file" / "saves").type("red", "undo").play_until()
    assert sum("can't save" in line for line in spoken_lines(table.log)) == 1


def test_saving_catches_up_when_the_disk_has_room_again(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = Typed().type("red")
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        assert "No space left" in table.type("red").said
    table.type("red").close()
    assert Typed(resume=True).type("undo", "undo").ask["player"] == "Ben"


def test_two_hosts_never_share_a_journal(home):
    first = Typed().type("red")
    second = Typed(resume=True)
    assert (first.ask["player"], second.ask["player"]) == ("Ben", "Ana")
    assert len(list((home / "games").glob("*.jsonl"))) == 2


def test_only_the_newest_game_is_offered_and_the_rest_are_put_away(home):
    shutil.copytree(SAMPLES / "format1" / "home" / "games", home / "games")
    released = journal_in(home)
    os.utime(released, (0, 0))
    (home / "games" / "killed.lock").touch()
    draft = home / ".care.json.123"
    draft.touch()
    os.utime(draft, (0, 0))
    for seed in range(25):
        Typed(seed=seed).kill()
    assert abandoned("no", players="").ask["question"] == "count"
    assert Typed("").ask["question"] == "count"
    left = [path for path in home.rglob("*") if path.is_file()]
    assert len(left) < 20 and not draft.exists() and not list(home.glob("games/*.lock"))
    assert released.name in [path.name for path in left]


def test_resume_still_reaches_a_game_that_was_put_away():
    abandoned("red", players="Emma,David")
    abandoned("red")
    abandoned("no", players="")
    assert Typed("", resume=True).ask["player"] == "David"
