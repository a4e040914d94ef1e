"""A bound on how many long jobs run at once, with a bounded queue for the rest."""

import threading


class BusyError(RuntimeError):
    """The server cannot do this now, though it may be able to later."""


class Gate:
    """Lets `running` jobs through at a time, in order of arrival, and keeps `waiting` more."""

    def __init__(self, *, running: int, waiting: int) -> None:
        self._running, self._capacity = running, running + waiting
        self._line: list[object] = []
        self._moved = threading.Condition()

    def place(self, job: object, patience: float = 0.0) -> int:
        """Join the line if need be. Returns 0 once the job may run, else its number in line."""
        with self._moved:
            if job not in self._line:
                if len(self._line) == self._capacity:
                    raise BusyError(
                        "Oddsmith is busy with other long questions. Quick ones still work; "
                        "try this one again in a minute."
                    )
                self._line.append(job)
            self._moved.wait_for(lambda: self._line.index(job) < self._running, patience)
            return max(0, self._line.index(job) - self._running + 1)

    def leave(self, job: object) -> None:
        """Give up the job's place, if it has one."""
        with self._moved:
            if job in self._line:
                self._line.remove(job)
                self._moved.notify_all()
