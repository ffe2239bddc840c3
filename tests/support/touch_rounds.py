"""Rounds on simulated phones, each verdict set beside what the fingers really did."""

from collections import Counter
from functools import partial
from random import Random

from sockgame.rules.inputs import NOW, Confirm
from sockgame.rules.options import MAX_TARGET
from tests.support.game import small_setup
from tests.support.touch import TouchRoom

EARLY_MS = 60
PROVOKED_MS = 100


def bad_network(random):
    """Each way has its own range within 5 to 300 ms, so that no average would be right."""

    def delay_ms():
        least_ms = random.uniform(5, 150)
        return least_ms, random.uniform(least_ms, 300)

    return {"up_ms": delay_ms(), "down_ms": delay_ms(), "stall_chance": 0.001}


def quick_network(random):
    """Round trips of under 40 ms, shared unevenly between the two ways."""
    up_ms = random.uniform(5, 35)
    return {"up_ms": (5, up_ms), "down_ms": (5, 40 - up_ms)}


def _hidden(room, handset, team):
    handset.page.hide(True)
    handset.later(room.random.randrange(300_000), lambda: handset.page.hide(False))


def _paused(room, handset, team):
    room.table.pause(True)
    handset.later(200_000, lambda: room.table.pause(False))


def _clock_leaps(room, handset, team):
    handset.zero_us += room.random.choice([-1, 1]) * round(10 ** room.random.uniform(3, 7))


def _page_is_busy(room, handset, team):
    handset.handed_us = room.now_us + room.random.randrange(400_000)


MISHAPS = (
    _hidden,
    _paused,
    _clock_leaps,
    _page_is_busy,
    lambda room, handset, team: handset.reload(),
    lambda room, handset, team: handset.stand_still(room.random.randrange(1, 300)),
    lambda room, handset, team: handset.touch(team, False, cancelled=True),
    lambda room, handset, team: handset.up.stall(room.random.uniform(100, 2000)),
    lambda room, handset, team: handset.down.stall(room.random.uniform(100, 2000)),
)


def play(seed, network, rounds, *, one_device, mishaps=False):
    """With `mishaps`, each round has one, and half of them have a head start."""
    random = Random(seed)
    waits_us = [(), (), (0, 500_000), (2_000_000, 0)] if mishaps else [()]
    setup = small_setup(target=MAX_TARGET)
    room = TouchRoom(seed, setup=setup, poll_ms=20, waits_for=lambda _: random.choice(waits_us))
    for teams in [(0, 1)] if one_device else [(0,), (1,)]:
        room.join(*teams, drift=room.random.uniform(-5e-4, 5e-4), **network(room.random))
    room.wait(2000)
    tally = sum((_round(room, mishaps) for _ in range(rounds)), Counter())
    tally["replay differs"] += room.replayed().rounds != room.game.rounds
    return tally


def _round(room, mishaps):
    random = room.random
    room.take_blocks()
    start, before, go_us = room.game.start, room.game.last_round, room.go_us
    wait_ms = [us / 1000 for us in start.wait_us or (0, 0)]
    first, kind = random.randrange(2), random.choice(["fair", "fair", "early", "wild"])
    # Some of the fair lifts come at the very moment of GO.
    early_ms = [-random.choice([0, random.uniform(0, 20), random.uniform(0, 300)]) for _ in "ab"]
    if kind == "early":
        early_ms[first], early_ms[1 - first] = EARLY_MS, -random.uniform(150, 300)
    elif kind == "wild":
        early_ms[first] = random.uniform(0, 400)
        # Half of these are only just too soon to have been provoked.
        after_ms = random.choice([random.uniform(0, 300), random.uniform(80, PROVOKED_MS)])
        early_ms[1 - first] = early_ms[first] - after_ms
    if go_us - max(early_ms) * 1000 < room.now_us:
        early_ms = [0, 0]  # A stall has used up the countdown.
        kind = "late"
    slap_ms = [0, 0]
    slap_ms[first] = max(wait_ms) + random.uniform(800, 1000)
    slap_ms[1 - first] = slap_ms[first] + random.choice([50, 300, 1000]) * random.random()
    arrived_us = {}
    for team, handset in room.handsets.items():
        room.lift(team, before_go_ms=early_ms[team] - wait_ms[team])
        room.slap(team, after_go_ms=slap_ms[team])
        for what, ms in (("lift", -early_ms[team]), ("slap", slap_ms[team])):
            # The baseline: the same touch over the same wire, timed as it arrives.
            delay_ms = random.uniform(*handset.up.delay_ms) + random.uniform(0, 17)
            arrived_us[what, team] = (ms + delay_ms) * 1000
    if mishaps:
        team = random.randrange(2)
        near_ms = random.choice([wait_ms[team], slap_ms[team]]) + random.uniform(-500, 100)
        mishap = partial(random.choice(MISHAPS), room, room.handsets[team], team)
        room.at(max(room.now_us, go_us + round(near_ms * 1000)), mishap)

    def over():
        return not room.game.start or room.game.start.ready_us != start.ready_us

    room.until(lambda: over() or room.game.claims_up)
    while not over():
        room.rule(Confirm(NOW)).until(lambda: over() or not room.game.waiting)
    played = room.game.last_round if room.game.last_round is not before else None
    room.until(lambda: room.now_us > go_us + (max(slap_ms) + (600 if mishaps else 200)) * 1000)

    tally = Counter({"rounds": 1, played.outcome if played else "restarted": 1})
    if kind == "early":
        tally["early lifts"] += 1
        tally["caught"] += bool(played and played.foul)
        tally["caught on arrival"] += arrived_us["lift", first] < 0
    if played and played.foul:
        offender, other = 1 - played.team, played.team
        before_go_ms = [early - wait for early, wait in zip(early_ms, wait_ms, strict=True)]
        ahead_ms = before_go_ms[offender] - before_go_ms[other]
        together = before_go_ms[other] > 0 and ahead_ms <= PROVOKED_MS
        tally["innocent fouls"] += early_ms[offender] <= 0 or together
    elif played and played.outcome == "found":
        tally["wrong winners"] += played.team != first
    if kind == "fair":
        tally["wrong on arrival"] += arrived_us["slap", first] > arrived_us["slap", 1 - first]
    return tally
