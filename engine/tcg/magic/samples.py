"""One simulated game, told in words, so that a player can check how it was played."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...errors import whole_number
from ...wording import listed
from ..records import blank
from .costs import COLOURS
from .mana_base import Mana
from .mulligans import HAND
from .openings import MOST_DEALS
from .pieces import Piece
from .play.games import Entry, Game
from .play.position import Verb
from .question import Question
from .simulation import play

_FROM_THE_LIBRARY = {
    Verb.DRAWN: "Draw {}",
    Verb.PUT_BACK: "Pass over {}",
    Verb.LEFT_ON_TOP: "Leave {} on top",
    Verb.FETCHED: "Fetch {}",
    Verb.TUTORED: "Find {}, and put it into your hand",
}
_FROM_THE_BATTLEFIELD = {
    Verb.SACRIFICED: "Sacrifice {}",
    Verb.LOST: "Sacrifice {}",
    Verb.RETURNED: "Return {} to your hand",
}


class SampleGame(NamedTuple):
    """A game, up to the turn on which the spell can be paid for."""

    hand: tuple[str, ...]  # the cards that are kept
    put_back: tuple[str, ...]  # after mulligans
    turns: tuple[tuple[str, ...], ...]  # each turn's plays, as sentences without their full stops
    paid: bool


def sample_game(
    mana: Mana, cost: str, turn: int | None = None, going_first: bool = True, number: int = 1
) -> SampleGame:
    """One of the games that a simulation of `castable` plays. They are numbered from 1."""
    question, game = mana.question(cost, turn, going_first), blank(Game)
    number = whole_number(number, "game's number", low=1, high=MOST_DEALS)
    mana.openings.deal(number)
    game.is_told = True
    [outcome] = play(question.table, mana.openings, np.array([number - 1]), game)
    teller, entries = _Teller(question), [game.log[place] for place in range(game.length)]
    opening = [(entry.verb, teller.card_of(entry)) for entry in entries[:HAND]]
    for entry in entries[:HAND]:
        teller.tell(entry)
    turns: list[list[str]] = []
    for entry in entries[HAND:]:
        if entry.verb == Verb.NEW_TURN:
            turns.append([])
        else:
            turns[-1].append(teller.tell(entry))
    if outcome["paid"]:
        board = Counter(name for names in teller.board.values() for name in names)
        counted = [f"{copies} {name}" for name, copies in board.most_common()]
        having = f", with {listed(counted)} in play" if board else ""
        turns[-1].append(f"You can pay for {question.spell.name}{having}")
    return SampleGame(
        tuple(sorted(name for verb, name in opening if verb == Verb.DRAWN)),
        tuple(name for verb, name in opening if verb == Verb.PUT_BACK),
        tuple(map(tuple, turns)),
        bool(outcome["paid"]),
    )


@dataclass
class _Teller:
    """Follows the named cards, which the kernel knows only by their kinds."""

    question: Question
    hand: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))
    board: dict[int, list[str]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        pieces = self.question.pieces
        for place, kind in zip(pieces.commanders, self.question.commanders, strict=False):
            if kind:
                self.hand[kind].append(pieces.pieces[place].card.name)

    def card_of(self, entry: Entry) -> str:
        """The name of a card that comes from the library."""
        pieces = self.question.pieces
        return pieces.pieces[int(pieces.library[entry.card])].card.name

    def tell(self, entry: Entry) -> str:
        """The sentence for an entry."""
        verb, kinds = Verb(entry.verb), self.question.kinds
        if verb == Verb.SHUFFLED:
            return "Shuffle"
        if verb in _FROM_THE_LIBRARY:
            name, words = self.card_of(entry), _FROM_THE_LIBRARY[verb]
        elif verb in _FROM_THE_BATTLEFIELD:
            name, words = self.board[entry.kind].pop(), _FROM_THE_BATTLEFIELD[verb]
        else:
            name, words = self.hand[entry.kind].pop(), "Discard {}"
            if verb == Verb.PLAYED:
                words = "Play {}" if kinds["is_land"][entry.kind] else "Cast {}"
            elif verb == Verb.DISCARDED:
                words = "Use {} from your hand"
        if verb in (Verb.DRAWN, Verb.TUTORED, Verb.RETURNED):
            self.hand[entry.kind].append(name)
        if verb in (Verb.PLAYED, Verb.FETCHED) and kinds["stays"][entry.kind]:
            self.board[entry.became].append(name)
            words += ", tapped" if entry.tapped and kinds["is_land"][entry.kind] else ""
        piece = next(piece for piece in self.question.pieces.pieces if piece.card.name == name)
        if verb == Verb.PLAYED and piece.reading.face:
            return words.format(f"{name} as {piece.card.played.name}") + self._choice(entry, piece)
        return words.format(name) + self._choice(entry, piece)

    def _choice(self, entry: Entry, piece: Piece) -> str:
        """What a card copied, or the colour that was chosen for it."""
        if entry.became == entry.kind:
            return ""
        if self.question.kinds["copies"][entry.kind]:
            return f", as a copy of {self.board[entry.became][0]}"
        return f", choosing {COLOURS[piece.reading.choices[entry.became - entry.kind - 1]]}"
