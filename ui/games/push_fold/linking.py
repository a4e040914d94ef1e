"""A link to the push or fold page from a hand that was played."""

from engine.poker.reviewing import Shove, Standing, blinds_in, chips_of
from engine.poker.tournaments import write_amounts, write_payouts

from ...inputs.link_format import Query, query_for
from .fields import FIELDS, seat_code


def query_of(shove: Shove, standing: Standing) -> Query:
    """The query that opens a decision, with all that is known of its tournament."""
    hand, blinds, prizes = shove.hand, blinds_in(shove.hand), standing.prizes(shove.hand)
    positions = shove.table(standing).positions
    *all_in, seat = (seat_code(positions[seat]) for seat in shove.line)
    values: dict[str, object] = {
        "stacks": write_amounts(chips_of(hand)),
        "blind": blinds.big_blind,
        "small": blinds.small_blind,
        "ante": blinds.ante,
        "bb_ante": blinds.big_blind_ante,
        "seat": seat,
        "in": all_in or None,
        "hand": shove.hand_class,
        "bounties": write_amounts(prizes.bounties),
        "progressive": prizes.progressive,
    }
    if standing.in_prizes:
        values["payouts"], values["others"] = (
            write_payouts(prizes.payouts),
            write_amounts(prizes.field.stacks),
        )
        if prizes.field.unseen:
            values["left"], values["mean"] = standing.players_left, standing.mean_stack
    return query_for(FIELDS, **values)
