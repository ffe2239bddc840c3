import shutil
import sys
from pathlib import Path

from sockgame.store.seats import FILE_NAME, GAMES_KEPT, SavedSeats, Seat, new_seat_token


def held():
    return (Seat(new_seat_token(), "a phone"), Seat(new_seat_token()))


def test_version_1_seats_open(tmp_path):
    sample = Path(__file__).parent / "samples" / "supernatural-seats-1.json"
    shutil.copy(sample, tmp_path / FILE_NAME)
    seats = (Seat("a" * 32, "first", "b" * 32), Seat("c" * 32))
    assert SavedSeats(tmp_path).games == {"0a1b2c3d4e": seats}


def test_seats_follow_a_rematch_and_are_forgotten_with_no_game(tmp_path):
    saved, ours, theirs = SavedSeats(tmp_path), held(), held()
    saved.keep("another", theirs)
    saved.keep("first", ours)
    saved.keep("rematch", ours)
    assert SavedSeats(tmp_path).games == {"another": theirs, "rematch": ours}
    assert sys.platform == "win32" or (tmp_path / FILE_NAME).stat().st_mode & 0o077 == 0
    saved.keep(None, ours)
    assert SavedSeats(tmp_path).games == {"another": theirs}


def test_a_game_without_phones_saves_nothing(tmp_path):
    SavedSeats(tmp_path).keep("game", (Seat(new_seat_token()),))
    assert list(tmp_path.iterdir()) == []


def test_only_the_latest_games_are_kept():
    saved = SavedSeats(None)
    for number in range(GAMES_KEPT + 1):
        saved.keep(str(number), held())
    assert list(saved.games) == [str(number + 1) for number in range(GAMES_KEPT)]


def test_a_damaged_file_is_left_alone_and_the_seats_hold_in_memory(tmp_path):
    (tmp_path / FILE_NAME).write_text(damaged := '{"games": {"x": [{"token": ""}]}}')
    saved, seats = SavedSeats(tmp_path), held()
    saved.keep("game", seats)
    assert saved.games == {"game": seats} and FILE_NAME in saved.problem
    assert (tmp_path / FILE_NAME).read_text() == damaged
