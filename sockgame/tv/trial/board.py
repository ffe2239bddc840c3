"""A time trial's pictures: one large card, and the times beside it."""

from collections.abc import Callable
from functools import partial

from sockgame.art import palette
from sockgame.rules.race.report import position_of
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.rules.records import Trial
from sockgame.rules.trial import trial_us
from sockgame.table.devices import Signal
from sockgame.table.table import View
from sockgame.text import tr
from sockgame.tv.contest.item_name import draw_item_name
from sockgame.tv.contest.start import draw_block, draw_signal
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_badge, draw_card, draw_icon
from sockgame.words.contest import notice_text
from sockgame.words.numbers import seconds_text
from sockgame.words.records import trial_result

_CARD = Box(BOARD.x, BOARD.y + 10, 1080, BOARD.height - 30)
_TIMES = Box(_CARD.right + 30, _CARD.y, BOARD.right - _CARD.right - 30, _CARD.height + 10)
_PICTURE = Box.around(_CARD.centre_x, _CARD.y + 320, 380)


def preloads(trial: Race) -> list[Callable[[Canvas], object]]:
    """Drawing GO or the next item from cold would cost the player time."""
    signals = (Signal.READY, Signal.STEADY, Signal.GO, Signal.STOP)
    return [
        *(partial(draw_start, trial=trial, signal=signal) for signal in signals),
        *(partial(draw_item, item=entry.item, box=_PICTURE) for entry in trial.run.entries),
    ]


def draw_start(canvas: Canvas, trial: Race, signal: Signal) -> None:
    ink, y = draw_signal(canvas, signal, _CARD), _CARD.y + 130
    for entry in trial.run.entries[position_of(trial.run.lanes[0]) :][:1]:
        _draw_name(canvas, entry.item.name, y, Size.HEADLINE, ink)


def _draw_name(canvas: Canvas, name: str, y: float, size: int, ink: str) -> None:
    draw_item_name(
        canvas, name, _CARD.centre_x, y, size, ink, paired=(88, Size.TITLE), width=_CARD.width - 100
    )


def is_a_best(trial: Race, to_beat: Trial | None) -> bool:
    time_us = trial_us(trial)
    return time_us is not None and (to_beat is None or time_us < to_beat.time_us)


@cached_drawing
def draw_wanted(canvas: Canvas, view: View[Race], key: str) -> None:
    trial, lane, x, room = view.game, view.game.run.lanes[0], _CARD.centre_x, _CARD.width - 100
    draw_card(canvas, _CARD)
    words: str
    lead, colour, words = tr("Find the…"), palette.HEATHER, tr("Found it? Slap the button")
    if lane.claiming:
        lead, colour, words = tr("Is it the…"), palette.LEAF, tr("The clock has stopped")
    elif view.offers.notice:
        colour, words = palette.BERRY, notice_text(trial, view.offers.notice)
    elif trial.phase is RacePhase.CALLED:
        on_block = trial.options.buttons == "blocks" and not trial.buttons[0].excused
        words = (
            tr("Hold your button down to start") if on_block else tr("Hands off, and wait for GO")
        )
    elif lane.frozen:
        colour, words = palette.BERRY, tr("Frozen for a foul. Wait!")
    canvas.text(lead, x, _CARD.y + 80, Size.LABEL, palette.TAUPE)
    for entry in trial.run.entries[position_of(lane) :][:1]:
        draw_item(canvas, entry.item, _PICTURE)
        _draw_name(canvas, entry.item.name, _CARD.y + 596, 124, palette.INK)
    y = _CARD.bottom - 100
    draw_block(canvas, 0, key, Box.around(_CARD.x + 110, y, 120), down=trial.contacts[0].down)
    draw_badge(canvas, words, x, y, colour, palette.CREAM, width=room - 260)


@cached_drawing
def draw_result(canvas: Canvas, trial: Race, to_beat: Trial | None) -> None:
    time_us, x, room = trial_us(trial), _CARD.centre_x, _CARD.width - 100
    headline, detail = trial_result(time_us, to_beat)
    draw_card(canvas, _CARD)
    draw_icon(
        canvas, "trophy" if is_a_best(trial, to_beat) else "stopwatch", _PICTURE.moved(0, -60)
    )
    canvas.text(headline, x, _CARD.y + 560, Size.HEADLINE, palette.BERRY, width=room)
    canvas.text(detail, x, _CARD.y + 700, Size.LABEL, palette.INK, width=room, face="body")


def draw_times(canvas: Canvas, trial: Race, to_beat: Trial | None, now_us: int) -> None:
    lane, x = trial.run.lanes[0], _TIMES.centre_x
    _draw_splits(canvas, trial, to_beat)
    stopped = len(lane.splits) == lane.length
    running = tr("{number} s", number=trial.run.clock_us(now_us) // 10**6)
    clock = seconds_text(lane.splits[-1]) if stopped else running
    canvas.text(clock, x, _TIMES.y + 170, 124, palette.MUSTARD, width=_TIMES.width - 60)


@cached_drawing
def _draw_splits(canvas: Canvas, trial: Race, to_beat: Trial | None) -> None:
    """Each find's time from GO, and how far ahead of the best run it was."""
    x, inner, splits = _TIMES.centre_x, _TIMES.inset(24), trial.run.lanes[0].splits
    canvas.panel(_TIMES, palette.NIGHT, 40)
    canvas.text(trial.names[0], x, _TIMES.y + 60, Size.TITLE, width=inner.width)
    aim: str = "" if trial.run.over else tr("Set a time to beat")
    if to_beat:
        aim = tr("To beat: {time}", time=seconds_text(to_beat.time_us))
    canvas.text(aim, x, _TIMES.y + 270, Size.LABEL, palette.LILAC, width=inner.width)
    rows = inner.cut_top(300)[1].rows(5, 10)
    for at, (entry, row) in enumerate(zip(trial.run.entries, rows, strict=False)):
        y = row.centre_y
        canvas.panel(row, palette.HEATHER, 24)
        draw_item(canvas, entry.item, Box.around(row.x + 56, y, 72), faded=at > len(splits))
        if at < len(splits):
            canvas.text(
                seconds_text(splits[at]), row.x + 112, y, Size.LABEL, align="left", width=180
            )
        if at < len(splits) and to_beat:
            lead_us = sum(to_beat.legs_us[: at + 1]) - splits[at]
            form = tr("{time} ahead") if lead_us > 0 else tr("{time} behind")
            words = form.format(time=seconds_text(abs(lead_us), 100_000))
            colour = palette.LEAF if lead_us > 0 else palette.BERRY
            draw_badge(canvas, words, row.right - 16, y, colour, palette.CREAM, size=Size.SMALL,
                       width=262, align="right")  # fmt: skip
