"""The dispute screen: a round's evidence, and the referee's decision on it."""

from functools import partial

from sockgame.art import palette
from sockgame.errors import SockGameError
from sockgame.rules.match.state import Round
from sockgame.store.journal import Journal
from sockgame.table.disputes import MAX_REASON, Dispute
from sockgame.table.tournaments import TournamentService
from sockgame.tv.disputes.strips import draw_strip
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Menu, Row
from sockgame.tv.kit.menu_scene import Dialog, SceneWithMenu, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_sock, draw_title
from sockgame.words.numbers import score_line
from sockgame.words.timeline import Remedy, Timeline, round_title, round_verdict

_VERDICT_Y = 176
_WHOLE = Box(CONTENT.x, 208, CONTENT.width, 232)
_CLOSE_UPS = Box(CONTENT.x, 452, CONTENT.width, 318)
_KEY_Y = 798
_MENU = Box(CONTENT.x, 832, CONTENT.width, 68)
_EFFECT_Y = 936
# Picked rather than typed where there is no keyboard.
_REASONS = {
    "uphold": ("The timeline bears the call out", "The referee saw no offence"),
    "reverse": ("The wrong item came out", "The wrong team was given it", "A foul was missed"),
    "replay": ("A button was at fault", "A player was hindered", "The socks did not match"),
}


def review_saved(
    ui: Ui, journal: Journal, tournaments: TournamentService, game_id: str, index: int | None = None
) -> None:
    with dialog_if_refused(ui, "Nothing to review"):
        review(ui, Dispute.saved(game_id, journal, ui.clock, tournaments), index)


def review(ui: Ui, dispute: Dispute, index: int | None = None) -> None:
    if dispute.match.last_round is None:
        ui.scenes.open(Dialog(ui, "Nothing to review", "No round of this match has finished yet."))
    else:
        ui.scenes.open(DisputeScene(ui, dispute, index))


class DisputeScene(SceneWithMenu):
    """Shows the round with this index, or else the last, and takes the referee's decision."""

    def __init__(self, ui: Ui, dispute: Dispute, index: int | None = None) -> None:
        super().__init__(ui)
        self._dispute = dispute
        last = dispute.match.play.standing.round_count - 1
        self._show(last if index is None else min(index, last))

    def update(self) -> None:
        match = self._dispute.match
        if match.play.standing is self._match.play.standing:
            return
        if match.last_round is None:
            self.close()
        else:
            self._show(min(self._timeline.round, match.play.standing.round_count - 1))

    def on_close(self) -> None:
        self._dispute.close()

    def draw(self, canvas: Canvas) -> None:
        timeline = self._timeline
        draw_title(canvas, self.title, score_line(timeline.teams, self._match.score))
        verdict = ". ".join((timeline.verdict, *timeline.reviews[-1:]))
        canvas.text(
            verdict, CONTENT.x, _VERDICT_Y, Size.BODY, palette.MUSTARD, align="left",
            width=CONTENT.width,
        )  # fmt: skip
        if timeline.close_ups:
            draw_strip(canvas, _WHOLE, timeline.whole)
            cards = _CLOSE_UPS.columns(len(timeline.close_ups), 12)
            for card, strip in zip(cards, timeline.close_ups, strict=True):
                draw_strip(canvas, card, strip)
        else:
            draw_strip(canvas, _WHOLE._replace(height=_CLOSE_UPS.bottom - _WHOLE.y), timeline.whole)
        self._draw_key(canvas, timeline)
        self.menu.draw(canvas, _MENU)
        canvas.text(
            self.menu.chosen.note, CONTENT.centre_x, _EFFECT_Y, Size.SMALL, width=CONTENT.width,
            face="body",
        )  # fmt: skip

    def _show(self, index: int) -> None:
        self._match = match = self._dispute.match
        self._timeline = timeline = self._dispute.timeline(match, index)
        self.title = timeline.title
        played = match.rounds[index]
        rows = [
            Row(each.label, partial(self._ask_why, index, played, each), note=each.effect)
            for each in timeline.remedies
        ]
        if len(match.rounds) > 1:
            rows.append(Row("Another round", self._ask_which, note="Any round can be reviewed"))
        self.menu = Menu(
            self.ui, lambda: rows, columns=len(rows), row_height=_MENU.height, tiles=True
        )
        self.ui.frame_wanted = True

    def _draw_key(self, canvas: Canvas, timeline: Timeline) -> None:
        x = CONTENT.x
        for team, name in enumerate(timeline.teams):
            draw_sock(canvas, team, Box.around(x + 20, _KEY_Y, 42))
            x = canvas.text(name, x + 48, _KEY_Y, Size.SMALL, align="left", width=340).right + 28
        key = timeline.resolution + ". Shaded while a button is down" * bool(timeline.close_ups)
        canvas.text(
            key, CONTENT.right, _KEY_Y, Size.SMALL, palette.LILAC, align="right",
            width=CONTENT.right - x, face="body",
        )  # fmt: skip

    def _ask_which(self) -> None:
        match = self._match

        def show(index: int) -> None:
            if index < self._dispute.match.play.standing.round_count:
                self._show(index)

        choices = [
            Row(round_title(i, played), partial(show, i), value=round_verdict(match, played))
            for i, played in enumerate(match.rounds)
        ]
        self.open(Dialog(self.ui, "Which round?", choices=choices[::-1]))

    def _ask_why(self, index: int, played: Round, remedy: Remedy) -> None:
        ui, rule = self.ui, partial(self._rule, index, played, remedy)
        entry = TextEntry(
            ui, "The reason", rule, note="It is kept with the match", max_length=MAX_REASON,
            check=lambda reason: None if reason else "Give a reason, however short",
        )  # fmt: skip
        choices = [Row(reason, partial(rule, reason)) for reason in _REASONS[remedy.decision]]
        choices.append(Row("Type another reason", partial(ui.scenes.open, entry)))
        ui.scenes.open(Dialog(ui, f"{remedy.label}: why?", f"{remedy.effect}.", choices))

    def _rule(self, index: int, played: Round, remedy: Remedy, reason: str) -> None:
        try:
            self._dispute.rule(index, played, remedy, reason)
        except SockGameError as error:
            self.ui.banner.notify(str(error))
            return
        self.ui.banner.notify(remedy.effect)
        self.close()
