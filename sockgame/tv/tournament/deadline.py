"""Ending on time: the deadline, the expected end, and the remedies that the referee may take."""

from collections.abc import Hashable
from functools import partial

from sockgame.art import palette
from sockgame.errors import SockGameError
from sockgame.text import sentences, tr, trc
from sockgame.tournament.actions import SetFinishBy
from sockgame.tournament.forecast import Forecast, Remedy, forecast, remedies
from sockgame.tournament.state import Tournament
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import ASIDE_BOX, MENU_BOX
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_card, draw_title
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.live_menu import TournamentMenu
from sockgame.words.forecast import forecast_text, pace_text, remedy_effect, remedy_label
from sockgame.words.time_of_day import clock_text, unix_time_s

_TITLE = tr("End on time")
_QUARTER_S = 15 * 60
_TIMES_OFFERED = 18
_CARD = Box(MENU_BOX.x, CONTENT.y, MENU_BOX.width, 300)
_MENU = Box(MENU_BOX.x, _CARD.bottom + 34, MENU_BOX.width, CONTENT.height - _CARD.height - 34)


def deadline_row(client: TournamentClient) -> Row:
    """For the referee's menu."""
    likely = _forecast(client)
    if likely is None:
        return Row(_TITLE, dimmed=True, icon="stopwatch", note=tr("Every match has been played."))
    return Row(
        _TITLE,
        lambda: client.ui.scenes.open(DeadlineScene(client)),
        value=tr("Running late") if likely.late_minutes else "",
        icon="warning" if likely.late_minutes else "stopwatch",
        note=sentences(forecast_text(likely)),
    )


class DeadlineScene(TournamentMenu):
    """Sets the deadline, and offers each remedy with its effect."""

    title = _TITLE
    icon = "stopwatch"

    def __init__(self, client: TournamentClient) -> None:
        super().__init__(client)
        self._likely: Forecast | None = None

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        service, done = self.client.service, Row(tr("Done"), self.on_back, icon="tick")
        self._likely = likely = _forecast(self.client)
        if likely is None:
            return {"done": done}
        offers = remedies(tournament, likely.now_s, service.view.live_scores)
        note = tr("When it runs late, you are offered ways to catch up. Nothing changes by itself.")
        if likely.late_minutes and not offers:
            note = tr("Nothing that is left can be shortened, and another table would not help.")
        deadline: str = trc("deadline", "Not set")
        if likely.finish_by_s is not None:
            deadline = clock_text(likely.finish_by_s, likely.now_s)
        rows: dict[Hashable, Row] = {
            "deadline": Row(
                tr("Finish by"),
                partial(self._ask_when, likely),
                deadline,
                icon="stopwatch",
                note=note,
            )
        }
        for remedy in offers:
            rows[remedy.kind] = Row(
                remedy_label(remedy),
                partial(self._confirm, remedy),
                clock_text(remedy.after.end_s, likely.now_s),
                icon="screen" if remedy.kind == "add-table" else "trophy",
                note=remedy_effect(remedy),
            )
        return rows | {"done": done}

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        self.menu.draw(canvas, _MENU)
        draw_card(canvas, ASIDE_BOX)
        self.draw_aside(canvas, ASIDE_BOX.inset(48))
        draw_card(canvas, _CARD)
        inner = _CARD.inset(48, 0)
        likely = self._likely
        headline = forecast_text(likely) if likely else tr("Every match has been played")
        ink = palette.BERRY if likely and likely.late_minutes else palette.INK
        canvas.text(headline, inner.centre_x, inner.y + 66, Size.LABEL, ink, width=inner.width)
        if likely:
            _draw_bar(canvas, Box(inner.x, inner.y + 120, inner.width, 36), likely)
            canvas.text(
                pace_text(likely), inner.centre_x, inner.bottom - 52, Size.SMALL, palette.TAUPE,
                width=inner.width, face="body",
            )  # fmt: skip

    def _ask_when(self, likely: Forecast) -> None:
        now_s = likely.now_s
        around_s = max(likely.finish_by_s or likely.end_s, now_s)
        first = max(now_s // _QUARTER_S + 1, around_s // _QUARTER_S - _TIMES_OFFERED // 2)
        times_s = [(first + step) * _QUARTER_S for step in range(_TIMES_OFFERED)]
        choices = [Row(clock_text(at_s, now_s), partial(self._set, at_s)) for at_s in times_s]
        choices += [
            Row(trc("time", "Other"), self._type_it),
            Row(tr("No deadline"), partial(self._set, None)),
        ]
        self.client.ask(tr("Finish by when?"), "", choices, columns=5)

    def _type_it(self) -> None:
        def read(text: str) -> int:
            return unix_time_s(text, self.client.service.now_s())

        def check(text: str) -> str | None:
            try:
                read(text)
            except SockGameError as error:
                return str(error)
            return None

        entry = TextEntry(
            self.ui, tr("Finish by when?"), lambda text: self._set(read(text)),
            note=tr("A time, such as 22:30"), max_length=20, check=check,
        )  # fmt: skip
        self.open(entry)

    def _set(self, at_s: int | None) -> None:
        self.client.act(SetFinishBy(at_s), stay=True)

    def _confirm(self, remedy: Remedy) -> None:
        """The offer may have changed with the minute, just as the referee pressed."""
        choices = [
            self.client.row(tr("Yes"), remedy.action, stay=True),
            Row(tr("No, change nothing")),
        ]
        self.client.ask(remedy_label(remedy), remedy_effect(remedy), choices)


def _forecast(client: TournamentClient) -> Forecast | None:
    service = client.service
    return forecast(client.tournament, service.now_s(), service.view.live_scores)


def _draw_bar(canvas: Canvas, bar: Box, likely: Forecast) -> None:
    """From now to the later of the end and the deadline. What runs over is red."""
    now_s, end_s, deadline_s = likely.now_s, likely.end_s, likely.finish_by_s
    last_s = max(end_s, deadline_s or 0, now_s + 1)

    def width(until_s: int) -> float:
        return max(bar.height, bar.width * (until_s - now_s) / (last_s - now_s))

    canvas.panel(bar, palette.BERRY if likely.late_minutes else palette.OAT, 18)
    in_time_s = end_s if deadline_s is None else min(end_s, deadline_s)
    if in_time_s > now_s:
        canvas.panel(bar._replace(width=width(in_time_s)), palette.LEAF, 18)
    if deadline_s is not None and deadline_s > now_s:
        canvas.panel(Box(bar.x + width(deadline_s) - 8, bar.y - 10, 8, 56), palette.INK, 4)
    y = bar.bottom + 34
    canvas.text(clock_text(now_s, now_s), bar.x, y, Size.SMALL, palette.INK, align="left")
    canvas.text(clock_text(last_s, now_s), bar.right, y, Size.SMALL, palette.INK, align="right")
