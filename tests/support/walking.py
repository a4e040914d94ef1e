"""A visitor who acts at random, beside a simple model of what they should see."""

import re
import time
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from engine.yahtzee import BOXES
from ui.games.hand_review.fields import ABOUT_ONE_HAND, FILTERS
from ui.shell.catalogue import PAGES

from .browsing import choose_page, finished, redrawn, unfolded

LIST = "12 Dreepy\n4 Drakloak\n10 Iono\n8 Nest Ball\n16 Switch\n10 Fire Energy"
TEXTS = {
    **dict.fromkeys(("p1", "p2", "range", "with"), ("AA", "KQs,77", "T9s", "no such hand")),
    **dict.fromkeys(("list", "other"), (LIST, LIST.replace("Iono", "Judge"))),
    **dict.fromkeys(("rack", "keep"), ("AEINR", "QV", "RETINA")),
    **dict.fromkeys(("a", "b"), ("61", "70")),
    "board": ("Td 6c 2s", "9d 5c 3s 4h"),
    "hand": ("Ac Kc", "8s 7s"),
    "counts": ("AA 30", "KK 5, AKs 9"),
    "q": ("Iono", "2 Dreepy"),
    "goal": ("2 Dreepy", "Drakloak in play"),
    "dice": ("12345", "22256"),
    "roll": ("2d8", "d20+1; d6"),
    "up": ("9", "A"),
    "owned": ("red 2", "railroads"),
    "seen": ("HOUSE", "DOGS"),
    "want": ("2 vowels", "S"),
    "score": ("3-2", "6-4 1-1 15-30"),
}
PAGE_TEXTS = {
    "push_fold": {"hand": ("A5o", "99")},
    "magic": dict.fromkeys(
        ("list", "other"), ("24 Island\n32 Opt\n4 Cancel", "20 Island\n36 Opt\n4 Cancel")
    )
    | {"q": ("2 lands", "Opt"), "spell": ("1U", "Cancel")},
    "yugioh": dict.fromkeys(
        ("list", "other"), ("3 Raigeki\n37 Lady Debug", "9 Raigeki\n31 Lady Debug")
    )
    | {"q": ("2 monsters", "spell")},
}
ALSO_CHANGED = {"given": {"a", "b"}, "games": {"at"}}
ALSO_CHANGED |= {name: {"groups"} for name in ("hand", "board")}
# What is left of one poker game's example gives way to the next game's.
ALSO_CHANGED["game"] = {"p1", "p2", "board", "hand", "groups", "vs"}
# A box that is typed in the middle of a Yahtzee turn ends it.
ALSO_CHANGED |= {box: {"dice", "rerolls"} for box in BOXES}
ALSO_CHANGED["list"] = {"edits"}  # The example's tags do not stay in another list.
ALSO_CHANGED["goal"] = {"goal_turn"}  # The turn on the screen is kept with a typed goal.
ALSO_CHANGED["deck_spell"] = {"spell"}  # A pick from the menu takes the place of what is typed.
RELABELLED = {"edition": {"from", "square"}, "game": {"view"}, "list": {"view", "goal_turn"}}
# The menu of Magic spells shows the one that is answered for, which these can change.
RELABELLED["list"] |= {"deck_spell"}
RELABELLED["spell"] = {"deck_spell"}
RELABELLED |= {name: {"groups"} for name in ("hand", "board")}
# In Hand review, a seat or a range chooses the hand on the screen, and a filter may leave it.
OF_A_HAND = {"number", *ABOUT_ONE_HAND}
ALSO_CHANGED |= {name: {"number"} for name in ABOUT_ONE_HAND}
for name in FILTERS:
    ALSO_CHANGED[name] = ALSO_CHANGED.get(name, set()) | OF_A_HAND
# In Practice, each drill has a round of its own, and a seat may have no such kind of spot.
ALSO_CHANGED["view"] = {"kind"}
RELABELLED |= {"view": {"kind"}, "players": {"seat", "kind"}, "seat": {"kind"}}
LEFT_ALONE = {"method", "trials", "threshold", "bonus", "extra", "joker"}  # They start long jobs.
LEFT_ALONE |= {"since", "until"}  # A date is typed in three parts, and has a test of its own.
PATIENCE_SECONDS = 45

