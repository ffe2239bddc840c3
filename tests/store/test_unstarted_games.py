import gc
import weakref
from contextlib import closing

from sockgame.rules.game import Summary
from sockgame.store.journal import MAX_UNSTARTED, Journal

UNSTARTED = Summary(("Red", "Blue"), (0, 0), None, finished=False, started=False)
STARTED = Summary(("Red", "Blue"), (0, 0), None, finished=False)


def test_it_is_found_by_id_and_tag_but_is_neither_listed_nor_written(home):
    with closing(Journal(home)) as journal:
        recording = journal.begin("match", "header", UNSTARTED, "tournament:1")
        recording.append("a button", UNSTARTED)
        assert recording.saved_count == 2 and journal.flush()
        assert journal.reopen(recording.id) is recording
        assert [game.id for game in journal.games(tag="tournament:1")] == [recording.id]
        assert journal.games() == journal.games(tag="tournament:1", resumable=True) == []
    assert not home.exists()


def test_once_started_it_is_kept_from_its_first_line_even_if_all_is_undone(home):
    with closing(Journal(home)) as journal:
        recording = journal.begin("match", "header", UNSTARTED)
        for line, summary in (("a button", UNSTARTED), ("a spin", STARTED), ("undo", UNSTARTED)):
            recording.append(line, summary)
            journal.flush()
    with closing(Journal(home)) as journal:
        journal.reopen("latest").append("a button", UNSTARTED)
    assert Journal(home).lines("latest") == ["header", "a button", "a spin", "undo", "a button"]


def test_old_ones_are_forgotten_but_one_still_on_a_table_is_kept_when_it_starts(home):
    with closing(Journal(home)) as journal:
        waiting = journal.begin("match", "header", UNSTARTED)
        left = weakref.ref(journal.begin("match", "header", UNSTARTED))
        for _ in range(MAX_UNSTARTED):
            journal.begin("match", "header", UNSTARTED)
        gc.collect()
        assert left() is None
        waiting.append("a spin", STARTED)
    assert [game.id for game in Journal(home).games()] == [waiting.id]
