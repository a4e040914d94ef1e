"""A link to the push or fold page from a hand that was played."""

from engine.poker.reviewing import Shove, Standing, blinds_in, chips_of
from engine.poker.tournaments import in_per_cent, seat_code, write_amounts, write_payouts

from ...inputs.link_format import Query, query_for
from .fields import FIELDS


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
        "bounties": write_amounts(standing.bounties_in(hand) if prizes.bounties else ()),
        "progressive": prizes.progressive,
    }
    if prizes.bounties:
        values["start"], values["buy_in"] = standing.starting_stack, standing.buy_in_of(hand)
    if standing.in_prizes:
        values["payouts"] = payouts = write_payouts(prizes.payouts)
        values["others"] = write_amounts(prizes.field.stacks)
        if in_per_cent(payouts) and not standing.in_per_cent:
            values["pool"] = 100.0  # They are money, which happens to come to 100.
        if prizes.field.unseen:
            values["left"], values["mean"] = standing.players_left, standing.mean_stack
    return query_for(FIELDS, **values)