# Each input on the screen, by the name in its key: its kind, what it shows, and if it can be used.
READ_INPUTS = """page => {
  const found = {};
  for (const box of document.querySelectorAll(`[class*="st-key-${page}-"]`)) {
    const name = box.className.match(`st-key-${page}-(\\\\w+)(--\\\\d+)?( |$)`)?.[1];
    const input = box.querySelector("input, textarea");
    const chosen = [...box.querySelectorAll("button")].filter(
      (button) => (button.ariaChecked ?? button.ariaPressed) === "true");
    let kind = input?.type;
    if (box.querySelector(".stButtonGroup")) kind = "buttons";
    if (box.querySelector(".stSelectbox")) kind = "menu";
    if (!name || !kind || box.dataset.stale === "true") continue;
    const shown = {
      // A count after a dot in a label changes with other inputs.
      buttons: () => chosen.map((button) => button.textContent.split(" · ")[0]).join(),
      checkbox: () => String(input.checked),
    }[kind]?.() ?? input.value;
    const usable = box.checkVisibility() && !box.closest("details:not([open])") && !input?.disabled;
    found[name] = { kind, shown, usable };
  }
  return found;
}"""


@dataclass(frozen=True)
class Entry:
    """One step of the browser's history: a page, its query, and what its inputs have shown."""

    page: str
    query: dict = field(default_factory=dict)
    shown: dict = field(default_factory=dict)


