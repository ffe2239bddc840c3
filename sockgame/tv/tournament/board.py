"""What the room sees between matches: the bracket or the standings, and who is on each table."""

from collections.abc import Hashable, Sequence
from concurrent.futures import Future

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.store.item_library import ItemLibrary
from sockgame.table.tournaments import MatchLease, TournamentService, TournamentsView
from sockgame.text import joined, tr
from sockgame.tournament.forecast import forecast
from sockgame.tournament.state import Query
from sockgame.tv.contest.confetti import CONFETTI_US, draw_confetti
from sockgame.tv.contest.scene import SECOND_THOUGHT_US
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.easing import ease_out
from sockgame.tv.kit.layout import CONTENT, TITLE_Y, Box, Size
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_title
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Cue
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.caller import TableCaller
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.leased_match import LeasedMatchScene
from sockgame.tv.tournament.matches import ask_about
from sockgame.tv.tournament.pages import PODIUM, BoardPage, pages_for
from sockgame.tv.tournament.pause_rows import pause_rows
from sockgame.tv.tournament.referee import RefereeScene
from sockgame.tv.tournament.scoring import STATION_TABLE
from sockgame.tv.tournament.tables_strip import HEIGHT as STRIP_HEIGHT
from sockgame.tv.tournament.tables_strip import draw_strip
from sockgame.words.forecast import end_text, forecast_text
from sockgame.words.tournament import room_progress_text

TURN_EVERY_US = 10_000_000
HELD_FOR_US = 30_000_000  # A page that someone turned to stays for this long.
_UPCOMING_TURN_US = 5_000_000
_FORECAST_US = 30_000_000
_TROPHY_US = 900_000
_ASIDE_WIDTH = 800  # What `draw_title` gives it.
_WHOLE = Box(CONTENT.x, 156, CONTENT.width, 800)
_STRIP = Box(_WHOLE.x, 846, _WHOLE.width, STRIP_HEIGHT)
_ABOVE_THE_STRIP = _WHOLE._replace(height=_STRIP.y - 12 - _WHOLE.y)


