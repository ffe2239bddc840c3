"""An arrow with inertia and friction, and the imperfect sensors that watch it."""

import math
from dataclasses import dataclass
from random import Random

from sockgame.devices.gpio.mock import MockHeader
from sockgame.devices.rig_file import SpinnerSection

STEP_US = 4_000


@dataclass(frozen=True)
class Build:
    """How one wheel came out. Angles are in turns, clockwise from the first space's first line."""

    slots: int = 72
    disc_turns: float = 0.1234  # Where the disc's first slot happens to be.
    backwards: bool = False  # A and B are swapped.
    skew_counts: float = 0.2  # B's edges are this far from halfway between A's.
    index_turns: float = 0.61
    index_width_turns: float = 0.016
    index_jitter_turns: float = 0.001
    index_high: bool = False  # The sensor board's output is high at the mark.
    friction: float = 0.9  # Turns a second, lost each second.
    drag: float = 0.45  # The share of its speed that is lost each second.
    motor_push: float = 14.0  # Turns a second, gained each second from rest.
    motor_top_speed: float = 7.0
    bounce_share: float = 0.15  # Of edges.
    # No edge is dropped below this rate, and one in twenty is at twice this rate.
    drops_from_edges_per_s: float = 1_000


class SimulatedWheel:
    """Drives a header's mock pins as the wheel turns, and obeys its motor pin."""

    def __init__(
        self, header: MockHeader, wiring: SpinnerSection, build: Build, random: Random
    ) -> None:
        self.turns = random.random()
        self.speed = 0.0  # Turns a second, clockwise.
        self.jammed = False
        self.unplugged: set[int] = set()
        self.dropped_edges = 0
        self.build = build
        self._header = header
        self._wiring = wiring
        self._random = random
        self._now_us = header.pins.clock.now_us()
        self._channels = (wiring.encoder_a, wiring.encoder_b)[:: -1 if build.backwards else 1]
        self._cell = self._cell_at(self.turns)
        self._on_index = self._near_index(self.turns, 0)

    def connect(self) -> None:
        """Put the sensors' levels on the pins, once those are inputs."""
        for channel, pin in enumerate(self._channels):
            self._header.drive(pin, self._level(channel))
        if self._wiring.kind != "knob":
            self._header.drive(self._wiring.index, self._on_index != self.build.index_high)

    @property
    def motor_on(self) -> bool:
        return self._wiring.kind == "motor" and self._header.is_high(self._wiring.motor)

    def space(self, space_count: int) -> int:
        """The space that the arrow truly points at."""
        return int(self.turns % 1 * space_count)

    def turn_by(self, turns: float) -> None:
        """Move it by hand, too slowly to drop an edge."""
        self._move(self.turns + turns, drop_share=0)

    def run_until(self, now_us: int) -> None:
        build = self.build
        while self._now_us < now_us:
            if self.jammed or not (self.speed or self.motor_on):
                self.speed, self._now_us = 0.0, now_us
                return
            step_us = min(STEP_US, now_us - self._now_us)
            self._now_us += step_us
            seconds = step_us / 1e6
            if self.motor_on:
                self.speed += build.motor_push * (1 - self.speed / build.motor_top_speed) * seconds
            slowing = (build.friction + build.drag * abs(self.speed)) * seconds
            self.speed = math.copysign(max(0.0, abs(self.speed) - slowing), self.speed)
            overload = abs(self.speed) * build.slots * 4 / build.drops_from_edges_per_s - 1
            self._move(self.turns + self.speed * seconds, drop_share=min(0.1, overload / 20))

    def _move(self, to_turns: float, drop_share: float) -> None:
        way = 1 if to_turns > self.turns else -1
        jitter = self._random.uniform(-1, 1) * self.build.index_jitter_turns
        to_cell = self._cell_at(to_turns)
        while self._cell != to_cell:
            edge = max(self._cell, self._cell + way)
            edge_turns = self._edge_turns(edge)
            self._watch_index(edge_turns, jitter)
            self._cell += way
            channel = (edge - 1) % 2
            dropped = self._random.random() < drop_share
            self._switch(self._channels[channel], self._level(channel), dropped=dropped)
        self._watch_index(to_turns, jitter)
        self.turns = to_turns

    def _watch_index(self, turns: float, jitter: float) -> None:
        if self._wiring.kind != "knob" and self._near_index(turns, jitter) != self._on_index:
            self._on_index = not self._on_index
            self._switch(self._wiring.index, self._on_index != self.build.index_high)

    def _switch(self, pin: int, closed: bool, *, dropped: bool = False) -> None:
        if pin in self.unplugged:
            return
        if dropped:
            # The level changes, and nobody is told.
            self.dropped_edges += 1
            wire = self._header.pins.factory.pin(pin)
            wire.edges = "none"
            self._header.drive(pin, closed)
            wire.edges = "both"
            return
        if self._random.random() < self.build.bounce_share:
            for _ in range(self._random.randint(1, 3)):
                self._header.drive(pin, closed)
                self._header.drive(pin, not closed)
        self._header.drive(pin, closed)

    def _level(self, channel: int) -> bool:
        return (self._cell - channel) % 4 in (1, 2)

    def _near_index(self, turns: float, jitter: float) -> bool:
        away = abs((turns - self.build.index_turns + 0.5) % 1 - 0.5)
        return away < self.build.index_width_turns / 2 + jitter

    def _edge_turns(self, edge: int) -> float:
        """Where cell number `edge` begins."""
        counts = edge + (self.build.skew_counts if edge % 2 == 0 else 0)
        return self.build.disc_turns + counts / (self.build.slots * 4)

    def _cell_at(self, turns: float) -> int:
        cell = math.floor((turns - self.build.disc_turns) * self.build.slots * 4) + 1
        while self._edge_turns(cell) > turns:
            cell -= 1
        return cell
