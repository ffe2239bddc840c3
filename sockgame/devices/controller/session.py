"""One unbroken conversation with a board, with no I/O: messages in, events and messages out.

Invariants:
- Events are handed over once each and in order, or else a `Disturbed` says that some are missing.
- No time that is handed over is earlier than one before it, or than `reported_until_us` was.
- GO is aimed to come no later than planned. One that does come later is a `Disturbed`.
"""

from collections import deque
from collections.abc import Callable

from sockgame.devices.controller import messages
from sockgame.devices.controller.encoder import EncoderCounter
from sockgame.devices.controller.messages import (
    BoardEvent,
    BoardHello,
    EventBatch,
    EventKind,
    Message,
    Orders,
    Report,
    SpinProgress,
    SpinState,
    unwrap,
)
from sockgame.devices.controller.timebase import ClockBounds, ControllerClock
from sockgame.table.devices import (
    DeviceEvent,
    Disturbed,
    GoGiven,
    Lights,
    RefereeEdge,
    Signal,
    TeamEdge,
)
from sockgame.text import tr

ORDERS_EVERY_US = 10_000
ORDERS_GAP_US = 3_000  # The time that a report takes on the wire.
SILENCE_US = 1_000_000
CLOCK_JUMP_US = 1_000_000
GO_LEAD_US = 1_000
UNANSWERED_KEPT = 128

RESTARTED = tr("The controller restarted")
CLOCK_JUMPED = tr("The controller’s clock jumped")
OVERFLOWED = tr("A button on the controller is chattering")
FOUND_DOWN = tr("The controller was connected with a button down")
GO_WAS_LATE = tr("The controller gave GO late")


