"""Scores as people write them: `6-4 3-6 5-5 30-40`, with A's figures first."""

import re
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from operator import ne
from unicodedata import normalize

from ..errors import InputError, blaming, bounded_text
from ..text import visible
from ..wording import quote
from .format_names import FORMAT_NAMES, name_of
from .formats import FORMATS, TOUR, Format, SetRules, set_rules, sets_to_win
from .scoring import (
    START,
    Pair,
    Score,
    after_game,
    after_point,
    checked,
    how_won,
    in_tiebreak,
    plus,
    race_over,
    set_over,
    winner_of,
)

MAX_SCORE_TEXT = 200

_CALLS = ("0", "15", "30", "40", "AD")
_SPELLINGS = {"LOVE": "0", "00": "0", "A": "AD", "ADV": "AD"}
_RAISED = re.compile(r"⁽?[⁰¹²³⁴-⁹]+(?:⁻[⁰¹²³⁴-⁹]+)?⁾?|\^[0-9]+")
_PAIR = re.compile(r"[\[(]?(\w{1,4})-(\w{1,4})[\])]?(?:\(([0-9]{1,3})(?:-([0-9]{1,3}))?\))?")


@dataclass(frozen=True)
class Sheet:
    """A score, with the sets that led to it as they are written."""

    format: Format
    played: tuple[str, ...] = ()
    score: Score = START

    @property
    def winner(self) -> int | None:
        """0 or 1 once the first or the second player has won the match, and None until then."""
        return winner_of(self.format, self.score)

    def calls(self) -> tuple[str, str]:
        """The points, as they are called."""
        a, b = self.score.points
        if in_tiebreak(set_rules(self.format, self.score.sets), self.score.games):
            return str(a), str(b)
        return _CALLS[a], _CALLS[b]

    def after(self, winner: int, *, whole_game: bool = False) -> "Sheet":
        """The sheet once the next point, or this game, is won."""
        now, rules = self.score, set_rules(self.format, self.score.sets)
        later = (after_game if whole_game else after_point)(self.format, now, winner)
        if later.sets == now.sets:
            return Sheet(self.format, self.played, later)
        written = "{}-{}".format(*plus(now.games, winner))
        if rules.tiebreak_at == 0:  # It is written by its points, so play out any that remain.
            points = plus(now.points, winner)
            while not race_over(points, rules.points, True):
                points = plus(points, winner)
            written = "[{}-{}]".format(*points)
        elif in_tiebreak(rules, now.games) and not whole_game:
            written += f"({now.points[1 - winner]})"
        return Sheet(self.format, (*self.played, written), later)

    def __str__(self) -> str:
        if self.winner is not None:
            return " ".join(self.played)
        text = " ".join([*self.played, "{}-{}".format(*self.score.games)])
        # Alone, games such as 15-15 in an advantage set would be read as points.
        needs_points = any(self.score.points) or max(self.score.games) >= 15
        return f"{text} {'-'.join(self.calls())}" if needs_points else text


def read_score(text: str, format: Format = TOUR, server: str = "A") -> Score:
    """The score that some text gives, with who serves next.

    >>> read_score("7-6(4) 3-6 5-5 AD-40")
    Score(sets=(1, 1), games=(5, 5), points=(4, 3), server='A')
    """
    sheet = read_sheet(text, format, server)
    return checked(format, sheet.score)


def read_sheet(text: str, form: Format, server: str) -> Sheet:
    """Like `read_score`, but the match may be over."""
    with blaming("score"):
        pieces = _pieces(text)
        for piece in pieces:
            _parts(piece)
        start = replace(checked(form, START), server=server)
        try:
            return _read(Sheet(form, (), start), pieces)
        except InputError as error:
            if error.field not in (None, "score"):
                raise
            fits = fitting_format(text, form)
            offer = f" The score would fit the format {quote(FORMAT_NAMES[fits])}." if fits else ""
            raise InputError(f"{error} The format is {quote(name_of(form))}.{offer}") from None


