"""The people who play. What they have done is in the journal, under their names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.inputs import Name
from sockgame.rules.names import name_key, quoted, tidy_name
from sockgame.rules.options import MAX_HEAD_START_US, Team
from sockgame.store.saved_file import SavedFile, Upgrades
from sockgame.text import number, tr
from sockgame.words.alphabet import alphabetical

MAX_PEOPLE = 5_000


class Person(Struct, frozen=True, omit_defaults=True):
    """One player. Games that were saved under an earlier name are still theirs."""

    name: Name
    groups: tuple[Name, ...] = ()
    here: bool = False
    head_start_us: Annotated[int, Meta(ge=0, le=MAX_HEAD_START_US)] = 0
    excused: bool = False  # From holding the block.
    earlier_names: tuple[Name, ...] = ()
    said_as: Name | None = None  # A spelling that the voice gets right.


class _Saved(Struct, frozen=True):
    players: tuple[Person, ...] = ()
    deleted: tuple[Name, ...] = ()  # Their saved games must not bring them back.


# Version 2 added `said_as`. The number keeps an earlier release from dropping it.
_UPGRADES: Upgrades = (lambda saved: saved,)


class PlayerList:
    """players.json. Names are compared as people compare them, whatever their case or spacing."""

    def __init__(self, folder: Path | None) -> None:
        self._file = SavedFile(folder / "players.json" if folder else None, _Saved(), _UPGRADES)
        self._index: tuple[_Saved | None, dict[str, Person | None]] = None, {}

    @property
    def problem(self) -> str | None:
        return self._file.problem

    def all(self) -> tuple[Person, ...]:
        return self._file.value.players

    def in_order(self) -> list[Person]:
        return sorted(self.all(), key=lambda person: alphabetical(person.name))

    def here(self) -> list[Person]:
        return [person for person in self.all() if person.here]

    def groups(self) -> list[str]:
        return list(dict.fromkeys(group for person in self.all() for group in person.groups))

    def find(self, name: str) -> Person | None:
        return self._by_key().get(name_key(name))

    def said_as(self) -> dict[str, str]:
        return {name_key(each.name): each.said_as for each in self.all() if each.said_as}

    def listed_as(self, name: str) -> str | None:
        """Whose record a name in a saved game counts for. None if that player was deleted."""
        person = self._by_key().get(name_key(name), Person(tidy_name(name)))
        return person.name if person else None

    def as_listed(self, names: Iterable[str]) -> tuple[str, ...]:
        return _once(*(self.listed_as(name) or "" for name in names))

    def teams_as_listed(self, teams: Sequence[Team]) -> tuple[Team, ...]:
        """Teams that were kept from before a rename, a merge or a deletion."""
        placed = {name_key(name) for team in teams for name in team.players}

        def now_called(name: str) -> str | None:
            listed = self.listed_as(name)
            if listed and name_key(listed) != name_key(name):
                if name_key(listed) in placed:  # Two players who were merged are one.
                    return None
                placed.add(name_key(listed))
            return listed

        return tuple(
            Team(team.name, tuple(filter(None, map(now_called, team.players)))) for team in teams
        )

    def add(self, names: Iterable[str], *, group: str = "", here: bool = True) -> None:
        """Those who are listed already join the group, and are ticked if `here`."""
        self._update(lambda saved: _with(saved, dict.fromkeys(names, group), here=here))

    def add_register(self, groups: Mapping[str, str]) -> None:
        """Each name with its group. These are today's players, and nobody else is."""

        def change(saved: _Saved) -> _Saved:
            away = tuple(replace(each, here=False) for each in saved.players)
            return _with(replace(saved, players=away), groups, here=True)

        self._update(change)

    def learn(self, names: Iterable[str]) -> None:
        """Lists those who have played, as far as there is room, unless they were deleted."""
        new = [name for name in dict.fromkeys(names) if name_key(name) not in self._by_key()]
        if new:
            self.add(new[: max(0, MAX_PEOPLE - len(self.all()))], here=False)

    def change(self, name: str, /, **fields: object) -> None:
        self.change_each(lambda each: replace(each, **fields) if each.name == name else each)

    def change_each(self, change: Callable[[Person], Person]) -> None:
        self._file.update(lambda saved: replace(saved, players=tuple(map(change, saved.players))))

    def rename(self, name: str, new_name: str) -> None:
        person, other = self.find(name), self.find(new_name)
        if other not in (None, person):
            raise SockGameError(
                tr("{name} is taken. To make them one player, merge them", name=quoted(new_name))
            )
        if person:
            self.change(
                person.name,
                name=new_name,
                earlier_names=_once(*person.earlier_names, name),
                said_as=person.said_as if other else None,
            )

    def merge(self, name: str, into: str) -> None:
        going, staying = self.find(name), self.find(into)
        if not going or not staying or going == staying:
            return
        merged = replace(
            staying,
            groups=_once(*staying.groups, *going.groups),
            here=staying.here or going.here,
            earlier_names=_once(*staying.earlier_names, going.name, *going.earlier_names),
        )

        def change(saved: _Saved) -> _Saved:
            kept = (each for each in saved.players if each.name != going.name)
            return replace(
                saved, players=tuple(merged if p.name == staying.name else p for p in kept)
            )

        self._file.update(change)

    def delete(self, name: str) -> None:
        if person := self.find(name):
            self._file.update(
                lambda saved: _Saved(
                    tuple(each for each in saved.players if each.name != person.name),
                    _once(*saved.deleted, person.name, *person.earlier_names),
                )
            )

    def _update(self, change: Callable[[_Saved], _Saved]) -> None:
        if change(self._file.value) != self._file.value:
            self._file.update(change)

    def _by_key(self) -> dict[str, Person | None]:
        if self._index[0] is not self._file.value:
            self._index = self._file.value, _index_of(self._file.value)
        return self._index[1]


def _with(saved: _Saved, groups: Mapping[str, str], *, here: bool) -> _Saved:
    known, people = _index_of(saved), {name_key(each.name): each for each in saved.players}
    for name, group in groups.items():
        if tidy_name(name):
            key = name_key(found.name if (found := known.get(name_key(name))) else name)
            old = people.get(key, Person(tidy_name(name)))
            people[key] = replace(old, groups=_once(*old.groups, group), here=old.here or here)
    if len(people) > max(MAX_PEOPLE, len(saved.players)):
        raise SockGameError(
            tr("The list holds up to {most} players. Delete some", most=number(MAX_PEOPLE))
        )
    deleted = tuple(name for name in saved.deleted if name_key(name) not in people)
    return _Saved(tuple(people.values()), deleted)


def _index_of(saved: _Saved) -> dict[str, Person | None]:
    return {
        **dict.fromkeys(map(name_key, saved.deleted)),
        **{name_key(name): each for each in saved.players for name in each.earlier_names},
        **{name_key(each.name): each for each in saved.players},
    }


def _once(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, names)))
