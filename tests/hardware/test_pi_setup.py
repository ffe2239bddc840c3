"""The set-up script, on a scratch root. PATH holds only stand-ins and a few harmless tools."""

import shutil
import subprocess

import pytest

from sockgame.devices.power import COMMANDS
from tests.support.programs import ROOT, need

SCRIPT, UNIT = (ROOT / "hardware" / "pi" / name for name in ("setup.sh", "sockgame.service"))
TOOLS = ["cat", "chmod", "cp", "cut", "dirname", "grep", "ln", "mkdir", "mv", "rm", "sed", "tr"]
TOOLS += ["xargs", "touch", "sync"]
CMDLINE = "boot/firmware/cmdline.txt"

# Each keeps its part of the system's state as files in $STATE.
STAND_INS = {
    "id": 'if [ "$1" = -u ]; then cat "$STATE/uid"; else cd "$STATE/groups"; echo *; fi',
    "getent": '[ "$1" = group ] || { [ "$2" != nobody-here ] && echo "$2:x:1:1::/home/$2:sh"; }',
    "gpasswd": 'if [ "$1" = -a ]; then touch "$STATE/groups/$3"; else rm "$STATE/groups/$3"; fi',
    "dpkg": 'cat "$STATE/architecture"',
    "dpkg-query": '[ -e "$STATE/packages/$4" ] && echo install ok installed',
    "apt-get": 'shift; for p; do case $p in -*) ;; *) touch "$STATE/packages/$p";; esac; done',
    "apt-mark": "",
    "visudo": "",
    "runuser": "",
    "python3": 'mkdir -p "$4/bin"; cp "$(dirname "$0")/python" "$4/bin/python"',
    "python": 'touch "$(dirname "$0")/sockgame"',
    "systemctl": """case $1 in
        get-default) cat "$STATE/target";;
        set-default) echo "$2" >"$STATE/target";;
        is-enabled) [ -e "$STATE/$3" ];;
        is-active) [ -e "$STATE/running" ];;
        start) touch "$STATE/running";;
        stop) rm -f "$STATE/running";;
        enable) touch "$STATE/enabled";;
        disable) rm -f "$STATE/enabled";;
        esac""",
}


