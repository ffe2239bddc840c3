"""`make test-pi`: the real setup.sh, apt and pip, in an arm64 Debian Trixie root under qemu.

It needs root. The kernel is this machine's, so there is no boot, screen, sound card or pin. Two
packages come only from Raspberry Pi's own archive, and empty ones stand in for them.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.programs import ROOT, need
from tests.support.sound_cards import SoundCards

BASE = ROOT / "build" / "trixie-arm64.tar"
ON_A_NEW_CARD = "python3,sudo,systemd,ca-certificates"
STAND_IN_PACKAGES = ("python3-lgpio", "raspi-utils")
BINFMT = Path("/proc/sys/fs/binfmt_misc")
CMDLINE = "console=tty1 rootwait\n"
# /proc is a plain folder, so that it can hold a Pi's files beside links into the real one.
ENTER = """
mount -t proc proc "$0/real-proc"
mount --rbind /dev "$0/dev"
exec chroot "$0" /bin/sh -ec "$1"
"""


def let_the_kernel_run_arm64():
    """Where systemd runs, installing qemu-user-static has done this already."""
    if not (BINFMT / "register").exists():
        subprocess.run(["mount", "-t", "binfmt_misc", "binfmt_misc", BINFMT], check=True)
    if not (BINFMT / "qemu-aarch64").exists():
        (BINFMT / "register").write_text(Path("/usr/lib/binfmt.d/qemu-aarch64.conf").read_text())


class Pi:
    def __init__(self, root):
        self.root = root
        subprocess.run(["tar", "-xf", BASE, "-C", root, "--exclude=./dev/*"], check=True)
        self.write("proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0")
        self.write("boot/firmware/cmdline.txt", CMDLINE)
        (root / "real-proc").mkdir()
        for name in ("self", "thread-self", "1", "sys", "mounts", "cpuinfo", "filesystems"):
            (root / "proc" / name).symlink_to(f"/real-proc/{name}")
        for name in ("etc/hosts", "etc/resolv.conf"):
            shutil.copy(Path("/", name), root / name)
        self.env = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin", "SYSTEMD_OFFLINE": "1"}
        self.env |= {key: os.environ[key] for key in ["PIP_INDEX_URL"] if key in os.environ}
        if "PIP_CERT" in os.environ:
            shutil.copy(os.environ["PIP_CERT"], root / "pip.crt")
            self.env["PIP_CERT"] = "/pip.crt"
        self.cards = SoundCards(root, "/")
        for name in STAND_IN_PACKAGES:
            fields = "Version: 1\nArchitecture: all\nMaintainer: test\nDescription: empty\n"
            self.write(f"tmp/{name}/DEBIAN/control", f"Package: {name}\n{fields}")
            self.run(f"dpkg-deb --build /tmp/{name} && dpkg --install /tmp/{name}.deb")
        self.run("apt-get -qq update && apt-get -qq install passwd")
        self.run("useradd --create-home player && groupadd gpio && chmod -R a+w /cards")
        for name in ("sockgame", "hardware"):
            shutil.copytree(ROOT / name, root / "game" / name)
        for name in ("pyproject.toml", "constraints.txt", "README.md", ".gitignore"):
            shutil.copy(ROOT / name, root / "game")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def run(self, script, **env):
        command = [shutil.which("unshare"), "--mount", "sh", "-ec", ENTER, self.root, script]
        done = subprocess.run(command, env=self.env | env, capture_output=True, text=True)
        print(f"$ {script}\n{done.stdout[-2500:]}")
        assert done.returncode == 0, done.stderr[-4000:]
        return done.stdout

    def sockgame(self, arguments, **env):
        return self.run(f"runuser -u player -- env HOME=/home/player sockgame {arguments}", **env)

    def configuration(self):
        folders = (self.root / name for name in ("etc", "boot", "var/lib/sockgame-setup"))
        paths = (path for folder in folders for path in folder.rglob("*"))
        return {
            str(path.relative_to(self.root)): path.readlink()
            if path.is_symlink()
            else path.is_file() and path.read_bytes()
            for path in paths
        }


@pytest.fixture(scope="module")
def pi(tmp_path_factory):
    need("mmdebstrap", "qemu-aarch64-static")
    assert os.geteuid() == 0, "run: sudo make test-pi"
    let_the_kernel_run_arm64()
    if not BASE.exists():
        BASE.parent.mkdir(exist_ok=True)
        command = ["mmdebstrap", "--quiet", "--arch=arm64", "--variant=apt"]
        draft = BASE.with_suffix(".draft.tar")
        subprocess.run([*command, f"--include={ON_A_NEW_CARD}", "trixie", draft], check=True)
        draft.rename(BASE)
    root = tmp_path_factory.mktemp("pi")
    root.chmod(0o755)
    pi = Pi(root)
    pi.run("sh /game/hardware/pi/setup.sh", SUDO_USER="player")
    yield pi
    shutil.rmtree(root)


def test_the_pi_will_boot_into_the_game_at_60_hz(pi):
    assert pi.run("uname -m; python3 -V").startswith("aarch64\nPython 3.13")
    assert pi.run("systemctl is-enabled sockgame; systemctl get-default").split() == [
        "enabled",
        "multi-user.target",
    ]
    assert "video=HDMI-A-1:1920x1080@60" in pi.configuration()["boot/firmware/cmdline.txt"].decode()
    assert {"gpio", "audio", "video", "dialout"} <= set(pi.run("id -nG player").split())
    pi.run("visudo -cq; command -v udisksctl lsblk")


def test_a_second_run_changes_nothing(pi):
    once = pi.configuration()
    pi.run("sh /game/hardware/pi/setup.sh")
    assert pi.configuration() == once


def test_doctor_plays_its_tone_on_the_socket_that_the_tv_is_in(pi):
    pi.cards.plug_the_tv_into(2)
    report = json.loads(pi.sockgame("doctor --json", **pi.cards.env))
    checks = {check["name"]: check for check in report["checks"]}
    assert "HDMI 2" in checks["audio"]["detail"] and "espeak-ng" in checks["audio"]["detail"]
    assert pi.cards.heard() == {"vc4hdmi1"}
    assert checks["storage"]["ok"] and checks["rig"]["ok"]
    assert "lgpio" in checks["gpio"]["remedy"]


def test_the_package_built_here_plays_a_match_and_prints(pi, wheel):
    shutil.copy(wheel, pi.root / "tmp")
    pi.run(f"/opt/sockgame/bin/pip install -q --force-reinstall --no-deps /tmp/{wheel.name}")
    assert " won " in pi.sockgame("demo --fast --seed 1 --size 640x360")
    pi.sockgame("race-list --teams 2 --players 4 --pdf /tmp/race.pdf")
    assert (pi.root / "tmp" / "race.pdf").read_bytes().startswith(b"%PDF")


def test_it_can_be_undone(pi):
    pi.run("sh /game/hardware/pi/setup.sh --undo")
    after = pi.configuration()
    assert after["boot/firmware/cmdline.txt"] == CMDLINE.encode()
    assert [name for name in after if "sockgame" in name] == []
