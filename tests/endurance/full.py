"""The full endurance run: `make endurance`, or a tenth of it with `ARGS=0.1`."""

import argparse
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from pathlib import Path

import tests.conftest  # noqa: F401  For its dummy screen and sound.
from tests.endurance.fuzz import fuzz_lists, fuzz_phones
from tests.endurance.killed_changes import kill_and_check_changes
from tests.endurance.kills import KINDS, kill_and_check
from tests.endurance.monkey import Monkey, every_screen

INPUTS_A_FUZZING, LISTS_A_BATCH = 10_000, 10_000
KILLS_IN_ONE_FOLDER, RANDOM_KILLS_OF_A_JOB = 10, 60


def press_at_random(folder, seed):
    monkey = Monkey(folder, seed).play()
    answered = monkey.network.answered.total()
    return monkey.screens + Counter(sittings=1, inputs=monkey.inputs, answered=answered)


def kill_in_play(folder, batch):
    seeds = range(batch * KILLS_IN_ONE_FOLDER, (batch + 1) * KILLS_IN_ONE_FOLDER)
    checked = sum(kill_and_check(folder, KINDS[batch % len(KINDS)], seed) for seed in seeds)
    return Counter(kills=len(seeds), checked=checked)


def kill_in_changes(_, seed):
    return Counter(kill_and_check_changes(1, RANDOM_KILLS_OF_A_JOB, seed))


def send_nonsense(folder, seed):
    answered = fuzz_phones(folder, seed, INPUTS_A_FUZZING)
    obeyed = sum(count for (_, was_obeyed), count in answered.items() if was_obeyed)
    return Counter(inputs=INPUTS_A_FUZZING, obeyed=obeyed, refused=answered.total() - obeyed)


def spoil_lists(_, seed):
    return fuzz_lists(seed, LISTS_A_BATCH)


# Each trial, how many seeds it has at full size, and what to say when all have passed.
TRIALS = {
    press_at_random: (
        16,
        "{inputs:,} inputs in {sittings} sittings, with {answered:,} requests from phones "
        "answered: no crash and no dead end",
    ),
    kill_in_play: (15, "{kills:,} kills in play lost none of {checked:,} announcements"),
    kill_in_changes: (
        1,
        "{upgrades} kills in upgrades, {photos} in saving photos and {players} in changes to "
        "players lost no acknowledged step, and left no half file",
    ),
    send_nonsense: (
        4,
        "{inputs:,} turns of phones that spoil half of what they say: {obeyed:,} requests "
        "obeyed, {refused:,} refused in words, and no fault",
    ),
    spoil_lists: (2, "Spoiled lists: {read:,} read, {refused:,} refused in words, and no fault"),
}


def _run(trial, seed):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOCKGAME_HOME"] = f"{folder}/home"
        try:
            return trial(Path(folder), seed)
        except Exception as error:
            error.add_note(f"That was {trial.__name__}, with the seed {seed}")
            raise


def main(scale):
    with ProcessPoolExecutor(max_tasks_per_child=1) as pool:
        runs = {
            trial: [pool.submit(_run, trial, seed) for seed in range(ceil(seeds * scale))]
            for trial, (seeds, _) in TRIALS.items()
        }
        failures = 0
        for trial, futures in runs.items():
            errors = list(filter(None, (future.exception() for future in futures)))
            for error in errors:
                print(f"FAILED: {error.__cause__ or error!s}", flush=True)
            failures += len(errors)
            if not errors:
                figures = sum((future.result() for future in futures), Counter())
                print(TRIALS[trial][1].format_map(figures), flush=True)
                if trial is press_at_random:
                    failures += bool(_report_screens(figures)) and scale >= 1
    return failures


def _report_screens(frames):
    """Gives those that were missed, which fail a run of the full size."""
    screens = every_screen()
    missed = sorted(screens - frames.keys())
    print(f"It reached {len(screens) - len(missed)} of the {len(screens)} classes of scene")
    print(f"Never reached: {', '.join(missed) or 'none'}")
    rarest = sorted(screens & frames.keys(), key=frames.get)[:8]
    print("Fewest frames:", ", ".join(f"{name} {frames[name]}" for name in rarest), flush=True)
    return missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scale", type=float, nargs="?", default=1.0, help="1 is the full size")
    if (scale := parser.parse_args().scale) <= 0:
        parser.error("the scale must be above 0")
    raise SystemExit(bool(main(scale)))
