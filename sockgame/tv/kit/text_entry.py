"""Asks for a line of text: typed, pasted, or picked letter by letter where there is no keyboard."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from string import ascii_uppercase, digits

import pygame
from msgspec.structs import replace

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.rules.names import MAX_TYPED_NAME, tidy_name
from sockgame.table.phone_bridge import Prompt
from sockgame.text import Text, number, tr, trc, trn
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_card
from sockgame.words.direction import is_one_right_to_left_name
from sockgame.words.languages import said

MAX_LIST_LENGTH = 16_000
_COLUMNS = 10
_MOST_SHOWN = 120
_EDITING_KEYS = (
    pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END,
)  # fmt: skip
_REPEAT_AFTER_US = 400_000
_REPEAT_EVERY_US = 50_000


def clipboard_text() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def is_paste(event: pygame.Event) -> bool:
    command = pygame.KMOD_CTRL | pygame.KMOD_META
    return event.type == pygame.KEYDOWN and event.key == pygame.K_v and bool(event.mod & command)


class TextEntry(Scene):
    """Asks for text, which `check` may refuse by saying why. It closes before `on_done`.

    One that `takes_a_list` hands on a paste of several lines at once, just as it came.
    A default name is offered in the room's language, and handed back intact if left unchanged.
    """

    overlay = True
    takes_text = True

    def __init__(
        self,
        ui: Ui,
        title: str,
        on_done: Callable[[str], object],
        text: str = "",
        *,
        note: str = "",
        max_length: int = MAX_TYPED_NAME,
        check: Callable[[str], str | None] = lambda _: None,
        numeric: bool = False,
        takes_a_list: bool = False,
    ) -> None:
        super().__init__(ui)
        self.title = title
        self._offered, text = text, said(text)
        self.text, self.caret = text, len(text)
        self.note = note
        self.max_length = MAX_LIST_LENGTH if takes_a_list else max_length
        self.problem: str | None = None
        self._on_done = on_done
        self._prompt = Prompt(title, text, self.max_length, many_lines=takes_a_list)
        self._check = check
        self._numeric = numeric
        self._selected = bool(text)  # As in any text box, typing replaces what was offered.
        self._composing = ""
        self._held: tuple[int, int] | None = None  # A key that repeats, and when it next does.
        keys = [
            Row(tr("Done"), lambda: self.on_text(self.text)),
            Row(trc("key", "Erase"), partial(self._edit, pygame.K_BACKSPACE)),
        ]
        keys += [] if numeric else [Row(trc("on-screen key", "Space"), partial(self._type, " "))]
        keys += [
            Row(c, partial(self._pick, c)) for c in ("" if numeric else ascii_uppercase) + digits
        ]
        self.menu = Menu(
            ui, lambda: keys, columns=_COLUMNS, tiles=True, on_card=True, by_lines=True
        )

    def prompt(self) -> Prompt:
        return replace(self._prompt, problem=self.problem)

    def detail(self) -> str:
        return self.note

    def on_text(self, text: str) -> None:
        if self._prompt.many_lines and len(text.strip().splitlines()) > 1:
            self.close()
            self._on_done(text)
            return
        self.text = tidy_name(text)
        self.caret = min(self.caret, len(self.text))
        unchanged = isinstance(self._offered, Text) and self.text == tidy_name(self._prompt.text)
        answer = self._offered if unchanged else self.text
        self.problem = self._too_long(self.text) or self._check(answer)
        if self.problem is None:
            self.close()
            self._on_done(answer)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.KEYUP and self._held and event.key == self._held[0]:
            self._held = None
        elif event.type == pygame.KEYDOWN:
            self.ui.hands = "keyboard"
            return self._composing != "" or self._on_key(event)
        return False

    def on_action(self, action: Action) -> None:
        if action is Action.OK and self.ui.hands == "keyboard":
            self.on_text(self.text)
        elif self.ui.hands == "keyboard" or not self.menu.on_action(action):
            super().on_action(action)

    def update(self) -> None:
        now_us = self.ui.clock.now_us()
        if self._held and now_us >= self._held[1]:
            self._held = self._held[0], now_us + _REPEAT_EVERY_US
            self._edit(self._held[0])
            self.ui.frame_wanted = True

    def hints(self) -> Sequence[Hint]:
        typing = self.ui.hands == "keyboard"
        return [
            *([Hint(Action.OK, tr("Done"))] if typing else self.menu.hints()),
            Hint(Action.BACK, tr("Cancel")),
        ]

    def draw(self, canvas: Canvas) -> None:
        keys_height = 0 if self.ui.hands == "keyboard" else self.menu.height() + 16
        width = BOARD.width if keys_height else 1400  # Three of the keys hold words.
        card = Box.around(BOARD.centre_x, BOARD.centre_y, width, 390 + keys_height)
        inner = card.inset(60, 0)
        draw_card(canvas, card)
        canvas.text(
            self.title, card.centre_x, card.y + 82, Size.TITLE, palette.INK, width=inner.width
        )
        field = Box(inner.x, card.y + 144, inner.width, 110)
        canvas.panel(field, palette.INK, 24)
        canvas.panel(field.inset(4), "#FFFFFF", 20)
        before = (self.text[: self.caret] + self._composing)[-_MOST_SHOWN:]
        after = self.text[self.caret :][:_MOST_SHOWN]
        while canvas.text_width(before + after[:3], Size.TITLE) > field.width - 70:
            before = before[1:]
        while canvas.text_width(shown := before + after, Size.TITLE) > field.width - 70:
            after = after[:-1]
        end = field.x + 28 + canvas.text_width(before, Size.TITLE)
        if self._selected:
            canvas.panel(
                Box(field.x + 20, field.y + 16, end - field.x - 12, 78), palette.MUSTARD, 12
            )
        elif is_one_right_to_left_name(shown):
            x = field.x + 22 + canvas.text_width(shown.rstrip(), Size.TITLE)
            x -= canvas.text_width(before, Size.TITLE)
            canvas.panel(Box(x, field.y + 22, 5, 66), palette.AMBER, 3)
        else:
            canvas.panel(Box(end - 2 if after else end + 4, field.y + 22, 5, 66), palette.AMBER, 3)
        canvas.text(shown, field.x + 28, field.centre_y, Size.TITLE, palette.INK, align="left")
        canvas.paragraph(
            self.problem or self.note, Box(inner.x, field.bottom + 12, inner.width, 90), Size.BODY,
            palette.BERRY if self.problem else palette.TAUPE, align="centre", middle=True,
        )  # fmt: skip
        if keys_height:
            keys = Box(inner.x, card.y + 360, inner.width, self.menu.height())
            self.menu.draw(canvas, keys)

    def _on_key(self, event: pygame.Event) -> bool:
        if event.key in _EDITING_KEYS:
            self._edit(event.key)
            self._held = event.key, self.ui.clock.now_us() + _REPEAT_AFTER_US
        elif is_paste(event):
            self._paste(clipboard_text())
        return event.key not in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)

    def _pick(self, character: str) -> None:
        starts_a_word = self._selected or not self.text or self.text.endswith(" ")
        self._type(character if starts_a_word else character.lower())

    def _type(self, text: str) -> None:
        if self._numeric:
            text = "".join(character for character in text if character in digits)
        # The Space that opened this screen may still be repeating.
        if text.strip() or (text and self.text and not self._selected):
            before, after = ("", "") if self._selected else self._halves()
            self.problem = self._too_long(before + text + after)
            if self.problem is None:
                self.text, self.caret = before + text + after, len(before + text)
                self._selected, self._composing = False, ""

    def _paste(self, text: str) -> None:
        if self._prompt.many_lines and len(text.strip().splitlines()) > 1:
            self.on_text(f"{self.text}\n{text}" if self.text else text)
        else:
            self._type(tidy_name(", ".join(text[: 4 * MAX_LIST_LENGTH].strip().splitlines())))

    def _edit(self, key: int) -> None:
        before, after = self._halves()
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            before, after = (
                (before[:-1], after) if key == pygame.K_BACKSPACE else (before, after[1:])
            )
            self.text, self.caret = ("", 0) if self._selected else (before + after, len(before))
        else:
            moves = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -len(before)}
            self.caret = min(max(self.caret + moves.get(key, len(after)), 0), len(self.text))
        self._selected, self.problem = False, None

    def _halves(self) -> tuple[str, str]:
        return self.text[: self.caret], self.text[self.caret :]

    def _too_long(self, text: str) -> str | None:
        most = self.max_length
        if len(text) <= most:
            return None
        return trn(
            "There is room for {most} character",
            "There is room for {most} characters",
            most,
            most=number(most),
        )
