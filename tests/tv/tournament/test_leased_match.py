from contextlib import closing

import pytest

from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.options import MatchOptions, Team
from sockgame.tournament.actions import SetHeadStarts
from sockgame.tournament.plan import Plan
from sockgame.tv.home import HomeScene
from sockgame.tv.match.scene import MatchScene
from sockgame.tv.menus.history import SavedGameScene
from sockgame.tv.tournament.leased_match import LeasedMatchScene
from tests.support.tournament_program import Program


def test_history_resumes_a_tournaments_match_only_with_its_lease(tv, home):
    def resume():
        tv.open(SavedGameScene(tv.ui, tv.host, tv.tournaments, tv.host.journal.game("latest")))
        tv.wait(1).press("return")

    other = Program(home, lease_clock=tv.lease_clock)
    with closing(other.journal):
        tag = other.create().begin("1").points_to(0).match("1").tag
        tv.open(HomeScene(tv.ui, tv.services))
        resume()
        assert tv.sees("open in another program")
        other.leave()
    resume()
    assert isinstance(tv.scene, MatchScene)
    assert tv.tournaments.lease_on(tag).table is tv.scene.table
    tv.scene.close()
    assert tv.tournaments.lease_on(tag) is None


@pytest.mark.parametrize("on", [False, True])
def test_a_tournament_has_head_starts_only_if_they_are_turned_on(tv, on):
    tv.host.players.add(["Ann"])
    tv.host.players.change("Ann", head_start_us=2_000_000)
    teams = Team("Owls", ("Ann",)), Team("Bats", ("Bo",))
    tv.tournaments.create(Plan("Cup", teams, "knockout")).result()
    tv.tournaments.do(SetHeadStarts(on)).result()
    lease = tv.tournaments.begin("1", tv.clock, MatchOptions(handicap=True)).result()
    tv.open(LeasedMatchScene(tv.ui, tv.host, lease, tv.tournaments))
    tv.scene.table.submit(Spin(NOW, 1), None)
    assert tv.wait(1).sees("Bo waits 2 s") == tv.scene.game.options.handicap == on
