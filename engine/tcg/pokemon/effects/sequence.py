"""Reading a run of clauses into one effect.

The text is taken from the left, a clause at a time. If any of it is left over, or the steps would
not play as the text does, none of it is understood.
"""

import re
from contextlib import suppress
from dataclasses import replace

from .conditions import ANYWHERE, OPENING, Condition, needing
from .filters import read_pokemon
from .plain import Names, NotUnderstoodError
from .steps import CLAUSES
from .vocabulary import (
    ANY_NUMBER,
    MOST_STEPS,
    Action,
    Effect,
    Step,
    Trigger,
    Turns,
    When,
    Which,
    Zone,
)

_END = r"(?:\.(?: then,)?(?: |$)|(?:,? and|,)(?: then,?)? |(?= in order to ))"
_COST = r"you (?:can (?:use|play) this card only if you|must) "
_IF_DONE = r"if (?:you do|(?:you|that pokemon was) [^.,]+ in this way), "
_COUNTERS = r"(?:put|place) (\d) damage counters? on that pokemon"
_NO_KNOCK_OUT = r"(?:\. you can't use this ability on a pokemon that would be knocked out)?"
_DAMAGE_A_COUNTER = 10
_MOST_ON_TOP = 2
_DECIDING = (Action.TAKE, Action.FLIP)
_OWN = (Zone.HAND, Zone.ATTACHED)  # Cards that have to come from these are a cost.


def read_effect(text: str, names: Names) -> Effect:
    """The effect of plain text without a choice in it. It has no steps if it changes no set-up."""
    effect = _Reader(text, names).read()
    if effect.trigger == Trigger.OFTEN and effect.steps:
        effect = _without_endless_use(effect)
    if any(step.to == Zone.EVOLVED for step in effect.steps):
        effect = _with_rules_of_evolving(effect)
    _check(effect.steps)
    return effect


class _Reader:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names = text, names
        self.effect = Effect(())
        self.steps: list[Step] = []
        self.when = When.ALWAYS  # of the sentence that is being read
        self.opening = True  # Nothing has been read but conditions and costs.

    def read(self) -> Effect:
        while self.text:
            if not (self._condition(ANYWHERE) or (self.opening and self._condition(OPENING))):
                self._sentence()
        return replace(self.effect, steps=tuple(self.steps))

    def _skip(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.text):
            self.text = self.text[found.end() :]
        return found

    def _condition(self, conditions: dict[str, Condition]) -> bool:
        for pattern, condition in conditions.items():
            if found := self._skip(rf"(?:{pattern})(?:[.,] |\.$)"):
                self.effect = condition(self.effect, found, self.names)
                return True
        return False

    def _sentence(self) -> None:
        is_cost = bool(self._skip(_COST))
        stated = self._dependence()
        self.when, before = stated or When.ALWAYS, len(self.steps)
        while not self._clause().rstrip().endswith((".", ". then,")):
            if self._skip(r" in order to use this ability\. ?"):
                is_cost = True
                break
            self._skip(" in order to ")
        # "If heads, look at 3 cards. Take one." does not say whether the coin decides both.
        new = [s for s in self.steps[before:][:1] if s.action not in (Action.FLIP, Action.END_TURN)]
        if stated is None and new and before and self.steps[before - 1].when:
            raise NotUnderstoodError
        self.opening = self.opening and is_cost

    def _dependence(self) -> When | None:
        """What the sentence's opening "if" makes it depend on, or None if it has none."""
        last = self.steps[-1] if self.steps else None
        if found := self._skip("if (heads|tails), "):
            deciding = [s for s in self.steps if not s.when and s.action in _DECIDING]
            if not deciding or deciding[-1].action != Action.FLIP:
                raise NotUnderstoodError
            return When.IF_SO if found[1] == "heads" else When.IF_NOT
        if self._skip(
            "if (?:you|a player) (?:use this ability|search(?:ed)? your deck in this way), "
        ):
            return When.ALWAYS
        if last and last.action == Action.TAKE and not last.when and self._skip("if you don't, "):
            return When.IF_NOT
        if re.match(r"if you [^.]+ in this way, (?:heal|it is now poisoned)", self.text):
            self._skip(_IF_DONE)
            return When.ALWAYS
        if not self._skip(_IF_DONE):
            return None
        if not last or last.action != Action.TAKE:
            return last.when if last else When.ALWAYS
        if last.when:
            raise NotUnderstoodError
        return When.ALWAYS if last.source in _OWN and last.least else When.IF_SO

    def _clause(self) -> str:
        """Read one clause, and return its text."""
        optional = bool(self._skip("you may (?:have (?=each player))?"))
        self._skip("you (?=shuffle|search)")
        if found := self._skip(f"shuffle your deck(?: afterwards?)?{_END}"):
            self._shuffle()
            return found[0]
        if found := self._skip(f"{_COUNTERS}{_NO_KNOCK_OUT}{_END}"):
            self._damage(int(found[1]))
            return found[0]
        for pattern, clause in CLAUSES:
            if found := re.match(f"(?:{pattern}){_END}", self.text):
                with suppress(NotUnderstoodError):
                    steps = [self._placed(step, optional) for step in clause(found, self.names)]
                    self._note_active(found[0])
                    self.steps += steps
                    self.text = self.text[found.end() :]
                    return found[0]
        raise NotUnderstoodError

    def _placed(self, step: Step, optional: bool) -> Step:
        """A clause's step as it works at this point of the effect."""
        is_first = not self.steps
        if step.action != Action.TAKE:
            if optional and not (is_first or self.opening):
                raise NotUnderstoodError
        elif is_first and step.source in _OWN:
            # An effect that starts by giving up cards is not used at all without one.
            is_pair = "1 of each" in self.text.partition(".")[0]
            step = replace(step, least=0 if is_pair else max(step.least, 1))
        elif optional:
            if step.source in _OWN and step.least > 1:
                raise NotUnderstoodError
            step = replace(step, least=0)
        if self.when and step.when:
            raise NotUnderstoodError
        return replace(step, when=step.when or self.when)

    def _note_active(self, clause: str) -> None:
        found = re.match("switch your active (.+? pokemon) with", clause)
        if found and not clause.startswith("switch your active pokemon"):
            self.effect = needing(self.effect, read_pokemon(found[1], self.names), Which.ACTIVE)

    def _shuffle(self) -> None:
        """A search shuffles the deck anyway, but cards that were looked at go back into it."""
        if any(step.to in (Zone.TOP, Zone.BOTTOM) for step in self.steps):
            raise NotUnderstoodError
        if _still_looking(self.steps):
            self.steps.append(Step(Action.SWEEP, source=Zone.LOOKED, to=Zone.DECK, when=self.when))

    def _damage(self, counters: int) -> None:
        if not self.steps or self.steps[-1].to != Zone.ATTACHED or self.steps[-1].count > 1:
            raise NotUnderstoodError
        self.steps[-1] = replace(self.steps[-1], damage=counters * _DAMAGE_A_COUNTER)


