"""One player's row of the table, without its cards."""

from sockgame.art import palette
from sockgame.supernatural.deal import Player
from sockgame.supernatural.deck import Deck
from sockgame.supernatural.views import Laundry
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.widgets import draw_badge, draw_chevron, draw_label
from sockgame.tv.supernatural.cards import (
    CardWidth,
    card_box,
    draw_avatar,
    draw_face,
    draw_picture,
    draw_shield,
)
from sockgame.tv.supernatural.places import SeatArea
from sockgame.words.numbers import signed
from sockgame.words.supernatural.cards import number_text

_WATER, _WARMTH, _COLD = "#34508A", "#8A4A3C", "#4A4052"


@cached_drawing
def draw_lane(
    canvas: Canvas, lane: SeatArea, lit: Box | None, *, broken: bool, acting: bool
) -> None:
    """The panels. `lit` is the bay that something is happening to, if it is in this row."""
    canvas.panel(lane.whole, palette.NIGHT, 22)
    panels = (
        (lane.player, palette.TEAM_LOOKS[lane.seat].dark, acting),
        (lane.washer, _WATER, lane.washer == lit),
        (lane.dryer, _COLD if broken else _WARMTH, lane.dryer == lit),
    )
    for box, colour, ringed in panels:
        if ringed:
            canvas.panel(box.inset(-5), palette.MUSTARD, 26)
        canvas.panel(box, colour, 22)
    for bay in (lane.washer, lane.dryer):
        draw_chevron(canvas, bay.right + 13, bay.centre_y, 1, palette.LILAC, 22)
    draw_picture(canvas, "basket", Box.around(lane.basket.centre_x, lane.basket.centre_y - 4, 112))


@cached_drawing
def draw_player(
    canvas: Canvas, lane: SeatArea, player: Player, seat: Laundry, deck: Deck, *, first: bool
) -> None:
    box, y = lane.player, lane.name_y
    if lane.is_tall:
        draw_avatar(canvas, player, lane.seat, Box.around(box.centre_x, y - 90, 116))
        name = Box.around(box.centre_x, y, box.width - 24, 60)
        draw_label(canvas, seat.name, name, Size.LABEL, palette.CREAM)
    else:
        draw_avatar(canvas, player, lane.seat, Box.around(box.x + 36, y, 52))
        name = Box(box.x + 68, y - 30, box.width - 76, 60)
        draw_label(canvas, seat.name, name, Size.BODY, palette.CREAM, align="left")
    hands = (
        ("sock-back", lane.sock_hand, seat.sock_count),
        ("ghost-back", lane.ghost_hand, seat.ghost_count),
    )
    for back, (x, y), count in hands:
        draw_face(canvas, back, card_box(x, y, CardWidth.MARKER), deck)
        canvas.text(str(count), x + 23, y, Size.SMALL, align="left")
    if seat.guarded or seat.guarded_next:
        draw_shield(canvas, Box.around(box.right - 76, y, 42), now=seat.guarded)
    if first:
        draw_picture(canvas, "peg", Box.around(box.right - 30, y, 50))


@cached_drawing
def draw_washer(canvas: Canvas, lane: SeatArea, shake: int, *, guarded: bool) -> None:
    machine = lane.machine(lane.washer)
    draw_picture(canvas, "washer", machine.moved(shake, 0))
    if guarded:
        draw_picture(canvas, "shield", machine.inset(machine.width * 0.2).moved(0, 8))


@cached_drawing
def draw_dryer(
    canvas: Canvas, lane: SeatArea, shake: int, worth: int | None, *, broken: bool
) -> None:
    machine = lane.machine(lane.dryer)
    draw_picture(canvas, "broken-dryer" if broken else "dryer", machine.moved(shake, 0))
    if worth is not None and not broken:
        x, y = machine.centre_x, machine.y + machine.height * 0.6
        draw_badge(canvas, signed(worth), x, y, palette.INK, palette.MUSTARD, size=Size.SMALL)


@cached_drawing
def draw_score(canvas: Canvas, lane: SeatArea, score: int, hop: int, *, scoring: bool) -> None:
    x, y = lane.basket.centre_x, lane.basket.centre_y + 26 - hop
    canvas.panel(Box.around(x, y, 84, 54), palette.MUSTARD if scoring else palette.CREAM, 20)
    canvas.text(number_text(score), x, y, Size.LABEL, palette.INK, width=76)
