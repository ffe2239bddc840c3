"""An encoder on the Pi's pins.

gpiozero's `RotaryEncoder` will not do: it counts one edge in four, and has no index.
"""

from functools import partial
from threading import RLock

from sockgame.devices.gpio.pins import Pins
from sockgame.devices.spinners.parts import SpinnerReading
from sockgame.devices.spinners.quadrature import A, B, Quadrature
from sockgame.text import tr

SETTLE_US = 100_000


class GpioEncoder:
    """An `Encoder` whose sensors pull their pins to ground, or drive them at up to 3.3 V."""

    name = "gpio"

    def __init__(self, pins: Pins, a: int, b: int, index: int | None = None) -> None:
        self._lock = RLock()
        self._quiet = (0, 0)  # Since when, and after how many edges.
        # Claiming a pin can itself make an edge, before the levels are known.
        self._quadrature = Quadrature(False, False)
        self._a = pins.watch(a, partial(self._edge, A))
        self._b = pins.watch(b, partial(self._edge, B))
        on_index = index is not None and pins.watch(index, self._index_edge).closed
        with self._lock:
            self._quadrature = Quadrature(self._a.closed, self._b.closed, on_index)

    def read(self, now_us: int) -> SpinnerReading:
        with self._lock:
            since_us, edges = self._quiet
            if edges != self._quadrature.edges:
                self._quiet = (now_us, self._quadrature.edges)
            elif now_us - since_us >= SETTLE_US:
                try:
                    self._quadrature.settle(self._a.closed, self._b.closed)
                except Exception as error:  # Each pin library has errors of its own.
                    return SpinnerReading(
                        failure=tr("The spinner’s pins cannot be read ({why})", why=error)
                    )
                self._quiet = (now_us, edges)
            return self._quadrature.reading()

    def _edge(self, channel: int, t_us: int, closed: bool) -> None:
        with self._lock:
            self._quadrature.edge(channel, closed)

    def _index_edge(self, t_us: int, closed: bool) -> None:
        with self._lock:
            self._quadrature.index_edge(closed)
