"""The service's open tournament, which carries on in memory while the disk will not take it.

What waits is each decision, not its events. It is made again once the file can be written, on top
of whatever other programs have saved meanwhile.
"""

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from sockgame.errors import SockGameError
from sockgame.rules.names import name_key, quoted
from sockgame.store.database import StorageError
from sockgame.store.tournaments import TournamentStore, name_taken
from sockgame.tournament.change import Change
from sockgame.tournament.listing import Listing
from sockgame.tournament.state import Tournament


class BufferedTournamentStore:
    def __init__(self, folder: Path | None, *, patient: bool) -> None:
        self.tournament: Tournament | None = None
        self._store = TournamentStore(folder) if folder else None
        self._patient = patient
        self._stored: list[Listing] = []
        self._unsaved: deque[Callable[[TournamentStore], object]] = deque()
        self._in_memory: dict[str, Tournament] = {}  # Those with changes in `_unsaved`.
        self._trouble: str | None = None
        self._dropped: str | None = None

    @property
    def listings(self) -> tuple[Listing, ...]:
        newer = self._in_memory.copy()
        if self.tournament:
            newer[name_key(self.tournament.name)] = self.tournament
        stored = {name_key(listing.name): listing for listing in self._stored}
        fresh = {key: Listing.of(tournament) for key, tournament in newer.items()}
        never_stored = {key: listing for key, listing in fresh.items() if key not in stored}
        return tuple((never_stored | stored | fresh).values())

    @property
    def problem(self) -> str | None:
        return (
            self._trouble or self._dropped or (self._store.database.damage if self._store else None)
        )

    def kept_open(self) -> AbstractContextManager[None]:
        return self._store.database.kept_open() if self._store else nullcontext()

    def refresh(self) -> None:
        if self._store is None:
            return
        try:
            self._save_what_waits(self._store)
            self._stored = self._store.listings()
            if self.tournament:
                self.tournament = self._store.load(self.tournament.name)
            self._trouble = None
        except StorageError as error:
            self._trouble = str(error)
            if not self._patient:
                raise

    def open(self, name: str) -> None:
        if kept := self._in_memory.get(name_key(name)):
            self.tournament = kept
        elif self._store:
            self.tournament = self._store.load(name)
        else:
            raise SockGameError(f"No tournament is called {quoted(name)}")

    def holder_of(self, tag: str) -> str:
        for name, tournament in self._in_memory.items():
            if any(game.tag == tag for game in tournament.record.games.values()):
                return name
        if self._store and (stored := self._store.holder_of(tag)):
            return stored
        raise SockGameError("That game’s tournament is not saved here; find the game in History")

    def create(self, drawn: Change) -> None:
        name = drawn.tournament.name
        if any(name_key(listing.name) == name_key(name) for listing in self.listings):
            raise name_taken(name)

        def save(store: TournamentStore) -> Change:
            store.create(drawn)
            return drawn

        self._keep(save, lambda: drawn)

    def change(self, decide: Callable[[Tournament], Change]) -> Change:
        if (before := self.tournament) is None:
            raise SockGameError("No tournament is open; open one or make a new one")
        return self._keep(lambda store: store.change(before.name, decide), lambda: decide(before))

    def _keep(
        self, save: Callable[[TournamentStore], Change], unsaved: Callable[[], Change]
    ) -> Change:
        change = None
        if self._store and not self._unsaved:
            try:
                change = save(self._store)
                self._trouble = self._dropped = None
            except StorageError as error:
                if not self._patient:
                    raise
                self._trouble = str(error)
        if change is None:
            change = unsaved()
            self._in_memory[name_key(change.tournament.name)] = change.tournament
            if self._store:
                self._unsaved.append(save)
        self.tournament = change.tournament
        return change

    def _save_what_waits(self, store: TournamentStore) -> None:
        while self._unsaved:
            try:
                self._unsaved[0](store)
            except StorageError:
                raise
            except SockGameError as error:
                self._dropped = f"A change that waited for the disk no longer fits. {error}"
            self._unsaved.popleft()
        self._in_memory.clear()
