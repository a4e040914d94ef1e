"""Best play by plain recursion over names, for a few cards whose rules are written out here."""

from collections import Counter
from functools import cache
from itertools import combinations

BASICS = {"Dreepy", "Latias ex"}
POKEMON = BASICS | {"Drakloak", "Dragapult ex"}


def less(cards, gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


def more(cards, added):
    return tuple(sorted((*cards, *added)))


@cache
def draws(deck, size):
    found = Counter(combinations(deck, min(size, len(deck))))
    return [(cards, ways / found.total()) for cards, ways in found.items()]


def best_chance(cards, goal, last_turn, going_first):
    """`goal` takes the hand and the Pokémon in play. Drakloak's Ability is not used."""

    @cache
    def best(turn, hand, deck, old, new, supporter):
        if turn == last_turn and goal(hand, old + new):
            return 1.0
        chances = [0.0]

        def then(spent, found=(), benched=(), evolved=()):
            kept, left = more(less(hand, spent), found), less(deck, found)
            chances.append(
                best(turn, kept, left, less(old, evolved), more(new, benched), supporter)
            )

        if turn < last_turn and deck:
            chances.append(
                sum(
                    share
                    * best(turn + 1, more(hand, top), less(deck, top), more(old, new), (), True)
                    for top, share in draws(deck, 1)
                )
            )
        room = 6 - len(old + new)
        for card in set(hand):
            rest = less(hand, [card])
            if card in BASICS and room:
                then([card], benched=[card])
            elif card == "Drakloak" and "Dreepy" in old:
                then([card], benched=[card], evolved=["Dreepy"])
            elif card == "Dragapult ex" and "Drakloak" in old:
                then([card], benched=[card], evolved=["Drakloak"])
            elif card == "Rare Candy" and "Dreepy" in old and "Dragapult ex" in hand:
                then([card, "Dragapult ex"], benched=["Dragapult ex"], evolved=["Dreepy"])
            elif card == "Ultra Ball" and deck:
                for paid in set(combinations(rest, 2)):
                    for found in [[], *([name] for name in POKEMON & set(deck))]:
                        then([card, *paid], found)
            elif card == "Buddy-Buddy Poffin" and room and deck:
                for copies in range(min(2, room, deck.count("Dreepy")) + 1):
                    found = ["Dreepy"] * copies
                    chances.append(
                        best(turn, rest, less(deck, found), old, more(new, found), supporter)
                    )
            elif card in ("Professor's Research", "Lillie's Determination") and supporter:
                pile, size = (deck, 7) if card.startswith("Prof") else (more(deck, rest), 8)
                chances.append(
                    sum(
                        share * best(turn, drawn, less(pile, drawn), old, new, False)
                        for drawn, share in draws(pile, size)
                    )
                )
        return max(chances)

    def starting(hand, active):
        rest = less(cards, hand)
        return sum(
            share
            * chance
            * best(
                1,
                more(less(hand, [active]), top),
                less(rest, prizes + top),
                (),
                (active,),
                not going_first,
            )
            for prizes, share in draws(rest, 6)
            for top, chance in draws(less(rest, prizes), 1)
        )

    kept = [(hand, share) for hand, share in draws(more(cards, ()), 7) if BASICS & set(hand)]
    total = sum(share * max(starting(hand, a) for a in BASICS & set(hand)) for hand, share in kept)
    return total / sum(share for _, share in kept)