def fitting_format(text: str, tried: Format) -> str:
    """The code of a format that a score fits, as like the one that was tried as may be; or ""."""

    def differences(code: str) -> int:
        return sum(map(ne, astuple(FORMATS[code]), astuple(tried)))

    for code in sorted(FORMAT_NAMES, key=differences):
        with suppress(InputError):
            _read(Sheet(FORMATS[code]), _pieces(text))
            return code
    return ""


def _pieces(text: str) -> list[str]:
    """A score's pieces, with every way of marking a tiebreak turned into 7-6(5) or 7-6(7-5)."""
    plain = visible(bounded_text(text, "A score", limit=MAX_SCORE_TEXT)).upper()
    plain = _RAISED.sub(lambda found: f"({normalize('NFKC', found[0].strip('⁽⁾^'))})", plain)
    plain = re.sub(r" *[-–—−:/] *", "-", plain).replace("DEUCE", "40-40")
    plain = re.sub(r"(\w+)[ -]ALL\b", r"\1-\1", plain)
    plain = re.sub(r" *[(\[{] *(?:TB:? *)?([0-9]+) *[)\]}]", r"(\1)", plain)
    plain = re.sub(r"[(\[] *TB[ -]*", "(", plain)
    plain = re.sub(r"(?<=[0-9])\[([0-9]+-[0-9]+)\]", r"(\1)", plain)
    plain = re.sub(r"([0-9]+)\(([0-9]+)\)-([0-9]+)\(([0-9]+)\)", r"\1-\3(\2-\4)", plain)
    plain = re.sub(r"([0-9]+)\(([0-9]+)\)-([0-9]+)", r"\1-\3(\2)", plain)
    return re.findall(r"[^\s,;]+", plain)


def _read(sheet: Sheet, pieces: list[str]) -> Sheet:
    form = sheet.format
    while pieces:
        if winner_of(form, sheet.score) is not None:
            raise InputError(
                f"{quote(pieces[0])} comes after the end: {sets_to_win(form)} sets win."
            )
        if _marks_a_tiebreak(sheet, pieces):
            pieces[:2] = [f"{pieces[0]}({pieces[1].strip('[]()')})"]
        sheet = _read_set(sheet, pieces)
    if winner_of(form, sheet.score) is None:
        checked(form, sheet.score)
    return sheet


def _marks_a_tiebreak(sheet: Sheet, pieces: list[str]) -> bool:
    """Whether the second piece, as in `7-6 (7-5)`, is the tiebreak that ended the first."""
    if len(pieces) < 2 or pieces[1][0] not in "([":
        return False
    games, points = _parts(pieces[0]), _parts(pieces[1])
    are_numbers = len(games + points) == 4 and all(map(str.isdecimal, games + points))
    if not are_numbers or set(points) <= set(_CALLS):
        return False
    rules, (a, b) = set_rules(sheet.format, sheet.score.sets), _numbers("", *games)
    pair = _numbers("", *points)
    if min(a, b) != rules.tiebreak_at or abs(a - b) != 1:
        return False
    following = set_rules(sheet.format, plus(sheet.score.sets, int(b > a)))
    goes_on = max(plus(sheet.score.sets, int(b > a))) < sets_to_win(sheet.format)
    if goes_on and following.tiebreak_at == 0 and len(pieces) == 2:  # A match tiebreak is next.
        same_winner = (pair[1] > pair[0]) == (b > a)
        if pieces[1][0] == "[" or not same_winner or race_over(pair, following.points, True):
            return False
    return race_over(pair, rules.points, not rules.sudden_death)


