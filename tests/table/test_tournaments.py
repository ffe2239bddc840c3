import sqlite3
import threading
from contextlib import closing

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.inputs import NOW, Undo
from sockgame.rules.options import Team
from sockgame.store import file_lock
from sockgame.store.database import StorageError
from sockgame.store.tournaments import FILE_NAME, TournamentStore
from sockgame.table.disputes import Dispute
from sockgame.tournament.actions import AddTeam, AnswerQuery, EnterScore, PutOff, Withdraw
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.state import Query
from sockgame.words.lease import trouble_text


def test_a_match_played_at_a_table_feeds_the_bracket(stations):
    station = stations().create().begin("1").points_to(1)
    assert station.match("1").state == "playing"
    assert station.tournaments.view.live_scores == {"1": (0, 1)}
    station.points_to(0, 1)
    assert (station.match("1").score, station.match("3").teams) == ((1, 2), (3, None))
    assert station.tournament.tables[0].now == "2"


def test_an_undo_after_the_win_gives_the_match_its_table_back(stations):
    station = stations().create().begin("1").points_to(0, 0)
    assert station.match("1").state == "done"
    station.rule(Undo(NOW))
    assert (station.match("1").state, station.match("1").table) == ("playing", 0)
    assert station.match("3").teams == (None, None)
    assert station.points_to(1, 1).match("1").score == (1, 2)


def test_a_win_that_only_reached_the_journal_is_picked_up_by_the_next_program(stations):
    killed = stations().create().begin("1").points_to(0, 0)
    assert killed.tournaments.view.tournament.matches["1"].score is None
    assert stations().open().tournaments.view.tournament.matches["1"].score == (2, 0)


def test_a_match_is_resumed_at_its_score_after_a_kill_or_being_put_off(stations):
    stations().create().begin("1").points_to(1).tournaments.close()
    station = stations().open().begin("1").leave()
    station.do(PutOff("1"))
    assert station.begin("2").leave().begin("1").lease.ledger.live.score == (0, 1)


def test_a_game_has_one_referee_and_one_that_never_began_leaves_no_trace(stations):
    station = stations().create(teams=3).begin("2")
    with pytest.raises(SockGameError, match="open on another screen"):
        station.begin("2")
    assert (station.leave().match("2").state, station.match("2").tag) == ("ready", None)


def test_a_review_of_a_saved_game_changes_the_bracket(stations):
    station = stations().create().begin("1").points_to(0, 1, 0).leave()
    station.review("1", 2, "Reverse")
    assert (station.match("1").score, station.match("3").teams[0]) == ((1, 2), 3)
    station.review("1", 2, "Replay")
    assert station.match("1").playable
    assert station.begin("1").lease.ledger.live.score == (1, 1)


def test_a_review_of_a_game_in_play_goes_through_its_table(stations):
    station = stations().create().begin("1").points_to(0)
    station.review("1", 0, "Reverse")
    assert station.points_to(1).match("1").score == (0, 2)
    assert len(station.journal.games()) == 1


@pytest.mark.parametrize("meanwhile", ["left", "taken up"])
def test_a_review_reaches_a_game_that_changed_hands_while_it_was_looked_at(stations, meanwhile):
    station = stations().create().begin("1").points_to(0)
    if meanwhile == "taken up":
        station.leave()
    dispute = Dispute.saved("latest", station.journal, station.clock, station.tournaments)
    seen, reverse = dispute.game.rounds[0], dispute.timeline(dispute.game, 0).remedies[1]
    if meanwhile == "taken up":
        station.begin("1")
    station.points_to(1)
    if meanwhile == "left":
        station.leave()
    dispute.rule(0, seen, reverse, "On a second look")
    if meanwhile == "taken up":
        station.leave()
    assert station.match("1").score == (0, 2)
    assert len(station.journal.games()) == 1


def test_a_review_that_would_wipe_a_later_match_waits_for_the_referee(stations):
    station = stations().create().begin("1").points_to(0, 1, 0).leave()
    station.do(EnterScore("2", (2, 0)))
    station.do(EnterScore("3", (2, 0)))
    station.review("1", 2, "Reverse")
    assert (station.tournament.champion, station.tournament.queries) == (0, (Query("1", (1, 2)),))
    with pytest.raises(WouldWipeError, match=r"match 3 \(T1 2–0 T2\)"):
        station.do(AnswerQuery("1", follow_game=True))
    station.do(AnswerQuery("1", follow_game=True), may_wipe=["3"])
    assert (station.match("3").teams, station.tournament.queries) == ((3, 1), ())


def test_a_typed_score_and_a_game_that_disagree_are_both_kept_until_the_referee_says(stations):
    station = stations().create().begin("1").points_to(1)
    stations().open().do(EnterScore("1", (2, 1)))
    assert station.match("1").score == (2, 1)
    assert "2–1 has been entered" in trouble_text(station.lease.trouble)
    assert station.points_to(1).tournament.queries == (Query("1", (0, 2)),)
    station.do(AnswerQuery("1", follow_game=False))
    assert (station.match("1").score, stations().open().tournament.queries) == ((2, 1), ())


