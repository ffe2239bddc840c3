"""The evening's awards: which games count, then the awards in turn, then all of them at once."""

from collections.abc import Hashable, Sequence
from itertools import pairwise

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.devices.controls import Action
from sockgame.rules.awards import AwardKind, Prize, awards
from sockgame.rules.wheel import Item
from sockgame.store.evening import evening_length, in_order_played, turnouts
from sockgame.store.records_sql import IndexedGame
from sockgame.text import joined, tr, trn
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_badge, draw_card, draw_icon, draw_title
from sockgame.tv.records.player_page import READING
from sockgame.tv.saved_games import score_of, when
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Cue
from sockgame.words.alphabet import alphabetical
from sockgame.words.awards import award_text

_MOST_ONE_BY_ONE, _AT_A_TIME, _WALL_COLUMNS, _WALL_ROWS = 10, 3, 4, 7
_ICONS: dict[AwardKind, Icon] = {
    "fastest": "stopwatch", "most-wins": "trophy", "most-finds": "checklist", "streak": "race",
    "wrong-handed": "hand", "card-score": "ghost", "personal-best": "stopwatch", "winner": "trophy",
    "clean": "tick", "unbeaten": "tick", "card-player": "ghost", "trier": "hand",
}  # fmt: skip
_BOARD = CONTENT._replace(height=CONTENT.height - 10)


class AwardsScene(MenuScene):
    """Says which games it takes for the evening, since only the room can be sure."""

    title = tr("Awards")
    icon = "trophy"

    def __init__(self, ui: Ui, host: GameHost) -> None:
        super().__init__(ui)
        self._host = host
        self._games: list[IndexedGame] = []
        self._prizes: list[Prize] = []
        self._count = self._revision = 0
        self._count_was_chosen = False

    def on_show(self) -> None:
        self._host.records.refresh()
        self.update()

    def update(self) -> None:
        host = self._host
        if self._revision != host.records.revision:
            self._revision, this_run = host.records.revision, dict(host.journal.played_this_run)
            self._games = in_order_played(host.records.latest_games(), this_run)
            usual = evening_length(self._games, this_run, clock_jumps=host.hardware.is_pi)
            self._use(min(self._count, len(self._games)) if self._count_was_chosen else usual)

    def rows(self) -> list[Row]:
        if not self._revision:
            return [Row(READING, note=tr("The first time, this can take a minute."))]
        if not self._games:
            note = tr("Play a game with named players, and each of them gets an award.")
            return [Row(tr("No games yet"), self.close, note=self._host.records.problem or note)]
        first, count = self._games[-self._count].saved, self._count
        players = trn("{count} player", "{count} players", len(self._prizes))
        for_whom = trn(
            "One for everyone who played in the last game.",
            "One for everyone who played in the last {count} games.",
            count,
        )
        last = trn("The last one", "The last {count}", count)
        since = joined("\n", (tr("From this game on:"), score_of(first), when(first)))
        rows = [
            Row(tr("Give out the awards"), self._give, players, icon="trophy", note=for_whom),
            Row(
                tr("Games that count"),
                value=last,
                on_adjust=self._adjust,
                icon="history",
                note=since,
            ),
        ]
        return rows if self._prizes else rows[1:]

    def _adjust(self, step: int) -> None:
        self._count_was_chosen = True
        self._use((self._count - 1 + step) % len(self._games) + 1)

    def _use(self, count: int) -> None:
        games = self._games[len(self._games) - count :]
        self._prizes = awards(turnouts(games, self._host.players, self._host.records))
        self._count, self.ui.frame_wanted = count, True

    def _give(self) -> None:
        self.open(CeremonyScene(self.ui, self._prizes))


