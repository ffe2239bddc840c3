"""Shuts the computer down."""

import subprocess

from sockgame.errors import SockGameError
from sockgame.store.home import reason
from sockgame.text import tr

# Whoever is at the console may run the first. The set-up script allows exactly the second.
COMMANDS = (("systemctl", "--no-ask-password", "poweroff"), ("sudo", "-n", "systemctl", "poweroff"))
TIMEOUT_S = 15


def shut_down() -> None:
    """Returns once the shutdown has begun. The system then asks the game to end."""
    why = ""
    for command in COMMANDS:
        try:
            result = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_S
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            why = why or reason(error)
            continue
        if result.returncode == 0:
            return
        why = why or result.stderr.decode(errors="replace").strip().partition("\n")[0]
    why = why or tr("it gave no reason")
    raise SockGameError(
        tr("The system refused ({why}). Run hardware/pi/setup.sh to allow it.", why=why)
    )
