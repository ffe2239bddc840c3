"""The winner, with the match's fastest finds."""

from collections.abc import Sequence

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.text import joined, tr, trn
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_badge, draw_card, draw_icon, draw_sock
from sockgame.words.match import verdict_on
from sockgame.words.numbers import score_line, seconds_text

FASTEST_SHOWN = 5
_CHAMPION = Box(BOARD.x, BOARD.y, 1000, BOARD.height - 10)
_FINDS = Box(_CHAMPION.right + 36, BOARD.y, BOARD.width - 1036, _CHAMPION.height)


@cached_drawing
def draw_winner(canvas: Canvas, match: Match, fastest: Sequence[Round], drop: float) -> None:
    winner, last = match.winner, match.last_round
    assert winner is not None and last is not None
    look, x, top = TEAM_LOOKS[winner], _CHAMPION.centre_x, _CHAMPION.y
    room = _CHAMPION.width - 100
    draw_card(canvas, _CHAMPION, look.colour, look.light)
    for side in (-1, 1):
        canvas.disc(x + side * 300, top + 270, 125, look.light)
        draw_sock(canvas, winner, Box.around(x + side * 300, top + 270, 200), flip=side < 0)
    draw_icon(canvas, "trophy", Box.around(x, top + 240 - drop, 360))
    canvas.text(tr("{name} won!", name=match.names[winner]), x, top + 510, 124, width=room)
    score = f"{match.score[winner]} – {match.score[1 - winner]}"
    canvas.text(score, x, top + 655, Size.HEADLINE, width=room)
    if any(match.setup.series):
        series = tr("Matches: {score}", score=score_line(match.names, match.series))
        draw_badge(canvas, series, x, top + 10, width=room)
    verdict = verdict_on(last, match)
    ending = Box.around(x, top + 785, room, 90)
    canvas.paragraph(
        joined(" · ", (verdict.headline, verdict.detail)), ending, align="centre", middle=True
    )
    draw_card(canvas, _FINDS)
    _draw_finds(canvas, match, fastest, _FINDS.inset(44))


@cached_drawing
def _draw_finds(canvas: Canvas, match: Match, fastest: Sequence[Round], box: Box) -> None:
    title = tr("Fastest finds") if fastest else tr("What a match!")
    canvas.text(title, box.centre_x, box.y + 44, Size.TITLE, palette.INK, width=box.width)
    if not fastest:
        draw_icon(canvas, "wheel", Box.around(box.centre_x, box.centre_y, 380))
        rounds = trn("{count} round", "{count} rounds", match.play.standing.round_count)
        canvas.text(rounds, box.centre_x, box.bottom - 90, Size.TITLE, palette.TAUPE)
    rows = Box(box.x, box.y + 110, box.width, box.height - 110).rows(FASTEST_SHOWN, 12)
    for played, row in zip(fastest, rows, strict=False):
        assert played.item and played.team is not None and played.find_us is not None
        canvas.panel(row, TEAM_LOOKS[played.team].light, 24)
        draw_item(canvas, played.item, Box.around(row.x + 66, row.centre_y, 100))
        time = canvas.text(
            seconds_text(played.find_us, played.resolution_us), row.right - 22, row.centre_y,
            Size.LABEL, palette.INK, align="right", width=190,
        )  # fmt: skip
        left = row.x + 134
        for text, dy, size in (
            (played.players[played.team], -20, Size.LABEL),
            (played.item.name, 28, Size.SMALL),
        ):
            y = row.centre_y + dy
            canvas.text(text, left, y, size, palette.INK, align="left", width=time.x - left - 16)
