"""Opens the tournaments in each folder that is named, and is killed at a random moment in each.

The first folder is left to finish, which shows how long that takes.
"""

import os
import signal
import sys
import time
import traceback
from functools import partial
from pathlib import Path
from random import Random

from sockgame.store.tournaments import TournamentStore


def run_and_kill(work, kill_after_s):
    """Forks `work(done)`. Gives how long it ran, and how often it had called `done`."""
    heard, tell = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.write(tell, b".")
            work(lambda: os.write(tell, b"."))
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(tell)
    with os.fdopen(heard, "rb", buffering=0) as pipe:
        pipe.read(1)
        began = time.perf_counter()
        if kill_after_s is not None:
            time.sleep(kill_after_s)
            os.kill(child, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != 1, "it crashed"
        return time.perf_counter() - began, len(pipe.readall())


def _migrate(folder, _done):
    TournamentStore(folder).database.read(lambda db: None)


if __name__ == "__main__":
    first, *others = map(Path, sys.argv[1:])
    whole_s, _ = run_and_kill(partial(_migrate, first), None)
    for seed, folder in enumerate(others):
        run_and_kill(partial(_migrate, folder), Random(seed).uniform(0, whole_s))
