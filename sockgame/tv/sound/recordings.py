"""Chooses the voice for each phrase: Piper's if it can be had in time, or else the system's."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from sockgame.tv.sound.clips import Clips
from sockgame.tv.sound.piper_voice import PiperVoice
from sockgame.tv.sound.voices import Recorder
from sockgame.words.spoken import Phrase


class Recordings:
    """The clips of every voice, by language."""

    def __init__(self, system_voice: Callable[[str], Recorder | None], folder: Path | None) -> None:
        self._system_voice = system_voice
        self._folder = folder
        self._system: dict[str, Clips | None] = {}
        self._natural: dict[str, tuple[PiperVoice, Clips]] = {}

    def use_piper(self, models: Mapping[str, Path]) -> None:
        """In place of any before. Give it none to end Piper's processes."""
        voices = {language: PiperVoice(model) for language, model in models.items()}
        old = self._natural
        self._natural = {code: (v, Clips(v, self._folder)) for code, v in voices.items()}
        for voice, _ in old.values():
            voice.close()

    def piper_failed(self, language: str) -> bool:
        return language in self._natural and not self._piper(language)

    def held(self, phrase: Phrase) -> bytes | None:
        """The samples, if the best voice's can be had without waiting."""
        clips = self._piper(phrase.language) or self._system.get(phrase.language)
        return clips.held(phrase.words) if clips else None

    def fetch(self, phrase: Phrase, piper_wait_s: float | None = None) -> bytes | None:
        """Piper goes on after the wait, so that it has the phrase the next time."""
        words, language = phrase
        if natural := self._piper(language):
            if not natural.held(words):
                work = threading.Thread(
                    target=natural.fetch, args=(words,), name="piper", daemon=True
                )
                work.start()
                work.join(piper_wait_s)
            if samples := natural.held(words):
                return samples
        if language not in self._system:
            voice = self._system_voice(language)
            self._system.setdefault(language, Clips(voice, self._folder) if voice else None)
        clips = self._system[language]
        return clips.fetch(words) if clips else None

    def _piper(self, language: str) -> Clips | None:
        voice, clips = self._natural.get(language, (None, None))
        return clips if voice and voice.works else None
