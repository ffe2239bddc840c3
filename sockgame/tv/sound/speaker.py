"""Decides which words are still worth saying by the time that the voice has recorded them."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from sockgame.tv.sound.clips import Clips
from sockgame.tv.sound.voices import plain_words

PATIENCE_S = 1.5
_MOST_WAITING = 200


class _Wanted(NamedTuple):
    words: str
    until_s: float


class Speaker:
    """One thread records what is wanted now, so it never queues behind the one working ahead."""

    def __init__(
        self,
        clips: Clips,
        play: Callable[[bytes], None],
        now_s: Callable[[], float] = time.monotonic,
    ) -> None:
        self._clips = clips
        self._play = play
        self._now_s = now_s
        self._changed = threading.Condition()
        self._wanted: _Wanted | None = None
        self._ahead: deque[str] = deque()
        self._closed = False
        for work in (self._speak, self._work_ahead):
            threading.Thread(target=work, name="speech", daemon=True).start()

    def say(self, text: str) -> None:
        with self._changed:
            self._wanted = None
            words = plain_words(text)
            if samples := self._clips.held(words):
                self._play(samples)
            elif words:
                self._wanted = _Wanted(words, self._now_s() + PATIENCE_S)
                self._changed.notify_all()

    def prepare(self, texts: Iterable[str]) -> None:
        with self._changed:
            self._ahead.extend(islice(texts, _MOST_WAITING - len(self._ahead)))
            self._changed.notify_all()

    def has_ready(self, text: str) -> bool:
        return self._clips.held(plain_words(text)) is not None

    @property
    def owes_words(self) -> bool:
        """Something is to be said as soon as the voice has recorded it."""
        return self._wanted is not None

    def forget(self) -> None:
        """Once this returns, nothing asked for earlier will start."""
        with self._changed:
            self._wanted = None

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._wanted = None
            self._changed.notify_all()

    def _speak(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._wanted)
                wanted = self._wanted
            if self._closed or wanted is None:
                return
            samples = self._clips.fetch(wanted.words)
            with self._changed:
                if self._wanted is wanted:
                    self._wanted = None
                    if samples and self._now_s() <= wanted.until_s:
                        self._play(samples)

    def _work_ahead(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._ahead)
                if self._closed:
                    return
                text = self._ahead.popleft()
            if words := plain_words(text):
                self._clips.fetch(words)
