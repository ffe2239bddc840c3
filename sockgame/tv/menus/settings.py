"""Settings for the show, and the way to the keys and the rig."""

from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import MenuScene

_VOLUMES = (0, 20, 40, 60, 80, 100)
_MOST_SLIPS = 20


class SettingsScene(MenuScene):
    title = "Settings"

    def rows(self) -> list[Row]:
        studio, settings, audio = self.studio, self.studio.settings.value, self.studio.audio
        change = studio.settings.change
        keys = Row(
            "Keys and buttons",
            studio.opener("menus.controls:ControlsScene"),
            icon="hand",
            note="Try out the keys, gamepads and arcade buttons, and change what each does.",
        )
        wiring = Row(
            "Wiring test",
            studio.opener("rig.wiring:WiringScene"),
            icon="plug",
            note="Try each button, lamp and spinner of a Raspberry Pi or controller rig.",
        )
        first, last = (wiring, keys) if studio.hardware.buttons else (keys, wiring)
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
            *(
                Row(
                    "Mended in settings.json",
                    None,
                    slip.partition(":")[0],
                    icon="warning",
                    note=f"On {slip}.",
                )
                for slip in studio.settings.damage[:_MOST_SLIPS]
            ),
        ]
