"""What a tap may do, and what the pages are told of its result."""

from host.frontends.table.buttons import RULES
from host.frontends.table.words import page_words
from host.game.rules import PRESETS


def heard(party):
    return [each["value"] or each["intent"] for each in party.all("heard")]


def test_only_what_is_on_offer_counts(host, wire):
    party = host("--players", "Ana,Ben,Cy")
    table, ben = wire(party.url).follow(party), wire(party.url).sit("Ben")
    first = table.view["turn"]
    for tap in ("answer:higher", "give:1:Ben", "rule:ties=never", "leave:Ana", "emergency", ""):
        table.tap(tap)
    table.tap("answer:red", first)
    table.tap("answer:black", first)
    party.reply()
    ben.tap("cut_off:Ana")
    ben.tap("own_mode:dare:Cy")
    ben.tap("cut_off:Ben", first)
    party.reply()
    assert heard(party) == ["red", "Ben"], "a cut-off never lapses, and a phone's is its own"


def test_every_command_button_works(host, wire):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3")
    party.type_until(lambda: party.phase == "bus")
    phone = wire(party.url).follow(party).sit(party.ask["player"])
    offered = [each["tap"] for group in ("modes", "more", "tools") for each in phone.view[group]]
    for tap in offered:
        if tap != "undo" and not tap.startswith("away"):
            phone.follow(party).tap(tap)
            assert party.reply()[0]["event"] == "heard", tap
            if party.ask.get("about") in ("quit", "newcomer", "back_on_drinks"):
                party.type("no")
    assert party.phase == "river"


def test_the_table_view_looks_after_any_player(host, wire):
    party = host("--players", "Ana,Ben,Cy")
    table = wire(party.url).follow(party)
    for tap in ("cut_off:Cy", "own_mode:dare:Ben", "own_mode:drinks:Cy"):
        table.tap(tap)
        party.reply()
    assert party.ask["about"] == "back_on_drinks"
    view = table.follow(party).view
    assert [(each["mode"], each["cut_off"]) for each in view["players"]] == [
        ("drinks", False),
        ("dare", False),
        ("soft", True),
    ]


def test_the_lobby_sets_every_rule_and_each_has_its_words(host, wire):
    party, words = host(), page_words()
    table = wire(party.url)
    for rule, values in RULES.items():
        assert f"rule_{rule}" in words
        assert all(value.isdigit() or f"value_{rule}_{value}" in words for value in values)
        table.tap(f"rule:{rule}={values[-1]}")
    table.until(lambda view: view["rules"] == {rule: each[-1] for rule, each in RULES.items()})
    for preset, rules in PRESETS.items():
        assert f"preset_{preset}" in words
        table.tap(f"preset:{preset}")
        table.until(lambda view, rules=rules: rules.items() <= view["rules"].items())
    table.tap("mode:soft")
    table.until(lambda view: view["mode"] == "soft")
    table.tap("game:river")
    assert table.until(lambda view: view["game"] == "river")["phase"] == "lobby"


def test_a_rule_that_waits_for_the_next_game_is_ticked(host, wire):
    party = host("--players", "Ana,Ben")
    party.type("red")
    table = wire(party.url).follow(party)
    table.tap("rule:hands=secret")
    party.reply()
    assert (table.follow(party).view["rules"]["hands"], table.view["secret"]) == ("secret", False)


def test_undo_says_what_it_takes_back_and_two_people_undo_once(host, wire):
    party = host("--players", "Ana,Ben,Cy")
    table, phone = wire(party.url), wire(party.url).sit("Ana")
    assert table.view["undo"] is None
    for line in ("red", "black", "soft mode"):
        party.type(line)
    assert "Ben" in table.follow(party).view["undo"]
    table.tap("undo")
    party.reply()
    phone.follow(party).tap("undo")  # It has seen the first undo, so this tap has not lapsed.
    phone.tap("repeat")
    party.reply()
    assert heard(party)[-2:] == ["undo", "repeat"]
    assert party.ask["player"] == "Ben"
    assert phone.follow(party).view["result"]["guess"]["name"] == "Ana"


def test_a_gift_is_split_by_seats_and_a_pause_has_one_answer(host, wire):
    party = host("--players", "Ana,Ben,Cy", "--seed", "3")
    party.type_until(lambda: party.ask.get("amount") == 3)
    table = wire(party.url).follow(party)
    first, second = table.view["question"]["recipients"]
    assert table.view["question"]["answers"] == ["spread them", "you pick"]
    table.tap(f"give:4:{first}")
    for name, amount in ((first, 2), (second, 1)):
        table.tap(f"give:{amount}:{name}")
        party.reply()
        assert table.follow(party).view["penalties"] == [[name, amount]]
    party.type("pause")
    assert len(table.follow(party).view["question"]["answers"]) == 1


def test_a_dare_can_be_swapped(host, wire):
    party = host("--players", "Ana,Ben", "--mode", "dare", "--seed", "3")
    party.type_until(lambda: party.ask.get("about") == "dare")
    table = wire(party.url).follow(party)
    question = table.view["question"]
    table.tap(f"answer:{question['answers'][-1]}")
    party.reply()
    assert table.follow(party).view["question"]["dare"] not in (None, question["dare"])


def test_results_carry_names_and_a_phone_keeps_its_own(host, wire):
    for rules, card in (((), "QS"), (("--rule=hands=secret",), None)):
        party = host("--players", "Ana,Ben,Cy", "--seed", "3", "--rule=limit=0", *rules)
        ana = wire(party.url).sit("Ana")
        party.type("red")
        party.type("black")
        view = ana.follow(party).view
        assert (view["result"]["guess"]["name"], view["verdict"]) == ("Ben", "right")
        own = view["you"]["result"]
        assert own["guess"] == {"name": "Ana", "verdict": "wrong", "card": card}
        assert [(each["kind"], each["amount"]) for each in own["penalties"]] == [("soft", 1)]


def test_the_caption_shows_what_was_heard_in_words(host, wire):
    party = host()
    table = wire(party.url).follow(party)
    table.tap("answer:four")
    party.reply()
    assert table.follow(party).view["heard"] == "four"
