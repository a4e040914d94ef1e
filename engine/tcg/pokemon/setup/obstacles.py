"""Why a goal cannot be reached at all, and which cards that are left out could help to reach it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....wording import listed
from ...records import Cards
from ..effects.vocabulary import Attack, Help, Rule, Trigger, Zone
from .goals import Part
from .pieces import Piece
from .question import Owned, Question, union
from .rules.table import BENCH_SIZE

_PLENTY = 99


def obstacle(question: Question) -> str:
    """Why no game can reach the goal, as a sentence, or "" if nothing plainly rules it out."""
    if not question.goal.ways:
        return "No cards can meet this goal."
    reasons = [next(_obstacles(question, way), "") for way in question.goal.ways]
    return reasons[0] if all(reasons) else ""


def left_out(question: Question) -> tuple[str, ...]:
    """The cards that could help the goal, although what they do is not played."""
    parts = question.goal.parts
    placed = union(question.at(part.on_the_table) for part in parts)
    leads = any(part.active or part.attacking for part in parts)
    helps = {Help.CARDS}
    if placed & question.of_kind("energy") or any(part.attacking for part in parts):
        helps.add(Help.ENERGY)
    if leads:
        helps.add(Help.SWITCHING)

    def could_help(piece: Piece, cards: Cards) -> bool:
        if leads and piece.kind == "basic" and piece.retreat is None:
            return True
        in_time = cards & placed or not why_not_in_play(question, piece)
        return bool(in_time and helps.intersection(piece.reading.could_help))

    forbidden = all(
        any(part.least and _only_attacks(part) and not question.attacks_for(part) for part in way)
        for way in question.goal.ways
    )
    if question.effects == "none" or forbidden:
        return ()
    names = [piece.name for piece, cards in question.copies.items() if could_help(piece, cards)]
    return tuple(dict.fromkeys([*names, *_set_up_attacks(question, helps)]))


def _set_up_attacks(question: Question, helps: set[Help]) -> Iterator[str]:
    """The attacks that could be used on the turn before the goal's, and would help in some way."""
    if question.turn == 1:
        return
    earlier = replace(question, turn=question.turn - 1)
    for piece in question.copies:
        for attack in piece.attacks or ():
            part = Part.using(piece.place, attack.name)
            if helps.intersection(attack.could_help) and not any(_obstacles(earlier, [part])):
                yield f"{piece.name}'s {attack.name}"


def why_not_in_play(question: Question, piece: Piece) -> str:
    """Why an Evolution cannot be in play by the goal's turn, or "" if it can or is not one."""
    cards = question.copies[piece]
    if piece.kind != "evolution" or piece.place in question.starting:
        return ""
    if not piece.parent:
        return f"How {piece.name} comes into play is not modelled."
    if question.candy_parents_of(cards) or _earliest_turn(question, cards) <= question.turn:
        return ""
    parents = question.parents_of(cards)
    has_basic = question.named(piece.grandparent) or parents & question.of_kind("basic")
    if not (has_basic or question.parents_of(parents)):
        return f"The deck has no Basic Pokémon that {piece.name} can evolve from."
    if question.turn == 1 and replace(question, going_first=False).hastening(cards):
        return f"{piece.name} needs a Supporter to evolve on turn 1, which is barred going first."
    if question.turn == 1:
        return f"Nothing evolves on your first turn, so {piece.name} cannot be in play yet."
    candy = any(
        "Rare Candy" in other.name or any(t.rule == Rule.SKIPS_STAGE for t in other.reading.traits)
        for other in question.copies
    )
    lack = "Rare Candy is not being played" if candy else "the deck has no Rare Candy"
    if not parents:
        return f"The deck has no Stage 1 for {piece.name} to evolve from, and {lack}."
    return f"{piece.name} is a Stage 2 and {lack}, so it cannot be in play before turn 3."


def _earliest_turn(question: Question, cards: Cards, stages: int = 2) -> int:
    """The first turn on which one of some Pokémon could be in play, without Rare Candy."""
    if cards & (question.of_kind("basic") | question.at(question.starting)):
        return 1
    if not cards or not stages:
        return _PLENTY
    before = _earliest_turn(question, question.parents_of(cards), stages - 1)
    return before if question.hastening(cards) else before + 1


def _only_attacks(part: Part) -> bool:
    return bool(part.attacking) and not (part.anywhere or part.in_play or part.active)


