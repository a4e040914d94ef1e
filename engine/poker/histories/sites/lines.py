"""What the text formats share: reading a hand's lines against the names of its seated players.

A line that starts with a seated player's name must match one of the site's verbs from end to end.
If it does not, the hand is skipped, because the line may be a bet that would change the result.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

from ...basics.cards import CARD
from ..actions import FORCED, NOT_UNDERSTOOD, Act, UnusableError
from ..hand import MAX_SEATS, Draft
from .formats import holding, variant_in, whole_hand
from .money_lines import statement_of
from .wording import ENDING, Kind, Line, Note, Verb

_LONGEST_HEADER, _LONGEST_NAME = 1200, 60
_MOST_PHRASES, _LONGEST_PHRASE = 2000, 60
_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_TWO_CARDS = re.compile(rf"\[ *({CARD})[ ,]+({CARD}) *\]", _FLAGS)
_MORE_CARDS = re.compile(rf"\[ *{CARD}(?:[ ,]+{CARD}){{3,5}} *\]", _FLAGS)
_CARD = re.compile(CARD, _FLAGS)
_BUTTON = re.compile(r" #?(\d{1,9}) is the button", _FLAGS)
_BEFORE_A_NAME = re.compile(r"(Dealt to )|Seat \d+: ", _FLAGS)
_ABOUT_THE_TABLE = re.compile(
    r"Seat[ +]#?\d|Dealt (?:to|in) |Total (?:pot|number)|(?:\w+ )?Board\b|Uncalled bet|\*\*"
    r"|Hand was run|(?:Main|Side) pot|Game (?:#|ended|started)|Table\b|Pot: |Rake\b",
    _FLAGS,
)
"""These lines are not a player's, even if somebody at the table is called Seat or Board."""

