"""What a site's module writes down as it goes over a hand, before any of it is checked."""

from dataclasses import dataclass, field
from typing import TypeAlias

from ..basics.variants import HOLDEM, OMAHA_SIZES, Variant
from .actions import BOARD_SIZES, Act
from .amounts import Money
from .tournament import Tournament

MAX_SEATS = 10
"""The most players that a hand can have."""

Bet: TypeAlias = tuple[str, Act, Money]
"""Who, what, and the amount as the site gives it."""


@dataclass(slots=True)
class Draft:
    """A hand as its site states it. Players go by name, and cards by their numbers in the deck."""

    site: str
    id: str
    file: str = ""
    preamble: str = ""  # the text from the last match of its format's `preamble`, or from the start
    fingerprint: int | str = 0  # tells hands apart where a site gives several of them one id
    variant: Variant = HOLDEM
    fixed_limit: bool = False  # whether the site says so
    time: int = 0  # written as YYYYMMDDhhmmss
    unit: str = ""  # a currency's code, TOURNAMENT_CHIPS, or nothing for other chips
    tournament: Tournament | None = None  # without its `bounties`, which are in `heads`
    heads: dict[str, Money] = field(default_factory=dict)  # each player's knockout bounty
    fault: str = ""  # why the money cannot be followed, though the first round could be read

    seats: dict[str, float] = field(default_factory=dict)  # Their numbers give the order.
    stacks: dict[str, Money] = field(default_factory=dict)
    button: float = 0  # its seat, if the site says
    hero: str | None = None
    hero_is_called: str = ""  # a lasting name for a hero whose name changes from hand to hand
    anonymous: bool = False
    cards: dict[str, bytes] = field(default_factory=dict)
    showed: set[str] = field(default_factory=set)
    unseated_cards: bytes = b""  # the hero's, where the site does not say who that is

    preflop: list[Bet] = field(default_factory=list)
    later: list[tuple[int, list[Bet]]] = field(default_factory=list)  # each street that is dealt
    boards: list[bytes] = field(default_factory=list)  # one for each run, or a double board's two
    big_blind: Money = 0  # of the stakes, for a hand in which nobody may have posted it
    marks_streets: bool = True
    calls_are_totals: bool = False  # whether a call's amount is the player's whole bet in the round
    short_posts_are_live: bool = False  # whether a small blind out of turn counts towards a call

    won: dict[str, Money] = field(default_factory=dict)
    cashed: dict[str, Money] = field(default_factory=dict)  # negative if it is paid to the site
    bounties: dict[str, Money] = field(default_factory=dict)  # paid between players
    returned: Money = 0  # uncalled bets
    added: Money = 0  # what the site itself put in the pot
    pot: Money | None = None  # if it is stated
    fees: Money | None = None  # if they are stated
    states_payouts: bool = True  # Otherwise the cards have to tell who won.
    pays_added_apart: bool = False  # whether the winnings leave out what the site put in
    pays_uncalled: bool = False  # whether an uncalled bet is usually counted among the winnings
    otherwise: "Draft | None" = None  # a second reading, for a format that is written two ways

    def is_whole_hand(self, cards: bytes) -> bool:
        """Whether these are as many cards as a player is dealt."""
        return len(cards) in OMAHA_SIZES if self.variant.omaha else len(cards) == 2

    def next_board(self, street: int) -> int:
        """The board that a street belongs to if the site does not say. The first is 0.

        A street is dealt again when a board is run twice, and on a double board.
        """
        for place, board in enumerate(self.boards):
            if len(board) < BOARD_SIZES[street]:
                return place
        return len(self.boards)

    def deal(self, street: int, board: int, cards: bytes) -> list[Bet]:
        """Deal a street, given its new cards or the whole board. Returns the list for its bets."""
        boards, before, size = self.boards, BOARD_SIZES[street - 1], BOARD_SIZES[street]
        whole = len(cards) == size
        while len(boards) <= board:
            boards.append((cards if whole else boards[0])[:before] if boards else b"")
        if len(boards[board]) == before and (whole or len(cards) == size - before):
            boards[board] += cards[before - size :]
        self.later.append((street, []))
        return self.later[-1][1]

    def rounds(self) -> list[list[Bet]]:
        """The bets on each street. Some sites print them again under the second board."""
        rounds = {0: self.preflop}
        for street, bets in self.later:
            if rounds.setdefault(street, bets) != bets:
                rounds[street] = rounds[street] + bets
        return list(rounds.values())


def pay(amounts: dict[str, Money], name: str, amount: Money) -> None:
    """Add to what a player won, cashed out or took in bounties."""
    amounts[name] = amounts.get(name, 0) + amount
