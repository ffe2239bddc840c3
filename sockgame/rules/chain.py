"""An immutable stack. Undo keeps every earlier state, so they must share their past."""

from __future__ import annotations

from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chain(Struct, Generic[T], frozen=True):
    """A stack whose pushes share the past, so that keeping every state costs nothing extra."""

    last: T
    earlier: Chain[T] | None


def oldest_first(chain: Chain[T] | None) -> list[T]:
    values = []
    while chain is not None:
        values.append(chain.last)
        chain = chain.earlier
    return values[::-1]
