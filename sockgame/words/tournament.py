"""A tournament in words, the same on the TV, on a phone, on paper and in a terminal."""

from sockgame.text import Text, joined, tr, trc, trn
from sockgame.tournament.draw import RoundKind, Slot, Source, group_name
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.layout import PagePlace
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import Format
from sockgame.tournament.state import Query, Tournament
from sockgame.tournament.upcoming import awaited, up_soon
from sockgame.words.numbers import dashed_score

FORMAT_TITLES: dict[Format, str] = {
    "knockout": tr("Knockout"),
    "double-knockout": tr("Double knockout"),
    "round-robin": tr("Round robin"),
    "groups": tr("Groups into a knockout"),
    "swiss": tr("Swiss"),
}
_ROUNDS: dict[RoundKind, Text] = {
    "group": tr("Group {group}"),
    "numbered": tr("Round {round}"),
    "quarter-final": tr("Quarter-final"),
    "semi-final": tr("Semi-final"),
    "third-place": tr("Third place"),
    "final": trc("round of a tournament", "Final"),
    "final-replay": tr("Final replay"),
    "winners-round": tr("Winners’ round {round}"),
    "winners-final": tr("Winners’ final"),
    "losers-round": tr("Losers’ round {round}"),
    "losers-final": tr("Losers’ final"),
}
_STATE_LABELS = {"done": trc("match", "Played"), "bye": tr("Bye"), "walkover": tr("Walkover")}
_STATES = {
    "waiting": trc("match", "waiting"),
    "ready": trc("match", "ready"),
    "playing": trc("match", "playing"),
    "done": trc("match", "done"),
    "bye": trc("match", "bye"),
}
_HALVES = {"whole": tr("Bracket"), "winners": tr("Winners’ side"), "losers": tr("Losers’ side")}


def side_text(fixture: Fixture, side: int) -> str:
    """A team's name, or where it will come from: "Winner of 7"."""
    if not isinstance(source := fixture.sides[side], Source):
        return source or tr("Bye")
    if source.kind == "pairing":
        return tr("To be paired")
    if source.kind == "place":
        group = group_name(source.group)
        if source.number:
            return tr("Runner-up of group {group}", group=group)
        return tr("Winner of group {group}", group=group)
    if source.kind == "winner":
        return tr("Winner of {match}", match=source.match)
    return tr("Loser of {match}", match=source.match)


def versus_text(fixture: Fixture) -> str:
    """As "Owls v Foxes", or with a result, "Owls 11–7 Foxes"."""
    return joined(" ", (side_text(fixture, 0), score_text(fixture.score), side_text(fixture, 1)))


def match_text(fixture: Fixture) -> str:
    """An entry of a list. A sentence that names a match says so itself."""
    return tr("match {id} ({versus})", id=fixture.id, versus=versus_text(fixture))


def score_text(score: tuple[int, int] | None) -> str:
    """What stands between two teams' names."""
    return dashed_score(score) if score else trc("between two teams", "v")


def side_score(fixture: Fixture, side: int) -> str:
    if fixture.score:
        return str(fixture.score[side])
    won_unplayed = fixture.state == "walkover" and side == fixture.winning_side
    return trc("walkover, in place of a score", "w/o") if won_unplayed else ""


def round_name(slot: Slot) -> str:
    group = group_name(slot.group or 0)
    if slot.sudden_death and slot.kind == "group":
        return tr("Group {group} sudden death", group=group)
    if slot.sudden_death:
        return tr("Sudden death")
    return _ROUNDS[slot.kind].format(group=group, round=slot.round)


def target_text(fixture: Fixture) -> str:
    if fixture.slot.sudden_death:
        return tr("first point wins")
    if fixture.win_by == 2:
        return trn("first to {count}, win by 2", "first to {count}, win by 2", fixture.target)
    return trn("first to {count}", "first to {count}", fixture.target)


