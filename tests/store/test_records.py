"""The records always say what the journal says, whatever becomes of their index."""

import shutil
import threading
from contextlib import closing
from random import Random

import pytest

from sockgame.games import GAMES, kind_named
from sockgame.rules import inputs
from sockgame.rules.log import header_line, input_line
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.inputs import Forfeit
from sockgame.rules.race.state import RaceOptions
from sockgame.rules.records import Find
from sockgame.rules.wheel import lay_wheel
from sockgame.store.evening import BREAK_S, evening_length, in_order_played
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from sockgame.store.recording import ClockReading
from sockgame.store.records_index import FILE_NAME
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.companion import Next
from sockgame.supernatural.deal import Player, Seating
from sockgame.supernatural.kind import SUPERNATURAL_CARDS
from sockgame.words.languages import language_named
from tests.support.disks import RELEASED, contents, full_disk, read_only_copy, wipe_page
from tests.support.game import BLUE, RED
from tests.support.programs import run, run_json
from tests.support.saved_games import SavedMatch, SavedRace, open_records


@pytest.fixture
def journal(home):
    with closing(Journal(home, kind_named)) as journal:
        yield journal


@pytest.fixture
def players(home):
    return PlayerList(home)


@pytest.fixture
def records(home, journal, players):
    return open_records(home, journal, players)


def totals(records, name):
    record = records.of(name)
    best = record.best_find()
    return record.games, record.wins, record.finds, best and best.time_us / 1e6


def everything(records):
    return records.of_each(records.names())


def test_games_that_the_first_release_saved_are_listed(home):
    shutil.copytree(RELEASED / "home", home)
    PlayerList(home).add(["Newcomer"])
    listed = run_json("players", "list")["players"]
    assert [each["name"] for each in listed] == ["Ann", "Bo", "Cy", "Di", "Newcomer", "Zoë"]
    assert listed[0] == {"name": "Ann", "games": 2, "wins": 1, "finds": 6, "best_find_us": 3336273}
    assert list(listed[4].values()) == ["Newcomer", 0, 0, 0, None]
    assert "2 games, 1 win, 6 finds; best 3.34 s" in run("players", "list").stdout


def test_with_no_games_nobody_is_listed_and_nothing_is_written(home):
    assert run_json("players", "list") == {"players": []} and not home.exists()


def test_an_undo_after_the_win_takes_back_the_win_and_the_best_find(journal, records):
    match = SavedMatch(journal).find_in(4, RED).find_in(3, RED)
    assert totals(records, "ann") == (1, 1, 2, 3)
    match.undo()
    assert totals(records, "Ann") == (1, 0, 1, 4)


def test_a_review_of_an_old_game_moves_the_find_but_not_the_game(journal, records):
    old = SavedMatch(journal).find_in(3, RED).find_in(4, RED)
    SavedMatch(journal).find_in(5, RED, "Marble")
    assert totals(records, "Ann") == (2, 1, 3, 3)
    old.do(inputs.Review, 0, "reverse", "Seen again")
    assert totals(records, "Ann") == (2, 0, 2, 4) and totals(records, "Bo") == (2, 0, 1, None)
    assert [search.item for search in records.recent_searches("Ann", 2)] == ["Cork", "Marble"]


def test_renames_merges_and_deletions_apply_to_saved_games(journal, players, records):
    SavedMatch(journal, "Ann", "Bo").find_in(4, RED).find_in(5, RED)
    quick = SavedMatch(journal, "Annie", "BO").find_in(3, RED)
    players.learn(records.names())
    players.rename("Ann", "Anna")
    players.merge("Annie", "Anna")
    players.delete("Bo")
    assert records.names() == ["Anna"] and totals(records, "Anna") == (2, 1, 3, 3)
    assert records.of("Anna").best_find(but_for=quick.recording.id).time_us == 4_000_000
    assert totals(records, "Bo") == (0, 0, 0, None)
    assert list(records.strengths(["Anna", "Bo", "Cy"])) == ["Anna"]


