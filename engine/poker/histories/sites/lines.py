"""What the text formats share: reading a hand's lines against the names of its seated players.

A line that starts with a seated player's name must match one of the site's verbs from end to end.
If it does not, the hand is skipped, because the line may be a bet that would change the result.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache

from ...basics.cards import CARD
from ..actions import DEAD, FOLD, FORCED, POST, Act
from ..amounts import TOURNAMENT_CHIPS, Money, money
from ..draft import MAX_SEATS, Draft
from ..skipping import NO_ACTION, NOT_DEALT, NOT_UNDERSTOOD, UNREAD_SEATS, UnusableError
from ..stages import Staged
from . import money_lines
from .formats import numbered, variant_in
from .tournament_lines import read_tournament
from .wording import AFTERMATH, BETTING, BLINDS, DEALT, ENDING, FLAGS, WINS, Kind, Note, Verb

_LONGEST_HEADER, _LONGEST_NAME = 1200, 60
_MOST_PHRASES, _LONGEST_PHRASE = 2000, 60
_PLAIN_WIN = re.compile(r" collected \W?[\d.,]{1,20} from pot")
_TWO_CARDS = re.compile(rf"\[ *{CARD}[ ,]+{CARD} *\]", FLAGS)
_HELD = re.compile(rf" *{CARD}(?:[ ,]+{CARD}){{1,5}} *", FLAGS)
_BUTTON = re.compile(r" #?(\d{1,9}) is the button", FLAGS)
_BEFORE_A_NAME = re.compile(r"(Dealt to )|Seat \d+: ", FLAGS)
_ABOUT_THE_TABLE = re.compile(
    r"Seat[ +]#?\d|Dealt (?:to|in) |Total (?:pot|number)|(?:\w+ )?Board\b|Uncalled bet|\*\*"
    r"|Hand was run|(?:Main|Side) pot|Game (?:#|ended|started)|Table\b|Pot: |Rake\b",
    FLAGS,
)
"""These lines are not a player's, even if somebody at the table is called Seat or Board."""

_WITH_CARDS = (Act.FOLD, Note.SHOWS, Note.DEALT)
_EVERY_LINE = re.compile(r"\n(.+)")
_BUSY_LINE = re.compile(r"\n(?!(?:Seat |Dealt|\*\*\* [HS])(?!.*\[)|\)\n)(.+)")
"""Lines that start with those words have nothing to read, unless they hold cards. Nor has the
bracket that is left of the last seat's line."""

_NAME_LIKE_IDLE = re.compile(r"Seat|Dealt|\*")  # At such a player's table, every line is read.