def test_a_typed_correction_outlasts_the_game_that_it_corrects(stations):
    station = stations().create().begin("1").points_to(0, 0).leave()
    station.do(EnterScore("1", (0, 2)))
    assert stations().open().match("1").score == (0, 2)


def test_a_win_comes_before_a_withdrawal_that_follows_it_at_once(stations):
    station = stations().create().begin("1").points_to(0, 0)
    station.do(Withdraw("T4"))
    assert station.match("1").state == "done"


def test_writers_at_once_lose_nothing(stations):
    ids = list(stations().create("round-robin", 10).tournament.matches)
    writers = [stations(patient=False).open() for _ in range(3)]
    for writer in writers:
        writer.tournaments.start()
    asked = [
        writers[i % 3].tournaments.do(EnterScore(each, (2, i % 2))) for i, each in enumerate(ids)
    ]
    for future in asked:
        future.result(60)
    for station in (*writers, stations().open()):
        assert [m.score for m in station.tournament.matches.values()] == [
            (2, i % 2) for i in range(45)
        ]


def test_a_started_service_never_keeps_its_caller_waiting_for_another_writer(stations, home):
    station = stations().create()
    station.tournaments.start()
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asked = station.tournaments.do(EnterScore("1", (2, 0)))
        assert not asked.done()
        other.execute("COMMIT")
    assert asked.result(60) == "Match 1: T1 2–0 T4"


def test_a_started_service_sees_other_programs_results_by_itself(stations):
    station = stations().create()
    station.tournaments.start()
    stations().open().do(EnterScore("1", (2, 0)))
    for _ in range(3000):
        if station.tournaments.view.tournament.matches["1"].score:
            return
        threading.Event().wait(0.02)
    raise AssertionError("it never looked")


def test_play_goes_on_while_the_file_is_held_and_is_saved_afterwards(stations, home, monkeypatch):
    monkeypatch.setattr(file_lock, "BUSY_TIMEOUT_S", 0.01)
    station, command = stations().create("round-robin"), stations(patient=False).open()
    with closing(sqlite3.connect(home / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        station.do(EnterScore("1", (2, 0)))
        station.do(AddTeam(Team("Late")))
        assert station.match("1").score == (2, 0)
        assert "cannot be saved" in station.tournaments.view.problem
        with pytest.raises(StorageError):
            command.do(EnterScore("2", (2, 1)))
    command.do(EnterScore("2", (2, 1)))
    assert (len(station.tournament.teams), station.tournaments.view.problem) == (5, None)
    saved = TournamentStore(home).load("Cup")
    assert (saved.matches["1"].score, saved.matches["2"].score) == ((2, 0), (2, 1))


def test_a_whole_tournament_can_begin_on_a_disk_that_takes_nothing(stations, home):
    home.write_text("in the way")
    station = stations().create(teams=2)
    station.do(EnterScore("1", (2, 0)))
    assert station.tournament.champion == 0
    assert [each.champion for each in station.tournaments.view.listings] == ["T1"]
    home.unlink()
    station.tournaments.refresh().result()
    assert TournamentStore(home).load("Cup").champion == 0


def test_with_no_folder_nothing_is_saved(stations, home):
    station = stations(None).create()
    station.do(EnterScore("1", (2, 0)))
    assert (station.open().match("1").score, station.tournaments.view.problem) == ((2, 0), None)
    assert not home.exists()


@pytest.mark.parametrize("folder", ["saved", None])
def test_a_match_counts_after_another_tournament_is_opened(stations, home, folder):
    station = stations(folder and home).create().begin("1").points_to(0).create(name="Plate")
    assert station.points_to(0).tournament.name == "Plate"
    assert (station.lease.held, station.lease.trouble) == (True, None)
    assert (stations() if folder else station).tournaments.find("Cup").result().match("1").score
    assert station.match("1").state == "ready"


def test_a_result_is_saved_to_a_tournament_that_is_not_open(stations, home):
    station = stations().create().begin("1").create(name="Plate").points_to(0, 0)
    station.tournaments.refresh().result()
    assert TournamentStore(home).load("Cup").match("1").score == (2, 0)


def test_trouble_reaches_a_match_whose_tournament_is_not_open(stations):
    station = stations().create().begin("1").points_to(0).create(name="Plate")
    stations().open().do(PutOff("1"))
    station.tournaments.refresh().result()
    assert station.lease.trouble.kind == "put-off"


@pytest.mark.parametrize("error", [SockGameError("The cause"), RuntimeError("The cause")])
def test_an_error_that_nobody_waits_for_is_shown_until_it_passes(stations, monkeypatch, error):
    def fail(*_, **__):
        raise error

    station = stations().create().begin("1").points_to(0)
    with monkeypatch.context() as broken:
        broken.setattr(station.journal, "games", fail)
        station.tournaments.refresh()
        assert "The cause" in station.tournaments.view.problem
    station.tournaments.refresh()
    assert station.tournaments.view.problem is None

    with monkeypatch.context() as broken:
        broken.setattr(station.journal, "games", fail)
        station.leave()
    station.tournaments.refresh()
    assert "The cause" in station.tournaments.view.problem
    assert station.begin("1").leave().tournaments.view.problem is None
