"""A new Windows under Wine, with no Python on it until its stand-in for winget is asked for one."""

import os
import subprocess
from pathlib import Path
from select import select

from tests.support.programs import need
from tests.support.x_display import eventually

PYTHON_VERSION = os.environ.get("WINDOWS_PYTHON", "3.13")
# Wine 8 crashes in wbemprox, and Python does without it. The rest would open windows.
_LEFT_OUT = "wbemprox,mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
# Wine 8 lacks CopyFile2, and without it Python copies files as it does elsewhere.
_WITHOUT_COPYFILE2 = "vars(_winapi).pop('CopyFile2', None)\n"
# It lacks this library too, from which the workbook reader takes its random numbers.
_RANDOM_NUMBERS = (
    "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
)
_LINKER = "x86_64-w64-mingw32-ld"


def _fetch_python(folder):
    command = ["micromamba", "create", "-qy", "--prefix", folder, "--platform", "win-64"]
    command += ["--override-channels", "-c", "conda-forge", f"python={PYTHON_VERSION}"]
    subprocess.run(command, check=True)
    text = (copying := folder / "Lib" / "shutil.py").read_text()
    copying.unlink()  # It is a hard link into micromamba's cache.
    copying.write_text(text + _WITHOUT_COPYFILE2)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, prefix, display):
        need("wine", "micromamba", _LINKER)
        ours = ("SDL_", "SOCKGAME_HOME", "PYTHON", "PYTEST", "PIP_", "VIRTUAL_ENV")
        self.env = {key: value for key, value in display.env.items() if not key.startswith(ours)}
        self.env |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _LEFT_OUT}
        self.env |= {"LC_ALL": "C.UTF-8", "PYTHONDONTWRITEBYTECODE": ""}
        for name in ("PIP_CERT", "PIP_INDEX_URL"):
            self.env |= {name: os.environ[name]} if name in os.environ else {}
        self.drive, self._programs = prefix / "drive_c", []
        self._display = display
        self.run("winecfg", "-v", "win10")
        if not (library := self.drive / "windows/system32/bcryptprimitives.dll").exists():
            (exports := prefix / "exports.def").write_text(_RANDOM_NUMBERS)
            subprocess.run([_LINKER, "--dll", "--entry=0", "-o", library, exports], check=True)
        (self.local,) = self.drive.glob("users/*/AppData/Local")
        self.installed = self.local / "Programs" / "sockgame"
        self.python = self.installed / "Scripts" / "python.exe"
        self.home = self.local / "sockgame"
        # The user's own folders are links to this machine's, and no test may write there.
        for link in filter(Path.is_symlink, self.local.parents[1].iterdir()):
            link.unlink()
            link.mkdir()
        _fetch_python(self.local / "Programs" / "Python" / "Waiting")
        (self.drive / "windows" / "winget.cmd").write_text(
            '@echo winget %*\r\n@ren "%LOCALAPPDATA%\\Programs\\Python\\Waiting" Python313\r\n'
        )

    def hold_the_desktop(self):
        """Or the first program to need it starts it, and it keeps that program's pipes open."""
        self.start("notepad")
        search = ("search", "--onlyvisible", "--name", "Notepad")
        window = eventually(lambda: self._display.xdotool(*search).split(), "Notepad")[0]
        self._display.xdotool("windowunmap", window)

    def run(self, *command, cwd=None, succeeds=True, **env):
        program, output = self.start(*command, cwd=cwd, **env), b""
        # Not to the pipe's end, which stays open for as long as anything that it started.
        while select([program.stdout], [], [], 0.1)[0] or program.poll() is None:
            output += (chunk := program.stdout.read()) or b""
            if chunk == b"":
                break
        text = output.decode(errors="replace")
        assert (program.wait() == 0) == succeeds, text
        return text

    def start(self, *command, cwd=None, **env):
        """Python under Wine 8 will not start with anything but pipes for its streams."""
        program = subprocess.Popen(
            ["wine", *command],
            env=self.env | env,
            cwd=cwd or self.drive.parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        program.stdin.close()
        os.set_blocking(program.stdout.fileno(), False)
        self._programs.append(program)
        return program

    def switch_off(self):
        subprocess.run(["wineserver", "--kill"], env=self.env)
        subprocess.run(["wineserver", "--wait"], env=self.env)
