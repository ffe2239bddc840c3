"""Settings for the show, and the way to the keys and the rig."""

from sockgame.devices.hardware import Hardware
from sockgame.store.item_library import ItemLibrary
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.menus.controls import ControlsScene
from sockgame.tv.rig.wiring import WiringScene

_VOLUMES = (0, 20, 40, 60, 80, 100)


class SettingsScene(MenuScene):
    """Sound and picture, with the ways to the keys and the wiring test."""

    title = "Settings"

    def __init__(self, ui: Ui, hardware: Hardware, library: ItemLibrary) -> None:
        self._hardware = hardware
        self._library = library
        super().__init__(ui)

    def rows(self) -> list[Row]:
        ui, settings, audio = self.ui, self.ui.settings.value, self.ui.audio
        change = ui.settings.change
        keys = Row(
            "Keys and buttons",
            lambda: ui.scenes.open(ControlsScene(ui, self._hardware)),
            icon="hand",
            note="Try out the keys, gamepads and arcade buttons, and change what each does.",
        )
        wiring = Row(
            "Wiring test",
            lambda: ui.scenes.open(WiringScene(ui, self._hardware, self._library)),
            icon="plug",
            note="Try each button, lamp and spinner of a Raspberry Pi or controller rig.",
        )
        first, last = (wiring, keys) if self._hardware.buttons else (keys, wiring)
        return [
            first,
            Row(
                "Volume",
                value=f"{settings.volume_percent}%" if settings.volume_percent else "Off",
                on_adjust=lambda by: change(
                    volume_percent=cycled(_VOLUMES, settings.volume_percent, by)
                ),
                icon="speaker",
                note="The two who are searching listen for GO."
                if audio.available
                else "No sound card was found, so the game is silent.",
            ),
            Row(
                "Spoken calls",
                lambda: change(speech=not settings.speech),
                ticked=settings.speech,
                icon="speech",
                note="Items and verdicts are read out."
                if audio.voice_name
                else "This computer has no voice. On Linux, install espeak-ng.",
            ),
            Row(
                "Full screen",
                lambda: change(full_screen=not settings.full_screen),
                ticked=settings.full_screen,
                icon="screen",
                note="F11 switches this too, at any time.",
            ),
            Row(
                "Reduced motion",
                lambda: change(reduced_motion=not settings.reduced_motion),
                ticked=settings.reduced_motion,
                icon="wheel",
                note="Nothing spins, slides, bounces or falls.",
            ),
            last,
        ]
