"""The charts on a player's page, each on a card of its own."""

from collections.abc import Sequence
from statistics import median

from sockgame.art import palette
from sockgame.rules.records import BEST_FINDS, Record, timed_finds
from sockgame.rules.wheel import Item
from sockgame.text import number, tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_card, draw_icon
from sockgame.words.numbers import seconds_text

_GAMES_SHOWN, _COLUMNS_SHOWN = 10, 8
_NO_TIMES = tr("Finds that a button has timed will show here")


def draw_wins(canvas: Canvas, record: Record, card: Box) -> None:
    latest = [p.performance.won for p in record.recent if p.finished and not p.performance.solo]
    latest = latest[-_GAMES_SHOWN:]
    box = _titled(
        canvas, card, tr("Wins"), tr("The latest is on the right") if len(latest) > 1 else ""
    )
    if not latest and not record.wins:
        return _nothing_yet(canvas, box, tr("Games that were played to the end will show here"))
    canvas.text(str(record.wins), box.centre_x, box.y + 70, 150, palette.BERRY)
    step = box.width / _GAMES_SHOWN
    for at, won in enumerate(latest):
        x, y = box.centre_x + (at - (len(latest) - 1) / 2) * step, box.bottom - 46
        canvas.disc(x, y, 35, palette.HEATHER if won else palette.OAT)
        if won:
            draw_icon(canvas, "trophy", Box.around(x, y, 52))
    return None


def draw_best_finds(canvas: Canvas, record: Record, card: Box) -> None:
    box, finds = _titled(canvas, card, tr("Best finds")), record.best_finds[:BEST_FINDS]
    if not finds:
        return _nothing_yet(canvas, box, _NO_TIMES)
    bars = [(f.item, f.time_us / max(1, finds[-1].time_us), seconds_text(f.time_us)) for f in finds]
    return _draw_bars(canvas, box, bars, palette.AMBER)


def draw_best_items(canvas: Canvas, record: Record, card: Box) -> None:
    # Counting two more misses keeps one lucky find from coming above nine out of ten.
    found = sorted(
        (item for item in record.items if item.finds),
        key=lambda item: (-item.finds / (item.searches + 2), item.best_us or 2**62),
    )
    box = _titled(canvas, card, tr("Best items"), tr("Found, of times sought") if found else "")
    if not found:
        return _nothing_yet(canvas, box, tr("The items found most surely will show here"))
    bars = [
        (
            i.item,
            i.finds / i.searches,
            tr("{finds} of {searches}", finds=i.finds, searches=i.searches),
        )
        for i in found
    ]
    return _draw_bars(canvas, box, bars[:BEST_FINDS], palette.TEAL)


def draw_progress(canvas: Canvas, record: Record, card: Box) -> None:
    by_game = (timed_finds(played.performance.searches) for played in record.recent)
    usual_us = [median(us for us, _ in finds) for finds in by_game if finds][-_COLUMNS_SHOWN:]
    box = _titled(
        canvas, card, tr("Progress"), tr("Seconds for a find, game by game") if usual_us else ""
    )
    if not usual_us:
        return _nothing_yet(canvas, box, _NO_TIMES)
    step = box.width / _COLUMNS_SHOWN
    for at, time_us in enumerate(usual_us):
        x = box.centre_x + (at - (len(usual_us) - 1) / 2) * step
        height = max(20, (box.height - 50) * time_us / max(1, *usual_us))
        colour = palette.LEAF if time_us == min(usual_us) else palette.LILAC
        canvas.panel(Box(x - 32, box.bottom - height, 64, height), colour, 10)
        seconds = number(time_us / 1e6, ".1f" if time_us < 99e6 else ".0f")
        canvas.text(seconds, x, box.bottom - height - 22, Size.SMALL, palette.INK, width=step)
    return None


def _titled(canvas: Canvas, card: Box, title: str, aside: str = "") -> Box:
    """Gives the room that is left for the chart."""
    draw_card(canvas, card)
    inner, y = card.inset(44, 30), card.y + 56
    room = inner.width - canvas.text_width(aside, Size.SMALL, "body") - 20
    canvas.text(title, inner.x, y, Size.LABEL, palette.INK, align="left", width=room)
    canvas.text(aside, inner.right, y + 4, Size.SMALL, palette.TAUPE, align="right", face="body")
    return inner.cut_top(62)[1]


def _nothing_yet(canvas: Canvas, box: Box, words: str) -> None:
    canvas.paragraph(words, box.inset(60, 0), Size.BODY, palette.TAUPE, align="centre", middle=True)


def _draw_bars(
    canvas: Canvas, box: Box, bars: Sequence[tuple[str, float, str]], colour: str
) -> None:
    """Each is an item, how full its bar is, and its figure."""
    widest = max(canvas.text_width(item, Size.SMALL) for item, _, _ in bars)
    room = min(max(240, widest + 2), 380)
    for (item, share, figure), row in zip(bars, box.rows(BEST_FINDS, 4), strict=False):
        y = row.centre_y
        draw_item(canvas, Item(item), Box.around(row.x + 22, y, 44))
        canvas.text(item, row.x + 58, y, Size.SMALL, palette.INK, align="left", width=room)
        track = Box(row.x + 70 + room, y - 14, row.width - 240 - room, 28)
        canvas.panel(track, palette.OAT, 14)
        canvas.panel(track._replace(width=max(28, track.width * share)), colour, 14)
        canvas.text(figure, row.right, y, Size.BODY, palette.INK, align="right", width=160)
