"""The referee's sheet for a Sock Race, and then a page for each team in each heat."""

from collections.abc import Sequence
from pathlib import Path

from sockgame.art.box import Box
from sockgame.art.socks import sock_svg
from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.rules.race_list import Heat, ListEntry, RaceLists
from sockgame.sheets.item_paper import ItemPaper
from sockgame.sheets.paper import BLACK, DARK_GREY, WHITE, Printout
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.text import joined, number, sentences, tr
from sockgame.words.item_names import in_both, second_name
from sockgame.words.race_list import about, repeats

MAX_PRINTED_ENTRIES = 5_000

# More to a page, and the type would be too small to read across a table.
_LINES_A_PAGE = 10
_TEAMS_ACROSS = 4
_TEAM_RULES = tr(
    "Find your item by touch, keep hold of it, and pass the sock on. One hand in "
    "the sock, and no peeking. Check before you pass: there is no going back."
)
_WRONG_HANDED_RULE = tr("Wrong Handed: use the other hand.")
_REFEREE_RULES = tr(
    "Every team has the same list and goes at its own pace; the first to finish it "
    "wins. For two hands in the sock or a peek, stop that team for 5 seconds. After "
    "a false start, start again; after another, stop that team for 5 seconds. "
    "Passing the sock on with the wrong item forfeits the heat. Settle a dead heat "
    "with one more item. A smaller team’s first players go again."
)


def race_pdf(lists: RaceLists, size: PaperSize, folder: Path | None) -> Printout:
    entries = lists.players * lists.teams * lists.heat_count
    if entries > MAX_PRINTED_ENTRIES:
        raise SockGameError(
            tr(
                "That would print {entries} lines, and a PDF holds up to {most}. Ask for fewer "
                "heats",
                entries=number(entries),
                most=number(MAX_PRINTED_ENTRIES),
            )
        )
    paper = ItemPaper(
        tr("Sock Race lists, seed {seed}", seed=lists.seed), size, folder, about(lists)
    )
    heats = lists.draw()
    _referee_sheet(paper, lists, heats)
    for nth, heat in enumerate(heats, 1):
        for index, team in enumerate(lists.teams_in(nth)):
            _team_pages(
                paper,
                index,
                team,
                tr("Heat {number}", number=nth) if lists.heat_count > 1 else "",
                heat,
            )
    return paper.printout()


