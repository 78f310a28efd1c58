"""A phone gets the seat that it made, and keeps it through renames, new games and restarts."""

import json
import os
import stat
from urllib.parse import urlsplit

import pytest

from host.frontends.table.seats import Seats
from host.storage.clock import EVENING_GAP
from host.storage.disk import Disk
from tests.frontends.table.party import SECRET_HANDS, SECRET_NIGHT


@pytest.fixture
def phone(wire):
    return lambda party, **options: wire(party.url, phone=True, **options)


def join(page, name):
    page.send(type="join", name=name)


def seated(page):
    page.until(lambda view: "you" in view)
    return page.player


def test_after_a_kill_the_address_and_the_seats_come_back(host, phone, wire, tmp_path):
    party = host(*SECRET_NIGHT, home=tmp_path)
    ana = phone(party).sit("Ana")
    party.type("red")
    party.kill()

    again = host("--resume", home=tmp_path)
    assert again.url == party.url
    guest = phone(again, name="Ana").follow(again)
    assert dict(guest.view["seats"]) == {"Ana": "asleep", "Ben": "free", "Cy": "free"}
    guest.send(type="sit", name="Ana", take_over=False)
    assert phone(again, key=ana.key).view["you"]["hand"] == SECRET_HANDS["Ana"][:1]
    assert wire(again.url, key=ana.key).player is None, "the same browser's table view"
    assert SECRET_HANDS["Ana"][0] not in json.dumps(guest.views)
    if os.name == "posix":
        assert stat.S_IMODE((tmp_path / "page.json").stat().st_mode) == 0o600


def test_a_new_evening_has_a_new_token_and_free_seats(tmp_path):
    first = Seats(Disk(tmp_path))
    first.give("Ana", "her key")
    assert Seats(Disk(tmp_path)).holder("Ana") == "her key"
    kept = json.loads((path := tmp_path / "page.json").read_text())
    path.write_text(json.dumps(kept | {"played_at": kept["played_at"] - EVENING_GAP - 60}))
    later = Seats(Disk(tmp_path))
    assert later.token != first.token
    assert later.holder("Ana") is None


@pytest.mark.parametrize("text", ["", "{", "{}", '{"token": ""}', '{"token": "../x", "keys": 3}'])
def test_a_damaged_file_is_set_aside_and_never_gives_a_weak_token(tmp_path, text):
    (tmp_path / "page.json").write_text(text)
    assert len(Seats(Disk(tmp_path)).token) >= 22
    assert [path.read_text() for path in tmp_path.glob("page.json.damaged-*")] == [text]


def test_a_second_host_takes_another_port(host, tmp_path):
    first, second = host(home=tmp_path), host(home=tmp_path)
    assert urlsplit(first.url).port != urlsplit(second.url).port


def test_each_phone_gets_the_seat_that_it_made(host, phone):
    party = host()
    party.type("six")
    sam, other_sam, zoe, one, two = (phone(party) for _ in range(5))
    join(sam, "sam")
    assert seated(sam) == "Sam"
    party.reply()
    join(other_sam, "Sam")
    party.reply()
    assert other_sam.follow(party).player is None
    join(other_sam, "Big Al")
    assert seated(other_sam) == "Big Al"
    join(zoe, "Zoë 🎉")
    assert seated(zoe).startswith("Zoë")

    join(one, "Kwame")
    join(two, "Josephine")
    assert (seated(one), seated(two), sam.player) == ("Kwame", "Josephine", "Sam")
    join(one, "Hannah")
    one.until(lambda view: dict(view["seats"]).get("Hannah") == "free")
    assert one.player == "Kwame", "a seated phone adds a friend, and stays where it is"


def test_a_phone_follows_a_nickname_and_the_old_name_is_anyones(host, phone):
    party = host()
    party.type("four")
    ana, anna = phone(party), phone(party)
    for page, name in ((ana, "Ana"), (anna, "Anna")):
        join(page, name)
        party.reply()
    assert party.ask["about"] == "nickname"
    anna.follow(party).tap("answer:yes")
    party.reply()
    anna.follow(party).say("Birdie")
    party.reply()
    assert (ana.follow(party).player, anna.follow(party).player) == ("Ana", "Birdie")

    ana.close()
    party.type("rename Ana to Josephine")
    newcomer = phone(party)
    join(newcomer, "Ana")
    assert seated(newcomer) == "Ana"
    woken = phone(party, name="Ana", key=ana.key)
    assert (woken.player, woken.view["lost"]) == ("Josephine", None)


@pytest.mark.parametrize("game", ["night", "bus"])
def test_a_late_guest_joins_by_phone_and_phones_stay_for_the_next_game(host, phone, game):
    party = host("--players", "Ana,Ben", "--game", game, "--stay")
    ana, late = phone(party).sit("Ana"), phone(party)
    party.type_until(lambda: party.phase == "pyramid")
    join(late, "Dee")
    party.reply()
    late.follow(party)
    assert (late.view["next_game"] if game == "bus" else late.player) == "Dee"
    party.type("new game")
    party.type("yes")
    ana.follow(party).tap(f"answer:{party.ask['options'][0]}")
    party.reply()
    assert party.phase == "dealing"
    assert (ana.follow(party).player, late.follow(party).player) == ("Ana", "Dee")
    assert ana.view["you"]["result"] is None


def test_a_phone_whose_player_left_sees_nothing_of_a_namesake(host, phone):
    party = host(*SECRET_NIGHT)
    assert "no phone has a seat" in party.all("say")[-2]["text"]
    gone = phone(party).sit("Cy")
    for line in ("Cy is leaving", "add Cy", "red", "red", "red"):
        party.type(line)
    assert gone.follow(party).player is None
    assert phone(party).sit("Cy").view["you"]["hand"]
    assert not [view for view in gone.views if view.get("you", {}).get("hand")]


def test_a_listed_name_takes_its_free_seat_and_the_lobby_waits_to_be_told(host, phone):
    party = host("--game", "bus")
    one, other = phone(party), phone(party)
    join(one, "Ana, Ben, Cy")
    party.reply()
    assert (one.follow(party).player, party.ask["question"]) == (None, "count")
    join(other, " ben ")
    assert seated(other) == "Ben"
    question = other.view["question"]
    assert question["all_here"] == question["answers"][0] == "three"
    other.send(type="rename", name="Ana", to="Zed")
    other.send(type="rename", name="Ben", to="Benny")
    party.reply()
    assert [*dict(other.follow(party).view["seats"])] == ["Ana", "Benny", "Cy"]
    party.type("undo")
    assert other.follow(party).player == "Ben"
