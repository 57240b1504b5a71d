"""Counts the rounds of loops, and notices one that gets nowhere. See mod.rs."""

from __future__ import annotations

import os
import pickle
import sys
from collections import deque

# Importing `typing` would take longer than most runs.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeVar

    T = TypeVar("T")

LONG = 1024
# For how many rounds after each new record the variables are compared with those at the record.
LONGEST_CYCLE = 64
with open("CONTROL_FILE") as control:
    PATIENCE = int(control.read())

ranges: dict[int, list[float]] = {}
records: dict[int, int] = {}
progress = 0


def see(site: int, may_grow: int, value: T) -> T:
    global progress
    number: float
    if isinstance(value, (int, float)):
        number = value
    elif isinstance(value, (list, deque, set, dict)):
        number, may_grow = len(value), 1
    else:
        return value
    known = ranges.get(site)
    if known is None:
        ranges[site] = [number, number]
    elif number < known[0]:
        known[0] = number
    elif number > known[1] and not may_grow:
        known[1] = number
    else:
        return value
    progress += 1
    return value


def variables() -> bytes | None:
    """All that the loop's function can see, if it can be written down."""
    frame = sys._getframe(2)
    state = [
        (name, value)
        for scope in (frame.f_globals, frame.f_locals)
        for name, value in scope.items()
        if not name.startswith(("jusawi", "__"))
        and not callable(value)
        and not isinstance(value, type(sys))
    ]
    try:
        return pickle.dumps(state)
    except (pickle.PickleError, TypeError, AttributeError, RecursionError):
        return None


class Loop:
    """One pass through a loop."""

    rounds = progress_seen = idle_rounds = 0
    at_record: bytes | None = None

    def __init__(self, number: int, judged: int) -> None:
        self.number = number
        self.judged = judged

    def each(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.round()
            yield item

    def round(self) -> bool:
        self.rounds += 1
        if self.rounds < LONG:
            return True
        if self.rounds == LONG:
            # What an earlier pass has reached must not hide this one's progress.
            ranges.clear()
        self.idle_rounds = self.idle_rounds + 1 if self.progress_seen == progress else 0
        self.progress_seen = progress
        is_stuck = self.idle_rounds == PATIENCE
        record = records.get(self.number, 0)
        if self.rounds >= 2 * record:
            records[self.number] = self.rounds
            self.report("long")
            self.at_record = (
                variables() if self.judged and self.idle_rounds >= LONG else None
            )
        elif (
            self.at_record
            and self.idle_rounds
            and self.rounds <= record + LONGEST_CYCLE
        ):
            # The same variables at the same place can only lead there again.
            is_stuck = is_stuck or variables() == self.at_record
        if is_stuck and self.judged:
            self.report("stuck")
            os._exit(1)
        return True

    def report(self, what: str) -> None:
        with open("TRACE_FILE", "a") as trace:
            trace.write(f"{what} {self.number} {self.rounds}\n")
