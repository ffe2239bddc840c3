"""A tournament as JSON, and as lines for a terminal."""

from typing import Any

from sockgame.tournament import wording
from sockgame.tournament.listing import Listing
from sockgame.tournament.state import Fixture, Row, Tournament


def report(tournament: Tournament) -> dict[str, Any]:
    return {
        "name": tournament.name,
        "format": tournament.format,
        "tables": [{"now": call.now, "next": call.next} for call in tournament.tables],
        "matches": [_match(tournament, fixture) for fixture in tournament.matches.values()],
        "standings": [_row(tournament, row) for row in tournament.standings],
        "groups": [
            {"group": group.name, "standings": [_row(tournament, row) for row in group.rows]}
            for group in tournament.groups
            if tournament.format == "groups"
        ],
        "champion": _name(tournament, tournament.champion),
    }


def describe(tournament: Tournament) -> list[str]:
    progress = wording.progress_text(Listing.of(tournament))
    lines = [f"{tournament.name}. {wording.heading_text(Listing.of(tournament))}. {progress}."]
    title = None
    for fixture in tournament.matches.values():
        if fixture.state == "bye" and fixture.winner is None:
            continue
        heading = f"{fixture.slot.title}, {wording.target_text(tournament, fixture)}"
        status = wording.status_text(tournament, fixture)
        if tournament.format == "groups" and fixture.slot.part == "group":
            heading = heading.replace(fixture.slot.title, "Groups")
            status = f"{fixture.slot.title}, {status}"
        if heading != title:
            lines += ["", title := heading]
        aside = "" if status in ("bye", "done") else f"  ({status})"
        lines.append(f"{fixture.id:>5}  {wording.versus_text(tournament, fixture)}{aside}")
    if tournament.format == "groups":
        for group in tournament.groups:
            lines += ["", *_table(tournament, f"Group {group.name}", group.rows)]
    if tournament.format == "round-robin" or tournament.champion is not None:
        lines += ["", *_table(tournament, "Standings", tournament.standings)]
    if tournament.groups:
        lines += ["", wording.TIE_BREAKS_TEXT]
    return [*lines, "", *describe_tables(tournament)]


def describe_tables(tournament: Tournament) -> list[str]:
    """What happens now: the champion, each table's matches, and what waits for the referee."""
    lines = []
    if tournament.champion is not None:
        lines.append(f"Champion: {tournament.team_name(tournament.champion)}")
    for call in tournament.tables:
        for when, match_id in (("now: ", call.now), ("next:", call.next)):
            if match_id:
                text = wording.match_text(tournament, tournament.matches[match_id])
                lines.append(f"Table {call.table + 1} {when} {text}")
    return lines + [
        f"{wording.query_text(tournament, query)}. Enter the right score, or settle it on the TV"
        for query in tournament.queries
    ]


def _table(tournament: Tournament, title: str, rows: tuple[Row, ...]) -> list[str]:
    lines = [f"{'':5}  Won  Lost  Diff   For  {title}"]
    for row in rows:
        note, difference = wording.row_note(row), wording.signed(row.difference)
        lines.append(
            f"{row.place:5}  {row.won:3}  {row.lost:4}  {difference:>4}  {row.scored:4}  "
            + tournament.team_name(row.team)
            + (f"  ({note})" if note else "")
        )
    return lines


def _name(tournament: Tournament, team: int | None) -> str | None:
    return None if team is None else tournament.team_name(team)


def _match(tournament: Tournament, fixture: Fixture) -> dict[str, Any]:
    return {
        "id": fixture.id,
        "round": fixture.slot.title,
        "teams": [_name(tournament, team) for team in fixture.teams],
        "state": fixture.state,
        "score": fixture.score and list(fixture.score),
        "winner": _name(tournament, fixture.winner),
        "target": fixture.target,
        "table": fixture.table,
        "put_off": fixture.put_off,
        "annulled": fixture.annulled,
    }


def _row(tournament: Tournament, row: Row) -> dict[str, Any]:
    return {
        "team": tournament.team_name(row.team),
        "place": row.place,
        "played": row.played,
        "wins": row.won,
        "losses": row.lost,
        "points_for": row.scored,
        "points_against": row.conceded,
        "withdrawn": row.withdrawn,
    }