class CeremonyScene(Scene):
    """The grandest comes last. A class gets its awards three at a time."""

    title = tr("Awards")

    def __init__(self, ui: Ui, prizes: Sequence[Prize]) -> None:
        super().__init__(ui)
        step = 1 if len(prizes) <= _MOST_ONE_BY_ONE else _AT_A_TIME
        self._turns = _in_lots(prizes, step)[::-1]
        by_name = sorted(prizes, key=lambda prize: alphabetical(prize.name))
        self._pages = [*self._turns, *_in_lots(by_name, _WALL_COLUMNS * _WALL_ROWS)]
        self._page = self._shown_us = 0
        ui.audio.prepare(map(_spoken, self._turns))
        self._turn_to(0)

    def wipe_key(self) -> Hashable:
        return self._page

    def hints(self) -> list[Hint]:
        forward = tr("Done") if self._page == len(self._pages) - 1 else tr("Next")
        skip = [Hint(Action.NO, tr("Show everyone"))] if self._page < len(self._turns) else []
        return [Hint(Action.OK, forward), *skip, Hint(Action.BACK, tr("Back"))]

    def on_action(self, action: Action) -> None:
        if action is Action.BACK or (action is Action.OK and self._page == len(self._pages) - 1):
            self.close()
        elif action in (Action.OK, Action.RIGHT, Action.LEFT):
            page = self._page + (-1 if action is Action.LEFT else 1)
            self._turn_to(max(0, min(page, len(self._pages) - 1)))
        elif action is Action.NO and self._page < len(self._turns):
            self._turn_to(len(self._turns))

    def on_close(self) -> None:
        self.ui.audio.hush()

    def draw(self, canvas: Canvas) -> None:
        prizes, turns = self._pages[self._page], len(self._turns)
        if self._page >= turns:
            draw_title(canvas, tr("Well played, everyone!"))
            _draw_wall(canvas, prizes)
            return
        draw_title(
            canvas,
            tr("And the award goes to"),
            tr("{number} of {total}", number=self._page + 1, total=turns),
        )
        _draw_prizes(canvas, prizes)
        draw_confetti(canvas, self.ui.progress(self._shown_us, CONFETTI_US))

    def _turn_to(self, page: int) -> None:
        self._page, self._shown_us = page, self.ui.clock.now_us()
        self.ui.audio.play(Cue.WIN if page == len(self._turns) - 1 else Cue.POINT)
        if page < len(self._turns):
            self.ui.audio.say(_spoken(self._turns[page]))


def _in_lots(prizes: Sequence[Prize], size: int) -> list[tuple[Prize, ...]]:
    """As even as can be, so that no child in a class is left to come up alone."""
    count = -(-len(prizes) // size)
    ends = (-(-len(prizes) * lot // count) for lot in range(1, count + 1))
    return [tuple(prizes[start:end]) for start, end in pairwise((0, *ends))]


def _spoken(prizes: Sequence[Prize]) -> str:
    return joined(
        " ",
        (tr("{award}: {name}!", award=award_text(prize)[0], name=prize.name) for prize in prizes),
    )


def _draw_emblem(canvas: Canvas, prize: Prize, box: Box) -> None:
    if prize.item and prize.kind not in _ICONS:
        draw_item(canvas, Item(prize.item), box)
    else:
        draw_icon(canvas, _ICONS.get(prize.kind, "teams"), box)


@cached_drawing
def _draw_prizes(canvas: Canvas, prizes: tuple[Prize, ...]) -> None:
    alone = len(prizes) == 1
    for prize, card in zip(prizes, _BOARD.columns(len(prizes), 30), strict=True):
        (title, reason), x, room = award_text(prize), card.centre_x, card.width - 80
        draw_card(canvas, card)
        canvas.disc(x, card.y + 175, 130, palette.OAT)
        _draw_emblem(canvas, prize, Box.around(x, card.y + 175, 190))
        draw_badge(canvas, title, x, card.y + 375, size=Size.TITLE if alone else 39, width=room)
        canvas.text(prize.name, x, card.y + 520, 150 if alone else 76, palette.BERRY, width=room)
        words, size = Box(card.x + 40, card.y + 600, room, 136), Size.LABEL if alone else Size.BODY
        canvas.paragraph(reason, words, size, palette.INK, align="centre", middle=True)


@cached_drawing
def _draw_wall(canvas: Canvas, prizes: tuple[Prize, ...]) -> None:
    """With room to spare, each says what it was for."""
    roomy = len(prizes) <= _MOST_ONE_BY_ONE
    columns = 2 if roomy else _WALL_COLUMNS
    rows = _BOARD.rows(max(3 if roomy else 4, -(-len(prizes) // columns)), 14)
    cells = (cell for row in rows for cell in row.columns(columns, 14))
    for prize, cell in zip(prizes, cells, strict=False):
        (title, reason), side = award_text(prize), min(150, cell.height - 38) if roomy else 68
        canvas.panel(cell, palette.CREAM, 24)
        _draw_emblem(canvas, prize, Box.around(cell.x + 14 + side / 2, cell.centre_y, side))
        x, y, room = cell.x + side + 28, cell.centre_y, cell.width - side - 44
        named = tr("{name}: {award}", name=prize.name, award=title)
        first, second = (named, reason) if roomy else (prize.name, title)
        size = Size.LABEL if roomy else Size.BODY
        small = Size.BODY if cell.height > 200 else Size.SMALL
        step = small + 8
        lines = min(len(canvas.lines(second, room, small)), 2 if cell.height > 124 else 1)
        if prize.kind == "item-fastest" and lines < len(canvas.lines(second, room, Size.SMALL)):
            second = prize.item
        y -= (lines - 1) * step / 2
        canvas.text(first, x, y - size * 0.55, size, palette.BERRY, align="left", width=room)
        under = Box(x, y + size * 0.6 - 18, room, step * lines)
        canvas.paragraph(second, under, small, palette.INK)
