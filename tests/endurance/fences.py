"""What keeps a random run away from the machine, and hears of faults that the game outlives."""

import logging
import os
import socket
import subprocess
import sys
import threading
import traceback
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from sockgame.errors import SockGameError
from sockgame.tv.rig.power import shut_down_dialog

_HARMLESS = {Path(sys.executable).name, "fc-list", "fc-match"}  # They read workbooks, find fonts.


class Faults(logging.Handler):
    """Logged errors, threads that died, and attempts to get past the fence."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self._found = []

    def emit(self, record):
        self._found.append(self.format(record))

    def note_thread(self, failure):
        self._found.append("".join(traceback.format_exception(failure.exc_value)))

    def forbid(self, what, *_, **__):
        self._found.append(f"It tried to {what}:\n{''.join(traceback.format_stack(limit=8))}")
        raise PermissionError(what)

    def check(self):
        found, self._found = self._found, []
        assert not found, "\n".join(found)


def _refuse(*_):
    raise SockGameError("Not during a test")


@contextmanager
def fenced(home, files):
    """Downloads and shutting down are refused. Any other socket or program is a fault."""
    faults, launch = Faults(), subprocess.Popen.__init__

    def launch_if_harmless(process, command, *args, **options):
        if Path(command[0]).name not in _HARMLESS:
            faults.forbid(f"run {command[0]}")
        launch(process, command, *args, **options)

    stand_ins = {
        "sockgame.tv.lists.file_picker.usual_places": lambda: [files],
        "sockgame.store.memory_sticks.are_ours_to_mount": lambda: False,
        "sockgame.store.piper_voices.piper_is_installed": lambda: True,
        "sockgame.store.piper_voices.fetch": _refuse,
        "sockgame.tv.rig.power.shut_down_dialog": partial(shut_down_dialog, switch_off=_refuse),
    }
    with ExitStack() as stack:
        for name, stand_in in stand_ins.items():
            stack.enter_context(patch(name, stand_in))
        for method in ("bind", "connect", "connect_ex", "sendto"):
            forbidden = staticmethod(partial(faults.forbid, method))
            stack.enter_context(patch.object(socket.socket, method, forbidden))
        stack.enter_context(patch("socket.getaddrinfo", partial(faults.forbid, "look up a host")))
        stack.enter_context(patch.object(subprocess.Popen, "__init__", launch_if_harmless))
        stack.enter_context(patch.object(threading, "excepthook", faults.note_thread))
        stack.enter_context(patch.dict(os.environ, SOCKGAME_HOME=str(home)))  # For printouts.
        logging.root.addHandler(faults)
        stack.callback(logging.root.removeHandler, faults)
        yield faults
