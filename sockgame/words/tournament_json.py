"""A tournament as `tournament show --json` gives it. Its members are a released promise."""

from datetime import datetime
from typing import Any

from sockgame.tournament.fixture import Fixture
from sockgame.tournament.forecast import Forecast
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tournament.upcoming import up_soon
from sockgame.words import tournament as wording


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


def _iso_time(at_s: int | None) -> str | None:
    return None if at_s is None else datetime.fromtimestamp(at_s).astimezone().isoformat()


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
