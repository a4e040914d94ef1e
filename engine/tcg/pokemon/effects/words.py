"""A reading in a player's words. They say how a card is played here, not what is printed on it."""

from itertools import groupby

from ....wording import listed
from ...names import TYPES
from .nouns import a_or_an, amount_in_words, cards_in_words, pokemon_in_words, target_in_words
from .vocabulary import (
    ANY_NUMBER,
    Action,
    Effect,
    Reading,
    Rule,
    Spread,
    Step,
    Trait,
    Trigger,
    Turns,
    When,
    Which,
    Zone,
)

_TRIGGERS = {
    Trigger.TURN: "once a turn",
    Trigger.OFTEN: "as often as you like",
    Trigger.GAME: "once a game",
    Trigger.BENCH: "when benched from your hand",
    Trigger.EVOLVE: "when you evolve into it",
    Trigger.ATTACH: "when attached from your hand",
}
_TURNS = {
    Turns.FIRST: "on your first turn only",
    Turns.FIRST_GOING_SECOND: "only on your first turn going second",
    Turns.LATER: "from your second turn",
}
_SPOTS = {Which.ACTIVE: "while Active", Which.BENCHED: "while on the Bench"}
_SOURCES = {
    Zone.HAND: "from your hand",
    Zone.DECK: "from your deck",
    Zone.LOOKED: "from among them",
    Zone.DISCARD: "from your discard pile",
    Zone.PRIZES: "from your Prize cards",
}
_MOVES = {
    Zone.HAND: "put {} into your hand",
    Zone.DECK: "shuffle {} into your deck",
    Zone.DISCARD: "discard {}",
    Zone.BENCH: "put {} onto your Bench",
    Zone.BOTTOM: "put {} under your deck",
    Zone.TOP: "put {} on top of your deck",
}
_SHARES = {Spread.FREELY: "", Spread.ALL_ON_ONE: "one of ", Spread.ONE_EACH: ""}


def in_words(reading: Reading | Effect) -> str:
    """Whole sentences for an effect, or for all of a card's traits and effects.

    >>> in_words(Effect((Step(Action.DRAW, 2),), Trigger.TURN, spot=Which.ACTIVE))
    'Once a turn, while Active: draw 2 cards.'
    """
    if isinstance(reading, Effect):
        return _sentence(_effect(reading))
    effects = [_effect(effect) for effect in reading.effects]
    effects[1:] = [f"or {words}" for words in effects[1:]]
    return " ".join(map(_sentence, [*map(_trait, reading.traits), *effects]))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _effect(effect: Effect) -> str:
    needed = pokemon_in_words(effect.needs)
    needs = {
        Which.ACTIVE: f"with {a_or_an(needed)} in the Active Spot",
        Which.ALL: f"with only {needed} in play",
    }.get(effect.needs_which, f"with {a_or_an(needed)} in play")
    conditions = [
        _TRIGGERS.get(effect.trigger),
        _TURNS.get(effect.turns),
        effect.going_first and "even on the first turn going first",
        effect.one_a_turn and "one copy a turn",
        _SPOTS.get(effect.spot),
        effect.holder and f"on {a_or_an(pokemon_in_words(effect.holder))}",
        effect.needs and needs,
        effect.empty_hand and "with no other card in your hand",
        effect.after and f"after playing {a_or_an(cards_in_words(effect.after))}",
    ]
    opening = ", ".join(condition for condition in conditions if isinstance(condition, str))
    return ": ".join(filter(None, (opening, _steps(effect.steps))))


def _steps(steps: tuple[Step, ...]) -> str:
    has_coin = any(step.action == Action.FLIP for step in steps)
    ifs = {
        When.ALWAYS: "",
        When.IF_SO: "if heads, " if has_coin else "if you do, ",
        When.IF_NOT: "if tails, " if has_coin else "if you do not, ",
    }
    return "; ".join(
        ifs[when] + ", then ".join(_runs(list(run)))
        for when, run in groupby(steps, key=lambda step: step.when)
    )


def _runs(steps: list[Step]) -> list[str]:
    """Words for each step, with those that take cards along the same route told as one."""
    phrases: list[str] = []
    for route, group in groupby(steps, key=lambda s: _route(s) if s.action == Action.TAKE else ""):
        run = list(group)
        phrases += [route.format(listed(list(map(_taken, run))))] if route else map(_other, run)
    return phrases


def _taken(step: Step) -> str:
    words = amount_in_words(step.least, step.count, step.cards)
    if step.source == Zone.HAND and (step.least, step.count) == (0, 1):
        return f"up to one {cards_in_words(step.cards)}"
    if step.per_card:
        return f"{words} for each of them"
    if step.different and step.count > 1:
        return f"{words} with different names"
    return f"a different {cards_in_words(step.cards)}" if step.different and step.when else words


