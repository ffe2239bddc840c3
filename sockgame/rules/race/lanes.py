"""What can happen in one lane. Nothing here sees another team."""

from msgspec.structs import replace

from sockgame.rules.chain import Chain, oldest_first
from sockgame.rules.inputs import FoulKind
from sockgame.rules.race.state import Freeze, Lane, RaceOptions


def slapped(lane: Lane, clock_us: int, options: RaceOptions) -> Lane:
    last_us = lane.last_slap_us
    if last_us is not None and clock_us - last_us <= options.slap_gap_us:
        return lane
    return passed_on(lane, clock_us)


def passed_on(lane: Lane, clock_us: int) -> Lane:
    if not lane.searching or lane.is_frozen_at(clock_us) or clock_us < lane.line_us:
        return lane
    splits = (*lane.splits, clock_us)
    return replace(lane, splits=splits, last_slap_us=clock_us, missed_slap=False)


def waiting_for(lane: Lane, wait_us: int, banked_us: int) -> Lane:
    """At a start. A team that is already away keeps the line that it left from."""
    waits = wait_us and not lane.splits
    return replace(lane, line_us=banked_us + wait_us if waits else min(lane.line_us, banked_us))


def taken_back(lane: Lane) -> Lane:
    if lane.confirmed or lane.forfeited or not lane.splits:
        return lane
    return replace(lane, splits=lane.splits[:-1])


def frozen_for(lane: Lane, foul: FoulKind, clock_us: int, options: RaceOptions) -> Lane:
    """A freeze follows a wait or an earlier freeze, so that each costs its full time."""
    if lane.confirmed or lane.forfeited:
        return lane
    from_us, free_us = clock_us, max(clock_us, lane.line_us)
    if lane.freezes and lane.freezes.last.until_us > clock_us:
        from_us, free_us = lane.freezes.last.from_us, lane.freezes.last.until_us
    freeze = Freeze(foul, lane.freeze_count + 1, from_us, free_us + options.freeze_us)
    return replace(lane, freezes=Chain(freeze, lane.freezes))


def without_lost_time(lane: Lane, banked_us: int, clock_us: int) -> Lane:
    """The clock goes back to `banked_us`. What was left of a freeze is still to be served."""

    def moved(time_us: int) -> int:
        return min(time_us, banked_us) + max(0, time_us - clock_us)

    if clock_us == banked_us:
        return lane
    freezes = None
    for old in oldest_first(lane.freezes):
        freeze = replace(old, from_us=moved(old.from_us), until_us=moved(old.until_us))
        freezes = Chain(freeze, freezes)
    return replace(lane, freezes=freezes)


def with_ruling_undone(lane: Lane, before: Lane, after: Lane) -> Lane:
    """Take back what a ruling did to the lane, and keep the slaps that it has made since."""
    splits, kept = lane.splits, len(before.splits)
    if len(after.splits) > kept:
        splits = (*splits[:kept], *splits[kept + 1 :])
    elif after.splits != before.splits:
        # A slap made since for the same item gives way, so that no item is counted twice.
        splits = (*before.splits, *splits[kept:])
    freezes = lane.freezes
    while freezes and freezes.last.number > before.freeze_count:
        freezes = freezes.earlier
    return replace(
        lane, splits=splits, confirmed=before.confirmed, forfeited=before.forfeited, freezes=freezes
    )


def with_freeze_struck_off(lane: Lane, number: int, clock_us: int, options: RaceOptions) -> Lane:
    """What is left of it is not served, and any that follow it come forward."""
    freezes, left_us = None, 0
    for old in oldest_first(lane.freezes):
        if old.number == number:
            left_us = max(0, min(old.until_us - clock_us, options.freeze_us))
        struck_off = old.struck_off or old.number == number
        freezes = Chain(
            replace(old, until_us=old.until_us - left_us, struck_off=struck_off), freezes
        )
    return replace(lane, freezes=freezes)
