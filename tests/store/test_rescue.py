import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from sockgame.games import kind_named, read_any_log
from sockgame.store.journal import FILE_NAME, Journal
from sockgame.store.sqlite_pages import Pages
from tests.support.disks import PAGE_BYTES, RELEASED, contents, full_disk, read_only_copy
from tests.support.programs import run

LOGS = [p.read_text(encoding="utf-8").splitlines() for p in sorted(RELEASED.glob("logs/*"))]
LOGS = [lines for lines in LOGS if len(lines) > 2]


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A journal's bytes, and its games with their lines, the first played first."""
    folder, games = tmp_path_factory.mktemp("sound"), {}
    with closing(Journal(folder)) as journal:
        for number, lines in enumerate(LOGS * 5):
            log = read_any_log(lines)
            summary = log.at_last_line().summary()
            recording = journal.begin(log.kind.name, lines[0], summary, f"tournament:{number}")
            for line in lines[1:]:
                recording.append(line, summary)
            journal.flush()
            games[recording.id] = recording.as_saved_game(), lines
    return (folder / FILE_NAME).read_bytes(), games


def damaged(home, data):
    home.mkdir(exist_ok=True)
    (home / FILE_NAME).write_bytes(data)
    return Journal(home, kind_named)


def without_page(data, number):
    return data[: (number - 1) * PAGE_BYTES] + bytes(PAGE_BYTES) + data[number * PAGE_BYTES :]


def whole_games(journal, games):
    """Also checks that nothing is made up of a game that is not whole."""
    whole = []
    for game_id in games:
        run("export", game_id)  # Whichever of them meets the damage repairs it.
    for game in reversed(journal.games()):
        original, lines = games[game.id]
        kept = run("export", game.id).stdout.splitlines()
        assert kept == lines[: len(kept)]
        if not (game.summary.finished and game.summary == original.summary):
            assert game.summary == read_any_log(kept).at_last_line().summary()
        if (kept, game.summary, game.tag) == (lines, original.summary, original.tag):
            whole.append(game.id)
    return whole


def test_the_pages_give_the_rows_that_sql_gives(tmp_path):
    random, path = Random(1), tmp_path / "any.sqlite3"
    lengths = [
        *range(980, 1010),
        *range(4040, 4070),
        *(random.randrange(20_000) for _ in range(40)),
    ]
    rows = {
        (random.randint(-(2**62), 2**62) >> at % 63, at, "é" + "x" * n)
        for at, n in enumerate(lengths)
    }
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE keyed (a, b, c, PRIMARY KEY (a, b)) WITHOUT ROWID")
        db.execute("CREATE TABLE numbered (a, b, c)")
        for table in ("keyed", "numbered"):
            db.executemany(f"INSERT INTO {table} VALUES (?, ?, ?)", sorted(rows))
        expected = {*rows, *db.execute("SELECT rowid, * FROM numbered")}
    assert set(Pages(path).rows()) == expected


@pytest.mark.parametrize("percent", [99, 90, 75, 50])
def test_a_journal_that_is_cut_keeps_its_earlier_games(sound, home, percent):
    data, games = sound
    journal = damaged(home, cut := data[: len(data) * percent // 100])
    whole = whole_games(journal, games)
    assert whole == list(games)[: len(whole)]
    assert len(whole) >= len(games) * percent // 100 - 3
    assert (home / "journal.damaged-1.sqlite3").read_bytes() == cut


def test_any_lost_page_costs_no_result_and_makes_nothing_up(sound, home):
    data, games = sound
    for number in range(1, len(data) // PAGE_BYTES + 1, 2):
        journal = damaged(home, without_page(data, number))
        whole_games(journal, games)
        finished = {game.id for game, _ in games.values() if game.summary.finished}
        assert {game.id for game in journal.games() if game.summary.finished} == finished
        shutil.rmtree(home)


@pytest.mark.parametrize("page", [1, 2], ids=["the header", "the list of games"])
def test_games_are_worked_out_again_from_their_lines(sound, home, page):
    data, games = sound
    assert whole_games(damaged(home, without_page(data, page)), games) == list(games)


def test_the_message_counts_what_was_rescued_and_lost(sound, home):
    data, games = sound
    damaged(home, data)
    unfinished = [n for n, (game, _) in enumerate(games.values(), 1) if game.resumable]
    with closing(sqlite3.connect(home / FILE_NAME)) as db, db:
        db.execute("DELETE FROM lines WHERE game = ?", unfinished[:1])
        db.execute("UPDATE lines SET line = '{' WHERE game = ? AND position = 1", unfinished[1:2])
        db.execute("UPDATE games SET summary = x'00' WHERE number = ?", unfinished[2:3])
    assert run("history").stderr == (
        "sockgame: The saved games were damaged. Rescued: 13 whole, 1 in part. Lost: at least 1. "
        "That file is kept as journal.damaged-1.sqlite3\n"
    )


def test_what_a_power_cut_left_in_the_wal_file_is_rescued_too(sound, home, tmp_path):
    data, games = sound
    with closing(damaged(tmp_path / "running", data)) as running:
        latest = running.begin("match", "header", next(iter(games.values()))[0].summary)
        running.flush()
        journal = damaged(home, data[: len(data) // 2])
        shutil.copy(tmp_path / "running" / f"{FILE_NAME}-wal", home)
    for game_id in games:
        run("export", game_id)
    assert (home / "journal.damaged-1.sqlite3").exists()
    assert journal.lines(latest.id) == ["header"]


def test_a_disk_that_forbids_a_repair_is_read_and_left_as_it_is(sound, home):
    data, games = sound
    journal = damaged(home, without_page(data, 1))
    with read_only_copy(home) as folder:
        assert len(Journal(folder, kind_named).games()) == len(games)
    with full_disk():
        assert len(journal.games()) == len(games)
    assert {name for name, held in contents(home).items() if held} == {FILE_NAME}
    assert len(journal.games()) == len(games) and "kept as" in journal.damage


def test_a_later_releases_file_is_not_repaired(sound, home):
    cut = sound[0][:60] + (99).to_bytes(4) + sound[0][64 : 3 * PAGE_BYTES]
    journal = damaged(home, cut)
    assert journal.games() == [] and "later release" in journal.read_problem
    assert (home / FILE_NAME).read_bytes() == cut
