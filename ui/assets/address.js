let wentTo = null; // where Back or Forward last led
addEventListener("popstate", () => (wentTo = new URL(location)));

// Make the address stand for the page's inputs, once for each arrival at the page. Do the same if
// the answer to an earlier change has overwritten the address that Back or Forward led to, and
// after an edit that is to add no step to the history.
export default ({ parentElement, data, setTriggerValue }) => {
  if (!location.pathname.endsWith(`/${data.page}`)) return;
  const arrived = parentElement.visit !== data.visit;
  parentElement.visit = data.visit;

  const shown = new URLSearchParams(location.search);
  const wanted = new URLSearchParams(data.query);
  const lacking = [...wanted].some(([name, value]) => !shown.getAll(name).includes(value));
  const fromAnotherPage = shown.has("v") && !wanted.has("v");
  const overwritten =
    data.byHistory && wentTo?.pathname === location.pathname && wentTo.search !== location.search;
  // The visitor may have gone Back again, since the address that this one completes was opened.
  const inPlace = data.inPlace && (!data.byHistory || String(shown) === String(new URLSearchParams(data.opened)));
  if (!(arrived ? lacking || fromAnotherPage : overwritten || inPlace)) return;

  const embedding = new URLSearchParams([...shown].filter(([name]) => name.startsWith("embed")));
  const query = [String(embedding), data.query].filter(Boolean).join("&");
  const search = query && `?${query}`;
  if (search === location.search) return;
  history.replaceState({}, "", location.pathname + search);
  setTriggerValue("replaced", true);
};
