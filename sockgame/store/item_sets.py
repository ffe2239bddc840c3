"""Named sets of items, users' own pictures of them, and which set the wheel's face shows."""

import hashlib
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from sockgame.errors import SockGameError
from sockgame.rules.default_names import default_item_names
from sockgame.rules.inputs import Name
from sockgame.rules.names import MAX_TYPED_NAME, name_key, quoted, tidy_name
from sockgame.rules.wheel import DEFAULT_ITEMS, Item, Specials, Wheel, items_left, lay_wheel
from sockgame.store.home import reason, write_whole
from sockgame.store.saved_file import MAX_BYTES, SavedFile, Upgrades
from sockgame.store.settings import Settings
from sockgame.text import english, tr, trc, trn
from sockgame.words.alphabet import alphabetical

MIN_ITEMS, MAX_ITEMS = 2, 200
MAX_ITEM_POINTS = 999

_ABANDONED_S = 600
_PICTURE_NAME = re.compile(r"[0-9a-f]{20}\.png")


class ItemSet(Struct, frozen=True):
    """The items that go in the socks, under the name that the family chooses them by."""

    name: Name
    items: Annotated[tuple[Item, ...], Meta(min_length=MIN_ITEMS, max_length=MAX_ITEMS)]
    # Six for a list played straight from its file, and for a set from before there was a choice:
    # a face may have been printed for either.
    specials: Specials = "six"

    def __post_init__(self) -> None:
        if names := default_item_names({item.name for item in self.items}):
            items = tuple(replace(i, name=names.get(i.name, i.name)) for i in self.items)
            force_setattr(self, "items", items)

    def wheel(self) -> Wheel:
        """As its face is printed."""
        return lay_wheel(self.items, self.specials)

    def packed_wheel(self, settings: Settings) -> Wheel:
        """As the family has packed it."""
        wheel = lay_wheel(
            self.items,
            self.specials,
            off=settings.items_off,
            personal=settings.personal_items,
            free_blanks=settings.free_blanks,
        )
        # What was switched off in one set may be the whole of another.
        return wheel if items_left(wheel) else self.wheel()


DEFAULT_SET = ItemSet(trc("item set", "Default"), DEFAULT_ITEMS)


class BegunSet(Struct, frozen=True):
    """A set that has too few items to be played with yet."""

    name: Name
    items: tuple[Item, ...]


class _Saved(Struct, frozen=True):
    sets: tuple[ItemSet, ...] = ()
    printed_face: ItemSet | None = None
    begun: tuple[BegunSet, ...] = ()
    # By an item's name, whichever set it is in. It is not in `Item`, which games' logs hold.
    said_as: dict[Name, Name] = {}


# Version 2 added `specials`, whose default is right for version 1. The number keeps a release
# that knows only six from laying the wrong wheel. Version 3 added `begun`, and 4 `said_as`.
_UPGRADES: Upgrades = (lambda saved: saved,) * 3

_SetT = TypeVar("_SetT", ItemSet, BegunSet)


def usual_points(name: str) -> int:
    return 2 if name_key(name) == "foot" else 1


def with_pictures_of(old: ItemSet | None, items: Sequence[Item]) -> tuple[Item, ...]:
    """A list that is imported again has no pictures, and should not lose those it was given."""
    pictures = {name_key(item.name): item.picture for item in old.items} if old else {}
    return tuple(Item(i.name, i.points, pictures.get(name_key(i.name))) for i in items)


def picture_name(png: bytes) -> str:
    return f"{hashlib.sha256(png).hexdigest()[:20]}.png"


def picture_path(folder: Path | None, picture: str | None) -> Path | None:
    """The PNG that `Item.picture` names, if it is there. A log's text cannot name another file."""
    if folder is None or not _PICTURE_NAME.fullmatch(picture or ""):
        return None
    path = folder / "pictures" / str(picture)
    try:
        return path if path.is_file() else None
    except OSError:
        return None


