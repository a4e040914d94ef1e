"""Whether three of a kind beats a straight in short deck. Sites differ, and files do not say.

A showdown *reveals* the rule when the two rules would have paid it differently.
"""

from bisect import bisect
from collections import defaultdict
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import TypeAlias

from ...batches import in_batches
from ...pool import Progress
from ..basics.variants import SHORT_DECK, SHORT_DECK_TRIPS, Variant
from ..histories import all_ins
from ..histories.chips import Chips, Ledger, packed, unpacked
from ..histories.hand import Hand, RuleSource
from ..histories.reading import Histories

_Ruling: TypeAlias = tuple[Hand, Variant, RuleSource]
"""A hand, the rule to price it by, and how that rule is known."""

_RULES = {False: SHORT_DECK, True: SHORT_DECK_TRIPS}
_PUBLISHED = {"WPN": SHORT_DECK_TRIPS}
"""By site. WPN's rule is on the Six Plus page of PokerKing, one of its rooms."""
_HANDS_A_BATCH = 250


def under_trips_rule(
    histories: Histories,
    trips_beat_straight: bool | None,
    *,
    progress: Progress | None = None,
    worker: Executor | None = None,
) -> Histories:
    """The hands, with each short-deck one priced by the first of these rules that there is.

    1. The rule that its own showdown reveals.
    2. The rule that is given.
    3. The rule that was last revealed at its site, or else the next to be revealed there.
    4. The rule that its site publishes.
    5. That a straight beats three of a kind.
    """
    hands = list(histories.hands)
    short = [
        place
        for place, hand in enumerate(hands)
        if hand.variant.short and isinstance(hand.ledger, bytes)
    ]
    if not short:
        return histories
    each = partial(in_batches, size=_HANDS_A_BATCH, worker=worker)
    report = progress or (lambda _: None)
    records = [hands[place] for place in short]
    looks = list(each(_looked_at, records, progress=lambda share: report(share / 2)))
    revealed: defaultdict[str, list[tuple[int, Variant]]] = defaultdict(list)
    for hand, (time, rule) in zip(records, looks, strict=True):
        if rule:
            revealed[hand.site].append((time, rule))
    for showdowns in revealed.values():
        showdowns.sort(key=itemgetter(0))

    def ruling(hand: Hand, time: int, own_rule: Variant | None) -> _Ruling:
        if own_rule:
            return hand, own_rule, "showdown"
        if trips_beat_straight is not None:
            return hand, _RULES[trips_beat_straight], "given"
        if showdowns := revealed[hand.site]:
            _, rule = showdowns[max(0, bisect(showdowns, time, key=itemgetter(0)) - 1)]
            return hand, rule, "site"
        if hand.site in _PUBLISHED:
            return hand, _PUBLISHED[hand.site], "published"
        return hand, SHORT_DECK, "assumed"

    rulings = [ruling(hand, *look) for hand, look in zip(records, looks, strict=True)]
    priced = each(_priced, rulings, progress=lambda share: report((1 + share) / 2))
    for place, hand in zip(short, priced, strict=True):
        hands[place] = hand
    return replace(histories, hands=tuple(hands))


def _looked_at(hand: Hand) -> tuple[int, Variant | None]:
    """When a hand was played, and the rule that it reveals, if any."""
    assert isinstance(hand.ledger, bytes)
    ledger = unpacked(hand.ledger)
    return ledger.time, _revealed(hand, ledger)


def _revealed(hand: Hand, ledger: Ledger) -> Variant | None:
    """The rule by which a showdown was paid, if the other rule would have paid it differently."""
    if hand.trips_rule_from:  # It has been looked at before.
        return hand.variant if hand.trips_rule_from == "showdown" else None
    chips = ledger.chips()
    shown = [player for player in chips.live if hand.holdings[player]]
    hidden_winner = any(won and player not in shown for player, won in enumerate(ledger.won))
    if len(shown) < 2 or hidden_winner or ledger.cashed or not ledger.states_payouts:
        return None
    if not ledger.boards or min(map(len, ledger.boards)) < 5:
        return None
    pots = Chips(chips.bet, chips.dead, shown).pots(ledger.added)
    kept = 1 - ledger.fees / ledger.pot(chips)

    def misfit(rule: Variant) -> float:
        due = all_ins.paid_by_the_cards(ledger, pots, hand.holdings, rule)
        return sum(abs(kept * amount - won) for amount, won in zip(due, ledger.won, strict=True))

    # Fees need not be taken evenly from the pots, so the right rule may not fit to the cent.
    misfits = {rule: misfit(rule) for rule in _RULES.values()}
    best, other = sorted(misfits, key=misfits.__getitem__)
    return best if 2 * misfits[best] < misfits[other] else None


def _priced(ruling: _Ruling) -> Hand:
    """The hand under a rule, with all that depends on the rule worked out again."""
    hand, rule, source = ruling
    data = hand.ledger
    if rule is not hand.variant and isinstance(data, bytes):
        ledger = unpacked(data)
        chips = ledger.chips()
        if not ledger.states_payouts:
            pots = chips.pots(ledger.added)
            ledger.won = all_ins.paid_by_the_cards(ledger, pots, hand.holdings, rule)
        if ledger.runouts:
            ledger.runouts = all_ins.runouts(ledger, chips, hand.holdings, rule)
        data = packed(ledger)
    return replace(hand, ledger=data, variant=rule, trips_rule_from=source)