class BoardScene(Scene):
    """Turns through the open tournament's pages, and starts the station's matches."""

    def __init__(
        self, ui: Ui, host: GameHost, library: ItemLibrary, tournaments: TournamentService
    ) -> None:
        super().__init__(ui)
        self._host = host
        self._library = library
        self._client = TournamentClient(self, tournaments)
        self._leasing: Future[MatchLease] | None = None
        self._view = TournamentsView()
        self._tournament = self._client.tournament
        self._pages: list[BoardPage] = []
        self._index = 0
        self._progress = ""
        self._shown_us = self._turn_us = self._crowned_us = ui.clock.now_us()
        self._asked: set[Query] = set()
        self._end = ""
        self._late = False
        self._forecast_us = 0  # When the expected end is next worked out.
        self._caller = TableCaller(ui, tournaments, host.phone_bridge)
        ui.tasks += [self._caller, self]
        ui.banner.warnings.append(self._warning)

    @property
    def page(self) -> BoardPage:
        return self._pages[self._index]

    def on_show(self) -> None:
        self._shown_us = self.ui.clock.now_us()
        self._turn_us = self._shown_us + TURN_EVERY_US
        self._follow_the_tournament()

    def on_close(self) -> None:
        self.ui.tasks.remove(self._caller)
        self.ui.tasks.remove(self)
        self.ui.banner.warnings.remove(self._warning)

    def poll(self) -> None:
        """The room still reads the board through a question that is over it."""
        base = next((scene for scene in self.ui.scenes[::-1] if not scene.overlay), None)
        if base is self:
            self._follow_the_tournament()

    def update(self) -> None:
        if self._client.close_if_deleted():
            return
        self._follow_the_tournament()
        now_us = self.ui.clock.now_us()
        if now_us >= self._forecast_us:
            self._forecast()
        if now_us >= self._turn_us:
            self._turn_us = now_us + TURN_EVERY_US
            self._turn_to_a_current_page(self._index + 1)
        if query := next((q for q in self._tournament.queries if q not in self._asked), None):
            self._asked.add(query)
            ask_about(self._client, query)

    def wipe_key(self) -> Hashable:
        return self._index, self.page.key

    def draw(self, canvas: Canvas) -> None:
        tournament, page = self._tournament, self.page
        aside = (
            self._progress if len(self._pages) == 1 else joined(" · ", (page.title, self._progress))
        )
        if len(self._pages) > 1 and canvas.text_width(aside, Size.SMALL) > _ASIDE_WIDTH:
            aside = page.title
        draw_title(canvas, tournament.name, "" if page.key == PODIUM else aside)
        ink = palette.ROSE if self._late else palette.MUSTARD
        canvas.text(self._end, CONTENT.right, TITLE_Y - 32, Size.SMALL, ink, align="right")
        strip = page.with_strip and not tournament.finished
        page.draw(canvas, _ABOVE_THE_STRIP if strip else _WHOLE)
        if strip:
            turn = (self.ui.clock.now_us() - self._shown_us) // _UPCOMING_TURN_US
            draw_strip(canvas, _STRIP, tournament, self._view, turn)
        if page.key == PODIUM:
            draw_confetti(canvas, self.ui.progress(self._crowned_us, CONFETTI_US))

    def hints(self) -> Sequence[Hint]:
        hints = [Hint(Action.BACK, tr("Referee’s menu"))]
        if match_id := self._match_here:
            begun = self._tournament.matches[match_id].tag
            label = tr("Resume match {id}") if begun else tr("Play match {id}")
            hints.insert(0, Hint(Action.OK, label.format(id=match_id)))
        turn = Action.NO if self.ui.hands == "buttons" else Action.RIGHT
        return hints + [Hint(turn, tr("Next page"))] * (len(self._pages) > 1)

    def on_action(self, action: Action) -> None:
        if action is Action.OK and self.ui.clock.now_us() - self._shown_us < SECOND_THOUGHT_US:
            return  # The same press twice, meant for the screen that has just closed.
        if action is Action.OK and (match_id := self._match_here):
            self._play(match_id)
        elif action in (Action.OK, Action.BACK):
            self.open(RefereeScene(self._client, self._host, self._library, self._play))
        elif action in (Action.NO, Action.RIGHT, Action.DOWN, Action.LEFT, Action.UP):
            step = -1 if action in (Action.LEFT, Action.UP) else 1
            self._index = (self._index + step) % len(self._pages)
            self._turn_us = self.ui.clock.now_us() + HELD_FOR_US
            self.ui.audio.play(Cue.MOVE)

    @property
    def _match_here(self) -> str | None:
        return self._tournament.tables[STATION_TABLE].now

    def _play(self, match_id: str) -> None:
        ui, service = self.ui, self._client.service
        if self._leasing is None or self._leasing.done():
            options = self._library.match_setup(ui.settings.value.teams).options
            self._leasing = service.begin(match_id, ui.clock, options, table=STATION_TABLE)
            when_answered(ui, self._leasing, self._open_match)

    def _open_match(self, lease: MatchLease) -> None:
        if self not in self.ui.scenes:
            lease.leave()
            return
        self._client.back_to_the_board()
        scene = LeasedMatchScene(self.ui, self._host, lease, self._client.service)
        scene.more_rows = lambda: pause_rows(self._client)
        self.open(scene)

    def _warning(self) -> str | None:
        return self._client.service.view.problem

    def _follow_the_tournament(self) -> None:
        ui, view = self.ui, self._client.service.view
        if view is self._view:
            return
        was = self.page if self._pages else None
        old_champion = self._tournament.champion if was else None
        self._view, self._tournament = view, (tournament := self._client.tournament)
        self._pages = pages_for(tournament, view, self._risen)
        self.title = tournament.name
        self._progress = room_progress_text(tournament)
        self._forecast()
        self._asked &= set(tournament.queries)
        alike = [index for index, page in enumerate(self._pages) if was and page.key == was.key]
        self._index = min(alike, key=lambda index: abs(index - self._index), default=0)
        if tournament.champion not in (None, old_champion):
            self._index, self._crowned_us = 0, ui.clock.now_us()
            ui.audio.play(Cue.WIN)
            ui.audio.say(self._progress)
        elif was is None or (was.current and not self.page.current):
            self._turn_to_a_current_page(self._index)
        ui.frame_wanted = True

    def _forecast(self) -> None:
        self._forecast_us = self.ui.clock.now_us() + _FORECAST_US
        likely = forecast(self._tournament, self._client.service.now_s(), self._view.live_scores)
        self._late = likely is not None and likely.late_minutes > 0
        self._end = "" if likely is None else (forecast_text if self._late else end_text)(likely)

    def _turn_to_a_current_page(self, first: int) -> None:
        order = ((first + step) % len(self._pages) for step in range(len(self._pages)))
        self._index = next((index for index in order if self._pages[index].current), self._index)
        self.ui.frame_wanted = True

    def _risen(self) -> float:
        return ease_out(self.ui.progress(self._crowned_us, _TROPHY_US))
