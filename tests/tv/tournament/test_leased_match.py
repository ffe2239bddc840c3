from contextlib import closing

from sockgame.tv.home import HomeScene
from sockgame.tv.match.scene import MatchScene
from sockgame.tv.menus.history import SavedGameScene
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
