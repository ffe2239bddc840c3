"""The results sheet of a match, or of a race over all its heats."""

from collections.abc import Sequence
from pathlib import Path

from sockgame.art.box import Box
from sockgame.art.socks import sock_svg
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.race import report
from sockgame.rules.race.heats import standings
from sockgame.rules.race.transitions import Race
from sockgame.sheets.item_paper import ItemPaper
from sockgame.sheets.paper import DARK_GREY, PALE_GREY, Printout
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.played import PlayedGame
from sockgame.text import joined, tr, trc, trn
from sockgame.words import race as race_words
from sockgame.words.match import listed_foul, scores_after, verdict_on
from sockgame.words.numbers import seconds_text

_LEGS_A_LINE = 7
_DELETED = tr("A player")
_VERSUS = tr("{first} v {second}", first="", second="")


def results_pdf(played: PlayedGame, size: PaperSize, folder: Path | None) -> Printout:
    paper = ItemPaper(
        tr("{title}: results", title=played.title),
        size,
        folder,
        joined(" · ", (played.title, played.date)),
    )
    paper.start(played.title, tr("Results · {date}", date=played.date))
    if isinstance(played.game, Match):
        _match(paper, played, played.game)
    else:
        _race(paper, played, played.game)
    return paper.printout()


def _team_row(
    paper: ItemPaper, played: PlayedGame, team: int, words: Sequence[str], won: bool
) -> None:
    """`words` are its place, its name and its result."""
    row, (place, name, result) = paper.take(12), words
    if won:
        paper.frame(row, line_mm=0, fill=PALE_GREY, radius_mm=2)
    rank, sock, who, rest = _cells(row, 17, 12, row.width - 74)
    paper.text(rank, place, 17, style="title", align="centre")
    paper.drawing(sock_svg(team), sock.inset(0.8))
    top, below = who.inset(1, 0.4).cut_top(6.6)
    paper.text(top, name, 15, style="title")
    paper.text(below, ", ".join(each.name for each in played.players if each.team == team), 9.5)
    paper.text(rest.inset(2, 0.5), result, 12, style="bold", align="right")
    paper.rule(row, line_mm=0.1)


def _race(paper: ItemPaper, played: PlayedGame, heats: list[Race]) -> None:
    for row in standings(heats):
        each = [
            race_words.PLACE_NAMES.get(place or 0, trc("no place in a heat", "out"))
            for place in row.heat_places
        ]
        place = race_words.PLACE_NAMES[row.place] if any(row.heat_places) else "–"
        words = place, heats[0].names[row.team], joined(" · ", each) if len(each) > 1 else ""
        _team_row(paper, played, row.team, words, any(row.heat_places) and row.place == 1)
    if sum(heat.run.over for heat in heats) > 1:
        how = tr("Placed by heats won, and then by their places in each heat, shown on the right.")
        paper.text(paper.take(6), how, 9, grey=DARK_GREY)
    for race in heats:
        heat = race.setup.heat
        title = (
            tr("Heat {number}", number=heat)
            if race.run.over
            else tr("Heat {number}, unfinished", number=heat)
        )
        paper.heading(title, keep_with_mm=6 + 8.5 * len(race.names))
        for first in range(0, len(race.play.runs[0].entries), _LEGS_A_LINE):
            _legs(paper, played, race, first)
        for run in race.play.runs[1:]:
            if run.drawn:
                results = (
                    joined(" ", (race.names[lane.team], race_words.result_text(race, run, lane)))
                    for lane in run.lanes
                )
                line = tr(
                    "Run-off for the {item}: {results}",
                    item=run.entries[0].item.name,
                    results=joined(", ", results),
                )
                paper.text(paper.take(6), line, 10)


