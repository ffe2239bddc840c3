"""A head start as the waiting team sees it. Its own GO is never green, and never says "GO"."""

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.game import Contest
from sockgame.table.devices import Waits
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.widgets import draw_card
from sockgame.words.contest import searchers_text
from sockgame.words.numbers import short_seconds_text


def draw_wait_card(canvas: Canvas, game: Contest, waits: Waits, card: Box) -> str:
    """In place of a signal, and like it, leaves the top free and returns the ink to use there."""
    teams, x, room = waits.going or waits.waiting, card.centre_x, card.width - 100
    who, look = searchers_text(game, teams), TEAM_LOOKS[teams[0]]
    if waits.going:
        draw_card(canvas, card, look.colour, look.light)
        canvas.text(tr("Now!"), x, card.centre_y + 50, Size.HUGE, width=room)
        canvas.text(who, x, card.bottom - 170, Size.HEADLINE, width=room)
    else:
        draw_card(canvas, card, palette.NIGHT, look.colour)
        canvas.text(str(waits.left_s[teams[0]]), x, card.centre_y + 50, Size.HUGE, look.light)
        canvas.text(tr("Wait, {who}", who=who), x, card.bottom - 170, Size.HEADLINE, width=room)
    return palette.CREAM


def draw_wait_plate(canvas: Canvas, text: str, box: Box) -> None:
    """Under a signal or an item: a reminder that is as dark as the wait itself."""
    canvas.panel(box, palette.NIGHT, box.height / 2)
    canvas.text(text, box.centre_x, box.centre_y, Size.LABEL, palette.MUSTARD, width=box.width - 50)


def draw_lane_wait(canvas: Canvas, waits: Waits, team: int, card: Box) -> None:
    """Across the foot of a race's lane, so that its team can still see what it is to find."""
    small, going = card.height < 400, team in waits.going
    if going:
        text = tr("Now!")
    elif team not in waits.waiting:
        return
    elif waits.left_s:
        text = tr("Wait {seconds}", seconds=waits.left_s[team])
    elif small:  # With so many teams, the strip has no room to name them.
        text = tr("Waits {time}", time=short_seconds_text(waits.planned_us[team]))
    else:
        return
    height = card.height * 0.47 if small else 202
    plate = Box(card.x, card.bottom - height, card.width, height).inset(6)
    colour, ink = (palette.MUSTARD, palette.INK) if going else (palette.NIGHT, palette.CREAM)
    canvas.panel(plate, colour, 24)
    size = Size.LABEL if small else Size.HEADLINE
    canvas.text(text, plate.centre_x, plate.centre_y, size, ink, width=plate.width - 30)
