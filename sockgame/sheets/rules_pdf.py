"""How to play, on one page."""

from sockgame.art.box import Box
from sockgame.art.items import item_svg, special_svg
from sockgame.art.socks import sock_svg
from sockgame.sheets.item_paper import ItemPaper
from sockgame.sheets.paper import Printout
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.text import joined, tr, trc

_AIM = tr(
    "Two teams, two socks, and the same things in each. Be quicker than the other "
    "side to find the right one by touch. The match goes to 11 points, or to 5 for "
    "one against one."
)
_ROUND = (
    (
        trc("step of a round", "Spin"),
        tr("One player from each team holds a sock. The wheel picks what they must find."),
    ),
    (
        trc("step of a round", "Wait"),
        tr("Searching hands stay on the buttons, or on the table, through Ready and Steady."),
    ),
    (
        trc("step of a round", "Search"),
        tr("At GO, reach in. Bring out one thing at a time; a wrong one goes back in."),
    ),
    (
        trc("step of a round", "Slap"),
        tr("Hit your button with the item in your fist. The referee checks it: 1 point."),
    ),
    (
        trc("step of a round", "Pass"),
        tr("Drop the item back in, and hand the sock to the next player in your team."),
    ),
)
_FOULS = (
    (tr("Twosies"), tr("A second hand goes into the sock. Feeling from the outside is fine.")),
    (tr("Twitching"), tr("A hand leaves its place before GO, or is in the sock before the call.")),
    (tr("Peeking"), tr("A player looks inside, or rolls the sock down.")),
)
_RACE = tr(
    "Up to twelve teams share one list, with an item for each player. Find yours, "
    "hold on to it, and pass the sock along. Nobody waits for the other teams, and "
    "nobody may go back. The first team to the end of the list wins."
)
_RULINGS = tr(
    "A foul ends the round, and is worth 1 point even on the Foot. A dead heat "
    "scores nothing, and the same players go again. In a race, a foul stops that "
    "team for 5 seconds, and passing the sock on with the wrong item forfeits."
)


def rules_pdf(size: PaperSize) -> Printout:
    footer = tr(
        "An unofficial summary for The Sock Game. Keep small things away from young children."
    )
    paper = ItemPaper(tr("How to play The Sock Game"), size, None, footer)
    paper.start(tr("How to play The Sock Game"))
    for team in (0, 1):
        paper.drawing(sock_svg(team), Box(paper.free.right - 30 + team * 14, 12, 16, 16))
    paper.text(paper.take(13), _AIM, 12.5)

    paper.heading(tr("A round"))
    for number, (name, text) in enumerate(_ROUND, 1):
        label, rest = paper.take(9).cut_left(33)
        paper.text(label, joined(". ", (str(number), name)), 13, style="bold")
        paper.text(rest, text, 12.5)

    paper.heading(tr("Three fouls: each gives the other team a point"))
    for (name, text), box in zip(_FOULS, _thirds(paper.take(27)), strict=True):
        _panel(paper, box, name, text)

    paper.heading(tr("Special spaces"))
    specials = (
        (tr("The Foot"), tr("Finding it is worth 2 points."), item_svg("Foot")),
        (tr("Wrong Handed"), tr("Both players swap hands for this round. Spin again for the item."),
         special_svg("wrong-handed")),
        (tr("A blank"), tr("Whoever spun picks any item. Or write in one of your own."),
         special_svg("blank")),
    )  # fmt: skip
    for (space, rule, svg), box in zip(specials, _thirds(paper.take(31)), strict=True):
        _panel(paper, box, space, rule, svg)

    paper.heading(tr("The Sock Race"))
    paper.text(paper.take(17), _RACE, 12.5, top=True)
    paper.heading(tr("Where the rulebook is silent"), keep_with_mm=0)
    paper.text(paper.free, _RULINGS, 12.5, top=True)
    return paper.printout()


def _thirds(box: Box) -> list[Box]:
    width = (box.width - 8) / 3
    return [Box(box.x + n * (width + 4), box.y + 1, width, box.height - 1) for n in range(3)]


def _panel(paper: ItemPaper, box: Box, name: str, text: str, svg: str | None = None) -> None:
    paper.frame(box, line_mm=0.4, radius_mm=3)
    head, rest = box.inset(3, 1.5).cut_top(12 if svg else 7)
    if svg:
        picture, head = head.cut_left(13)
        paper.drawing(svg, picture.inset(1, 0.5))
    paper.text(head, name, 13, style="bold")
    paper.text(rest, text, 11.5, top=True)