def _legs(paper: ItemPaper, played: PlayedGame, race: Race, first: int) -> None:
    """A line for each team and a column for each item, with who found it and how fast."""
    run, places = race.play.runs[0], race.places
    legs = range(first, min(len(run.entries), first + _LEGS_A_LINE))  # Some may not be spun.
    columns = min(run.length, _LEGS_A_LINE)
    head = paper.take(6, keep_with_mm=17).cut_left(52)[1]
    for at, cell in zip(legs, head.columns(columns, 1), strict=False):
        paper.text(cell, run.entries[at].item.name, 9, style="bold", align="centre")
    for team in report.finishing_order(race):
        row, lane = paper.take(8.5), run.lanes[team]
        paper.rule(row._replace(height=0), line_mm=0.1)
        place, name, result, rest = _cells(row, 10, 26, 16)
        paper.text(place, race_words.PLACE_NAMES.get(places[team] or 0, ""), 10, style="bold")
        paper.text(name, race.names[team], 11, style="bold")
        paper.text(result.inset(1, 0), race_words.result_text(race, run, lane), 10, align="right")
        legs_us = report.legs_us(lane)
        for at, cell in zip(legs, rest.columns(columns, 1), strict=False):
            who, time = cell.inset(0, 0.3).cut_top(4.1)
            runner = race.runner(team, at) and (played.listed_as(race.runner(team, at)) or _DELETED)
            paper.text(who, runner, 9, align="centre")
            took = race_words.time_text(race, run, legs_us[at]) if at < len(legs_us) else "–"
            paper.text(time, took, 8, align="centre", grey=DARK_GREY)


def _match(paper: ItemPaper, played: PlayedGame, match: Match) -> None:
    for team in (1, 0) if match.winner == 1 else (0, 1):
        won = match.winner == team
        points = trn("{count} point", "{count} points", match.score[team])
        words = trc("beside the winning team", "Won") if won else "", match.names[team], points
        _team_row(paper, played, team, words, won)
    if match.winner is None:
        paper.text(paper.take(7), tr("This match is unfinished."), 10)
    if played.players:
        paper.heading(tr("Players"))
        _line(paper, (tr("Player"), tr("Team"), tr("Finds"), tr("Quickest")), heading=True)
    for player in played.players:
        timed = [(find.time_us, find.item) for find in player.finds if find.time_us is not None]
        quickest = joined(", ", (min(timed)[1], seconds_text(min(timed)[0]))) if timed else ""
        finds = tr("{found} of {searches}", found=len(player.finds), searches=len(player.searches))
        _line(paper, (player.name, match.names[player.team], finds, quickest))
    paper.heading(tr("Rounds"))
    _line(paper, (tr("Item"), tr("Players"), tr("Score"), tr("Result")), heading=True)
    for nth, (each, score) in enumerate(scores_after(match), 1):
        item = joined(". ", (str(nth), each.item.name if each.item else tr("Before the call")))
        players = joined(_VERSUS, (played.listed_as(name) or _DELETED for name in each.players))
        _line(paper, (item, players, f"{score[0]} – {score[1]}", _result(played, match, each)))


def _result(played: PlayedGame, match: Match, each: Round) -> str:
    if not each.counted:
        return tr("After the win, so not counted")
    if each.team is not None and each.outcome == "found":
        finder = played.listed_as(each.players[each.team]) or _DELETED
        if each.find_us is None:
            return tr("{player} found it", player=finder)
        time = seconds_text(each.find_us, max(each.resolution_us, 10_000))
        return tr("{name} found it in {time}", name=finder, time=time)
    return listed_foul(each, match) or verdict_on(each, match).plain


def _line(paper: ItemPaper, texts: Sequence[str], *, heading: bool = False) -> None:
    row = paper.take(6.5)
    for cell, text in zip(_cells(row, 48, 54, 20), texts, strict=True):
        paper.text(cell.inset(1, 0.3), text, 10, style="bold" if heading else "plain")
    paper.rule(row, line_mm=0.3 if heading else 0.1)


def _cells(row: Box, *widths_mm: float) -> list[Box]:
    """One of each width, and then the rest."""
    cells = []
    for width_mm in widths_mm:
        cell, row = row.cut_left(width_mm)
        cells.append(cell)
    return [*cells, row]
