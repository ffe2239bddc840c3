"""The board for more teams than fit side by side: a small card each, in a grid."""

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.race import report
from sockgame.rules.race.state import Lane, Run
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import MAX_TEAMS_ON_BUTTONS
from sockgame.text import tr, trc
from sockgame.tv.contest.race_list import WRONG_HANDED
from sockgame.tv.contest.wheel import draw_space
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_icon, draw_sock
from sockgame.words import race as race_words
from sockgame.words.item_names import second_name

ICE = "#D9F3FF"
_GAP = 26
_LEAST_PEG = 22
_LEAST_PICTURE = 56  # It gives way this far to a long name.


def is_crowded(run: Run) -> bool:
    return len(run.lanes) > MAX_TEAMS_ON_BUTTONS


def column_count(run: Run) -> int:
    return 3 if len(run.lanes) in (5, 6, 9) else 4


def cards_of(run: Run, box: Box) -> list[Box]:
    columns = column_count(run)
    rows = box.rows(-(-len(run.lanes) // columns), _GAP)
    return [card for row in rows for card in row.columns(columns, _GAP)][: len(run.lanes)]


def draw_cursor(canvas: Canvas, card: Box) -> None:
    canvas.panel(card.inset(-19), palette.MUSTARD, 44)
    canvas.panel(card.inset(-5), palette.INK, 32)


@cached_drawing
def draw_small_lane(
    canvas: Canvas, race: Race, lane: Lane, key: str, card: Box, thaw_s: int
) -> None:
    """`key` marks this team's find, or is "" where no key would."""
    canvas.panel(card, palette.HEATHER if lane.forfeited else TEAM_LOOKS[lane.team].colour, 28)
    head, rest = card.inset(12, 8).cut_top(56 if card.height < 300 else 76)
    window, track = rest.cut_top(rest.height - 28)
    side = head.height - 6
    canvas.disc(head.x + side / 2, head.centre_y - 2, side / 2, palette.CREAM)
    draw_sock(canvas, lane.team, Box(head.x, head.y + 1, side, side).inset(4))
    name, room = race.names[lane.team], head.width - side - 12 - 54 * bool(key)
    left, y = head.x + side + 12, head.centre_y - 2
    canvas.text(name, left, y, Size.LABEL, align="left", width=room)
    if key:
        canvas.panel(Box.around(head.right - 24, y, 46), palette.NIGHT, 12)
        canvas.text(key, head.right - 24, y, Size.SMALL, width=42)
    _draw_window(canvas, race, lane, window, thaw_s)
    draw_track(canvas, lane, Box(track.x + 6, track.y + 7, track.width - 12, 20))


def draw_track(canvas: Canvas, lane: Lane, box: Box) -> None:
    radius = box.height / 2
    if box.width / lane.length < _LEAST_PEG:
        canvas.panel(box, palette.NIGHT, radius)
        if lane.found:
            filled = max(box.height, box.width * lane.found / lane.length)
            canvas.panel(box._replace(width=filled).inset(4), palette.MUSTARD, radius - 4)
        return
    for at, peg in enumerate(box.columns(lane.length, 6)):
        canvas.panel(peg, palette.NIGHT, radius)
        if at < lane.found:
            canvas.panel(peg.inset(4), palette.MUSTARD, radius - 4)


def draw_first_items(canvas: Canvas, race: Race, box: Box, ink: str) -> None:
    """Over the countdown: the one item that all start on, or else each team's beside its sock."""
    run = race.run
    lanes = [lane for lane in run.lanes if lane.searching]
    entries = [run.entries[report.position_of(lane)] for lane in lanes]
    alike = len(set(entries)) == 1 and not any(lane.frozen for lane in lanes)
    cells = box.columns(max(6, len(lanes)), 8)
    for lane, entry, cell in zip(lanes[:1] if alike else lanes, entries, cells, strict=False):
        panel = Box.around(box.centre_x, box.centre_y, 760, box.height) if alike else cell
        canvas.panel(panel, ink, 30)
        canvas.panel(panel.inset(4), ICE if lane.frozen else palette.CREAM, 26)
        if alike:
            name = (
                tr("{item}, Wrong Handed", item=entry.item.name)
                if entry.wrong_handed
                else entry.item.name
            )
            draw_item(canvas, entry.item, Box.around(panel.x + 66, panel.centre_y, 88))
            x, y, also = panel.centre_x + 50, panel.centre_y, second_name(entry.item.name)
            size = Size.LABEL if also else Size.TITLE
            canvas.text(name, x, y - 20 * bool(also), size, palette.INK, width=610)
            canvas.text(also, x, y + 24, Size.BODY, palette.INK, width=610)
        else:
            sock, item = panel.inset(8).columns(2, 0)
            draw_sock(canvas, lane.team, sock.square(min(88, sock.width)))
            draw_item(canvas, entry.item, item.square(min(88, item.width)), faded=lane.frozen)


def _draw_window(canvas: Canvas, race: Race, lane: Lane, window: Box, thaw_s: int) -> None:
    entry = race.run.entries[report.position_of(lane)]
    colour, first, second = palette.CREAM, entry.item.name, race_words.runner(race, lane)
    icon: Icon | None = None
    if lane.forfeited:
        colour, icon, first, second = palette.OAT, "cross", trc("race", "Forfeit"), tr("Wrong item")
    elif lane.finished:
        place = None if race.is_run_off else race.places[lane.team]
        icon = "trophy" if place == 1 else "race"
        first = race_words.PLACE_NAMES[place] if place else trc("lane", "Finished")
        second = race_words.result_text(race, race.run, lane)
    elif lane.frozen:
        colour, second = ICE, tr("Frozen: {seconds}", seconds=thaw_s)
    elif lane.claiming:
        colour, second = palette.MUSTARD, tr("Hold it up!")
    canvas.panel(window, colour, 20)
    names = first, second_name(entry.item.name), tr("Wrong Handed!") if entry.wrong_handed else ""
    spare = window.width - 26 - max(canvas.text_width(name, Size.SMALL) for name in names)
    side = min(window.height - 16, window.width * 0.34, max(_LEAST_PICTURE, spare // 8 * 8))
    picture = Box.around(window.x + 8 + side / 2, window.centre_y, side)
    if icon:
        draw_icon(canvas, icon, picture)
    else:
        draw_item(canvas, entry.item, picture, faded=lane.frozen)
    words = Box(picture.right + 8, window.y + 4, window.right - picture.right - 16, window.height)
    size = Size.LABEL if window.height < 180 else Size.TITLE
    lines = [(first, size, palette.INK), (second, Size.BODY, palette.INK)]
    if entry.wrong_handed and not icon:
        draw_space(canvas, WRONG_HANDED, Box(picture.x - 4, picture.bottom - 48, 52, 52))
        lines.insert(1, (tr("Wrong Handed!"), Size.SMALL, palette.BERRY))
    if not icon and (also := second_name(entry.item.name)):
        # In a low card it takes the place of "Wrong Handed!", which the picture says too.
        lines[1 : -1 if window.height < 180 else 1] = [(also, Size.BODY, palette.INK)]
    step = min(size * 1.1, (window.height - 8) / len(lines))
    for at, (text, its_size, ink) in enumerate(lines):
        y = window.centre_y + 2 + (at - (len(lines) - 1) / 2) * step
        fitting = min(its_size, Size.BODY) if step < Size.LABEL else its_size
        canvas.text(text, words.centre_x, y, fitting, ink, width=words.width)
