"""The settings for the voice: Piper's, and how each item is said."""

from dataclasses import replace
from pathlib import Path

from sockgame.errors import SockGameError
from sockgame.rules.wheel import items_left
from sockgame.store import piper_voices
from sockgame.store.item_library import ItemLibrary
from sockgame.text import tr
from sockgame.tv.kit.busy_scene import in_background
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.said_as import SAY_IT_AS, item_said_as_row
from sockgame.tv.kit.scene import Ui
from sockgame.words.alphabet import alphabetical
from sockgame.words.languages import room

_LABEL = tr("Natural voice")


class NaturalVoice:
    """The row that offers Piper's voice, downloads it, and switches it on and off."""

    def __init__(self, ui: Ui, home: Path | None) -> None:
        self._ui = ui
        self._home = home
        self._installed = piper_voices.piper_is_installed()
        self._voices = piper_voices.voices_in(home)
        self._download = next((task for task in ui.tasks if isinstance(task, _Download)), None)

    def row(self) -> Row:
        row, language = Row(_LABEL, icon="speech"), room.language.code
        if self._download and self._download in self._ui.tasks:
            percent = tr("{number}%", number=self._download.percent)
            return replace(
                row, value=percent, note=tr("It is downloading. You can play meanwhile.")
            )
        if self._download:
            self._voices, self._download = self._voices | self._download.arrived, None
        if not self._installed:
            note = tr("Piper’s voice is clearer. To have it, install piper-tts as the manual says.")
            return replace(row, dimmed=True, note=note)
        if language in self._voices:
            note = tr("Piper speaks, with the voice {name}.", name=self._voices[language].stem)
            if self._ui.audio.piper_failed(language):
                note = tr(
                    "Piper has stopped, so the usual voice speaks. Switch this off and on "
                    "to try again."
                )
            ticked = self._ui.settings.value.natural_voice
            return replace(row, on_select=self._switch, ticked=ticked, note=note)
        if language in piper_voices.OFFERED and self._home:
            note = tr("Piper’s voice is clearer. It needs the internet once.")
            return replace(row, on_select=self._offer, value=tr("Download"), note=note)
        note = tr(
            "No Piper voice is offered in this language. The manual says how to add your own."
        )
        return replace(row, dimmed=True, note=note)

    def _switch(self) -> None:
        _use(self._ui, self._home, on=not self._ui.settings.value.natural_voice)

    def _offer(self) -> None:
        voice = piper_voices.OFFERED[room.language.code]

        def begin() -> None:
            assert self._home
            self._download = _Download(self._ui, self._home, voice)
            self._ui.tasks.append(self._download)

        text = tr(
            "{name} is {size} MB, and comes from huggingface.co.",
            name=voice.name,
            size=voice.megabytes,
        )
        rows = [Row(tr("Download"), begin), Row(tr("Not now"))]
        self._ui.scenes.open(Dialog(self._ui, _LABEL, text, rows))


class _Download:
    """A task, so that it goes on when Settings is left."""

    def __init__(self, ui: Ui, home: Path, voice: piper_voices.Offered) -> None:
        self._ui, self._home, self._voice = ui, home, voice
        self.arrived: dict[str, Path] = {}
        self._bytes = 0
        self._model = in_background(lambda: piper_voices.fetch(voice, home, self._count))

    @property
    def percent(self) -> int:
        return min(100, 100 * self._bytes // self._voice.size_bytes)

    def poll(self) -> None:
        # Changing the voice reads the disk, which must not happen while a start is being timed.
        if not self._model.done() or any(getattr(t, "urgent", False) for t in self._ui.tasks):
            return
        self._ui.tasks.remove(self)
        try:
            self._model.result()
        except SockGameError as error:
            self._ui.banner.notify(str(error))
            return
        self.arrived = piper_voices.voices_in(self._home)
        _use(self._ui, self._home, on=True)
        self._ui.banner.notify(tr("The natural voice is ready"))

    def _count(self, size_bytes: int) -> None:
        self._bytes += size_bytes


def _use(ui: Ui, home: Path | None, *, on: bool) -> None:
    ui.settings.change(natural_voice=on)
    ui.audio.use_piper(piper_voices.usable_voices(home, wanted=on))


class ItemSpellings(MenuScene):
    """Every item in play, with how it is said. The default set has no editor to do this in."""

    title = SAY_IT_AS

    def __init__(self, ui: Ui, library: ItemLibrary) -> None:
        super().__init__(ui)
        self._sets = library.sets
        self._names = sorted(
            (item.name for item in items_left(library.current_wheel())), key=alphabetical
        )

    def rows(self) -> list[Row]:
        return [
            replace(item_said_as_row(self.ui, self._sets, name), label=name) for name in self._names
        ]
