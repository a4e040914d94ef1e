"""The screens of a round. All have one size, and keep their buttons in the same places."""

from html import escape

from engine.drills import Choose, Find, KindCost, Question

from ...display.formats import quantity
from . import drawing, wording
from .drawing import button
from .sitting import Sitting

_MOST_KINDS = 3


def markup(sitting: Sitting) -> str:
    """The question or the results that are on the screen."""
    stage, tools, look = _results(sitting) if sitting.shows_results else _question(sitting)
    onward = button(
        "Results" if sitting.at == len(sitting.score.questions) else "Next",
        enabled=bool(sitting.marks),
        class_="main next",
        data_go=sitting.at + 1,
        aria_describedby="verdict" if sitting.marks else None,
    )
    name = "Results" if sitting.shows_results else f"Question {sitting.at}"
    return (
        f'<section class="drill {look}" data-at="{sitting.at}" tabindex="-1" aria-label="{name}">'
        f'{_steps(sitting)}<div class="stage">{stage}</div>'
        f"<footer>{tools}{'' if sitting.shows_results else onward}</footer></section>"
    )


def _steps(sitting: Sitting) -> str:
    """A button for each question that has been reached, which shows how it went, and the total."""
    accepted, steps = sitting.score.accepted, []
    for number in range(1, len(sitting.score.questions) + 1):
        went = "" if number > len(accepted) else "right" if accepted[number - 1] else "wrong"
        steps.append(
            button(
                f"{number}{ {'right': '✓', 'wrong': '×'}.get(went, '') }",
                enabled=number <= len(accepted) + 1,
                class_=went,
                data_go=number,
                aria_label=f"Question {number} {went}".strip(),
                aria_current="step" if number == sitting.at else None,
            )
        )
    total = button(
        "Total",
        enabled=sitting.score.is_finished,
        data_go=len(steps) + 1,
        aria_current="step" if sitting.shows_results else None,
    )
    return f'<nav aria-label="Questions">{"".join(steps)}{total}</nav>'


def _question(sitting: Sitting) -> tuple[str, str, str]:
    """The stage, the tools under it, and the classes that say how it looks."""
    question, marks = sitting.question, sitting.marks
    answers = [mark.answer for mark in marks] if marks else [None for _ in question.asks]
    verdict = " ".join(f"<span>{wording.verdict(mark)}</span>" for mark in marks)
    stage = (
        f'<div class="scene"><p>{escape(question.situation)}</p><div class="rows">'
        f"{''.join(map(drawing.row, question.rows))}</div></div>"
        f'<div class="parts">{"".join(map(drawing.part, question.asks, answers))}'
        f'<p id="verdict">{verdict}</p></div>'
    )
    tools, look = _tools(question, is_open=not marks), "marked" if marks else ""
    if question.is_two_sided:
        tools = button("<span>Answer</span><span>Look again</span>", class_="turn") + tools
        look += " two-sided turned" if marks else " two-sided"
    return stage, tools, look


def _tools(question: Question, *, is_open: bool) -> str:
    """What helps with picking, and Check unless a tap on an option is the whole answer."""
    tools, last = "", question.asks[-1]
    for ask in question.asks:
        if isinstance(ask, Find):
            tools += "".join(
                button(escape(name), enabled=is_open, data_group=" ".join(codes))
                for name, codes in ask.groups.items()
            )
            tools += button("Undo", enabled=False, class_="undo") if ask.knows_how_many else ""
    if not isinstance(last, Choose):
        return tools + button("Check", enabled=False, class_="main check")
    if any(option.is_keep for option in last.options):
        return tools + button("Keep these", enabled=False, class_="main check")
    return tools


def _results(sitting: Sitting) -> tuple[str, str, str]:
    score = sitting.score
    tiles = "".join(
        f"<div><dt>{escape(name)}</dt><dd><strong>{escape(figure)}</strong>{escape(note)}</dd></div>"
        for name, figure, note in wording.totals(score)
    )
    kinds = "".join(_kind(sitting, kind) for kind in score.costliest_kinds[:_MOST_KINDS])
    costliest = f"<h3>What cost most</h3><ul>{kinds}</ul>" if kinds else "<p>Nothing was lost.</p>"
    stage = (
        f"<h2>You got {sum(score.accepted)} of {len(score.marks)} right</h2>"
        f"<dl>{tiles}</dl>{costliest}"
    )
    tools = button("New round", class_="main", data_deal=f"kind:{sitting.focus or ''}")
    if sitting.focus:
        tools += button("Every kind", data_deal="kind:")
    return stage, tools, "results"


def _kind(sitting: Sitting, kind: KindCost) -> str:
    units = (ask.unit for ask in sitting.score.questions[0].asks)
    pairs = zip(kind.costs, units, strict=True)
    costs = " and ".join(wording.with_unit(cost, unit) for cost, unit in pairs if cost)
    name, said = sitting.kinds[kind.kind], f"{quantity(kind.questions, 'question')} cost {costs}"
    again = button("Try again", data_deal=f"kind:{kind.kind}", aria_label=f"Try again: {name}")
    return f"<li><span><b>{escape(name)}</b><small>{escape(said)}</small></span>{again}</li>"