def test_the_best_of_another_game_is_known_behind_any_number_of_better_ones(journal, records):
    slow = SavedMatch(journal).find_in(30, RED)
    quick = SavedMatch(journal, target=11)
    for seconds in range(2, 10):
        quick.find_in(seconds, RED)
    best = records.of("Ann").best_find(but_for=quick.recording.id)
    assert best == Find(30_000_000, "Cork", slow.recording.id)


def test_the_nameless_bots_and_stand_ins_are_not_listed_and_namesakes_play_once(journal, records):
    SavedMatch(journal, "", "Sam,sam").find_in(3, RED).find_in(3, BLUE)
    seats = Player("Red"), Player("Purl", "best"), Player("Gran")
    game = SUPERNATURAL_CARDS.begin(seating := Seating(seats, 0, SavedDeck(None).deck))
    header = header_line(SUPERNATURAL_CARDS, seating)
    recording = journal.begin(SUPERNATURAL_CARDS.name, header, game.summary())
    recording.append(input_line(Next(1)), game.apply(Next(1)).summary())
    assert records.names() == ["Gran", "Sam"] and totals(records, "Sam") == (1, 0, 1, 3)


def test_a_leg_that_began_or_ended_by_eye_has_no_time_nor_has_a_forfeit(journal, records):
    race = SavedRace(journal).set_off().pass_on(BLUE).do(inputs.Award, RED).wait(2000)
    race.finish(RED).do(Forfeit, BLUE)
    times = [totals(records, name)[2:] for name in ("Ann", "Cy", "Eve", "Bo")]
    assert times == [(1, None), (1, None), (1, 2), (1, None)]


@pytest.mark.parametrize("buttons", ["blocks", "referee"])
def test_whoever_wins_more_rounds_is_the_stronger(journal, records, buttons):
    match = SavedMatch(journal, target=11, buttons=buttons)
    for team in (RED, RED, BLUE, RED, RED):
        match.find_in(3, team) if buttons == "blocks" else match.spin("Cork").do(inputs.Award, team)
    strengths = records.strengths(["Ann", "Bo"])
    assert strengths["Ann"] > strengths["Bo"]


def test_only_games_that_changed_are_replayed_even_after_a_restart(home, journal, records):
    matches = [SavedMatch(journal).find_in(3, RED) for _ in range(5)]
    records.refresh()
    matches[1].find_in(2, RED)
    replayed = []
    again = open_records(home, journal, game_named=lambda n: replayed.append(n) or GAMES[n])
    assert totals(again, "Ann") == (5, 1, 6, 2) and replayed == ["match"]


def test_an_index_kept_up_by_two_programs_in_turn_equals_a_fresh_one(home, journal, records):
    random, matches = Random(5), []
    with closing(Journal(home)) as other_journal:
        other = open_records(home, other_journal)
        for _ in range(60):
            if len(matches) < 3 or random.random() < 0.2:
                names = random.sample(["Ann", "Bo", "Cy", "Di"], 2)
                matches.append(SavedMatch(random.choice([journal, other_journal]), *names))
            match = random.choice(matches)
            if random.random() < 0.3:
                match.undo()
            else:
                match.find_in(random.randint(2, 6), random.randrange(2), "Marble")
            assert journal.flush() and other_journal.flush()
            random.choice([records, other]).refresh()
        assert everything(records) == everything(other) == everything(open_records(None, journal))


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: wipe_page(path, b'"performance":'),
        lambda path: path.write_bytes(path.read_bytes()[:63] + b"\x63" + path.read_bytes()[64:]),
    ],
    ids=["deleted", "garbage", "cut short", "a page lost", "a later release's"],
)
def test_a_harmed_index_costs_nothing(home, journal, records, harm):
    SavedMatch(journal).find_in(3, RED).find_in(4, RED)
    before = everything(records)
    harm(home / FILE_NAME)
    assert open_records(home, journal).of("Ann") == before["Ann"]
    assert everything(records) == before


def test_a_journal_that_is_put_back_from_a_backup_is_indexed_afresh(home, tmp_path):
    for name in ("Ann", "Cy"):
        with closing(Journal(home)) as journal:
            SavedMatch(journal, name).find_in(3, RED)
        shutil.copy(home / "journal.sqlite3", tmp_path / name)
    records = open_records(home, Journal(home))
    assert records.names() == ["Ann", "Bo", "Cy"]
    shutil.copy(tmp_path / "Ann", home / "journal.sqlite3")
    assert records.names() == ["Ann", "Bo"] and records.of("Bo").games == 1


