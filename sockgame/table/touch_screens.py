"""The phones and tablets that are one table's buttons just now."""

from sockgame.table.devices import ButtonSource, StartPlan, TouchSource
from sockgame.table.rig import Listener, Rig


class TouchScreens:
    """Any thread may set `wanted`. They are a rig apart, as they come and go in mid-game."""

    def __init__(self, listener: Listener) -> None:
        self.wanted: tuple[TouchSource, ...] = ()
        self._attached: tuple[TouchSource, ...] = ()
        self._rig = Rig()
        self._rig.listeners.append(listener)

    @property
    def reported_until_us(self) -> int | None:
        return self._rig.reported_until_us

    def holder(self, team: int) -> ButtonSource | None:
        return self._rig.holder(team)

    @property
    def teams(self) -> set[int]:
        return {team for screen in self._attached for team in screen.teams}

    @property
    def teams_in_touch(self) -> set[int]:
        in_touch = (each for each in self._attached if each.reported_until_us() is not None)
        return {team for screen in in_touch for team in screen.teams}

    def follow(self, plan: StartPlan | None) -> None:
        for screen in self._attached:
            screen.follow(plan)

    def poll(self) -> None:
        if (wanted := self.wanted) != self._attached:
            for screen in set(self._attached) - set(wanted):
                screen.detach()
            self._rig.poll()
            for screen in set(wanted) - set(self._attached):
                screen.attach()
            self._attached, self._rig.sources = wanted, list(wanted)
        self._rig.poll()
