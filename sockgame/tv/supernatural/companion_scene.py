"""Beside a game with the real cards: what to do now, the markers, and the score."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.rules.inputs import Input, Undo
from sockgame.store.supernatural_deck import placeholder_deck
from sockgame.supernatural.companion import Companion, Dave, Dry, Next, Tony
from sockgame.supernatural.deck import SOCKS, Card, Deck, Sock, in_order
from sockgame.supernatural.scoring import points
from sockgame.table.ledger import Ledger
from sockgame.text import tr, trc
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_card, draw_label
from sockgame.tv.sound import Cue
from sockgame.tv.supernatural.cards import (
    avatar_of,
    draw_avatar,
    draw_load,
    draw_phases,
    draw_picture,
    draw_shield,
    draw_tonys,
    phases_width,
    picture_of,
)
from sockgame.tv.supernatural.places import spread
from sockgame.tv.supernatural.reference import pause_menu, reference_rows
from sockgame.tv.supernatural.result import Result
from sockgame.words.supernatural.cards import SHORT_NAMES, number_text, sum_text
from sockgame.words.supernatural.events import result_text
from sockgame.words.supernatural.guide import LAST_LAP, ROUND, Caption

_PLAYERS = Box(BOARD.x, 136, BOARD.width, 236)
_CARD = Box(BOARD.x, 400, BOARD.width, 546)
_TILE_HEIGHT = 180


class CompanionScene(Scene):
    """Keeps the turn and the score while people play with real cards."""

    title = tr("Supernatural Socks")

    def __init__(self, ui: Ui, ledger: Ledger[Companion]) -> None:
        super().__init__(ui)
        self._ledger = ledger
        self._seating = ledger.live.seating
        self.load: list[Sock] = []  # In the dryer that is being counted.
        self._result_shown = False
        self._follow(ledger.shown)

    def update(self) -> None:
        if (game := self._ledger.announce()) is not self._game:
            self._follow(game)
            self.ui.frame_wanted = True
        if self._game.sheet.phase == "over" and not self._result_shown:
            self._result_shown = True
            self.ui.audio.play(Cue.WIN)
            players, scores = self._seating.players, self._game.scores
            self.open(Result(self.ui, players, scores, self._rows))

    def hints(self) -> Sequence[Hint]:
        undo = [Hint(Action.UNDO, tr("Undo"))] if self.load or self._game.undo_stack else []
        return [*self.menu.hints(), *undo, Hint(Action.BACK, tr("Pause"))]

    def on_action(self, action: Action) -> None:
        if action is Action.UNDO:
            self._undo()
        elif action is Action.BACK:
            self.open(pause_menu(self.ui, self._seating.deck, self.close))
        else:
            self.menu.on_action(action)

    def draw(self, canvas: Canvas) -> None:
        sheet = self._game.sheet
        # By the draw, the peg has already moved.
        who = self._seating.names[sheet.first]
        if sheet.phase == "refill":
            title = tr("Next round: {who} goes first", who=who)
        elif sheet.last_round:
            title = tr("Last round: {who} goes first", who=who)
        else:
            title = tr("Round {number}: {who} goes first", number=sheet.round, who=who)
        phases_x = BOARD.right - 210 - phases_width(canvas)
        heading = Box(BOARD.x, 62, phases_x - BOARD.x - 20, 64)
        draw_label(canvas, title, heading, Size.LABEL, palette.CREAM, align="left")
        draw_phases(canvas, sheet.phase, phases_x, 94)
        draw_tonys(canvas, sheet.tonys, Box(BOARD.right - 200, 58, 200, 64))
        for seat, box in enumerate(_PLAYERS.columns(len(self._seating.players))):
            self._draw_player(canvas, seat, box)
        draw_card(canvas, _CARD)
        inside = _CARD.inset(48, 40)
        if self._game.to_score:
            name = self._seating.names[self._game.to_score[0]]
            _draw_calculator(canvas, inside, self._seating.deck, name, in_order(self.load))
        else:
            step = self._step()
            x, y = inside.centre_x, inside.y + 40
            canvas.text(step.headline, x, y, Size.TITLE, palette.INK, width=inside.width)
            words = Box(inside.x, y + 50, inside.width, 180)
            canvas.paragraph(
                step.detail, words, Size.LABEL, palette.INK, align="centre", middle=True
            )
        width = min(_CARD.width - 48, 300 * len(self._rows))
        tiles = Box.around(inside.centre_x, inside.bottom - _TILE_HEIGHT / 2, width, _TILE_HEIGHT)
        self.menu.draw(canvas, tiles)

    def _step(self) -> Caption:
        sheet = self._game.sheet
        if sheet.phase == "over":
            return Caption(result_text(self._seating.names, self._game.scores))
        return LAST_LAP if sheet.last_round and sheet.phase == "ghosts" else ROUND[sheet.phase]

    def _follow(self, game: Companion) -> None:
        self._game, self._result_shown = game, False
        undo = Row(tr("Undo"), self._undo, icon="undo")
        if game.to_score:
            socks = (
                Row(SHORT_NAMES[sock], partial(self._add, sock), picture=picture_of(sock))
                for sock in SOCKS
            )
            undo = Row(trc("narrow tile", "Undo"), self._undo, icon="undo")
            self._rows = [Row(tr("Score it"), self._score, icon="tick"), *socks, undo]
        elif game.sheet.phase == "over":
            self._rows = [Row(tr("Finish"), self.close, icon="power"), undo]
        else:
            self._rows = [Row(tr("Done"), lambda: self._enter(Next), icon="tick")]
            if game.may_mark_tony:
                tony = partial(self._mark, Tony, tr("Whose dryer does Tony break?"))
                self._rows.append(Row(tr("Tony is drawn"), tony, picture=picture_of("tony")))
            if game.may_mark_dave:
                dave = partial(self._mark, Dave, tr("Who played Defensive Dave?"))
                self._rows.append(Row(tr("Dave is played"), dave, picture=picture_of("dave")))
            self._rows.append(reference_rows(self.ui, self._seating.deck)[1])
            self._rows += [undo] if game.undo_stack else []
        self.menu = Menu(
            self.ui,
            lambda: self._rows,
            columns=len(self._rows),
            row_height=_TILE_HEIGHT,
            tiles=True,
            on_card=True,
        )

    @property
    def _is_saving(self) -> bool:
        """A press that lands while the last is being saved answers a screen that has gone."""
        return self._ledger.live is not self._game

    def _enter(self, make: Callable[..., Input], *fields: object) -> None:
        if not self._is_saving:
            self._ledger.enter(make(self._ledger.now_us(), *fields))

    def _mark(self, marker: type[Tony | Dave], question: str) -> None:
        rows = [
            Row(player.name, partial(self._enter, marker, seat), picture=avatar_of(player, seat))
            for seat, player in enumerate(self._seating.players)
        ]
        self.ui.audio.play(Cue.GHOST)
        self.open(Dialog(self.ui, question, choices=rows))

    def _add(self, sock: Sock) -> None:
        if self._is_saving:
            return
        if self.load.count(sock) < self._seating.deck.total([sock]):
            self.load.append(sock)
        else:
            self.ui.banner.notify(tr("The deck holds no more of those"))

    def _score(self) -> None:
        if self._is_saving:
            return
        self._enter(Dry, self._game.to_score[0], tuple(self.load))
        if self.load:
            self.ui.audio.play(Cue.POINT)
        self.load = []

    def _undo(self) -> None:
        """A sock comes out of the calculator first. An undone score goes back into it."""
        if self._is_saving:
            return
        if self.load:
            self.ui.audio.play(Cue.UNDO)
            self.load.pop()
        elif self._game.undo_stack:
            self.ui.audio.play(Cue.UNDO)
            loads = self._game.sheet.loads
            self._enter(Undo)
            if self._ledger.live.sheet.loads != loads:
                self.load = list(loads[-1].socks)

    def _draw_player(self, canvas: Canvas, seat: int, box: Box) -> None:
        sheet, look = self._game.sheet, palette.TEAM_LOOKS[seat]
        if self._game.to_score[:1] == [seat]:
            canvas.panel(box.inset(-7), palette.MUSTARD, 46)
        canvas.panel(box, look.dark, 40, stitch=look.colour)
        player = self._seating.players[seat]
        draw_avatar(canvas, player, seat, Box.around(box.x + 62, box.y + 60, 70))
        name = Box(box.x + 106, box.y + 28, box.width - 190, 64)
        draw_label(canvas, player.name, name, Size.LABEL, palette.CREAM, align="left")
        if seat == sheet.first:
            draw_picture(canvas, "peg", Box.around(box.right - 54, box.y + 60, 68))
        y, score = box.y + 160, number_text(self._game.scores[seat])
        canvas.text(score, box.x + 36, y, Size.HEADLINE, align="left", width=box.width - 240)
        dryer = "broken-dryer" if seat in sheet.broken else "dryer"
        draw_picture(canvas, dryer, Box.around(box.right - 78, y, 104))
        if seat in sheet.guarded | sheet.guarded_next:
            draw_shield(canvas, Box.around(box.right - 168, y, 76), now=seat in sheet.guarded)


@cached_drawing
def _draw_calculator(
    canvas: Canvas, box: Box, deck: Deck, name: str, socks: tuple[Card, ...]
) -> None:
    width = box.width - 360
    question = tr("What is in {name}’s dryer?", name=name)
    canvas.text(question, box.x, box.y + 26, Size.TITLE, palette.INK, align="left", width=width)
    total = number_text(points(deck, socks))
    canvas.text(total, box.right - 130, box.y + 130, Size.HUGE, palette.INK, width=270)
    if deck == placeholder_deck():
        note = tr("placeholder points")
        canvas.text(note, box.right, box.y + 248, Size.SMALL, palette.TAUPE, align="right")
    row = Box(box.x, box.y + 76, width, 140)
    draw_load(canvas, tuple(zip(socks, spread(row, socks), strict=True)), deck)
    words = sum_text(deck, socks) or tr("Add each sock below, or score it empty.")
    y = box.y + 248 if socks else row.centre_y
    canvas.text(words, box.x, y, Size.BODY, palette.TAUPE, align="left", width=width, face="body")
