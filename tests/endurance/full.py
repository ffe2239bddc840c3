"""The full endurance run: `make endurance`. The tests run a short version."""

import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import tests.conftest  # noqa: F401  For its dummy screen and sound.
from tests.endurance.kills import KINDS, kill_and_check
from tests.endurance.monkey import Monkey

SITTINGS, INPUTS_EACH, KILLS, KILLS_IN_ONE_FOLDER = 40, 25_000, 200, 10


def press_at_random(seed):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOCKGAME_HOME"] = f"{folder}/home"
        try:
            return Monkey(Path(folder), seed).play(INPUTS_EACH).screens
        except Exception as error:
            error.add_note(f"The monkey's seed was {seed}")
            raise


def kill_repeatedly(batch):
    seeds = range(batch * KILLS_IN_ONE_FOLDER, (batch + 1) * KILLS_IN_ONE_FOLDER)
    with tempfile.TemporaryDirectory() as folder:
        return sum(kill_and_check(Path(folder), KINDS[batch % 3], seed) for seed in seeds)


if __name__ == "__main__":
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        checked = sum(pool.map(kill_repeatedly, range(KILLS // KILLS_IN_ONE_FOLDER)))
        print(f"{KILLS} kills lost none of {checked:,} announcements", flush=True)
        screens = sum(pool.map(press_at_random, range(SITTINGS)), Counter())
    print(f"{SITTINGS * INPUTS_EACH:,} inputs on {len(screens)} screens: no crash and no dead end")
    print(", ".join(f"{name} {passes}" for name, passes in screens.most_common()))
