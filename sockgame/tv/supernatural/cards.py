"""Cards and pictures on the canvas."""

from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache

import pygame

from sockgame.art import palette
from sockgame.art.supernatural import TINTS, picture_svg
from sockgame.supernatural.board import Phase
from sockgame.supernatural.deal import Player
from sockgame.supernatural.deck import GHOSTS, Card, Deck
from sockgame.tv.kit import typeface
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.sprites import rasterise, svg_of
from sockgame.tv.kit.widgets import draw_badge, draw_chevron, draw_sock
from sockgame.words.languages import said
from sockgame.words.supernatural.cards import NAMES, SHORT_NAMES, number_text, values_text
from sockgame.words.supernatural.guide import PHASES

CARD_SHAPE = 1.34  # Height over width.
_CARDS: dict[str, Card] = {card: card for card in NAMES}


class CardWidth(IntEnum):
    """Cards come in these sizes alone, so that each face is drawn only a few times."""

    MARKER = 34
    TABLE = 82
    HAND = 132  # The smallest with room for its name.
    CLOSE_UP = 220


def card_box(x: float, y: float, width: CardWidth) -> Box:
    return Box.around(x, y, width, width * CARD_SHAPE)


def draw_picture(canvas: Canvas, name: str, box: Box, *, faded: bool = False) -> None:
    canvas.svg(picture_svg(name) or "", box, faded=faded)


def picture_of(name: str) -> Callable[[Canvas, Box], None]:
    """For a menu's row."""
    return lambda canvas, box: draw_picture(canvas, name, box)


def draw_avatar(canvas: Canvas, player: Player, seat: int, box: Box) -> None:
    if player.bot:
        draw_picture(canvas, "robot", box)
    else:
        draw_sock(canvas, seat, box)


def avatar_of(player: Player, seat: int) -> Callable[[Canvas, Box], None]:
    return lambda canvas, box: draw_avatar(canvas, player, seat, box)


def draw_face(canvas: Canvas, face: str, box: Box, deck: Deck) -> None:
    """A card, or a back such as "sock-back". It is one image, so cards can overlap and fly."""
    title, worth, costs = _words_on(face, deck, named=box.width >= CardWidth.HAND)
    title, text_px = said(title), canvas.px(Size.SMALL)
    canvas.image(
        (face, title, worth),
        box,
        lambda width, height: _face_image(face, title, worth, costs, (width, height), text_px),
    )


@cached_drawing
def draw_load(
    canvas: Canvas,
    cards: tuple[tuple[str, tuple[float, float]], ...],
    deck: Deck,
    marked: str | None = None,
) -> None:
    """Faces and their places, from the left. Twins in one place are one card and a count."""
    heaps = Counter(cards)
    in_danger = next((card for card in reversed(cards) if card[0] == marked), None)
    for card in heaps:
        face, (x, y) = card
        box = card_box(x, y, CardWidth.TABLE)
        if card == in_danger:
            box = box.moved(0, -10)
            draw_ring(canvas, box, 16)
        draw_face(canvas, face, box, deck)
    for (_, (x, y)), count in heaps.items():
        if count > 1:
            card_corner = card_box(x, y, CardWidth.TABLE).moved(-3, -5)
            words = f"×{count}"
            tag = card_corner._replace(width=canvas.text_width(words, Size.SMALL) + 10, height=30)
            canvas.panel(tag, palette.INK, 10)
            canvas.text(words, tag.centre_x, tag.centre_y, Size.SMALL)
    if in_danger:  # In a crowd, the ring is half hidden.
        box = card_box(*in_danger[1], CardWidth.TABLE)
        canvas.disc(box.x + 22, box.bottom + 4, 19, palette.MUSTARD)
        canvas.disc(box.x + 22, box.bottom + 4, 16, palette.INK)
        draw_chevron(canvas, box.x + 22, box.bottom + 3, 0, palette.CREAM, 24)


def draw_ring(canvas: Canvas, card: Box, radius: float) -> None:
    """Behind the card that is being pointed at."""
    canvas.panel(card.inset(-10), palette.INK, radius + 3)
    canvas.panel(card.inset(-7), palette.MUSTARD, radius)


def face_to_fit(canvas: Canvas, words: str, width: float) -> typeface.Face:
    """The plainer face is narrower, and better than a word that is cut."""
    return "display" if canvas.text_width(words, Size.SMALL) <= width else "body"


def phases_width(canvas: Canvas) -> float:
    return sum(
        canvas.text_width(word, Size.SMALL) + Size.SMALL * 1.3 + 8 for word in PHASES.values()
    )


@cached_drawing
def draw_phases(canvas: Canvas, now: Phase, x: float, y: float) -> None:
    """The six steps of a round, with this one lit."""
    for phase, word in PHASES.items():
        colours = (palette.MUSTARD, palette.INK) if phase == now else (palette.NIGHT, palette.LILAC)
        x = draw_badge(canvas, word, x, y, *colours, size=Size.SMALL, align="left").right + 8


def draw_shield(canvas: Canvas, box: Box, *, now: bool) -> None:
    """Dave's guard, in this round or from the next."""
    draw_picture(canvas, "shield" if now else "shield-to-come", box)


def draw_tonys(canvas: Canvas, drawn: int, box: Box) -> None:
    """The three Tonys, who are the game's clock."""
    for number, place in enumerate(box.columns(3, 4)):
        draw_picture(canvas, "tony", place, faded=number >= drawn)


@lru_cache(maxsize=64)
def _words_on(face: str, deck: Deck, *, named: bool) -> tuple[str, str, bool]:
    """Its title, its worth, and whether one alone costs points."""
    card = _CARDS.get(face)
    single = deck.values(card)[:1] if card else []
    costs = sum(single) < 0
    if card and named:
        return SHORT_NAMES[card], values_text(deck, card), costs
    return "", "".join(map(number_text, single)), costs


def _face_image(
    face: str, title: str, worth: str, costs: bool, size_px: tuple[int, int], text_px: int
) -> pygame.Surface:
    width, height = size_px
    edge = width * 0.05
    frame = (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="{edge * 2.6}" '
        f'fill="{palette.CREAM}" stroke="{palette.INK}" stroke-width="2"/>'
        f'<rect x="{edge}" y="{edge}" width="{width - 2 * edge}" height="{height - 2 * edge}" '
        f'rx="{edge * 1.8}" fill="{TINTS[face]}"/>'
    )
    image = rasterise(svg_of(width, height, frame), width, height)
    top, bottom = edge + text_px * 1.1 * bool(title), height - edge - text_px * bool(worth)
    side = round(min(width - 2.6 * edge, bottom - top))
    picture = rasterise(picture_svg(face) or "", side, side)
    image.blit(picture, picture.get_rect(center=(width / 2, (top + bottom) / 2)))
    ink = palette.CREAM if face in GHOSTS else palette.INK
    worth_y, worth_ink = height - edge - text_px * 0.2, palette.BERRY if costs else ink
    for text, y, colour in ((title, edge + text_px, ink), (worth, worth_y, worth_ink)):
        if rendered := typeface.render(text, text_px, colour, "display"):
            words, baseline = rendered
            if words.get_width() > (room := round(width - 3 * edge)):
                words = pygame.transform.smoothscale(words, (room, words.get_height()))
            # A small card's value is in its corner, where the next card leaves it in sight.
            left = (width - words.get_width()) / 2 if title else 2.2 * edge
            image.blit(words, (left, y - baseline))
    return image
