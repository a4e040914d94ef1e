"""What a trade does to each side's rent, as it stands and once they have built."""

import re
from dataclasses import dataclass

from ..errors import InputError, bounded_text, whole_number
from ..method import Method
from ..wording import quote
from .board import GROUPS, SQUARES, name_of
from .building import MAX_CASH, ME, BuildingPlan, plan_for, read_table, rivals_of
from .chain import USUAL, Rules
from .holdings import MAX_HOLDINGS_TEXT, Deed, named_levels, some_of
from .landings import EXACT
from .notation import MONEY, MORTGAGED, amount_of, read_claims

# A number with no currency is money if it stands alone, or is too large to count houses.
_BARE_MONEY = re.compile(
    r"\b[0-9]{1,3}(?:,[0-9]{3}){1,2}\b|\b[0-9]{2,9}\b|(?<=,) ?[0-9](?= ?,)", re.ASCII
)
_JOINS = re.compile(r"[;\n+]|\bplus\b|(?<!\bb)(?<!\bb\.) (?:and|&) ", re.IGNORECASE)


@dataclass(frozen=True)
class TradeSide:
    """One player without the trade and with it. Each plan spends the cash that they then have."""

    before: BuildingPlan
    after: BuildingPlan


@dataclass(frozen=True)
class Trade:
    """Both sides of a trade."""

    mine: TradeSide
    theirs: TradeSide
    notes: tuple[str, ...]
    method: Method


def trade(
    mine: str,
    opponents: str,
    give: str,
    get: str,
    *,
    cash: int = 0,
    their_cash: int = 0,
    partner: int = 1,
    players: int = 4,
    rules: Rules = USUAL,
) -> Trade:
    """A trade with opponent number `partner`. `give` and `get` are like "Boardwalk, $200".

    >>> deal = trade("St. James, Tennessee", "New York", "$300", "New York", cash=1200)
    >>> deal.mine.after.levels
    {16: 3, 18: 3, 19: 3}
    """
    notes: list[str] = []
    deeds = read_table(mine, opponents, rules, notes.append)
    rivals = rivals_of(players, deeds)
    partner = whole_number(partner, "partner", low=1, high=rivals)
    held = {
        ME: whole_number(cash, "cash", low=0, high=MAX_CASH),
        partner: whole_number(their_cash, "their cash", low=0, high=MAX_CASH),
    }
    after, left = dict(deeds), dict(held)
    for field, text, giver, taker in (("give", give, ME, partner), ("get", get, partner, ME)):
        try:
            squares, money = _offer(text, deeds, giver, rules.edition, notes)
        except InputError as error:
            error.field = field
            raise
        deeds |= squares
        after |= {square: deed._replace(owner=taker) for square, deed in squares.items()}
        left[giver], left[taker] = left[giver] - money, left[taker] + money
    for player, field in ((ME, "give"), (partner, "get")):
        if left[player] < 0:
            raise InputError(
                f"That is {-left[player]:,} more cash than {_who(player)} can pay.", field
            )

    def side(player: int) -> TradeSide:
        before = plan_for(deeds, player, held[player], rivals, rules)
        return TradeSide(before, plan_for(after, player, left[player], rivals, rules))

    return Trade(side(ME), side(partner), tuple(dict.fromkeys(notes)), EXACT)


def _offer(
    text: str, deeds: dict[int, Deed], giver: int, edition: str, notes: list[str]
) -> tuple[dict[int, Deed], int]:
    """The deeds and the money that one side hands over."""
    text = bounded_text(text, "An offer", limit=MAX_HOLDINGS_TEXT)
    money = sum(map(amount_of, MONEY.finditer(text)))
    rest = " ".join(_JOINS.sub(" , ", f", {MONEY.sub(' , ', text)} ,").split())
    money += sum(int(amount.replace(",", "")) for amount in _BARE_MONEY.findall(rest))
    claims = read_claims(_BARE_MONEY.sub(",", rest))
    levels, own = named_levels(claims, edition), [s for s in deeds if deeds[s].owner == giver]
    for claim in (claim for claim in claims if claim.any_of is not None):
        held = [square for square in claim.squares if square in own and square not in levels]
        held.sort(key=lambda square: deeds[square].houses != (claim.houses or 0))
        if not 0 < (claim.any_of or 0) <= len(held):
            raise InputError(
                f"{_who(giver).capitalize()} cannot trade {quote(claim.text)}, with {len(held)} "
                "to give. Change the offer, or who owns what."
            )
        levels |= dict.fromkeys(some_of(claim, held, edition, notes.append), claim.houses or 0)
    offered = {}
    for square, level in levels.items():
        name = name_of(square, edition)
        if square not in deeds or deeds[square].owner != giver:
            owner = _who(deeds[square].owner) if square in deeds else "nobody"
            raise InputError(
                f"{name} belongs to {owner}, so {_who(giver)} cannot trade it. Change the offer, "
                "or who owns what."
            )
        group = GROUPS[SQUARES[square].group]
        if level > 0 or any(deeds[other].houses > 0 for other in group if other in deeds):
            raise InputError(
                f"{name} cannot be traded while its set has buildings. Take them off, and add half "
                "of their price to the owner's cash."
            )
        offered[square] = deeds[square]
        if level == MORTGAGED != deeds[square].houses:
            notes.append(f"{name} is taken as mortgaged, as the offer says.")
            offered[square] = Deed(giver, MORTGAGED)
    return offered, money


def _who(player: int) -> str:
    return "you" if player == ME else f"opponent {player}"
