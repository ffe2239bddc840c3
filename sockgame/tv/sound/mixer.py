"""The sound card. Every call into pygame's mixer is here, under one lock, and none raises."""

import sys
import threading
from contextlib import suppress
from enum import IntEnum

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.audio import get_audio_device_names  # No other module lists them.

from sockgame.tv.sound import alsa
from sockgame.tv.sound.synth import SAMPLE_RATE_HZ

_BUFFER_SAMPLES = 256  # 12 ms.
_CHANNEL_COUNT = 8
_FAILURE = RuntimeError  # What pygame's several kinds of error have in common.


class Channel(IntEnum):
    """The first two each have a channel to themselves, and effects share the rest."""

    START = 0
    SPEECH = 1
    EFFECTS = 2


class Mixer:
    """The sound device, safe to use from any thread and when there is none."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._channels: list[pygame.mixer.Channel] = []
        self.device: str | None = None  # The one that is open. None is the system's default.

    @property
    def is_open(self) -> bool:
        return bool(self._channels) and pygame.mixer.get_init() is not None

    def devices(self) -> list[str]:
        with self._lock, suppress(_FAILURE):
            if self.is_open and pygame.mixer.get_driver() != "alsa":
                return list(dict.fromkeys(get_audio_device_names(False)))
        return list(alsa.cards())

    def open(self, chosen: str | None = None) -> None:
        """The chosen device, or failing that the automatic one."""
        with self._lock, alsa.errors_hidden():
            automatic = alsa.connected_hdmi()
            for device in (chosen, automatic) if chosen else (automatic,):
                with suppress(_FAILURE):
                    self._open(device)
                    return

    def _open(self, device: str | None) -> None:
        self._channels, self.device = [], None
        # It may be open already, in another format or on a device that has gone.
        _shut()
        if sys.platform == "win32" and not _any_device():
            return  # SDL would wait 8 s for one, and the game with it.
        card = alsa.cards().get(device or "")
        with alsa.default_device(card):
            # With no changes allowed, SDL converts for the device on its own thread.
            name = None if card else device
            pygame.mixer.init(SAMPLE_RATE_HZ, -16, 1, _BUFFER_SAMPLES, name, allowedchanges=0)
        pygame.mixer.set_num_channels(_CHANNEL_COUNT)
        self._channels = [pygame.mixer.Channel(n) for n in range(_CHANNEL_COUNT)]
        if not card or pygame.mixer.get_driver() == "alsa":  # A sound server chooses for itself.
            self.device = device

    def close(self) -> None:
        with self._lock, suppress(_FAILURE):
            if self._channels:
                self._channels = []
                _shut()

    def play(self, lane: Channel, samples: bytes, volume: float) -> None:
        """Replace what the lane is playing. An effect is dropped if all its channels are busy."""
        with self._lock, suppress(_FAILURE):
            channels = self._lane(lane)
            if lane is Channel.EFFECTS:
                channels = [channel for channel in channels if not channel.get_busy()]
            if channels:
                sound = pygame.mixer.Sound(buffer=samples)
                sound.set_volume(volume)
                channels[0].play(sound)

    def is_playing(self, lane: Channel) -> bool:
        with self._lock, suppress(_FAILURE):
            return any(channel.get_busy() for channel in self._lane(lane))
        return False

    def stop(self, lane: Channel) -> None:
        with self._lock, suppress(_FAILURE):
            for channel in self._lane(lane):
                channel.stop()

    def _lane(self, lane: Channel) -> list[pygame.mixer.Channel]:
        return self._channels[lane : None if lane is Channel.EFFECTS else lane + 1]


def _any_device() -> bool:
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(get_audio_device_names(False))
    finally:
        pygame.mixer.quit()


def _shut() -> None:
    if pygame.mixer.get_init():
        # `quit` frees the sounds while they still play, so one that ends could be freed twice.
        pygame.mixer.stop()
        pygame.mixer.quit()
