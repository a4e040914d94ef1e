"""The link that gives somebody else the same round."""

from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from .drills import DRILLS
from .fields import FIELDS
from .form import Chosen
from .keeping import is_own


def url(link: Link, chosen: Chosen | None) -> str:
    """The round without its answers, or any other drill's settings."""
    if is_own(link.store.values):
        raise NoQuestionError("These questions are from your own hands, so no link can give them.")
    kept = {"view", "seed", "kind", *DRILLS[link["view"]].fields}
    return link.url(**{name: link[name] if name in kept else None for name in FIELDS})
