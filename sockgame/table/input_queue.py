"""Inputs and rulings in time order, until every button source has reported past them."""

import heapq
from collections.abc import Iterator
from concurrent.futures import Future
from itertools import count
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from sockgame.rules.inputs import Input
from sockgame.table.ledger import Ledger

T = TypeVar("T")


class Submitted(NamedTuple):
    """A ruling, the revision of the view that it answers, and whether it counted."""

    ruling: Input
    revision: int | None
    counted: Future[bool]


class InputQueue:
    """Nothing goes in before what has been judged. At the same time, first come is first served."""

    def __init__(self, ledger: Ledger[Any]) -> None:
        self._ledger = ledger
        self._heap: list[tuple[int, int, Input | Submitted]] = []
        self._arrivals = count()

    @property
    def first_us(self) -> int | None:
        return self._heap[0][0] if self._heap else None

    def add(self, entry: Input) -> None:
        if entry.t_us < self._ledger.judged_us:
            entry = replace(entry, t_us=self._ledger.judged_us)
        heapq.heappush(self._heap, (entry.t_us, next(self._arrivals), entry))

    def add_ruling(self, submitted: Submitted) -> None:
        """It waits its turn, since a slap that is still on its way may have come first."""
        now_us = max(self._ledger.now_us(), self._ledger.judged_us)
        heapq.heappush(self._heap, (now_us, next(self._arrivals), submitted))

    def all_of(self, kind: type[T]) -> list[T]:
        return [entry for _, _, entry in self._heap if isinstance(entry, kind)]

    def drop(self, kind: type) -> None:
        self._heap = sorted(each for each in self._heap if not isinstance(each[2], kind))

    def take_until(self, until_us: int) -> Iterator[tuple[int, Input | Submitted]]:
        while self._heap and self._heap[0][0] <= until_us:
            t_us, _, entry = heapq.heappop(self._heap)
            yield t_us, entry