class ItemSets:
    """With no folder, sets last only as long as this object.

    Every call reads the file afresh, so the TV and a terminal see each other's sets. Reading
    never raises: `problem` tells the user of a file that cannot be used. Any thread may call it.
    """

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.revision = 0  # Goes up with each change, so that a screen can tell of a phone's.
        self._file = self._unread = SavedFile(None, _Saved())

    @property
    def problem(self) -> str | None:
        return self._file.problem

    def all(self) -> tuple[ItemSet, ...]:
        return (DEFAULT_SET, *sorted(self._read().sets, key=lambda s: alphabetical(s.name)))

    def find(self, name: str) -> ItemSet | None:
        return _named(self.all(), name)

    def begun(self) -> tuple[BegunSet, ...]:
        return self._read().begun

    def items_of(self, name: str) -> tuple[Item, ...]:
        """Of a set, whether it is whole, begun, or yet to be."""
        found = self.find(name) or _named(self.begun(), name)
        return found.items if found else ()

    def free_name(self, wanted: str) -> str:
        taken = {name_key(each.name) for sets in (self.all(), self.begun()) for each in sets}
        stem = wanted[: MAX_TYPED_NAME - 5].strip()
        names = (wanted if number == 1 else f"{stem} {number}" for number in count(1))
        return next(name for name in names if name_key(name) not in taken)

    def current(self, settings: Settings) -> ItemSet:
        """The set that was chosen last, or the default if that has gone."""
        return (self.find(settings.item_set) if settings.item_set else None) or DEFAULT_SET

    def packed(self, settings: Settings) -> ItemSet:
        """The current set as it is played: with personal items, and none that is switched off."""
        current = self.current(settings)
        return ItemSet(current.name, items_left(current.packed_wheel(settings)))

    def save(self, name: str, items: Sequence[Item], *, replacing: str | None = None) -> ItemSet:
        """Add a set, in place of the one named `replacing`, which may be its own name.

        It keeps that one's kind of wheel. A new set's special spaces are in proportion.
        """
        old = self.find(replacing) if replacing else None
        new = ItemSet(tidy_name(name), tuple(items), old.specials if old else "in-proportion")
        _check(new)

        def add(saved: _Saved) -> _Saved:
            kept = _without(saved.sets, replacing or "")
            if _named((DEFAULT_SET, *kept), new.name):
                raise SockGameError(
                    tr("There is already a set called “{name}”; choose another name", name=new.name)
                )
            return _with_room(replace(saved, sets=(*kept, new), begun=_without(saved.begun, name)))

        self._update(add)
        return new

    def change_items(self, name: str, change: Callable[[list[Item]], Sequence[Item]]) -> None:
        """Change a set as it is now, so that the TV and a phone never undo each other's work.

        A set that is not there is begun, and becomes whole once it has enough items.
        """
        name = tidy_name(name)
        if name_key(name) == name_key(DEFAULT_SET.name):
            raise SockGameError(tr("The default set cannot be changed. Make a copy, or a new set"))

        def apply(saved: _Saved) -> _Saved:
            whole = _named(saved.sets, name)
            old = whole or _named(saved.begun, name) or BegunSet(name, ())
            items = tuple(change(list(old.items)))
            sets, begun = _without(saved.sets, name), _without(saved.begun, name)
            _check_name(old.name)
            if whole or len(items) >= MIN_ITEMS:
                new = ItemSet(old.name, items, whole.specials if whole else "in-proportion")
                _check(new)
                sets += (new,)
            elif items:
                begun += (BegunSet(old.name, items),)
            return _with_room(replace(saved, sets=sets, begun=begun))

        self._update(apply)

    def remove(self, name: str) -> None:
        """Its pictures stay, because saved games show them too."""
        self._update(lambda saved: replace(saved, sets=_without(saved.sets, name)))

    def said_as(self) -> dict[str, str]:
        """As last read, since the voice asks during play."""
        saved = self._read() if self._file is self._unread else self._file.value
        return {name_key(name): words for name, words in saved.said_as.items()}

    def say_as(self, item_name: str, words: str) -> None:
        """No words, and it is said as it is written."""

        def change(saved: _Saved) -> _Saved:
            kept = {n: w for n, w in saved.said_as.items() if name_key(n) != name_key(item_name)}
            new = {item_name: tidy_name(words)} if tidy_name(words) else {}
            return _with_room(replace(saved, said_as=kept | new))

        self._update(change)

    def keep_picture(self, png: bytes) -> str:
        """Store a picture, and return what `Item.picture` calls it."""
        if self.folder is None:
            raise SockGameError(tr("Pictures cannot be added while nothing is being saved"))
        path = self.folder / "pictures" / picture_name(png)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            _clear_abandoned_drafts(path.parent)
            write_whole(path, png)
        except OSError as error:
            raise SockGameError(
                tr("The picture cannot be saved ({reason})", reason=reason(error))
            ) from None
        return path.name

    def note_face_printed(self, item_set: ItemSet) -> None:
        self._update(lambda saved: replace(saved, printed_face=item_set))

    def face_warning(self, item_set: ItemSet) -> str | None:
        """Why the face that was printed last would now point at the wrong thing, if it would."""
        printed = self._read().printed_face
        if printed is None:
            return None
        then, now = (
            [replace(space, picture=None) for space in each.wheel()] for each in (printed, item_set)
        )
        if then == now:
            return None
        name = DEFAULT_SET.name if printed.name == DEFAULT_SET.name else printed.name
        if [s for s in then if s.item] == [s for s in now if s.item]:
            return tr(
                "The special spaces have changed since the wheel’s face was printed for “{name}”",
                name=name,
            )
        return tr(
            "The items have changed since the wheel’s face was printed for “{name}”", name=name
        )

    def _read(self) -> _Saved:
        self._file = file = self._opened()
        return file.value

    def _opened(self) -> SavedFile[_Saved]:
        if self.folder is None:
            return self._file
        return SavedFile(self.folder / "item-sets.json", _Saved(), _UPGRADES)

    def _update(self, change: Callable[[_Saved], _Saved]) -> None:
        file = self._opened()
        file.update(change)
        self._file = file
        self.revision += 1
        if file.problem and self.folder is not None:
            raise SockGameError(
                tr("{problem}. Check {folder}", problem=file.problem, folder=self.folder)
            )


