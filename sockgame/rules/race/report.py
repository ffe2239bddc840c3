"""Facts about a race, for the screens and for `replay --json`."""

from typing import Any

from sockgame.rules.race.placings import ranks
from sockgame.rules.race.state import Lane, Run
from sockgame.rules.race.transitions import Race


def position_of(lane: Lane) -> int:
    """Which entry the team is on. At the end of the list it stays on the last."""
    return min(len(lane.splits), lane.length - 1)


def spinner(race: Race) -> str:
    """Who spins for the next entry, and picks if it is a blank. The teams take turns."""
    run = race.run
    team = run.lanes[len(run.entries) % len(run.lanes)].team
    return race.teams[team].player(run.first_turn + len(run.entries))


def legs_us(lane: Lane) -> list[int]:
    """How long each item that counts took to find."""
    splits = lane.splits[: lane.found]
    return [
        end_us - begin_us for begin_us, end_us in zip((lane.line_us, *splits), splits, strict=False)
    ]


def finishing_order(race: Race) -> list[int]:
    return [team for rank in ranks(race.play.runs) for team in rank.teams]


def report(race: Race) -> dict[str, Any]:
    first, *run_offs = race.play.runs
    return {
        "heat": race.setup.heat,
        "seed": race.setup.seed,
        "score": list(race.summary().score),
        "finished": race.run.over,
        "winner": race.winner,
        "places": list(race.places),
        **_report_run(first),
        "run_offs": [_report_run(run) for run in run_offs],
    }


def _report_run(run: Run) -> dict[str, Any]:
    reviews = [
        {
            "call": r.call,
            "team": r.team,
            "rival": r.rival,
            "decision": r.decision,
            "reason": r.reason,
        }
        for r in run.reviews
    ]
    return {
        "list": [{"item": e.item.name, "wrong_handed": e.wrong_handed} for e in run.entries],
        "false_start": run.warned.team if run.warned else None,
        "lanes": [
            {
                "team": lane.team,
                "splits_us": list(lane.splits[: lane.found]),
                "finish_us": lane.splits[-1] if lane.finished else None,
                "forfeited": lane.forfeited,
                "freezes": lane.fouls,
            }
            for lane in run.lanes
        ],
    } | ({"reviews": reviews} if reviews else {})
