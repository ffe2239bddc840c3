"""A tournament in words, the same on the TV, on a phone, on paper and in a terminal."""

from sockgame.tournament.draw import RoundKind, Slot, Source, group_name
from sockgame.tournament.estimate import LengthEstimate
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.layout import PagePlace
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import Format
from sockgame.tournament.state import Query, TeamRow, TieBreak, Tournament
from sockgame.tournament.upcoming import awaited, up_soon
from sockgame.words.numbers import counted

FORMAT_TITLES: dict[Format, str] = {
    "knockout": "Knockout",
    "double-knockout": "Double knockout",
    "round-robin": "Round robin",
    "groups": "Groups into a knockout",
    "swiss": "Swiss",
}
TIE_BREAKS_TEXT = (
    "Ranked by wins, head-to-head among the tied teams, point difference, points scored, "
    "then a sudden-death round."
)
SWISS_TIE_BREAKS_TEXT = (
    "Ranked by wins (a bye is one), opponents’ wins, point difference, points scored, "
    "then a sudden-death round."
)
_TIE_BREAKS: dict[TieBreak | None, str] = {
    "head-to-head": "on head-to-head",
    "opponent-wins": "on opponents’ wins",
    "difference": "on point difference",
    "scored": "on points scored",
    "sudden-death": "on sudden death",
}
_ROUNDS: dict[RoundKind, str] = {
    "group": "Group {group}",
    "numbered": "Round {round}",
    "quarter-final": "Quarter-final",
    "semi-final": "Semi-final",
    "third-place": "Third place",
    "final": "Final",
    "final-replay": "Final replay",
    "winners-round": "Winners’ round {round}",
    "winners-final": "Winners’ final",
    "losers-round": "Losers’ round {round}",
    "losers-final": "Losers’ final",
}
_STATE_LABELS = {"done": "Played", "bye": "Bye", "walkover": "Walkover"}
_HALVES = {"whole": "Bracket", "winners": "Winners’ side", "losers": "Losers’ side"}


def side_text(fixture: Fixture, side: int) -> str:
    """A team's name, or where it will come from: "Winner of 7"."""
    if not isinstance(source := fixture.sides[side], Source):
        return source or "Bye"
    if source.kind == "pairing":
        return "To be paired"
    if source.kind == "place":
        group = group_name(source.group)
        return f"Runner-up of group {group}" if source.number else f"Winner of group {group}"
    return f"Winner of {source.match}" if source.kind == "winner" else f"Loser of {source.match}"


def versus_text(fixture: Fixture) -> str:
    """As "Owls v Foxes", or with a result, "Owls 11–7 Foxes"."""
    return f"{side_text(fixture, 0)} {score_text(fixture.score)} {side_text(fixture, 1)}"


def match_text(fixture: Fixture) -> str:
    return f"match {fixture.id} ({versus_text(fixture)})"


def score_text(score: tuple[int, int] | None) -> str:
    """What stands between two teams' names."""
    return f"{score[0]}–{score[1]}" if score else "v"


def side_score(fixture: Fixture, side: int) -> str:
    if fixture.score:
        return str(fixture.score[side])
    return "w/o" if fixture.state == "walkover" and side == fixture.winning_side else ""


def round_name(slot: Slot) -> str:
    group = group_name(slot.group or 0)
    if slot.sudden_death:
        return f"Group {group} sudden death" if slot.kind == "group" else "Sudden death"
    return _ROUNDS[slot.kind].format(group=group, round=slot.round)


def target_text(fixture: Fixture) -> str:
    if fixture.slot.sudden_death:
        return "first point wins"
    target = fixture.target
    return f"first to {target}, win by 2" if fixture.win_by == 2 else f"first to {target}"


def round_and_target(fixture: Fixture) -> str:
    return f"{round_name(fixture.slot)}, {target_text(fixture)}"


def status_text(fixture: Fixture) -> str:
    """What the teams and the score do not say by themselves."""
    if fixture.annulled:
        return "annulled"
    if fixture.state == "walkover":
        return f"walkover to {side_text(fixture, fixture.winning_side or 0)}"
    if fixture.table is not None:
        table = fixture.table + 1
        return f"playing on table {table}" if fixture.tag else f"called to table {table}"
    return "put off" if fixture.put_off else fixture.state


