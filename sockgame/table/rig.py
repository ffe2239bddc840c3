"""The devices that are plugged in. A rig outlives its games; a phone's table has an empty one."""

from collections.abc import Callable

from sockgame.table.devices import (
    ButtonSource,
    DeviceEvent,
    Disturbed,
    Lights,
    Output,
    Spinner,
    Starter,
    TeamEdge,
)

Listener = Callable[[ButtonSource, DeviceEvent], None]


class Rig:
    """The devices that are fitted now, polled together on the table's thread."""

    def __init__(self) -> None:
        self.sources: list[ButtonSource] = []
        self.outputs: list[Output] = []  # The promptest first: it gives the GO that is stamped.
        self.listeners: list[Listener] = []
        self.spinner: Spinner | None = None
        self.starter: Starter | None = None
        self.muted: set[tuple[str, int]] = set()  # (source name, team): carry on without it.
        self.reported_until_us: int | None = None
        self._down: set[tuple[str, int]] = set()
        self._lights = Lights()

    def poll(self) -> None:
        """Hand every device's new events to the listeners."""
        reported = []
        for source in self.sources:
            # Asked before draining, so that nothing up to that time can still be in its queue.
            if (until_us := source.reported_until_us()) is not None:
                reported.append(until_us)
            for event in source.drain():
                self._track(source.name, event)
                for listener in tuple(self.listeners):
                    listener(source, event)
        self.reported_until_us = min(reported, default=None)

    def holder(self, team: int) -> ButtonSource | None:
        """A device on which this team's button is down, if there is one."""
        held = self._down - self.muted
        return next((source for source in self.sources if (source.name, team) in held), None)

    def show(self, lights: Lights) -> None:
        if lights != self._lights:
            self._lights = lights
            for output in self.outputs:
                output.show(lights)

    def _track(self, source_name: str, event: DeviceEvent) -> None:
        if isinstance(event, Disturbed):
            self._down = {button for button in self._down if button[0] != source_name}
        elif isinstance(event, TeamEdge):
            (self._down.add if event.down else self._down.discard)((source_name, event.team))
