import shutil
from pathlib import Path

from sockgame.store.supernatural_pace import open_pace


def test_a_version_1_pace_opens(tmp_path):
    sample = Path(__file__).parent / "samples" / "supernatural-pace-1.json"
    shutil.copy(sample, tmp_path / "supernatural-pace.json")
    saved = open_pace(tmp_path)
    assert (saved.value.pace, saved.problem) == ("by-hand", None)
