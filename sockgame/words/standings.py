"""A tournament's standings in words: their titles, their columns and their tie-breaks."""

from collections.abc import Callable
from typing import NamedTuple

from sockgame.text import tr, trc
from sockgame.tournament.plan import Format
from sockgame.tournament.state import TeamRow, TieBreak, Tournament
from sockgame.words.numbers import signed
from sockgame.words.tournament import group_title

TIE_BREAKS_TEXT = tr(
    "Ranked by wins, head-to-head among the tied teams, point difference, points scored, "
    "then a sudden-death round."
)
SWISS_TIE_BREAKS_TEXT = tr(
    "Ranked by wins (a bye is one), opponents’ wins, point difference, points scored, "
    "then a sudden-death round."
)
_TIE_BREAKS: dict[TieBreak | None, str] = {
    "head-to-head": tr("on head-to-head"),
    "opponent-wins": tr("on opponents’ wins"),
    "difference": tr("on point difference"),
    "scored": tr("on points scored"),
    "sudden-death": tr("on sudden death"),
}


class StandingsColumn(NamedTuple):
    """One number of each team's."""

    heading: str
    text: Callable[[TeamRow], str]


PLAYED = StandingsColumn(trc("standings", "Played"), lambda row: str(row.played))
WON = StandingsColumn(trc("standings", "Won"), lambda row: str(row.won))
LOST = StandingsColumn(trc("standings", "Lost"), lambda row: str(row.lost))
OPPONENT_WINS = StandingsColumn(trc("standings", "Opp. wins"), lambda row: str(row.opponent_wins))
FOR = StandingsColumn(trc("standings", "For"), lambda row: str(row.scored))
AGAINST = StandingsColumn(trc("standings", "Against"), lambda row: str(row.conceded))
DIFFERENCE = StandingsColumn(trc("standings", "Diff"), lambda row: signed(row.difference))


def titled_standings(tournament: Tournament) -> dict[str, tuple[TeamRow, ...]]:
    """The whole field, unless its groups say all that there is to say yet; then each group."""
    if tournament.format != "groups":
        return {tr("Standings"): tournament.standings}
    groups = {group_title(group.name): group.rows for group in tournament.groups}
    return (
        groups if tournament.champion is None else {tr("Standings"): tournament.standings, **groups}
    )


def tie_breaks_text(format: Format) -> str:
    return SWISS_TIE_BREAKS_TEXT if format == "swiss" else TIE_BREAKS_TEXT


def row_note(row: TeamRow) -> str:
    if row.no_show:
        return tr("did not play")
    usual = tr("had a bye") if row.byes else ""
    return tr("withdrew") if row.withdrawn else _TIE_BREAKS.get(row.tie_break, usual)
