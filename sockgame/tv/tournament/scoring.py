"""Asks for a match's score: typed at a keyboard, or picked where there is none."""

import re
from collections.abc import Hashable
from functools import partial

from sockgame.text import joined, sentences, tr, trc
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.events import Pair
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.scores import why_refused
from sockgame.tv.contest.pause_menu import dimmed_unless
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.tournament.client import TournamentClient
from sockgame.words import tournament as wording
from sockgame.words.tournament_facts import fact_text

STATION_TABLE = 0
_MOST_SCORE_ROWS = 3  # With more tables, the list of matches is the quicker way.
_SCORE = re.compile(r"(\d{1,4})[^\w]+(\d{1,4})")


def score_rows(client: TournamentClient) -> dict[Hashable, Row]:
    """The night's commonest job comes first: a slip from a table that has no screen."""
    called = {n: m for n, m in client.tournament.on_tables.items() if n != STATION_TABLE}
    rows: dict[Hashable, Row] = {
        ("table", table): score_row(client, table)
        for table, fixture in called.items()
        if fixture.state == "ready"
    }
    return rows if len(called) <= _MOST_SCORE_ROWS else {}


def score_row(client: TournamentClient, table: int, *, stay: bool = False) -> Row:
    label = tr("Score from table {table}", table=table + 1)
    if (fixture := client.tournament.on_tables.get(table)) is None:
        return Row(label, dimmed=True, note=tr("No match is on that table"))
    versus = tr("Match {id}: {versus}", id=fixture.id, versus=wording.versus_text(fixture))
    ask = partial(ask_for_score, client, fixture, stay=stay)
    row = Row(label, ask, icon="checklist", note=sentences(versus))
    return dimmed_unless(fixture.state == "ready", row, tr("That table keeps its own score"))


def ask_for_score(client: TournamentClient, fixture: Fixture, *, stay: bool = False) -> None:
    ui, tournament = client.ui, client.tournament
    names = [tournament.team_name(team) for team in fixture.pair]
    top_points = client.service.top_points()

    def enter(score: Pair | None) -> None:
        if score:
            client.act(EnterScore(fixture.id, score, seen=fixture.stamp), stay=stay)

    def check(text: str) -> str | None:
        if (score := _read(text)) is None:
            return tr(
                "Type two numbers, with a dash or a space between. The first is for {team}",
                team=names[0],
            )
        return fact_text(why_refused(tournament, fixture, score, top_points)) or None

    def type_it() -> None:
        example = f"{fixture.target}-{fixture.target * 2 // 3}"
        note = tr("Both scores, in that order, as in {example}", example=example)
        title = joined(" ", (names[0], wording.score_text(None), names[1]))
        text = "-".join(map(str, fixture.score or ()))
        entry = TextEntry(
            ui, title, lambda text: enter(_read(text)), text, note=note,
            max_length=12, check=check,
        )  # fmt: skip
        ui.scenes.open(entry)

    def pick(winner: int) -> None:
        target = fixture.target
        scores = [(high, low) for high in (target, target + 1) for low in range(target + 1)]
        choices = [
            Row(wording.score_text(score), partial(enter, score[::-1] if winner else score))
            for score in scores
            if not why_refused(tournament, fixture, score, top_points)
        ]
        choices.append(Row(trc("score", "Other"), type_it))
        client.ask(tr("{team} won by", team=names[winner]), "", choices, columns=6)

    if ui.hands == "keyboard":
        type_it()
    else:
        winners = [Row(name, partial(pick, side)) for side, name in enumerate(names)]
        client.ask(tr("Who won match {id}?", id=fixture.id), "", winners)


def _read(text: str) -> Pair | None:
    found = _SCORE.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None
