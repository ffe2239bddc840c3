import sqlite3
from contextlib import closing
from datetime import datetime
from random import Random

import pygame
import pytest

from sockgame.devices.controls import Action
from sockgame.rules.options import Team
from sockgame.store.tournaments import FILE_NAME
from sockgame.tournament.actions import EnterScore, MoveMatch
from sockgame.tournament.plan import Targets, fewest_teams
from sockgame.tv.home import HomeScene
from sockgame.tv.kit.busy_scene import BusyScene
from sockgame.tv.match.scene import begin_match
from sockgame.tv.sound import Cue
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.lobby import TournamentsScene
from sockgame.words.tournament import FORMAT_TITLES
from tests.support.pub_referee import Referee
from tests.support.tournaments import PUB_TEAMS, plan_for


@pytest.fixture
def referee(tv):
    yield Referee(tv.open(TournamentsScene(tv.ui, tv.host, tv.library, tv.tournaments)))
    tv.tournaments.close()


def board(referee, format="knockout", teams=4, **options):
    ui = referee.tv.ui
    referee.tv.tournaments.create(plan_for(format, teams, **options)).result()
    referee.tv.open(BoardScene(ui, referee.tv.host, referee.tv.library, referee.tv.tournaments))
    referee.settle()
    return referee.tv.scene


def tournament(referee):
    return referee.tv.tournaments.view.tournament


def results(referee, count, random=None):
    for _ in range(count):
        if now := next((call.now for call in tournament(referee).tables if call.now), None):
            target = tournament(referee).matches[now].target
            score = (target, random.randrange(target) if random else 0)
            referee.tv.tournaments.do(EnterScore(now, score)).result()
    referee.settle()


def read(tv):
    while isinstance(tv.scene, BusyScene):
        tv.wait(ms=10)
    return tv


def test_a_dropped_list_is_drawn_after_each_formats_length_is_shown(referee, tv, tmp_path):
    (file := tmp_path / "teams.csv").write_text("Team\n" + "\n".join(PUB_TEAMS), encoding="utf-8")
    read(tv.drop(file)).choose("Add 13 teams")
    assert tv.sees("13 teams") and tv.sees("1. Sock Horror")
    referee.choose("Done", "Tables", "Format")
    assert tv.sees("24 or 25 matches") and tv.sees("about 2 h 50 min")
    assert tv.untidy() == []
    referee.choose("Make the draw")
    assert tv.sees("Sock Cup") and tv.sees("Winners’ round 1")
    assert (tournament(referee).format, len(tournament(referee).tables)) == ("double-knockout", 2)


def test_teams_are_typed_or_pasted_and_can_be_reseeded(referee, tv):
    referee.choose("New tournament", "Make the draw", "Type a team")
    referee.type("Owls: Ann")
    referee.type("owls")
    assert tv.sees("Another team has that name")
    referee.press("escape")
    tv.host.phone_bridge.on_text("1. Foxes: Bo\n2. Hares: Cy\n3. Owls")
    read(tv).choose("Add 3 teams")
    assert tv.sees("Already in the list: 1 team")
    referee.choose("3. Hares", "Make it the top seed", "Done", "Make the draw")
    assert [team.name for team in tournament(referee).teams] == ["Hares", "Owls", "Foxes"]
    assert tournament(referee).record.targets == Targets.all(5)


def test_a_slip_of_the_finger_does_not_lose_the_list(referee, tv):
    referee.choose("New tournament", "Teams")
    tv.host.phone_bridge.on_text("Owls\nFoxes")
    read(tv).choose("Add 2 teams")
    referee.press("escape", "escape", "space")
    assert tv.sees("New tournament") and tv.sees("2 teams")


def test_a_team_that_is_listed_twice_is_named_and_can_be_left_out(referee, tv):
    referee.choose("New tournament", "Teams")
    tv.host.phone_bridge.on_text("Owls\nFoxes\nOwls")
    assert read(tv).sees("again on row 3") and not tv.sees("Add")
    assert tv.choose("Leave lines out").choose("3.").act(Action.BACK).sees("Add 2 teams")


