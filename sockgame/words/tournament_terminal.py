"""A tournament as lines for a terminal."""

from collections.abc import Mapping

from sockgame.tournament.actions import SetRounds, Shorten
from sockgame.tournament.events import Pair
from sockgame.tournament.forecast import Remedy, forecast, remedies
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import LEAGUE_FORMATS
from sockgame.tournament.state import TeamRow, Tournament
from sockgame.tournament.upcoming import awaited, up_soon
from sockgame.words import tournament as wording
from sockgame.words.forecast import forecast_text, pace_text, remedy_effect, remedy_label
from sockgame.words.numbers import signed
from sockgame.words.standings import row_note, tie_breaks_text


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
