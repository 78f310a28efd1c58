"""How long a move takes to show on 13 pages: a television and twelve phones.

Run from the repository's root: python -m benchmarks.table_page

At a party each phone draws its own page. Here they all share the host's processor, so
`--drawn-phones 1` also measures with the other eleven taking their views over a bare socket.
"""

import argparse
import os
import statistics
import time

from playwright.sync_api import Page, sync_playwright

from tests.frontends.table.party import CHROMIUM, CHROMIUM_FLAGS, PHONE, TELEVISION, TWELVE, Party
from tests.frontends.table.wire import Wire

TARGET_MS = 100
REST_SECONDS = 0.5
TIME_EVERY = 3  # moves
# An observer runs once the page has made all of a view's changes. A task queued from a frame's
# callback runs once that frame has been laid out and painted.
RECORD_TIMES = """
    window.times = [];
    new MutationObserver((changes) => {
        if (!changes.some((change) => change.target.matches("#said, #question"))) return;
        const time = { updated: Date.now() };
        times.push(time);
        requestAnimationFrame(() => setTimeout(() => (time.drawn = Date.now())));
    }).observe(document, { childList: true, subtree: true });
"""
FIRST_DRAWN = "(since) => times.find((time) => time.updated >= since && time.drawn)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drawn-phones", type=int, choices=range(13), default=12)
    drawn, names = parser.parse_args().drawn_phones, TWELVE.split(",")
    with sync_playwright() as playwright, Party("--players", TWELVE, "--seed", "3") as party:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_FLAGS)
        pages = [browser.new_page(viewport=size) for size in (TELEVISION, *[PHONE] * drawn)]
        for page, name in zip(pages, (None, *names[:drawn]), strict=True):
            open_page(page, party.url, name)
        wires = [Wire(party.url).sit(name) for name in names[drawn:]]
        moves = play(party, pages, wires)
        for wire in wires:
            wire.close()
    print(f"{len(moves)} moves, {len(pages)} pages drawn, load average {os.getloadavg()[0]:.1f}")
    print("From the typed line to the slowest page:")
    for loop in ("updated", "drawn"):
        delays = [move[loop] for move in moves]
        print(
            f"{loop:8} median {statistics.median(delays):.0f} ms,"
            f" 95th percentile {statistics.quantiles(delays, n=20)[-1]:.0f} ms,"
            f" worst {max(delays):.0f} ms,"
            f" {sum(delay <= TARGET_MS for delay in delays)} within {TARGET_MS} ms"
        )


def open_page(page: Page, url: str, player: str | None) -> None:
    page.add_init_script(RECORD_TIMES)
    page.goto(f"{url}phone" if player else url)
    if player:
        page.get_by_role("button", name=player, exact=True).click()
    page.locator("#ask").wait_for()


def play(party: Party, pages: list[Page], wires: list[Wire]) -> list[dict[str, float]]:
    moves = []
    while not party.over:
        time.sleep(REST_SECONDS)
        typed_at = time.time() * 1000
        party.type(party.plain_answer())
        time.sleep(REST_SECONDS)  # Asking the pages now would compete with their drawing.
        times = [
            page.wait_for_function(FIRST_DRAWN, arg=typed_at, polling=50).json_value()
            for page in pages
        ]
        times += [dict.fromkeys(times[0], wire.received_at * 1000) for wire in wires]
        moves.append({loop: max(each[loop] for each in times) - typed_at for loop in times[0]})
        for _ in range(TIME_EVERY - 1):
            if not party.over:
                party.type(party.plain_answer())
                time.sleep(REST_SECONDS / 2)
    return moves


if __name__ == "__main__":
    main()