def _obstacles(question: Question, way: Sequence[Part]) -> Iterator[str]:
    for part in way:
        cards = question.at(part.places)
        pieces = [piece for piece, copies in question.copies.items() if copies & cards]
        if part.least and not cards:
            yield "The goal asks for a card of which the deck has no copies."
        elif cards.bit_count() < part.least:
            names = listed(list(dict.fromkeys(piece.name for piece in pieces)), "or")
            count = cards.bit_count()
            yield f"The goal asks for {part.least}, and the deck has {count} of {names}."
        if not part.least or part.anywhere:
            continue
        if _only_attacks(part) and not question.attacks_for(part):
            yield _why_no_attack(question, part, pieces)
        reasons = [
            why_not_in_play(question, piece) or _never_placed(question, piece) for piece in pieces
        ]
        if all(reasons):
            yield reasons[0]
        yield from _too_many(question, part, cards)
        if _only_attacks(part):
            reasons = [why_not_paid(question, attack) for attack in question.attacks_for(part)]
            if reasons and all(reasons):
                yield reasons[0]


def _never_placed(question: Question, piece: Piece) -> str:
    if piece.in_play.kind in ("item", "supporter"):
        return f"{piece.name} is discarded when it is played, so it is never in play."
    holders = question.holders_for(question.copies[piece])
    if not holders & question.of_kind("basic", "evolution"):
        return f"The deck has no Pokémon that {piece.name} can be attached to."
    return ""


def _why_no_attack(question: Question, part: Part, pieces: Sequence[Piece]) -> str:
    if not any(piece.attacks for piece in pieces):
        return f"{pieces[0].name} has no attack."
    if question.turn == 1 and question.going_first:
        return "The player who goes first cannot attack on turn 1."
    return f"The text of {part.attacking[0][1] or 'the attack'} does not allow it on this turn."


def _too_many(question: Question, part: Part, cards: Cards) -> Iterator[str]:
    room = 1 + max([BENCH_SIZE, *(one.text.amount for one in question.traits(Rule.WIDENS_BENCH))])
    if not part.in_play and part.least > 1:
        yield "Only one Pokémon can be Active."
    elif not cards & ~question.of_kind("basic", "evolution") and part.least > room:
        yield f"You can have {room} Pokémon in play at most."
    elif not cards & ~question.of_kind("stadium") and part.least > 1:
        yield "Only one Stadium can be in play."
    elif not cards & ~question.of_kind("energy"):
        lasting = cards & ~question.having(Rule.FLEETING)
        most = (question.turn if lasting else 1) + _extra_attachments(question, cards)
        if part.least > most and not lasting:
            yield "That Energy is discarded at the end of each turn, and you attach one a turn."
        elif part.least > most:
            yield _too_slow(question, f"The goal asks for {part.least} Energy in play", most)


def why_not_paid(question: Question, owned: Owned[Attack]) -> str:
    """Why the deck cannot pay for an attack by the goal's turn, or "" if it might."""
    attack = owned.text
    supplies = [
        trait
        for trait in question.traits(Rule.PROVIDES)
        if question.holders_for(trait.owners) & owned.owners
        and question.passing_in_play(trait.text.pokemon) & owned.owners
    ]
    discount = sum(
        trait.text.amount
        for trait in question.traits(Rule.ATTACKS_FOR_LESS)
        if question.passing_in_play(trait.text.pokemon) & owned.owners
    )
    types = {name for trait in supplies for name in (*trait.text.types, "Colorless")}
    lacking = [name for name in attack.cost if name not in types]
    if len(lacking) > discount:
        which = "" if lacking[0] == "Colorless" else f"{lacking[0]} "
        return f"{attack.name} needs {which}Energy, and the deck has none that it can use."
    units = max([2 if question.having(Rule.DOUBLES) else 1, *(one.text.amount for one in supplies)])
    most = units * (question.turn + _extra_attachments(question, question.of_kind("energy")))
    if len(attack.cost) - discount > most:
        return _too_slow(question, f"{attack.name} needs {len(attack.cost)} Energy", most)
    return ""


def _too_slow(question: Question, need: str, most: int) -> str:
    return f"{need}, and this deck can attach {most} at most by turn {question.turn}."


def _extra_attachments(question: Question, energies: Cards) -> int:
    """The most of some Energy cards that effects could attach, over all the turns."""
    total = by_supporter = 0
    replays = any(
        step.to in (Zone.HAND, Zone.DECK) and (step.rest_to or step.source == Zone.DISCARD)
        for effect in question.usable_effects
        for step in effect.text.steps
    )
    for effect, owners, turns in question.usable_effects:
        pieces = (piece for piece, cards in question.copies.items() if cards & owners)
        if all(why_not_in_play(question, piece) for piece in pieces):
            continue
        count = sum(
            step.count
            for step in effect.steps
            if step.to == Zone.ATTACHED
            and step.source != Zone.ATTACHED
            and question.passing(step.cards) & energies
        )
        if owners & question.of_kind("supporter"):
            by_supporter = max(by_supporter, count * turns.bit_count())
        elif effect.trigger == Trigger.OFTEN or replays:
            total += count * _PLENTY
        else:
            total += count * owners.bit_count() * turns.bit_count()
    return total + by_supporter
