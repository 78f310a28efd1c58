"""Looking at the page in a real Chromium."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.frontends.table.party import GEOMETRY

LAPTOP = {"width": 1280, "height": 720}
NARROW = {"width": 320, "height": 568}
# All of axe's usual rules, with WCAG 2.2's target size and 7:1 contrast besides.
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "rules": {"target-size": {"enabled": True}, "color-contrast-enhanced": {"enabled": True}},
}
RECORD_ANNOUNCEMENTS = """
    window.announced = [];
    new MutationObserver((changes) => changes
        .filter((change) => change.target.id === "live")
        .forEach((change) => change.addedNodes.forEach((node) => announced.push(node.textContent)))
    ).observe(document, { childList: true, subtree: true });
"""
# The guard against double taps, and the pause before an announcement, would add minutes.
HURRY = """
    const wait = setTimeout;
    window.setTimeout = (action, delay) => wait(action, delay < 500 ? 0 : delay);
"""
FOCUSED_BUTTON = """() => {
    const focused = document.activeElement.closest("button");
    return focused?.ariaLabel ?? focused?.textContent ?? "";
}"""
# On the screen, and with nothing else on top of it.
IN_VIEW = """(selector) => {
    const each = document.querySelector(selector);
    const { left, right, top, bottom, height } = each.getBoundingClientRect();
    const inside = height && left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight;
    const onTop = (y) => each.contains(document.elementFromPoint((left + right) / 2, y));
    return Boolean(inside) && onTop(top + 3) && onTop(bottom - 3);
}"""


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(name)}$", re.IGNORECASE))


def seated(visit, party, name, viewport=NARROW, **options):
    phone = visit(f"{party.url}phone", viewport, has_touch=True, **options)
    button(phone, name).tap()
    expect(phone.locator("#me")).to_have_text(name)
    return phone


def catch_up(page, party):
    """Until the page has announced the host's last reply, and takes taps again."""
    page.wait_for_function(
        """(lines) => lines.every((line) => announced.slice(-2).join().includes(line))
            && !document.body.matches(".settling")""",
        arg=[each["text"] for each in party.last_reply if each["event"] == "say"],
        polling=10,
    )


def type_under_more(page, text):
    if not page.locator("#typed").is_visible():
        button(page, "More").press("Enter")
    page.locator("#typed").fill(text)
    page.keyboard.press("Enter")


def in_view(page, selector):
    return page.evaluate(IN_VIEW, selector)


def audit(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("async (how) => (await axe.run(how)).violations", AXE_OPTIONS)
    faults = page.evaluate(GEOMETRY) + [
        (each["id"], node["target"], node["failureSummary"])
        for each in violations
        for node in each["nodes"]
    ]
    assert not faults, faults


def press(page, phrase):
    """Reach a button by Tab and press it."""
    for _ in range(40):
        if page.evaluate(FOCUSED_BUTTON).lower() == phrase.lower():
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {phrase!r}")
