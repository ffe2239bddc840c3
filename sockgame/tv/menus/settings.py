"""Settings for the show, and the way to the keys and the rig."""

import os

import pygame

from sockgame.devices.hardware import Hardware
from sockgame.store.item_library import ItemLibrary
from sockgame.text import tr, trc
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.said_as import SAY_IT_AS
from sockgame.tv.kit.scene import Ui
from sockgame.tv.menus.controls import ControlsScene
from sockgame.tv.menus.credits import CreditsScene
from sockgame.tv.menus.voice import ItemSpellings, NaturalVoice
from sockgame.tv.rig.wiring import WiringScene
from sockgame.tv.sound import Cue
from sockgame.words.languages import NAMES, VARIABLE, room

_VOLUMES = (0, 20, 40, 60, 80, 100)


class SettingsScene(MenuScene):
    """Sound and picture, with the ways to the keys and the wiring test."""

    title = tr("Settings")

    def __init__(self, ui: Ui, hardware: Hardware, library: ItemLibrary) -> None:
        self._hardware = hardware
        self._library = library
        self._natural_voice = NaturalVoice(ui, library.folder)
        super().__init__(ui)

    def rows(self) -> list[Row]:
        ui, settings, audio = self.ui, self.ui.settings.value, self.ui.audio
        change = ui.settings.change
        keys = Row(
            tr("Keys and buttons"),
            lambda: ui.scenes.open(ControlsScene(ui, self._hardware)),
            icon="hand",
            note=tr("Try out the keys, gamepads and arcade buttons, and change what each does."),
        )
        wiring = Row(
            tr("Wiring test"),
            lambda: ui.scenes.open(WiringScene(ui, self._hardware, self._library)),
            icon="plug",
            note=tr("Try each button, lamp and spinner of a Raspberry Pi or controller rig."),
        )
        first, last = (wiring, keys) if self._hardware.buttons else (keys, wiring)
        return [
            first,
            *self._language_rows(),
            Row(
                tr("Volume"),
                value=tr("{number}%", number=settings.volume_percent)
                if settings.volume_percent
                else trc("volume", "Off"),
                on_adjust=lambda by: change(
                    volume_percent=cycled(_VOLUMES, settings.volume_percent, by)
                ),
                icon="speaker",
                note=tr("The two who are searching listen for GO.")
                if audio.available
                else tr("No sound card was found, so the game is silent."),
            ),
            Row(
                tr("Sound from"),
                value=settings.sound_device or tr("Automatic"),
                on_adjust=self._choose_a_sound_device,
                icon="speaker",
                note=self._sound_note(),
            ),
            Row(
                tr("Spoken calls"),
                lambda: change(speech=not settings.speech),
                ticked=settings.speech,
                icon="speech",
                note=tr("Items and verdicts are read out.")
                if audio.voice_name
                else tr("This computer has no voice. On Linux, install espeak-ng."),
            ),
            self._natural_voice.row(),
            Row(
                SAY_IT_AS,
                lambda: ui.scenes.open(ItemSpellings(ui, self._library)),
                icon="speech",
                note=tr("Teach the voice an item that it gets wrong. For a player, go to Players."),
            ),
            Row(
                tr("Full screen"),
                lambda: change(full_screen=not settings.full_screen),
                ticked=settings.full_screen,
                icon="screen",
                note=tr("F11 switches this too, at any time."),
            ),
            self._display_row(),
            Row(
                tr("Reduced motion"),
                lambda: change(reduced_motion=not settings.reduced_motion),
                ticked=settings.reduced_motion,
                icon="wheel",
                note=tr("Nothing spins, slides, bounces or falls."),
            ),
            last,
            Row(
                tr("Credits"),
                lambda: ui.scenes.open(CreditsScene(ui)),
                icon="book",
                note=tr(
                    "The typefaces and libraries that the game is built on, and their licences."
                ),
            ),
        ]

    def _language_rows(self) -> list[Row]:
        settings, codes = self.ui.settings, [None, *NAMES]
        first, second = settings.value.language, settings.value.second_language
        automatic = tr("Automatic ({language})", language=NAMES[room.language.code])
        forced = tr("{variable} is set, and decides the language for now.", variable=VARIABLE)
        return [
            Row(
                tr("Language"),
                value=NAMES.get(first or "", automatic),
                on_adjust=lambda by: settings.change(language=cycled(codes, first, by)),
                icon="globe",
                note=forced
                if os.environ.get(VARIABLE)
                else tr("For the TV, the voice and printouts. Each phone follows its own."),
            ),
            Row(
                tr("Second language"),
                value=NAMES.get(second or "", trc("second language", "None")),
                on_adjust=lambda by: settings.change(second_language=cycled(codes, second, by)),
                icon="globe",
                note=tr("The game’s own items are shown and called in both languages."),
            ),
        ]

    def _choose_a_sound_device(self, step: int) -> None:
        settings, audio = self.ui.settings, self.ui.audio
        device = cycled([None, *audio.devices()], settings.value.sound_device, step)
        settings.change(sound_device=device)
        audio.use(device)
        audio.play(Cue.POINT)

    def _sound_note(self) -> str:
        chosen, audio = self.ui.settings.value.sound_device, self.ui.audio
        if not audio.available:
            return tr("Nothing will play just now. Sound starts by itself once something will.")
        missing = chosen and chosen != audio.device
        if missing and audio.device:
            return tr(
                "That one is not answering. Until it does, sound comes from {device}.",
                device=audio.device,
            )
        if missing:
            return tr(
                "That one is not answering. Until it does, sound comes from the system’s "
                "own choice."
            )
        if audio.device:
            return tr("Sound comes from {device}.", device=audio.device)
        return tr("Sound comes from the system’s own choice.")

    def _display_row(self) -> Row:
        settings, sizes = self.ui.settings, pygame.display.get_desktop_sizes()
        chosen = settings.value.display
        if chosen is None:
            value = tr("Automatic")
        elif chosen < len(sizes):
            value = tr(
                "Screen {number}, {size}", number=chosen + 1, size="{} × {}".format(*sizes[chosen])
            )
        else:
            value = tr("Screen {number}, unplugged", number=chosen + 1)
        return Row(
            tr("Show on"),
            value=value,
            on_adjust=lambda by: settings.change(
                display=cycled([None, *range(len(sizes))], chosen, by)
            ),
            icon="screen",
            note=tr("Moves the game to the TV or a projector.")
            if len(sizes) > 1
            else tr("There is only one screen. To add a TV, plug it in and extend the desktop."),
        )
