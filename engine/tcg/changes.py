"""The difference that a change of cards makes to a simulated chance."""

from typing import NamedTuple

_CLEAR = 2  # standard errors


class Change(NamedTuple):
    """A difference of chances, and its standard error."""

    change: float
    standard_error: float

    @property
    def clear(self) -> bool:
        """Whether it is over two standard errors, and so unlikely to be mere luck."""
        return abs(self.change) > max(_CLEAR * self.standard_error, 1e-12)
