"""PartyPoker, whose hands are worded as 888poker's are, under a header with no brand.

Trackers export every site's hands in this format, and name the site in brackets after the header.
"""

import re
import sys

from ..actions import Act
from ..amounts import money
from ..betting import NO_SEAT
from ..draft import Bet, Draft
from ..skipping import fingerprint
from ..stages import Staged
from .formats import Format
from .poker888 import DIALECT, MARKERS

_LEVEL = re.compile(r"\n(?:(Stakes)|Blinds(?:-Antes)?)\(([\d, ]+)/([\d, ]+)", re.IGNORECASE)
_EXPORTED_FROM = re.compile(r".*\* \(([A-Za-z0-9 ]{1,30})\)")


def _read(draft: Draft, text: str) -> Staged[None]:
    yield from DIALECT.read(draft, text)
    if site := _EXPORTED_FROM.match(text):
        draft.site = sys.intern(site[1])
        # They give many hands one number.
        draft.fingerprint = fingerprint(text.partition("\n** ")[0])
    draft.pays_uncalled = True
    if (
        all(act is not Act.BIG for _, act, _ in draft.preflop)
        and "button blind" not in text.lower()
    ):
        _post_blinds(draft, text)


def _post_blinds(draft: Draft, text: str) -> None:
    """Older tournaments print no posts, so the level and the button have to give them."""
    level, bets = _LEVEL.search(text), draft.preflop
    if not level or not draft.button or len(draft.seats) < 2:
        return
    button = draft.button
    ring = sorted(draft.seats, key=lambda name: (draft.seats[name] <= button, draft.seats[name]))
    posters = ring[::-1] if len(ring) == 2 else ring
    antes = [bet for bet in bets if bet[1] is Act.DEAD]
    posts: list[Bet] = []
    for name, act, size in zip(posters, (Act.SMALL, Act.BIG), level.group(2, 3), strict=False):
        blind = money(size) // (2 if level[1] else 1)  # A limit game's stakes are twice its blinds.
        left = draft.stacks.get(name, 0) - sum(ante for who, _, ante in antes if who == name)
        posts.append((name, act, min(blind, left)))
    if {name for name, _, _ in posts} <= {name for name, _, _ in bets}:
        bets[len(antes) : len(antes)] = posts
    elif draft.won:  # Somebody in a blind's seat did nothing, so may not have been dealt in.
        draft.fault = NO_SEAT


FORMAT = Format("PartyPoker", r"\*{5} Hand History for Game (\w+)", _read, MARKERS)
