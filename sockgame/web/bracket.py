"""A tournament as phones draw it."""

from collections.abc import Mapping, Set
from datetime import datetime

from msgspec import Struct

from sockgame.table.tournaments import TournamentsView
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.forecast import forecast, remedies
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import STAGES, Format, Targets, most_rounds
from sockgame.tournament.qualifiers import through
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tournament.swiss import fewest_rounds
from sockgame.tournament.upcoming import up_soon
from sockgame.words import tournament as wording
from sockgame.words.forecast import end_text, forecast_text, pace_text, remedy_effect, remedy_label
from sockgame.words.standings import row_note, tie_breaks_text, titled_standings
from sockgame.words.team_news import team_news


class MatchCard(Struct, frozen=True, omit_defaults=True):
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
    playable: bool = False
    in_a_ranking: bool = False  # It is one of a group's or a round robin's own matches.


class Round(Struct, frozen=True):
    """The matches under one title."""

    title: str
    matches: list[MatchCard]
    in_play: bool
    in_a_ranking: bool  # Its table of standings tells more than a list of its matches would.
    unpaired: bool  # It is a later Swiss round, whose matches only hold their places.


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
    opponent_wins: int = 0  # In a Swiss tournament.


class TeamEntry(Struct, frozen=True, omit_defaults=True):
    """A team as it entered, for checking it in, renaming it or moving it."""

    name: str
    players: tuple[str, ...] = ()
    group: str = ""  # Its letter, in the `groups` format.
    absent: bool = False  # It has neither checked in nor played.
    withdrawn: bool = False
    news: str = ""  # For a spectator who follows it.


class SwissRounds(Struct, frozen=True):
    """The round in play, how many there are to be, and what that number can be set to."""

    current: int
    count: int
    fewest: int
    most: int


class Overview(Struct, frozen=True):
    """All of a tournament but its rounds."""

    name: str
    heading: str
    progress: str
    tables: list[tuple[MatchCard | None, MatchCard | None]]  # Now, and next where that is certain.
    up_soon: list[MatchCard]
    teams: list[TeamEntry]  # In the order that they entered.
    podium: list[Placing]
    rankings: list[dict[str, object]]  # Each a title and its rows.
    tie_breaks: str
    round_count: int
    stages: tuple[str, ...]
    targets: Targets
    format: Format
    begun: bool  # It is too late to draw again.
    finished: bool
    groups: list[str]  # Their letters, in the `groups` format.
    awaited: list[str]  # The teams that a check-in still waits for. None until one has checked in.
    swiss: SwissRounds | None
    head_starts: bool
    win_by: int
    third_place: bool
    ranking_now: bool  # What is being played for is a place in a table of standings.


def feeds_for(tournament: Tournament | None) -> dict[str, object]:
    """Each round is a feed of its own, so that one result does not resend 2,000 matches."""
    if tournament is None:
        return {"tournament": None}
    coming = {fixture.id: label for label, fixture in wording.upcoming(tournament)}
    cards = {m.id: _match_card(m, tournament, coming) for m in tournament.matches.values()}
    rounds: dict[str, list[Fixture]] = {}
    for fixture in tournament.drawn_matches():
        rounds.setdefault(wording.round_name(fixture.slot), []).append(fixture)
    qualified = through(tournament) if tournament.champion is None else set()
    rankings: list[dict[str, object]] = [
        {"title": title, "rows": [_placing(tournament, r, r.team in qualified) for r in rows]}
        for title, rows in titled_standings(tournament).items()
    ]
    listing = Listing.of(tournament)
    overview = Overview(
        tournament.name,
        wording.heading_text(listing),
        wording.room_progress_text(tournament),
        [(cards.get(c.now or ""), cards.get(c.next or "")) for c in tournament.tables],
        [cards[fixture.id] for fixture in up_soon(tournament)],
        _entries(tournament, qualified),
        [_placing(tournament, row) for row in tournament.podium],
        rankings,
        tie_breaks_text(tournament.format) if tournament.groups else "",
        len(rounds),
        STAGES[tournament.format],
        tournament.record.targets,
        tournament.format,
        tournament.begun,
        tournament.finished,
        [group.name for group in tournament.groups if tournament.format == "groups"],
        wording.awaited_names(tournament),
        _swiss_rounds(tournament),
        tournament.record.head_starts,
        tournament.record.plan.win_by,
        tournament.record.plan.third_place,
        any(not group.decided for group in tournament.groups),
    )
    by_round = [
        Round(
            title,
            [cards[each.id] for each in fixtures],
            in_play=any(each.playable for each in fixtures),
            in_a_ranking=cards[fixtures[0].id].in_a_ranking,
            unpaired=all(each.unpaired for each in fixtures),
        )
        for title, fixtures in rounds.items()
    ]
    return {"tournament": overview} | {f"round {n}": each for n, each in enumerate(by_round)}


def forecast_feeds(view: TournamentsView, now_s: int) -> tuple[str | None, object]:
    """The expected end for the room; and for a referee, that beside its deadline and remedies."""
    tournament, live_scores = view.tournament, view.live_scores
    if tournament is None or (likely := forecast(tournament, now_s, live_scores)) is None:
        return None, None
    offers = [
        {"label": remedy_label(each), "effect": remedy_effect(each), "action": each.action}
        for each in remedies(tournament, now_s, live_scores)
    ]
    return end_text(likely), {
        "text": forecast_text(likely),
        "pace": pace_text(likely),
        "late": likely.late_minutes > 0,
        "slipping": likely.late_minutes > 0 and bool(offers),
        "finish_by": likely.finish_by_s and f"{datetime.fromtimestamp(likely.finish_by_s):%H:%M}",
        "remedies": offers,
    }


def listing_line(each: Listing) -> dict[str, object]:
    heading, progress = wording.heading_text(each), wording.progress_text(each)
    return {"name": each.name, "heading": heading, "progress": progress, "finished": each.finished}


def _entries(tournament: Tournament, qualified: Set[int]) -> list[TeamEntry]:
    absent, withdrawn = set(tournament.absent), tournament.record.withdrawn
    groups = tournament.groups if tournament.format == "groups" else ()
    news = team_news(tournament, qualified)
    letters = {row.team: group.name for group in groups for row in group.rows}
    return [
        TeamEntry(
            team.name,
            tuple(filter(None, team.players)),
            letters.get(n, ""),
            n in absent,
            n in withdrawn,
            news[n],
        )
        for n, team in enumerate(tournament.teams)
    ]


def _swiss_rounds(tournament: Tournament) -> SwissRounds | None:
    if tournament.format != "swiss":
        return None
    record = tournament.record
    fewest, most = fewest_rounds(tournament), most_rounds(len(record.teams))
    return SwissRounds(len(record.paired), record.round_count, fewest, most)


def _match_card(fixture: Fixture, tournament: Tournament, coming: Mapping[str, str]) -> MatchCard:
    ranked = fixture.slot.kind == "group" or tournament.format == "round-robin"
    return MatchCard(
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
        coming.get(fixture.id, ""),
        fixture.playable,
        ranked and not fixture.slot.sudden_death,
    )


def _placing(tournament: Tournament, row: TeamRow, is_through: bool = False) -> Placing:
    name, note = tournament.team_name(row.team), row_note(row)
    # Everyone who is still in a knockout shares first place, which tells a reader nothing.
    open_yet = not (tournament.groups or row.out or row.withdrawn) and tournament.champion is None
    place = None if open_yet else row.place
    return Placing(
        place, name, row.won, row.lost, row.difference, note, row.withdrawn, row.out, is_through,
        row.opponent_wins,
    )  # fmt: skip
