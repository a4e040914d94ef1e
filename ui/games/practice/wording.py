"""Values, costs and verdicts, in words."""

from collections.abc import Iterator
from html import escape

from engine.drills import Choose, Estimate, Find, Mark, Reason, Score, Unit
from engine.wording import cut_short, listed

from ...display.figures import Tile
from ...display.formats import percent, quantity, signed

_MOST_TIES_NAMED = 2


def value(number: float, unit: Unit) -> str:
    """An option's value."""
    if unit.is_chance:
        return percent(number, unit.places)
    return signed(number, unit.places) if unit.is_signed else f"{number:.{unit.places}f}"


def scaled(number: float, unit: Unit) -> float:
    """A cost in the unit that the page shows."""
    return 100 * number if unit.is_chance else number


def cost(number: float, unit: Unit) -> str:
    """A cost. Only an answer that ties for best shows as 0."""
    shown, least = scaled(number, unit), 10**-unit.places
    return f"<{least:g}" if 0 < shown < least / 2 else f"{shown:,.{unit.places if shown else 0}f}"


def with_unit(number: float, unit: Unit) -> str:
    """A cost, as a sentence gives it."""
    return (
        quantity(number, unit.name[:-1]) if not unit.places else f"{cost(number, unit)} {unit.name}"
    )


def verdict(mark: Mark) -> str:
    """What an answer cost, in HTML."""
    ask, answer, lost = mark
    match ask:
        case Choose():
            chosen, names = ask.chosen(answer)[0], [f"<b>{escape(o.label)}</b>" for o in ask.best]
            if not lost:
                return f"<b>{escape(chosen.label)}</b> {'ties for' if names[1:] else 'is'} best."
            best = listed(cut_short(names, _MOST_TIES_NAMED, "others"))
            return (
                f"{best} {'tie for' if names[1:] else 'is'} best. "
                f"{escape(chosen.label)} costs {escape(with_unit(lost, ask.unit))}."
            )
        case Estimate():
            way = "high" if ask.error(answer) > 0 else "low"
            off = f"is {with_unit(lost, ask.unit)} too {way}" if lost else "is exactly right"
            return f"It is <b>{percent(ask.truth)}</b>. Your {answer}% {escape(off)}."
        case Find():
            missed, wrong = ask.missed(answer).total(), ask.wrong(answer).total()
            slips = [f"{missed} missed (+)"] if missed else []
            slips += [f"{wrong} wrong (×)"] if wrong else []
            right = f"You found <b>{len(ask.wanted) - missed} of {len(ask.wanted)}</b>"
            return f"{right}, with {listed(slips)}." if slips else f"{right}."


def explained(reason: Reason) -> str:
    """A reason, with its chances filled in."""
    return reason.text.format(*map(percent, reason.chances)) if reason.chances else reason.text


def totals(score: Score) -> Iterator[Tile]:
    """The cost of each part over a finished round, and any lean in its estimates."""
    count = len(score.marks)
    for part, total in enumerate(score.totals):
        asks = [question.asks[part] for question in score.questions]
        unit = asks[0].unit
        if isinstance(asks[0], Find) and asks[0].knows_how_many:
            wanted = sum(len(ask.wanted) for ask in asks if isinstance(ask, Find))
            yield "Cards right", f"{wanted - total:g} of {wanted}", f"in {quantity(count, 'deal')}"
        else:
            mean = cost(total / count, unit._replace(places=unit.places or 1))
            yield unit.lost, cost(total, unit), f"in all, or {mean} {unit.name} a question"
    if lean := score.lean:
        way = "high" if lean.mean > 0 else "low"
        size = abs(100 * lean.mean)
        note = f"{lean.high} of {count} were high, and the average was {size:.1f} points {way}"
        if lean.is_clear:
            yield "You tend to guess", way.capitalize(), f"{note}."
        else:
            yield "Do you guess high or low?", "Not clear", f"{note}, which could be chance."
