// What the pickers share. This file is placed in front of each picker's own script.

function make(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// One tab stop for a whole grid of buttons, with the arrow keys moving within it.
function arrowKeys(grid, columns = 13) {
  const cells = [...grid.children];
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const rest = (chosen) => cells.forEach((cell) => (cell.tabIndex = cell === chosen ? 0 : -1));
  rest(cells[0]);
  grid.addEventListener("focusin", (event) => rest(event.target));
  grid.addEventListener("keydown", (event) => {
    if (event.key in steps) {
      event.preventDefault();
      cells[cells.indexOf(event.target) + steps[event.key]]?.focus();
    }
  });
}

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };

// The element that is next on the screen in some direction. Straying sideways counts double.
function nearest(elements, from, [right, down]) {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = middle(from);
  let best = null;
  let least = Infinity;
  for (const element of elements) {
    const [across, below] = [middle(element)[0] - x, middle(element)[1] - y];
    const ahead = across * right + below * down;
    const distance = ahead + 2 * Math.abs(across * down + below * right);
    if (ahead > 2 && distance < least) [best, least] = [element, distance];
  }
  return best;
}

// `build(root, send, data)` draws once and returns `update(data, settled)`, which gets each reply.
// `settled` is false while an edit is unanswered: such a reply is older than what is on screen.
function editor(build) {
  return ({ parentElement, data, setStateValue }) => {
    const root = parentElement.querySelector(".editor");
    const state = (root.state ??= { sent: data.heard });
    // As state, an edit goes with every later message too, so none is lost if a run is cut short.
    state.set = setStateValue;
    const send = (value) => state.set("edit", { number: ++state.sent, value });
    state.update ??= build(root, send, data);
    state.update(data, data.heard >= state.sent);
  };
}
