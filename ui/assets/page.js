// What every page does in the browser. It is set up once a tab.
(() => {
  if (window.oddsmithIsSetUp) return;
  window.oddsmithIsSetUp = true;
  const part = (name) => `[data-testid="${name}"]`;

  // On a phone the menu covers the page, and Streamlit leaves it open once a page is chosen.
  document.addEventListener("click", ({ target }) => {
    if (target.closest(part("stSidebarNavLink"))) {
      setTimeout(() => document.querySelector(`${part("stSidebarCollapseButton")} button`)?.click());
    }
  });

  // A view may be drawn far below the bar that chooses it, so choosing one brings it into sight.
  // So does the Update button of a list, which folds the list away, a button that opens a view, and a
  // button that deals a new round of practice.
  document.addEventListener("click", ({ target }) => {
    const bar = target.closest("button") && target.closest('[class*="st-key-views-"], [class*="st-key-fold-"] [class*="-update-"], .st-key-opens-another-view, .st-key-practice-deal, .st-key-practice-update-list');
    if (!bar) return;
    const shown = document.querySelector(bar.matches(".st-key-views-of-detail") ? ".st-key-detail" : "h1");
    const top = shown?.getBoundingClientRect().top; // There is no detail while there is no answer.
    release();
    if (top < 0 || top > 0.6 * innerHeight) shown.scrollIntoView({ behavior: "instant" });
  }, true); // Streamlit's buttons do not let a click bubble.

  // A page that another one opens starts at its top, where the answer is. So does a view with its own
  // answer that a row or a search opens. On a phone the bar of views scrolls sideways, so it is
  // moved to show the chosen view.
  let [shownPage, shownView] = [location.pathname, null];
  function showWhatIsChosen() {
    const view = document.querySelector('[class*="st-key-views-"] [aria-checked="true"]');
    const opened = view?.closest(".st-key-views-of-answer") && shownView && view.textContent !== shownView.textContent
      && document.querySelector("h1")?.getBoundingClientRect().top < 0;
    if (opened) release();
    if (opened || shownPage !== location.pathname) {
      document.querySelector(part("stMain"))?.scrollTo({ top: 0, behavior: "instant" });
    }
    if (view && view !== shownView) {
      const [chosen, bar] = [view, view.parentElement].map((each) => each.getBoundingClientRect());
      view.parentElement.scrollLeft += chosen.x - bar.x - (bar.width - chosen.width) / 2;
    }
    [shownPage, shownView] = [location.pathname, view ?? shownView];
  }
  new MutationObserver(showWhatIsChosen).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-checked"],
  });
  showWhatIsChosen();

  // A list that was pasted or linked on another game's page goes on to its own.
  const followed = new WeakSet();
  function follow() {
    const link = document.querySelector('[class*="st-key-follow-"] a');
    if (!link || followed.has(link)) return;
    followed.add(link);
    if (link.closest(".st-key-follow-instead")) location.replace(link.href);
    else link.click();
  }
  new MutationObserver(follow).observe(document.body, { subtree: true, childList: true });
  follow();

  // A chart refers to its gradients through the address that the page had when it was drawn. Every
  // edit changes the address, which would leave the legend of an unchanged heat map blank.
  new MutationObserver(() => {
    for (const bar of document.querySelectorAll('.role-legend-gradient [fill^="url(http"]')) {
      bar.setAttribute("fill", bar.getAttribute("fill").replace(/\(.*#/, "(#"));
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["fill"] });

  // A browser set to English drops a comma from a number, which would turn 3,5 into 35. So a comma
  // becomes a point, until three digits after it show that it marked thousands, as in 1,500.
  let withComma = null;
  document.addEventListener("beforeinput", (event) => {
    if (!event.target.matches('input[type="number"]') || !/[,.]/.test(event.data ?? "")) return;
    withComma = event.data.includes(",") ? event.target : null;
    if (!withComma) return;
    event.preventDefault();
    const text = event.data.replace(/(?<=[1-9]\d*),(?=\d{3}\b)/g, "").replace(",", ".");
    document.execCommand("insertText", false, text);
    withComma = event.target;
  });
  document.addEventListener("input", ({ target }) => {
    if (target !== withComma || !/^[1-9]\d*\.\d{3}$/.test(target.value)) return;
    const whole = target.value.replace(".", "");
    target.select();
    document.execCommand("insertText", false, whole);
  });
  document.addEventListener("focusout", () => (withComma = null));

  // A table's heading sorts its rows: figures from the largest, words from A, and then the other way.
  document.addEventListener("click", (event) => {
    const [target] = event.composedPath(); // A table whose rows open is inside a component.
    const heading = target.closest?.("table.plain thead button")?.parentElement;
    if (!heading) return;
    const rising = heading.ariaSort ? heading.ariaSort === "descending" : heading.matches(".words");
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.ariaSort = rising ? "ascending" : "descending";
    const body = heading.closest("table").tBodies[0];
    const cell = (row) => row.cells[heading.cellIndex];
    const figure = (row) => Number(cell(row).dataset.order ?? -Infinity);
    const order = (one, other) =>
      figure(one) - figure(other) ||
      cell(one).textContent.localeCompare(cell(other).textContent, "en", { numeric: true });
    body.append(...[...body.rows].sort((one, other) => (rising ? 1 : -1) * order(one, other)));
  });

  // Whatever was last touched stays where it is on the screen. When something above it changes
  // height, the page scrolls by as much. If the page is already at its top, a grid, picker or board
  // is given the difference as padding.
  let held = null;
  const watchers = [new MutationObserver(holdStill), new ResizeObserver(holdStill)];
  const depth = ({ element, scroller }) =>
    element.getBoundingClientRect().top + scroller.scrollTop + padding(element);
  const padding = (element) => (element.matches(".editor") && parseFloat(element.style.paddingTop)) || 0;

  function hold(event) {
    const scroller = event.target.closest?.(part("stMain"));
    const path = event.composedPath();
    const element =
      path.find((node) => node.matches?.(".editor")) ??
      path.find((node) => node.matches?.(part("stElementContainer")));
    if (!scroller) return; // A menu's options are drawn outside the page; the menu stays held.
    release();
    if (!element || element.closest('[class*="st-key-views-"]')) return;
    held = { element, scroller, page: location.pathname };
    held.depth = depth(held);
    scroller.style.overflowAnchor = "none"; // The browser would hold something else still.
    const content = scroller.querySelector(part("stMainBlockContainer"));
    watchers[0].observe(content, { childList: true, subtree: true, characterData: true });
    watchers[1].observe(content);
  }

  function release() {
    watchers.forEach((watcher) => watcher.disconnect());
    if (held) held.scroller.style.overflowAnchor = "";
    held = null;
  }

  function holdStill() {
    if (!held) return;
    const { element, scroller, page } = held;
    if (!element.offsetParent || page !== location.pathname) return release();
    const drift = depth(held) - held.depth;
    if (Math.abs(drift) < 0.5) return;
    const wanted = scroller.scrollTop + drift - padding(element);
    if (element.matches(".editor")) element.style.paddingTop = `${Math.max(0, -wanted)}px`;
    scroller.scrollTo({ top: Math.max(0, wanted), behavior: "instant" });
    held.depth = depth(held);
  }

  document.addEventListener("pointerdown", hold, true);
  document.addEventListener("keydown", hold, true);
})();
