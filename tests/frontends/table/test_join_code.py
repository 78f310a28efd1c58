"""The short address, and the code that opens the page there."""

import re
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from host.dialogue.setup import Manner
from host.events import spoken_lines
from host.frontends.loop import ConversationLoop
from host.frontends.opening import open_conversation
from host.frontends.table import join_code, open_table
from host.frontends.table.join_code import WRONG_TRIES
from host.storage.settings import Settings
from tests.frontends.table.party import PHONE
from tests.frontends.table.test_guards import get


@pytest.fixture
def table():
    shown = []
    with open_table("", shown.extend) as service:
        yield SimpleNamespace(invite=service.invite, attend=service.attend, url=shown[0].url)


def opens(table, code, **headers):
    """Whether the code leads to the page. A refusal must give nothing away."""
    response = get(table.url, f"/?code={code}", **headers)
    token = table.url.split("/")[-2]
    if response.status == 303:
        assert response.getheader("Location") == f"/{token}/phone"
        return True
    assert response.status == 403
    assert token not in f"{response.headers}{response.body}"
    return False


def other_than(code):
    return f"{(int(code) + 1) % 10_000:04}"


@pytest.mark.parametrize("voiced", [False, True])
def test_the_host_says_the_address_and_a_code_that_no_rehearsal_cancels(table, voiced):
    manner = Manner(has_table_page=True, voiced=voiced)
    talk = open_conversation(Settings(), manner)
    with closing(talk), table.attend(ConversationLoop(talk)):
        said = " ".join(spoken_lines(talk.respond("how do we join")))
        talk.rehearse(talk.reader.read("how do we join", talk.scope))
    port = table.url.split("/")[2].removeprefix("127.0.0.1:")
    spelt = f"1 2 7 dot, 0 dot, 0 dot, 1 colon, {' '.join(port)}."
    assert (spelt if voiced else f"127.0.0.1:{port}") in said
    assert "Only this computer" in said
    assert opens(table, re.search(r"code is (\d \d \d \d)", said)[1].replace(" ", ""))


def test_a_guest_types_the_address_and_the_code(table, browser):
    invitation = table.invite()
    assert (invitation.address, invitation.private) == (table.url.split("/")[2], True)
    with browser.new_context(viewport=PHONE) as context:
        page = context.new_page()
        page.goto(f"http://{invitation.address}")
        expect(page.get_by_label("Code")).to_have_css("font-size", "24px")  # The policy allows it.
        assert Axe().run(page).violations_count == 0
        page.get_by_label("Code").fill(other_than(invitation.code))
        page.keyboard.press("Enter")
        expect(page.get_by_text("That code is wrong")).to_be_visible()
        page.get_by_label("Code").fill(" ".join(invitation.code))
        page.keyboard.press("Enter")
        page.wait_for_url(f"{table.url}phone")
        expect(page.locator("#captions")).to_be_attached()

        page.goto(f"http://{invitation.address}")
        page.get_by_label("Code").fill(invitation.code)
        page.get_by_role("button", name="Show the whole table").click()
        page.wait_for_url(table.url)


def test_nothing_opens_it_until_a_code_is_asked_for(table):
    assert not any(opens(table, code) for code in ("", "0000", "%20"))


def test_a_few_wrong_tries_end_a_code_and_a_fresh_one_works(table):
    code = table.invite().code
    for _ in range(WRONG_TRIES):
        assert opens(table, code)
        assert not opens(table, other_than(code))
    assert not opens(table, code)
    assert opens(table, table.invite().code)


def test_what_cannot_be_a_code_costs_no_try(table):
    code = table.invite().code
    for junk in ("", "12", "1" * 4000, "%D9%A1" * 4, "%FF%00") * WRONG_TRIES:
        assert not opens(table, junk)
    assert opens(table, code)


def test_a_code_lasts_as_long_as_the_invitation_says(table, monkeypatch):
    invitation, now = table.invite(), time.time()
    for seconds, works in ((-10, True), (1, False), (-3600, False)):
        then = now + 60 * invitation.minutes + seconds
        monkeypatch.setattr(join_code, "time", SimpleNamespace(time=lambda then=then: then))
        assert opens(table, invitation.code) == works


def test_a_fresh_code_replaces_the_last(table):
    old = table.invite().code
    new = next(code for _ in range(20) if (code := table.invite().code) != old)
    assert (opens(table, old), opens(table, new)) == (False, True)


def test_another_sites_name_or_origin_is_refused_even_with_the_code(table):
    address, code, *_ = table.invite()
    assert not opens(table, code, Host=address.replace("127.0.0.1", "party.example"))
    assert not opens(table, code, Origin="http://party.example")
    assert opens(table, code)
