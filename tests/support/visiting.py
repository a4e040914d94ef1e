import json
import re
from html import unescape
from urllib.parse import parse_qsl

from streamlit.testing.v1 import AppTest

from tests.support import ROOT


def open_page(name, /, **query):
    app = AppTest.from_file(ROOT / "Home.py", default_timeout=120).run()
    app.switch_page(f"pages/{name}.py")
    app.query_params.update(query)
    return settled(app)


def followed(app, to_drill=False):
    """The same visit, on the page that the only link leads to, apart from any to a drill."""
    [link] = [link for link in app.get("page_link") if (link.proto.page == "practice") == to_drill]
    app.switch_page(f"pages/{link.proto.page}.py")
    app.query_params.clear()
    app.query_params.update(parse_qsl(link.proto.query_string, keep_blank_values=True))
    return settled(app)


def settled(app):
    app.run()
    assert not app.exception
    boxes = (node for node in app.main if node.type == "flex_container")
    moves = any(box.proto.id.endswith("follow-instead") for box in boxes)  # as a browser would
    return followed(app) if moves else app


def shown(app):
    return plain(" ".join(element.proto.body for element in app.get("html")))


def plain(markup):
    """Without what only aligns and sorts a table's cells."""
    return re.sub(r' class=words| data-order="[^"]*"', "", markup)


def press(app, label):
    next(button for button in app.button if button.label.startswith(label)).click()
    return settled(app)


def widget(app, key):
    """The widget for an input, whichever generation of it is on the page."""
    [found] = [node for node in app.main if str(getattr(node, "key", "")).partition("--")[0] == key]
    return found


def inputs_of(name):
    return open_page(name).session_state["inputs.stores"][name].inputs


def detail(app):
    """All that the chosen view draws under its switch: text, tables, and the titles of charts."""
    [view] = [n for n in app.main if n.type == "flex_container" and "-view-" in n.proto.id]
    parts = []
    for node in view:
        if node.type in ("dataframe", "arrow_data_frame"):
            parts.append(node.value.to_csv())
        elif _opens_rows(node):
            parts.append(json.loads(node.proto.json)["markup"])
        parts += [getattr(node.proto, field, "") for field in ("body", "spec")]
    return plain(" ".join(parts))


def _opens_rows(node):
    return node.type == "bidi_component" and "rows-" in node.proto.id


def listed_rows(app):
    """The table whose rows can be opened, as the texts under each heading."""
    [markup] = (json.loads(node.proto.json)["markup"] for node in app.main if _opens_rows(node))
    rows = (re.findall("<t[hd].*?</t[hd]>", row) for row in re.findall("<tr>(.*?)</tr>", markup))
    texts = ([unescape(re.sub("<[^>]*>", "", cell)) for cell in row] for row in rows)
    return {heading: cells for heading, *cells in zip(*texts, strict=True)}
