"""Where an owner of the real cards enters their counts and values."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.store.supernatural_deck import SavedDeck, placeholder_deck
from sockgame.supernatural.deck import (
    GHOST_TOTAL,
    GHOSTS,
    KINDS,
    MAX_POINTS,
    PRINTED,
    SOCK_TOTAL,
    SOCKS,
    Card,
    Deck,
    Number,
    deck_faults,
)
from sockgame.text import joined, tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.supernatural.cards import picture_of
from sockgame.words.supernatural.cards import NAMES, PLACEHOLDER_NOTE, fault_text, number_text

_LABELS = {
    "cards": tr("{card}: how many"),
    "single": tr("{card}: points alone"),
    "pair": tr("{card}: a pair"),
    "three": tr("{card}: three"),
}


class DeckEditor(MenuScene):
    """Lets people match the deck's counts and points to their own box."""

    title = tr("The deck’s numbers")

    def __init__(self, ui: Ui, saved: SavedDeck) -> None:
        self._saved = saved
        self._use(saved.deck)
        super().__init__(ui)

    def rows(self) -> Sequence[Row]:
        return self._rows

    def on_action(self, action: Action) -> None:
        if action is Action.BACK and self._deck != self._saved.deck:
            rows = [
                Row(tr("Keep editing")),
                Row(tr("Save"), self._save),
                Row(tr("Drop them"), self.close),
            ]
            self.open(Dialog(self.ui, tr("Your changes are not saved"), choices=rows))
        else:
            super().on_action(action)

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        totals = ((tr("Socks"), SOCKS, SOCK_TOTAL), (tr("Ghosts"), GHOSTS, GHOST_TOTAL))
        for line, (word, kinds, wanted) in enumerate(totals):
            y, total = box.y + 30 + 70 * line, self._deck.total(kinds)
            colour = palette.LEAF if total == wanted else palette.BERRY
            canvas.text(word, box.x, y, Size.LABEL, palette.INK, align="left")
            canvas.text(
                tr("{number} of {total}", number=total, total=wanted),
                box.right,
                y,
                Size.LABEL,
                colour,
                align="right",
            )
        if self._faults:
            text, colour = joined("\n", self._faults[:3]), palette.BERRY
        elif self._deck == placeholder_deck():
            advice = tr("If you own the game, count your cards and enter them here.")
            text, colour = joined("\n", (PLACEHOLDER_NOTE, advice)), palette.INK
        else:
            text, colour = (
                tr("These numbers agree with the rulebook. New games use them once saved."),
                palette.INK,
            )
        canvas.paragraph(
            text, Box(box.x, box.y + 170, box.width, box.height - 170), Size.BODY, colour
        )

    def _use(self, deck: Deck) -> None:
        self._deck = deck
        self._faults = [joined("", (fault_text(fault), ".")) for fault in deck_faults(deck)]
        self._rows = [
            Row(tr("Save"), self._save, icon="tick"),
            *(
                Row(
                    _LABELS[number].format(card=NAMES[card]),
                    partial(self._type, card, number),
                    number_text(value),
                    partial(self._adjust, card, number),
                    picture=picture_of(card),
                )
                for card in KINDS
                for number, value in deck.numbers(card).items()
                if (card, number) not in PRINTED
            ),
            Row(tr("Back to the placeholders"), lambda: self._use(placeholder_deck()), icon="undo"),
        ]

    def _set(self, card: Card, number: Number, value: int) -> None:
        least, most = (0, SOCK_TOTAL) if number == "cards" else (-MAX_POINTS, MAX_POINTS)
        entry = replace(getattr(self._deck, card), **{number: max(least, min(most, value))})
        self._use(replace(self._deck, **{card: entry}))

    def _adjust(self, card: Card, number: Number, step: int) -> None:
        self._set(card, number, self._deck.numbers(card)[number] + step)

    def _type(self, card: Card, number: Number) -> None:
        value = self._deck.numbers(card)[number]
        sign = -1 if value < 0 or (card, number) == ("whities", "single") else 1
        most = SOCK_TOTAL if number == "cards" else MAX_POINTS

        def check(text: str) -> str | None:
            fits = text.isdecimal() and int(text) <= most
            return None if fits else tr("Enter 0 to {most}", most=most)

        title = tr("{card}: points taken off") if sign < 0 else _LABELS[number]
        entry = TextEntry(
            self.ui,
            title.format(card=NAMES[card]),
            lambda text: self._set(card, number, sign * int(text)),
            str(abs(value)),
            max_length=2,
            check=check,
            numeric=True,
        )
        self.open(entry)

    def _save(self) -> None:
        if self._faults:
            self.open(Dialog(self.ui, tr("Not saved yet"), self._faults[0]))
            return
        self._saved.save(None if self._deck == placeholder_deck() else self._deck)
        self.ui.banner.notify(self._saved.problem or tr("The deck is saved"))
        self.close()
