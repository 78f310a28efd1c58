"""How long a move takes to show on 13 pages: a television and twelve phones, in one Chromium.

Run from the repository's root: python -m benchmarks.table_page
"""

import argparse
import os
import statistics
import time

from playwright.sync_api import Page, sync_playwright

from tests.frontends.table.party import CHROMIUM, PHONE, TELEVISION, TWELVE, Party

TARGET_MS = 100
REST_SECONDS = 0.6
# The live region is the last thing that a page changes. A task queued from a frame's callback
# runs once that frame has been laid out and painted.
RECORD_TIMES = """
    window.times = [];
    new MutationObserver((changes) => {
        if (!changes.some((change) => change.target.id === "live")) return;
        const time = { updated: Date.now() };
        times.push(time);
        requestAnimationFrame(() => setTimeout(() => (time.drawn = Date.now())));
    }).observe(document, { childList: true, subtree: true });
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="3")
    seed = parser.parse_args().seed
    with sync_playwright() as playwright, Party("--players", TWELVE, "--seed", seed) as party:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        pages = [browser.new_page(viewport=size) for size in (TELEVISION, *[PHONE] * 12)]
        for page, name in zip(pages, (None, *TWELVE.split(",")), strict=True):
            open_page(page, party.url, name)
        moves = play(party, pages)
    print(f"{len(moves)} moves, {len(pages)} pages, load average {os.getloadavg()[0]:.1f}")
    print("From the typed line to the slowest page:")
    for stage in ("updated", "drawn"):
        delays = [move[stage] for move in moves]
        print(
            f"{stage:8} median {statistics.median(delays):.0f} ms,"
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


def play(party: Party, pages: list[Page]) -> list[dict[str, float]]:
    moves = []
    while not party.over:
        for page in pages:
            page.evaluate("times.length = 0")
        time.sleep(REST_SECONDS)
        typed_at = time.time() * 1000
        party.type(party.plain_answer())
        time.sleep(REST_SECONDS)  # Asking the pages now would compete with their drawing.
        times = [
            page.wait_for_function("() => times[0]?.drawn && times[0]", polling=50).json_value()
            for page in pages
        ]
        moves.append({stage: max(each[stage] for each in times) - typed_at for stage in times[0]})
    return moves


if __name__ == "__main__":
    main()
