"""The dispute screen: a call's evidence, and the referee's decision on it."""

from functools import partial

from sockgame.art import palette
from sockgame.errors import SockGameError
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.race.reviews import Call
from sockgame.store.journal import Journal
from sockgame.table.disputes import CLOCK_RUNNING, MAX_REASON, Dispute, call_lines, calls_of
from sockgame.table.tournaments import TournamentService
from sockgame.text import joined, tr
from sockgame.tv.disputes.strips import draw_strip
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_icon, draw_sock, draw_title
from sockgame.words.numbers import score_line
from sockgame.words.race import title_of
from sockgame.words.reasons import RACE_REASONS, REASONS
from sockgame.words.timeline import Remedy, Timeline

_VERDICT_Y = 176
_WHOLE = Box(CONTENT.x, 208, CONTENT.width, 232)
_CLOSE_UPS = Box(CONTENT.x, 452, CONTENT.width, 318)
_MOST_STACKED_LANES = 2  # With more, the strips go side by side, to be tall enough.
_KEY_Y = 798
_MENU = Box(CONTENT.x, 832, CONTENT.width, 68)
_EFFECT_Y = 936


def review_saved(
    ui: Ui, journal: Journal, tournaments: TournamentService, game_id: str, index: int | None = None
) -> None:
    with dialog_if_refused(ui, tr("Nothing to review")):
        review(ui, Dispute.saved(game_id, journal, ui.clock, tournaments), index)


def review(ui: Ui, dispute: Dispute, index: int | None = None) -> None:
    if not calls_of(dispute.game):
        ui.scenes.open(
            Dialog(ui, tr("Nothing to review"), tr("Nothing in this game has been called yet."))
        )
    else:
        ui.scenes.open(DisputeScene(ui, dispute, index))


