"""The deck page's figures for Magic: lands, mulligans, and spells on curve."""

from fractions import Fraction

import pandas as pd
import streamlit as st

from engine import tcg
from engine.tcg.magic.costs import COLOURS
from engine.tcg.magic.curve import Spell, mean_gains, on_curve
from engine.wording import cut_short, listed

from ...display.charts import Bar, Point, bars, curves
from ...display.figures import figures, method_label
from ...display.formats import as_float, literal, points, quantity
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from .fields import KEEP_RANGES, KEEPS
from .labels import odds

_DROPS = range(1, 8)
_HEADLINE_DROPS = (3, 4)
_SIDES = {"On the play": True, "On the draw": False}
_MOST_NAMED = 6


def keep_rule(link: Link) -> tcg.KeepRule:
    """The visitor's rule for keeping hands."""
    return tcg.KeepRule(**{hand: KEEP_RANGES[link[f"keep_{hand}"]] for hand in KEEPS})


def mana_of(link: Link, deck: tcg.Deck) -> tcg.Mana:
    """The deck's lands, under that rule."""
    return tcg.mana(deck, keep_rule(link))


def chances(link: Link, deck: tcg.Deck) -> list[tuple[str, Fraction, str]]:
    """The headline chances, each with its name and a line that qualifies it."""
    mana, (fewest, most) = mana_of(link, deck), keep_rule(link).seven
    mean = float(Fraction(7 * mana.mana_lands, deck.size))
    rows = [
        (
            "2 to 4 lands in seven",
            sum(mana.opening_lands[2:5], Fraction(0)),
            f"{mean:.2f} on average, from {quantity(mana.mana_lands, 'land')}",
        ),
        ("Games kept on seven", mana.kept[7], f"keeping {fewest} to {most} lands"),
    ]
    for turn in _HEADLINE_DROPS:
        note = "after mulligans, with a draw on turn 1"
        if not deck.is_commander:
            note = f"on the play; {odds(mana.land_drops(turn, going_first=False))} on the draw"
        rows.append((f"Every land drop to turn {turn}", mana.land_drops(turn), note))
    return rows


def worked(link: Link, deck: tcg.Deck) -> str:
    """The method, for this deck."""
    mana = mana_of(link, deck)
    text = literal(
        f"{deck.size} cards make {mana.method.outcomes:,} hands of seven. {mana.mana_lands} of the "
        f"cards make mana as lands, so {odds(mana.opening_lands[3])} of hands have exactly three. "
        f"Under your rule, {odds(mana.kept[7])} of games start with seven cards and "
        f"{odds(mana.kept[6])} with six."
    )
    return f"**Counted, not dealt.** {text}\n{_METHOD}"


def mulligans(link: Link, deck: tcg.Deck) -> None:
    """The rule for keeping, the opening hands, and the land drops that follow."""
    mana, (left, right) = mana_of(link, deck), st.columns(2, gap="medium")
    with left:
        st.subheader("Hands that you keep", anchor=False)
        labels = {code: f"{low} to {high} lands" for code, (low, high) in KEEP_RANGES.items()}
        with st.grid(2, min_column_width=150, gap="xsmall"):
            for hand, label in KEEPS.items():
                if hand != "free" or deck.is_commander:
                    controls.select(link, f"keep_{hand}", label, labels)
        kept = [(f"{size} cards", as_float(share)) for size, share in mana.kept.items()]
        method_label(mana.method, "opening hand")
        table("kept", pd.DataFrame(kept, columns=["You start with", "Games"]), {"Games": odds})
        rows = [
            Bar(str(n), float(chance), odds(chance)) for n, chance in enumerate(mana.opening_lands)
        ]
        show(bars(rows, "Chance", "Lands in seven cards"), "The lands in a hand of seven.")
    with right:
        st.subheader("Making every land drop", anchor=False)
        sides = {"Chance": True} if deck.is_commander else _SIDES
        drops = {
            side: [mana.land_drops(turn, first) for turn in _DROPS] for side, first in sides.items()
        }
        frame = pd.DataFrame(
            {"Up to turn": _DROPS} | {side: list(map(as_float, own)) for side, own in drops.items()}
        )
        table("land-drops", frame, dict.fromkeys(sides, odds))
        line = [
            Point(turn, float(chance), odds(chance), side)
            for side, own in drops.items()
            for turn, chance in zip(_DROPS, own, strict=True)
        ]
        show(curves(line, "Turn", "Every land drop so far"), "The chance of every land drop.")


