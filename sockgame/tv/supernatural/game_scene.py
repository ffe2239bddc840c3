"""A game played on the TV. Hands are on phones, or are shown in turn behind a cover."""

from collections.abc import Sequence
from functools import partial

from sockgame.devices.controls import Action
from sockgame.store.supernatural_pace import PaceName, open_pace
from sockgame.supernatural.board import Choice, EventKind
from sockgame.supernatural.deal import deal
from sockgame.supernatural.deck import Card
from sockgame.supernatural.game import Supernatural
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.table.ledger import Ledger
from sockgame.table.supernatural import CardTable, Pace
from sockgame.text import tr
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Cue
from sockgame.tv.supernatural import places, tray
from sockgame.tv.supernatural.cards import picture_of
from sockgame.tv.supernatural.lobby import Lobby
from sockgame.tv.supernatural.picker import Picker
from sockgame.tv.supernatural.reference import pause_menu
from sockgame.tv.supernatural.result import Result
from sockgame.tv.supernatural.table_picture import TablePicture
from sockgame.words.supernatural.questions import offer

# Presses that were meant to hurry the story along must not lift a cover or make a choice, so a new
# question waits for a lull this long.
SETTLE_US = 400_000
_PACES: dict[PaceName, tuple[Pace, str]] = {
    "steady": (Pace.STEADY, tr("Time to read each new rule")),
    "brisk": (Pace.BRISK, tr("For those who know the game")),
    "by-hand": (Pace.BY_HAND, tr("A press for each event")),
}
_SOUNDS: dict[EventKind, Cue] = {
    "round": Cue.CALL,
    "tony": Cue.FOUL,
    "last-tony": Cue.FOUL,
    "haunt": Cue.GHOST,
    "dave": Cue.GHOST,
    "last-lap": Cue.GHOST,
    "dirty": Cue.REJECT,
    "whities": Cue.WRONG_HANDED,
    "lost": Cue.VOID,
    "blocked": Cue.BLOCK,
    "guarded": Cue.BLOCK,
    "scored": Cue.POINT,
    "over": Cue.WIN,
}


