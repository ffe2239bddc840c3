"""The lanes: each team's item and player, and how far it has come."""

import math
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.art.items import has_picture
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.race import report
from sockgame.rules.race.state import Lane, RacePhase, Run
from sockgame.rules.race.transitions import Race
from sockgame.rules.wheel import Item
from sockgame.table.devices import Signal
from sockgame.text import tr, trc
from sockgame.tv.contest.item_name import draw_item_name
from sockgame.tv.contest.start import draw_block, draw_signal
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import (
    draw_badge,
    draw_card,
    draw_icon,
    draw_label,
    draw_sock,
    needs_two_lines,
)
from sockgame.tv.race import crowd
from sockgame.words import race as race_words
from sockgame.words.contest import FOUL_CALLS
from sockgame.words.item_names import second_name
from sockgame.words.languages import said

LANES = Box(BOARD.x, BOARD.y, BOARD.width, 722)

_PICTURE, _ICON = 250, 220
_LANE_ICONS: tuple[Icon, ...] = ("trophy", "race", "cross")


def draw_lane(
    canvas: Canvas, race: Race, lane: Lane, key: str, card: Box, clock_us: int, drop: float
) -> None:
    """`drop` is how far a new item's picture still has to fall."""
    thaw_s = max(1, math.ceil((lane.freeze.until_us - clock_us) / 1e6)) if lane.freeze else 0
    if crowd.is_crowded(race.run):
        crowd.draw_small_lane(canvas, race, lane, key, card, thaw_s)
    else:
        _draw_lane(canvas, race, lane, key, card, thaw_s, drop)


def cards_of(run: Run) -> list[Box]:
    return crowd.cards_of(run, LANES) if crowd.is_crowded(run) else LANES.columns(len(run.lanes))


@cached_drawing
def _draw_lane(
    canvas: Canvas,
    race: Race,
    lane: Lane,
    key: str,
    card: Box,
    thaw_s: int,
    drop: float,
) -> None:
    look = TEAM_LOOKS[lane.team]
    draw_card(canvas, card, palette.HEATHER if lane.forfeited else look.colour, look.dark)
    inner = card.inset(28)
    draw_team(canvas, race, lane.team, Box(inner.x, inner.y, inner.width, 76))
    window = _window_of(card)
    if lane.forfeited:
        _draw_forfeit(canvas, window)
    elif lane.finished:
        _draw_finish(canvas, race, lane, window)
    elif lane.frozen:
        _draw_freeze(canvas, race, lane, window, thaw_s)
    else:
        _draw_wanted(canvas, race, lane, window, drop)
    if not (lane.forfeited or lane.finished):
        _draw_player(canvas, race, lane, key, Box(inner.x, window.bottom + 10, inner.width, 124))
    crowd.draw_track(canvas, lane, Box(inner.x, inner.bottom - 34, inner.width, 30))


def draw_team(canvas: Canvas, race: Race, team: int, box: Box) -> None:
    name, side = race.names[team], box.height
    room = min(box.width - side - 12, canvas.text_width(name, Size.TITLE) + 2)
    left = box.centre_x - (side + 12 + room) / 2
    canvas.disc(left + side / 2, box.centre_y, side / 2, palette.CREAM)
    draw_sock(canvas, team, Box(left, box.y, side, side).inset(8))
    words = Box(left + side + 12, box.y, room, side)
    if canvas.text_width(name, Size.BODY) <= room or " " not in said(name):
        canvas.text(name, words.x, box.centre_y, Size.TITLE, align="left", width=room)
    else:
        canvas.paragraph(name, words, Size.SMALL, middle=True, face="display")


