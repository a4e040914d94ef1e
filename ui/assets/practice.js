// A round of practice. The server draws each screen and grades each answer; this collects the taps.
export default editor((root, send) => {
  let data = null;
  let markup = null; // of the screen that is shown
  let unheard = []; // Sent again with each action, since quick ones can replace one another.
  let picks = []; // the buttons of the pieces that are picked, in order
  let typed = "";

  const one = (selector) => root.querySelector(selector);
  const all = (selector) => [...root.querySelectorAll(selector)];
  const isOpen = () => one(".drill:not(.marked, .results, .sent)");

  function act(action) {
    unheard.push({ round: data.round, ...action });
    send(unheard);
  }

  function show(fresh) {
    if (fresh === markup) return;
    const hadFocus = root.getRootNode().activeElement || document.activeElement === document.body;
    const isFirst = markup === null;
    root.innerHTML = markup = fresh;
    [picks, typed] = [[], ""];
    all("[data-piece]:enabled").forEach((piece, place) => (piece.tabIndex = place ? -1 : 0));
    refresh();
    if (hadFocus && !isFirst) (one(".next:enabled") ?? one(".drill")).focus({ preventScroll: true });
  }

  // What a part's answer is so far, or null if it has none yet.
  function answerTo(part) {
    const slider = part.querySelector("input");
    if (slider) return "unset" in slider.dataset ? null : slider.value;
    const codes = picks.filter((piece) => part.contains(piece)).map((piece) => piece.dataset.piece);
    const fits = codes.length >= part.dataset.fewest && codes.length <= part.dataset.most;
    return fits ? codes.sort().join("-") || "none" : null;
  }

  // Show what is picked, and enable the buttons that would finish the answer.
  function refresh() {
    if (!isOpen()) return;
    const parts = all(".part");
    for (const piece of all("[data-piece]")) {
      const times = picks.filter((other) => other === piece).length;
      piece.ariaPressed = times > 0;
      if (piece.closest("[data-repeats]")) piece.dataset.times = times;
    }
    const counted = one(".part[data-fewest]:not([data-fewest='0'])");
    if (counted) counted.querySelector(".count").textContent = ` ${picks.length} picked`;
    const earlierDone = parts.slice(0, -1).every((part) => answerTo(part) !== null);
    for (const option of all("[data-option]:not(.out)")) option.disabled = !earlierDone;
    for (const undo of all(".undo")) undo.disabled = !picks.length;
    for (const check of all(".check")) {
      check.disabled = !earlierDone || answerTo(parts.at(-1)) === null;
      if (one("[data-fewest='0']")) check.textContent = !picks.length ? "Keep none" : check.disabled ? "Too many" : "Keep these";
    }
  }

  function submit(option) {
    const answers = all(".part").map(answerTo);
    if (option) [answers[answers.length - 1], option.ariaPressed] = [option.dataset.option, true];
    one(".drill").classList.add("sent");
    act({ at: Number(one(".drill").dataset.at), answer: answers.join(".") });
  }

  function pick(piece) {
    const { repeats, most } = piece.closest(".part").dataset;
    const isFull = picks.length >= most;
    if (picks.includes(piece) && (repeats === undefined || isFull)) {
      picks = picks.filter((other) => other !== piece);
    } else if (repeats === undefined || !isFull) picks.push(piece);
  }

  function pickGroup(codes) {
    const group = all("[data-piece]").filter((piece) => codes.includes(piece.dataset.piece));
    const others = picks.filter((piece) => !group.includes(piece));
    picks = group.every((piece) => picks.includes(piece)) ? others : [...others, ...group];
  }

  // A percentage as it was typed or slid to. With none, the estimate is taken back.
  function estimate(percent) {
    const slider = one("input");
    slider.value = percent === "" ? 50 : Math.round(percent);
    slider.toggleAttribute("data-unset", percent === "");
    one("output").textContent = `${percent === "" ? "?" : slider.value}%`;
    refresh();
  }

  function press(button) {
    const { go, deal, piece, group, nudge, option } = button.dataset;
    if (go) {
      if (Number(go) === Number(one(".drill").dataset.at)) return;
      if (go in data.screens && !unheard.length) show(data.screens[go]);
      act({ at: Number(go) });
    } else if (deal) act({ deal });
    else if (button.matches(".turn")) one(".drill").classList.toggle("turned");
    else if (!isOpen()) return;
    else if (piece) pick(button);
    else if (group) pickGroup(group.split(" "));
    else if (nudge) estimate(Number(one("input").value) + Number(nudge));
    else if (button.matches(".undo")) picks.pop();
    else submit(option && button);
    refresh();
  }

  // Letters and digits name a piece or an option, or make up an estimate. Returns whether one did.
  function type(key) {
    if (!isOpen()) return false;
    if (one("input")) {
      if (!/[\d.,]/.test(key)) return false;
      const longer = typed + key.replace(",", ".");
      typed = Number(longer) <= 100 ? longer : key.replace(/\D/, "0.");
      estimate(typed);
      return true;
    }
    const keyed = all("[data-keys]");
    if (one('[data-keys="th"]') && /[01]/.test(key)) [typed, key] = ["", "t"]; // A ten is also 10.
    const starts = (text) => keyed.some((button) => button.dataset.keys.startsWith(text));
    typed = [typed + key, key].find(starts) ?? "";
    const named = keyed.filter((button) => button.dataset.keys === typed);
    if (!named.length) return Boolean(typed);
    one(".drill").focus({ preventScroll: true });
    typed = "";
    const usable = named.filter((button) => !button.disabled);
    const unpicked = usable.find((button) => !picks.includes(button));
    // Where pieces are typed too, a slip could name an option, so Enter has to confirm it.
    if (unpicked?.dataset.option && one("[data-piece]:enabled")) unpicked.focus();
    else (unpicked ? [unpicked] : usable).forEach(press);
    return true;
  }

  // Returns whether the key was used.
  function onKey({ key, repeat }, focused) {
    const isInside = root.contains(focused);
    if (key in DIRECTIONS) {
      if (!isInside || focused.matches("input")) return false;
      const buttons = all("button:enabled, input:enabled").filter((button) => button.offsetParent);
      const first = buttons.find((button) => button.closest(".part")) ?? buttons.at(-1);
      (focused.matches("button") ? nearest(buttons, focused, DIRECTIONS[key]) : first)?.focus();
      return true;
    }
    if (key === "Enter") {
      if (focused.matches("a, summary, button:not([data-piece], [data-group], [data-nudge], .turn, .undo)")) return repeat;
      // A second Enter must not answer a question that is untouched, or leave the results.
      const check = (picks.length || one("input")) && one(".check:enabled");
      const main = check || one(".next:enabled") || one(":not(.turned) > footer .turn");
      if (main && !repeat) press(main);
      return true;
    }
    if (key === "Backspace" && isOpen()) {
      typed = one("input") ? typed.slice(0, -1) : "";
      if (one("input")) estimate(typed);
      picks.pop();
      refresh();
      return true;
    }
    return key.length === 1 && key !== " " && !repeat && type(key.toLowerCase());
  }

  root.onclick = ({ target }) => {
    if (target.closest("button:enabled")) press(target.closest("button"));
  };
  // A tap in the middle of the slider changes no value, so it counts when the finger lifts.
  root.oninput = root.onpointerup = ({ target }) => {
    if (!target.matches("input:enabled") || !isOpen()) return;
    typed = "";
    estimate(target.value);
  };
  addEventListener("keydown", function listen(event) {
    if (!root.isConnected) return removeEventListener("keydown", listen, true);
    const [focused] = event.composedPath();
    const isElsewhere = !root.contains(focused) && focused.closest("input, textarea, [role=listbox], [role=dialog]");
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey || !onKey(event, focused)) return;
    event.preventDefault();
    event.stopPropagation(); // Streamlit has keys of its own.
    if (!root.getRootNode().activeElement) one(".drill").focus({ preventScroll: true });
  }, true);

  return (fresh, settled) => {
    data = fresh;
    if (!settled && markup) return;
    unheard = [];
    if (one(".sent")) markup = ""; // If the answer was not taken, the question is asked again.
    show(data.screens[data.at]);
  };
});
