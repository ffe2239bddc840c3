"""Talks to an emulated board directly, in its own ticks: for what the host's clock would blur."""

from random import Random

from firmware.emulator.board import CYCLES_PER_US, GO_LAMP, Board
from sockgame.devices.controller import messages
from sockgame.devices.controller.frames import FrameReader, frame
from sockgame.devices.controller.messages import (
    BoardEvent,
    EventBatch,
    EventKind,
    Message,
    Orders,
    Report,
    SpinState,
    unwrap,
)
from sockgame.table.devices import Signal

CYCLES_PER_TICK = CYCLES_PER_US // messages.TICKS_PER_US
TCCR1B = 0x81
EXCHANGE_US = 10_000
# Near 24,000, but no multiple of the step rate: in lock step they would never collide.
BUSY_EDGES_PER_S = 24_060
FINISH_EVERY_US = 4_000


def start_of_timer(board: Board, control_register: int) -> int:
    """Run a board that has just been reset up to the cycle on which it starts this timer."""
    while not board.memory(control_register, 1)[0]:
        board.run_until(board.cycle + 1)
    return board.cycle


class Probe:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.orders = Orders(session=7)
        self.events: list[BoardEvent] = []
        self._frames = FrameReader()
        self._busy = False
        self._zero_cycle = start_of_timer(board, TCCR1B)
        board.run_for(EXCHANGE_US)
        self.send(messages.join(self.orders.session))
        self.send(self.orders.encode())
        self.report = next(m for m in self.listen(EXCHANGE_US) if isinstance(m, Report))
        # The timer's own 16 bits began at 0, and have not yet rolled over.
        self._zero_tick = self.report.tick & 0xFFFF0000
        while not self.events:  # A session opens with the levels of the buttons.
            self.exchange()
        self.exchange()
        self.events.clear()

    def cycle_of(self, tick: int) -> int:
        near = self.tick_of(self.board.cycle)
        return self._zero_cycle + (unwrap(tick, near) - self._zero_tick) * CYCLES_PER_TICK

    def tick_of(self, cycle: int) -> int:
        return self._zero_tick + (cycle - self._zero_cycle) // CYCLES_PER_TICK

    def send(self, message: bytes) -> None:
        self.board.write(frame(message))

    def listen(self, duration_us: int) -> list[Message]:
        self.board.run_for(duration_us)
        heard = self._frames.feed(self.board.read())
        return [message for sound in heard if (message := messages.decode(sound))]

    def exchange(self, times: int = 1) -> None:
        orders = self.orders
        for _ in range(times):
            if self._busy and self.report.spin_state >= SpinState.LANDED:
                orders.spin_number = self.report.spin_number % messages.MAX_SPIN_NUMBER + 1
            self.send(orders.encode())
            for message in self.listen(EXCHANGE_US):
                if isinstance(message, Report):
                    self.report = message
                elif isinstance(message, EventBatch):
                    fresh = message.events[(orders.wanted_event - message.first_event) % 256 :]
                    orders.wanted_event = (orders.wanted_event + len(fresh)) % 256
                    self.events += fresh

    def keep_busy(self) -> None:
        """Turn the encoder flat out, and spin the stepper again each time that it lands."""
        self.board.turn_encoder(2**62, BUSY_EDGES_PER_S)
        self.orders.spin_number, self._busy = 1, True
        self.exchange(30)

    def counts_lost(self) -> int:
        self.board.world.encoder_edges_left = 0
        self.exchange(3)
        counts = int(self.board.world.encoder_counts)
        return abs(counts - unwrap(self.report.count, counts))

    def race(self, finishes: int, gap_us: int, random: Random) -> tuple[int, list[float]]:
        """How many close finishes came out in the right order, and how late each stamp was."""
        presses, cycle = [], self.board.cycle
        for _ in range(finishes):
            cycle += FINISH_EVERY_US * CYCLES_PER_US + random.randrange(4096)
            first, second = random.sample(range(2), 2)
            presses.append(((first, cycle), (second, cycle + gap_us * CYCLES_PER_US)))
            for team, at_cycle in presses[-1]:
                self.board.set_button(team, True, at_cycle)
            for team in range(2):
                self.board.set_button(team, False, cycle + FINISH_EVERY_US // 2 * CYCLES_PER_US)
        self.events.clear()
        while self.board.cycle < cycle + 10 * EXCHANGE_US * CYCLES_PER_US:
            self.exchange()
        stamps: tuple[list[int], list[int]] = ([], [])
        down = 0
        for event in self.events:
            assert event.kind is EventKind.BUTTONS, "the queue overflowed"
            for team in range(2):
                if (event.detail & ~down) >> team & 1:
                    stamps[team].append(self.cycle_of(event.tick))
            down = event.detail
        right, late_us = 0, []
        for finish, *stamped in zip(presses, *stamps, strict=True):
            right += stamped[finish[0][0]] < stamped[finish[1][0]]
            late_us += [(stamped[team] - at) / CYCLES_PER_US for team, at in finish]
        return right, late_us

    def give_go(self, tick: int) -> tuple[float, float]:
        """How long after this tick GO was stamped, and how long after it the lamp came on."""
        orders = self.orders
        orders.go_number, orders.go_tick = orders.go_number % messages.MAX_GO_NUMBER + 1, tick
        self.events.clear()
        self.board.record(GO_LAMP)
        while not self.events:
            assert self.tick_of(self.board.cycle) < tick + 1_000_000, "there was no GO"
            self.exchange()
        # STOP puts the lamp out at once, ready for the next.
        for orders.signal in (Signal.STOP, Signal.OFF):
            self.exchange()
        (lit,) = (change.cycle for change in self.board.recorded() if change.high)
        stamped, due = self.cycle_of(self.events[0].tick), self.cycle_of(tick)
        return (stamped - due) / CYCLES_PER_US, (lit - due) / CYCLES_PER_US
