"""Prints one table. Each `bench_*` module offers `measure() -> Iterable[Figure]`."""

import os
import pkgutil
import platform
import sys
from multiprocessing import get_context

import click

import benchmarks
from benchmarks.figure import print_rows

_NAMES = [
    module.name.removeprefix("bench_")
    for module in pkgutil.iter_modules(benchmarks.__path__)
    if module.name.startswith("bench_")
]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(_NAMES))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all of them. Keep the machine otherwise idle."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # The ratios move with the Python: one that was built without optimisation is far slower.
    click.echo(f"Python {platform.python_version()}, from {sys.base_prefix}\n")
    click.echo("| What | sockgame | Baseline | Target | |\n| --- | --- | --- | --- | --- |")
    for name in names or _NAMES:
        # Each in a process of its own, so that none inherits another's caches, threads or SDL.
        process = get_context("spawn").Process(target=print_rows, args=(name,))
        process.start()
        process.join()
        if process.exitcode:
            raise click.ClickException(f"The {name} benchmark failed")


if __name__ == "__main__":
    main()
