"""The rules, to look up: how a round goes, and each card."""

from collections.abc import Callable, Sequence

from sockgame.art import palette
from sockgame.store.supernatural_deck import placeholder_deck
from sockgame.supernatural.deck import KINDS, PRINTED, Card, Deck
from sockgame.text import joined, tr, trc
from sockgame.tv.kit.canvas import LINE_SPACING, Canvas, cached_drawing
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.paged_scene import PagedScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, draw_title
from sockgame.tv.supernatural.cards import (
    CardWidth,
    card_box,
    draw_face,
    draw_picture,
    face_to_fit,
    picture_of,
)
from sockgame.words.supernatural.cards import (
    NAMES,
    PLACEHOLDER_NOTE,
    RULES,
    SHORT_NAMES,
    number_text,
)
from sockgame.words.supernatural.guide import IDEA, ROUND, Caption

NUMBER_WORDS = {
    "cards": tr("In the deck"),
    "single": trc("sock", "Alone"),
    "pair": tr("A pair"),
    "three": trc("socks alike", "Three"),
}
_PAGES = (
    (tr("How to play: the idea"), IDEA, ("basket", "kid", "caitlin", "tony"), Size.BODY),
    (
        tr("How to play: a round"),
        tuple(ROUND.values()),
        ("mismatched", "dress", "whities", "wilbur", "basket", "washer"),
        Size.SMALL,
    ),
)


def reference_rows(ui: Ui, deck: Deck) -> list[Row]:
    return [
        Row(
            tr("How to play"),
            lambda: ui.scenes.open(HowToPlay(ui)),
            icon="book",
            note=tr(
                "The idea, and a round in six steps. The table explains each card as it comes."
            ),
        ),
        Row(
            tr("The cards"),
            lambda: ui.scenes.open(CardReference(ui, deck)),
            icon="ghost",
            note=tr("Seven socks and four ghosts: what each does, and what it scores."),
        ),
    ]


def pause_menu(ui: Ui, deck: Deck, leave: Callable[[], None], *more: Row) -> Dialog:
    rows = [Row(tr("Carry on"), icon="play"), *more, *reference_rows(ui, deck)]
    return Dialog(ui, tr("Paused"), choices=[*rows, Row(tr("Save and leave"), leave, icon="power")])


@cached_drawing
def draw_steps(
    canvas: Canvas, steps: tuple[Caption, ...], pictures: tuple[str, ...], size: int
) -> None:
    """Numbered cards, in two columns."""
    rows = Box(CONTENT.x, CONTENT.y, CONTENT.width, CONTENT.height - 10).rows(len(steps) // 2, 22)
    cells = [cell for row in rows for cell in row.columns(2)]
    heading_size = Size.BODY if size < Size.BODY else Size.LABEL
    for number, (step, picture, cell) in enumerate(zip(steps, pictures, cells, strict=True), 1):
        draw_card(canvas, cell)
        side = min(170, cell.height * 0.52)
        draw_picture(canvas, picture, Box.around(cell.x + 30 + side / 2, cell.centre_y, side))
        left, width = cell.x + side + 48, cell.width - side - 78
        tall = min(
            cell.height - 96, len(canvas.lines(step.detail, width, size)) * size * LINE_SPACING
        )
        top = cell.centre_y - tall / 2 + size * 0.9
        headline = joined(". ", (str(number), step.headline))
        y, face = top - size, face_to_fit(canvas, headline, width)
        canvas.text(
            headline, left, y, heading_size, palette.INK, align="left", width=width, face=face
        )
        canvas.paragraph(step.detail, Box(left, top, width, tall), size, palette.INK)


class HowToPlay(PagedScene):
    """The card game's rules."""

    title = tr("How to play")

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, [page[0] for page in _PAGES])

    def draw_page(self, canvas: Canvas, page: int) -> None:
        _, steps, pictures, size = _PAGES[page]
        draw_steps(canvas, steps, pictures, size)


class CardReference(MenuScene):
    """Looks up what any card does and scores."""

    title = tr("The cards")

    def __init__(self, ui: Ui, deck: Deck) -> None:
        super().__init__(ui)
        self._deck = deck
        self._unofficial = deck == placeholder_deck()
        self._rows = [Row(SHORT_NAMES[card], picture=picture_of(card)) for card in KINDS]
        self.menu = Menu(ui, self.rows, columns=4, row_height=212, tiles=True)

    def rows(self) -> Sequence[Row]:
        return self._rows

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        self.menu.draw(canvas, Box(CONTENT.x, CONTENT.y, 1000, 660))
        aside = Box(1130, CONTENT.y, CONTENT.right - 1130, 660)
        draw_card(canvas, aside)
        self._draw_about(canvas, KINDS[self.menu.index], aside.inset(48))
        starred = joined(" ", ("*", PLACEHOLDER_NOTE))
        note = starred if self._unofficial else tr("These numbers are from your cards.")
        canvas.paragraph(note, Box(CONTENT.x, 860, CONTENT.width, 90), Size.SMALL, palette.LILAC)

    def _draw_about(self, canvas: Canvas, card: Card, box: Box) -> None:
        face = card_box(box.x + 110, box.y + 148, CardWidth.CLOSE_UP)
        draw_face(canvas, card, face, self._deck)
        for line, (name, value) in enumerate(self._deck.numbers(card).items()):
            y, star = box.y + 50 + 66 * line, self._unofficial and (card, name) not in PRINTED
            canvas.text(
                NUMBER_WORDS[name],
                face.right + 36,
                y,
                Size.BODY,
                palette.TAUPE,
                align="left",
                width=box.right - face.right - 120,
            )
            canvas.text(
                number_text(value), box.right - 24, y, Size.LABEL, palette.INK, align="right"
            )
            canvas.text("*" * star, box.right - 20, y, Size.BODY, palette.BERRY, align="left")
        canvas.text(
            NAMES[card],
            box.x,
            face.bottom + 56,
            Size.LABEL,
            palette.INK,
            align="left",
            width=box.width,
        )
        rule = Box(box.x, face.bottom + 96, box.width, box.bottom - face.bottom - 96)
        canvas.paragraph(RULES[card], rule, Size.BODY, palette.INK)
