"""The register: who is here today."""

import dataclasses
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from sockgame.store.players import Person
from sockgame.text import tr, trn
from sockgame.tv.kit.menu import Row
from sockgame.tv.players.adding import AddsPlayers


class HereScene(AddsPlayers):
    """Ticks players one at a time, or a whole group at once."""

    title = tr("Who is here?")
    back_label = tr("Done")

    def list_rows(self) -> list[Row]:
        players = self.host.players
        everyone = players.in_order()
        self.headcount = trn("{count} player", "{count} players", len(players.here()))

        def ticking(label: str, belongs: Callable[[Person], bool]) -> Row:
            ticked = all(person.here for person in everyone if belongs(person))
            return Row(label, partial(self._tick, belongs, not ticked), ticked=ticked, icon="teams")

        def is_in(group: str, person: Person) -> bool:
            return group in person.groups

        def one(person: Person) -> Row:
            tick = partial(self._tick, lambda each: each.name == person.name, not person.here)
            return dataclasses.replace(self.person_row(person, tick), ticked=person.here)

        return [
            *self.adding_rows(),
            Row(tr("Done"), self.close, icon="tick"),
            *([ticking(tr("Everyone"), lambda _: True)] if everyone else []),
            *(ticking(group, partial(is_in, group)) for group in players.groups()),
            *map(one, everyone),
        ]

    def _tick(self, belongs: Callable[[Person], bool], here: bool) -> None:
        self.host.players.change_each(lambda p: replace(p, here=here) if belongs(p) else p)
        self.on_show()
