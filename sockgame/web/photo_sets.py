"""What `/photos` is shown of the item sets, and what it may do to them. Each call may wait."""

from base64 import b64encode
from io import BytesIO

from msgspec import Struct

from sockgame.art.item_gallery import find_drawings, shelves
from sockgame.art.items import is_drawing
from sockgame.errors import SockGameError
from sockgame.rules.inputs import Name
from sockgame.rules.names import MAX_TYPED_NAME, name_key, tidy_name
from sockgame.rules.wheel import Item
from sockgame.sheets.pictures import MAX_PICTURE_BYTES, TOO_BIG, kept_png, smaller_photo
from sockgame.store.item_edits import SetEdits
from sockgame.store.item_library import ItemLibrary
from sockgame.store.item_sets import DEFAULT_SET, picture_name, picture_path
from sockgame.text import ENGLISH, Language, tr
from sockgame.web.pictures import item_picture

MOST_UNNAMED = 16
PREVIEW_SIDE_PX = 256


class _Change(Struct, frozen=True, tag_field="say", tag=str.lower, forbid_unknown_fields=True):
    set: Name


class Put(_Change, frozen=True):
    """Add an item, or change its picture."""

    name: str
    picture: Name | None = None
    replacing: bool = False


class Rename(_Change, frozen=True):
    """Rename an item."""

    name: Name
    to: str


class Remove(_Change, frozen=True):
    """Take an item out."""

    name: Name


class Use(_Change, frozen=True):
    """Play with the set."""


Change = Put | Rename | Remove | Use


class PhotoGoneError(SockGameError):
    """The phone should send the photo again, as after a restart."""


class PhotoSets:
    """A photo is only in memory until it is named, so one taken by mistake is never saved."""

    def __init__(self, library: ItemLibrary) -> None:
        self._library = library
        self._sets = library.sets
        self._unnamed: dict[str, bytes] = {}  # The oldest first.

    def arrive(self, set_name: str, language: Language = ENGLISH) -> dict[str, object]:
        """A page has opened. With no name it gets the set on the TV, or else a new one."""
        library = self._library
        library.phone_visits += 1
        in_use = self._sets.find(library.current_set().name)
        ours = in_use.name if in_use and in_use is not DEFAULT_SET else None
        offered = library.open_on_tv or ours or self._sets.free_name(language.say(tr("Our items")))
        return self.view(set_name or offered)

    def view(self, set_name: str) -> dict[str, object]:
        sets, name = self._sets, tidy_name(set_name)
        if not 0 < len(name) <= MAX_TYPED_NAME or sets.find(name) is DEFAULT_SET:
            raise SockGameError(
                tr(
                    "A set needs a name of 1 to {most} characters, other than “{name}”",
                    most=MAX_TYPED_NAME,
                    name=DEFAULT_SET.name,
                )
            )
        in_use = self._library.chosen_on_phone or self._library.current_set().name
        return {
            "name": name,
            "items": [self._item(item) for item in sets.items_of(name)],
            "playable": sets.find(name) is not None,
            "in_use": name_key(in_use) == name_key(name),
            "sets": [each.name for group in (sets.all()[1:], sets.begun()) for each in group],
            "problem": sets.problem,
            "longest_name": MAX_TYPED_NAME,
            # A browser that is refused in mid-upload hears no reason, so the page has to know it.
            "most_bytes": MAX_PICTURE_BYTES,
            "too_big": TOO_BIG,
        }

    def hold(self, photo: bytes) -> dict[str, str]:
        """One call at a time."""
        png = kept_png(photo)
        name = picture_name(png)
        self._unnamed.pop(name, None)
        self._unnamed[name] = png
        if len(self._unnamed) > MOST_UNNAMED:
            del self._unnamed[next(iter(self._unnamed))]
        preview = b64encode(smaller_photo(BytesIO(png), PREVIEW_SIDE_PX) or b"").decode()
        return {"picture": name, "preview": f"data:image/png;base64,{preview}"}

    def change(self, change: Change, language: Language = ENGLISH) -> dict[str, object]:
        edits = SetEdits(self._sets, change.set)
        # The phone knows a default item only by its name in the phone's language.
        known = {name_key(language.say(i.name)): i.name for i in self._sets.items_of(change.set)}

        def stored(name: str) -> str:
            return known.get(name_key(name), name)

        match change:
            case Put():
                # First, so that no item ever names a file that is not there.
                self._keep(change.picture)
                edits.put(stored(change.name), change.picture, replacing=change.replacing)
            case Rename():
                old, new = stored(change.name), stored(change.to)
                if change.to != change.name:
                    edits.rename(old, change.to if new == old else new)
            case Remove():
                edits.remove(stored(change.name))
            case Use():
                if self._sets.find(change.set) is None:
                    raise SockGameError(tr("Add another item first"))
                self._library.chosen_on_phone = change.set
        return self.view(change.set)

    def _keep(self, picture: str | None) -> None:
        if picture is None or is_drawing(picture) or picture_path(self._sets.folder, picture):
            return
        if (png := self._unnamed.get(picture)) is None:
            raise PhotoGoneError(tr("The station no longer has that photo. Take it again"))
        self._sets.keep_picture(png)

    def _item(self, item: Item) -> dict[str, object]:
        return {"name": item.name, "src": f"{item_picture(item)}&small", "own": bool(item.picture)}


def drawings(search: str, shelf: str, language: Language = ENGLISH) -> dict[str, object]:
    by_heading = {language.say(heading): each for heading, each in shelves().items()}
    found = by_heading.get(shelf) or find_drawings(search[:MAX_TYPED_NAME], language)
    return {
        "shelves": list(shelves()),
        "found": [
            {**each._asdict(), "src": item_picture(Item(each.name, picture=each.picture))}
            for each in found
        ],
    }