def draw_countdown(canvas: Canvas, race: Race, signal: Signal) -> None:
    """The signal, under what each team is about to search for."""
    ink = draw_signal(canvas, signal, LANES)
    lanes = [lane for lane in race.run.lanes if lane.searching]
    top = Box(LANES.x + 30, LANES.y + 40, LANES.width - 60, 110)
    if crowd.is_crowded(race.run):
        crowd.draw_first_items(canvas, race, top, ink)
        return
    cells = top.columns(max(1, len(lanes)), 10)
    for lane, cell in zip(lanes, cells, strict=False):
        entry = race.run.entries[report.position_of(lane)]
        canvas.panel(cell, ink, 30)
        canvas.panel(cell.inset(4), crowd.ICE if lane.frozen else TEAM_LOOKS[lane.team].light, 26)
        draw_item(canvas, entry.item, Box.around(cell.x + 52, cell.centre_y, 84))
        note = tr("Frozen") if lane.frozen else tr("Wrong Handed") if entry.wrong_handed else ""
        team = race.names[lane.team]
        who = tr("{note}: {team}", note=note, team=team) if note else team
        name, x, y, room = entry.item.name, cell.x + 98, cell.centre_y, cell.width - 108
        if note and canvas.text_width(who, Size.SMALL) > room:
            who = note  # The cells are in the lanes' order and colours.
        above = 32 if second_name(name) else 24
        canvas.text(who, x, y - above, Size.SMALL, palette.INK, align="left", width=room)
        draw_item_name(
            canvas, name, x, y + 16, Size.LABEL, palette.INK,
            paired=(Size.SMALL, Size.SMALL), width=room, align="left",
        )  # fmt: skip


def preload_run(race: Race) -> list[Callable[[Canvas], object]]:
    """Drawing GO or the next item from cold would delay the reading of other teams' keys."""
    run, cards = race.run, cards_of(race.run)
    signals = (Signal.READY, Signal.STEADY, Signal.GO, Signal.STOP)
    window = _window_of(cards[0])
    # Every lane is the same size, so one stands for all.
    on_each_item = [replace(run.lanes[0], splits=(0,) * found) for found in range(run.length + 1)]
    countdowns = [partial(draw_countdown, race=race, signal=each) for each in signals]
    if crowd.is_crowded(run):
        small = partial(crowd.draw_small_lane, race=race, key="", card=cards[0], thaw_s=0)
        return [*countdowns, *(partial(small, lane=lane) for lane in on_each_item)]
    return [
        *countdowns,
        *(partial(_draw_wanted, race=race, lane=lane, window=window, drop=0)
          for lane in on_each_item),
        *(partial(draw_icon, icon=icon, box=Box.around(0, 0, _ICON)) for icon in _LANE_ICONS),
        partial(Canvas.panel, box=window, colour=crowd.ICE, radius=26),
    ]  # fmt: skip


def _window_of(card: Box) -> Box:
    return Box(card.x + 28, card.y + 114, card.width - 56, 404)


def _is_pictured(item: Item) -> bool:
    return bool(item.picture) or has_picture(item.name)


def _draw_wanted(canvas: Canvas, race: Race, lane: Lane, window: Box, drop: float) -> None:
    entry, x, room = race.run.entries[report.position_of(lane)], window.centre_x, window.width - 30
    canvas.panel(window, palette.MUSTARD if lane.claiming else palette.CREAM, 26)
    if _is_pictured(entry.item):
        _draw_pictured(canvas, entry.item, window, drop)
    else:
        _draw_named(canvas, said(entry.item.name), window, drop)
    y = window.y + 32
    if entry.wrong_handed:
        draw_badge(canvas, tr("Wrong Handed!"), x, y + 4, palette.BERRY, palette.CREAM, width=room)
        return
    count = tr("{number} of {total}", number=report.position_of(lane) + 1, total=lane.length)
    ink = palette.INK if lane.claiming else palette.TAUPE
    canvas.text(count, window.x + 20, y, Size.SMALL, ink, align="left")
    if lane.splits:
        split = race_words.time_text(race, race.run, lane.splits[-1])
        canvas.text(split, window.right - 20, y, Size.SMALL, ink, align="right")


def _draw_pictured(canvas: Canvas, item: Item, window: Box, drop: float) -> None:
    x, y, room = window.centre_x, window.bottom - 50, window.width - 30
    lift = 24 if second_name(item.name) else 0
    draw_item(canvas, item, Box.around(x, window.y + 192 - lift - drop, _PICTURE - 2 * lift))
    if lift or canvas.text_width(item.name, Size.BODY) <= room or " " not in said(item.name):
        draw_item_name(
            canvas, item.name, x, y - lift * 0.7, Size.TITLE, palette.INK,
            paired=(56, Size.LABEL), width=room,
        )  # fmt: skip
    else:
        words = Box.around(x, y + 4, room, 78)
        canvas.paragraph(
            item.name, words, Size.BODY, palette.INK, align="centre", middle=True, face="display"
        )


