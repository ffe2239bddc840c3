import json
import re
import runpy

from sockgame.devices.rig_file import read_rig_file
from sockgame.devices.simulated.wheel import Build
from tests.support.programs import ROOT

HARDWARE = ROOT / "hardware"
GUIDE = {page: page.read_text("utf-8") for page in sorted(HARDWARE.glob("*.md"))}
PICTURES = sorted((HARDWARE / "pictures").glob("*.png"))


def test_every_picture_was_made_from_its_source_as_it_is_now():
    wanted = runpy.run_path(str(HARDWARE / "rebuild.py"))["fingerprints"]()
    made = json.loads((HARDWARE / "pictures" / "sources.json").read_text())
    assert made == wanted, "run python3 hardware/rebuild.py"
    assert {picture.stem for picture in PICTURES} == set(wanted)


def test_every_picture_is_small_and_is_shown():
    for picture in PICTURES:
        assert picture.stat().st_size < 100_000
        assert f"(pictures/{picture.name})" in "".join(GUIDE.values())


def test_the_guides_rig_settings_are_accepted_and_cover_each_spinner(tmp_path):
    kinds = set()
    for settings in re.findall(r"```toml\n(.*?)```", "".join(GUIDE.values()), re.DOTALL):
        (tmp_path / "rig.toml").write_text(f"{settings}\n" + controller_for(settings))
        kinds.add(read_rig_file(tmp_path / "rig.toml").spinner.kind)
    assert kinds == {"screen", "hand", "motor", "knob", "controller-hand", "controller-stepper"}


def controller_for(settings):
    return '[controller]\nport = "auto"\n' if '"controller-' in settings else ""


def test_the_driver_current_table_follows_its_formula():
    rows = re.findall(r"\| R(\d+) \| (\S+) V \| (\S+) V", GUIDE[HARDWARE / "controller-rig.md"])
    assert len(rows) == 3
    for milliohms, *volts in rows:
        assert volts == [f"{8 * amps * int(milliohms) / 1000:.2f}" for amps in (0.5, 0.7)]


def test_the_simulated_disc_is_the_printed_one():
    assert f"slots = {Build().slots};" in (HARDWARE / "printed" / "spinner.scad").read_text()


def test_the_parts_that_no_diagram_shows_are_both_listed_and_explained():
    for part in ("lever connector", "10 nf"):
        assert all(part in GUIDE[HARDWARE / page].lower() for page in ("parts.md", "README.md"))
