"""Score slips with the item calls on them, so that a table needs only socks and a pencil."""

from collections.abc import Sequence

from sockgame.art.box import Box
from sockgame.errors import SockGameError
from sockgame.rules.wheel import Wheel
from sockgame.sheets.paper import BLACK, DARK_GREY, GREY, PALE_GREY, Paper, Printout
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.text import joined, tr, trn
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.slips import ItemCall, calls_for
from sockgame.tournament.state import Tournament
from sockgame.words import tournament as wording
from sockgame.words.item_names import in_both

MAX_SLIPS = 64
_CALLS_ON_HALF_A_PAGE = 24
_CUT_MM = 14
_BOX_MM = 9
_SIDES = "AB"
_HOW = tr(
    "Keep the calls out of sight. Write each round’s points under the team that won it. A foul is "
    "1 point to the other team. If the calls run out, start again from the top."
)


def slips_pdf(tournament: Tournament, wheel: Wheel, size: PaperSize = "a4") -> Printout:
    to_come = [fixture for fixture in tournament.matches.values() if not fixture.settled]
    if not to_come:
        raise SockGameError(
            tr("{name} has no match left to play, so it needs no slips", name=tournament.name)
        )
    paper = Paper(tr("{name}: score slips", name=tournament.name), size)
    lower_half = None
    for fixture in to_come[:MAX_SLIPS]:
        calls = calls_for(tournament, fixture, wheel)
        if len(calls) > _CALLS_ON_HALF_A_PAGE:
            box, lower_half = paper.new_page(), None
        elif lower_half:
            box, lower_half = lower_half, None
        else:
            page = paper.new_page()
            box, rest = page.cut_top((page.height - _CUT_MM) / 2)
            lower_half = rest.cut_top(_CUT_MM)[1]
            paper.pdf.set_dash_pattern(2, 2)
            paper.rule(rest.cut_top(_CUT_MM / 2)[0])
            paper.pdf.set_dash_pattern()
        _slip(paper, box, tournament, fixture, calls)
    return paper.printout()


def _slip(
    paper: Paper, box: Box, tournament: Tournament, fixture: Fixture, calls: Sequence[ItemCall]
) -> None:
    head, box = box.cut_top(11)
    title, about = head.cut_left(48)
    paper.text(
        title, wording.match_title("____" if fixture.unpaired else fixture.id), 22, style="title"
    )
    terms = wording.round_and_target(fixture)
    for line, text in zip(about.cut_top(5.5), (tournament.name, terms), strict=True):
        paper.text(line, text, 11, style="bold" if text is terms else "plain", align="right")

    # One above the other: side by side, each would seem to head a column of calls.
    teams, box = box.cut_top(2 * _BOX_MM + 3)
    for side, line in enumerate(teams.inset(0, 1.5).cut_top(_BOX_MM)):
        letter, rest = line.cut_left(_BOX_MM)
        name, rest = rest.cut_left(rest.width - 4 * _BOX_MM)
        caption, score = rest.cut_left(2 * _BOX_MM)
        paper.frame(letter, line_mm=0, fill=PALE_GREY)
        paper.text(letter, _SIDES[side], 16, style="title", align="centre")
        text = wording.side_text(fixture, side)
        if fixture.teams[side] is None:
            paper.text(name.inset(2, 0.5), text, 7, top=True, grey=DARK_GREY)
        else:
            paper.text(name.inset(2, 0.5), text, 15, style="bold")
        paper.text(caption.inset(1, 0), tr("Final score"), 8, align="right", grey=DARK_GREY)
        paper.frame(line)
        paper.frame(score, line_mm=0.6)

    box, foot = box.cut_top(box.height - 12)
    how, signed = foot.cut_top(2)[1].cut_left(foot.width * 0.68)
    paper.text(how, _HOW, 8, grey=DARK_GREY)
    paper.text(signed.inset(4, 0)._replace(y=signed.y + 2), tr("Referee"), 8, grey=DARK_GREY)
    paper.rule(signed.cut_left(16)[1], grey=BLACK)

    per_column = -(-len(calls) // 2)
    line_mm = min(9, (box.height - 5) / per_column)
    for number, column in enumerate(_halves(box)):
        heading, column = column.cut_top(5)
        indexes = range(number * per_column, min(len(calls), (number + 1) * per_column))
        rounds = tr("Rounds {first} to {last}", first=indexes.start + 1, last=indexes.stop)
        paper.text(heading, rounds, 9, style="bold")
        for side, cell in enumerate(_point_boxes(heading)):
            paper.text(cell, _SIDES[side], 9, style="bold", align="centre")
        for index in indexes:
            line, column = column.cut_top(line_mm)
            _call(paper, line, index + 1, calls[index])


def _call(paper: Paper, line: Box, number: int, call: ItemCall) -> None:
    count, rest = line.cut_left(7)
    words = rest.cut_left(rest.width - 2 * _BOX_MM - 1)[0]
    paper.text(count, str(number), 9, grey=DARK_GREY)
    if call.item is None:
        text: str = tr("Free choice: team {letter} picks", letter=_SIDES[call.spinning_team])
    else:
        text, points = in_both(call.item.name), call.item.points
        if points > 1:
            text = trn("{item} ({count} point)", "{item} ({count} points)", points, item=text)
    if call.wrong_handed:
        paper.frame(words, line_mm=0, fill=PALE_GREY)
        text = joined(" ", (tr("Wrong Handed!"), text))
    paper.text(words.inset(1, 0), text, 11, style="bold" if call.wrong_handed else "plain")
    paper.rule(line, grey=GREY)
    for cell in _point_boxes(line):
        paper.frame(cell, line_mm=0.2)


def _halves(box: Box) -> tuple[Box, Box]:
    left, rest = box.cut_left((box.width - 8) / 2)
    return left, rest.cut_left(8)[1]


def _point_boxes(line: Box) -> tuple[Box, Box]:
    return line.cut_left(line.width - 2 * _BOX_MM)[1].cut_left(_BOX_MM)
