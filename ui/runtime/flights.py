"""Having a question worked out once, when several visitors ask it together."""

import threading
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Flight:
    """A question that one visitor, its leader, is working out."""

    leader: int = field(default_factory=threading.get_ident)
    share: float = 0.0
    answer: Any = None  # It stays None if the leader leaves or its job fails.
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def is_mine(self) -> bool:
        """Whether this thread is the leader."""
        return self.leader == threading.get_ident()


class Flights:
    """The questions that are being worked out now."""

    def __init__(self) -> None:
        self._flights: dict[Hashable, Flight] = {}
        self._lock = threading.Lock()

    @contextmanager
    def joining(self, question: Hashable) -> Iterator[Flight]:
        """The flight for a question. If this thread leads it, it ends with the block."""
        with self._lock:
            flight = self._flights.setdefault(question, Flight())
        try:
            yield flight
        finally:
            if flight.is_mine:
                with self._lock:
                    del self._flights[question]
                flight.ended.set()
