"""A tournament as phones draw it."""

from msgspec import Struct

from sockgame.tournament.fixture import Fixture
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import STAGES, Targets
from sockgame.tournament.qualifiers import through
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tournament.upcoming import up_soon
from sockgame.words import tournament as wording


class Pairing(Struct, frozen=True, omit_defaults=True):
    """A match, in words, with what a referee needs to act on it."""

    id: str
    title: str
    sides: tuple[str, str]
    state: str
    status: str
    target: str
    stamp: str
    score: tuple[int, int] | None = None
    winner: int | None = None  # A side.
    table: int | None = None
    put_off: bool = False
    has_game: bool = False
    coming: str = ""  # "Next on table 2" or "Up soon".


class Placing(Struct, frozen=True, omit_defaults=True):
    """A team's line in a table of standings or on the podium."""

    place: int | None
    name: str
    won: int
    lost: int
    difference: int
    note: str = ""
    withdrawn: bool = False
    out: bool = False
    through: bool = False  # From its group to the knockout.


class Overview(Struct, frozen=True):
    """All of a tournament but its rounds."""

    name: str
    heading: str
    progress: str
    tables: list[tuple[Pairing | None, Pairing | None]]  # Now, and next where that is certain.
    up_soon: list[Pairing]
    teams: list[str]  # In the order that they entered.
    podium: list[Placing]
    rankings: list[dict[str, object]]  # Each a title and its rows.
    tie_breaks: str
    round_count: int
    stages: tuple[str, ...]
    targets: Targets


def feeds_for(tournament: Tournament | None) -> dict[str, object]:
    """Each round is a feed of its own, so that one result does not resend 2,000 matches."""
    if tournament is None:
        return {"tournament": None}
    coming = {fixture.id: label for label, fixture in wording.upcoming(tournament)}
    pairings = {m.id: _pairing(m, coming.get(m.id, "")) for m in tournament.matches.values()}
    rounds: dict[str, list[Pairing]] = {}
    for fixture in tournament.matches.values():
        if fixture.state != "bye" or fixture.winner is not None:
            rounds.setdefault(wording.round_name(fixture.slot), []).append(pairings[fixture.id])
    qualified = through(tournament) if tournament.champion is None else set()
    rankings: list[dict[str, object]] = [
        {"title": title, "rows": [_placing(tournament, r, r.team in qualified) for r in rows]}
        for title, rows in wording.titled_standings(tournament).items()
    ]
    listing = Listing.of(tournament)
    overview = Overview(
        tournament.name,
        wording.heading_text(listing),
        wording.progress_text(listing),
        [(pairings.get(c.now or ""), pairings.get(c.next or "")) for c in tournament.tables],
        [pairings[fixture.id] for fixture in up_soon(tournament)],
        [team.name for team in tournament.teams],
        [_placing(tournament, row) for row in tournament.podium],
        rankings,
        wording.tie_breaks_text(tournament.format) if tournament.groups else "",
        len(rounds),
        STAGES[tournament.format],
        tournament.record.targets,
    )
    by_round = [{"title": title, "matches": matches} for title, matches in rounds.items()]
    return {"tournament": overview} | {f"round {n}": each for n, each in enumerate(by_round)}


def listed(each: Listing) -> dict[str, object]:
    heading, progress = wording.heading_text(each), wording.progress_text(each)
    return {"name": each.name, "heading": heading, "progress": progress, "finished": each.finished}


def _pairing(fixture: Fixture, coming: str) -> Pairing:
    return Pairing(
        fixture.id,
        wording.round_name(fixture.slot),
        (wording.side_text(fixture, 0), wording.side_text(fixture, 1)),
        fixture.state,
        wording.status_text(fixture),
        wording.target_text(fixture),
        fixture.stamp,
        fixture.score,
        fixture.winning_side,
        fixture.table,
        fixture.put_off,
        fixture.tag is not None,
        coming,
    )


def _placing(tournament: Tournament, row: TeamRow, is_through: bool = False) -> Placing:
    name, note = tournament.team_name(row.team), wording.row_note(row)
    # Everyone who is still in a knockout shares first place, which tells a reader nothing.
    open_yet = not (tournament.groups or row.out or row.withdrawn) and tournament.champion is None
    place = None if open_yet else row.place
    return Placing(
        place, name, row.won, row.lost, row.difference, note, row.withdrawn, row.out, is_through
    )
