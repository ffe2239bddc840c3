"""Asks how the voice should say a name, and lets the answer be heard."""

from collections.abc import Callable

from sockgame.rules.names import name_key
from sockgame.store.item_sets import ItemSets
from sockgame.text import tr
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.words.languages import said

SAY_IT_AS = tr("Say it as")
_NOTE = tr("If the voice gets the name wrong, spell it as it sounds. Screens do not change.")


def said_as_row(ui: Ui, name: str, words: str, keep: Callable[[str], object]) -> Row:
    def done(typed: str) -> None:
        with dialog_if_refused(ui, tr("That was not changed")):
            keep(typed)
            ui.audio.say(name)

    def ask() -> None:
        title = tr("Say “{name}” as", name=name)
        note = tr("Spell it as it sounds. Leave it empty for the usual way.")
        ui.scenes.open(TextEntry(ui, title, done, words, note=note))

    return Row(SAY_IT_AS, ask, words, icon="speech", note=_NOTE)


def item_said_as_row(ui: Ui, sets: ItemSets, name: str) -> Row:
    """A default item has a name in each language, and each may need a spelling of its own."""
    spoken = said(name)
    words = sets.said_as().get(name_key(spoken), "")
    return said_as_row(ui, name, words, lambda typed: sets.say_as(spoken, typed))
