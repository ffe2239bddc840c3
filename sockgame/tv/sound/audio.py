"""What the TV calls to make a noise."""

import threading
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import pygame

from sockgame.tv.sound import alsa
from sockgame.tv.sound.cues import SCORES, Cue, cue_samples
from sockgame.tv.sound.mixer import Channel, Mixer
from sockgame.tv.sound.recordings import Recordings
from sockgame.tv.sound.speaker import Speaker
from sockgame.tv.sound.synth import silence
from sockgame.tv.sound.voices import find_voice
from sockgame.words.spoken import Phrase, SaidAs, phrases_of

_START_CUES = frozenset({Cue.READY, Cue.STEADY, Cue.GO, Cue.OWN_GO, Cue.STOP})
# Nothing may mask these, or be mistaken for GO.
_CLEARING_CUES = _START_CUES - {Cue.STEADY}
_SPEECH_LEVEL = 0.6
# Words that follow one of these wait for its loud part to pass, so that they can be made out.
_SPEECH_WAITS_S = {
    Cue.STOP: 0.46, Cue.FOUL: 0.6, Cue.CALL: 0.25, Cue.WRONG_HANDED: 0.5, Cue.POINT: 0.4,
    Cue.REJECT: 0.3, Cue.DEAD_HEAT: 0.45, Cue.VOID: 0.3, Cue.TABLE_CALL: 0.7,
}  # fmt: skip
# An announcement is cut short by anything but these.
_SMALL_CUES = frozenset({Cue.MOVE, Cue.SELECT, Cue.BACK, Cue.TICK})

# Samples outlive the mixer, so they are made once however often it is opened.
_made: dict[Cue, bytes] = {}


class Audio:
    """Cues and speech. No method raises or waits for a sound, and no sound card means silence.

    Cues are synthesised in the background after launch, and one that is asked for sooner is
    skipped. The only waits are for the system to open or shut the device. Words are said in the
    room's language.
    """

    def __init__(
        self, cache_folder: Path | None, *, enabled: bool = True, device: str | None = None
    ) -> None:
        self.volume_percent = 100
        self.speech = True
        self.said_as: Callable[[], SaidAs] = dict
        self._recordings = Recordings(lambda code: find_voice(language=code), cache_folder)
        self._piper_models: Mapping[str, Path] = {}
        self._enabled = enabled
        self._mixer = Mixer()
        self._voice = find_voice() if enabled else None
        self._speaker: Speaker | None = None
        self._maker: threading.Thread | None = None
        self._speak_from_s = 0.0
        self._announcing = False
        self._chosen = device
        self._opened_among: object = None
        if enabled:
            # SDL hangs if pygame shuts the mixer while the speech thread is starting a clip.
            pygame.register_quit(self.close)
        self.reopen()

    @property
    def available(self) -> bool:
        return self._mixer.is_open

    @property
    def device(self) -> str | None:
        """The device in use, or None if the system chose it."""
        return self._mixer.device

    def devices(self) -> list[str]:
        return self._mixer.devices() if self._enabled else []

    @property
    def voice_name(self) -> str | None:
        """The system's own."""
        return self._voice.name if self._voice else None

    def use_piper(self, models: Mapping[str, Path]) -> None:
        """Speak these languages with these of Piper's voices, and any other with the system's."""
        self._piper_models = models
        self._recordings.use_piper(models)

    def piper_failed(self, language: str) -> bool:
        return self._recordings.piper_failed(language)

    @property
    def speaking(self) -> bool:
        owed = self._speaker is not None and self._speaker.owes_words
        return owed or self._mixer.is_playing(Channel.SPEECH)

    def play(self, cue: Cue) -> None:
        if self._announcing and cue not in _SMALL_CUES:
            self.hush()
        if cue in _CLEARING_CUES:
            self.hush()
            self._mixer.stop(Channel.EFFECTS)
            self._speak_from_s = 0.0
        if cue in _SPEECH_WAITS_S:
            self._speak_from_s = time.monotonic() + _SPEECH_WAITS_S[cue]
        if self._volume and (samples := _made.get(cue)):
            lane = Channel.START if cue in _START_CUES else Channel.EFFECTS
            self._mixer.play(lane, samples, self._volume)

    def say(self, text: str) -> None:
        """Speak in place of anything said before, unless the voice takes too long to start."""
        if self._announcing:
            self.hush()
        if self._speaker and self._speaks:
            self._speaker.say(self._phrases(text))

    def announce(self, text: str) -> None:
        """A chime, and words for the room that give way at once to any sound of the game."""
        self.play(Cue.TABLE_CALL)
        self.say(text)
        self._announcing = True

    def has_ready(self, text: str) -> bool:
        """Whether waiting any longer for `prepare` would gain nothing."""
        return not (self._speaker and self._speaks) or self._speaker.has_ready(self._phrases(text))

    def prepare(self, texts: Iterable[str]) -> None:
        """Record these in the background, so that `say` starts them at once."""
        if self._speaker and self._speaks:
            said_as = self.said_as()
            self._speaker.prepare(phrases_of(text, said_as) for text in texts)

    def hush(self) -> None:
        """Stop speaking, and drop whatever was about to be said."""
        self._announcing = False
        if self._speaker:
            self._speaker.forget()
        self._mixer.stop(Channel.SPEECH)

    def use(self, device: str | None) -> None:
        """Play on this device, or automatically. Call it now and then, as devices come and go."""
        changed, self._chosen = device != self._chosen, device
        if self._enabled and (changed or not self.available or self._among() != self._opened_among):
            self.reopen()

    def reopen(self) -> None:
        if not self._enabled:
            return
        self._mixer.open(self._chosen)
        self._opened_among = self._among()
        if self.available and self._maker is None:
            self._maker = threading.Thread(target=self._make_cues, name="cues", daemon=True)
            self._maker.start()
            self._speaker = Speaker(self._recordings, self._speak)

    def close(self) -> None:
        self._enabled = False
        if self._speaker:
            self._speaker.close()
        self._recordings.use_piper({})
        self._mixer.close()

    def _phrases(self, text: str) -> list[Phrase]:
        return phrases_of(text, self.said_as())

    def _among(self) -> object:
        return self.devices(), alsa.connected_hdmi()

    @property
    def _volume(self) -> float:
        # The ear hears a straight line as nearly all loud.
        return float((min(max(self.volume_percent, 0), 100) / 100) ** 1.5)

    @property
    def _speaks(self) -> bool:
        has_a_voice = bool(self._voice or self._piper_models)
        return self.speech and has_a_voice and self._volume > 0 and self.available

    def _speak(self, samples: bytes) -> None:
        if self._speaks:
            pause = silence(self._speak_from_s - time.monotonic())
            self._mixer.play(Channel.SPEECH, pause + samples, self._volume * _SPEECH_LEVEL)

    def _make_cues(self) -> None:
        for cue in SCORES:
            if self._enabled and cue not in _made:
                _made[cue] = cue_samples(cue)