def spells(link: Link, deck: tcg.Deck) -> None:
    """Each spell on curve, and what one more source of each colour buys."""
    found = answer(on_curve, deck=deck, keep=keep_rule(link), going_first=link["first"])
    mana = mana_of(link, deck)
    if not found:
        st.info("This list has no known spell with a mana cost.")
        return
    gains = mean_gains(found)
    figures(
        [
            (
                f"{COLOURS[colour].capitalize()} sources",
                str(mana.sources[colour]),
                f"One more adds {points(float(gain)).lstrip('+')} points to its spells, on average",
            )
            for colour, gain in gains.items()
        ]
    )
    method_label(mana.method, "opening hand")
    side = "with a draw on turn 1" if deck.draws_by(1, going_first=link["first"]) else "on the play"
    st.caption(
        f"The chance that your lands can pay for each spell on the turn of its mana value, {side} "
        "and after mulligans. The last column is the same when you have enough lands, so it shows "
        "trouble with colours alone. The worst come first."
    )
    table("on-curve", _frame(found), dict.fromkeys(("On curve", "Given enough lands"), odds))
    _caveats(deck, found)
    columns = {f"One more {COLOURS[colour]}": colour for colour in gains}
    folded_table(
        "one-more-source",
        lambda: pd.DataFrame(
            {"Spell": spell.name}
            | {
                label: float(spell.gains[c]) if c in spell.gains else None
                for label, c in columns.items()
            }
            for spell in found
        ),
        dict.fromkeys(columns, lambda gain: f"{points(gain)} points"),
        label="What one more source buys each spell",
    )


def _frame(found: list[Spell]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Spell": f"{spell.copies} {spell.name} {spell.cost}",
            "Turn": castable.turn,
            "On curve": as_float(castable.probability),
            "Given enough lands": as_float(castable.given_lands),
        }
        for spell in found
        if (castable := spell.castable)
    )


def _caveats(deck: tcg.Deck, found: list[Spell]) -> None:
    notes = []
    if tapped := sum(c.count for c in deck.cards if c.facts and c.facts.tapped == "always"):
        notes.append(
            f"Every land is counted as untapped, though {tapped} in this deck always enter tapped. "
            "One of those costs you a turn if it is the last land that you need."
        )
    if uncounted := [spell.name for spell in found if not spell.castable]:
        names = listed(cut_short(uncounted, _MOST_NAMED, "others"))
        notes.append(f"These have too many symbols or too high a cost to count: {names}.")
    if notes:
        st.caption("  \n".join(map(literal, notes)))


_METHOD = """
**Mulligans** follow the London rule: each try is seven new cards, and one more goes to the bottom
each time. Lands beyond three go back first, and then spells. Of the lands, those that pay the
fewest of a spell's symbols go first. Commander has one free try, and a draw on turn 1. The usual
rule for keeping is Frank Karsten's. **Cards** and **Combinations** count every hand, with no
mulligans.

**Casting a spell** needs a different land for each symbol, so a dual land pays for only one. X is
0, and a Phyrexian symbol is paid with life. A fetch land makes whatever this deck can fetch with
it. A spell with a land on its back counts as a land. One more source means that one of your
commonest lands without that colour makes it too.

**What the mana figures assume.** You have the spell, every land is untapped and makes one mana, and
you played the right lands on earlier turns. Mana creatures, rocks and card draw are not counted,
nor are a land's conditions or a fetch land running out of targets.
"""
