"""Installs the game for this user, makes its shortcuts, and starts it. It needs only Python."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parent
_DRAW_THE_ICON = """
import io, sys, pygame
from PIL import Image
from sockgame.art.socks import sock_svg
sock = pygame.image.load_sized_svg(io.BytesIO(sock_svg(0).encode()), (256, 256))
Image.frombytes("RGBA", sock.size, pygame.image.tobytes(sock, "RGBA")).save(sys.argv[1])
"""


def python_will_do() -> bool:
    """There are wheels for these."""
    return (3, 11) <= sys.version_info[:2] <= (3, 13) and sys.maxsize > 2**32


def source_fingerprint() -> str:
    digest = sha256(sys.version.encode())
    paths = [SOURCE / "pyproject.toml", SOURCE / "constraints.txt", *SOURCE.glob("sockgame/**/*")]
    for path in sorted(paths):
        if path.is_file() and path.suffix != ".pyc":
            digest.update(path.read_bytes())
    return digest.hexdigest()


def install(folder: Path) -> None:
    python, stamp = folder / "Scripts" / "python.exe", folder / "installed.txt"
    fingerprint = source_fingerprint()
    if stamp.is_file() and stamp.read_text() == fingerprint:
        return  # So that a second double-click needs no network.
    print("Installing the game. This takes a minute or two, the first time only.", flush=True)
    made_by = folder / "pyvenv.cfg"
    version = "version = {}.{}.".format(*sys.version_info)
    same_python = made_by.is_file() and version in made_by.read_text(encoding="utf-8")
    venv.create(folder, with_pip=True, clear=not same_python)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:")
    if subprocess.call([python, *pip, "--constraint", "constraints.txt", "."], cwd=SOURCE):
        sys.exit("The game could not be installed. Check the network, and run this again.")
    quiet = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    subprocess.run([python, "-c", _DRAW_THE_ICON, "sockgame.ico"], cwd=folder, env=quiet)
    stamp.write_text(fingerprint)


def shortcuts(action: str, folder: Path) -> bool:
    start_menu = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
    script = HERE / "shortcuts.js"
    return not subprocess.call(["cscript", "//nologo", script, action, folder, start_menu])


def main() -> None:
    parser = argparse.ArgumentParser(prog="play-on-windows.cmd", description=__doc__)
    parser.add_argument("--undo", action="store_true", help="Remove it. Saved games are kept.")
    parser.add_argument("--check-python", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.check_python:
        sys.exit(not python_will_do())
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", "sockgame")
    try:
        if arguments.undo:
            shortcuts("remove", folder)
            if folder.exists():
                shutil.rmtree(folder)
            print("The game is removed. Saved games are kept.")
            return
        install(folder)
    except OSError as error:
        sys.exit(f"{error}. If the game is open, close it and run this again.")
    if shortcuts("make", folder):
        print("From now on, The Sock Game is on the desktop and in the Start menu.")
    else:
        print("Windows would not make the shortcuts. To play, double-click this file again.")
    subprocess.Popen([folder / "Scripts" / "pythonw.exe", "-m", "sockgame"], cwd=Path.home())


if __name__ == "__main__":
    main()
