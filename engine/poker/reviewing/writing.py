"""A hand written as a hand history, in the wording that PokerStars and GGPoker use."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal

from ..basics.cards import written
from ..histories.actions import FORCED, STREETS, Act
from ..histories.amounts import ONE, Money
from ..histories.hand import Hand
from .replay import Step, steps

BRAND = "Oddsmith"

_POSTS = {
    Act.DEAD: "posts the ante",
    Act.SMALL: "posts small blind",
    Act.BIG: "posts big blind",
    Act.POST: "posts",
    Act.STRADDLE: "straddle",
}
_GAMES = {
    "omaha_hi_lo": "Omaha Hi/Lo",
    "short_deck": "6+ Hold'em",
    "short_deck_trips": "6+ Hold'em",
}
_SITE_CHIPS = re.compile(r"([A-Za-z0-9][A-Za-z0-9. ]{0,30}) chips")
_RUNS = ("FIRST ", "SECOND ", "THIRD ")


def anonymous(hand: Hand, hero: int) -> str:
    """A hand's text for sharing: with positions for names, and without its number or time."""
    return "\n".join(_lines(hand, hand.position_names, hero, "1", None)) + "\n"


def history(hand: Hand, hero: int) -> str:
    """Text that reads back as this hand."""
    return "\n".join(_lines(hand, hand.players, hero, hand.id, hand.time)) + "\n"


def _number(amount: Money) -> str:
    """Three decimal places would read as thousands."""
    text = f"{(Decimal(amount) / ONE).normalize():f}"
    return text + "0" if len(text.partition(".")[2]) == 3 else text


def _tournament(hand: Hand) -> tuple[str, list[str]]:
    """What the header says of a hand's tournament, and what follows each seat's stack."""
    no_heads = [""] * len(hand.players)
    if not (tournament := hand.tournament):
        return "", no_heads
    bounties = [round(bounty * ONE) for bounty in tournament.bounties]
    buy_in = round(tournament.buy_in * ONE)
    if bounties and not tournament.is_progressive:
        return f"Tournament #1, {_number(buy_in - bounties[0])}+{_number(bounties[0])}+0 ", no_heads
    if bounties:
        heads = [f", {_number(bounty)} bounty" for bounty in bounties]
        return f"Tournament #1, {_number(buy_in)}+0 ", heads
    progressive = "Progressive " if tournament.is_progressive else ""
    return f"Tournament #1, {progressive}{'Knockout ' if tournament.is_knockout else ''}", no_heads


def _lines(
    hand: Hand, names: Sequence[str], hero: int, number: str, time: datetime | None
) -> Iterator[str]:
    moves, chips, payouts, holdings = hand.moves, hand.chips, hand.payouts, hand.holdings
    unit = "" if hand.unit.endswith(" chips") else hand.unit
    code, sign = (f" {unit}", "") if unit.isascii() and unit else ("", unit)
    when = f" - {time:%Y/%m/%d %H:%M:%S}" if time else ""
    kind, heads = _tournament(hand)
    blind = f"big blind {_number(hand.big_blind)}{code}"
    game = _GAMES.get(hand.game, hand.variant.name) + (" Limit" if hand.fixed_limit else "")
    # Chips that are a site's own are named after the brand in the header.
    own_chips = _SITE_CHIPS.fullmatch(hand.unit) if not kind else None
    yield f"{own_chips[1] if own_chips else BRAND} Hand #{number}: {kind}{game} ({blind}){when}"
    blinds = 2 if "SB" in hand.positions else 1
    button = 1 if len(names) == 2 else len(names) - blinds
    yield f"Table 'Review' Seat #{button} is the button"
    for seat, (name, stack) in enumerate(zip(names, hand.stacks, strict=True), start=1):
        yield f"Seat {seat}: {name} ({_number(stack)} in chips{heads[seat - 1]})"
    if chips.added:
        yield f"Cash Drop to Pot : total {_number(chips.added)}"
    for place, move in enumerate(moves):
        if move.act not in FORCED:
            break
        before = (m for m in moves[:place] if m.player == move.player)
        in_front = sum(m.amount for m in before if m.act is not Act.DEAD)
        amount = move.amount + (in_front if move.act is Act.STRADDLE else 0)
        yield f"{names[move.player]}: {_POSTS[move.act]} {sign}{_number(amount)}"
    yield "*** HOLE CARDS ***"
    if own := holdings[hero]:
        yield f"Dealt to {names[hero]} [{written(own, ' ')}]"
    runs = len(hand.boards)
    yield from filter(None, (_line(step, names, runs) for step in steps(hand)))
    yield "*** SHOW DOWN ***"
    for player, (name, held) in enumerate(zip(names, holdings, strict=True)):
        if held and (player != hero or (player in chips.live and len(chips.live) > 1)):
            yield f"{name}: shows [{written(held, ' ')}]"
        if (cashed := payouts.cashed.get(player)) is not None:
            verb = "Pays Cashout Risk" if cashed < 0 else "Receives Cashout"
            yield f"{name}: {verb} ({_number(abs(cashed))})"
        if bounty := payouts.bounties.get(player):
            size = _number(abs(bounty))
            did = f"paid {size} for" if bounty < 0 else f"collected {size} from"
            yield f"{name} {did} the bounty"
        if payouts.won[player]:
            yield f"{name} collected {_number(payouts.won[player])} from pot"
    yield "*** SUMMARY ***"
    yield f"Total pot {_number(chips.total)} | Rake {_number(payouts.fees)}"


def _line(step: Step, names: Sequence[str], runs: int) -> str:
    if step.event == "street":
        lines = []
        for place, board in enumerate(step.boards or [()], step.run):
            run = _RUNS[min(place, len(_RUNS) - 1)] if runs > 1 else ""
            lines.append(f"*** {run}{STREETS[step.street].upper()} *** [{written(board, ' ')}]")
        return "\n".join(lines)
    if not (move := step.move):
        return ""
    name, amount = names[move.player], _number(move.amount)
    if step.event == "returned":
        return f"Uncalled bet ({amount}) returned to {name}"
    if move.act in (Act.FOLD, Act.CHECK):
        return f"{name}: {move.act.name.lower()}s"
    if move.act is Act.RAISE and step.facing:
        total = step.bets[move.player]
        action = f"raises {_number(total - step.facing)} to {_number(total)}"
    else:
        action = f"{_POSTS.get(move.act, 'calls' if move.act is Act.CALL else 'bets')} {amount}"
    return f"{name}: {action}{' and is all-in' if step.stacks[move.player] == 0 else ''}"
