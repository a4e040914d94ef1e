"""One budget of memory, across all visitors, for uploads and for what is made from them."""

import threading
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from engine import InputError
from engine.machine import setting

from .admission import BusyError
from .streamlit_internals import visitor

Value = TypeVar("Value")

_USUAL_MEGABYTES = 320
NO_ROOM = (
    "Oddsmith is busy, and has no room for this upload now. Whatever you had is still here. Send "
    "it again in a few minutes, or send less at a time."
)


def too_large() -> str:
    """Why an upload is refused that would not fit even if nobody else were here."""
    return (
        f"This upload needs more than the {budget.limit // 10**6:,} MB that this server keeps for "
        "uploads and what is read from them. Send a smaller file, or fewer at a time."
    )


class Held(Generic[Value]):
    """Something that counts against the budget until it is released or dropped."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.value: Value | None = None
        self.visitor: str | None = None  # the session that it belongs to, once that is known

    def keep(self, value: Value, size: int) -> None:
        """Hold this value for the current visitor, now that its real size is known."""
        self.value, self.size, self.visitor = value, size, visitor()

    def release(self) -> None:
        """Let go of the value, and give its room back."""
        self.value, self.size = None, 0


class Budget:
    """A number of bytes, and everything that holds some of them."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._held: WeakSet[Held[Any]] = WeakSet()
        self._lock = threading.RLock()

    @property
    def unused(self) -> int:
        """The bytes that nothing holds now."""
        with self._lock:
            return self.limit - sum(held.size for held in self._held)

    def reserve(self, size: int, beside: int = 0) -> Held[Any]:
        """Room for so many bytes, for a visitor who holds some `beside` it.

        Raises `BusyError` if there is none now, and `InputError` if there never will be.
        """
        if size + beside > self.limit:
            raise InputError(too_large())
        with self._lock:
            if size > self.unused:
                raise BusyError(NO_ROOM)
            self._held.add(held := Held[Any](size))
            return held

    def holdings(self) -> list[Held[Any]]:
        """Everything that takes up room now."""
        with self._lock:
            return [held for held in self._held if held.size]


budget = Budget(setting("ODDSMITH_UPLOAD_MB", _USUAL_MEGABYTES, high=10**6) * 10**6)
