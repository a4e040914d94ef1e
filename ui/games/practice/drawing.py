"""Pieces, and the three ways of answering, as markup for `assets/practice.js`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from engine.drills import Ask, Choose, Estimate, Find, Option, Piece, Row, codes_in

from ...display import pieces as faces
from ...display.palette import SERIES
from . import wording

_SEAT_STATES = {"out": "Folded", "in": "All in", "own": "You", "": "To act"}


def button(label: str, *, enabled: bool = True, **attributes: object) -> str:
    """A button whose label is markup. An `_` in an attribute's name stands for `-`."""
    written = "".join(
        f' {name.strip("_").replace("_", "-")}="{escape(str(value))}"'
        for name, value in attributes.items()
        if value not in (None, "")
    )
    return f"<button{written}{'' if enabled else ' disabled'}>{label}</button>"


def row(shown: Row) -> str:
    """Some pieces or some text, under their label."""
    body = _pile(shown.pieces, map(_face, shown.pieces)) if shown.pieces else escape(shown.text)
    return f'<div class="row"><small>{escape(shown.label)}</small>{body}</div>'


def part(ask: Ask, answer: str | None) -> str:
    """One part of a question, with its marks if it has an `answer`."""
    match ask:
        case Choose():
            keeps = [len(codes_in(option.code)) for option in ask.options if option.is_keep]
            limits = (0, max(keeps)) if keeps else None
            body = _choices(ask, answer, bool(keeps))
        case Estimate():
            limits, body = None, _scale(ask, answer)
        case Find():
            limits = (len(ask.wanted),) * 2 if ask.knows_how_many else (1, len(ask.pieces))
            body = _finds(ask, answer)
    terms = f' data-fewest="{limits[0]}" data-most="{limits[1]}"' if limits else ""
    terms += " data-repeats" if isinstance(ask, Find) and ask.knows_how_many else ""
    prompt = f'<p class="prompt">{escape(ask.prompt)}<span class="count"></span></p>'
    return f'<div class="part"{terms}>{prompt}{body}</div>'


def _face(piece: Piece) -> str:
    match piece.style:
        case "card":
            return faces.playing_card(piece.face)
        case "rank":
            return faces.rank_card(piece.face)
        case "die":
            return faces.die(int(piece.face))
        case "tile":
            return faces.tile(piece.face, piece.note)
        case "named":
            copies = f"<b>{escape(piece.note)}</b>" if piece.note else ""
            name = f"<span>{escape(piece.face)}</span>"
            return (
                f'<span class="name" style="--series:{SERIES[piece.colour]}">{copies}{name}</span>'
            )
        case "seat":
            lines = (
                f"<b>{escape(piece.face)}</b>{escape(piece.note)}<i>{_SEAT_STATES[piece.state]}</i>"
            )
            return f'<span class="place {piece.state}">{lines}</span>'


def _pile(pieces: Sequence[Piece], drawn: Iterable[str]) -> str:
    return f'<div class="pile of-{pieces[0].style}">{"".join(drawn)}</div>'


def _pick(piece: Piece, times: int, *, enabled: bool, sign: str = "") -> str:
    """A piece that can be picked. A card, die or tile can also be typed."""
    return button(
        _face(piece),
        enabled=enabled and piece.state != "out",
        class_=piece.state,
        data_piece=piece.code,
        data_keys=None if piece.alias else piece.face.lower(),
        data_sign=sign,
        aria_pressed="true" if times else "false",
        aria_label=None if piece.style == "card" else f"{piece.face} {sign}".strip(),
    )


def _choices(ask: Choose, answer: str | None, can_keep: bool) -> str:
    chosen = None if answer is None else ask.chosen(answer)[0]
    kept, drawn = Counter(codes_in(chosen.code) if chosen and chosen.is_keep else ()), []
    for piece in ask.pieces:
        drawn.append(_pick(piece, max(kept[piece.code], 0), enabled=can_keep and not chosen))
        kept[piece.code] -= 1
    options = [_option(ask, option, chosen) for option in ask.options if not option.is_keep]
    buttons = f'<div class="options">{"".join(options)}</div>'
    return (_pile(ask.pieces, drawn) if drawn else "") + (buttons if options else "")


def _option(ask: Choose, option: Option, chosen: Option | None) -> str:
    """Its value takes a place that is kept for it, so that nothing moves."""
    lines = [option.note] if option.note else []
    if chosen and option.value is not None:
        lines.append(wording.value(option.value, ask.unit))
    key = f"<kbd>{option.key.upper()}</kbd>" if option.key else ""
    is_best = chosen and option in ask.best
    return button(
        f"<b>{escape(option.label)}{key}</b><small>{escape(' · '.join(lines))}</small>",
        enabled=not chosen and option.value is not None,
        class_="out" if option.value is None else "",
        data_option=option.code,
        data_keys=option.key,
        data_sign="✓" if is_best else "×" if option == chosen else "",
        aria_pressed="true" if option == chosen else "false",
    )


def _finds(ask: Find, answer: str | None) -> str:
    if answer is None:
        return _pile(ask.pieces, (_pick(piece, 0, enabled=True) for piece in ask.pieces))
    picks, missed, wrong = ask.picks(answer), ask.missed(answer), ask.wrong(answer)

    def marked(piece: Piece) -> str:
        code = piece.code
        signs = "✓" * (picks[code] - wrong[code]) + "+" * missed[code] + "×" * wrong[code]
        return _pick(piece, picks[code], enabled=False, sign=signs)

    return _pile(ask.pieces, map(marked, ask.pieces))


def _scale(ask: Estimate, answer: str | None) -> str:
    is_open = answer is None
    less, more = (
        button(sign, enabled=is_open, data_nudge=step, aria_label=label)
        for sign, step, label in (("−", -1, "One point lower"), ("+", 1, "One point higher"))
    )
    slider = (
        f'<input type="range" min="0" max="100" value="{answer or 50}" '
        f'aria-label="{escape(ask.prompt)}" {"data-unset" if is_open else "disabled"}>'
    )
    truth = "" if is_open else f'<i class="truth" style="--at:{ask.truth:.4f}"></i>'
    ticks = "".join(f"<span>{tick}</span>" for tick in range(0, 101, 25))
    return (
        f'<div class="readout">{less}<output>{answer or "?"}%</output>{more}</div>'
        f'<div class="scale">{slider}{truth}<div aria-hidden="true">{ticks}</div></div>'
    )