_BLINDS, _PREFLOP, _LATER = range(3)


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """How a site words a hand, as regular expressions."""

    game: str  # Its last group to match holds the name of the game.
    seat: str  # a whole line, from the break before it, with groups for number, name and stack
    deal: str = r"\*\*\* HOLE CARDS \*\*\*"  # the end of the blinds
    end: str = r"\n\*\*\* "  # the end of the first betting round
    # Everything that can follow a name is in these two or in AFTERMATH. The first match is taken.
    usual_verbs: Sequence[Verb] = BETTING + BLINDS
    verbs: Sequence[Verb]
    gap: str = " +"  # what lies between a name and a verb
    usual_gap: str = " "  # the same as plain text, as it is nearly always written
    chat: str = "(?!)"  # what follows a name, without the gap, when the player is chatting
    # What lies between a name and that player's cards in the summary.
    reveal: str = r"(?: ?\([a-z ]+\))*(?: (?:received|bought) .*,)? (?:showed|mucked) "
    # Bets such as "calls $0.50" come up in hand after hand, so each is remembered with its act and
    # its amount. They hold no name. Those with brackets may hold cards, and are not remembered.
    _phrases: dict[str, tuple[Act, Money]] = field(default_factory=dict)
    _wins: set[str] = field(default_factory=set)  # the same for " collected $2 from pot"

    def read(self, draft: Draft, text: str) -> Staged[None]:
        """See `Format`."""
        game_line, seat_line, deal_line, end_line = self._landmarks
        if not (game := game_line.search(text, 0, _LONGEST_HEADER)):
            raise UnusableError("the game is not named, or not in English")
        draft.variant = variant_in(game[game.lastindex or 0])
        if not (deal := deal_line.search(text)):
            raise UnusableError(NOT_DEALT)
        dealt = deal.start()
        yield
        # After the header, each seat gives its number, its name, its stack and the text after it.
        header, *seats = seat_line.split(text[:dealt])
        if not 0 < len(seats) <= 4 * MAX_SEATS:
            raise UnusableError(UNREAD_SEATS)
        yield
        for at in range(0, len(seats), 4):
            if (name := seats[at + 1]).strip():
                draft.seats[name], draft.stacks[name] = float(seats[at]), money(seats[at + 2])
        if not draft.seats:
            return
        end = end_line.search(text, deal.end())
        flop = end.start() if end else len(text)
        if deal_line.search(text, flop):
            raise UnusableError("two hands are run together")
        dealing = text.rfind("\n", 0, dealt + 1)
        parts = text[dealt - len(seats[-1]) : dealing], text[dealing:flop], text[flop:]
        table, blind = yield from self._play(draft, parts)
        yield
        if not draft.preflop:
            raise UnusableError(NO_ACTION)
        if not end and _still_in(draft) > 1:
            raise UnusableError("cut off before the flop")
        if button := _BUTTON.search(text, 0, dealt):
            draft.button = int(button[1])
        money_lines.read_header(draft, header, table, blind, seats[2])
        if draft.unit == TOURNAMENT_CHIPS:
            read_tournament(draft, text, list(seat_line.finditer(text, 0, dealt)))
        yield
        money_lines.read_totals(draft, table, parts[_LATER])

    def _play(self, draft: Draft, parts: tuple[str, str, str]) -> Staged[tuple[str, str]]:
        """Put each line of the blinds, the first round and the rest in the draft.

        Returns the lines that are about the table, and the wording of the first bet.
        """
        seats, gap, phrases = draft.seats, self.usual_gap, self._phrases
        names = tuple(sorted(seats, reverse=True))  # So "Ann Lee" is tried before "Ann".
        bets, table, blind = draft.preflop, [""], ""
        wanted = _EVERY_LINE if _NAME_LIKE_IDLE.search(" ".join(names)) else _BUSY_LINE
        for part, text in enumerate(parts):
            yield
            before_flop = len(draft.preflop)
            for line in wanted.findall(f"\n{text}\n"):
                name, _, said = line.partition(gap)
                if name in seats and (known := phrases.get(said)) and (part or known[0] in FORCED):
                    bets.append((name, known[0], known[1]))
                    blind = blind or said
                    continue
                found = self._classify(line, names) if line.startswith(names) else None
                if not found:
                    if "[" in line:
                        if line[0] != "*" and self._table_cards(draft, line, names):
                            continue
                        if part == _LATER and (street := money_lines.STREET.match(line)):
                            bets = money_lines.deal(draft, street)
                            continue
                    if part == _LATER or not (found := self._newcomer(line)):
                        table.append(line)
                        continue
                    _seat(draft, found[0])
                    names = tuple(sorted(seats, reverse=True))
                name, kind, amount = found
                said = line[len(name) :]
                if not isinstance(kind, Act):
                    money_lines.read_note(draft, name, kind, said)
                elif part or kind in FORCED or kind is Act.ALL_IN:
                    # An all-in before the deal pays a blind.
                    bets.append((name, kind if part or kind in FORCED else POST, amount))
                    blind = blind or said
                elif kind is not FOLD:  # A player who folds before the deal is not dealt in.
                    raise UnusableError("a player bets before the deal")
                if "[" in said and kind in _WITH_CARDS:
                    _note_cards(draft, name, said, shown=kind is not DEALT)
        # Later bets fall in the first round if the heading of their street cannot be read.
        draft.marks_streets = len(draft.preflop) == before_flop
        return "\n".join(table), blind

    def _classify(self, line: str, names: Sequence[str]) -> tuple[str, Kind, Money] | None:
        """What a line says of the player whose name starts it, or None if it is no player's."""
        named = False
        for name in filter(line.startswith, names):
            if (said := line[len(name) :]) in self._wins:
                return name, WINS, 0  # The amount of a note is read from its text.
            if verb := self._verb.fullmatch(said):
                kind, amount = self._meaning(verb, verb.lastindex or 0)
                self._remember(said, kind, amount)
                return name, kind, amount
            named = named or said[:1] in ' \t:"'
        if named and not _ABOUT_THE_TABLE.match(line):
            raise UnusableError(NOT_UNDERSTOOD)
        return None

    def _remember(self, said: str, kind: Kind, amount: Money) -> None:
        """Keep the meaning of a bet or a win that may come up again."""
        phrase = said.removeprefix(self.usual_gap)
        if isinstance(kind, Act) and len(phrase) <= _LONGEST_PHRASE and "[" not in phrase:
            if len(self._phrases) >= _MOST_PHRASES:
                self._phrases.clear()
            self._phrases[phrase] = kind, amount
        elif kind is WINS and _PLAIN_WIN.fullmatch(said):
            if len(self._wins) >= _MOST_PHRASES:
                self._wins.clear()
            self._wins.add(said)

    def _meaning(self, verb: re.Match[str], place: int) -> tuple[Kind, Money]:
        """The kind and amount of a verb. A post may be its dead part plus its live part."""
        kind = self._verbs[place - 1][0] if place <= len(self._verbs) else Note.REMARK
        amount = verb[verb.lastindex or 0]
        return kind, sum(map(money, amount.split("+"))) if kind is POST else money(amount)

    def _table_cards(self, draft: Draft, line: str, names: Sequence[str]) -> bool:
        """Note the cards if a line deals them or sums up a seat, and say if it does."""
        opening = _BEFORE_A_NAME.match(line)
        if not opening:
            cards_unread = not _ABOUT_THE_TABLE.match(line) and _TWO_CARDS.search(line)
            if cards_unread and any(f" {name} [" in line for name in names):
                raise UnusableError(NOT_UNDERSTOOD)
            return False
        rest, unread = line[opening.end() :], False
        for name in filter(rest.startswith, names):
            between, bracket, cards = rest[len(name) :].partition("[")
            if not between.strip() if opening[1] else _compiled(self.reveal).fullmatch(between):
                _note_cards(draft, name, bracket + cards, shown=not opening[1])
                if opening[1] and not draft.hero and name in draft.cards:
                    draft.hero = name
                return True
            unread = unread or bool(_TWO_CARDS.match(bracket + cards))
        if unread:
            raise UnusableError(NOT_UNDERSTOOD)
        return True

    def _newcomer(self, line: str) -> tuple[str, Kind, Money] | None:
        """The bet of a player who joined after the seats were printed."""
        if _ABOUT_THE_TABLE.match(line) or not (found := self._anybody.fullmatch(line)):
            return None
        name, (kind, amount) = found[1], self._meaning(found, (found.lastindex or 0) - 1)
        chat = ": " in name or name.endswith(":")
        return (name, kind, amount) if isinstance(kind, Act) and not chat else None

    @cached_property
    def _landmarks(self) -> tuple[re.Pattern[str], ...]:
        return tuple(map(_compiled, (self.game, self.seat, self.deal, self.end)))

    @cached_property
    def _verbs(self) -> tuple[Verb, ...]:
        return (*self.usual_verbs, *self.verbs, *AFTERMATH)

    @cached_property
    def _verb(self) -> re.Pattern[str]:
        """Any of the verbs, or chat. Each has one group, whose number tells which it is."""
        verbs = (verb if re.compile(verb).groups else f"(?:{verb})()" for _, verb in self._verbs)
        return _compiled(f"(?:{self.gap}(?:{'|'.join(verbs)}){ENDING}|{self.chat}())")

    @cached_property
    def _anybody(self) -> re.Pattern[str]:
        return _compiled(f"(.{{1,{_LONGEST_NAME}}}?){self._verb.pattern}")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, FLAGS)


def _note_cards(draft: Draft, name: str, text: str, *, shown: bool) -> None:
    """Only the first brackets hold a player's own cards. Later ones hold their best five."""
    start = text.find("[") + 1
    if draft.is_whole_hand(held := _held(text[start : text.find("]", start)])):
        draft.cards.setdefault(name, held)
        if shown:
            draft.showed.add(name)


@lru_cache(maxsize=4096)
def _held(text: str) -> bytes:
    return numbered(text.replace(",", " ").split()) if _HELD.fullmatch(text) else b""


def _still_in(draft: Draft) -> int:
    last = {name: act for name, act, _ in draft.preflop if act is not DEAD}
    return sum(act is not FOLD for act in last.values())


def _seat(draft: Draft, name: str) -> None:
    """Seat a newcomer next to the last player to act."""
    if len(draft.seats) > 2 * MAX_SEATS:
        raise UnusableError(f"more than {MAX_SEATS} players")
    draft.seats[name] = draft.seats[draft.preflop[-1][0]] + 0.01 if draft.preflop else 0.0