def state_label(fixture: Fixture) -> str:
    """A word or two beside a match that is neither on a table nor announced."""
    return "Put off" if fixture.put_off else _STATE_LABELS.get(fixture.state, "To play")


def next_text(tournament: Tournament, table: int) -> str:
    return f"Next on table {table + 1}" if len(tournament.tables) > 1 else "Next"


def upcoming(tournament: Tournament) -> list[tuple[str, Fixture]]:
    """What the room may be told is coming, each with its label: the promises, then who is near."""
    promised = [
        (next_text(tournament, call.table), tournament.matches[call.next])
        for call in tournament.tables
        if call.next
    ]
    return promised + [("Up soon", fixture) for fixture in up_soon(tournament)]


def spoken_table_call(fixture: Fixture, table: int) -> str:
    return f"{side_text(fixture, 0)}, and {side_text(fixture, 1)}: to table {table + 1}, please."


def query_text(tournament: Tournament, query: Query) -> str:
    match = match_text(tournament.matches[query.match])
    if query.score:
        return f"The bracket has {match}, but its game ended {score_text(query.score)}"
    return f"The bracket has {match}, but its game is no longer finished"


def titled_standings(tournament: Tournament) -> dict[str, tuple[TeamRow, ...]]:
    """The whole field, unless its groups say all that there is to say yet; then each group."""
    if tournament.format != "groups":
        return {"Standings": tournament.standings}
    groups = {f"Group {group.name}": group.rows for group in tournament.groups}
    return groups if tournament.champion is None else {"Standings": tournament.standings, **groups}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def tie_breaks_text(format: Format) -> str:
    return SWISS_TIE_BREAKS_TEXT if format == "swiss" else TIE_BREAKS_TEXT


def row_note(row: TeamRow) -> str:
    if row.no_show:
        return "did not play"
    usual = "had a bye" if row.byes else ""
    return "withdrew" if row.withdrawn else _TIE_BREAKS.get(row.tie_break, usual)


def page_title(place: PagePlace) -> str:
    title = f"{_HALVES[place.half]}, last rounds" if place.last_rounds else _HALVES[place.half]
    return part_title(title, place.part, place.part_count)


def part_title(title: str, part: int, part_count: int) -> str:
    return f"{title}, part {part} of {part_count}" if part_count > 1 else title


def progress_text(listing: Listing) -> str:
    if listing.champion is not None:
        return f"Won by {listing.champion}"
    return f"{listing.played_count} of {matches_text(listing.match_count)} played"


def room_progress_text(tournament: Tournament) -> str:
    """A Swiss tournament is counted in rounds, as its later matches are not yet paired."""
    record = tournament.record
    if tournament.format == "swiss" and tournament.champion is None:
        return f"Round {len(record.paired)} of {record.round_count}"
    return progress_text(Listing.of(tournament))


def awaited_names(tournament: Tournament) -> list[str]:
    return [tournament.team_name(team) for team in awaited(tournament)]


def heading_text(listing: Listing) -> str:
    return f"{FORMAT_TITLES[listing.format]}, {counted(listing.team_count, 'team')}"


def matches_text(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"


def summary_text(listing: Listing) -> str:
    return f"{heading_text(listing)}. {progress_text(listing)}"


def estimate_texts(likely: LengthEstimate, minute_of_the_day: int = 0) -> tuple[str, str, str]:
    """How many matches, how long, and until when: "7 matches", "1 h 30 min", "until 21:30"."""
    count, end = likely.matches, likely.end_minute(minute_of_the_day)
    hours, minutes = divmod(likely.minutes, 60)
    with_hours = f"{hours} h {minutes} min" if minutes else f"{hours} h"
    return (
        f"{count} or {count + 1} matches" if likely.may_replay else matches_text(count),
        with_hours if hours else f"{minutes} min",
        "over several days" if end is None else f"until {end // 60:02}:{end % 60:02}",
    )