def _named(sets: Sequence[_SetT], name: str) -> _SetT | None:
    return next((each for each in sets if name_key(each.name) == name_key(name)), None)


def _without(sets: Sequence[_SetT], name: str) -> tuple[_SetT, ...]:
    return tuple(each for each in sets if name_key(each.name) != name_key(name))


def _with_room(saved: _Saved) -> _Saved:
    # A file too big to read back would take every set with it.
    if (
        len(msgspec.json.format(msgspec.json.encode(saved, enc_hook=english)))
        > MAX_BYTES - 64 * 1024
    ):
        raise SockGameError(tr("There is no room for more sets; remove one first"))
    return saved


def _clear_abandoned_drafts(folder: Path) -> None:
    """What `write_whole` was writing when a program was killed."""
    for draft in folder.glob(".*.draft"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_S:
                draft.unlink()


def _check_name(name: str) -> None:
    if not 0 < len(name) <= MAX_TYPED_NAME:
        raise SockGameError(tr("A set needs a name of 1 to {most} characters", most=MAX_TYPED_NAME))


def _check(new: ItemSet) -> None:
    _check_name(new.name)
    if not MIN_ITEMS <= len(new.items) <= MAX_ITEMS:
        raise SockGameError(
            trn(
                "A set holds {least} to {most} items, and this has {count} item",
                "A set holds {least} to {most} items, and this has {count} items",
                len(new.items),
                least=MIN_ITEMS,
                most=MAX_ITEMS,
            )
        )
    seen = set()
    for item in new.items:
        if name_key(item.name) in seen:
            raise SockGameError(tr("{name} is already in this set", name=quoted(item.name)))
        seen.add(name_key(item.name))
