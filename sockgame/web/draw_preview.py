"""A draw that a referee's phone is making: what each format would come to, and its plan."""

from random import Random

from msgspec.structs import replace

from sockgame.rules.options import Team
from sockgame.sheets.lists.model import TEAMS
from sockgame.sheets.lists.reader import pasted_list
from sockgame.sheets.teams import read_teams
from sockgame.text import tr
from sockgame.tournament.checks import checked_plan
from sockgame.tournament.estimate import LengthEstimate, estimates
from sockgame.tournament.plan import STAGES, THIRD_PLACE_FORMATS, Plan, most_rounds, rounds_for
from sockgame.web import messages
from sockgame.words.forecast import estimate_texts
from sockgame.words.time_of_day import clock_text, unix_time_s
from sockgame.words.tournament import FORMAT_TITLES


def preview(asked: messages.Preview, now_s: int) -> dict[str, object]:
    teams, notices = _teams(asked.teams)
    plan = checked_plan(Plan("Preview", teams, "knockout", asked.tables, asked.targets))
    plan = replace(plan, win_by=asked.win_by, third_place=asked.third_place)
    rounds = rounds_for(asked.rounds, len(teams))
    finish_by_s = deadline_s(asked.finish_by, now_s)
    return {
        "team_count": len(teams),
        "notices": notices,
        "formats": [
            _option(e, now_s, finish_by_s) for e in estimates(replace(plan, rounds=rounds))
        ],
        "rounds": rounds,
        "most_rounds": most_rounds(len(teams)),
    }


def plan_of(asked: messages.Draw, random: Random) -> Plan:
    teams = list(_teams(asked.teams)[0])
    if asked.shuffle:
        random.shuffle(teams)
    return Plan(
        asked.name, tuple(teams), asked.format, asked.tables, asked.targets, asked.win_by,
        asked.third_place, asked.rounds,
    )  # fmt: skip


def deadline_s(typed: str, now_s: int) -> int | None:
    return unix_time_s(typed, now_s) if typed else None


def _teams(sent: str | tuple[Team, ...]) -> tuple[tuple[Team, ...], tuple[str, ...]]:
    """A page that was open before an upgrade sends the list as it was typed."""
    return read_teams(pasted_list(sent, TEAMS)) if isinstance(sent, str) else (sent, ())


def _option(estimate: LengthEstimate, now_s: int, finish_by_s: int | None) -> dict[str, object]:
    matches, time, _ = estimate_texts(estimate, now_s)
    end = clock_text(estimate.end_s(now_s), now_s)
    late = finish_by_s is not None and now_s + 60 * estimate.minutes > finish_by_s
    return {
        "format": estimate.format,
        "title": FORMAT_TITLES[estimate.format],
        "stages": STAGES[estimate.format],
        "third_place": estimate.format in THIRD_PLACE_FORMATS,
        "matches": matches,
        "time": time,
        "minutes": estimate.minutes,
        "length": tr(
            "{matches} · about {time} · ends near {end}", matches=matches, time=time, end=end
        ),
        "lateness": tr("That is after the deadline") if late else "",
    }