def _referee_sheet(paper: ItemPaper, lists: RaceLists, heats: tuple[Heat, ...]) -> None:
    paper.start(tr("Sock Race: referee"))
    seed = Box(paper.free.right - 58, paper.free.y - 18.5, 58, 13)
    paper.frame(seed, line_mm=0.6, radius_mm=3)
    paper.text(
        seed.inset(2, 1), tr("Seed {seed}", seed=lists.seed), 20, style="bold", align="centre"
    )
    paper.text(paper.take(19), _REFEREE_RULES, 10)
    again = tr(
        "To print these lists again, or to race them on the TV, enter seed {seed}. "
        "Another computer also needs teams of {players} and the same items ({set}).",
        seed=lists.seed,
        players=lists.players,
        set=lists.set_name,
    )
    paper.text(paper.take(9), again, 10, style="bold")
    if why := repeats(lists):
        paper.text(paper.take(6), sentences(why), 10)
    for nth, heat in enumerate(heats, 1):
        title, teams = (
            tr("Heat {number}", number=nth) if lists.heat_count > 1 else tr("The list"),
            lists.teams_in(nth),
        )
        across = -(-len(teams) // -(-len(teams) // _TEAMS_ACROSS))
        for first in range(0, len(teams), across):
            _referee_heat(paper, title, heat, teams[first : first + across])

    items = lists.items
    paper.heading(tr("Packing list"), keep_with_mm=min(200, 13 + 7 * -(-len(items) // 3)))
    advice = tr(
        "Put one of everything in each of the {teams} socks; refill them after every "
        "heat. Those marked • are on a list; the rest are decoys.",
        teams=lists.teams,
    )
    paper.text(paper.take(7), advice, 10)
    needed = {entry.item.name for heat in heats for entry in heat}
    paper.packing_list(items, lists.teams, needed)


def _referee_heat(paper: ItemPaper, title: str, heat: Heat, teams: Sequence[Team]) -> None:
    """A line an entry, with a column for each team to tick as it passes the sock on."""
    line_mm, team_mm = 7, 26 if any(any(team.players) for team in teams) else 20
    paper.heading(title, keep_with_mm=min(len(heat) + 1, 12) * line_mm)

    def team_cells(row: Box) -> list[Box]:
        left = row.right - len(teams) * team_mm
        return [Box(left + n * team_mm, row.y, team_mm, row.height) for n in range(len(teams))]

    heads = team_cells(paper.free._replace(y=paper.free.y - 6, height=6))
    for team, cell in zip(teams, heads, strict=True):
        paper.text(cell.inset(0.5, 0), team.name, 10, style="bold", align="centre")
    for place, entry in enumerate(heat, 1):
        row = paper.take(line_mm)
        cells = team_cells(row)
        count, rest = row._replace(width=cells[0].x - row.x).cut_left(9)
        paper.text(count.inset(1, 0), str(place), 11, style="bold", align="right")
        picture, name = rest.cut_left(line_mm + 2)
        paper.picture(entry.item, picture.inset(1, 0.4))
        if entry.wrong_handed:
            name, badge = name.cut_left(name.width - 26)
            _wrong_handed(paper, badge.inset(0.5, 1), 7.5)
        paper.text(name.inset(1, 0.3), in_both(entry.item.name), 12)
        for team, cell in zip(teams, cells, strict=True):
            player = "".join(team.from_turn(place - 1).players[:1])
            box, who = cell.cut_left(7 if player else cell.width)
            paper.tick_box(box.square(4.6))
            if player:
                paper.text(who, player, 9)
        paper.rule(row, line_mm=0.1)
    row = paper.take(line_mm + 1)
    cells = team_cells(row)
    paper.text(row._replace(width=cells[0].x - row.x - 1), tr("Place or time"), 10, align="right")
    for cell in cells:
        paper.rule(cell.inset(2, 0), line_mm=0.3, grey=BLACK)


def _team_pages(paper: ItemPaper, nth: int, team: Team, heat_name: str, heat: Heat) -> None:
    pages = -(-len(heat) // (2 * _LINES_A_PAGE))
    each = -(-len(heat) // pages)
    for page in range(pages):
        paper.free = paper.new_page(footer=paper.footer)
        head = paper.take(26)
        sock, rest = head.cut_left(24)
        paper.drawing(sock_svg(nth), sock.inset(1, 1.5))
        name, aside = rest.cut_left(90)
        paper.text(name.inset(2, 0), team.name, 44, style="title")
        part = tr("page {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else ""
        title = joined(" · ", filter(None, (tr("The Sock Race"), heat_name, part)))
        paper.text(aside if part else aside.inset(0, 8), title, 17, style="title", align="right")
        paper.rule(head, line_mm=0.8, grey=BLACK)
        entries = heat[page * each : (page + 1) * each]
        swaps = any(entry.wrong_handed for entry in entries)
        paper.text(paper.take(16), joined(" ", (_TEAM_RULES, *[_WRONG_HANDED_RULE] * swaps)), 12)

        columns = 1 if len(entries) <= _LINES_A_PAGE else 2
        lines = -(-len(entries) // columns)
        free = paper.free
        width, height = (free.width + 6) / columns, min(52, free.height / lines)
        for index, entry in enumerate(entries):
            column, line = divmod(index, lines)
            row = Box(free.x + column * width, free.y + line * height, width - 6, height)
            leg = page * each + index
            _team_row(paper, row, leg + 1, entry, "".join(team.from_turn(leg).players[:1]))


def _team_row(paper: ItemPaper, row: Box, place: int, entry: ListEntry, player: str) -> None:
    paper.rule(row._replace(height=0))
    unit = min(row.height, row.width / 4.6)
    count, rest = row.cut_left(unit * 0.45)
    paper.text(count, str(place), unit * 0.95, style="title", align="centre", min_size_pt=9)
    picture, rest = rest.cut_left(unit)
    paper.picture(entry.item, picture.square(unit * 0.88))
    words, tick = rest.cut_left(rest.width - unit * 0.52)
    paper.tick_box(tick.square(unit * 0.45))
    words = words.inset(2, 1)
    if player:
        who, words = words.cut_top(words.height * 0.4)
        paper.text(who, player, min(30, unit * 0.85), style="title")
    below_mm = max(4.5, unit * 0.2) if entry.wrong_handed or not player else 0
    name, below = words.cut_top(words.height - below_mm)
    if also := second_name(entry.item.name):
        name, second = name.cut_top(name.height * 0.6)
        paper.text(second, also, min(28, unit * 0.8), top=True)
    paper.text(name, entry.item.name, min(44, unit * 1.15), style="bold")
    if entry.wrong_handed:
        badge, below = below.cut_left(min(below.width, below.height * 6.4))
        _wrong_handed(paper, badge, badge.height * 1.9)
        below = below.cut_left(3)[1]
    if below.width > 30 and not player:
        label, line = below.cut_left(15)
        paper.text(label, tr("Player"), 10, grey=DARK_GREY)
        paper.rule(line.inset(0, 0.8), line_mm=0.15)


def _wrong_handed(paper: ItemPaper, box: Box, size_pt: float) -> None:
    paper.frame(box, line_mm=0, fill=BLACK, radius_mm=1.2)
    paper.text(
        box.inset(1, 0), tr("WRONG HANDED"), size_pt, style="bold", align="centre", grey=WHITE
    )
