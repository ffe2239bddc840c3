"""The placings, with every player's time. The quickest find of each item is picked out."""

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.race import report
from sockgame.rules.race.heats import heats_won
from sockgame.rules.race.transitions import Race
from sockgame.text import tr, trn
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_card, draw_icon, draw_label, draw_sock
from sockgame.tv.race.crowd import is_crowded
from sockgame.tv.race.lanes import draw_team
from sockgame.words import race as race_words

SPLITS_A_PAGE = 7
PAGE_US = 6_000_000

_CARDS = Box(BOARD.x, BOARD.y + 150, BOARD.width, BOARD.height - 160)
_TALLEST_ROW = 130


class Results:
    """Worked out once, and drawn on every frame."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self._run = race.play.runs[0]
        self._order = report.finishing_order(race)
        self._places = race.places
        self._winner = race.winner
        self._wins = heats_won(race)
        self._legs_us = [report.legs_us(lane) for lane in self._run.lanes]
        self._team_notes = [self._notes(lane.team) for lane in self._run.lanes]

    def draw(self, canvas: Canvas, age_us: int, drop: float) -> None:
        """A list that is too long for the cards turns its pages by itself."""
        y, room = BOARD.y + 66, BOARD.width - 340
        headline = canvas.text(
            race_words.headline(self.race), BOARD.centre_x, y, 124, palette.MUSTARD, width=room
        )
        for x in (headline.x - 90, headline.right + 90) if self._winner is not None else ():
            draw_icon(canvas, "trophy", Box.around(x, y - drop, 130))
        if is_crowded(self._run):
            canvas.repeat(self, None, lambda: self._draw_ladder(canvas))
            return
        pages = range(0, self._run.length, SPLITS_A_PAGE)
        first = pages[age_us // PAGE_US % len(pages)]
        canvas.repeat(self, first, lambda: self._draw_teams(canvas, first))

    def _draw_ladder(self, canvas: Canvas) -> None:
        """With many teams there is room only for a line each. The results sheet has the rest."""
        lines = -(-len(self._order) // 2)
        rows = [
            row for column in _CARDS.columns(2) for row in column.rows(max(lines, 4), 14)[:lines]
        ]
        for team, row in zip(self._order, rows, strict=False):
            y, place = row.centre_y, race_words.PLACE_NAMES.get(self._places[team] or 0, "–")
            canvas.panel(row, TEAM_LOOKS[team].colour, 28)
            badge = Box(row.x + 10, row.y + 10, 236, row.height - 20)
            canvas.panel(badge, palette.MUSTARD if self._places[team] == 1 else palette.CREAM, 20)
            canvas.text(place, badge.x + 72, y, 56, palette.INK, width=126)
            draw_sock(canvas, team, Box.around(badge.right - 52, y, 84))
            result = race_words.result_text(self.race, self._run, self._run.lanes[team])
            taken = canvas.text(result, row.right - 24, y, Size.LABEL, align="right")
            left, note = badge.right + 20, next(iter(self._team_notes[team]), "")
            name, room = self.race.names[team], taken.x - left - 20
            canvas.text(name, left, y - 18 * bool(note), 56, align="left", width=room)
            canvas.text(note, left, y + 32, Size.SMALL, align="left", width=room)

    def _draw_teams(self, canvas: Canvas, first: int) -> None:
        for team, card in zip(self._order, _CARDS.columns(len(self._order)), strict=True):
            self._draw_team(canvas, team, card, first)

    def _draw_team(self, canvas: Canvas, team: int, card: Box, first: int) -> None:
        look, lane, inner = TEAM_LOOKS[team], self._run.lanes[team], card.inset(28)
        draw_card(canvas, card, look.colour, look.dark)
        draw_team(canvas, self.race, team, Box(inner.x, inner.y, inner.width, 76))
        result = race_words.result_text(self.race, self._run, lane)
        if place := self._places[team]:
            result = tr("{place} · {result}", place=race_words.PLACE_NAMES[place], result=result)
        canvas.text(result, inner.centre_x, card.y + 152, Size.TITLE, width=inner.width)
        notes = self._team_notes[team]
        for line, note in enumerate(notes):
            y = card.y + 224 + (line - (len(notes) - 1) / 2) * 34
            canvas.text(note, inner.centre_x, y, Size.SMALL, width=inner.width)
        sheet = Box(inner.x, card.y + 266, inner.width, inner.bottom - card.y - 266)
        canvas.panel(sheet, palette.CREAM, 24)
        shown = range(first, min(self._run.length, first + SPLITS_A_PAGE))
        step = min(_TALLEST_ROW, (sheet.height - 16) / min(self._run.length, SPLITS_A_PAGE))
        for line, at in enumerate(shown):
            row = Box(sheet.x + 8, sheet.y + 10 + line * step, sheet.width - 16, step - 4)
            self._draw_split(canvas, team, at, row)

    def _notes(self, team: int) -> list[str]:
        race = self.race
        notes: list[str] = []
        reviews = (review for run in race.play.runs for review in run.reviews)
        if any(
            r.call == "places" and r.decision == "reverse" and team in (r.team, r.rival)
            for r in reviews
        ):
            notes.append(tr("Placed on review"))
        for run in race.play.runs[:0:-1]:
            if (lane := run.lane(team)) and run.drawn:
                result = race_words.result_text(race, run, lane)
                notes.append(
                    tr("Run-off: not found")
                    if lane.searching
                    else tr("Run-off: {result}", result=result)
                )
                break
        if race.setup.heat > 1:
            notes.append(trn("{count} heat won", "{count} heats won", self._wins[team]))
        if freezes := len(self._run.lanes[team].fouls):
            notes.append(trn("{count} freeze", "{count} freezes", freezes))
        if quickest := sum(self._is_quickest(team, at) for at in range(self._run.length)):
            notes.append(trn("Quickest to {count} item", "Quickest to {count} items", quickest))
        return notes[:2]

    def _is_quickest(self, team: int, at: int) -> bool:
        rivals_us = [each[at] for each in self._legs_us if at < len(each)]
        by_eye = self.race.options.buttons == "referee"  # The referee marks one team at a time.
        if by_eye or len(rivals_us) < 2 or at >= len(self._legs_us[team]):
            return False
        # Finds that the buttons cannot tell apart share it.
        return self._legs_us[team][at] - min(rivals_us) <= self._run.resolution_us

    def _draw_split(self, canvas: Canvas, team: int, at: int, row: Box) -> None:
        race, legs_us, y = self.race, self._legs_us[team], row.centre_y
        found, side = at < len(legs_us), min(row.height - 10, row.width * 0.2)
        if self._is_quickest(team, at):
            canvas.panel(row, palette.INK, 16)  # An outline, for those who cannot see the gold.
            canvas.panel(row.inset(3), palette.MUSTARD, 13)
        item, picture = self._run.entries[at].item, Box(row.x + 6, y - side / 2, side, side)
        draw_item(canvas, item, picture, faded=not found)
        size = Size.SMALL if row.width < 450 else Size.BODY if row.height < 80 else Size.LABEL
        time = race_words.time_text(race, self._run, legs_us[at]) if found else "–"
        taken = canvas.text(time, row.right - 12, y, size, palette.INK, align="right")
        left, ink = picture.right + 10, palette.INK if found else palette.TAUPE
        player = race_words.player_on(race, team, at)
        words = Box(left, row.y, taken.x - left - 12, row.height)
        draw_label(canvas, player, words, size, ink, align="left")
