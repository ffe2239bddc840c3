"""Counts the edges of an encoder's two channels, and notices when one has gone missing."""

from sockgame.devices.spinners.parts import IndexWatcher, SpinnerReading
from sockgame.text import tr

A, B = 0, 1
_PHASES = {(False, False): 0, (True, False): 1, (True, True): 2, (False, True): 3}
# One channel alone this often, with the index passing too, is no mere rocking on an edge.
MAX_LONE_EDGES = 50


class Quadrature:
    """Counts edges, upwards when A leads B. Bounce goes one on and one back, so needs no filter."""

    def __init__(self, a: bool, b: bool, index: bool = False) -> None:
        self._levels = [a, b]
        self.edges = 0
        self._counts = _PHASES[a, b]
        self._slips = 0
        # Sensor boards disagree on which level means "seen". The mark is the shorter of the two.
        self._index_level = index
        self._watchers = (IndexWatcher(), IndexWatcher())
        self._travel_at_level = [1, 0]
        self._last_channel = A
        self._other_level_then = [b, a]  # The other channel's, at each one's last edge.
        self._lone_edges = 0
        self._index_while_lone = False
        self._differed_at_edges: int | None = None

    def edge(self, channel: int, level: bool) -> None:
        self.edges += 1
        levels = self._levels
        other = levels[1 - channel]
        if level != levels[channel]:
            levels[channel] = level
            self._counts += 1 if (level != other) == (channel == A) else -1
        elif self._last_channel != channel and other == self._other_level_then[channel]:
            # The edge before this one never came, and the other channel has gone there and back
            # meanwhile, which was counted as a reversal. A repeat within bounce costs nothing.
            self._slips += 1
        self._other_level_then[channel] = other
        if channel == self._last_channel:
            self._lone_edges += 1
        else:
            self._last_channel, self._lone_edges, self._index_while_lone = channel, 0, False
            self._travel_at_level[self._index_level] += 1

    def index_edge(self, level: bool) -> None:
        self._index_level = level
        for mark_level, watcher in enumerate(self._watchers):
            watcher.edge(self._counts, on=level == mark_level, slips=self._slips)
        self._index_while_lone |= self._lone_edges > MAX_LONE_EDGES

    def settle(self, a: bool, b: bool) -> None:
        """Take the levels that the pins really rest at, in case their last edge went missing.

        A pin can be ahead of an edge that is on its way, so it must be seen to differ twice.
        """
        if [a, b] != self._levels and self._differed_at_edges == self.edges:
            self._slips += 1
            self.edge(A, a)
            self.edge(B, b)
        self._differed_at_edges = self.edges if [a, b] != self._levels else None

    def reading(self) -> SpinnerReading:
        silent = "AB"[1 - self._last_channel]
        failure = (
            tr("The spinner’s sensor {sensor} is silent", sensor=silent)
            if self._index_while_lone
            else None
        )
        mark_level = self._travel_at_level[True] < self._travel_at_level[False]
        on_index, last_pass = self._index_level == mark_level, self._watchers[mark_level].last_pass
        return SpinnerReading(
            self._counts, on_index, last_pass, self._slips, cycle=4, failure=failure
        )
