"""Replaying a game, to split its result into luck and decisions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..errors import InputError, blaming, bounded_text, whole_number
from ..jit import Array
from ..method import Method
from ..pool import Progress
from ..wording import quote
from .advice import EXACT, Advice, Option, advice_for, advise
from .moves import EXTRAS, MAX_MOVES_TEXT, MOVE, Moves, entry_in
from .rolls import Dice, read_faces, read_roll
from .rules import BOXES, PRINTED, Rules
from .scorecard import Scorecard, box_name, read_scorecard
from .solver import table_for


@dataclass(frozen=True)
class Step:
    """One move. `luck` is how far its roll moved the expected final score."""

    turn: int
    dice: Dice
    rerolls: int
    chosen: Option
    best: Option
    luck: float


@dataclass(frozen=True)
class Entry:
    """A box, or some extra Yahtzees, written on the card mid-game with no dice given."""

    after: int  # the number of steps before it
    name: str  # a box, or "extras"
    number: int
    expected_final: float
    luck: float  # all that it changed, since nothing is known of the decisions behind it


@dataclass(frozen=True)
class Review:
    """A game so far, in which `start + luck + decisions` is `expected_final`."""

    steps: tuple[Step, ...]
    scorecard: Scorecard
    start: float
    expected_final: float
    method: Method
    entries: tuple[Entry, ...] = ()

    @property
    def luck(self) -> float:
        """What the dice have added."""
        return sum(part.luck for part in self.steps + self.entries)

    @property
    def decisions(self) -> float:
        """What the choices have added, which is at best nothing."""
        return -sum(step.chosen.cost for step in self.steps)

    @property
    def kept(self) -> Dice | None:
        """The dice on the table, if the last move was a keep."""
        return self.last_step.chosen.keep if self.last_step else None

    @property
    def last_step(self) -> Step | None:
        """The move that the next roll follows. A box written in since then ended its turn."""
        return _last_step(self.steps, self.entries)

    def advise(self, dice: str | Sequence[int], rerolls: int) -> Advice:
        """What to do with the next roll, which has to include any dice that were just kept."""
        card = self.scorecard
        advice = advise(card.boxes, dice, rerolls, card.rules, card.yahtzee_bonuses)
        _check_follows(self.last_step, advice.dice, advice.rerolls)
        return advice


def _last_step(steps: Sequence[Step], entries: Sequence[Entry]) -> Step | None:
    ended = any(entry.after == len(steps) and entry.name != EXTRAS for entry in entries)
    return steps[-1] if steps and not ended else None


def review(
    moves: str,
    scorecard: Mapping[str, int | None] | None = None,
    rules: Rules = PRINTED,
    yahtzee_bonuses: int = 0,
    *,
    progress: Progress | None = None,
) -> Review:
    """Play some moves from a scorecard: each is the dice, the rerolls left, and a keep or a box.

    A keep that is left out counts as luck, since nothing is known of it. So does a box that is
    written in with no dice, as `yahtzee=50`; `extras=1` adds an extra Yahtzee to such a box.

    >>> game = review("11666/2 keep 11; 11235/1 ones")
    >>> game.scorecard.boxes, game.decisions < 0
    ({'ones': 2}, True)
    """
    card = read_scorecard({} if scorecard is None else scorecard, rules, yahtzee_bonuses)
    table = table_for(rules, progress)
    start = expected = card.score + float(table[card.state])
    steps: list[Step] = []
    entries: list[Entry] = []
    with blaming("moves"):
        texts = Moves.read(bounded_text(moves, "Moves", limit=MAX_MOVES_TEXT)).texts
    for number, text in enumerate(texts, start=1):
        try:
            if entry := entry_in(text):
                before, card = card, _written_in(card, *entry)
                worth = card.score + float(table[card.state])
                if entry[0] == EXTRAS:  # A turn may be under way, which this does not end.
                    worth = expected + card.score - before.score
                entries.append(Entry(len(steps), entry[0], int(entry[1]), worth, worth - expected))
                expected = worth
            else:
                step = _step(text, card, table, _last_step(steps, entries), expected)
                steps.append(step)
                card, expected = _scored(card, step), step.chosen.expected_final
        except InputError as error:
            raise InputError(f"Move {number}, {quote(text)}: {error}", "moves") from None
    return Review(tuple(steps), card, start, expected, EXACT, tuple(entries))


def _step(text: str, card: Scorecard, table: Array, last: Step | None, expected: float) -> Step:
    if not (found := MOVE.fullmatch(text)):
        raise InputError("Write it like 11666/2 keep 666, 26666/0 sixes, or yahtzee=50.")
    advice = advice_for(card, read_roll(found[1]), int(found[2]), table)
    _check_follows(last, advice.dice, advice.rerolls)
    chosen, best = _chosen(advice, found[3], found[4]), advice.options[0]
    luck = best.expected_final - expected
    return Step(len(card.boxes) + 1, advice.dice, advice.rerolls, chosen, best, luck)


def _scored(card: Scorecard, step: Step) -> Scorecard:
    if not step.chosen.box:
        return card
    extra = len(set(step.dice)) == 1 and bool(card.boxes.get("yahtzee"))
    boxes = card.boxes | {step.chosen.box: step.chosen.points}
    return read_scorecard(boxes, card.rules, card.yahtzee_bonuses + extra)


def _written_in(card: Scorecard, name: str, number: float) -> Scorecard:
    if name == EXTRAS:
        added = whole_number(number, "extra Yahtzees", low=0, high=len(BOXES) - 1)
        return read_scorecard(card.boxes, card.rules, card.yahtzee_bonuses + added)
    if (box := box_name(name)) in card.boxes:
        raise InputError("That box is filled.")
    return read_scorecard({**card.boxes, box: number}, card.rules, card.yahtzee_bonuses)


def _check_follows(last: Step | None, dice: Dice, rerolls: int) -> None:
    """Refuse a roll that cannot come after the last move."""
    if last is None or last.chosen.keep is None:
        return
    if rerolls >= last.rerolls:
        raise InputError(
            f"That keep used a reroll, so the rerolls left are now {last.rerolls - 1}.", "dice"
        )
    if rerolls == last.rerolls - 1 and Counter(last.chosen.keep) - Counter(dice):
        kept = " ".join(map(str, last.chosen.keep))
        raise InputError(f"This roll has to include the dice that were kept: {kept}.", "dice")


def _chosen(advice: Advice, keep: str | None, box: str | None) -> Option:
    wanted = (read_faces(keep), None) if keep is not None else (None, box_name(box))
    for option in advice.options:
        if (option.keep, option.box) == wanted:
            return option
    if keep is not None:
        raise InputError("A keep needs a reroll, and is up to four of the dice rolled.")
    filled = wanted[1] in advice.scorecard.boxes
    raise InputError("That box is filled." if filled else "The Joker rule does not allow that box.")
