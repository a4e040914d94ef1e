"""A Trainer's roles, read from its English rules text. The text itself is not kept."""

import re

_SENTENCE = re.compile(r"(?<=[.!])\s+|\n+")
_DRAWER = re.compile(
    r"\b(?P<you>you|each player|both players|th(?:at|e) player)\b"
    r"|(?P<opponent>(?<!of )(?<!from )(?<!as )\byour opponent\b(?!'s| has)|\bthey\b|\bhe or she\b)"
)
_SEARCH = re.compile(r"\bsearch your deck\b|\bput (?:a|\d) random [^.]* from your deck\b")
_DIG = re.compile(
    r"\b(?:look at|reveal) (?:the (?:top|bottom) (?:\w+ )?cards? of|\w+ cards from the top of) "
    r"your deck\b.*\b(?:into your hand|attach|onto your bench)",
    re.DOTALL,
)
_LATE = re.compile(
    r"only if [^.]*(?:knocked out during|more prize cards|or more cards in the lost zone"
    r"|(?:or fewer|exactly [1-5](?: or \d)?) prize)"
    r"|can't (?:use|play) this card during your first turn(?!.*draw)",
    re.DOTALL,
)


def roles_of(effect: str) -> frozenset[str]:
    """Which of `engine.tcg.pokemon.cards.ROLES` a card with this text has."""
    text = effect.lower().replace("\u2019", "'")
    found = {
        "draw": _you_draw(text),
        "search": _SEARCH.search(text),
        "dig": _DIG.search(text),
        "late": _LATE.search(text),
    }
    return frozenset(role for role, has in found.items() if has)


def _you_draw(text: str) -> bool:
    """Whether the card's player draws in any branch, as against only the opponent."""
    symmetric = "each player" in text
    for sentence in _SENTENCE.split(re.sub(r"\([^)]*\)", "", text)):
        for verb in re.finditer(r"\bdraws?\b", sentence):
            before = sentence[: verb.start()]
            if verb[0] == "draw" and re.search(
                r"(?:^|[,•:] |\band |\bthen |\byou (?:may )?)$", before
            ):
                if not re.search(r"\bhave your opponent\b", before):
                    return True
                continue
            subjects = list(_DRAWER.finditer(before))
            if subjects and (
                subjects[-1]["you"] or (symmetric and subjects[-1][0] != "your opponent")
            ):
                return True
    return False
