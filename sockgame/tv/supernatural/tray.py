"""The tray under the table, when nobody is choosing in it: the news, or the cover."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.art.supernatural import TINTS
from sockgame.supernatural.board import EventKind
from sockgame.supernatural.deck import Card, Deck
from sockgame.table.supernatural import Show
from sockgame.text import joined, listed, tr
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.easing import spring
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.widgets import draw_card, draw_icon
from sockgame.tv.supernatural import places
from sockgame.tv.supernatural.cards import CardWidth, card_box, draw_face, draw_picture
from sockgame.words.supernatural.cards import SHORT_NAMES
from sockgame.words.supernatural.guide import Caption
from sockgame.words.supernatural.questions import WordedQuestion, cover_text

POP_US = 350_000
_WAKE_ONE = tr("Wake {who}’s phone. To use another, pause and choose Phones.")
_WAKE_SEVERAL = tr("{who}, wake your phones. To use another, pause and choose Phones.")
_PICTURE_STEP = CardWidth.HAND + 14
_PICTURES: dict[EventKind, str] = {
    "round": "peg",
    "scored": "basket",
    "broken": "broken-dryer",
    "moved": "washer",
    "over": "basket",
}


@cached_drawing
def draw_tray(canvas: Canvas, *, covered: bool) -> None:
    draw_card(canvas, places.TRAY, *((palette.HEATHER, palette.PLUM) if covered else ()))


def draw_news(canvas: Canvas, box: Box, show: Show, asleep: Sequence[str], popped: float) -> None:
    """`asleep` names the players whose phones are awaited and out of touch."""
    caption = show.caption
    if asleep and not show.event:
        advice = _WAKE_ONE if len(asleep) == 1 else _WAKE_SEVERAL
        caption = Caption(caption.headline, advice.format(who=listed(asleep)))
    pictures, y = _pictures_for(show), box.centre_y - 30 * (1 - spring(popped))
    _draw_pictures(canvas, pictures, box.x + 80, round(y), show.table.deck)
    _draw_words(canvas, box, caption, palette.INK, len(pictures))


def draw_cover(canvas: Canvas, box: Box, name: str, menu: WordedQuestion) -> None:
    draw_icon(canvas, "peeking", Box.around(box.x + 80, box.centre_y, 160))
    _draw_words(canvas, box, cover_text(name, menu), palette.CREAM, 1)


@cached_drawing
def draw_ghosts_in_hand(canvas: Canvas, ghosts: tuple[Card, ...]) -> None:
    held = (
        joined("", (SHORT_NAMES[ghost], f" ×{n}" * (n > 1))) for ghost, n in Counter(ghosts).items()
    )
    words = (
        tr("Your ghosts: {ghosts}", ghosts=joined(", ", held))
        if ghosts
        else tr("Your ghosts: none")
    )
    canvas.text(
        words, places.TRAY.right - 20, places.PHASES_Y, Size.SMALL, align="right", width=900
    )


def preloads(deck: Deck) -> list[Callable[[Canvas], object]]:
    """Every card and picture that news can bring, so that none turns up late."""
    on_the_table = (
        partial(draw_face, face=face, box=card_box(0, 0, CardWidth.TABLE), deck=deck)
        for face in TINTS
    )
    in_the_tray = (
        partial(_draw_pictures, pictures=(name,), x=0, y=0, deck=deck)
        for name in (*TINTS, *dict.fromkeys(_PICTURES.values()))
    )
    return [*on_the_table, *in_the_tray]


def _pictures_for(show: Show) -> tuple[str, ...]:
    event, question = show.event, show.table.question
    if event and event.kind == "reveal" and event.cards:
        return event.cards  # Large, so that a newcomer learns their names.
    if subject := event or question:
        if subject.kind in ("no-pair", "pass", "last-lap", "ghost") or (
            event and event.kind == "pair"
        ):
            return ("ghost-back",)
        return ((event and _PICTURES.get(event.kind)) or subject.cause or "sock-back",)
    return ("sock-back",)


@cached_drawing
def _draw_pictures(canvas: Canvas, pictures: tuple[str, ...], x: float, y: int, deck: Deck) -> None:
    for place, picture in enumerate(pictures):
        card = card_box(x + _PICTURE_STEP * place, y, CardWidth.HAND)
        if picture in _PICTURES.values():
            draw_picture(canvas, picture, card.inset(-16))
        else:
            draw_face(canvas, picture, card, deck)


@cached_drawing
def _draw_words(canvas: Canvas, box: Box, caption: Caption, ink: str, pictures: int) -> None:
    left = box.x + 50 + _PICTURE_STEP * pictures
    y, width = box.y + 54 if caption.detail else box.centre_y, box.right - left
    if canvas.text_width(caption.headline, Size.BODY) <= width:
        canvas.text(caption.headline, left, y, Size.TITLE, ink, align="left", width=width)
    else:
        two_lines = Box(left, y - 46, width, 92)
        canvas.paragraph(caption.headline, two_lines, Size.BODY, ink, face="display")
    canvas.paragraph(caption.detail, Box(left, box.y + 102, width, 90), Size.BODY, ink)