def _still_looking(steps: list[Step]) -> bool:
    looks = sum(step.action in (Action.LOOK, Action.LOOK_UNDER) for step in steps)
    return looks > sum(s.action == Action.SWEEP and s.source == Zone.LOOKED for s in steps)


def _without_endless_use(effect: Effect) -> Effect:
    """Attaching uses a card up. Moving Energy does not, so it all moves at once, once a turn."""
    step, *others = effect.steps
    if others or step.to != Zone.ATTACHED or step.source == Zone.DECK:
        raise NotUnderstoodError
    if step.source == Zone.ATTACHED:
        return replace(effect, steps=(replace(step, count=ANY_NUMBER),), trigger=Trigger.TURN)
    return replace(effect, steps=(replace(step, least=1),))


def _with_rules_of_evolving(effect: Effect) -> Effect:
    """Nothing evolves on the first turn unless the card says so, as an Ability's text need not."""
    first = next(step for step in effect.steps if step.to == Zone.EVOLVED)
    if first.which == Which.SELF:
        raise NotUnderstoodError
    return effect if first.at_once else replace(effect, turns=effect.turns or Turns.LATER)


def _check(steps: tuple[Step, ...]) -> None:
    """Refuse steps that the vocabulary can hold, but that would not play as the text does."""
    if len(steps) > MOST_STEPS or _still_looking(list(steps)):
        raise NotUnderstoodError
    for place, step in enumerate(steps):
        before = list(steps[:place])
        is_cost = step.action == Action.TAKE and step.source in _OWN and step.least
        if (
            (is_cost and (step.when or not all(s.source in _OWN and s.least for s in before)))
            or (step.source == Zone.LOOKED and not _still_looking(before))
            or (step.action in (Action.LOOK, Action.LOOK_UNDER) and _still_looking(before))
            or (step.to == Zone.TOP and step.count > _MOST_ON_TOP)
            or (step.per_card and not (before and before[-1].action == Action.TAKE))
            or (Which.LAST in (step.which, step.giver) and not before)
            or (step.action == Action.END_TURN and place < len(steps) - 1)
        ):
            raise NotUnderstoodError