class Session:
    """Keeps the orders for a board, and turns its reports into events on the host's clock."""

    def __init__(self, number: int, hand_over: Callable[[DeviceEvent], None], from_us: int) -> None:
        self.reported_until_us = from_us
        self.broken: str | None = None  # Why a new session is needed.
        self.counter = EncoderCounter(epoch=number)
        self.spin = SpinProgress(from_us, SpinState.NONE)
        self._orders = Orders(number)
        self._hand_over = hand_over
        self._clocks: tuple[ClockBounds, ControllerClock] | None = None
        self._unanswered: deque[tuple[int, int]] = deque(maxlen=UNANSWERED_KEPT)
        self._waiting_since_us: int | None = None
        self._sent_us = from_us - ORDERS_EVERY_US
        self._news = False
        self._untimed: list[BoardEvent] = []
        self._reported_tick = 0
        self._signal = Signal.OFF
        self._buttons_known = False
        self._buttons_down = 0
        self._go_number = self._spin_number = self._go_us = 0

    @property
    def joined(self) -> bool:
        return self._clocks is not None

    def silent(self, now_us: int) -> bool:
        """Timed from a question, not from the last answer, in case it was the host that paused."""
        return self._waiting_since_us is not None and now_us - self._waiting_since_us > SILENCE_US

    def show(self, lights: Lights) -> None:
        self._signal = lights.signal
        self._orders.team_lamps = sum(lit << team for team, lit in enumerate(lights.teams[:2]))
        self._news = True

    def schedule_go(self, go_us: int) -> None:
        assert self._clocks is not None
        self._clocks[1].begin_round()
        self._orders.go_number = self._go_number = self._go_number % messages.MAX_GO_NUMBER + 1
        self._go_us = go_us
        self._news = True

    def cancel_go(self) -> None:
        self._orders.go_number = 0
        self._news = True

    def spin_to(self, target_step: int, *, gently: bool) -> None:
        self._spin_number = self._spin_number % messages.MAX_SPIN_NUMBER + 1
        self._orders.spin_number = self._spin_number
        self._orders.spin_target, self._orders.spin_gently = target_step, gently
        self.spin = SpinProgress(self.reported_until_us, SpinState.SEEKING)
        self._news = True

    def stop_spin(self) -> None:
        self._orders.spin_number = 0
        self._news = True

    def to_send(self, now_us: int) -> list[bytes]:
        """The messages that are due. They must not be sent before `now_us`."""
        if now_us - self._sent_us < (ORDERS_GAP_US if self._news else ORDERS_EVERY_US):
            return []
        orders = self._orders
        orders.signal = messages.signal_on_the_board(self._signal, now_us)
        self._sent_us, self._news = now_us, False
        orders.serial = (orders.serial + 1) % 2**16
        self._unanswered.append((orders.serial, now_us))
        if self._waiting_since_us is None:
            self._waiting_since_us = now_us
        if self._clocks is None:
            return [messages.join(orders.session), orders.encode()]
        if orders.go_number:
            # Aimed afresh each time, so that an error in the rate has only a moment to add up.
            estimate, timeline = self._clocks
            aim_us = self._go_us - GO_LEAD_US
            orders.go_tick = min(estimate.last_tick_before(aim_us), timeline.to_tick(aim_us))
        return [orders.encode()]

    def farewell(self) -> bytes:
        """Orders to put everything out."""
        return Orders(self._orders.session, wanted_event=self._orders.wanted_event).encode()

    def receive(self, message: Message, now_us: int) -> None:
        if self.broken:
            return
        if message.session != self._orders.session:
            if self.joined and isinstance(message, BoardHello):
                self.broken = RESTARTED
        elif isinstance(message, EventBatch):
            self._take_events(message)
        elif isinstance(message, Report):
            self._take_report(message, now_us)

    def _take_events(self, message: EventBatch) -> None:
        # After a lost frame this takes nothing, until the board sends the missing events again.
        known = (self._orders.wanted_event - message.first_event) % 256
        fresh = message.events[known:]
        self._orders.wanted_event = (self._orders.wanted_event + len(fresh)) % 256
        self._untimed += fresh
        self._news = True
        self._time_events()

    def _take_report(self, report: Report, now_us: int) -> None:
        sent_us = next((us for serial, us in self._unanswered if serial == report.serial), None)
        if sent_us is None:
            return
        while self._unanswered.popleft()[0] != report.serial:
            pass
        self._waiting_since_us = None
        if self._clocks is None:
            estimate = ClockBounds(report.tick, sent_us, now_us)
            self._clocks = estimate, ControllerClock(estimate)
            self._reported_tick = report.tick
            self._time_events()
        estimate, timeline = self._clocks
        tick = unwrap(report.tick, estimate.tick)
        estimate.add(tick, sent_us, now_us)
        if abs(timeline.lag_us) > CLOCK_JUMP_US:  # As when a laptop has been asleep.
            self.broken = CLOCK_JUMPED
            return
        if report.next_event == self._orders.wanted_event:
            self._report_until(tick)
        timeline.steer(self._reported_tick)
        self.counter.take(report)
        if report.spin_number == self._spin_number:
            state = SpinState(report.spin_state)
            self.spin = SpinProgress(timeline.to_us(tick), state, report.steps, report.index_step)

    def _report_until(self, tick: int) -> int:
        assert self._clocks is not None
        self._reported_tick = max(self._reported_tick, tick)
        self.reported_until_us = max(self.reported_until_us, self._clocks[1].to_us(tick))
        return self.reported_until_us

    def _time_events(self) -> None:
        if self._clocks is None:
            return
        for event in self._untimed:
            t_us = self._report_until(unwrap(event.tick, self._reported_tick))
            if event.kind is EventKind.GO:
                self._go_given(event.detail, t_us)
                continue
            if event.kind is EventKind.GAP:
                self._disturb(t_us, OVERFLOWED)
            elif not self._buttons_known and event.detail:
                self._disturb(t_us, FOUND_DOWN)  # Nobody knows when it was pressed.
            self._buttons_known = True
            self._set_buttons(event.detail, t_us)
        self._untimed.clear()

    def _go_given(self, number: int, t_us: int) -> None:
        if number != self._go_number:
            return  # It belongs to a countdown that has since been replaced.
        if self._orders.go_number and t_us > self._go_us:
            # The TV has shown GO already, so a fair lift could look early.
            down = self._buttons_down
            self._disturb(t_us, GO_WAS_LATE)
            self._set_buttons(down, t_us)
        else:
            self._hand_over(GoGiven(t_us))
        self._orders.go_number = 0

    def _disturb(self, t_us: int, reason: str) -> None:
        self._buttons_down = 0
        self._hand_over(Disturbed(t_us, reason))

    def _set_buttons(self, buttons_down: int, t_us: int) -> None:
        changed, self._buttons_down = self._buttons_down ^ buttons_down, buttons_down
        for button in range(messages.BUTTONS):
            if changed >> button & 1:
                down = bool(buttons_down >> button & 1)
                if button < messages.TEAM_BUTTONS:
                    self._hand_over(TeamEdge(t_us, button, down))
                else:
                    self._hand_over(RefereeEdge(t_us, button == messages.TEAM_BUTTONS, down))
