"""Spoken clips, kept in memory and on disk so that each is recorded once."""

import hashlib
import threading
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from sockgame.store.home import write_whole
from sockgame.tv.sound.voices import Recorder, wav_samples

_FILE_PATTERN = "speech-*.wav"


class Clips:
    """The least recently used go first. The folder may be missing, full or read-only."""

    def __init__(
        self,
        voice: Recorder,
        folder: Path | None,
        *,
        memory_bytes: int = 6_000_000,
        disk_bytes: int = 30_000_000,
    ) -> None:
        self._voice = voice
        self._folder = folder
        self._memory_bytes = memory_bytes
        self._disk_bytes = disk_bytes
        self._held: OrderedDict[str, bytes] = OrderedDict()
        self._lock = threading.Lock()

    def held(self, words: str) -> bytes | None:
        """The samples, if they can be had without waiting."""
        with self._lock:
            if words in self._held:
                self._held.move_to_end(words)
            return self._held.get(words)

    def fetch(self, words: str) -> bytes | None:
        """The samples, however long they take, or nothing if the voice fails."""
        samples = self.held(words) or self._load(words) or self._record(words)
        if samples:
            with self._lock:
                self._held[words] = samples
                while sum(map(len, self._held.values())) > self._memory_bytes:
                    self._held.popitem(last=False)
        return samples

    def _path(self, folder: Path, words: str) -> Path:
        digest = hashlib.sha256(repr((self._voice.command, words)).encode()).hexdigest()
        return folder / _FILE_PATTERN.replace("*", digest[:32])

    def _load(self, words: str) -> bytes | None:
        samples = None
        if self._folder:
            path = self._path(self._folder, words)
            with suppress(OSError):
                samples = wav_samples(path.read_bytes())
                path.touch()
        return samples

    def _record(self, words: str) -> bytes | None:
        wav = self._voice.record(words) or b""
        samples = wav_samples(wav)
        if samples and self._folder:
            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                write_whole(self._path(self._folder, words), wav)
                self._prune(self._folder)
        return samples

    def _prune(self, folder: Path) -> None:
        stats = {path: path.stat() for path in folder.glob(_FILE_PATTERN)}
        kept_bytes = 0
        for path in sorted(stats, key=lambda path: stats[path].st_mtime_ns, reverse=True):
            kept_bytes += stats[path].st_size
            if kept_bytes > self._disk_bytes:
                path.unlink(missing_ok=True)
