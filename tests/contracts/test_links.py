"""Links that releases gave from Share, with figures that their pages have to show."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.visiting import open_page, shown
from ui.shell.catalogue import PAGES

LINKS = json.loads(Path(__file__).with_name("links_v1.json").read_text(encoding="utf-8"))


def parts(link):
    address = urlsplit(link)
    return address.path.strip("/"), dict(parse_qsl(address.query, keep_blank_values=True))


def test_every_page_with_inputs_has_a_link():
    released = {parts(pinned["link"])[0] for pinned in LINKS}
    assert released == set(PAGES) - {"about"}


@pytest.mark.parametrize("pinned", LINKS, ids=lambda pinned: parts(pinned["link"])[0])
def test_a_version_1_link_opens_whole(pinned):
    page, query = parts(pinned["link"])
    app = open_page(page, **query)
    assert [figure for figure in pinned["figures"] if f">{figure}<" not in shown(app)] == []
    for view, figures in pinned.get("figures_in_other_views", {}).items():
        drawn = shown(open_page(page, **query | {"view": view}))
        assert [figure for figure in figures if f">{figure}<" not in drawn] == []
    assert not app.error
    assert not any("link" in warning.value for warning in app.warning)
    shared = next(code.value for code in app.code if "v=1" in code.value)
    assert query.items() <= parts(shared)[1].items()
