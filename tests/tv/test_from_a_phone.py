"""What a referee's phone sees of the TV, and what its taps do there."""

from sockgame.rules.inputs import NOW, Foul, Review
from sockgame.rules.options import Team
from sockgame.tournament.actions import AnswerQuery, EnterScore, RenameTeam
from sockgame.tournament.plan import Plan, Targets
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.tournament.board import BoardScene
from tests.support.pub_referee import Referee


def at_the_board(tv):
    teams = tuple(map(Team, ("Owls", "Foxes", "Hares", "Elks")))
    tv.tournaments.create(Plan("Cup", teams, "knockout", targets=Targets.all(1))).result()
    referee = Referee(tv.open(HomeScene(tv.ui, tv.services)))
    referee.choose("Tournament", "Cup")
    return referee


def test_go_on_counts_the_moment_that_it_is_offered(tv):
    at_the_board(tv).press("space")
    bridge = tv.host.phone_bridge
    tv.scene.table.submit(Foul(NOW, 0, "peeking"), None)
    tv.wait_for(lambda: "Go on" in [hint.label for hint in bridge.screen.offers])
    bridge.press("ok", bridge.screen, bridge.table.view.revision)
    assert isinstance(tv.wait(ms=50).scene, BoardScene)


def test_a_phone_is_told_why_its_text_was_refused(tv):
    bridge = tv.host.phone_bridge
    at_the_board(tv).menu("Add a late team")
    bridge.type_text("Owls", bridge.screen.prompt)
    tv.wait(0.5)
    assert "Owls is already" in bridge.screen.detail

    tv.open(TextEntry(tv.ui, "Name", print, check=lambda text: f"{text} is taken")).wait(0.5)
    bridge.type_text("Ann", bridge.screen.prompt)
    tv.wait(0.5)
    assert bridge.screen.prompt.problem == "Ann is taken"


def test_a_team_that_is_renamed_in_mid_match_wins_under_its_new_name(tv):
    (referee := at_the_board(tv)).press("space")
    quick_play_teams = tv.ui.settings.value.teams
    tv.tournaments.do(RenameTeam("Owls", Team("Newts"))).result()
    assert tv.wait(0.5).sees("Newts") and not tv.sees("Owls")
    referee.win_rounds(0)
    assert tv.wait(1).sees("Newts won!") and not tv.sees("Owls")
    assert tv.ui.settings.value.teams == quick_play_teams


def test_a_win_on_review_sets_the_reason_apart_from_the_ruling(tv):
    (referee := at_the_board(tv)).press("space")
    referee.win_rounds(0)
    tv.host.phone_bridge.table.submit(Review(NOW, 0, "reverse", "Nudged"), None)
    assert tv.wait(1).sees("Reversed on review · Nudged")


def test_a_question_that_a_phone_has_answered_leaves_the_tv(tv):
    referee = at_the_board(tv)
    referee.play(0)
    for match in "23":
        tv.tournaments.do(EnterScore(match, (1, 0))).result()
    referee.menu("Matches played", "1.", "Review a round", "Reverse", "The wrong item")
    referee.press("escape", "escape")
    assert tv.sees("Which is right for match 1?")
    tv.tournaments.do(RenameTeam("Owls", Team("Newts"))).result()
    tv.wait(0.5).ui.scenes[-2].draw(canvas := tv.window.canvas)
    assert "Newts" in [writing.text for writing in canvas.writings]
    tv.tournaments.do(AnswerQuery("1", follow_game=False)).result()
    assert isinstance(tv.wait(0.5).scene, BoardScene)