def test_a_read_only_disk_gives_the_same_records(home):
    for seconds in (4, 3):  # The index is a game behind.
        open_records(home, Journal(home)).refresh()
        with closing(Journal(home)) as journal:
            SavedMatch(journal).find_in(seconds, RED)
    with read_only_copy(home) as copy:
        before = contents(copy)
        assert totals(open_records(copy, Journal(copy)), "Ann") == (2, 0, 2, 3)
        assert contents(copy) == before


def test_a_game_that_a_full_disk_refuses_counts_and_counts_once(home, journal, records):
    with full_disk():
        match = SavedMatch(journal).find_in(3, RED)
        assert totals(records, "Ann") == (1, 0, 1, 3)
        match.find_in(4, RED)
        assert totals(records, "Ann") == (1, 1, 2, 3)
    journal.close()
    assert journal.problem is None and totals(records, "Ann") == (1, 1, 2, 3)


def test_no_call_waits_for_the_indexing(home, journal):
    SavedMatch(journal).find_in(3, RED)
    may_replay = threading.Event()
    records = open_records(home, journal, game_named=lambda name: may_replay.wait() and GAMES[name])
    records.waits = False
    assert records.names() == [] and records.revision == 0
    may_replay.set()
    records.finish_refresh()
    assert records.names() == ["Ann", "Bo"]


WEEK_S = 7 * 24 * 3600


@pytest.mark.parametrize(
    ("clock_jumps", "wall_and_monotonic_s", "length"),
    [
        pytest.param(True, [(0, 0), (WEEK_S, 600), (WEEK_S + 600, 1200)], 3, id="Pi finds network"),
        pytest.param(True, [None, (0, 0), (600, 600)], 2, id="Pi starts where it left off"),
        pytest.param(True, [(0, 0), (1, 9), (2, BREAK_S + 10)], 1, id="Pi is left on"),
        pytest.param(True, [None, None, None], 3, id="Pi restarts for the awards"),
        pytest.param(False, [None, (0, 0), (600, 600)], 3, id="laptop restarts"),
        pytest.param(False, [(0, 0), (WEEK_S, 600), (WEEK_S, 900)], 2, id="laptop sleeps"),
    ],
)
def test_the_evening_is_the_games_since_the_last_break(
    journal, records, clock_jumps, wall_and_monotonic_s, length
):
    ids = [SavedMatch(journal).find_in(3, RED).recording.id for _ in range(3)]
    SavedMatch(journal, "", "").find_in(3, RED)
    now_s = journal.played_this_run[ids[0]].wall_s
    this_run = {
        game_id: ClockReading(now_s + times_s[0], times_s[1])
        for game_id, times_s in zip(ids, wall_and_monotonic_s, strict=True)
        if times_s
    }
    games = in_order_played(records.latest_games(), this_run)
    assert [game.saved.id for game in games] == ids
    assert evening_length(games, this_run, clock_jumps=clock_jumps) == length


def test_default_items_are_read_back_translatable_and_users_own_are_not(journal, records):
    SavedMatch(journal, "Ann", "Bo").find_in(3, RED, "Cork")  # From a small set of their own.
    teams = Team("Red", ("Cy", "Ed")), Team("Blue", ("Di", "Flo"))
    setup = new_setup(teams, lay_wheel(), RaceOptions(), seed=3)
    SavedRace(journal, setup=setup).set_off().pass_on(RED)

    def items_of(name):
        record = records.of(name)
        games = (each for game in records.latest_games() for each in game.performances)
        searches = [search for each in games if each.name == name for search in each.searches]
        return [
            each.item
            for each in (*record.best_finds, *record.items, *record.searches(9), *searches)
        ]

    german, first = language_named("de").say, setup.entries[0].item.name
    assert list(map(german, items_of("Ann"))) == ["Cork"] * 4
    assert items_of("Cy") == [first] * 4
    assert list(map(german, items_of("Cy"))) == [german(first)] * 4 != [first] * 4
