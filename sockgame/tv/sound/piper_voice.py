"""A Piper voice, in a process of its own, where it can neither stall a frame nor crash one."""

import io
import subprocess
import sys
import threading
import wave
from contextlib import suppress
from pathlib import Path

from sockgame.tv.sound.synth import SAMPLE_RATE_HZ
from sockgame.tv.sound.voices import NICE, is_latin

_WORKER = Path(__file__).with_name("piper_worker.py")
_MOST_FAILURES = 2
_WINDOWS_FLAGS = getattr(subprocess, "CREATE_NO_WINDOW", 0) | getattr(
    subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0
)


class PiperVoice:
    """It starts with the first words that are asked of it. Any thread may call it."""

    def __init__(self, model: Path, timeout_s: float = 60) -> None:
        self.command = (sys.executable, "-P", str(_WORKER), str(model), str(SAMPLE_RATE_HZ))
        self._timeout_s = timeout_s  # A Pi takes a good part of this to load a model.
        self._process: subprocess.Popen[bytes] | None = None
        self._failures = 0
        self._turn = threading.Lock()

    @property
    def works(self) -> bool:
        return self._failures < _MOST_FAILURES

    def record(self, words: str) -> bytes | None:
        """A WAV file, or nothing if Piper fails or cannot read the words."""
        with self._turn:
            if not (self.works and is_latin(words)):
                return None
            try:
                return _as_wav(self._ask(words))
            except (OSError, ValueError):
                self._failures += 1
                self._end()
                return None

    def close(self) -> None:
        self._failures = _MOST_FAILURES
        if process := self._process:
            process.kill()  # Which frees any thread that waits for it.
        with self._turn:
            self._end()

    def _ask(self, words: str) -> bytes:
        process = self._process = self._process or subprocess.Popen(
            (*NICE, *self.command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=_WINDOWS_FLAGS,
        )
        assert process.stdin and process.stdout
        if not self.works:
            raise ValueError("it was closed as it started")
        watchdog = threading.Timer(self._timeout_s, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(f"{words}\n".encode())
            process.stdin.flush()
            size = int(process.stdout.readline())
            if len(samples := process.stdout.read(size)) < size:
                raise ValueError("its answer was cut short")
            return samples
        finally:
            watchdog.cancel()

    def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # Closes its pipes, and waits for it.
                process.kill()


def _as_wav(samples: bytes) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE_HZ, 0, "NONE", ""))
        file.writeframes(samples)
    return data.getvalue()
