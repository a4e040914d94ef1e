"""Rewriting text that offers a choice as one text for each option."""

import re

from .plain import NUMBER

_MOST_OPTIONS = 4


def options(text: str) -> list[str]:
    """Texts without a choice in them, which together allow what this plain text does.

    >>> options("choose 1: • draw a card. • flip a coin.")
    ['draw a card.', 'flip a coin.']
    """
    if found := re.fullmatch(r"(.*)choose 1( or both)?: ?•(.+)", text):
        parts = [part.strip() for part in found[3].split("•", _MOST_OPTIONS - 1)]
        both = [" ".join(parts)] if found[2] else []
        return [found[1] + part for part in parts + both]
    if found := re.fullmatch(r"(.*)choose 1: ([^;]+); or (.+)", text):
        return [f"{found[1]}{found[2]}.", found[1] + found[3]]
    if found := re.fullmatch(
        rf"(.*search your deck for )((?:up to )?{NUMBER} [^.,]+?) or ((?:up to )?\d (?!of ).+?)"
        r"((?:, reveal| and put) .+)",
        text,
    ):
        return [found[1] + cards + found[4] for cards in (found[2], found[3])]
    if found := re.fullmatch(
        r"(.+) when you play this card, you may (discard [^.]+)\. if you do, (?:you may )?(.+)",
        text,
    ):
        return [found[1], f"you can use this card only if you {found[2]}. {found[1]} {found[3]}"]
    if found := re.fullmatch(r"(.+) before drawing cards, you may (discard [^.]+\.)", text):
        return [found[1], f"{found[2]} {found[1]}"]
    if found := re.fullmatch(r"flip 2 coins\. for each heads, ([^.]+\.)(.*)", text):
        once = f"flip a coin. if heads, {found[1]}"
        return [f"{once} {once}{found[2]}"]
    return _with_and_without_bonus(text)


def _with_and_without_bonus(text: str) -> list[str]:
    """A larger draw on some condition is a second option, which has that condition."""
    found = re.fullmatch(
        r"(?P<before>.*)(?P<usual>draw [^.]+\.) (?P<condition>if (?:all of your|you go second and"
        r"|this pokemon is in the active spot)[^.,]*), "
        r"(?:(?P<instead>draw [^.]+) instead\.|(?P<more>draw \d more cards?\.))",
        text,
    )
    if not found:
        return [text]
    larger = f"{found['instead']}." if found["instead"] else f"{found['usual']} {found['more']}"
    return [found["before"] + found["usual"], f"{found['condition']}, {found['before']}{larger}"]
