"""Decides which words are still worth saying by the time that the voice has recorded them."""

import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from sockgame.tv.sound.recordings import Recordings
from sockgame.tv.sound.synth import silence
from sockgame.tv.sound.voices import plain_words
from sockgame.words.spoken import Phrase

PATIENCE_S = 1.5
PIPER_WAIT_S = 0.8  # Which leaves the system's voice time to step in.
_BREATH_S = 0.1
_MOST_WAITING, _MOST_SENTENCES = 200, 40


class _Wanted(NamedTuple):
    sentences: list[Phrase]
    asked_s: float


def sentences_in(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Each is a clip of its own, so that a few recorded ahead make up most of what is said."""
    # A full stop may only end an initial, or a German ordinal.
    parts = ((part, code) for words, code in phrases for part in re.split(r"(?<=[!?])\s", words))
    sentences = (Phrase(words, code) for part, code in parts if (words := plain_words(part)))
    return list(islice(sentences, _MOST_SENTENCES))


class Speaker:
    """One thread records what is wanted now, so it never queues behind the one working ahead."""

    def __init__(
        self,
        recordings: Recordings,
        play: Callable[[bytes], None],
        now_s: Callable[[], float] = time.monotonic,
    ) -> None:
        self._recordings = recordings
        self._play = play
        self._now_s = now_s
        self._changed = threading.Condition()
        self._wanted: _Wanted | None = None
        self._ahead: deque[Phrase] = deque()
        self._closed = False
        for work in (self._speak, self._work_ahead):
            threading.Thread(target=work, name="speech", daemon=True).start()

    def say(self, phrases: Sequence[Phrase]) -> None:
        sentences = sentences_in(phrases)
        with self._changed:
            self._wanted = None
            if all(clips := list(map(self._recordings.held, sentences))):
                self._play_all(clips)
            else:
                self._wanted = _Wanted(sentences, self._now_s())
                self._changed.notify_all()

    def prepare(self, remarks: Iterable[Sequence[Phrase]]) -> None:
        sentences = dict.fromkeys(each for phrases in remarks for each in sentences_in(phrases))
        with self._changed:
            self._ahead.extend(islice(sentences, _MOST_WAITING - len(self._ahead)))
            self._changed.notify_all()

    def has_ready(self, phrases: Sequence[Phrase]) -> bool:
        return all(map(self._recordings.held, sentences_in(phrases)))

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
            clips = []
            for sentence in wanted.sentences:
                if self._wanted is wanted:
                    wait_s = max(0, wanted.asked_s + PIPER_WAIT_S - self._now_s())
                    clips.append(self._recordings.fetch(sentence, wait_s))
            with self._changed:
                if self._wanted is wanted:
                    if self._now_s() <= wanted.asked_s + PATIENCE_S:
                        self._play_all(clips)
                    self._wanted = None  # Last, so that it is never neither owed nor playing.

    def _play_all(self, clips: Iterable[bytes | None]) -> None:
        if samples := silence(_BREATH_S).join(filter(None, clips)):
            self._play(samples)

    def _work_ahead(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._ahead)
                if self._closed:
                    return
                sentence = self._ahead.popleft()
            self._recordings.fetch(sentence)
