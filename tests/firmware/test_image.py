"""The image that ships is the one that its source makes."""

import hashlib
import subprocess

from sockgame.devices.controller.flash import IMAGE
from sockgame.devices.controller.messages import BoardHello
from tests.support.programs import ROOT, need

FIRMWARE = ROOT / "firmware"
# Another compiler makes other bytes from the same source.
COMPILER_OF_THE_IMAGE = "5.4.0"
REMEDY = "the image is older than its source: run `make -C firmware`"


def source_digest():
    names = sorted(["Makefile", *(path.name for path in FIRMWARE.glob("*.[ch]"))])
    source = b"".join((FIRMWARE / name).read_bytes() for name in names)
    return hashlib.sha256(source.replace(b"\r", b"")).hexdigest()[:8]


def program(image):
    records = [bytes.fromhex(line[1:]) for line in image.read_text().split()]
    return b"".join(record[4:-1] for record in records if record[3] == 0)


def test_the_image_carries_the_digest_of_todays_source():
    assert source_digest().encode() in program(IMAGE), REMEDY


def test_the_source_builds_without_a_warning_into_that_image(tmp_path):
    need("make", "avr-gcc", "shasum")
    built = tmp_path / "built.hex"
    subprocess.run(["make", "-sC", FIRMWARE, f"BUILD={tmp_path}", f"IMAGE={built}"], check=True)
    assert source_digest().encode() in program(built)
    if subprocess.getoutput("avr-gcc -dumpversion") == COMPILER_OF_THE_IMAGE:
        assert program(built) == program(IMAGE), REMEDY


def test_it_is_the_only_image_in_the_package():
    assert list((ROOT / "sockgame").rglob("*.hex")) == [IMAGE]


def test_a_board_names_its_build(probe):
    assert BoardHello(1, source_digest(), session=7) in probe.listen(150_000)
