"""From a teacher's file to pages for four teams of six.

Each figure is the median wall time of five fresh processes, so it includes starting Python and
importing. The list has 30 items. The refusal is of a 100 MiB file.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure
from sockgame.rules.wheel import DEFAULT_ITEMS
from sockgame.sheets.csv_out import csv_bytes

_RUNS = 5
_BLANK_PAGE = "import fpdf; pdf = fpdf.FPDF(); pdf.add_page(); pdf.output('blank.pdf')"


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = [("Item", "Points"), *((item.name, str(item.points)) for item in DEFAULT_ITEMS)]
        (folder / "items.csv").write_bytes(csv_bytes(rows))
        with (folder / "huge.csv").open("wb") as file:
            file.truncate(100 * 2**20)

        race = "-m sockgame race-list --players 6 --teams 4 --items items.csv --pdf race.pdf"
        yield Figure(
            "A CSV list to a PDF for four teams of six",
            _median(folder, race.split()),
            f"{_median(folder, ['-c', _BLANK_PAGE])} for one blank page from fpdf2",
        )
        show = ["-m", "sockgame", "items", "show"]
        yield Figure(
            "Refusing a list that is too big",
            _median(folder, [*show, "huge.csv"], exit_code=2),
            f"{_median(folder, [*show, 'items.csv'])} to read 30 items",
        )
        pupils = [("Name", "Team"), *((f"Pupil {n}", f"Team {n % 250}") for n in range(4_999))]
        (folder / "register.csv").write_bytes(csv_bytes(pupils))
        yield Figure(
            "Reading a register of 5,000 rows",
            _median(folder, ["-m", "sockgame", "teams", "show", "register.csv"]),
            f"{_median(folder, [*show, 'items.csv'])} to read 30 items",
        )


def _median(folder: Path, arguments: list[str], exit_code: int = 0) -> str:
    environment = {**os.environ, "SOCKGAME_HOME": str(folder / "home")}
    seconds = []
    for _ in range(_RUNS):
        start = time.perf_counter()
        done = subprocess.run(
            [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True
        )
        seconds.append(time.perf_counter() - start)
        if done.returncode != exit_code:
            raise RuntimeError(done.stderr.decode())
    return f"{statistics.median(seconds):.2f} s"
