"""Reading range text as other tools export it and people type it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...errors import InputError, bounded_text
from ...wording import cut_short, listed, quote
from ..basics.cards import CARD, plain
from ..basics.combos import COMBO_MASKS, COMBO_NAMED, COMBOS
from ..basics.variants import HOLDEM, Variant, variant_named
from .annotations import (
    Size,
    size_after,
    size_before,
    with_decimal_points,
    with_groups_tagged,
    without_label,
)
from .terms import NUMBER, Note, every_combo, expand
from .weighted import MIN_WEIGHT, Range

MAX_RANGE_TEXT = 50_000
MAX_TERMS = 5_000

_NEAR, _SEVERAL = 0.2, 4
_FLAGS = re.IGNORECASE | re.ASCII
_BREAKS = r"][ ,;(){}!|/'\""
_TOKEN = re.compile(
    rf"""
      \[\ ?(?P<tag>{NUMBER})\ ?%?\ ?\]
    | \[\ ?/\ ?(?P<end_tag>{NUMBER})?\ ?%?\ ?\]
    | (?P<group>{NUMBER})%\(
    | (?P<bracket>[][(){{}}])
    | (?P<exclude>!\ ?)?
      (?P<term>(?P<first>{CARD})[-\ ,/'"]+(?P<second>{CARD})(?![^{_BREAKS}:@])|[^{_BREAKS}:@]+)
      (?:\ ?(?P<mark>[:@])\ ?(?P<weight>[^{_BREAKS}]*))?
    | (?P<stray>[:@!])
    """,
    _FLAGS | re.VERBOSE,
)
_ONE_CARD = re.compile(CARD, _FLAGS)
_WEIGHT = re.compile(rf"({NUMBER})(%?)", _FLAGS)
_LOOSE = re.compile(
    r" (?=[%+])| (?=-)|(?<=-) |(?<=%) (?=\()|(?<=\bany) (?=two\b|2\b)|\btop ?(?=[\d.])", _FLAGS
)
_DECIMAL_COMMA = re.compile(r"[:@] ?[01],\d+(?![\w+-])%?", _FLAGS)
_BRACKETED_PERCENT = re.compile(rf"(?<=[\w+]) ?\( ?({NUMBER}%) ?\)", _FLAGS)
_SHARED = re.compile(r"(! ?)?\(([^()]*)\)( ?[:@] ?[\w.%]{1,30}(?![\w.%]))?")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


class _Entry(NamedTuple):
    term: str
    weight: float
    excluded: bool


class _Group(NamedTuple):
    opener: str
    closer: str
    weight: float


def parse_range(text: str, *, game: str = "holdem") -> Range:
    """The two-card range that `text` describes. A hand listed twice takes its last weight.

    >>> held = parse_range("QQ+, AKs:0.5, !KK")
    >>> held.combos, held.weights["AKs"], str(held)
    (14.0, 0.5, 'AA,QQ,AKs:0.5')
    """
    variant = variant_named(game)
    if variant.omaha:
        raise InputError("Give an Omaha range as text to equity or breakdown.", "game")
    held = read_range(text, variant)
    if not held.hand and not held.by_combo.any():
        raise InputError(
            (f"{quote(text)} holds no hands." if text.strip() else "The range is empty.")
            + " Give a hand such as AhKh, a range such as TT+,AQs+, or random."
        )
    return held


def read_range(text: str, variant: Variant = HOLDEM) -> Range:
    """Like `parse_range`, but the range may be empty, as it is while being painted."""
    combo = COMBO_NAMED.get(bounded_text(text, "A range", limit=MAX_RANGE_TEXT))
    if combo is not None and not COMBO_MASKS[combo] & variant.missing:
        return _known_hand(combo, variant)
    notes: dict[str, None] = {}
    tidy = with_decimal_points(" ".join(plain(text).split()), notes.setdefault)
    body = without_label(tidy, notes.setdefault)
    if size := size_before(body):
        held = _read(size.rest, notes.copy(), variant)
        if _opens_with_its_size(held, size):
            return _sized(held, size)
    if size := size_after(body):
        held = _read(size.rest, notes.copy(), variant)
        share = _percent(held)
        if size.percent is None or abs(share - size.percent) <= size.step:
            return _sized(held, size)
        if body.count("%") == 1 and len(_terms(size.rest)) > 1:
            notes.setdefault(
                f"{quote(size.written)} is read as the weight of the last hand. It is not the size "
                f"of the range, which would be {share:.1f}%."
            )
    return _read(body, notes, variant)


@lru_cache(maxsize=64)
def _known_hand(combo: int, variant: Variant) -> Range:
    return Range((np.arange(COMBOS) == combo).astype(float), variant=variant)


def _percent(held: Range) -> float:
    return 100 * held.combos / len(every_combo(held.variant))


def _sized(held: Range, size: Size) -> Range:
    remark = f"{quote(size.written)} is taken for the size of the range."
    return Range(held.by_combo, (*held.notes, remark), held.variant)


def _opens_with_its_size(rest: Range, size: Size) -> bool:
    """Whether a percentage is the size of the hands after it, and not more hands, as in `4%,22-99`.

    A decimal place that matches is proof enough. A size that is rounded, or is a little off because
    the range was edited, needs a list that looks like a whole range: several terms, with aces.
    """
    assert size.percent is not None
    off_by, has_decimals = abs(_percent(rest) - size.percent), size.step < 1
    looks_whole = rest.weights["AA"] > 0 and len(_terms(size.rest)) >= _SEVERAL
    if has_decimals:
        return off_by <= size.step or (looks_whole and off_by <= size.percent * _NEAR)
    return looks_whole and off_by <= size.step / 2


def _terms(text: str) -> list[str]:
    return re.findall("[^ ,;]+", text)


def _read(text: str, notes: dict[str, None], variant: Variant) -> Range:
    note = notes.setdefault
    by_combo = np.zeros(COMBOS)
    reweighted: dict[str, None] = {}
    weights: set[float] = set()
    expansions: dict[str, np.ndarray] = {}
    entries = _entries(_tidied(with_groups_tagged(text)), note)
    for number, (term, weight, excluded) in enumerate(entries):
        if number == MAX_TERMS:
            raise InputError(
                f"A range can have at most {MAX_TERMS:,} terms; {quote(text)} has more."
            )
        if term not in expansions:
            expansions[term] = expand(term, note, variant)
        weights.add(weight)
        before = by_combo[expansions[term]]
        if excluded and not before.any():
            note(f"{quote('!' + term)} removes nothing: it applies to what is listed before it.")
        if not excluded and len(weights) > 1 and ((before != 0) & (before != weight)).any():
            reweighted[quote(term)] = None
        by_combo[expansions[term]] = weight
    if reweighted:
        names = cut_short(list(reweighted), 3, f"{len(reweighted) - 3} more")
        note(f"A hand listed twice takes its last weight, which applies to {listed(names)}.")
    return Range(by_combo, tuple(notes), variant)


def _tidied(text: str) -> str:
    """Text with no spaces inside terms, and `AKs (50%)` and `!(AA,KK)` written term by term."""

    def shared(found: re.Match[str]) -> str:
        before, inside, after = found.groups("")
        if not before and not after:
            return found[0]
        terms = (token[0] for token in _TOKEN.finditer(inside))
        return "(" + ",".join(before + term + after for term in terms) + ")"

    text = _BRACKETED_PERCENT.sub(r":\1", _LOOSE.sub("", text))
    return _SHARED.sub(shared, text)


def _check_apart(earlier: re.Match[str], token: re.Match[str]) -> None:
    """Refuse `AKs 50%`, which could be a weight or the top half of all hands."""
    between = token.string[earlier.end() : token.start()]
    shares = [part["term"].endswith("%") for part in (earlier, token)]
    if any(shares) and not between.strip() and not token["exclude"]:
        raise InputError(
            f"{quote(earlier[0] + between + token[0])} could be a weight or a share of all hands. "
            "Write AKs:50% for a weight, or put a comma between the two."
        )


def _entries(text: str, note: Note) -> Iterator[_Entry]:
    groups = [_Group("", "", 1.0)]
    earlier = None
    for token in _TOKEN.finditer(text):
        piece = token[0]
        if token["term"]:
            if earlier:
                _check_apart(earlier, token)
            earlier = token
            yield _entry(token, groups[-1].weight, note)
        elif percent := token["tag"] or token["group"]:
            weight = _weight(percent + "%", piece)
            groups.append(_Group(piece, ")" if token["group"] else f"[/{percent}]", weight))
        elif piece in _CLOSERS:
            groups.append(_Group(piece, _CLOSERS[piece], groups[-1].weight))
        elif token["stray"]:
            after = re.split("[ ,;]", text[token.end() :], maxsplit=1)[0]
            raise InputError(
                f"{quote(piece + after)} has a {piece} with no "
                "hand. Write AKs:0.5 or AKs@50 for a weight, and !QQ to leave a hand out."
            )
        elif _closes(token, groups[-1]):
            groups.pop()
        else:
            expected = f"Expected {groups[-1].closer}." if groups[1:] else "Remove it."
            raise InputError(f"{quote(piece)} closes nothing that is open. {expected}")
    if groups[1:]:
        raise InputError(f"{quote(groups[-1].opener)} is never closed. Add {groups[-1].closer}.")


def _closes(token: re.Match[str], group: _Group) -> bool:
    if token["bracket"]:
        return token[0] == group.closer
    percent = token["end_tag"]
    return group.closer.startswith("[/") and (
        not percent or float(percent) == float(group.closer[2:-1])
    )


def _entry(token: re.Match[str], weight: float, note: Note) -> _Entry:
    term = token["first"] + token["second"] if token["first"] else token["term"]
    if _ONE_CARD.fullmatch(term):
        raise InputError(f"{quote(term)} is one card. A hand has two, such as AhKh.")
    if token["mark"]:
        if token["exclude"]:
            raise InputError(f"{quote(token[0])} both removes and weights a hand. Do one of them.")
        _check_decimal_comma(token, note)
        written = token["weight"]
        if token["mark"] == "@" and not written.endswith("%"):
            written += "%"
            if written.startswith(("0.", ".")):
                note(f"{quote(token[0])} is read as {written}, since @ takes a percentage.")
        weight = _weight(written, token[0])
    return _Entry(term, 0.0 if token["exclude"] else weight, bool(token["exclude"]))


def _check_decimal_comma(token: re.Match[str], note: Note) -> None:
    """`AA:0,5` is a slip, but `AA:0,55` is also how a solver writes no aces and pocket fives."""
    if found := _DECIMAL_COMMA.match(token.string, token.start("mark")):
        piece = quote(token["term"] + found[0])
        digits = found[0].partition(",")[2]
        weighted = token.string.startswith(":", found.end())
        if re.fullmatch("[2-9]{2}", digits) and (weighted or token["weight"] == "1"):
            return
        if not re.fullmatch(r"([2-9])\1", digits):
            raise InputError(f"{piece} has a decimal comma. Write weights with a point: AKs:0.5.")
        note(f"{piece} is read as a weight of 0 and then a hand. For a decimal, use a point.")


def _weight(written: str, piece: str) -> float:
    if found := _WEIGHT.fullmatch(written):
        weight = float(_hundredth(found[1]) if found[2] else found[1])
        if not re.match("[0.]*[1-9]", written) or MIN_WEIGHT <= weight <= 1:
            return weight
        if weight < MIN_WEIGHT:
            raise InputError(f"{quote(piece)} has too small a weight. Use 0, or at least 1e-9.")
    raise InputError(
        f"{quote(piece)} needs a weight from 0 to 1, or 0% to 100%, such as AKs:0.5 or AKs:50%."
    )


def _hundredth(number: str) -> str:
    """A number with its point moved. Dividing can miss the nearest double: 33.3% is 0.333."""
    return re.sub(r"^(\d*)(\d\d)\.?", r"\1.\2", "00" + number)