def _route(step: Step) -> str:
    """The words for a TAKE, with a gap for its cards."""
    giver = target_in_words(step.giver, (), "one of " if step.count == 1 else "")
    cards = f"{{}} {_SOURCES.get(step.source, f'from {giver}')}"
    share = "one of " if step.count == 1 else _SHARES[step.spread]
    if step.source == Zone.ATTACHED and step.giver == step.which:
        share = "another of " if step.count == 1 else "others of "
    target = target_in_words(step.which, step.pokemon, share)
    if step.to == Zone.EVOLVED:
        return f"evolve {target} into {cards}" + (", even if just played" if step.at_once else "")
    if step.to != Zone.ATTACHED:
        return _MOVES[step.to].format(cards)
    words = f"{'move' if step.source == Zone.ATTACHED else 'attach'} {cards} to {target}"
    if step.spread == Spread.ONE_EACH:
        words += ", one each"
    return f"{words}, which takes {step.damage} damage" if step.damage else words


def _other(step: Step) -> str:
    cards = "a card" if step.count == 1 else f"{step.count} cards"
    end = "card" if step.count == 1 else cards
    target = target_in_words(step.which, step.pokemon)
    if step.action == Action.SWEEP:
        return _MOVES[step.to].format("your hand" if step.source == Zone.HAND else "the rest")
    if step.action == Action.REMOVE:
        if step.to == step.rest_to:
            return _MOVES[step.to].format(f"{target} and all that is attached")
        return f"{_MOVES[step.to].format(target)} and discard what is attached"
    return {
        Action.DRAW: f"draw {cards} for each of them" if step.per_card else f"draw {cards}",
        Action.FILL: f"draw until you hold {cards}",
        Action.LOOK: f"look at the top {end} of your deck",
        Action.LOOK_UNDER: f"look at the bottom {end} of your deck",
        Action.FLIP: "flip a coin",
        Action.SWITCH: f"switch {target} into the Active Spot",
        Action.END_TURN: "end your turn",
    }[step.action]


def _trait(trait: Trait) -> str:
    conditions = [
        _TURNS.get(trait.turns, ""),
        "while it is Active" if trait.active_only else "",
        "with no other Special Energy attached" if trait.alone else "",
    ]
    return ", ".join(filter(None, [*conditions, _rule(trait)]))


def _rule(trait: Trait) -> str:
    noun, amount = pokemon_in_words(trait.pokemon), trait.amount
    who = f"each of your {noun}" if trait.which == Which.ANY else f"this {noun}"
    cards, one = cards_in_words(trait.cards, plural=True), cards_in_words(trait.cards)
    types = listed(trait.types, "or") if trait.types else ""
    energy = "Energy of any type" if len(trait.types) == len(TYPES) else f"{types} Energy"
    holder = f"on {a_or_an(noun)}, " if trait.pokemon else ""
    into = f" into {a_or_an(one)}" if trait.cards else ""
    return {
        Rule.PROVIDES: f"{holder}it provides {amount} {energy}",
        Rule.ONLY_ON: f"it can be attached only to {a_or_an(noun)}",
        Rule.FLEETING: "it is discarded at the end of the turn",
        Rule.DOUBLES: f"each attached {one} provides 2 Energy",
        Rule.RETREATS_FOR_LESS: f"{who} retreats for "
        + ("free" if amount == ANY_NUMBER else f"{amount} Energy less"),
        Rule.ATTACKS_FOR_LESS: f"{who} attacks for {amount} less {energy}",
        Rule.ATTACKS_ONLY_WITH: f"it can attack only with {amount} or more {cards} in play",
        Rule.ATTACKS_IF_OPPONENT: "whether it can attack depends on your opponent's cards",
        Rule.ATTACKS_IF_UNREAD: "it has a condition on attacking that is not modelled",
        Rule.EVOLVES_AT_ONCE: f"{who} can evolve{into} on the turn that it is played",
        Rule.EVOLVES_INTO: f"it can evolve{into}",
        Rule.SKIPS_STAGE: "it evolves a Basic Pokémon straight to its Stage 2",
        Rule.PLAYS_AS_BASIC: f"it plays as a Basic Pokémon with {amount} HP that cannot retreat",
        Rule.WIDENS_BENCH: f"your Bench holds {amount} Pokémon"
        + (f" while you have {a_or_an(noun)} in play" if trait.pokemon else ""),
        Rule.SILENCES: f"{cards} in play have no " + ("effect" if one == "Tool" else "Abilities"),
    }[trait.rule]
