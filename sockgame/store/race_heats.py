"""Finds the heats of one race in the journal, where each is a game of its own."""

from contextlib import suppress

from sockgame.errors import SockGameError
from sockgame.rules.log import Log, read_log
from sockgame.rules.race.heats import following
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.state import RaceSetup
from sockgame.rules.race.transitions import Race
from sockgame.store.journal import Journal

_RECENT = 50


def read_race(journal: Journal, game_id: str) -> Race:
    log: Log[Race] = read_log(journal.lines(game_id), lambda _: RACE)
    return log.with_default_team_names().at_last_line()


def all_heats(journal: Journal, game_id: str) -> list[Race]:
    """This heat with those before and after it. Of two reruns, the one that went on counts."""
    race = read_race(journal, game_id)
    ids = (*race.setup.earlier_heats, game_id)
    for game in journal.games():
        if game.game == RACE.name and game.summary.teams == race.names:
            with suppress(SockGameError):  # Another race's damage is not this one's.
                earlier = _setup_of(journal, game.id).earlier_heats
                if game_id in earlier and len(earlier) >= len(ids):
                    ids = (*earlier, game.id)
    return [race if each == game_id else read_race(journal, each) for each in ids]


def carried_on(journal: Journal, setup: RaceSetup) -> RaceSetup:
    """A later heat of a printed list, begun from the set-up, follows these teams' heat before."""
    names = tuple(team.name for team in setup.teams)
    for game in journal.games(limit=_RECENT) if setup.heat > 1 else ():
        if game.game == RACE.name and game.summary.finished and game.summary.teams == names:
            with suppress(SockGameError):
                before = _setup_of(journal, game.id)
                if (before.seed, before.heat + 1) == (setup.seed, setup.heat):
                    return following(read_race(journal, game.id), game.id, setup)
    return setup


def _setup_of(journal: Journal, game_id: str) -> RaceSetup:
    setup = read_log(journal.lines(game_id)[:1], lambda _: RACE).setup
    assert isinstance(setup, RaceSetup)
    return setup
