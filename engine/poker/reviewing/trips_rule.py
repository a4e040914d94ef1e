"""Whether three of a kind beats a straight in short deck. Sites differ, and files do not say.

A showdown *reveals* the rule when the two rules would have paid it differently.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import replace
from datetime import datetime
from operator import itemgetter

from ...batches import in_batches
from ...pool import Progress
from ..basics.variants import SHORT_DECK, SHORT_DECK_TRIPS, Variant
from ..histories.hand import Hand, RuleSource
from ..histories.showdown import paid_by_the_cards

_RULES = {False: SHORT_DECK, True: SHORT_DECK_TRIPS}
_PUBLISHED = {"WPN": SHORT_DECK_TRIPS}
"""By site. WPN's rule is on the Six Plus page of PokerKing, one of its rooms."""
_HANDS_A_BATCH = 250


def under_trips_rule(
    hands: Sequence[Hand],
    trips_beat_straight: bool | None,
    progress: Progress | None,
    worker: Executor | None,
) -> tuple[Hand, ...]:
    """The hands, with each short-deck one priced by the first of these rules that there is.

    1. The rule that its own showdown reveals.
    2. The rule that is given.
    3. The rule that was last revealed at its site, or else the next to be revealed there.
    4. The rule that its site publishes.
    5. That a straight beats three of a kind.
    """
    short = {place: h for place, h in enumerate(hands) if h.variant.short and not h.fault}
    looks = in_batches(_looked_at, list(short.values()), _HANDS_A_BATCH, progress, worker)
    seen = dict(zip(short, looks, strict=True))
    revealed: defaultdict[str, list[tuple[datetime, Variant]]] = defaultdict(list)
    for place, (time, rule) in sorted(seen.items(), key=lambda each: each[1][0]):
        if rule:
            revealed[hands[place].site].append((time, rule))

    def ruling(site: str, time: datetime, own_rule: Variant | None) -> tuple[Variant, RuleSource]:
        if own_rule:
            return own_rule, "showdown"
        if trips_beat_straight is not None:
            return _RULES[trips_beat_straight], "given"
        if showdowns := revealed[site]:
            return showdowns[max(0, bisect(showdowns, time, key=itemgetter(0)) - 1)][1], "site"
        return (_PUBLISHED[site], "published") if site in _PUBLISHED else (SHORT_DECK, "assumed")

    ruled = list(hands)
    for place, hand in short.items():
        rule, source = ruling(hand.site, *seen[place])
        ruled[place] = replace(hand, variant=rule, trips_rule_from=source)
    return tuple(ruled)


def _looked_at(hand: Hand) -> tuple[datetime, Variant | None]:
    """When a hand was played, and the rule that it reveals, if any."""
    return hand.time or datetime.min, _revealed(hand)


def _revealed(hand: Hand) -> Variant | None:
    """The rule by which a showdown was paid, if the other rule would have paid it differently."""
    if hand.trips_rule_from:  # It has been looked at before.
        return hand.variant if hand.trips_rule_from == "showdown" else None
    if not hand.states_payouts or min(map(len, boards := hand.boards), default=0) < 5:
        return None
    chips, payouts, holdings = hand.chips, hand.payouts, hand.holdings
    shown = [player for player in chips.live if holdings[player]]
    hidden_winner = any(won and player not in shown for player, won in enumerate(payouts.won))
    if len(shown) < 2 or hidden_winner or payouts.cashed:
        return None
    pots, kept = replace(chips, live=shown).pots(), 1 - payouts.fees / chips.total

    def misfit(rule: Variant) -> float:
        due = paid_by_the_cards(pots, boards, holdings, rule, chips.bet + chips.dead)
        return sum(abs(kept * amount - won) for amount, won in zip(due, payouts.won, strict=True))

    # Fees need not be taken evenly from the pots, so the right rule may not fit to the cent.
    misfits = {rule: misfit(rule) for rule in _RULES.values()}
    best, other = sorted(misfits, key=misfits.__getitem__)
    return best if 2 * misfits[best] < misfits[other] else None