class Walk:
    def __init__(self, tab, address, page, inputs, random):
        self.tab, self.page = tab, page
        self.fields, self.opening, self.random = inputs.fields, inputs.opening, random
        self.history, self.place, self.remembered = [Entry(page)], 0, Entry(page)
        self.steps, self.samples = [], inputs.samples
        tab.goto(f"{address}/{page}")
        self.check()

    @property
    def now(self):
        return self.history[self.place]

    def take(self, step):
        if self.now.page != self.page and step in ("edit", "switch_view"):
            self.take("leave_or_return")
        self.steps.append(step)
        getattr(self, step)()
        self.check()

    def edit(self):
        for summary in self.tab.locator("details:not([open]) > summary").all()[::-1]:
            if not re.search(
                "table|chance of|every|exact cards|totals", summary.inner_text(), re.I
            ):
                summary.click()
        unfolded(self.tab)
        inputs = self.inputs()
        names = [
            name
            for name, found in inputs.items()
            if found["usable"] and name not in LEFT_ALONE | {"view"}
            if name in TEXTS or not found["kind"].startswith("text")
            if name != "game" or not PAGES[self.page].games  # It leads to another game's page.
        ]
        if names:
            name = self.random.choice(sorted(names))
            self.change(name, inputs[name])

    def switch_view(self):
        if found := self.inputs().get("view"):
            self.change("view", found)

    def leave_or_return(self):
        others = ["about", "methodology" if self.page == "dice" else "dice", ""]
        page = self.random.choice(others) if self.now.page == self.page else self.page
        choose_page(self.tab, PAGES[page].title if page else "Home")
        self.push(self.remembered if page == self.page else Entry(page))

    def back(self):
        if self.place:
            self.tab.evaluate("history.back()")
            self.move(-1)

    def forward(self):
        if self.place + 1 < len(self.history):
            self.tab.evaluate("history.forward()")
            self.move(1)

    def reload(self):
        self.tab.reload()
        self.forget()

    @contextmanager
    def through_a_restart(self):
        """The block restarts the server."""
        self.steps.append("restart")
        if self.now.page in ("", "about"):  # They have no inputs, so they are not drawn again.
            yield
            self.tab.reload()
        else:
            with redrawn(self.tab):
                yield
        self.forget()
        self.check()

    def change(self, name, found):
        self.steps[-1] += f" {name}"
        key = f"st-key-{self.page}-{name}"
        box = self.tab.locator(f'.{key}, [class*="{key}--"]')
        address = self.tab.url
        typed = self.act(box, name, found)
        if typed is False:
            return
        self.tab.wait_for_function("old => location.href !== old", arg=address, polling=25)
        finished(self.tab)
        query, free = query_of(self.tab.url), {name, *ALSO_CHANGED.get(name, ())}
        free |= {sample for sample, own in self.samples.items() if name in own}
        assert query.get(name) == (typed or query[name]), self.steps
        before = self.now.query or self.fields_at_start()
        assert without(query, free) == without(before, free), self.steps
        shown = without(self.now.shown, free | RELABELLED.get(name, set()))
        assert name == "view" or self.inputs()[name]["shown"] != found["shown"], self.steps
        self.push(Entry(self.page, query, shown))

    def act(self, box, name, found):
        """Change an input. Returns any text that was typed, or False if it cannot change."""
        if found["kind"] == "checkbox":
            return box.locator("label").first.click()
        if found["kind"] == "range":
            key = "ArrowRight" if found["shown"] == "0" else "ArrowLeft"
            return box.get_by_role("slider").first.press(key)
        if found["kind"] in ("buttons", "menu"):
            options = box.locator("button[role=radio], button[aria-pressed]")
            if found["kind"] == "menu":
                box.scroll_into_view_if_needed()
                self.tab.wait_for_timeout(100)  # The end of a scroll would close the menu.
                box.get_by_role("combobox").click()
                options = self.tab.get_by_role("option")
                expect(options.first).to_be_visible()
            labels = options.all_text_contents()
            others = [n for n, label in enumerate(labels[:6]) if label != found["shown"]]
            return options.nth(self.random.choice(others)).click() if others else False
        texts, spec = (TEXTS | PAGE_TEXTS.get(self.page, {})).get(name), self.fields[name]
        if found["kind"] == "number":
            low, high = getattr(spec, "low", 0), getattr(spec, "high", 9)
            texts = map(str, range(max(low, 0), min(high, max(low, 0) + 4) + 1))
        text = self.random.choice([text for text in texts if text != found["shown"]])
        box.locator("input, textarea").fill(text)
        box.locator("input, textarea").blur()
        return text

    def fields_at_start(self):
        values = {n: self.fields[n].write(v) for n, v in self.opening.items() if v is not None}
        return values | {"v": "1"}

    def push(self, entry):
        self.history[self.place + 1 :] = [entry]
        self.place += 1

    def move(self, step):
        arrived = self.history[self.place + step].page != self.now.page
        self.place += step
        if arrived and self.now.page == self.page and not self.now.query:
            self.history[self.place] = self.remembered

    def forget(self):
        """A new visit knows only what its address says."""
        self.remembered = Entry(self.page)

    def inputs(self):
        found = self.tab.evaluate(READ_INPUTS, self.page)
        return {name: found[name] for name in found if name in self.fields}

    def accept_a_new_seed(self):
        """Practice puts a seed in an address that has none, and leaves the rest as it opens."""
        seed = query_of(self.tab.url).get("seed")
        if self.now.page == self.page == "practice" and not self.now.query and seed:
            query = self.fields_at_start() | {"seed": seed}
            self.history[self.place] = replace(self.now, query=query)

    def check(self):
        """Wait until the browser agrees with the model, and note the inputs not seen before."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            finished(self.tab)
            self.accept_a_new_seed()
            title = self.tab.get_by_role("heading", level=1).all_inner_texts()
            shown = {name: found["shown"] for name, found in self.inputs().items()}
            known = shown.keys() & self.now.shown.keys()
            got = title, urlsplit(self.tab.url).path, query_of(self.tab.url), only(shown, known)
            wanted = (
                [PAGES[self.now.page].title if self.now.page else "What are the odds?"],
                f"/{self.now.page}",
                self.now.query,
                only(self.now.shown, known),
            )
            is_seeded = self.now.page != "practice" or self.now.query
            if (got == wanted and is_seeded) or time.monotonic() > deadline:
                break
            self.tab.wait_for_timeout(50)
        assert got == wanted, f"After {self.steps}: {got} != {wanted}"
        expect(self.tab.get_by_text("link_off")).to_have_count(0)
        if self.now.page == self.page:
            self.remembered = replace(self.now, shown=self.now.shown | shown)
            self.history[self.place] = self.remembered


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query, keep_blank_values=True))


def without(values, names):
    return only(values, values.keys() - names)


def only(values, names):
    return {name: values[name] for name in sorted(names)}
