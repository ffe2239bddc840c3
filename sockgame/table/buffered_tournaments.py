"""The tournaments in use, which carry on in memory while the disk will not take them.

What waits is each decision, not its events. It is made again once the file can be written, on top
of whatever other programs have saved meanwhile.
"""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from sockgame.errors import SockGameError
from sockgame.rules.names import name_key, quoted
from sockgame.store.database import StorageError
from sockgame.store.tournaments import TournamentStore, UnknownTournamentError, name_taken
from sockgame.text import tr
from sockgame.tournament.change import Change
from sockgame.tournament.listing import Listing
from sockgame.tournament.state import Tournament
from sockgame.words.tournament_facts import worded


class BufferedTournamentStore:
    """A `TournamentStore` that, if `patient`, takes a change now and saves it when it can."""

    def __init__(self, folder: Path | None, *, patient: bool) -> None:
        self._store = TournamentStore(folder) if folder else None
        self.database = self._store.database if self._store else None
        self._patient = patient
        self._stored: list[Listing] = []
        self._unsaved: deque[Callable[[TournamentStore], object]] = deque()
        self._loaded: dict[str, Tournament] = {}  # By key: those in use, or with changes waiting.
        self._trouble: str | None = None
        self._dropped: str | None = None

    def __getitem__(self, name: str) -> Tournament:
        """One that is in use, as it was last read or changed."""
        return self._loaded[name_key(name)]

    def __contains__(self, name: str) -> bool:
        """Whether it is in use. One that has been deleted no longer is."""
        return name_key(name) in self._loaded

    @property
    def listings(self) -> tuple[Listing, ...]:
        stored = {name_key(listing.name): listing for listing in self._stored}
        fresh = {key: Listing.of(tournament) for key, tournament in self._loaded.items()}
        never_stored = {key: listing for key, listing in fresh.items() if key not in stored}
        return tuple((never_stored | stored | fresh).values())

    @property
    def problem(self) -> str | None:
        return self._trouble or self._dropped or (self.database.damage if self.database else None)

    def kept_open(self) -> AbstractContextManager[None]:
        return self.database.kept_open() if self.database else nullcontext()

    def refresh(self, in_use: Iterable[str]) -> None:
        if self._store is None:
            return
        try:
            self._save_what_waits(self._store)
            self._stored = self._store.listings()
            loaded = {}
            for name in in_use:
                with suppress(UnknownTournamentError):
                    loaded[name_key(name)] = self._store.load(name)
            self._loaded = loaded
            self._trouble = None
        except StorageError as error:
            self._trouble = str(error)
            if not self._patient:
                raise

    def load(self, name: str) -> Tournament:
        key = name_key(name)
        if self._store and not (self._unsaved and key in self._loaded):
            try:
                self._loaded[key] = self._store.load(name)
            except UnknownTournamentError:
                self._loaded.pop(key, None)
                raise
            except StorageError:
                if not (self._patient and key in self._loaded):
                    raise
        if key not in self._loaded:
            raise SockGameError(tr("No tournament is called {name}", name=quoted(name)))
        return self._loaded[key]

    def name_for_game(self, tag: str) -> str | None:
        """A name that loads the tournament in which the game with this tag was begun."""
        for key, tournament in self._loaded.items():
            if any(game.tag == tag for game in tournament.record.games.values()):
                return key
        return self._store.holder_of(tag) if self._store else None

    def create(self, drawn: Change) -> None:
        name = drawn.tournament.name
        if any(name_key(listing.name) == name_key(name) for listing in self.listings):
            raise name_taken(name)

        def save(store: TournamentStore) -> Change:
            store.create(drawn)
            return drawn

        self._keep(save, lambda: drawn)

    def delete(self, name: str) -> None:
        """This never waits for the disk: what is said to be gone must not come back."""
        if self._store:
            self._save_what_waits(self._store)
            self._store.delete(name)
        self._loaded.pop(name_key(name), None)
        self._stored = [each for each in self._stored if name_key(each.name) != name_key(name)]

    def change(self, name: str, decide: Callable[[Tournament], Change]) -> Change:
        return self._keep(lambda store: store.change(name, decide), lambda: decide(self[name]))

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
            if self._store:
                self._unsaved.append(save)
        self._loaded[name_key(change.tournament.name)] = change.tournament
        return change

    def _save_what_waits(self, store: TournamentStore) -> None:
        while self._unsaved:
            try:
                self._unsaved[0](store)
            except StorageError:
                raise
            except SockGameError as error:
                self._dropped = tr(
                    "A change that waited for the disk no longer fits. {reason}",
                    reason=worded(error),
                )
            self._unsaved.popleft()
