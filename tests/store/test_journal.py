import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sockgame.games import read_any_log
from sockgame.rules.game import Summary
from sockgame.store import journal_sql
from sockgame.store.journal import FILE_NAME, Journal
from tests.support.disks import full_disk
from tests.support.programs import sets_an_open_file_aside


def standing(red, blue=0, finished=False):
    return Summary(("Red", "Blue"), (red, blue), 0 if finished else None, finished)


def play(journal, *lines, finished=False):
    recording = journal.begin("match", "header", standing(0))
    for count, line in enumerate(lines, start=1):
        recording.append(line, standing(count, finished=finished))
    journal.flush()
    return recording


@pytest.fixture
def journal(home):
    with closing(Journal(home)) as journal:
        yield journal


def test_what_is_saved_is_there_for_the_next_program(journal, home):
    recording = play(journal, "one", "two")
    assert recording.saved_count == 3
    assert Journal(home).lines("latest") == ["header", "one", "two"]
    assert Journal(home).game(recording.id).summary.score == (2, 0)


def test_games_are_listed_by_when_they_were_last_played(journal):
    first, second = play(journal, "a"), play(journal, "b", finished=True)
    assert [game.id for game in journal.games()] == [second.id, first.id]
    journal.reopen(first.id).append("c", standing(2))
    journal.flush()
    assert [game.id for game in journal.games()] == [first.id, second.id]
    assert [game.id for game in journal.games(resumable=True)] == [first.id]


def test_looking_makes_no_files(home):
    assert Journal(home).games() == []
    assert not home.exists()


def test_two_programs_that_carry_on_one_game_both_keep_their_version(journal, home):
    game_id = play(journal, "shared").id
    with closing(Journal(home)) as other:
        ours, theirs = journal.reopen(game_id), other.reopen(game_id)
        for writer, recording, line in ((journal, ours, "ours"), (other, theirs, "theirs")):
            recording.append(line, standing(2))
            writer.flush()
    logs = sorted(journal.lines(game.id) for game in journal.games())
    assert logs == [["header", "shared", "ours"], ["header", "shared", "theirs"]]


def test_on_a_full_disk_a_game_waits_in_memory_and_is_saved_when_there_is_room(home):
    journal = Journal(home)
    with full_disk(room_bytes=40_000):
        recording = play(journal, "x" * 50_000)
        assert "not being saved" in journal.problem
        assert journal.reopen(recording.id) is recording
        assert [game.id for game in journal.games(resumable=True)] == [recording.id]
    journal.close()
    assert journal.problem is None
    assert Journal(home).lines(recording.id)[1] == "x" * 50_000


def test_an_unexpected_error_is_told_and_costs_no_other_game(home, caplog):
    with closing(Journal(home)) as journal:
        play(journal, "half of a character: \ud83e")
        assert "unexpected UnicodeEncodeError" in journal.problem
        later = play(journal, "a")
    assert Journal(home).lines(later.id) == ["header", "a"]
    assert [record.exc_info[0] for record in caplog.records] == [UnicodeEncodeError]


def test_a_folder_that_cannot_be_made_is_only_a_warning(tmp_path):
    (tmp_path / "file").touch()
    with closing(Journal(tmp_path / "file" / "home")) as journal:
        play(journal, "a")
        assert "not being saved" in journal.problem
        assert journal.lines("latest") == ["header", "a"]


@pytest.mark.parametrize("first", ["read", "write"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(journal, home, first):
    home.mkdir()
    (home / "journal.damaged-1.sqlite3").write_bytes(b"earlier")
    (home / FILE_NAME).write_bytes(b"not a database" * 100)
    if first == "read":
        assert journal.games() == []
    play(journal, "a")
    assert "journal.damaged-2.sqlite3" in journal.damage
    assert (home / "journal.damaged-1.sqlite3").read_bytes() == b"earlier"
    assert (home / "journal.damaged-2.sqlite3").read_bytes() == b"not a database" * 100
    assert Journal(home).lines("latest") == ["header", "a"]


@pytest.mark.parametrize(("tag", "copys_tag"), [("tournament:1", None), ("phone", "phone")])
def test_the_second_version_of_a_game_is_not_the_tournaments(journal, home, tag, copys_tag):
    ours = journal.begin("match", "header", standing(0), tag)
    journal.flush()
    with closing(Journal(home)) as other:
        other.reopen(first_id := ours.id).append("theirs", standing(11, finished=True))
    for line in ("ours", "ours again"):
        ours.append(line, standing(1, 11, finished=True))
        journal.flush()
    assert {game.id: game.tag for game in journal.games()} == {first_id: tag, ours.id: copys_tag}


@sets_an_open_file_aside
def test_a_station_follows_a_journal_that_another_program_has_repaired(journal, home):
    recording = journal.begin("match", "header", standing(0), "tournament:1")
    for line in ("one", "two", "three"):
        recording.append(line, standing(1))
    journal.flush()
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript("DELETE FROM lines WHERE line = 'two'")
    game_id, other = recording.id, Journal(home)
    assert other.lines(game_id) == ["header", "one"]
    aside = {path: path.read_bytes() for path in home.glob("journal.damaged-1.sqlite3*")}
    recording.append("four", standing(2))
    assert journal.flush()
    assert [(game.id, game.tag) for game in other.games()] == [(game_id, "tournament:1")]
    assert other.lines(game_id) == ["header", "one", "two", "three", "four"]
    assert aside and all(path.read_bytes() == data for path, data in aside.items())


def test_a_file_from_a_later_release_is_left_alone(journal, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute(f"PRAGMA user_version = {len(journal_sql.MIGRATIONS) + 1}")
    before = (home / FILE_NAME).read_bytes()
    play(journal, "a")
    assert "later release" in journal.problem
    assert (home / FILE_NAME).read_bytes() == before


def test_a_version_1_journal_opens_whole(journal, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parent / "samples" / "journal-1.sql").read_text())
    games = journal.games()
    assert [(g.summary.score, g.summary.finished) for g in games] == [
        ((1, 1), False),
        ((0, 1), True),
    ]
    for game in games:
        assert read_any_log(journal.lines(game.id)).judged().summary() == game.summary