_WITH_CARDS = (Act.FOLD, Note.SHOWS, Note.DEALT)
_NOTHING_TO_READ = frozenset({"", "Dealt to ", "*** HOLE "})  # the starts of lines with no cards
_BLINDS, _PREFLOP, _LATER = range(3)


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """How a site words a hand, as regular expressions."""

    game: str  # Its last group to match holds the name of the game.
    seat: str  # a whole line, from the break before it; its groups are the number and the name
    deal: str  # the end of the blinds
    end: str  # the end of the first betting round
    verbs: Sequence[Verb]  # everything that can follow a name; the first to match is taken
    gap: str = " +"  # what lies between a name and a verb
    usual_gap: str = " "  # the same as plain text, as it is nearly always written
    chat: str = "(?!)"  # what follows a name, without the gap, when the player is chatting
    # What lies between a name and that player's cards in the summary.
    reveal: str = r"(?: ?\([a-z ]+\))*(?: (?:received|bought) .*,)? (?:showed|mucked) "

    def read(self, hand_id: str, text: str, preamble: str, any_game: bool) -> Draft:
        """See `Format`."""
        game = _compiled(self.game).search(text, 0, _LONGEST_HEADER)
        if not game:
            raise UnusableError("the game is not named, or not in English")
        variant = variant_in(game[game.lastindex or 0], any_game)
        deal = _compiled(self.deal).search(text)
        if not deal:
            raise UnusableError("cancelled, or cut off before the deal")
        seats = list(_compiled(self.seat).finditer(text, 0, deal.start()))
        if not 0 < len(seats) <= MAX_SEATS:
            raise UnusableError("the seats cannot be read")
        draft = Draft(hand_id, {seat[2]: float(seat[1]) for seat in seats if seat[2].strip()})
        draft.variant = variant
        if not draft.seats:
            return draft
        end = _compiled(self.end).search(text, deal.end())
        flop = end.start() if end else len(text)
        if _compiled(self.deal).search(text, flop):
            raise UnusableError("two hands are run together")
        dealing = text.rfind("\n", 0, deal.start() + 1)
        blinds, preflop = text[seats[-1].end() : dealing], text[dealing:flop]
        rest = self._play(draft, (blinds, preflop, text[flop:]))
        draft.statement = partial(statement_of, text, seats, draft.actions, rest)
        if not draft.actions:
            raise UnusableError("no action can be read")
        if not end and _still_in(draft) > 1:
            raise UnusableError("cut off before the flop")
        if button := _BUTTON.search(text, 0, deal.start()):
            draft.button = int(button[1])
        return draft

    def _play(self, draft: Draft, parts: tuple[str, str, str]) -> list[Line]:
        """Classify each line of the blinds, the first round and the rest, and fill in the draft.

        Returns what the draft has no place for: later bets, streets, and notes about players.
        """
        names = _longest_first(draft)
        seats, gap, phrases = draft.seats, self.usual_gap, self._phrases
        rest: list[Line] = []
        for part, text in enumerate(parts):
            for line in text.split("\n"):
                found: Line | None = None
                if line.startswith(names):
                    name, _, said = line.partition(gap)
                    if name in seats and (phrase := phrases.get(said) or self._learn(said)):
                        found = name, phrase[0], phrase[1]
                    else:
                        found = self._classify(line, names)
                elif part == _LATER and "[" not in line:
                    continue
                if not found:
                    if "[" in line and line[0] != "*" and self._table_cards(draft, line, names):
                        continue
                    if part == _LATER and "[" in line:
                        rest.append(("", Note.TABLE, line))
                    if part == _LATER or line[:9] in _NOTHING_TO_READ:
                        continue
                    if not (found := self._newcomer(line)):
                        continue
                    _seat(draft, found[0])
                    names = _longest_first(draft)
                name, kind, amount = found
                if type(kind) is not Act:
                    rest.append((name, kind, line[len(name) :]))
                elif part == _LATER:
                    rest.append(found)
                elif part != _BLINDS or kind in FORCED:
                    draft.actions.append((name, kind, amount))
                else:
                    _before_the_deal(draft, name, kind, amount)
                if "[" in line and kind in _WITH_CARDS:
                    _note_cards(draft, name, line[len(name) :], shown=kind is not Note.DEALT)
        return rest

    def _learn(self, said: str) -> tuple[Kind, str] | None:
        """The kind and the amount in what follows a name, if it is a bet, a check or a fold.

        Phrases such as "calls $0.50" come up in hand after hand, so they are remembered. They hold
        no name. Those with brackets may hold a player's cards, and are not remembered.
        """
        verb = self._verb.fullmatch(self.usual_gap + said)
        if not verb or type(kind := self._kinds[group := verb.lastindex or 0]) is not Act:
            return None
        if len(self._phrases) >= _MOST_PHRASES:
            self._phrases.clear()
        if len(said) <= _LONGEST_PHRASE and "[" not in said:
            self._phrases[said] = kind, verb[group]
        return kind, verb[group]

    def _classify(self, line: str, names: Sequence[str]) -> Line | None:
        """What a line says of the player whose name starts it, or None if it is no player's.

        The names come longest first, since one may begin with another.
        """
        named = False
        for name in filter(line.startswith, names):
            if verb := self._verb.fullmatch(line, len(name)):
                group = verb.lastindex or 0
                return name, self._kinds[group], verb[group]
            named = named or line[len(name) : len(name) + 1] in ' \t:"'
        if named and not _ABOUT_THE_TABLE.match(line):
            raise UnusableError(NOT_UNDERSTOOD)
        return None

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

    def _newcomer(self, line: str) -> Line | None:
        """The action of a player who joined after the seats were printed."""
        if _ABOUT_THE_TABLE.match(line) or not (found := self._anybody.fullmatch(line)):
            return None
        group, name = found.lastindex or 0, found[1]
        kind = self._kinds[group - 1]
        chat = ": " in name or name.endswith(":")
        return (name, kind, found[group]) if isinstance(kind, Act) and not chat else None

    @cached_property
    def _phrases(self) -> dict[str, tuple[Kind, str]]:
        return {}

    @cached_property
    def _kinds(self) -> tuple[Kind, ...]:
        """By the number of the group in `_verb`."""
        return (Note.REMARK, *(kind for kind, _ in self.verbs), Note.REMARK)

    @cached_property
    def _verb(self) -> re.Pattern[str]:
        verbs = (verb if re.compile(verb).groups else f"(?:{verb})()" for _, verb in self.verbs)
        return _compiled(f"(?:{self.gap}(?:{'|'.join(verbs)}){ENDING}|{self.chat}())")

    @cached_property
    def _anybody(self) -> re.Pattern[str]:
        return _compiled(f"(.{{1,{_LONGEST_NAME}}}?){self._verb.pattern}")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, _FLAGS)


def _longest_first(draft: Draft) -> tuple[str, ...]:
    return tuple(sorted(draft.seats, key=len, reverse=True))


def _before_the_deal(draft: Draft, name: str, act: Act, amount: str) -> None:
    """An all-in before the deal pays a blind, and a player who folds then is not dealt in."""
    if act is Act.ALL_IN:
        draft.actions.append((name, Act.POST, amount))
    elif act is not Act.FOLD:
        raise UnusableError("a player bets before the deal")


def _note_cards(draft: Draft, name: str, text: str, *, shown: bool) -> None:
    """Only the first brackets hold a player's own cards. Later ones hold their best five."""
    start, held = max(text.find("["), 0), None
    if draft.variant.omaha:
        cards = _MORE_CARDS.match(text, start)
        held = whole_hand(_CARD.findall(cards[0]), draft.variant) if cards else None
    elif cards := _TWO_CARDS.match(text, start):
        held = holding(cards[1], cards[2])
    if held:
        draft.cards.setdefault(name, held)
        if shown:
            draft.showed.add(name)


def _still_in(draft: Draft) -> int:
    last = {name: act for name, act, _ in draft.actions if act is not Act.DEAD}
    return sum(act is not Act.FOLD for act in last.values())


def _seat(draft: Draft, name: str) -> None:
    """Seat a newcomer next to the last player to act."""
    if len(draft.seats) > 2 * MAX_SEATS:
        raise UnusableError(f"more than {MAX_SEATS} players")
    draft.seats[name] = draft.seats[draft.actions[-1][0]] + 0.01 if draft.actions else 0.0
