"""Kills a referee at random moments, and checks that nothing it had announced is lost.

The referee is this module run as a program. It plays on virtual time with the real table, journal
and tournament service, and prints each ruling as the TV would show it, unless that is marked as not
saved yet.
"""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

from sockgame.games import kind_named, read_any_log
from sockgame.rules import inputs
from sockgame.rules.inputs import NOW
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.offers import NotSaved, SpinWheel
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.race.state import RaceSetup
from sockgame.rules.wheel import lay_wheel
from sockgame.store.journal import Journal
from sockgame.table.clock import VirtualClock
from sockgame.table.ledger import Ledger
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.plan import Plan, Targets
from sockgame.tv.demo.players import SimulatedButtons
from tests.support.programs import ROOT

KINDS = ("match", "race", "tournament")
_TEAMS = tuple(Team(f"Team {number}", ("", "", "")) for number in range(24))
_SETUPS = {"match": MatchSetup(_TEAMS[:2], lay_wheel()), "race": RaceSetup(_TEAMS[:4], lay_wheel())}
_CUP = Plan("Cup", _TEAMS, "round-robin", targets=Targets.all(3))


def kill_and_check(home, kind, seed):
    """Returns how many announcements were checked."""
    command = [sys.executable, "-m", __name__, str(home), kind, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as referee:
        first = referee.stdout.readline()
        time.sleep(Random(seed).uniform(0, 0.4))
        assert referee.poll() is None, "the referee crashed"
        referee.kill()
        said = [json.loads(line) for line in (first, *referee.stdout) if line.endswith("\n")]
    with closing(Journal(home)) as journal:
        for game_id, revision in {s["game"]: s["revision"] for s in said if "game" in s}.items():
            game = read_any_log(journal.lines(game_id)).at_last_line()
            assert game.revision >= revision
            assert game.summary() == journal.game(game_id).summary
        if results := [s for s in said if "score" in s]:
            tournaments = TournamentService(home, journal)
            tournaments.open(_CUP.name).result()
            for result in results:
                assert (
                    list(tournaments.view.tournament.match(result["match"]).score)
                    == result["score"]
                )
        assert journal.damage is None
    return len(said)


def _announce(**what):
    print(json.dumps(what), flush=True)


def _play(ledger, clock, random, **also):
    rig, buttons, announced = Rig(), SimulatedButtons(clock.now_us, random), 0
    rig.sources.append(buttons)
    table = Table(ledger, rig, random)
    while True:
        view = table.view
        saved = NotSaved() not in view.offers.troubles
        if saved and view.game.revision != announced:
            announced, summary = view.game.revision, view.game.summary()
            _announce(game=ledger.recording.id, revision=announced)
            if summary.finished and also:
                _announce(score=summary.score, **also)
        if view.game.summary().finished and saved:
            return table.close()
        if not ledger.holding and not ledger.live.summary().finished:
            _meddle(table, buttons, random)
        else:
            time.sleep(0.001)
        clock.sleep_until(clock.now_us() + (5_000 if ledger.holding else 130_000))
        rig.poll()
        table.poll()


def _meddle(table, buttons, random):
    game = table.view.game
    searching = game.start is not None and game.start.go_us is not None
    table.submit(SpinWheel(NOW), None)
    if game.choices:
        table.submit(inputs.Choose(NOW, game.choices[0].name), None)
    for team in range(len(game.buttons)):
        buttons.move(team, down=random.random() < (0.3 if searching else 0.99))
    if searching:
        table.submit(random.choice([inputs.Confirm(NOW)] * 4 + [inputs.Reject(NOW)]), None)


def _referee(home, kind, random):
    journal, clock = Journal(home), VirtualClock()
    if kind == "tournament":
        tournaments = TournamentService(home, journal)
        tournaments.start()
        tournaments.refresh().result()
        (
            tournaments.open(_CUP.name) if tournaments.view.listings else tournaments.create(_CUP)
        ).result()
        while match_id := tournaments.view.tournament.tables[0].now:
            if random.random() < 0.3 and not tournaments.view.tournament.match(match_id).tag:
                tournaments.do(EnterScore(match_id, (3, 1))).result()
                _announce(match=match_id, score=(3, 1))
                continue
            lease = tournaments.begin(match_id, clock, MatchOptions()).result()
            _play(lease.ledger, clock, random, match=match_id)
            lease.leave()
            tournaments.refresh().result()
    while True:
        game = kind_named(kind)
        if left := journal.games(resumable=True, limit=1):
            _play(Ledger.resume(game, left[0].id, journal, clock), clock, random)
        _play(Ledger.begin(game, _SETUPS[kind], journal, clock), clock, random)


if __name__ == "__main__":
    _referee(Path(sys.argv[1]), sys.argv[2], Random(int(sys.argv[3])))
