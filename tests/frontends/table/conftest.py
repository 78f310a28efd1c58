from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.frontends.table.browser import HURRY, LAPTOP, RECORD_ANNOUNCEMENTS
from tests.frontends.table.party import CHROMIUM, CHROMIUM_FLAGS, PATIENCE_SECONDS, Party
from tests.frontends.table.wire import Wire


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def playing():
    """The addresses at which a night has begun."""
    return set()


@pytest.fixture
def host(stack, playing):
    """Starts the command. It must end with status 0 and nothing on standard error."""

    def start(*flags, **options):
        party = stack.enter_context(Party(*flags, **options))
        playing.add(party.url)
        return party

    return start


@pytest.fixture
def wire(stack, playing):
    def connect(url, *arguments, **options):
        page = stack.enter_context(closing(Wire(url, *arguments, **options)))
        # The host prints its first question a moment before it shows it to the pages.
        if url in playing and not options.get("stalled"):
            page.until(lambda view: view["phase"] != "idle")
        return page

    return connect


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is missing: run scripts/setup test")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser):
    """Each page is a browser of its own. None may throw, break the policy or call elsewhere."""
    pages, faults = [], []

    def visit(url, viewport=LAPTOP, hurry=True, **options):
        options = {"viewport": viewport, "reduced_motion": "reduce"} | options
        page = browser.new_context(**options).new_page()
        home = url.removesuffix("phone")
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
        page.add_init_script(RECORD_ANNOUNCEMENTS + HURRY * hurry)
        page.goto(url)
        expect(page.locator("#captions")).to_be_attached()
        pages.append(page)
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert not faults
