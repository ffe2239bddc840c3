"""A tournament as phones draw it."""

from msgspec import Struct

from sockgame.tournament import wording
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import STAGES, Targets
from sockgame.tournament.state import Fixture, Row, Tournament


class Pairing(Struct, frozen=True, omit_defaults=True):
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


class Round(Struct, frozen=True):
    title: str
    matches: list[Pairing]


class Placing(Struct, frozen=True, omit_defaults=True):
    place: int | None
    name: str
    won: int
    lost: int
    difference: int
    note: str = ""
    withdrawn: bool = False
    out: bool = False


class Ranking(Struct, frozen=True):
    title: str
    rows: list[Placing]


class Overview(Struct, frozen=True):
    name: str
    heading: str
    progress: str
    tables: list[tuple[Pairing | None, Pairing | None]]  # Now and next.
    podium: list[Placing]
    rankings: list[Ranking]
    tie_breaks: str
    round_count: int
    stages: tuple[str, ...]
    targets: Targets


def feeds_for(tournament: Tournament | None) -> dict[str, object]:
    """Each round is a feed of its own, so that one result does not resend 2,000 matches."""
    if tournament is None:
        return {"tournament": None}
    pairings = {each.id: _pairing(tournament, each) for each in tournament.matches.values()}
    rounds: dict[str, list[Pairing]] = {}
    for fixture in tournament.matches.values():
        if fixture.state != "bye" or fixture.winner is not None:
            rounds.setdefault(fixture.slot.title, []).append(pairings[fixture.id])
    rankings = [
        Ranking(f"Group {group.name}", [_placing(tournament, row) for row in group.rows])
        for group in (tournament.groups if tournament.format == "groups" else ())
    ]
    if not rankings or tournament.champion is not None:
        rows = [_placing(tournament, row) for row in tournament.standings]
        rankings.insert(0, Ranking("Standings", rows))
    overview = Overview(
        tournament.name,
        wording.heading_text(Listing.of(tournament)),
        wording.progress_text(Listing.of(tournament)),
        [(pairings.get(c.now or ""), pairings.get(c.next or "")) for c in tournament.tables],
        [_placing(tournament, row) for row in tournament.podium],
        rankings,
        wording.TIE_BREAKS_TEXT if tournament.groups else "",
        len(rounds),
        STAGES[tournament.format],
        tournament.record.targets,
    )
    by_round = {f"round {n}": Round(*each) for n, each in enumerate(rounds.items())}
    return {"tournament": overview, **by_round}


def listed(each: Listing) -> dict[str, object]:
    heading, progress = wording.heading_text(each), wording.progress_text(each)
    return {"name": each.name, "heading": heading, "progress": progress, "finished": each.finished}


def _pairing(tournament: Tournament, fixture: Fixture) -> Pairing:
    return Pairing(
        fixture.id,
        fixture.slot.title,
        (wording.side_text(tournament, fixture, 0), wording.side_text(tournament, fixture, 1)),
        fixture.state,
        wording.status_text(tournament, fixture),
        wording.target_text(tournament, fixture),
        fixture.stamp,
        fixture.score,
        None if fixture.winner is None else fixture.teams.index(fixture.winner),
        fixture.table,
        fixture.put_off,
        fixture.tag is not None,
    )


def _placing(tournament: Tournament, row: Row) -> Placing:
    note = "withdrew" if row.withdrawn else f"on {row.tie_break}" if row.tie_break else ""
    name = tournament.team_name(row.team)
    # Everyone who is still in a knockout shares first place, which tells a reader nothing.
    open_yet = not (tournament.groups or row.out or row.withdrawn) and tournament.champion is None
    place = None if open_yet else row.place
    return Placing(place, name, row.won, row.lost, row.difference, note, row.withdrawn, row.out)
