"""The match of `bench_tv` with no display, so that only the program's own work counts."""

from collections.abc import Iterator

from benchmarks.bench_tv import measure_with_no_screen
from benchmarks.figure import Figure


def measure() -> Iterator[Figure]:
    yield measure_with_no_screen()
