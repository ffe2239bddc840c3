"""Opens the tournaments in each folder that is named, and is killed at a random moment in each.

The first folder is left to finish, which shows how long that takes.
"""

import os
import signal
import sys
import time
from pathlib import Path
from random import Random

from sockgame.store.tournaments import TournamentStore


def migrate(folder, kill_after_s):
    ready, tell = os.pipe()
    if (child := os.fork()) == 0:
        store = TournamentStore(folder)
        os.write(tell, b".")
        store.database.read(lambda db: None)
        os._exit(0)
    os.read(ready, 1)
    began = time.perf_counter()
    if kill_after_s is not None:
        time.sleep(kill_after_s)
        os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    os.close(ready)
    os.close(tell)
    return time.perf_counter() - began


if __name__ == "__main__":
    first, *others = map(Path, sys.argv[1:])
    whole_s = migrate(first, None)
    for seed, folder in enumerate(others):
        migrate(folder, Random(seed).uniform(0, whole_s))