def test_ctrl_v_on_new_tournament_previews_a_sheet_whose_columns_can_be_put_right(
    referee, tv, monkeypatch
):
    sheet = "Team\tWith\tPlayer\nOwls\tBo\tAnn\nFoxes\tDi\tCy"
    monkeypatch.setattr("pygame.scrap.get_text", lambda: sheet)
    referee.choose("New tournament")
    tv.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL).wait(ms=20)
    assert read(tv).choose("With").choose("Player").sees("Bo, Ann") and tv.untidy() == []
    referee.choose("Add 2 teams", "Done", "Make the draw")
    assert tournament(referee).teams[1] == Team("Foxes", ("Di", "Cy"))


@pytest.mark.parametrize("format", FORMAT_TITLES)
@pytest.mark.parametrize("teams", [2, 13, 64])
def test_every_page_is_tidy_and_every_team_is_on_one(referee, tv, format, teams):
    teams = max(teams, fewest_teams(format))
    scene = board(referee, format, teams, tables=2 if teams < 64 else 5)
    results(referee, teams // 2, Random(1))
    first, words = scene.page.title, set()
    while not words or scene.page.title != first:
        assert tv.untidy() == []
        words |= set(tv.text.split())
        tv.act(Action.NO)
    assert {team.name for team in tournament(referee).teams} <= words


def test_thirteen_teams_fit_one_page_and_sixty_four_turn_by_themselves(referee, tv):
    board(referee, teams=13)
    assert all(f"T{seed} " in tv.text for seed in range(1, 14))
    scene = board(referee, teams=64, name="Open")
    seen = [scene.page.title for _ in range(5) if tv.wait(10)]
    assert [title.split()[2] for title in seen] == ["2", "3", "4", "1", "2"]


def test_a_match_at_the_station_ends_on_the_podium(referee, tv):
    board(referee, teams=["Owls", "Foxes"], targets=Targets.all(1))
    referee.play(1)
    assert tv.sees("Champions! Foxes") and tv.sees("2nd Owls")
    assert tv.audio.spoken[-1] == "Won by Foxes" and Cue.WIN in tv.audio.cues


def test_an_impossible_score_is_refused_where_it_is_typed(referee, tv):
    board(referee)
    referee.enter(1, "13-7")
    assert tv.sees("so the winner has 12 at most")
    referee.press("backspace")
    assert tournament(referee).matches["1"].score is None


def test_two_buttons_are_enough_to_enter_a_score(referee, tv):
    board(referee)
    tv.act(Action.BACK)
    referee.choose("Matches to play", "1.", "Enter the score", "T4", "12–9")
    assert tournament(referee).matches["1"].score == (9, 12)
    assert isinstance(tv.scene, BoardScene)


def test_a_correction_names_what_it_would_wipe_and_asks(referee, tv):
    board(referee)
    results(referee, 3)
    referee.menu("Matches played")
    for answer, champion in (("No", 0), ("Yes", None)):
        referee.choose("1.", "Correct the score")
        referee.type("7 11")
        assert tv.sees("Wipe 1 match?") and tv.sees("match 3 (T1 11–0 T2)")
        referee.choose(answer)
        assert tournament(referee).champion == champion


def test_a_late_team_that_cannot_join_is_told_why(referee, tv):
    board(referee)
    referee.menu("Add a late team")
    referee.type("Late")
    assert tv.sees("Late cannot join: the bracket has no free bye")


def test_a_match_is_found_among_many_and_put_off(referee, tv):
    board(referee, "round-robin", 12)
    referee.menu("Matches to play", "Find a match")
    referee.type("1")
    referee.press("space")
    referee.choose("Put it off")
    assert tournament(referee).matches["1"].put_off and tv.sees("Play match 2")


def test_the_night_can_be_shortened_once_it_has_begun(referee, tv):
    tv.tournaments.now_s = lambda: int(datetime(2027, 3, 5, 19).timestamp())
    board(referee, teams=8)
    referee.menu("Tables and targets")
    assert tv.sees("7 matches to go. Ends about 20:30")
    referee.choose("Tables")
    assert tv.sees("Ends about 19:55") and len(tournament(referee).tables) == 1
    referee.press("escape")
    assert len(tournament(referee).tables) == 2


def test_paper_comes_from_the_referees_menu(referee, tv, home):
    board(referee)
    referee.menu()
    for label in ("Score slips", "Bracket and results", "Results for a spreadsheet"):
        referee.choose("Print and export", label)
        while isinstance(tv.scene, BusyScene):
            tv.wait(ms=1)
        referee.press("escape")
    assert sorted(path.suffix for path in (home / "printouts").iterdir()) == [
        ".csv",
        ".pdf",
        ".pdf",
    ]


def test_the_screen_goes_on_while_another_writer_holds_the_file(referee, tv, home):
    board(referee)
    tv.tournaments.start()
    referee.menu("Matches to play", "1.", "Enter the score")
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        tv.type("11 7").wait_for("One moment")
    referee.settle()
    assert tv.sees("Match 1: T1 11–7 T4")


def test_a_review_that_unseats_a_played_match_is_put_to_the_referee(referee, tv):
    board(referee, targets=Targets.all(1))
    referee.play(0)
    results(referee, 2)
    referee.menu("Matches played", "1.", "Review a round", "Reverse", "The wrong item")
    referee.press("escape", "escape")
    assert tv.sees("Which is right for match 1?")
    referee.choose("Follow the game", "Yes, wipe")
    assert tv.sees("Now T4 v T2")


def test_any_round_of_a_friendly_is_reviewed_from_the_pause_menu(referee, tv):
    setup = tv.library.match_setup((Team("Red"), Team("Blue")))
    tv.open(scene := begin_match(tv.ui, tv.host, setup))
    referee.win_rounds(0, 1)
    referee.press("escape")
    referee.choose("Review a round")
    assert tv.sees("Round 2") and tv.sees("Red 1 – 1 Blue")
    assert tv.sees("Blue slapped first, by about 40 ms")
    assert tv.sees("The buttons time to within 10 ms") and tv.untidy() == []
    referee.choose("Another round", "Round 1", "Replay", "A button was at fault")
    first = scene.game.rounds[0]
    assert (first.outcome, first.reviews[0].reason) == ("void", "A button was at fault")
    assert tv.scene is scene and scene.game.score[0] == 0


def test_the_other_tables_score_is_the_first_thing_in_the_referees_menu(referee, tv):
    board(referee, tables=2)
    referee.press("escape", "space")
    assert tv.sees("T2 v T3") and tv.sees("as in 11-7")
    referee.type("7-11")
    assert tournament(referee).matches["2"].score == (7, 11)
    assert isinstance(tv.scene, BoardScene)


def test_idle_tables_do_not_hide_the_one_that_is_still_playing(referee, tv):
    board(referee, teams=2, tables=4)
    tv.tournaments.do(MoveMatch("1", 3)).result()
    assert "Table 4 Now T1 v T2" in referee.screen()


def test_a_page_of_a_few_tables_has_room_for_long_names(referee, tv):
    scene = board(referee, teams=PUB_TEAMS, tables=5)
    tv.act(Action.NO)
    assert scene.page.title == "On the tables"
    assert tv.sees("The Holey Terrors of Upper Tooting") and tv.untidy() == []


def test_resume_opens_the_games_own_tournament_not_the_last_one_changed(referee, tv):
    board(referee, name="Juniors")
    referee.press("space")
    referee.win_rounds(0)
    referee.press("escape")
    referee.choose("Save and leave")
    referee.menu("Leave the tournament")
    tv.tournaments.create(plan_for("knockout", 4, name="Seniors")).result()
    tv.open(HomeScene(tv.ui, tv.services))
    referee.choose("Resume")
    assert tv.sees("Juniors") and tv.sees("Now T1 1–0 T4")


def test_formats_are_explained_before_there_are_teams_and_typing_ends_on_done(referee, tv):
    referee.choose("New tournament")
    assert tv.sees("Two losses and you are out")
    referee.choose("Teams", "Type a team")
    for line in ("Owls", "Foxes", ""):
        referee.type(line)
    referee.press("space")
    assert tv.sees("New tournament") and tv.sees("1 match")


def test_a_long_wipe_lists_a_match_on_each_line(referee, tv):
    board(referee, "double-knockout", 16)
    results(referee, 30)
    referee.menu("Matches played", "1.", "Correct the score")
    referee.type("0 11")
    lines = [writing.text for writing in tv.window.canvas.writings]
    assert sum(line.startswith("match ") and line.endswith(")") for line in lines) == 6
    assert tv.sees("more") and tv.untidy() == []


def test_the_third_step_waits_for_its_match(referee, tv):
    board(referee, third_place=True, tables=2)
    results(referee, 3)
    assert tv.sees("Champions! T1") and tv.sees("3rd Still to be played")
    results(referee, 1)
    assert tv.sees("3rd T4")


def test_another_tables_score_is_taken_without_leaving_the_match(referee, tv):
    board(referee, tables=2)
    elsewhere = tournament(referee).tables[1].now
    referee.press("space", "escape")
    referee.choose("Score from table 2")
    referee.type("11 7")
    assert tournament(referee).matches[elsewhere].score == (11, 7)
    assert tv.scene.title == "The Sock Game"


@pytest.mark.parametrize(
    ("answer", "state", "put_off"), [("Withdraw T4", "walkover", False), ("Wait", "ready", True)]
)
def test_a_no_show_is_dealt_with_from_its_match(referee, tv, answer, state, put_off):
    board(referee)
    referee.menu("Matches to play", "1.", "A team has not turned up", answer)
    match = tournament(referee).matches["1"]
    assert (match.state, match.put_off) == (state, put_off)
    assert tv.sees("Now T2 v T3")


def test_a_no_show_in_a_group_need_not_cost_the_whole_night(referee, tv):
    board(referee, "groups", 6)
    assert tv.sees("Group A Top 2 go through")
    referee.menu("Matches to play", "1.", "A team has not turned up")
    assert tv.sees("only this one, enter a score of 11–0") and tv.untidy() == []


def test_long_names_are_read_in_full_beside_the_list_and_on_the_podium(referee, tv):
    teams = [f"The Right Honourable {kind} Appreciation Society" for kind in ("Argyle", "Tartan")]
    board(referee, teams=teams)
    results(referee, 1)
    assert tv.sees(f"Champions! {teams[0]}") and tv.untidy() == []
    referee.press("escape", "space")
    assert tv.scene.title == "Matches played"
    assert tv.sees(f"Match 1 {teams[0]} {teams[1]} 11–0") and tv.untidy() == []


def test_the_footer_turns_pages_with_whatever_the_referee_holds(referee, tv):
    scene = board(referee, "groups", 13)
    assert tv.sees("Arrows Next page")
    assert tv.press("right").scene.page.title == "Bracket"
    assert tv.act(Action.NO).sees("No Next page") and scene.page.title == "Groups"


@pytest.mark.parametrize("reduced_motion", [True, False])
def test_the_podium_stands_still_only_with_reduced_motion(referee, tv, reduced_motion):
    tv.ui.settings.change(reduced_motion=reduced_motion)
    board(referee, teams=2)
    results(referee, 1)
    tv.loop.draw()
    first = tv.window.as_png()
    tv.wait(0.5).loop.draw()
    assert (tv.window.as_png() == first) is reduced_motion
