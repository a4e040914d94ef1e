"""A link to a drill from its game's page."""

from ...inputs.link_format import Query
from ...shell.page import link_to


def link_to_drill(drill: str, label: str, settings: Query | None = None) -> None:
    """A link that deals a new round."""
    link_to("practice", label, {"view": [drill]} | (settings or {}))