class DisputeScene(SceneWithMenu):
    """Shows the round or call with this index, or else the last, and takes the decision."""

    _revision: int
    _timeline: Timeline

    def __init__(self, ui: Ui, dispute: Dispute, index: int | None = None) -> None:
        super().__init__(ui)
        self._dispute = dispute
        last = len(calls_of(dispute.game)) - 1
        self._show(last if index is None else min(index, last))

    def update(self) -> None:
        game = self._dispute.game
        if game.revision == self._revision:
            return
        self._revision, calls = game.revision, calls_of(game)
        if not calls:
            self.close()
        elif calls != calls_of(self._game):
            self._show(min(self._timeline.round, len(calls) - 1))

    def on_close(self) -> None:
        self._dispute.close()

    def draw(self, canvas: Canvas) -> None:
        timeline = self._timeline
        game = self._game
        score = score_line(game.names, game.score) if isinstance(game, Match) else title_of(game)
        draw_title(canvas, self.title, score)
        verdict = joined(". ", (timeline.verdict, *timeline.reviews[-1:]))
        canvas.text(
            verdict, CONTENT.x, _VERDICT_Y, Size.BODY, palette.MUSTARD, align="left",
            width=CONTENT.width,
        )  # fmt: skip
        both = _WHOLE._replace(height=_CLOSE_UPS.bottom - _WHOLE.y)
        if not timeline.whole.lanes:
            _draw_by_eye(canvas, both, timeline)
        elif timeline.close_ups and len(timeline.teams) <= _MOST_STACKED_LANES:
            draw_strip(canvas, _WHOLE, timeline.whole)
            cards = _CLOSE_UPS.columns(len(timeline.close_ups), 12)
            for card, strip in zip(cards, timeline.close_ups, strict=True):
                draw_strip(canvas, card, strip)
        else:
            strips = (timeline.whole, *timeline.close_ups)
            for card, strip in zip(both.columns(len(strips), 12), strips, strict=True):
                draw_strip(canvas, card, strip)
        self._draw_key(canvas, timeline)
        self.menu.draw(canvas, _MENU)
        canvas.text(
            self.menu.chosen.note, CONTENT.centre_x, _EFFECT_Y, Size.SMALL, width=CONTENT.width,
            face="body",
        )  # fmt: skip

    def _show(self, index: int) -> None:
        self._game = game = self._dispute.game
        self._revision, calls = game.revision, calls_of(game)
        self._timeline = timeline = self._dispute.timeline(game, index)
        self.title = timeline.title
        rows = [
            Row(each.label, partial(self._ask_why, index, calls[index], each), note=each.effect)
            for each in timeline.remedies
        ]
        if len(calls) > 1 and isinstance(game, Match):
            rows.append(
                Row(tr("Another round"), self._ask_which, note=tr("Any round can be reviewed"))
            )
        elif len(calls) > 1:
            note = tr("Any start, foul, forfeit or place can be reviewed")
            rows.append(Row(tr("Another call"), self._ask_which, note=note))
        rows = rows or [Row(tr("Back"), self.close, note=CLOCK_RUNNING)]
        self.menu = Menu(
            self.ui, lambda: rows, columns=len(rows), row_height=_MENU.height, tiles=True
        )
        self.ui.frame_wanted = True

    def _draw_key(self, canvas: Canvas, timeline: Timeline) -> None:
        if not timeline.whole.lanes:
            return
        x, room = CONTENT.x, 560 / len(timeline.teams)
        for team, name in enumerate(timeline.teams):
            draw_sock(canvas, team, Box.around(x + 20, _KEY_Y, 42))
            x = canvas.text(name, x + 48, _KEY_Y, Size.SMALL, align="left", width=room).right + 28
        key = timeline.resolution
        if timeline.close_ups and not timeline.whole.bands:
            key = joined(". ", (key, tr("Shaded while a button is down")))
        canvas.text(
            key, CONTENT.right, _KEY_Y, Size.SMALL, palette.LILAC, align="right",
            width=CONTENT.right - x, face="body",
        )  # fmt: skip

    def _ask_which(self) -> None:
        def show(index: int) -> None:
            if index < len(calls_of(self._dispute.game)):
                self._show(index)

        choices = [
            Row(title, partial(show, index), value=verdict)
            for index, (title, verdict) in enumerate(call_lines(self._game))
        ]
        question = tr("Which round?") if isinstance(self._game, Match) else tr("Which call?")
        self.open(Dialog(self.ui, question, choices=choices[::-1]))

    def _ask_why(self, index: int, played: Round | Call, remedy: Remedy) -> None:
        ui, rule = self.ui, partial(self._rule, index, played, remedy)
        entry = TextEntry(
            ui, tr("The reason"), rule, note=tr("It is kept with the game"), max_length=MAX_REASON,
            check=lambda reason: None if reason else tr("Give a reason, however short"),
        )  # fmt: skip
        reasons = (RACE_REASONS if isinstance(played, Call) else REASONS)[remedy.review.decision]
        choices = [Row(reason, partial(rule, reason)) for reason in reasons]
        choices.append(Row(tr("Type another reason"), partial(ui.scenes.open, entry)))
        why = tr("{ruling}: why?", ruling=remedy.label)
        ui.scenes.open(Dialog(ui, why, joined("", (remedy.effect, ".")), choices))

    def _rule(self, index: int, played: Round | Call, remedy: Remedy, reason: str) -> None:
        try:
            self._dispute.rule(index, played, remedy, reason)
        except SockGameError as error:
            self.ui.banner.notify(str(error))
            return
        self.ui.banner.notify(remedy.effect)
        self.close()


def _draw_by_eye(canvas: Canvas, card: Box, timeline: Timeline) -> None:
    canvas.panel(card, palette.CREAM, 24)
    draw_icon(canvas, "peeking", Box.around(card.centre_x, card.centre_y - 60, 260))
    y, width = card.centre_y + 140, card.width - 80
    canvas.text(timeline.resolution, card.centre_x, y, Size.LABEL, palette.INK, width=width)