def _draw_named(canvas: Canvas, name: str, window: Box, drop: float) -> None:
    """A patch with an initial tells a searcher nothing, so the name takes the picture's place."""
    words = Box(window.x + 15, window.y + 70 - drop, window.width - 30, window.height - 100)
    longest = max(name.split(), key=len, default="")
    sizes = (Size.HEADLINE, 80, Size.TITLE, Size.LABEL)
    size = next((s for s in sizes if canvas.text_width(longest, s) < words.width), Size.BODY)
    canvas.paragraph(name, words, size, palette.INK, align="centre", middle=True, face="display")


def _draw_freeze(canvas: Canvas, race: Race, lane: Lane, window: Box, thaw_s: int) -> None:
    x, room = window.centre_x, window.width - 30
    item, freeze = race.run.entries[report.position_of(lane)].item, lane.freeze
    assert freeze
    canvas.panel(window, crowd.ICE, 26)
    if _is_pictured(item):
        draw_item(canvas, item, Box.around(x, window.y + 196, _PICTURE), faded=True)
    foul = FOUL_CALLS[freeze.foul]
    draw_badge(canvas, foul, x, window.y + 42, palette.BERRY, palette.CREAM, width=room)
    canvas.text(str(thaw_s), x, window.y + 196, Size.HUGE, palette.INK, width=room)
    canvas.text(tr("Frozen"), x, window.bottom - 50, Size.TITLE, palette.INK, width=room)


def _draw_finish(canvas: Canvas, race: Race, lane: Lane, window: Box) -> None:
    x, room = window.centre_x, window.width - 30
    place = None if race.is_run_off else race.places[lane.team]
    canvas.panel(window, palette.CREAM, 26)
    draw_icon(canvas, "trophy" if place == 1 else "race", Box.around(x, window.y + 130, _ICON))
    words = race_words.PLACE_NAMES[place] if place else trc("lane", "Finished")
    canvas.text(words, x, window.bottom - 84, Size.HEADLINE, palette.INK, width=room)
    time = race_words.result_text(race, race.run, lane)
    canvas.text(time, x, window.bottom + 70, Size.TITLE, width=room)


def _draw_forfeit(canvas: Canvas, window: Box) -> None:
    x, room = window.centre_x, window.width - 30
    canvas.panel(window, palette.OAT, 26)
    draw_icon(canvas, "cross", Box.around(x, window.y + 150, _ICON))
    canvas.text(trc("race", "Forfeit"), x, window.bottom - 70, Size.TITLE, palette.INK, width=room)
    why = Box(window.x, window.bottom + 20, window.width, 100)
    canvas.paragraph(tr("Passed on with a wrong item"), why, align="centre", middle=True)


def _draw_player(canvas: Canvas, race: Race, lane: Lane, key: str, box: Box) -> None:
    if race.options.buttons != "referee":
        side, down = box.height, race.contacts[lane.team].down
        draw_block(canvas, lane.team, key, Box(box.right - side, box.y, side, side), down=down)
        # The name stays under the item if the lane is wide enough.
        margin = side + 8 if box.width > 4 * side else 0
        box = Box(box.x + margin, box.y, box.width - side - 8 - margin, box.height)
    status = _status(race, lane)
    name_y = box.y + (28 if needs_two_lines(canvas, status, box.width) else 44)
    for words, y, size in (
        (race_words.runner(race, lane), name_y, Size.TITLE),
        (status, box.y + 98, Size.SMALL),
    ):
        draw_label(canvas, words, Box.around(box.centre_x, y, box.width, 68), size, palette.CREAM)


def _status(race: Race, lane: Lane) -> str:
    button, mode = race.contacts[lane.team], race.options.buttons
    if lane.claiming:
        return tr("Hold it up!")
    if button.faulty and mode != "referee":
        return tr("Faulty button")
    if race.phase is not RacePhase.RACING and mode != "referee":
        if button.excused:
            return trc("button", "Excused")
        if mode == "slap":
            return tr("Hands off")
        return tr("Keep still") if button.down else tr("Hold it down")
    if len(lane.splits) == lane.length - 1:
        return tr("Last item!")
    return tr(
        "then {player}",
        player=race_words.player_on(race, lane.team, race.run.first_turn + len(lane.splits) + 1),
    )
