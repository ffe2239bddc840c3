"""A tournament as JSON, and as lines for a terminal."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sockgame.tournament.actions import SetRounds, Shorten
from sockgame.tournament.events import Pair
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.forecast import Forecast, Remedy, forecast, remedies
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import LEAGUE_FORMATS
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tournament.upcoming import awaited, up_soon
from sockgame.words import tournament as wording
from sockgame.words.forecast import forecast_text, pace_text, remedy_effect, remedy_label
from sockgame.words.numbers import signed
from sockgame.words.standings import row_note, tie_breaks_text


def report(tournament: Tournament, likely: Forecast | None = None) -> dict[str, Any]:
    return {
        "name": tournament.name,
        "format": tournament.format,
        "rounds": tournament.record.round_count or None,
        "finish_by": _iso_time(tournament.record.finish_by_s),
        "expected_end": _iso_time(likely.end_s if likely else None),
        "absent": [tournament.team_name(team) for team in tournament.absent],
        "tables": [{"now": call.now, "next": call.next} for call in tournament.tables],
        "up_soon": [fixture.id for fixture in up_soon(tournament)],
        "matches": [_match(tournament, fixture) for fixture in tournament.matches.values()],
        "standings": [_row(tournament, row) for row in tournament.standings],
        "groups": [
            {"group": group.name, "standings": [_row(tournament, row) for row in group.rows]}
            for group in tournament.groups
            if tournament.format == "groups"
        ],
        "champion": tournament.name_of(tournament.champion),
    }


def describe(tournament: Tournament) -> list[str]:
    lines = [f"{tournament.name}. {wording.summary_text(Listing.of(tournament))}."]
    title = None
    for fixture in tournament.drawn_matches():
        if fixture.unpaired:
            if (heading := f"{wording.round_and_target(fixture)}: to be paired") != title:
                lines += ["", title := heading]
            continue
        heading, aside = wording.round_and_target(fixture), f"  ({wording.status_text(fixture)})"
        if fixture.slot.kind == "group":
            heading = f"Groups, {wording.target_text(fixture)}"
            aside = f"  ({wording.round_name(fixture.slot)}, {wording.status_text(fixture)})"
        elif fixture.state in ("bye", "done") and not fixture.annulled:
            aside = ""
        if heading != title:
            lines += ["", title := heading]
        lines.append(f"{fixture.id:>5}  {wording.versus_text(fixture)}{aside}")
    if tournament.format == "groups":
        for group in tournament.groups:
            lines += ["", *_table(tournament, f"Group {group.name}", group.rows)]
    if tournament.format in LEAGUE_FORMATS or tournament.champion is not None:
        lines += ["", *_table(tournament, "Standings", tournament.standings)]
    if tournament.groups:
        lines += ["", tie_breaks_text(tournament.format)]
    if awaited(tournament):
        lines += ["", describe_check_in(tournament)]
    return [*lines, "", *describe_tables(tournament)]


def describe_tables(tournament: Tournament) -> list[str]:
    """What happens now: the champion, each table's matches, and what waits for the referee."""
    lines = []
    if tournament.champion is not None:
        lines.append(f"Champion: {tournament.team_name(tournament.champion)}")
    for call in tournament.tables:
        for line, match_id in (("Table {} now:  {}", call.now), ("Table {} next: {}", call.next)):
            if match := tournament.matches.get(match_id or ""):
                lines.append(line.format(call.table + 1, wording.match_text(match)))
    lines += [f"Up soon:      {wording.match_text(match)}" for match in up_soon(tournament)]
    return lines + [
        f"{wording.query_text(tournament, query)}. Enter the right score, or settle it on the TV"
        for query in tournament.queries
    ]


def describe_check_in(tournament: Tournament) -> str:
    names = ", ".join(map(tournament.team_name, tournament.absent))
    return f"Not checked in: {names}" if names else "Every team is here"


def describe_end(tournament: Tournament, now_s: int, live_scores: Mapping[str, Pair]) -> list[str]:
    """The expected end, and each remedy with the command that takes it."""
    if (likely := forecast(tournament, now_s, live_scores)) is None:
        return []
    lines = [f"{forecast_text(likely)}. {pace_text(likely)}"]
    for remedy in remedies(tournament, now_s, live_scores):
        lines.append(f"  {remedy_label(remedy)}. {remedy_effect(remedy)}")
        lines.append(f"    sockgame tournament {_command_for(remedy, tournament.name)}")
    return lines


def _command_for(remedy: Remedy, name: str) -> str:
    # Double quotes are the ones that Windows takes too.
    name = f'"{name}"' if set(name).isdisjoint('"$`\\!%') else "NAME"
    if isinstance(action := remedy.action, Shorten):
        return f"shorten {name} {action.target}" + " --keep-final" * action.keep_final
    if isinstance(action, SetRounds):
        return f"rounds {name} {action.rounds}"
    return f"tables {name} {action.tables}"


def _iso_time(at_s: int | None) -> str | None:
    return None if at_s is None else datetime.fromtimestamp(at_s).astimezone().isoformat()


def _table(tournament: Tournament, title: str, rows: tuple[TeamRow, ...]) -> list[str]:
    swiss = tournament.format == "swiss"
    lines = [f"{'':5}  Won  Lost{'  Opp.' * swiss}  Diff   For  {title}"]
    for row in rows:
        note, difference = row_note(row), signed(row.difference)
        lines.append(
            f"{row.place:5}  {row.won:3}  {row.lost:4}  "
            + f"{row.opponent_wins:4}  " * swiss
            + f"{difference:>4}  {row.scored:4}  "
            + tournament.team_name(row.team)
            + (f"  ({note})" if note else "")
        )
    return lines


def _match(tournament: Tournament, fixture: Fixture) -> dict[str, Any]:
    return {
        "id": fixture.id,
        "round": wording.round_name(fixture.slot),
        "teams": [tournament.name_of(team) for team in fixture.teams],
        "state": fixture.state,
        "score": fixture.score and list(fixture.score),
        "winner": tournament.name_of(fixture.winner),
        "target": fixture.target,
        "table": fixture.table,
        "put_off": fixture.put_off,
        "annulled": fixture.annulled,
    }


def _row(tournament: Tournament, row: TeamRow) -> dict[str, Any]:
    swiss = tournament.format == "swiss"
    return {
        "team": tournament.team_name(row.team),
        "place": row.place,
        "played": row.played,
        "wins": row.won,
        "losses": row.lost,
        "points_for": row.scored,
        "points_against": row.conceded,
        "withdrawn": row.withdrawn,
        "no_show": row.no_show,
        "players": list(tournament.record.teams[row.team].players),
    } | ({"byes": row.byes, "opponent_wins": row.opponent_wins} if swiss else {})
