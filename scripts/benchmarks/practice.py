"""Dealing rounds of practice, and what a visitor waits for between questions in a browser."""

import os
import shutil
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from engine import tcg
from engine.blackjack import BlackjackDrill
from engine.drills import ROUND, Drill, deal_round
from engine.poker.drills import EquityDrill, OutsDrill, PushFoldDrill
from engine.scrabble import ScrabbleDrill
from engine.tcg.pokemon import PrizeDrill
from engine.yahtzee import YahtzeeDrill
from ui.assets import asset
from ui.games.practice.drills import DRILLS

from ..server import running_app
from .timing import Row, within

if TYPE_CHECKING:
    from playwright.sync_api import Page

_MILLISECONDS = 300
_ANSWER = """() => {
  const root = window.round;
  root.querySelector("input")?.dispatchEvent(new Event("input", { bubbles: true }));
  const pieces = [...root.querySelectorAll("[data-piece]:enabled")];
  pieces.slice(0, root.querySelector("[data-repeats]") ? 6 : 1).forEach((piece) => piece.click());
  (root.querySelector(".check") ?? root.querySelector("[data-option]:enabled")).click();
}"""
_NEXT = '() => window.round.querySelector(".next").click()'


def run(slow: bool) -> Iterator[Row]:
    """Every row; those that start a server and a browser only if `slow`."""
    drills: dict[str, tuple[Drill, int]] = {
        "equity": (EquityDrill(), 500),
        "outs": (OutsDrill(), 500),
        "push or fold, six seats at 10 bb": (PushFoldDrill(), 500),
        "push or fold, nine seats at 4 bb": (PushFoldDrill(9, 4), 5000),
        "blackjack": (BlackjackDrill(), 500),
        "Yahtzee": (YahtzeeDrill(), 500),
        "Scrabble": (ScrabbleDrill(), 500),
        "prizes": (PrizeDrill(tcg.read_deck(asset("example_deck.txt"))), 500),
    }
    for name, (drill, limit) in drills.items():
        yield within(limit, f"Dealing a round: {name}", partial(_deal, drill, count()))
    if slow:
        yield from _in_a_browser()


def _deal(drill: Drill, seeds: Iterator[int]) -> None:
    deal_round(drill, next(seeds))


def _in_a_browser() -> Iterator[Row]:
    """The slowest of a round's waits in every drill, from the tap to the frame that shows it."""
    from playwright.sync_api import sync_playwright

    path = os.environ.get("ODDSMITH_BROWSER") or shutil.which("chromium-headless-shell")
    grades, questions = [], []
    with running_app() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 390, "height": 700})
        for drill in DRILLS:
            page.goto(f"{server.address}/practice?view={drill}&seed=1")
            page.locator(".editor:has(.drill)").evaluate("root => { window.round = root }")
            for number in range(1, ROUND + 1):
                grades.append(_wait(page, _ANSWER, ".marked"))
                questions.append(_wait(page, _NEXT, f'[data-at="{number + 1}"]'))
    for job, waits in (("An answer's grade", grades), ("The next question", questions)):
        middle, most = sorted(waits)[len(waits) // 2], max(waits)
        shown = f"{middle:.0f} ms, and at most {most:.0f}"
        yield Row(
            f"{job}, in a browser", shown, "", "", f"{_MILLISECONDS} ms", most < _MILLISECONDS
        )


def _wait(page: "Page", tap: str, selector: str) -> float:
    """The milliseconds from a tap to the screen that it leads to, after a pause to read."""
    page.wait_for_timeout(600)
    script = f"""async (selector) => {{
      const start = performance.now();
      ({tap})();
      do await new Promise(requestAnimationFrame); while (!window.round.querySelector(selector));
      return performance.now() - start;
    }}"""
    return float(page.evaluate(script, selector))