def _read_set(sheet: Sheet, pieces: list[str]) -> Sheet:
    """Take one set from the front of the pieces: a finished one, or else all the rest."""
    now, rules, piece = sheet.score, set_rules(sheet.format, sheet.score.sets), pieces.pop(0)
    a, b, *bracket = _parts(piece)
    if rules.tiebreak_at != 0 and not pieces and {a, b} <= set(_CALLS) and not bracket:
        return replace(sheet, score=replace(now, points=_called(piece)))
    pair = _numbers(piece, a, b)
    if rules.tiebreak_at == 0 and not bracket and (pair != (0, 0) or not pieces):
        if not race_over(pair, rules.points, True):
            if pieces:
                raise InputError(f"Nothing can follow {quote(piece)}. {how_won(rules)}")
            return _with_points(sheet, (0, 0), [piece, *pieces], pieces)
        _check_tiebreak(piece, pair, rules)
        pair, piece = (int(pair[0] > pair[1]), int(pair[0] < pair[1])), f"[{a}-{b}]"
    elif not set_over(rules, pair):
        if bracket and not (len(bracket) == 2 and in_tiebreak(rules, pair)):
            raise InputError(
                f"{quote(piece)} has a tiebreak score, but no tiebreak was finished. "
                f"{how_won(rules)}"
            )
        return _with_points(sheet, pair, (["-".join(bracket)] if bracket else []) + pieces, pieces)
    else:
        _check_set(piece, pair, bracket, rules)
    later = replace(now, sets=plus(now.sets, int(pair[1] > pair[0])))
    return Sheet(sheet.format, (*sheet.played, piece), later)


def _with_points(sheet: Sheet, games: Pair, rest: list[str], pieces: list[str]) -> Sheet:
    rules, points = set_rules(sheet.format, sheet.score.sets), (0, 0)
    if len(rest) > 1:
        raise InputError(
            f"{games[0]}-{games[1]} does not finish a set, so only points can follow. "
            f"{how_won(rules)}"
        )
    for piece in rest:
        a, b, *bracket = _parts(piece)
        if bracket:
            raise InputError(f"{quote(piece)} is points, and takes no brackets.")
        points = _numbers(piece, a, b) if in_tiebreak(rules, games) else _called(piece)
    pieces.clear()
    return replace(sheet, score=replace(sheet.score, games=games, points=points))


def _parts(piece: str) -> list[str]:
    if not (found := _PAIR.fullmatch(piece)):
        raise InputError(f"{quote(piece)} is not a score. Write it like 6-4 7-6(4) 5-5 30-40.")
    return [_SPELLINGS.get(part, part) for part in found.groups() if part]


def _numbers(piece: str, *parts: str) -> Pair:
    if not all(re.fullmatch("[0-9]+", part) for part in parts):
        raise InputError(f"{quote(piece)} has to be two numbers here.")
    return int(parts[0]), int(parts[1])


def _called(piece: str) -> Pair:
    a, b, *bracket = _parts(piece)
    if bracket or not {a, b} <= set(_CALLS) or ("AD" in (a, b) and "40" not in (a, b)):
        raise InputError(
            f"{quote(piece)} follows an unfinished set, so it has to be points: 0, 15, 30, "
            f"40, or AD-40."
        )
    return _CALLS.index(a), _CALLS.index(b)


def _check_set(piece: str, games: Pair, bracket: list[str], rules: SetRules) -> None:
    points = _numbers(piece, *bracket) if len(bracket) == 2 else None
    winner = int(games[1] > games[0])
    before = games[0] - 1 + winner, games[1] - winner
    if set_over(rules, before):
        raise InputError(f"{quote(piece)} is not a score that a set can reach. {how_won(rules)}")
    if bracket and not in_tiebreak(rules, before):
        raise InputError(
            f"{quote(piece)} has a tiebreak score, but that set had no tiebreak. {how_won(rules)}"
        )
    if points and (points[1] > points[0]) != winner:
        raise InputError(f"{quote(piece)} gives the set to the player who lost its tiebreak.")
    if bracket:
        lost = int(bracket[0])
        won = rules.points if rules.sudden_death else max(rules.points, lost + 2)
        _check_tiebreak(piece, points or (won, lost), rules)


def _check_tiebreak(piece: str, points: Pair, rules: SetRules) -> None:
    race = rules.points, not rules.sudden_death
    won, lost = max(points), min(points)
    if not race_over(points, *race) or race_over((won - 1, lost), *race):
        raise InputError(f"{quote(piece)} is not how a tiebreak to {rules.points} can end.")
