"""Rounds on simulated phones, each verdict set beside what the fingers really did."""

from collections import Counter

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


def play(seed, network, rounds, *, one_device):
    room = TouchRoom(seed, setup=small_setup(target=MAX_TARGET), poll_ms=20)
    for teams in [(0, 1)] if one_device else [(0,), (1,)]:
        room.join(*teams, drift=room.random.uniform(-5e-4, 5e-4), **network(room.random))
    room.wait(2000)
    tally = sum((_round(room) for _ in range(rounds)), Counter())
    tally["replay differs"] += room.replayed().rounds != room.game.rounds
    return tally


def _round(room):
    random = room.random
    room.take_blocks()
    start, before, go_us = room.game.start, room.game.last_round, room.go_us
    first, kind = random.randrange(2), random.choice(["fair", "fair", "early", "wild"])
    # Some of the fair lifts come at the very moment of GO.
    early_ms = [-random.choice([0, random.uniform(0, 20), random.uniform(0, 300)]) for _ in "ab"]
    if kind == "early":
        early_ms[first], early_ms[1 - first] = EARLY_MS, -random.uniform(150, 300)
    elif kind == "wild":
        early_ms[first] = random.uniform(0, 400)
        early_ms[1 - first] = early_ms[first] - random.uniform(0, 300)
    if go_us - max(early_ms) * 1000 < room.now_us:
        early_ms = [0, 0]  # A stall has used up the countdown.
        kind = "late"
    slap_ms = [0, 0]
    slap_ms[first] = random.uniform(800, 1000)
    slap_ms[1 - first] = slap_ms[first] + random.choice([50, 300, 1000]) * random.random()
    arrived_us = {}
    for team, handset in room.handsets.items():
        room.lift(team, before_go_ms=early_ms[team]).slap(team, after_go_ms=slap_ms[team])
        for what, ms in (("lift", -early_ms[team]), ("slap", slap_ms[team])):
            # The baseline: the same touch over the same wire, timed as it arrives.
            delay_ms = random.uniform(*handset.up.delay_ms) + random.uniform(0, 17)
            arrived_us[what, team] = (ms + delay_ms) * 1000

    def over():
        return not room.game.start or room.game.start.ready_us != start.ready_us

    room.until(lambda: over() or room.game.claims_up)
    if not over():
        room.rule(Confirm(NOW)).until(over)
    played = room.game.last_round if room.game.last_round is not before else None
    room.until(lambda: room.now_us > go_us + (max(slap_ms) + 200) * 1000)

    tally = Counter({"rounds": 1, played.outcome if played else "restarted": 1})
    if kind == "early":
        tally["early lifts"] += 1
        tally["caught"] += bool(played and played.foul)
        tally["caught on arrival"] += arrived_us["lift", first] < 0
    if played and played.foul:
        offender_ms, other_ms = early_ms[1 - played.team], early_ms[played.team]
        together = other_ms > 0 and offender_ms - other_ms <= PROVOKED_MS
        tally["innocent fouls"] += offender_ms <= 0 or together
    elif played and played.outcome == "found":
        tally["wrong winners"] += played.team != first
    if kind == "fair":
        tally["wrong on arrival"] += arrived_us["slap", first] > arrived_us["slap", 1 - first]
    return tally
