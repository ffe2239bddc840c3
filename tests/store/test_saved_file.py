import json
import subprocess
import sys

import pytest
from msgspec import Struct

from sockgame.store.item_sets import ItemSets
from sockgame.store.saved_file import MAX_BYTES, SavedFile
from tests.support.disks import contents, full_disk, read_only_copy
from tests.support.programs import ROOT


class Drawer(Struct, frozen=True):
    socks: int = 0
    owners: tuple[str, ...] = ()


UPGRADES = [
    lambda old: {"socks": old["pairs"] * 2, "owner": old["owner"]},
    lambda old: {"socks": old["socks"], "owners": [old["owner"]]},
]
VERSIONS = {
    1: '{"pairs": 2, "owner": "Ann"}',
    2: '{"version": 2, "socks": 4, "owner": "Ann"}',
}


def drawer(folder):
    return SavedFile(folder / "drawer.json", Drawer(), UPGRADES)


def test_a_save_clears_away_what_a_killed_one_left(tmp_path):
    (tmp_path / "drawer.json").write_text(VERSIONS[1])
    for name in ("drawer.json", "drawer.version-1.json", "other.json"):
        (tmp_path / f".{name}.1.draft").write_text("{")
    drawer(tmp_path).change(socks=5)
    assert [each.name for each in tmp_path.glob("*.draft")] == [".other.json.1.draft"]


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_file_is_upgraded_as_it_is_read_and_copied_before_it_is_written(tmp_path, version):
    (tmp_path / "drawer.json").write_text(VERSIONS[version])
    with read_only_copy(tmp_path) as folder:
        assert drawer(folder).value == Drawer(4, ("Ann",))
    for socks in (5, 6):
        drawer(tmp_path).change(socks=socks)
    saved = json.loads((tmp_path / "drawer.json").read_text())
    assert saved == {"version": 3, "socks": 6, "owners": ["Ann"]}
    assert (tmp_path / f"drawer.version-{version}.json").read_text() == VERSIONS[version]


def test_an_old_file_that_cannot_be_upgraded_is_left_as_it_is(tmp_path):
    (tmp_path / "drawer.json").write_text('{"pears": 2}')
    (file := drawer(tmp_path)).change(socks=1)
    assert "not as version 1 wrote it" in file.problem
    assert (tmp_path / "drawer.json").read_text() == '{"pears": 2}'


def test_a_change_that_met_a_full_disk_is_saved_with_the_next(tmp_path):
    (file := drawer(tmp_path)).change(socks=1)
    before = contents(tmp_path)
    with full_disk():
        file.change(socks=2)
    assert "not saved" in file.problem and contents(tmp_path) == before
    file.change(owners=("Bo",))
    assert (file.problem, drawer(tmp_path).value) == (None, Drawer(2, ("Bo",)))


def test_six_programs_importing_eight_sets_each_lose_none(home, tmp_path):
    (source := tmp_path / "items.txt").write_text("Cork\nKey\n")
    script = (
        "import sys; from sockgame.cli.main import sockgame; import sockgame.cli.items as _\n"
        "print(flush=True); input()\n"
        "for n in range(8):\n"
        "    args = ['items', 'import', sys.argv[1], '--name', f'{sys.argv[2]} {n}']\n"
        "    sockgame(args, standalone_mode=False)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    programs = [
        subprocess.Popen([sys.executable, "-c", script, source, who], **pipes) for who in "ABCDEF"
    ]
    for program in programs:
        program.stdout.readline()
    for program in programs:  # All are ready, so they set off together.
        program.stdin.write(b"\n")
        program.stdin.flush()
    for program in programs:
        program.communicate()
    assert len(ItemSets(home).all()) == 1 + 48


def test_nothing_is_saved_that_would_be_too_big_to_read_back(tmp_path):
    (file := drawer(tmp_path)).change(socks=5)
    file.change(owners=("A" * MAX_BYTES,))
    assert file.problem == "drawer.json is not saved (file too large)"
    assert drawer(tmp_path).value == Drawer(5)
    file.change(owners=("Ann",))
    assert (file.problem, drawer(tmp_path).value) == (None, Drawer(5, ("Ann",)))