class ScratchPi:
    def __init__(self, folder):
        self.root, self._bin, self._log = folder / "root", folder / "bin", folder / "log"
        self._bin.mkdir()
        for tool in TOOLS:
            (self._bin / tool).symlink_to(shutil.which(tool))
        for name, body in STAND_INS.items():
            self.stand_in(name, body)
        self.write("proc/device-tree/model", "Raspberry Pi 5 Model B\0")
        self.write("etc/os-release", "VERSION_CODENAME=bookworm\n")
        self.write(CMDLINE, "console=tty1 rootwait\n")
        state = {"uid": "0", "architecture": "arm64", "target": "graphical.target"}
        for name, text in {**state, "groups/video": "", "packages/python3-venv": ""}.items():
            self.write(f"state/{name}", f"{text}\n")

    def stand_in(self, name, body):
        (self._bin / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"$LOG"\n{body}\n')
        (self._bin / name).chmod(0o755)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def files(self):
        paths = (path for path in self.root.rglob("*") if not path.is_dir())
        return {str(path.relative_to(self.root)): path.read_text() for path in paths}

    def run(self, *args, user="pat"):
        self._log.write_text("")
        environment = {
            "PATH": self._bin, "SOCKGAME_SETUP_ROOT": self.root, "STATE": self.root / "state",
            "LOG": self._log, "SUDO_USER": user,
        }  # fmt: skip
        done = subprocess.run(
            ["/bin/sh", SCRIPT, *args], env=environment, capture_output=True, text=True
        )
        self.calls = self._log.read_text()
        return done


@pytest.fixture
def pi(tmp_path):
    need("sh", *TOOLS)
    return ScratchPi(tmp_path)


def test_the_script_passes_shellcheck():
    need("shellcheck")
    done = subprocess.run(["shellcheck", SCRIPT], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_installed_unit_passes_systemd_analyze(pi):
    need("systemd-analyze")
    pi.run()
    unit = pi.root / "etc/systemd/system" / UNIT.name
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    # An unknown key or a bad value is only a warning, which names the unit.
    assert done.returncode == 0 and "sockgame" not in done.stderr
    assert {"Restart=always", "StartLimitIntervalSec=0"} <= set(unit.read_text().splitlines())


@pytest.mark.parametrize("release", ["bookworm", '"trixie"'])
@pytest.mark.parametrize("target", ["graphical.target", "multi-user.target"])
def test_it_sets_up_can_be_run_twice_and_is_undone(pi, release, target):
    pi.write("etc/os-release", f"VERSION_CODENAME={release}\n")
    pi.write("state/target", f"{target}\n")
    pi.write("home/pat/.local/share/sockgame/rig.toml", "# Mine")
    before = pi.files()

    assert pi.run().returncode == 0
    once = pi.files()
    assert {"state/enabled", "state/groups/gpio", "state/packages/python3-lgpio"} <= once.keys()
    assert once["state/target"] == "multi-user.target\n"
    assert once["etc/systemd/system/sockgame.service.d/user.conf"] == "[Service]\nUser=pat\n"
    assert "usr/local/bin/sockgame" in once
    assert "python3 -m venv --system-site-packages" in pi.calls
    assert "runuser -u pat -- env HOME=/home/pat" in pi.calls

    assert pi.run(user="sam").returncode == 0
    assert pi.files() == once and "apt-get" not in pi.calls

    assert pi.run("--undo").returncode == 0
    assert "python3-lgpio" in pi.calls and "python3-venv" not in pi.calls
    packages = {name: "" for name in once.keys() - before.keys() if "state/packages" in name}
    assert pi.files() == before | packages
    assert pi.run("--undo").returncode == 0
    assert pi.files() == before | packages


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_each_hdmi_socket_gets_60_hz_on_the_one_line_unless_it_has_a_mode(pi, ending):
    own = "rootwait video=HDMI-A-2:1280x720@50D"
    (pi.root / CMDLINE).write_bytes(f"{own}{ending}".encode())
    pi.run()
    assert (pi.root / CMDLINE).read_bytes() == f"{own} video=HDMI-A-1:1920x1080@60{ending}".encode()
    pi.run("--undo")
    assert (pi.root / CMDLINE).read_bytes() == f"{own}{ending}".encode()


def test_a_windows_checkout_has_scripts_that_run_on_both_systems(tmp_path):
    need("git")
    for path in (SCRIPT, UNIT, ROOT / "play-on-windows.cmd", ROOT / ".gitattributes"):
        shutil.copy(path, tmp_path)
    for step in ("init -q", "add .", "checkout-index --all --prefix=out/"):
        command = ["git", "-c", "core.autocrlf=true", *step.split()]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with_returns = [
        path.name for path in (tmp_path / "out").iterdir() if b"\r" in path.read_bytes()
    ]
    assert with_returns == ["play-on-windows.cmd"]


def test_sudo_is_allowed_exactly_the_command_that_the_game_runs(pi):
    pi.run()
    rule = pi.files()["etc/sudoers.d/sockgame"]
    assert rule == f"pat ALL=(root) NOPASSWD: /usr/bin/{' '.join(COMMANDS[1][2:])}\n"


@pytest.mark.parametrize("enabled", ["ssh.service", "ssh.socket", "cron.service"])
def test_it_warns_when_the_game_would_leave_no_way_to_log_in(pi, enabled):
    pi.write(f"state/{enabled}", "")
    done = pi.run()
    assert done.returncode == 0 and "enable --now" not in pi.calls
    assert ("SSH is off" in done.stdout) == (enabled == "cron.service")


def test_an_update_that_fails_starts_the_game_again(pi):
    pi.run()
    pi.write("state/running", "")
    pi.stand_in("python", "exit 1")
    done = pi.run()
    assert done.returncode == 2 and "Check the network" in done.stderr
    assert "systemctl stop" in pi.calls and "state/running" in pi.files()


@pytest.mark.parametrize("failing", ["apt-get", "python", "visudo"])
def test_a_first_run_that_fails_leaves_the_boot_and_sudo_alone(pi, failing):
    pi.stand_in(failing, "exit 1")
    assert pi.run().returncode == 2
    assert pi.files()["state/target"] == "graphical.target\n"
    assert not any("enabled" in name or "sudoers" in name for name in pi.files())


@pytest.mark.parametrize(
    ("path", "text", "args", "message"),
    [
        ("proc/device-tree/model", "Some Laptop", (), "not a Raspberry Pi"),
        ("proc/device-tree/model", "Some Laptop", ("--undo",), "not a Raspberry Pi"),
        ("state/uid", "1000", (), "It needs root"),
        ("etc/os-release", "VERSION_CODENAME=bullseye", (), "is bullseye"),
        ("state/architecture", "armhf", (), "64-bit"),
        ("state/uid", "0", ("--user", "root"), "--user NAME"),
        ("state/uid", "0", ("--user", "nobody-here"), "no user called nobody-here"),
        ("state/uid", "0", ("--user", "pat smith"), "must be letters"),
        ("state/uid", "0", ("--user",), "needs a name"),
        ("state/uid", "0", ("--uninstall",), "no option --uninstall"),
    ],
)
def test_it_refuses_before_changing_anything(pi, path, text, args, message):
    pi.write(path, text)
    before = pi.files()
    done = pi.run(*args)
    assert done.returncode == 2 and message in done.stderr
    assert pi.files() == before
