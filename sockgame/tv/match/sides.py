"""Each team's side of the board: its score, who is up, its block, and its counter's track."""

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from sockgame.text import tr, trc
from sockgame.tv.contest.start import draw_block
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_label, draw_sock
from sockgame.words.languages import said

_CARD_WIDTH, _TRACK_WIDTH, _GAP = 316, 68, 14
_MOST_NUMBERED_PEGS = 15

CENTRE = Box.around(BOARD.centre_x, BOARD.centre_y - 5, 900, BOARD.height - 10)
WHEEL = Box.around(CENTRE.centre_x, CENTRE.centre_y, CENTRE.height)


def draw_side(
    canvas: Canvas, match: Match, team: int, key: str, counter: float, *, waits: bool = False
) -> None:
    """`counter` is the score, or on its way there."""
    x = BOARD.right - _CARD_WIDTH if team else BOARD.x
    card = Box(x, BOARD.y, _CARD_WIDTH, CENTRE.height)
    _draw_team(canvas, match, team, key, card, waits)
    track_x = card.x - _GAP - _TRACK_WIDTH if team else card.right + _GAP
    goal = max(match.setup.target, match.score[1 - team] + match.options.win_by)
    _draw_track(canvas, team, Box(track_x, card.y, _TRACK_WIDTH, card.height), counter, goal)


@cached_drawing
def _draw_team(canvas: Canvas, match: Match, team: int, key: str, card: Box, waits: bool) -> None:
    look = TEAM_LOOKS[team]
    draw_card(canvas, card, look.colour, look.dark)
    middle, room = card.centre_x, card.width - 56
    name = Box(middle - room / 2, card.y + 26, room, 84)
    size = Size.TITLE if canvas.text_width(match.names[team], Size.TITLE) < room else 44
    canvas.paragraph(match.names[team], name, size, align="centre", middle=True, face="display")
    canvas.text(str(match.score[team]), middle, card.y + 210, Size.HUGE, width=room)
    _draw_players(canvas, match, team, Box(card.x + 26, card.y + 318, card.width - 52, 300))
    if match.options.buttons != "referee":
        _draw_button(canvas, match, team, key, card, waits)
    else:
        draw_sock(canvas, team, Box.around(middle, card.bottom - 130, 190), flip=bool(team))


def _draw_players(canvas: Canvas, match: Match, team: int, box: Box) -> None:
    canvas.panel(box, palette.CREAM, 26)
    squad, turn, x = match.teams[team], match.play.standing.turn, box.centre_x
    if not any(squad.players):
        draw_sock(canvas, team, box.inset(18), flip=bool(team))
        return
    draw_sock(canvas, team, Box.around(x, box.y + 68, 116), flip=bool(team))
    between = match.phase is Phase.VERDICT and len(squad.players) > 1
    name, room = said(squad.player(turn)), box.width - 20
    when = tr("Up next") if between else tr("Up now")
    canvas.text(when, x, box.y + 152, Size.SMALL, palette.TAUPE, width=room)
    parted = name.replace("-", "-\n", 1)
    if (" " in name or parted != name) and canvas.text_width(name, Size.BODY) > room:
        two_lines = Box.around(x, box.y + 209, room, 70)
        canvas.paragraph(
            parted, two_lines, Size.SMALL, palette.INK, align="centre", middle=True, face="display"
        )
    else:
        canvas.text(name, x, box.y + 208, Size.TITLE, palette.INK, width=room)
    if len(squad.players) > 1:
        then = tr("then {player}", player=squad.player(turn + 1))
        canvas.text(then, x, box.y + 266, Size.SMALL, palette.TAUPE, width=room, face="body")


def _draw_button(canvas: Canvas, match: Match, team: int, key: str, card: Box, waits: bool) -> None:
    button, x = match.buttons[team], card.centre_x
    draw_block(canvas, team, key, Box.around(x, card.bottom - 158, 170), down=button.down)
    starting = waits or match.phase in (Phase.CALLED, Phase.COUNTDOWN)
    label: str
    if button.faulty:
        label = tr("Faulty button")
    elif match.phase is Phase.SEARCH and not waits:
        claimed = any(claim.team == team for claim in match.play.claims)
        label = tr("Slapped!") if claimed else tr("Slap when found")
    elif button.excused:
        label = trc("button", "Excused")
    elif starting and match.options.buttons == "slap":
        label = tr("Hands off")
    elif starting:
        label = tr("Keep still") if button.down else tr("Hold it down")
    else:
        label = ""
    words = Box.around(x, card.bottom - 50, card.width - 56, 68)
    draw_label(canvas, label, words, Size.SMALL, palette.CREAM)


@cached_drawing
def _draw_track(canvas: Canvas, team: int, track: Box, counter: float, goal: int) -> None:
    look, x = TEAM_LOOKS[team], track.centre_x
    bottom, top = track.bottom - 36, track.y + 36

    def y_of(points: float) -> float:
        return bottom - (bottom - top) * min(1.0, max(0.0, points / goal))

    canvas.panel(track, palette.NIGHT, 34)
    y = y_of(counter)
    canvas.panel(Box(x - 24, y - 24, 48, bottom - y + 48), look.colour, 24)
    for points in range(goal if goal <= _MOST_NUMBERED_PEGS else 0):
        if abs(y_of(points) - y) > 40:
            colour = palette.CREAM if points < counter else palette.LILAC
            canvas.text(str(points), x, y_of(points), Size.SMALL, colour)
    draw_icon(canvas, "trophy", Box.around(x, top, 58))
    canvas.disc(x, y, 38, palette.INK)
    canvas.disc(x, y, 34, palette.CREAM)
    draw_sock(canvas, team, Box.around(x, y, 54), flip=bool(team))
