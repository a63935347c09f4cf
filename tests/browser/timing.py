"""The browser's rows of the benchmark. Prints the seconds of each, as JSON.

Usage: timing.py DUNGEON CAMPAIGN_FOLDER"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter, time

from playwright.sync_api import Page, sync_playwright
from sitting import CHROMIUM, Sitting

SAMPLES = 15
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
WATCH_FEED = """() => { window.changed = new Promise(done => new MutationObserver(() => done(Date.now() / 1000))
    .observe(document.getElementById("feed"), { childList: true })) }"""


def until_feed_changes(page: Page, cause: Callable[[], object]) -> float:
    page.evaluate(WATCH_FEED)
    started = time()
    cause()
    return float(page.evaluate("window.changed")) - started


def until_painted(page: Page, cause: Callable[[], object]) -> float:
    started = perf_counter()
    cause()
    page.evaluate(PAINTED)
    return perf_counter() - started


def main(dungeon: str, folder: str) -> None:
    sitting = Sitting(dungeon, Path(folder))
    rows: dict[str, float] = {}

    def report(label: str, measure: Callable[[], float], samples: int = SAMPLES) -> None:
        rows[label] = median(measure() for _ in range(samples))

    with sitting.table(), sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        report("open the page", lambda: until_painted(page, lambda: page.goto(sitting.url)))
        report(
            "from starting `call roll` to the roll on the page",
            lambda: until_feed_changes(page, lambda: sitting.call("roll", dice="d20")),
        )
        report(
            "the slider, a tenth of the way back",
            lambda: until_feed_changes(page, lambda: page.get_by_role("slider").press("PageDown")),
            samples=5,
        )
        chronicle = sitting.chronicle().as_uri()
        report("open the chronicle", lambda: until_painted(page, lambda: page.goto(chronicle, timeout=0)), samples=3)
        unfold = "document.querySelector('#story details:not([open]) summary')?.click()"
        report("open its next part", lambda: until_painted(page, lambda: page.evaluate(unfold)), samples=3)
    print(json.dumps(rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
