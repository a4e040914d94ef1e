"""Reading the rules that follow a pool of dice, such as kh3, r1, ! and >=7."""

from dataclasses import replace

from ..wording import quote
from .dialects import DIFFERENCES, Dialect
from .expressions import COMPARE, Change, Condition, CountAs, Pool, Reroll
from .single_die import passing_faces
from .tokens import Tokens

MAX_NUMBER = 1_000_000
SIGNS = (*COMPARE, "==")
KEEPS = ("kh", "kl", "k", "dh", "dl", "d", "ph", "pl")

_TOTAL = "A count of the dice that pass {} could never vary, so the whole total is compared."


class Modifiers:
    """Reads rules in one dialect, and collects `notes` on where another would differ."""

    def __init__(self, tokens: Tokens, dialect: Dialect) -> None:
        self._tokens, self._dialect = tokens, dialect
        self.notes: list[str] = []

    def follows(self, rule: str) -> bool:
        """Whether the dialect has a rule on which the dialects disagree."""
        has: bool = getattr(self._dialect, rule)
        self.notes.append(DIFFERENCES[rule][has])
        return has

    def sign(self) -> str:
        """The sign of a comparison, or "" if none comes next."""
        sign = self._tokens.take(*SIGNS).replace("==", "=")
        return f"{sign}=" if sign in ("<", ">") and self.follows("inclusive") else sign

    def condition(self) -> Condition | None:
        """A comparison with a number, if one comes next. A number alone means just that."""
        tokens, sign = self._tokens, self.sign()
        if not sign and not tokens.at_number():
            return None
        direction = -1 if sign and tokens.take("-") else 1
        return Condition(sign or "=", direction * tokens.number("a number", 0, MAX_NUMBER))

    def keep(self, count: int) -> tuple[int, bool]:
        """How many of `count` the keep or drop that comes next leaves, and if they are lowest."""
        mark = self._tokens.take(*KEEPS)
        dropping = mark.startswith(("d", "p"))
        low, high = (0, count - 1) if dropping else (1, count)
        number = 1
        if self._tokens.at_number() or number > high:
            number = self._tokens.number(f"how many to {'drop' if dropping else 'keep'}", low, high)
        return count - number if dropping else number, mark in ("kl", "dh", "ph")

    def applied(self, pool: Pool, start: int) -> Pool:
        """The pool that starts at this token, with every rule that follows it."""
        tokens, used = self._tokens, list[str]()
        pool = replace(pool, changes_first_roll_only=self._dialect.in_order)
        uncounted = tokens.since(start)
        while kind := self._next_kind(pool):
            self._check_order(pool, kind, used)
            at, said, by_sign = tokens.at, len(self.notes), tokens.peek() in SIGNS
            ruled = replace(_RULES[kind](self, pool), text=tokens.since(start))
            if by_sign and self._means_the_total(ruled):
                tokens.at, self.notes[said:] = at, [_TOTAL.format(quote(tokens.since(at)))]
                break
            if kind not in ("a success", "a failure"):
                uncounted += tokens.since(at)
            pool = ruled
            used.append(kind)
        pool = replace(pool, text=tokens.since(start), uncounted=uncounted)
        self._check_together(pool, used)
        return pool

    def _means_the_total(self, pool: Pool) -> bool:
        """As in 3d6<=10, where every die passes, and 4d6kh3>=15, where none can."""
        if not self._dialect.guesses_totals or self._next_kind(pool):
            return False
        passing = passing_faces(pool)
        return passing == "none" or (passing == "all" and not pool.explode)

    def _check_order(self, pool: Pool, kind: str, used: list[str]) -> None:
        if kind in used and kind not in ("a reroll", "a highlight"):
            self._tokens.refuse(f"these dice already have {kind}")
        rolls_more = kind in ("a reroll", "an explosion")
        if rolls_more and pool.kept < pool.count and self.follows("in_order"):
            self._tokens.refuse(
                "Foundry would do this after the keep, which cannot be counted here"
            )
        if kind in _ROLLING and pool.success and self._dialect.in_order:
            self._tokens.refuse(
                "Foundry would do this after the count, which cannot be counted here",
                "Put the count last, as in 5d10x10cs>=7.",
            )

    def _check_together(self, pool: Pool, used: list[str]) -> None:
        tokens = self._tokens
        if sum(kind in _ROLLING for kind in used) > 1:
            self.follows("in_order")
        if "a drop of faces" in used and len(set(used) - {"a reroll"}) > 1:
            tokens.refuse("dropping faces with p cannot be counted together with that rule")
        if pool.success and {"a minimum", "a maximum"} & set(used) and self._dialect.in_order:
            tokens.refuse("a minimum or maximum cannot be used in Foundry's count of successes")
        if pool.kept < pool.count and pool.failure:
            tokens.refuse("failures cannot be counted among dice that are kept or dropped")
        keeps_explosions = pool.kept < pool.count and pool.explode and not pool.compound
        if keeps_explosions and self.follows("explosions_apart"):
            tokens.refuse(
                f"{self._dialect.title} keeps or drops each explosion as a die of its own, which "
                "cannot be counted here",
                "Write !! to add each explosion to its own die first.",
            )

    def _next_kind(self, pool: Pool) -> str:
        mark = self._tokens.peek()
        if mark == "f" or (mark, self._tokens.peek(1)) == ("d", "f"):
            return "a failure"
        if mark in SIGNS:
            return "" if pool.success or self._compares_totals(pool) else "a success"
        if mark in ("cs", "cf"):
            return "a success" if self.follows("cs_counts") else "a highlight"
        if mark == "x":
            return "an explosion" if self.follows("x_explodes") else ""
        if mark in ("e", "p") and not (self._tokens.at_number(1) or self._tokens.peek(1) in SIGNS):
            return ""  # Avrae's e and p need a condition.
        return _KINDS.get(mark, "")

    def _compares_totals(self, pool: Pool) -> bool:
        """As in d20>d20 and 2d6>1d12. In 5d6>1d2 the last part drops two dice."""
        tokens = self._tokens
        if not tokens.at_number(1):
            return tokens.peek(1) not in ("-", "")
        more_dice = tokens.peek(2) == "d" and tokens.at_number(3)
        return more_dice and int(tokens.peek(3)) >= pool.count

    def _kept(self, pool: Pool) -> Pool:
        kept, lowest = self.keep(pool.count)
        return replace(pool, kept=kept, keep_lowest=lowest)

    def _rerolled(self, pool: Pool) -> Pool:
        once = self._tokens.take("r", "ro") == "ro"
        once = once or (not self._tokens.take("r") and self.follows("r_once"))
        when: tuple[Condition, ...] = (self.condition() or Condition("=", pool.faces[0]),)
        if self._dialect.in_order:
            return self._changed(pool, Reroll(when, once))
        # Elsewhere all the rerolls are one rule, which comes first.
        others = pool.changes
        if others and isinstance(first := others[0], Reroll):
            if first.once != once:
                self._tokens.refuse("rerolling once and rerolling again cannot be mixed")
            when, others = first.when + when, others[1:]
        return replace(pool, changes=(Reroll(when, once), *others))

    def _changed(self, pool: Pool, change: Change) -> Pool:
        if pool.explode and self._dialect.in_order:
            return replace(pool, late_changes=(*pool.late_changes, change))
        return replace(pool, changes=(*pool.changes, change))

    def _exploded(self, pool: Pool) -> Pool:
        mark = self._tokens.take("!", "!!", "x", "xo", "e")
        if "x" in mark and self._tokens.at_number() and self._tokens.peek(1) in SIGNS:
            self._tokens.refuse("a limit on explosions cannot be read", "Write xo to explode once.")
        condition = self.condition() or Condition("=", pool.faces[-1])
        return replace(pool, explode=condition, compound=mark == "!!", explode_once=mark == "xo")

    def _bounded(self, pool: Pool) -> Pool:
        mark, faces = self._tokens.take("min", "mi", "max", "ma"), pool.faces
        face = self._tokens.number("a face of the die", max(faces[0], 0), faces[-1])
        beyond = Condition("<" if mark in ("min", "mi") else ">", face)
        return self._changed(pool, CountAs(beyond, face))

    def _without_faces(self, pool: Pool) -> Pool:
        self._tokens.take("p")
        condition = self.condition()
        if condition is None:
            self._tokens.refuse("give the faces to drop", "Write it like 4d6p1 or 4d6p<3.")
        return self._changed(pool, CountAs(condition, 0))

    def _counted(self, pool: Pool) -> Pool:
        usual = pool.faces[0 if self._tokens.take("cs", "cf") == "cf" else -1]
        return replace(pool, success=self.condition() or Condition("=", usual))

    def _highlighted(self, pool: Pool) -> Pool:
        self._counted(pool)
        return pool

    def _failing(self, pool: Pool) -> Pool:
        if not pool.success:
            self._tokens.refuse("failures need successes to come off", "Write it like 5d10>=6f1.")
        self._tokens.take("d")
        self._tokens.take("f")
        return replace(pool, failure=self.condition() or Condition("=", pool.faces[0]))


_KINDS = {
    **dict.fromkeys(KEEPS, "a keep or a drop"),
    **dict.fromkeys(("r", "ro"), "a reroll"),
    **dict.fromkeys(("!", "!!", "xo", "e"), "an explosion"),
    **dict.fromkeys(("min", "mi"), "a minimum"),
    **dict.fromkeys(("max", "ma"), "a maximum"),
    "p": "a drop of faces",
}
_ROLLING = ("a reroll", "an explosion", "a minimum", "a maximum")
_RULES = {
    "a keep or a drop": Modifiers._kept,
    "a reroll": Modifiers._rerolled,
    "an explosion": Modifiers._exploded,
    "a minimum": Modifiers._bounded,
    "a maximum": Modifiers._bounded,
    "a drop of faces": Modifiers._without_faces,
    "a success": Modifiers._counted,
    "a highlight": Modifiers._highlighted,
    "a failure": Modifiers._failing,
}
