"""The pause menu's way to skip a runner, add a latecomer or drop a player."""

from functools import partial

from sockgame.rules.inputs import MAX_PLAYERS, LineUp
from sockgame.rules.offers import any_line_up
from sockgame.rules.race import line_ups
from sockgame.rules.race.transitions import Race
from sockgame.store.players import PlayerList
from sockgame.text import joined, tr
from sockgame.tv.contest.pause_menu import dimmed_unless
from sockgame.tv.contest.rulings import OfferRows, sock_of
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.players.choosing import choose_player
from sockgame.words.race import player_on


class LineUpMenus:
    """Asks which team, and then what to change in it."""

    def __init__(self, ui: Ui, players: PlayerList, asked: OfferRows[Race]) -> None:
        self._ui = ui
        self._players = players
        self._asked = asked
        self._race = asked.game

    def row(self) -> Row:
        row = Row(tr("Change the players"), self._ask_team, icon="teams")
        return dimmed_unless(any_line_up(0) in self._asked.offers, row, tr("The race is over"))

    def _ask_team(self) -> None:
        rows = [
            Row(name, partial(self._ask_change, team), picture=sock_of(team))
            for team, name in enumerate(self._race.names)
        ]
        self._open(tr("Change which team?"), "", rows)

    def _ask_change(self, team: int) -> None:
        race, names, rows = self._race, self._queue(team), []
        lane = race.run.lane(team)
        if len(names) > 1 and lane and lane.searching:
            news = tr("{player} has the sock", player=names[1])
            skip = partial(self._answer, line_ups.skipping(race, team), news)
            rows.append(Row(tr("Skip {name}", name=names[0]), skip, icon="resume"))
        if len(names) < MAX_PLAYERS:
            rows.append(
                Row(tr("Add a latecomer"), partial(self._ask_latecomer, team), icon="teams")
            )
        if len(names) > 1:
            rows.append(Row(tr("Drop a player"), partial(self._ask_who_leaves, team), icon="cross"))
        self._ui.scenes.open(Dialog(self._ui, race.names[team], joined(", ", names), rows))

    def _ask_latecomer(self, team: int) -> None:
        race = self._race

        def add(name: str) -> None:
            line_up = line_ups.adding(race, team, name)
            turns = range(race.turns_taken(team), race.run.first_turn + race.run.length)
            runs = any(line_up.players[turn % len(line_up.players)] == name for turn in turns)
            news = (
                tr("{name} has joined {team}")
                if runs
                else tr("{name} has joined {team}, and runs from the next heat")
            )
            self._answer(line_up, news.format(name=name, team=race.names[team]))

        racing = tuple(name for each in race.teams for name in each.players if name)
        choose_player(
            self._ui,
            self._players,
            tr("Who is joining {team}?", team=race.names[team]),
            add,
            racing,
        )

    def _ask_who_leaves(self, team: int) -> None:
        rows = [
            Row(
                name,
                partial(
                    self._answer,
                    line_ups.dropping(self._race, team, at),
                    tr("{name} has left", name=name),
                ),
            )
            for at, name in enumerate(self._queue(team))
        ]
        self._open(
            tr("Who is leaving {team}?", team=self._race.names[team]),
            tr("What they have found still counts."),
            [Row(tr("Nobody"), icon="cross"), *rows],
        )

    def _queue(self, team: int) -> list[str]:
        race, first = self._race, self._race.turns_taken(team)
        return [player_on(race, team, first + at) for at in range(len(line_ups.queue(race, team)))]

    def _open(self, title: str, text: str, rows: list[Row]) -> None:
        self._ui.scenes.open(Dialog(self._ui, title, text, rows, columns=3 if len(rows) > 4 else 1))

    def _answer(self, line_up: LineUp, news: str) -> None:
        self._ui.banner.notify(news)
        self._asked.answer(line_up)
