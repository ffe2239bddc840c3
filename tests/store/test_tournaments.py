import sqlite3
from contextlib import closing, nullcontext
from functools import partial

import pytest

from sockgame.errors import SockGameError
from sockgame.store.database import StorageError
from sockgame.store.tournaments import FILE_NAME, SCHEMA, TournamentStore
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.decide import decide, make_draw
from sockgame.tournament.listing import Listing
from sockgame.words.tournament_json import report
from tests.support.disks import wipe_page
from tests.support.programs import CASES, sets_an_open_file_aside
from tests.support.tournaments import plan_for


def enter(store, match_id, name="Cup"):
    return store.change(name, partial(decide, action=EnterScore(match_id, (11, 7))))


def played(home, name="Cup"):
    return list(TournamentStore(home).load(name).record.results)


def tamper(home, script):
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript(script)


@pytest.fixture(params=["a command", "a station"])
def store(home, request):
    store = TournamentStore(home)
    with store.database.kept_open() if request.param == "a station" else nullcontext():
        store.create(make_draw(plan_for("knockout", 8)))
        enter(store, "1")
        enter(store, "2")
        yield store


def test_each_writer_decides_on_what_the_other_has_saved(store, home):
    enter(TournamentStore(home), "5")
    enter(store, "3")
    assert played(home) == ["1", "2", "5", "3"]


def test_a_name_is_taken_whatever_its_case_and_is_never_a_path_or_a_query(store, home):
    with pytest.raises(SockGameError, match="already a tournament called CUP"):
        store.create(make_draw(plan_for("knockout", 2, "CUP")))
    odd = "../x'; DROP TABLE events; --"
    store.create(make_draw(plan_for("knockout", 2, odd)))
    assert [each.name for each in store.listings()] == [odd, "Cup"]
    assert played(home) == ["1", "2"]


def test_looking_creates_nothing(home):
    with pytest.raises(SockGameError, match="No tournament is called “Cup”"):
        enter(TournamentStore(home), "1")
    assert not home.exists()


@sets_an_open_file_aside
@pytest.mark.parametrize("mishap", ["deleted", "overwritten"])
def test_a_running_program_writes_its_tournament_back_if_the_file_goes(store, home, mishap):
    (home / FILE_NAME).unlink()
    if mishap == "overwritten":
        (home / FILE_NAME).write_bytes(b"not a database" * 100)
    enter(store, "3")
    assert played(home) == ["1", "2", "3"]


@sets_an_open_file_aside
def test_a_garbled_event_costs_only_what_came_after_it(store, home):
    store.create(make_draw(plan_for("knockout", 2, "Plate")))
    enter(store, "1", "Plate")
    tamper(home, """UPDATE events SET event = '{"ev' WHERE event LIKE '%"match":"2"%'""")
    fresh = TournamentStore(home)
    assert list(fresh.load("Cup").record.results) == ["1"]
    assert "tournaments.damaged-1.sqlite3" in fresh.database.damage
    assert played(home, "Plate") == ["1"]


@pytest.mark.parametrize("outline", ["NULL", "'{'"])
def test_a_listing_that_is_not_stored_is_worked_out_from_the_events(store, home, outline):
    stored = store.listings()
    tamper(home, f"UPDATE tournaments SET outline = {outline}")
    assert TournamentStore(home).listings() == stored
    assert stored == [Listing("Cup", "knockout", 8, 2, 7, None, False)]


@pytest.mark.parametrize(("position", "names"), [(0, ["Plate"]), (2, ["Plate", "Cup"])])
def test_a_garbled_tournament_hides_no_other_from_the_list(store, home, position, names):
    store.create(make_draw(plan_for("knockout", 2, "Plate")))
    tamper(
        home,
        f"""UPDATE tournaments SET outline = NULL;
        UPDATE events SET event = '{{' WHERE tournament = 'cup' AND position = {position}""",
    )
    assert [each.name for each in TournamentStore(home).listings()] == names


def test_a_lost_page_costs_only_the_tournaments_that_it_held(home):
    store = TournamentStore(home)
    for name in ("Ashes", "Bowl", "Cup"):
        store.create(make_draw(plan_for("round-robin", 12, name)))
        for number in range(1, 61):
            enter(store, str(number), name)
    wipe_page(home / FILE_NAME, holding=b'ashes\x32{"event"')
    fresh = TournamentStore(home)
    assert 0 < len(fresh.load("Ashes").record.results) < 60
    assert "Rescued: 3; check their latest results. Cut short: Ashes." in fresh.database.damage
    assert [len(played(home, name)) for name in ("Bowl", "Cup")] == [60, 60]
    assert [each.name for each in fresh.listings()] == ["Cup", "Bowl", "Ashes"]
    enter(store, "61", "Ashes")  # This program still has all of it.
    assert len(played(home, "Ashes")) == 61


def test_a_swiss_tournament_that_is_cut_short_before_a_pairing_can_go_on(home):
    TournamentStore(home).create(make_draw(plan_for("swiss", 4)))
    tamper(home, "UPDATE events SET event = '{' WHERE position = 1")
    assert enter(TournamentStore(home), "1").tournament.matches["1"].score == (11, 7)


def test_a_deleted_tournament_does_not_come_back_with_a_rescue(home):
    store = TournamentStore(home)
    for name in ("Ashes", "Cup"):
        store.create(make_draw(plan_for("round-robin", 12, name)))
        for number in range(1, 31):
            enter(store, str(number), name)
    store.delete("Ashes")
    tamper(home, "UPDATE events SET event = '{' WHERE position = 20")
    (fresh := TournamentStore(home)).load("Cup")
    assert [each.name for each in fresh.listings()] == ["Cup"]
    assert "ashes" not in fresh.database.damage.lower()


def test_a_tournament_whose_draw_is_lost_is_named(store, home):
    tamper(home, "UPDATE events SET event = '' WHERE position = 0")
    fresh = TournamentStore(home)
    with pytest.raises(SockGameError, match="No tournament"):
        fresh.load("Cup")
    assert "None was rescued. Lost: cup." in fresh.database.damage


def test_a_later_releases_file_is_left_alone(store, home):
    tamper(home, "PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="later release"):
        enter(store, "3")
    tamper(home, f"PRAGMA user_version = {len(SCHEMA.migrations)}")
    assert played(home) == ["1", "2"]


def test_a_version_1_file_still_opens_with_the_same_results(home):
    home.mkdir()
    tamper(home, (CASES / "tournaments" / "version-1.sql").read_text(encoding="utf-8"))
    store = TournamentStore(home)
    for name, order in {
        "Groups": "T2 T6 Late Owls T5 T3 T4",
        "Double": "T1 Late T4 T5 T2 T3 T6",
    }.items():
        tournament = store.load(name)
        assert " ".join(row["team"] for row in report(tournament)["standings"]) == order
        assert tournament.finished
        assert all(tournament.matches[each].score for each in tournament.record.results)
    assert {each.champion for each in store.listings()} == {"T1", "T2"}
    assert store.database.damage is None
