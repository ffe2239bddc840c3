"""A choice made at the screen: a strip of cards or buttons in the tray."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.supernatural.board import Choice
from sockgame.supernatural.deal import Player
from sockgame.supernatural.deck import Card, unturned
from sockgame.supernatural.views import SeatView
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import LINE_SPACING, Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.scene import Hint
from sockgame.tv.kit.widgets import draw_chevron, draw_icon, draw_tick_box
from sockgame.tv.supernatural.cards import (
    CardWidth,
    card_box,
    draw_avatar,
    draw_face,
    draw_picture,
    draw_ring,
    face_to_fit,
)
from sockgame.words.supernatural.cards import RULES, about_text
from sockgame.words.supernatural.questions import ChoiceButton, WordedQuestion

_WORDS_WIDTH = 480
_CARDS_IN_SIGHT = 8  # With the button that confirms them.
_BUTTONS_IN_SIGHT = 5
_CONFIRM = {
    "lay": trc("move in cards", "Lay"),
    "lose": trc("move in cards", "Lose"),
    "take": trc("move in cards", "Take"),
}
_STEPS = {Action.NO: 1, Action.RIGHT: 1, Action.DOWN: 1, Action.LEFT: -1, Action.UP: -1}


class Picker:
    """It is silent: the others have looked away, but they could count the clicks."""

    def __init__(
        self,
        players: Sequence[Player],
        hand: SeatView,
        offer: WordedQuestion,
        on_choice: Callable[[Choice], None],
    ) -> None:
        self._players = players
        self.hand = hand
        self.offer = offer
        self.picked: list[int] = []
        self._on_choice = on_choice
        self._cards = offer.picking.cards if offer.picking else ()
        self._count = len(offer.buttons) or len(self._cards) + 1
        self.index = 0
        self._first = 0

    @property
    def aim(self) -> Choice | None:
        return self.offer.buttons[self.index].choice if self.offer.buttons else None

    def hints(self) -> list[Hint]:
        verb = tr("Select")
        if self.index < len(self._cards):
            verb = (
                trc("move in cards", "Put back")
                if self.index in self.picked
                else trc("move in cards", "Pick")
            )
        return [Hint(Action.OK, verb), Hint(Action.UP, tr("Move"))]

    def on_action(self, action: Action) -> None:
        if action is Action.OK:
            self._select(self.index)
        else:
            self.index = (self.index + _STEPS.get(action, 0)) % self._count

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.repeat(self, (box, self.index, *self.picked), partial(self._draw, canvas, box))

    def _draw(self, canvas: Canvas, box: Box) -> None:
        name = self.hand.table.names[self.hand.seat]
        words = Box(box.x, box.y, _WORDS_WIDTH, 84)
        headline = tr("{name}: {question}", name=name, question=self.offer.prompt.headline)
        used = canvas.paragraph(headline, words, Size.BODY, palette.INK, face="display")
        note = Box(box.x, used.bottom + 2, _WORDS_WIDTH, box.bottom - used.bottom)
        canvas.paragraph(self._note(canvas, note), note, Size.SMALL, palette.INK)
        strip = Box(words.right + 36, box.y, box.right - words.right - 42, box.height)
        room = _BUTTONS_IN_SIGHT if self.offer.buttons else _CARDS_IN_SIGHT
        self._first = max(min(self._first, self.index), self.index - room + 1)
        cells = strip.columns(max(min(room, self._count), 3) if self.offer.buttons else room, 10)
        for index, cell in zip(range(self._first, self._count), cells, strict=False):
            if self.offer.buttons:
                self._draw_button(canvas, self.offer.buttons[index], cell, index == self.index)
            elif index < len(self._cards):
                self._draw_card(canvas, index, cell)
            else:
                self._draw_confirm(canvas, cell.inset(0, 10), index == self.index)
            canvas.hotspot(cell, partial(self._select, index))
        if self._first:
            draw_chevron(canvas, strip.x - 20, strip.centre_y, 3, palette.INK)
        if self._first + room < self._count:
            draw_chevron(canvas, strip.right + 17, strip.centre_y, 1, palette.INK)

    def _select(self, index: int) -> None:
        self.index, picking = index, self.offer.picking
        if picking is None:
            self._on_choice(self.offer.buttons[index].choice)
        elif index == len(self._cards):
            if len(self.picked) >= picking.least:
                self._on_choice(Choice(picking.act, tuple(self._cards[at] for at in self.picked)))
        elif index in self.picked:
            self.picked.remove(index)
        else:
            # One too many takes the place of the earliest.
            self.picked = [*self.picked, index][-picking.most :]
            if len(self.picked) == picking.most:
                self.index = len(self._cards)

    def _note(self, canvas: Canvas, box: Box) -> str:
        if (card := self._card_in_view()) is None:
            return self.offer.prompt.detail
        about = about_text(self.hand.table.deck, card)
        tall = len(canvas.lines(about, box.width, Size.SMALL)) * Size.SMALL * LINE_SPACING
        return about if tall <= box.height + 4 else RULES[card]

    def _card_in_view(self) -> Card | None:
        if self.index < len(self._cards):
            return self._cards[self.index]
        if self.aim and self.aim.act in ("steal", "search", "guard", "take"):
            return unturned(self.aim.cards[0])  # A stolen Toe Sock starts its washes again.
        return None

    def _draw_card(self, canvas: Canvas, index: int, cell: Box) -> None:
        box = card_box(
            cell.centre_x, cell.centre_y + (-8 if index in self.picked else 6), CardWidth.HAND
        )
        if index == self.index:
            draw_ring(canvas, box, 23)
        draw_face(canvas, self._cards[index], box, self.hand.table.deck)
        if index in self.picked:
            draw_tick_box(canvas, box.right - 26, box.y + 66, True)

    def _draw_confirm(self, canvas: Canvas, box: Box, chosen: bool) -> None:
        assert self.offer.picking is not None
        _draw_tile(canvas, box, chosen)
        missing = self.offer.picking.least - len(self.picked)
        mark = Box.around(box.centre_x, box.y + 66, 92)
        if missing > 0:
            word: str = trc("move in cards", "to pick")
            canvas.text(str(missing), mark.centre_x, mark.centre_y, Size.TITLE, palette.INK)
        elif self.picked:
            word = _CONFIRM[self.offer.picking.act]
            draw_icon(canvas, "tick", mark)
        else:
            word = trc("move in cards", "None")
            draw_picture(canvas, "pass", mark)
        y, width = box.bottom - 36, box.width - 8
        face = face_to_fit(canvas, word, width)
        canvas.text(word, box.centre_x, y, Size.BODY, palette.INK, width=width, face=face)

    def _draw_button(self, canvas: Canvas, button: ChoiceButton, box: Box, chosen: bool) -> None:
        _draw_tile(canvas, box, chosen)
        picture, (headline, detail) = Box.around(box.centre_x, box.y + 62, 108), button.label
        draw_picture(canvas, button.picture, picture)
        if (target := button.choice.target) is not None:
            draw_avatar(
                canvas, self._players[target], target, Box.around(box.x + 32, box.y + 34, 52)
            )
        x, width = box.centre_x, box.width - 14
        face = face_to_fit(canvas, headline, width)
        canvas.text(headline, x, box.y + 138, Size.BODY, palette.INK, width=width, face=face)
        canvas.text(detail, x, box.y + 174, Size.SMALL, palette.INK, width=width, face="body")


def _draw_tile(canvas: Canvas, box: Box, chosen: bool) -> None:
    if chosen:
        canvas.panel(box.inset(-4), palette.INK, 24)
    canvas.panel(box, palette.MUSTARD if chosen else palette.OAT, 20)
