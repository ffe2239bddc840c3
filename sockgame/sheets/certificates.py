"""A certificate for every named player, in their team's colour. It also prints well in grey."""

from pathlib import Path

from sockgame.art import palette
from sockgame.art.box import Box
from sockgame.art.icons import icon_svg
from sockgame.art.palette import TEAM_LOOKS, TeamLook
from sockgame.art.socks import sock_svg
from sockgame.errors import SockGameError
from sockgame.rules.awards import Prize, Turnout, award_each
from sockgame.rules.match.transitions import Match
from sockgame.rules.wheel import Item
from sockgame.sheets.item_paper import ItemPaper
from sockgame.sheets.paper import BLACK, DARK_GREY, WHITE, Printout
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.played import PlayedGame
from sockgame.text import tr
from sockgame.words.awards import award_text, match_team_line, race_team_line

_MOST_PICTURES = 7


def certificates_pdf(played: PlayedGame, size: PaperSize, folder: Path | None) -> Printout:
    if not played.players:
        raise SockGameError(
            tr(
                "Nobody in that game has a name, so there is nobody to give a certificate to. "
                "Add the players’ names before the next one"
            )
        )
    paper, game = (
        ItemPaper(tr("{title}: certificates", title=played.title), size, folder),
        played.game,
    )
    wheel = (game if isinstance(game, Match) else game[0]).setup.wheel
    pictures = {space.item: space.picture for space in wheel}
    for player, prize in zip(played.players, award_each(played.players), strict=True):
        paper.free = _border(paper, paper.new_page(landscape=True), TEAM_LOOKS[player.team])
        _citation(paper, played, player, prize)
        found = list(dict.fromkeys(find.item for find in player.finds))[:_MOST_PICTURES]
        _pictures(paper, [Item(name, picture=pictures.get(name)) for name in found])
        _foot(paper, played.date)
    return paper.printout()


def _border(paper: ItemPaper, page: Box, look: TeamLook) -> Box:
    """A knitted band with a running stitch. Returns the space inside it."""
    pdf, band = paper.pdf, page.inset(-1)
    with pdf.local_context(draw_color=look.colour, line_width=6):
        pdf.rect(*band, round_corners=True, corner_radius=9)
    with pdf.local_context(
        draw_color="#FFFFFF", line_width=0.7, dash_pattern={"dash": 3, "gap": 2}
    ):
        pdf.rect(*band, round_corners=True, corner_radius=9)
    with pdf.local_context(draw_color=palette.MUSTARD, line_width=0.9):
        pdf.rect(*band.inset(5.5), round_corners=True, corner_radius=5)
    return page.inset(16, 9)


def _citation(paper: ItemPaper, played: PlayedGame, player: Turnout, prize: Prize) -> None:
    game, team, (title, reason) = played.game, player.team, award_text(prize)
    head = paper.take(30)
    for x in (head.x + 20, head.right - 20):
        paper.drawing(sock_svg(team), Box.around(x, head.centre_y + 2, 34))
    name, below = head.inset(42, 0).cut_top(21)
    paper.text(name, played.title, 44, style="title", align="centre")
    paper.text(below, tr("This certificate is awarded to"), 15, align="centre", grey=DARK_GREY)
    paper.text(paper.take(32).inset(8, 1), player.name, 68, style="title", align="centre")
    _ribbon(paper, paper.take(18).inset(52, 1), title, TEAM_LOOKS[team])
    paper.text(paper.take(15).inset(6, 1), reason, 20, style="bold", align="centre")
    line = match_team_line(game, team) if isinstance(game, Match) else race_team_line(game, team)
    paper.text(paper.take(8), line, 14, align="centre")


def _ribbon(paper: ItemPaper, box: Box, title: str, look: TeamLook) -> None:
    pdf, top, bottom = paper.pdf, box.y + 3, box.bottom + 2
    with pdf.local_context(fill_color=look.colour):
        for x, out in ((box.x, -1), (box.right, 1)):
            notch, tip, root = (x + 9 * out, (top + bottom) / 2), x + 15 * out, x - 4 * out
            pdf.polygon([(root, top), (tip, top), notch, (tip, bottom), (root, bottom)], style="F")
    with pdf.local_context(fill_color=look.dark):
        pdf.rect(*box, style="F", round_corners=True, corner_radius=2)
    paper.text(box.inset(4, 1), title, 28, style="title", align="centre", grey=WHITE)


def _pictures(paper: ItemPaper, items: list[Item]) -> None:
    """What this player found."""
    row = paper.take(paper.free.height - 19).inset(0, 3)
    if not items:
        paper.drawing(icon_svg("teams"), row.square(row.height))
    width = min(40.0, row.width / max(1, len(items)))
    for at, item in enumerate(items):
        x = row.centre_x + (at - len(items) / 2) * width
        picture, name = Box(x, row.y, width, row.height).cut_top(row.height - 6)
        paper.picture(item, picture.square(min(picture.height, width - 4)))
        paper.text(name.inset(1, 0), item.name, 11, align="centre")


def _foot(paper: ItemPaper, date: str) -> None:
    left, _, right = paper.free.inset(8, 0).columns(3, 10)
    for box, written, label in ((left, date, tr("Date")), (right, "", tr("Referee"))):
        line, below = box.cut_top(11)
        paper.text(line.cut_top(3)[1], written, 14, align="centre")
        paper.rule(line, line_mm=0.3, grey=BLACK)
        paper.text(below.cut_top(6)[0], label, 10, align="centre", grey=DARK_GREY)
