"""Reading English rules text into an `Effect`.

The text is taken a clause at a time: conditions, then a cost, then one action, then closing
remarks. If anything is left over, the card is not modelled at all.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...names import TYPES, name_key
from .effects import ANY_NUMBER, MOST_WANTS, Effect, Filter, Want

_PRIZES = 6  # Nothing is Knocked Out, so all six remain.
_TYPE = "|".join(TYPES.values()).lower()
_N = r"(\d\d?|an?|another)"
_JOIN = r"(?:[.,] |\.$|$)"
_THEN = rf"(?:,? and (?:then )?|{_JOIN})"
_SELF = "this pokemon"
_IF_ANY_WENT_UNDER = "if either player put any cards on the bottom of their deck in this way"
_REMINDER = re.compile(
    r" ?\((?:before your attack|pokemon [^()]*, etc\. have rule boxes\.|if you [^()]*, "
    r"you can't (?:use|play) this card\.)\)"
)
# Older cards spell out the rules that every Supporter or Stadium follows.
_RULES_OF_ITS_KIND = re.compile(
    r"you (?:may|can) play only (?:1|one) supporter card (?:during your|each) turn\."
    r"|when you play this card, put it next to your active pokemon\."
    r"|when your turn ends, discard this card\."
    r"|this card stays in play when you play it\."
    r"|discard this card if another stadium card comes into play\."
    r"|if another card with the same name is in play, you can't play this card\."
)
_CONDITIONS: dict[str, dict[str, Any]] = {
    "if you go first, you may use this card during your first turn": {"going_first": True},
    "you can use this card only if you go second, and only during your first turn": {
        "turns": "first going second"
    },
    "you can use this card only during your first turn": {"turns": "first"},
    "once during your first turn": {"trigger": "turn", "turns": "first"},
    "once during (?:your|each player's) turn": {"trigger": "turn"},
    f"when you play {_SELF} from your hand onto your bench(?: during your turn)?": {
        "trigger": "bench"
    },
    f"when you play {_SELF} from your hand to evolve 1 of your pokemon(?: during your turn)?": {
        "trigger": "evolve"
    },
    "as long as this card is attached to a pokemon, it provides \\w+ energy": {},
    f"if {_SELF} is (?:in the active spot|your active pokemon)": {"active_only": True},
    "you may use this ability": {},
}
_HAND = {
    "discard your hand": "discard",
    "shuffle your hand into your deck|each player shuffles their hand into their deck": "shuffle",
    "each player shuffles their hand and puts it on the bottom of their deck": "bottom",
}
_REST = {
    "shuffle the other cards back into your deck": "shuffle",
    "(?:put the other cards?|shuffle the other cards and put them) on the bottom of your deck": (
        "bottom"
    ),
    "discard the other cards?": "discard",
}
_CLOSING: dict[str, dict[str, Any]] = {
    "(?:then, )?shuffle your deck(?: afterward)?|then, that player shuffles their deck": {},
    "you can't use more than 1 [^.]*ability[^.]* (?:each|during your) turn": {"one_a_turn": True},
    "you can't use this card during your first turn": {"turns": "later"},
    f"if you drew any cards in this way, shuffle {_SELF} and all attached cards into your deck": {
        "leaves": True
    },
}
_DESTINATION = (
    r"(?P<hand>put (?:it|them) into (?:your|their) hand)"
    r"|(?P<bench>put (?:it|them) onto (?:your|their) bench)"
    rf"|(?P<attach>attach (?:it|them) to (?:{_SELF}|1 of your pokemon"
    r"|your pokemon in any way you like))"
)
_POKEMON = re.compile(
    r"(?:(basic|evolution|stage [12]|mega evolution) )?"
    rf"(?:({_TYPE}) )?(?:((?:team )?\w+'s) )?pokemon(?: (ex|v))?(?: cards?)?"
    r"(?: with (\d{1,3}) hp or less| that (does|do)n't have a rule box)?"
)
_ENERGY = re.compile(rf"(?:(basic|special) )?(?:({_TYPE}) )?energy(?: cards?)?")
_TRAINER = re.compile(
    r"(?:pokemon (?=tool))?(item|supporter|stadium|tool|trainer)(?: cards?)?"
    r'(?: that ha(?:s|ve) "([^"]+)" in (?:its|their) name)?'
)
_REASONS = {
    "knock out": "(?:was|were|is) knocked out(?!, your opponent can't)|damaged by an attack",
    "coin": "flip",
    "discard pile": "discard pile",
    "opponent": "(?<!to your )opponent",
}
_OF_INTEREST = re.compile(r"\bdraws?\b|(?:your|their) (?:deck|discard pile)|can evolve|evolve it")


class _NotUnderstoodError(Exception):
    """A part of the text is outside the vocabulary."""


def read_effect(text: str, kind: str, names: Mapping[str, str]) -> Effect | None:
    """The effect of a card of this kind, if all of its text is understood.

    `names` gives card names by their `name_key`, for text that names a card.

    >>> print(read_effect("Discard your hand and draw 3 cards.", "supporter", {}))
    Discard the hand, draw 3.
    """
    try:
        effect = _Reader(_plain(text), names).effect()
    except _NotUnderstoodError:
        return None
    return effect if fits(effect, kind) else None


def fits(effect: Effect, kind: str) -> bool:
    """Whether a card of this kind can have the effect."""
    triggers = {
        "basic": ("turn", "bench"),
        "evolution": ("turn", "evolve"),
        "supporter": ("play",),
        "item": ("play",),
        "stadium": ("turn",),
        "energy": ("attach",),
    }
    of_a_pokemon = effect.active_only or effect.leaves
    return (
        effect.trigger in triggers.get(kind, ())
        and (kind in ("basic", "evolution") or not of_a_pokemon)
        and (kind == "item" or not effect.skips_stage)
        and (effect.trigger == "turn" or not effect.leaves)
        and (kind != "basic" or not effect.leaves)  # It could be benched and used without end.
    )


def why_left_out(text: str) -> str:
    """The key in `LEFT_OUT` for text that `read_effect` does not understand."""
    plain = _plain(text)
    if not _OF_INTEREST.search(plain):
        return ""
    return next((why for why, sign in _REASONS.items() if re.search(sign, plain)), "unread")


def _plain(text: str) -> str:
    text = re.sub(r"[{\[]([GRWLPFDMYCN])[}\]]", lambda found: TYPES[found[1]], text)
    text = " ".join(text.lower().replace("é", "e").replace("\u2019", "'").split())
    text = _REMINDER.sub("", re.sub("[“”]", '"', text)).replace("his or her", "their")
    return " ".join(_RULES_OF_ITS_KIND.sub("", text).split())


def _number(word: str) -> int:
    if word.isdigit() and not 0 < int(word) <= ANY_NUMBER:
        raise _NotUnderstoodError
    return int(word) if word.isdigit() else 1


class _Reader:
    def __init__(self, text: str, names: Mapping[str, str]) -> None:
        self.text, self.names = text, names
        self.fields: dict[str, Any] = {}

    def effect(self) -> Effect:
        while self._condition() or self._cost():
            pass
        self._take("(?:you|that player) may ", "")
        self._cost()
        for pattern, fate in _HAND.items():
            if self._take(pattern, _THEN):
                self.fields["hand"] = fate
                self._take("then, ", "")
        if not (self._draw() or self._search() or self._look() or self._skip_stage()):
            raise _NotUnderstoodError
        while self._any_of(_CLOSING):
            pass
        if self.text or len(self.fields.get("wants", ())) > MOST_WANTS:
            raise _NotUnderstoodError
        return Effect(**self.fields)

    def _take(self, pattern: str, end: str = _JOIN) -> re.Match[str] | None:
        if found := re.match(f"(?:{pattern}){end}", self.text):
            self.text = self.text[found.end() :]
        return found

    def _any_of(self, clauses: Mapping[str, dict[str, Any]]) -> bool:
        for pattern, fields in clauses.items():
            if self._take(pattern):
                self.fields |= fields
                return True
        return False

    def _condition(self) -> bool:
        if found := self._take(r"when you attach this card from your hand to a ([^,]+)"):
            self.fields |= {"trigger": "attach"}
            self.fields |= {} if found[1] == "pokemon" else {"needs": self._filter(found[1])}
        elif found := self._take("if you have (?:any |an? )?([^,]+) in play"):
            self.fields["needs"] = self._filter(found[1])
        return bool(found) or self._any_of(_CONDITIONS)

    def _cost(self) -> bool:
        paid = rf"{_N} (?:other )?([^.]+?) from (?:your|their) hand"
        attaches = self._take(
            rf"attach {paid} to {_SELF}\. if you attached energy to a pokemon in this way"
        )
        found = (
            attaches
            or self._take(rf"you can (?:use|play) this card only if you discard {paid}")
            or self._take(rf"(?:you must )?discard {paid} in order to use this ability")
            or self._take(rf"discard {paid}(?: in order to |\. if you do, )", "")
        )
        if found:
            if "cost" in self.fields:
                raise _NotUnderstoodError
            self.fields |= {"cost": _number(found[1]), "cost_filter": self._filter(found[2])}
            self.fields["cost_attaches"] = bool(attaches)
        return bool(found)

    def _draw(self) -> bool:
        if found := self._take(rf"(?:each player |have each player )?draws? {_N} cards?"):
            more = self._take(
                rf"if you have exactly {_PRIZES} prize cards remaining, draw (\d\d?) cards instead"
            )
            self.fields["draw"] = _number((more or found)[1])
        elif found := self._take(r"draw cards until you have (\d\d?) cards in your hand"):
            self.fields["up_to"] = _number(found[1])
        elif found := self._take(
            f"(?:{_IF_ANY_WENT_UNDER}, )?each player draws a card for each of their remaining "
            "prize cards"
        ):
            self.fields["draw"] = _PRIZES
        elif found := self._take(
            rf"{_IF_ANY_WENT_UNDER}, you draw (\d) cards, and your opponent draws \d cards"
        ):
            self.fields["draw"] = _number(found[1])
        return bool(found)

    def _search(self) -> bool:
        if self._take(
            "search your deck for up to 2 basic energy cards of different types, reveal them, and "
            r"put 1 of them into your hand\. attach the other to 1 of your pokemon"
        ):
            energy = (Filter("basic energy"),)
            self.fields |= {"wants": (Want(energy), Want(energy, to="attach")), "different": True}
            return True
        found = self._take(
            r"search (?:your|their) deck for ([^.]+?)( of different types)?"
            r"(?:, (?:reveal (?:it|them)|show (?:it|them) to your opponent),)?"
            rf" and (?:{_DESTINATION})"
        )
        if found:
            self.fields["wants"] = self._wants(found[1], found.lastgroup or "hand")
            self.fields["different"] = bool(found[2])
        return bool(found)

    def _look(self) -> bool:
        looked = self._take(
            r"look at the top (\d\d?) cards of your deck", r"(?:\. you may |,? and |, )"
        )
        if not looked:
            return False
        if found := self._take(r"put (\d) of them into your hand"):
            wants: tuple[Want, ...] = (Want((Filter(),), _number(found[1])),)
        elif found := self._take(
            r"reveal ([^.]+?) you find there,? and put (?:it|them) into your hand"
        ):
            wants = self._wants(found[1], "hand")
        elif found := self._take(r"put ([^.]+?) you find there onto your bench"):
            wants = self._wants(found[1], "bench")
        elif found := self._take(
            rf"attach ([^.]+?) you find there to (?:{_SELF}|1 of your pokemon"
            "|your pokemon in any way you like)"
        ):
            wants = self._wants(found[1], "attach")
        rest = next((fate for pattern, fate in _REST.items() if self._take(pattern)), None)
        if not found or not rest:
            raise _NotUnderstoodError
        self.fields |= {"look": _number(looked[1]), "wants": wants, "rest": rest}
        return True

    def _skip_stage(self) -> bool:
        found = self._take(
            r"choose 1 of your basic pokemon in play\. if you have a stage 2 card in your hand "
            r"that evolves from that pokemon, [^.]*to evolve it(?:, skipping the stage 1)?\. you "
            "can't use this card during your first turn or on a basic pokemon that was put into "
            "play this turn"
        )
        self.fields |= {"skips_stage": True, "turns": "later"} if found else {}
        return bool(found)

    def _wants(self, text: str, to: str) -> tuple[Want, ...]:
        if found := re.fullmatch(r"up to (\d) in any combination of (.+)", text):
            filters = tuple(map(self._filter, found[2].split(" and ")))
            wants = [Want(filters, _number(found[1]), to)]
        else:
            wants = [self._want(part, to) for part in re.split(r",? and (?=an? )|, (?=an? )", text)]
        allowed = {"bench": ("basic",), "attach": ("energy", "basic energy", "special energy")}
        if to in allowed and any(f.kind not in allowed[to] for w in wants for f in w.filters):
            raise _NotUnderstoodError
        return tuple(wants)

    def _want(self, text: str, to: str) -> Want:
        found = re.fullmatch(rf"(?:any number of|(?:up to )?{_N}) (.+)", text)
        if not found:
            raise _NotUnderstoodError
        most = _number(found[1]) if found[1] else ANY_NUMBER
        return Want(
            tuple(map(self._filter, re.split(" or (?:an? |(?=basic ))", found[2]))), most, to
        )

    def _filter(self, text: str) -> Filter:
        if re.fullmatch("cards?", text):
            return Filter()
        if text == "evolution card":
            return Filter("evolution")
        if found := _POKEMON.fullmatch(text):
            stage, colour, owner, ending, most_hp, no_rule_box = found.groups("")
            any_stage = Filter(
                "pokemon",
                type=colour.title(),
                most_hp=int(most_hp or 0),
                no_rule_box=bool(no_rule_box),
                starts="Mega" if stage == "mega evolution" else owner.title().replace("'S", "'s"),
                ends=ending.replace("v", "V"),
            )
            if stage.startswith("stage"):
                return replace(any_stage, kind="evolution", stage=int(stage[-1]))
            return replace(any_stage, kind=stage) if stage in ("basic", "evolution") else any_stage
        if found := _ENERGY.fullmatch(text):
            # Only Basic Energy has a type while it is in the deck or the hand.
            which = found[1] or ("basic" if found[2] else "")
            return Filter(f"{which} energy".strip(), type=(found[2] or "").title())
        if found := _TRAINER.fullmatch(text):
            return Filter(found[1], holds=(found[2] or "").title())
        if name := self.names.get(name_key(re.sub(" cards?$", "", text))):
            return Filter(name=name)
        raise _NotUnderstoodError