def round_and_target(fixture: Fixture) -> str:
    return joined(", ", (round_name(fixture.slot), target_text(fixture)))


def status_text(fixture: Fixture) -> str:
    """What the teams and the score do not say by themselves."""
    if fixture.annulled:
        return tr("annulled")
    if fixture.state == "walkover":
        return tr("walkover to {team}", team=side_text(fixture, fixture.winning_side or 0))
    if fixture.table is not None and fixture.tag:
        return tr("playing on table {table}", table=fixture.table + 1)
    if fixture.table is not None:
        return tr("called to table {table}", table=fixture.table + 1)
    return tr("put off") if fixture.put_off else _STATES[fixture.state]


def state_label(fixture: Fixture) -> str:
    """A word or two beside a match that is neither on a table nor announced."""
    return (
        trc("match", "Put off")
        if fixture.put_off
        else _STATE_LABELS.get(fixture.state, tr("To play"))
    )


def next_text(tournament: Tournament, table: int) -> str:
    if len(tournament.tables) > 1:
        return tr("Next on table {table}", table=table + 1)
    return trc("match", "Next")


def table_title(table: int) -> str:
    return tr("Table {table}", table=table + 1)


def group_title(letter: str) -> str:
    return _ROUNDS["group"].format(group=letter)


def match_title(match_id: str) -> str:
    return tr("Match {id}", id=match_id)


def upcoming(tournament: Tournament) -> list[tuple[str, Fixture]]:
    """What the room may be told is coming, each with its label: the promises, then who is near."""
    promised = [
        (next_text(tournament, call.table), tournament.matches[call.next])
        for call in tournament.tables
        if call.next
    ]
    return promised + [(tr("Up soon"), fixture) for fixture in up_soon(tournament)]


def spoken_table_call(fixture: Fixture, table: int) -> str:
    return tr(
        "{first}, and {second}: to table {table}, please.",
        first=side_text(fixture, 0), second=side_text(fixture, 1), table=table + 1,
    )  # fmt: skip


def query_text(tournament: Tournament, query: Query) -> str:
    versus = versus_text(tournament.matches[query.match])
    if query.score:
        return tr(
            "The bracket has match {id} ({versus}), but its game ended {score}",
            id=query.match, versus=versus, score=score_text(query.score),
        )  # fmt: skip
    return tr(
        "The bracket has match {id} ({versus}), but its game is no longer finished",
        id=query.match, versus=versus,
    )  # fmt: skip


def page_title(place: PagePlace) -> str:
    title: str = _HALVES[place.half]
    if place.last_rounds:
        title = tr("{title}, last rounds", title=title)
    return part_title(title, place.part, place.part_count)


def part_title(title: str, part: int, part_count: int) -> str:
    if part_count == 1:
        return title
    return tr("{title}, part {part} of {parts}", title=title, part=part, parts=part_count)


def progress_text(listing: Listing) -> str:
    if listing.champion is not None:
        return tr("Won by {team}", team=listing.champion)
    return trn(
        "{played} of {count} match played",
        "{played} of {count} matches played",
        listing.match_count,
        played=listing.played_count,
    )


def room_progress_text(tournament: Tournament) -> str:
    """A Swiss tournament is counted in rounds, as its later matches are not yet paired."""
    record = tournament.record
    if tournament.format == "swiss" and tournament.champion is None:
        return tr("Round {round} of {rounds}", round=len(record.paired), rounds=record.round_count)
    return progress_text(Listing.of(tournament))


def awaited_names(tournament: Tournament) -> list[str]:
    return [tournament.team_name(team) for team in awaited(tournament)]


def heading_text(listing: Listing) -> str:
    return joined(", ", (FORMAT_TITLES[listing.format], teams_text(listing.team_count)))


def teams_text(count: int) -> str:
    return trn("{count} team", "{count} teams", count)


def summary_text(listing: Listing) -> str:
    return joined(". ", (heading_text(listing), progress_text(listing)))
