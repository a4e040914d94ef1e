"""The inputs of the blackjack page."""

from engine.blackjack import Rules

from ...inputs.links import Link
from ..practice.linking import link_to_drill
from . import table_rules


def draw(link: Link) -> Rules:
    """Draw the inputs, and return the rules chosen."""
    rules = table_rules.draw(link)
    link_to_drill(
        "blackjack", "Practise hands under these rules", link.query(table_rules.RULE_FIELDS)
    )
    return rules
