"""Raw timed edges in and levels out, on any of gpiozero's pin factories.

`Button` is of no use for judging. Its callbacks are given no time, and with `bounce_time` lgpio
reports the last edge of a bounce, late, and drops short presses. So this works on the pins.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sockgame.devices.rig_file import RigError, gpio_terminal
from sockgame.table.clock import Clock
from sockgame.text import tr

# A stamp further than this from the present was taken on some other clock.
MAX_STAMP_AGE_US = 60_000_000

EdgeListener = Callable[[int, bool], None]


class InputLine:
    """A pulled-up pin. It is closed while its switch or sensor joins it to ground."""

    def __init__(self, pin: Any, to_us: Callable[[float], int], on_edge: EdgeListener) -> None:
        self.error: Exception | None = None
        self._pin = pin
        self._to_us = to_us
        self._on_edge = on_edge
        pin.function = "input"
        pin.pull = "up"
        pin.edges = "both"
        pin.when_changed = self._changed  # Held weakly: `Pins` keeps this line alive.

    @property
    def closed(self) -> bool:
        """The level now, which may be ahead of the edges that have been delivered."""
        return not self._pin.state

    def release(self) -> None:
        self._pin.when_changed = None

    def _changed(self, ticks: float, state: int) -> None:
        try:
            self._on_edge(self._to_us(ticks), not state)
        except Exception as error:
            # It would end lgpio's only thread, and every button with it.
            self.error = error


class OutputLine:
    """A pin that starts off and ends off. If it fails, `error` says why and the game goes on."""

    def __init__(self, pin: Any, *, active_low: bool) -> None:
        self.on = False
        self.error: Exception | None = None
        self._pin = pin
        self._active_low = active_low
        pin.output_with_state(active_low)

    def set(self, on: bool) -> None:
        if on != self.on:
            try:
                self._pin.state = on != self._active_low
                self.on = on
            except Exception as error:
                self.error = error

    def release(self) -> None:
        self.set(False)
        # Left floating, a transistor's gate could drift on again.
        self._pin.input_with_pull("up" if self._active_low else "down")


class Pins:
    """An open header. Closing it switches every output off."""

    def __init__(
        self,
        factory: Any,
        clock: Clock,
        description: str,
        *,
        stamped_at_the_edge: bool = True,
        monotonic_ticks: bool = True,
    ) -> None:
        self.factory = factory
        self.clock = clock
        self.description = description  # Names the pin factory, and what times its edges.
        self.stamped_at_the_edge = stamped_at_the_edge  # Or only when Python gets round to it.
        self._monotonic_ticks = monotonic_ticks
        self._inputs: list[InputLine] = []
        self._outputs: list[OutputLine] = []

    def watch(self, number: int, on_edge: EdgeListener) -> InputLine:
        """Call `on_edge(t_us, closed)` for each raw edge, from the pin library's own thread."""
        with self._claiming(number):
            self._inputs.append(InputLine(self.factory.pin(number), self._to_us, on_edge))
        return self._inputs[-1]

    def output(self, number: int, *, active_low: bool = False) -> OutputLine:
        with self._claiming(number):
            self._outputs.append(OutputLine(self.factory.pin(number), active_low=active_low))
        return self._outputs[-1]

    def close(self) -> None:
        lines: list[OutputLine | InputLine] = [*self._outputs, *self._inputs]
        self._inputs, self._outputs = [], []
        # No pin that fails may keep another from being switched off.
        for line in lines:
            with suppress(Exception):
                line.release()
        with suppress(Exception):
            self.factory.close()

    @contextmanager
    def _claiming(self, number: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Each pin library has errors of its own.
            said = str(error).strip("'")
            raise RigError(
                tr("{pin}, cannot be used ({why})", pin=str(gpio_terminal(number)), why=said),
                tr(
                    "If the game is already running, stop it (sudo systemctl stop "
                    "sockgame). If another program or an overlay has the pin, choose "
                    "another in rig.toml"
                ),
            ) from error

    def _to_us(self, ticks: float) -> int:
        now_us = self.clock.now_us()
        if not self._monotonic_ticks:
            age_s: float = self.factory.ticks_diff(self.factory.ticks(), ticks)
            return now_us - round(age_s * 1e6)
        t_us = round(ticks * 1e9) // 1000
        return t_us if abs(now_us - t_us) < MAX_STAMP_AGE_US else now_us
