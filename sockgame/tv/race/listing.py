"""The list, and the wheel that fills it."""

from sockgame.art import palette
from sockgame.rules.race.report import spinner
from sockgame.rules.race.transitions import Race
from sockgame.table.table import View
from sockgame.text import listed, tr
from sockgame.tv.contest.race_list import draw_entries
from sockgame.tv.contest.wheel import draw_wheel
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_badge, draw_card, draw_sock

WHEEL = Box(BOARD.x + 40, BOARD.y, BOARD.height - 10, BOARD.height - 10)
_LIST = Box(1080, BOARD.y, BOARD.right - 1080, BOARD.height - 10)


def draw_spinning(canvas: Canvas, ui: Ui, view: View[Race]) -> None:
    race, arrow = view.game, view.arrow
    wheel, space, turns = race.setup.wheel, race.play.space, arrow.turns
    message: tuple[str, str] | None = None
    choice_is_made = space is not None and wheel[space].special == "blank" and race.spin_wanted
    if arrow.moving and ui.settings.value.reduced_motion:
        turns, message = 0, ("…", tr("Spinning"))
    elif not arrow.moving and (space is None or choice_is_made):
        message = (tr("Spin!"), tr("{player} to spin", player=spinner(race)))
    elif not (arrow.moving or arrow.notice) and space not in (None, int(turns % 1 * len(wheel))):
        # After an undo or a resume the arrow is elsewhere; show what was really spun.
        turns = ((space or 0) + 0.5) / len(wheel)
    unused = {item.name for item in race.choices}
    live = {i for i, each in enumerate(wheel) if each.special or each.item in unused}
    draw_wheel(canvas, wheel, WHEEL, turns, live=live, message=message)
    if words := arrow.notice or _remark(race, moving=arrow.moving):
        draw_badge(
            canvas, words, WHEEL.centre_x, WHEEL.bottom - 160, palette.BERRY, palette.CREAM,
            size=Size.LABEL, width=WHEEL.width,
        )  # fmt: skip
    draw_card(canvas, _LIST)
    (_draw_run_off if race.is_run_off else _draw_list)(canvas, race, _LIST.inset(44))


def passed_over(race: Race) -> str:
    """Why the last entry is not what the arrow points at, if it is not."""
    space, entries = race.play.space, race.run.entries
    if space is None or not entries:
        return ""
    landed, given = race.setup.wheel[space], entries[-1].item.name
    if landed.special or landed.off or landed.item == given:
        return ""
    return tr("{item} is used. On to {other}", item=landed.item, other=given)


def _remark(race: Race, *, moving: bool) -> str:
    if race.play.wrong_handed:
        return (
            tr("Wrong Handed!") if moving or race.play.choosing else tr("Wrong Handed! Spin again")
        )
    if moving or race.play.space is None:
        return ""
    return tr("Spin again!") if race.setup.wheel[race.play.space].off else passed_over(race)


@cached_drawing
def _draw_list(canvas: Canvas, race: Race, box: Box) -> None:
    run, heat = race.run, race.setup.heat
    title = tr("The list") if heat == 1 else tr("Heat {number}", number=heat)
    canvas.text(title, box.centre_x, box.y + 36, Size.TITLE, palette.INK)
    rows = Box(box.x, box.y + 92, box.width, box.height - 146)
    draw_entries(canvas, run.entries, run.length, rows, in_view=len(run.entries))
    if race.spin_wanted:
        turn = tr(
            "{player} spins for item {number} of {total}",
            player=spinner(race),
            number=len(run.entries) + 1,
            total=run.length,
        )
        canvas.text(turn, box.centre_x, box.bottom - 22, Size.BODY, palette.TAUPE, width=box.width)


def _draw_run_off(canvas: Canvas, race: Race, box: Box) -> None:
    x, teams = box.centre_x, [lane.team for lane in race.run.lanes]
    canvas.text(tr("Dead heat!"), x, box.y + 70, Size.HEADLINE, palette.INK, width=box.width)
    for place, team in enumerate(teams):
        across = (place - (len(teams) - 1) / 2) * min(156, (box.width - 170) / (len(teams) - 1))
        draw_sock(canvas, team, Box.around(x + across, box.y + 270, 170), flip=across > 0)
    names = listed(race.names[team] for team in teams)
    words = tr(
        "{teams} finished together. One more item decides it: spin for the run-off.", teams=names
    )
    room = Box(box.x, box.y + 390, box.width, 240)
    canvas.paragraph(words, room, Size.LABEL, palette.INK, align="centre", middle=True)
    draw_entries(canvas, race.run.entries, 1, Box(box.x, box.bottom - 118, box.width, 118))
