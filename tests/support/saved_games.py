"""Games that go straight into a journal."""

from sockgame.games import GAMES
from sockgame.rules.log import header_line, input_line
from sockgame.rules.match.kind import MATCH
from sockgame.rules.options import Team
from sockgame.rules.race.kind import RACE
from sockgame.store.players import PlayerList
from sockgame.store.records import Records
from tests.support.game import Game
from tests.support.race import Relay


class _Saving:
    def save_in(self, journal, kind):
        self.recording = journal.begin(kind.name, header_line(kind, self.setup), self.summary())

    def do(self, kind, *fields):
        super().do(kind, *fields)
        self.recording.append(input_line(kind(self.now_us, *fields)), self.summary())
        return self


class SavedMatch(_Saving, Game):
    def __init__(self, journal, red="Ann", blue="Bo", **options):
        teams = Team("Red", tuple(red.split(","))), Team("Blue", tuple(blue.split(",")))
        super().__init__(teams, **{"target": 2, **options})
        self.save_in(journal, MATCH)

    def find_in(self, seconds, team, item="Cork"):
        self.spin(item).take_blocks().ready().go().wait(200).up(0, 1)
        return self.wait(seconds * 1000 - 200).slap(team).confirm()


class SavedRace(_Saving, Relay):
    def __init__(self, journal, teams=2, **options):
        super().__init__(teams, **options)
        self.save_in(journal, RACE)


def open_records(folder, journal, players=None, game_named=GAMES.get):
    records = Records(folder, journal, players or PlayerList(folder), game_named)
    records.waits = True
    return records