class CardTableScene(Scene):
    """The card game, played on the TV with or without phones."""

    title = tr("Supernatural Socks")

    def __init__(
        self, ui: Ui, host: GameHost, ledger: Ledger[Supernatural], *, phones: bool
    ) -> None:
        """With `phones`, it opens with the codes that players scan to take their seats.

        So does a resumed game whose seats belong to phones.
        """
        self._host = host
        super().__init__(ui)
        self._at_screen: set[int] = set()  # Seats played here until their phones wake.
        self._seats_problem: str | None = None
        self._shown_us = self._settled_us = 0
        self._begin(ledger, None)
        room, bridge = self.table.room, host.phone_bridge
        room.restore(bridge.saved_seats.games.get(ledger.recording.id, ()))
        self._lobby_wanted = phones or bool(room.held)
        self._saved_pace = open_pace(host.folder)
        self._follow_the_saved_pace()
        self.preloads += tray.preloads(self._deal.deck)

    def on_show(self) -> None:
        self._host.phone_bridge.room = self.table.room
        if self._lobby_wanted:
            self._lobby_wanted = False
            self._open_lobby()
        else:
            self.table.pause(False)

    def on_cover(self) -> None:
        self.table.pause(not self.table.finished)
        self.covered = self.picker is not None and self._needs_cover()

    def on_close(self) -> None:
        self._host.phone_bridge.close_room()

    def update(self) -> None:
        self.table.poll()
        self._at_screen -= self.table.room.connected
        self._report_unsaved_seats()
        show = self.table.show
        if show is not self._picture.show:
            self._picture.follow(show)
            self._open_ghosts = self._only_persons_ghosts()
            self.ui.frame_wanted = True
            if show.event:
                self._shown_us = self.ui.clock.now_us()
                self.ui.audio.play(_SOUNDS.get(show.event.kind, Cue.CARD))
        seats = () if show.event else show.table.waiting_for
        seat = next((seat for seat in seats if self._plays_at_the_screen(seat)), None)
        if (asking := None if seat is None else (seat, show.turn)) != self._asking:
            self._ask(asking)
        if self.table.finished and not self._result_shown:
            self._open_result()

    def draw(self, canvas: Canvas) -> None:
        picker = None if self.covered else self.picker
        self._picture.draw(canvas, picker.aim if picker else None)
        tray.draw_tray(canvas, covered=self.covered)
        ghosts = picker.hand.ghosts if picker and self._is_private() else self._open_ghosts
        if ghosts is not None:
            tray.draw_ghosts_in_hand(canvas, ghosts)
        inside = places.TRAY.inset(38, 20)
        if picker:
            picker.draw(canvas, inside)
        elif self.picker:
            tray.draw_cover(
                canvas, inside, self._deal.names[self.picker.hand.seat], self.picker.offer
            )
        else:
            asleep = [self._deal.names[seat] for seat in self._asleep()]
            popped = self.ui.progress(self._shown_us, tray.POP_US)
            tray.draw_news(canvas, inside, self.table.show, asleep, popped)

    def hints(self) -> Sequence[Hint]:
        hints = []
        if self.picker:
            hints = [Hint(Action.OK, tr("Show my cards"))] if self.covered else self.picker.hints()
        elif self.table.show.event:
            hints = [Hint(Action.OK, tr("Result") if self.table.finished else tr("Go on"))]
        elif self._asleep():
            hints = [Hint(Action.OK, tr("Play at the screen"))]
        return [*hints, Hint(Action.BACK, tr("Pause"))]

    def on_action(self, action: Action) -> None:
        if action is Action.BACK:
            self._open_menu()
        elif action is Action.OK and self.picker and self.ui.clock.now_us() < self._settled_us:
            self._wait_for_a_lull()
        elif self.picker and not self.covered:
            self._settled_us = 0  # Whoever moves along the choices has seen them.
            self.picker.on_action(action)
        elif action is not Action.OK:
            return
        elif self.picker:
            self.covered = False
            if self.picker.offer.buttons:  # One more press would decide it, unseen.
                self._wait_for_a_lull()
        elif self.table.finished:
            self._open_result()
        elif self.table.show.event:
            self.table.skip()
        elif asleep := self._asleep():
            self._at_screen.add(asleep[0])

    def _begin(self, ledger: Ledger[Supernatural], last: CardTable | None) -> None:
        self._deal = ledger.live.board.deal
        self._calls = [tr("{name}’s turn", name=name) for name in self._deal.names]
        self.ui.audio.prepare(self._calls)
        self.table = CardTable(ledger, self._host.random, last)
        self.picker: Picker | None = None
        self.covered = self._result_shown = False
        self._picture = TablePicture(self.ui, self.table.players, self.table.show)
        self._open_ghosts = self._only_persons_ghosts()
        self._asking: tuple[int, int] | None = None
        self._borrowed: tuple[int, int] | None = None  # A phone's turn, taken at the screen.

    @property
    def _on_phones(self) -> frozenset[int]:
        return self.table.room.held - self._at_screen

    def _report_unsaved_seats(self) -> None:
        problem = self._host.phone_bridge.saved_seats.problem
        if problem != self._seats_problem and self.table.room.held:
            self._seats_problem = problem
            self.ui.banner.notify(problem)

    def _plays_at_the_screen(self, seat: int) -> bool:
        borrowed = self._borrowed == (seat, self.table.show.turn)
        return not self.table.players[seat].bot and (borrowed or seat not in self._on_phones)

    def _only_persons_ghosts(self) -> tuple[Card, ...] | None:
        """Against bots alone there is nobody to hide them from, so they stay in sight."""
        people = [seat for seat, player in enumerate(self.table.players) if not player.bot]
        alone = len(people) == 1 and not self._on_phones
        return self.table.hand(people[0]).ghosts if alone else None

    def _awaited_phones(self) -> list[int]:
        return [seat for seat in self.table.show.table.waiting_for if seat in self._on_phones]

    def _asleep(self) -> list[int]:
        return [seat for seat in self._awaited_phones() if seat not in self.table.room.connected]

    def _is_private(self) -> bool:
        question = self.table.show.table.question
        return question is not None and question.is_private

    def _needs_cover(self) -> bool:
        return self._is_private() and sum(not each.bot for each in self.table.players) > 1

    def _ask(self, asking: tuple[int, int] | None) -> None:
        # A Kid Sock's swap is two questions, and its player should not have to look twice.
        question = self.table.show.table.question
        same_eyes = self.picker and not self.covered and question and question.kind == "discard"
        handing_over = self.picker is not None
        self._asking, self.picker, self.covered = asking, None, False
        self.ui.frame_wanted = True
        if asking and (asked := offer(hand := self.table.hand(asking[0]))):
            self.picker = Picker(self.table.players, hand, asked, self._choose)
            self.covered = self._needs_cover() and not same_eyes
            if self.covered and handing_over:  # The next player is still looking away.
                self.ui.audio.play(Cue.CARD)
                self.ui.audio.say(self._calls[asking[0]])
            self._wait_for_a_lull()

    def _wait_for_a_lull(self) -> None:
        self._settled_us = self.ui.clock.now_us() + SETTLE_US

    def _choose(self, choice: Choice) -> None:
        if self._asking:
            self.table.choose(*self._asking, choice)

    def _open_lobby(self) -> None:
        self.open(Lobby(self.ui, self._host.phone_bridge, self.table.players, self.table.room))

    def _open_menu(self) -> None:
        def borrow(seat: int) -> None:
            self._borrowed = (seat, self.table.show.turn)

        names = self._deal.names
        rows = [
            *(
                Row(
                    tr("Play {name}’s turn at the screen", name=names[seat]),
                    partial(borrow, seat),
                    icon="hand",
                )
                for seat in self._awaited_phones()[:1]
            ),
            Row(tr("Pace"), self._open_paces, self.table.pace.value, icon="stopwatch"),
        ]
        if self._host.phone_bridge.switch and not all(each.bot for each in self.table.players):
            rows.append(Row(tr("Phones"), self._open_lobby, icon="phone"))
        self.open(pause_menu(self.ui, self._deal.deck, self.close, *rows))

    def _open_paces(self) -> None:
        rows = [
            Row(pace.value, partial(self._save_pace, name), meaning)
            for name, (pace, meaning) in _PACES.items()
        ]
        dialog = Dialog(self.ui, tr("Pace"), tr("How long each event stays on the screen."), rows)
        dialog.menu.index = list(_PACES).index(self._saved_pace.value.pace)
        self.open(dialog)

    def _save_pace(self, name: PaceName) -> None:
        self._saved_pace.change(pace=name)
        self._follow_the_saved_pace()

    def _follow_the_saved_pace(self) -> None:
        self.table.pace = _PACES[self._saved_pace.value.pace][0]
        self.ui.banner.notify(self._saved_pace.problem)

    def _open_result(self) -> None:
        self._result_shown = True
        rows = [
            Row(tr("Rematch"), self._rematch, icon="play"),
            Row(tr("See the table"), picture=picture_of("washer")),
            Row(tr("Finish"), self.close, icon="power"),
        ]
        scores = self.table.show.table.scores
        self.open(Result(self.ui, self.table.players, scores, rows))

    def _rematch(self) -> None:
        last = self._deal
        first = (last.first + 1) % len(last.players)
        dealt = deal(last.players, first, last.deck, self._host.random)
        self._begin(self._host.begin(SUPERNATURAL, dealt), self.table)


def resumed_table(ui: Ui, host: GameHost, ledger: Ledger[Supernatural]) -> CardTableScene:
    people = sum(not player.bot for player in ledger.setup.players)
    phones = people > 0 and host.phone_bridge.status.state == "on"
    scene = CardTableScene(ui, host, ledger, phones=phones)
    if people > 1 and host.phone_bridge.switch and not (phones or scene.table.room.held):
        ui.banner.notify(tr("For hands on phones, pause and choose Phones"))
    return scene
