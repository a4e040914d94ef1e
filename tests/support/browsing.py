import re
from contextlib import contextmanager

from playwright.sync_api import expect

from ui.shell.catalogue import SECTIONS


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def enter(page, label, text):
    field(page, label).fill(text)
    field(page, label).press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(page, key, label):
    page.locator(f'.st-key-{key}, [class*="st-key-{key}--"]').get_by_text(label, exact=True).click()


def choose_page(page, title):
    """Go to a page by the menu, on a desktop."""
    for section, entries in SECTIONS.items():
        if any(entry.title == title for entry in entries):
            page.get_by_test_id("stHeader").get_by_role("button", name=section).click()
    links = '[data-testid="stTopNavLink"], [data-testid="stTopNavDropdownLink"]'
    page.locator(links).get_by_text(title, exact=True).filter(visible=True).click()


def headline(page, place=0):
    return page.locator(".figures strong").nth(place)


def reopened(page, query):
    """The page, loaded afresh from its address once that holds `query`."""
    expect(page).to_have_url(re.compile(re.escape(query)))
    page.reload()
    return page


_DRAWN = """() => document.querySelector("h1")
  && document.querySelector('[data-testid="stApp"][data-test-script-state="notRunning"]')
  && !document.querySelector('[data-testid="stSkeleton"]')"""


def finished(page):
    """Wait until the page has been drawn."""
    page.wait_for_function(_DRAWN, polling=25, timeout=45_000)


_UNFOLDED = """() => [...document.querySelectorAll("details[open]")].every(
  (fold) => !fold.getAnimations().length && fold.scrollHeight <= fold.clientHeight + 1)"""


def unfolded(page):
    """Wait until folds have slid open. Reaching into one scrolls it, which closes any menu."""
    page.wait_for_function(_UNFOLDED, polling=25)


_WATCH_FOR_A_RUN = """() => {
  const app = document.querySelector('[data-testid="stApp"]');
  window.hasRun = false;
  new MutationObserver(() => (window.hasRun ||= app.dataset.testScriptState === "running"))
    .observe(app, { attributeFilter: ["data-test-script-state"] });
}"""


@contextmanager
def redrawn(page):
    """Wait, after the block, until the server has run the page's script again."""
    page.evaluate(_WATCH_FOR_A_RUN)
    yield
    page.wait_for_function("window.hasRun", polling=25, timeout=60_000)
    finished(page)


def pick(page, value):
    return page.locator(f'[data-pick="{value}"]')


@contextmanager
def tab_in(window):
    """A new tab, which has to end with no script error and no traceback."""
    with window.new_page() as tab:
        errors = []
        tab.on("pageerror", lambda error: errors.append(error))
        yield tab
        assert not errors, [error.stack for error in errors]
        assert not tab.get_by_test_id("stException").all_inner_texts()
