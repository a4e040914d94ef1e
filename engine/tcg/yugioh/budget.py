"""The limit on the work of playing Pots.

A *step* is about a nanosecond of work. Each stage pays for its steps before it starts, so a
question that is too large is refused within about half a second, and on every machine alike.
"""

from ...errors import InputError
from ...jit import Array
from ...pool import Progress

MOST_STEPS = 500_000_000

CELL = 6
"""The steps for one pile of one hand, in an array of hands."""
SORTING = 100
"""The steps for one number in an array that is sorted."""
CALL = 5_000
"""The steps for a few calls to NumPy, however small their arrays are."""

_LONG_NUMBER = 300


class Budget:
    """The steps that one question has used. Its progress is their share of the limit."""

    def __init__(self, progress: Progress | None) -> None:
        self._progress, self._steps = progress, 0

    def spend(self, steps: int) -> None:
        """Pay for a stage, or refuse the question."""
        self._steps += steps
        if self._steps > MOST_STEPS:
            raise InputError(
                "That is too tangled to count. Play fewer kinds of Pot, or put cards that do the "
                "same job in one group."
            )
        if self._progress:
            self._progress(self._steps / MOST_STEPS)

    def spend_on_sums(self, numbers: Array, count: int) -> None:
        """Pay the extra cost of some sums, if their numbers are too long for 64 bits."""
        if numbers.dtype.hasobject:
            self.spend(count * _LONG_NUMBER)
