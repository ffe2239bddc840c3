"""The list, and the wheel that fills it."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.rules.race.report import spinner
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import ListEntry
from sockgame.rules.wheel import Space
from sockgame.table.table import View
from sockgame.tv.contest.wheel import draw_space, draw_wheel
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.studio import Studio
from sockgame.tv.kit.widgets import draw_badge, draw_card, draw_sock

WRONG_HANDED = Space(special="wrong-handed")

_LEAST_ROW, _MOST_ROW = 68, 118
WHEEL = Box(BOARD.x + 40, BOARD.y, BOARD.height - 10, BOARD.height - 10)
_LIST = Box(1080, BOARD.y, BOARD.right - 1080, BOARD.height - 10)


def draw_entries(
    canvas: Canvas,
    studio: Studio,
    entries: Sequence[ListEntry],
    length: int,
    box: Box,
    *,
    in_view: int = 0,
) -> None:
    """Numbered rows, empty where nothing is drawn yet. A long list scrolls to `in_view`."""
    room = min(length, int(box.height / _LEAST_ROW))
    step = min(_MOST_ROW, box.height / room)
    first = max(0, min(in_view + 2 - room, length - room))
    size = Size.LABEL if step > 90 else Size.BODY
    for line, at in enumerate(range(first, first + room)):
        row = Box(box.x, box.y + line * step, box.width, step - 8)
        is_next = at == len(entries)
        canvas.panel(row, palette.MUSTARD if is_next else palette.OAT, 20)
        ink = palette.INK if is_next else palette.TAUPE
        canvas.text(str(at + 1), row.x + 38, row.centre_y, size, ink, width=60)
        if at >= len(entries):
            continue
        entry, side = entries[at], row.height - 8
        draw_item(canvas, entry.item, Box(row.x + 76, row.y + 4, side, side), studio.folder)
        left, right = row.x + 92 + side, row.right - 16
        if entry.wrong_handed:
            draw_space(canvas, studio, WRONG_HANDED, Box(right - side, row.y + 4, side, side))
            right -= side + 8
        name = entry.item.name
        canvas.text(name, left, row.centre_y, size, palette.INK, align="left", width=right - left)


def draw_preview(
    canvas: Canvas, studio: Studio, title: str, entries: Sequence[ListEntry], note: str, box: Box
) -> None:
    """A seed's list, on the card beside a menu."""
    rows = Box(box.x, box.y + 60, box.width, box.height - 180)
    if len(entries) > (room := int(rows.height / _LEAST_ROW)):
        title = f"{title}: first {room} of {len(entries)}"
    canvas.text(title, box.centre_x, box.y + 18, Size.LABEL, palette.INK, width=box.width)
    draw_entries(canvas, studio, entries, len(entries), rows)
    words = Box(box.x, rows.bottom + 4, box.width, 126)
    canvas.paragraph(note, words, Size.SMALL, palette.TAUPE, align="centre", middle=True)


def draw_spinning(canvas: Canvas, studio: Studio, view: View[Race]) -> None:
    race, arrow = view.game, view.arrow
    wheel, space, turns = race.setup.wheel, race.play.space, arrow.turns
    message = None
    choice_is_made = space is not None and wheel[space].special == "blank" and race.spin_wanted
    if arrow.moving and studio.settings.value.reduced_motion:
        turns, message = 0, ("…", "Spinning")
    elif not arrow.moving and (space is None or choice_is_made):
        message = ("Spin!", f"{spinner(race)} to spin")
    elif not (arrow.moving or arrow.notice) and space not in (None, int(turns % 1 * len(wheel))):
        # After an undo or a resume the arrow is elsewhere; show what was really spun.
        turns = ((space or 0) + 0.5) / len(wheel)
    unused = {item.name for item in race.choices}
    live = {i for i, each in enumerate(wheel) if each.special or each.item in unused}
    draw_wheel(canvas, studio, wheel, WHEEL, turns, live=live, message=message)
    if words := arrow.notice or _remark(race, moving=arrow.moving):
        draw_badge(
            canvas, words, WHEEL.centre_x, WHEEL.bottom - 160, palette.BERRY, palette.CREAM,
            size=Size.LABEL, width=WHEEL.width,
        )  # fmt: skip
    draw_card(canvas, _LIST)
    (_draw_run_off if race.is_run_off else _draw_list)(canvas, studio, race, _LIST.inset(44))


def passed_over(race: Race) -> str:
    """Why the last entry is not what the arrow points at, if it is not."""
    space, entries = race.play.space, race.run.entries
    if space is None or not entries:
        return ""
    landed, given = race.setup.wheel[space], entries[-1].item.name
    if landed.special or landed.off or landed.item == given:
        return ""
    return f"{landed.item} is used. On to {given}"


def _remark(race: Race, *, moving: bool) -> str:
    if race.play.wrong_handed:
        return "Wrong Handed!" if moving or race.play.choosing else "Wrong Handed! Spin again"
    if moving or race.play.space is None:
        return ""
    return "Spin again!" if race.setup.wheel[race.play.space].off else passed_over(race)


@cached_drawing
def _draw_list(canvas: Canvas, studio: Studio, race: Race, box: Box) -> None:
    run, heat = race.run, race.setup.heat
    title = "The list" if heat == 1 else f"Heat {heat}"
    canvas.text(title, box.centre_x, box.y + 36, Size.TITLE, palette.INK)
    rows = Box(box.x, box.y + 92, box.width, box.height - 146)
    draw_entries(canvas, studio, run.entries, run.length, rows, in_view=len(run.entries))
    if race.spin_wanted:
        turn = f"{spinner(race)} spins for item {len(run.entries) + 1} of {run.length}"
        canvas.text(turn, box.centre_x, box.bottom - 22, Size.BODY, palette.TAUPE, width=box.width)


def _draw_run_off(canvas: Canvas, studio: Studio, race: Race, box: Box) -> None:
    x, teams = box.centre_x, [lane.team for lane in race.run.lanes]
    canvas.text("Dead heat!", x, box.y + 70, Size.HEADLINE, palette.INK, width=box.width)
    for place, team in enumerate(teams):
        across = (place - (len(teams) - 1) / 2) * 156
        draw_sock(canvas, team, Box.around(x + across, box.y + 270, 170), flip=across > 0)
    names = " and ".join(race.setup.teams[team].name for team in teams)
    words = f"{names} finished together. One more item decides it: spin for the run-off."
    room = Box(box.x, box.y + 390, box.width, 240)
    canvas.paragraph(words, room, Size.LABEL, palette.INK, align="centre", middle=True)
    draw_entries(canvas, studio, race.run.entries, 1, Box(box.x, box.bottom - 118, box.width, 118))
