// Make `old` hold what `fresh` does. Elements are changed where they stand, since a press on one that
// is replaced before it is released is no click.
function match(old, fresh) {
  const wanted = [...fresh.childNodes];
  for (const [place, node] of wanted.entries()) {
    const there = old.childNodes[place];
    if (!there) old.append(node);
    else if (there.nodeName !== node.nodeName) there.replaceWith(node);
    else if (!node.attributes) there.nodeValue = node.nodeValue;
    else {
      for (const name of there.getAttributeNames()) if (!node.hasAttribute(name)) there.removeAttribute(name);
      for (const { name, value } of node.attributes) if (there.getAttribute(name) !== value) there.setAttribute(name, value);
      match(there, node);
    }
  }
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

// Markup from the server, in which each element with `data-pick` is a button.
export default editor((root, send) => {
  let unanswered = []; // Sent again with each pick, since quick picks can replace one another.
  let markup = null;

  const target = (event) => event.target.closest("[data-pick]");
  function pick(element) {
    unanswered.push(element.dataset.pick);
    send(unanswered);
  }
  root.onclick = (event) => target(event) && pick(target(event));
  root.onkeydown = (event) => {
    const step = DIRECTIONS[event.key];
    if (!target(event) || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (step) nearest(root.querySelectorAll("[data-pick]"), target(event), step)?.focus();
    else pick(target(event));
  };

  return (data, settled) => {
    if (settled) unanswered = [];
    if (data.markup === markup) return;
    const focused = root.getRootNode().activeElement?.dataset.pick;
    const fresh = root.cloneNode();
    fresh.innerHTML = markup = data.markup;
    match(root, fresh);
    const all = [...root.querySelectorAll("[data-pick]")];
    const current = all.find((element) => element.dataset.pick === focused);
    for (const element of all) {
      element.setAttribute("role", "button");
      element.setAttribute("tabindex", element === (current ?? all[0]) ? 0 : -1);
    }
    current?.focus({ preventScroll: true });
  };
});
