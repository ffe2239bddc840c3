"""A tournament in words, the same on the TV, on a phone, on paper and in a terminal."""

from sockgame.tournament.draw import Source, group_name
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import FORMAT_TITLES
from sockgame.tournament.standings import TIE_BREAKS
from sockgame.tournament.state import Fixture, Query, Row, Tournament
from sockgame.words.numbers import counted

TIE_BREAKS_TEXT = f"Ranked by {', '.join(TIE_BREAKS[:-1])}, then {TIE_BREAKS[-1]}."


def side_text(tournament: Tournament, fixture: Fixture, side: int) -> str:
    """A team's name, or where it will come from: "Winner of 7"."""
    if (team := fixture.teams[side]) is not None:
        return tournament.team_name(team)
    if fixture.empty[side]:
        return "Bye"
    source = real_source(tournament, fixture.slot.sources[side])
    if source.kind == "place":
        return f"{('Winner', 'Runner-up')[source.number]} of group {group_name(source.group)}"
    return f"{source.kind.capitalize()} of {source.match}"


def real_source(tournament: Tournament, source: Source) -> Source:
    """Looks back through byes, which nobody plays."""
    while source.kind == "winner" and (earlier := tournament.matches[source.match]).state == "bye":
        source = earlier.slot.sources[earlier.empty[0]]
    return source


def versus_text(tournament: Tournament, fixture: Fixture) -> str:
    """As "Owls v Foxes", or with a result, "Owls 11–7 Foxes"."""
    middle = score_text(fixture.score) if fixture.score else "v"
    return f"{side_text(tournament, fixture, 0)} {middle} {side_text(tournament, fixture, 1)}"


def match_text(tournament: Tournament, fixture: Fixture) -> str:
    return f"match {fixture.id} ({versus_text(tournament, fixture)})"


def score_text(score: tuple[int, ...]) -> str:
    return "–".join(map(str, score))


def side_score(fixture: Fixture, side: int) -> str:
    if fixture.score:
        return str(fixture.score[side])
    return "w/o" if fixture.state == "walkover" and fixture.teams[side] == fixture.winner else ""


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def row_note(row: Row) -> str:
    if row.withdrawn:
        return "withdrew"
    return f"on {row.tie_break}" if row.tie_break else ""


def target_text(tournament: Tournament, fixture: Fixture) -> str:
    if fixture.slot.sudden_death:
        return "first point wins"
    return f"first to {fixture.target}" + ", win by 2" * (tournament.record.plan.win_by == 2)


def status_text(tournament: Tournament, fixture: Fixture) -> str:
    """What the teams and the score do not say by themselves."""
    if fixture.annulled:
        return "annulled"
    if fixture.state == "walkover" and fixture.winner is not None:
        return f"walkover to {tournament.team_name(fixture.winner)}"
    if fixture.table is not None:
        return f"{'playing on' if fixture.tag else 'called to'} table {fixture.table + 1}"
    return "put off" if fixture.put_off else fixture.state


def progress_text(listing: Listing) -> str:
    if listing.champion is not None:
        return f"Won by {listing.champion}"
    return f"{listing.played_count} of {matches_text(listing.match_count)} played"


def heading_text(listing: Listing) -> str:
    return f"{FORMAT_TITLES[listing.format]}, {counted(listing.team_count, 'team')}"


def matches_text(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"


def query_text(tournament: Tournament, query: Query) -> str:
    says = f"ended {score_text(query.score)}" if query.score else "is no longer finished"
    fixture = tournament.matches[query.match]
    return f"The bracket has {match_text(tournament, fixture)}, but its game {says}"
