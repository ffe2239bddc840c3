"""The Supernatural Socks deck: the placeholder that ships, or the numbers that an owner entered."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from sockgame.errors import SockGameError
from sockgame.store.saved_file import SavedFile
from sockgame.supernatural.deck import Deck, deck_faults
from sockgame.text import joined, tr
from sockgame.words.supernatural.cards import fault_text

FILE_NAME = "supernatural-deck.json"


class _Saved(msgspec.Struct, frozen=True):
    deck: Deck | None = None


@cache
def placeholder_deck() -> Deck:
    data = files("sockgame.supernatural").joinpath("deck.json").read_bytes()
    return msgspec.json.decode(data, type=Deck)


class SavedDeck:
    """Gives the deck to play with: the owner's if it is sound, or else the placeholder."""

    def __init__(self, folder: Path | None) -> None:
        self._file = SavedFile(folder / FILE_NAME if folder else None, _Saved())

    @property
    def deck(self) -> Deck:
        entered = self._file.value.deck
        return placeholder_deck() if entered is None or deck_faults(entered) else entered

    @property
    def is_placeholder(self) -> bool:
        return self.deck == placeholder_deck()

    @property
    def problem(self) -> str | None:
        entered = self._file.value.deck
        if entered and (faults := deck_faults(entered)):
            return tr("{file} is not used. {fault}", file=FILE_NAME, fault=fault_text(faults[0]))
        return self._file.problem

    def save(self, deck: Deck | None) -> None:
        """None goes back to the placeholders."""
        if deck and (faults := deck_faults(deck)):
            raise SockGameError(joined("; ", map(fault_text, faults)))
        self._file.change(deck=deck)
