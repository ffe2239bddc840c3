"""The drawing for an item with no photo, on the TV, on phones and on paper.

It is the one that was chosen for it; or ours of that name; or the OpenMoji of exactly that name;
or a knitted patch. A wrong picture misleads a child who cannot read, so none is guessed.
The room's language is tried first, since a German “Hut” is a hat.
"""

import re
from functools import cache

from sockgame.art.drawing import stored_names, stored_svg
from sockgame.art.openmoji import every_openmoji, openmoji_names, openmoji_svg
from sockgame.art.patch import patch_svg
from sockgame.rules.default_names import ITEM_NAMES
from sockgame.rules.wheel import Special
from sockgame.text import ENGLISH, Language
from sockgame.words.languages import room

# How `Item.picture` begins when it names a drawing rather than a photo.
OURS, OPENMOJI = "drawing:", "openmoji:"

DEFAULT_NAMES = {name.lower().replace(" ", "-"): name for name in ITEM_NAMES}  # By our drawing.

_ARTICLES = {
    "en": r"(?:an?|the)\s", "de": r"(?:der|die|das|eine?)\s", "es": r"(?:el|la|una?)\s",
    "fr": r"(?:le|la|une?)\s|l['’]",
}  # fmt: skip
_OTHER_NAMES = {
    "bottle-cap": ("bottle top", "crown cap", "beer cap"),
    "bouncy-ball": ("rubber ball", "bouncing ball", "super ball"),
    "button": ("shirt button", "coat button"),
    "clothes-peg": ("clothespin", "peg"),
    "coin": ("penny", "pound coin"),
    "cork": ("wine cork",),
    "cotton-reel": ("spool", "spool of thread", "thread spool", "bobbin", "reel"),
    "dice": ("die",),
    "draughts-piece": ("draught", "checker", "checker piece", "checkers piece"),
    "eraser": ("rubber", "pencil eraser"),
    "foot": ("feet",),
    "game-counter": ("counter", "pawn", "game piece", "playing piece"),
    "golf-tee": ("tee",),
    "guitar-pick": ("plectrum", "pick"),
    "hair-tie": ("hair band", "hair bobble", "hair elastic", "scrunchie"),
    "hex-nut": ("hexagonal nut", "metal nut"),
    "key": ("door key", "house key"),
    "ping-pong-ball": ("table tennis ball", "ping pong"),
    "poker-chip": ("casino chip",),
    "rubber-band": ("elastic band",),
    "seashell": ("shell",),
    "toy-brick": ("brick", "lego", "lego brick", "building brick"),
}


def item_svg(name: str, picture: str | None = None, *, on_paper: bool = False) -> str:
    """A square picture. Where `has_picture` is false, write the initial in its middle, in INK."""
    drawing = drawing_for(name, picture)
    if drawing is None:
        return patch_svg(_plain(name) or name)
    if drawing.startswith(OURS):
        return stored_svg("items", drawing.removeprefix(OURS))
    return openmoji_svg(drawing.removeprefix(OPENMOJI), backed=not on_paper)


def has_picture(name: str, picture: str | None = None) -> bool:
    return drawing_for(name, picture) is not None


def drawing_for(name: str, picture: str | None = None) -> str | None:
    if picture and is_drawing(picture):
        return picture
    spoken = [room.language, *filter(None, [room.second])]
    # A default item may have lost its mark on the way, as in a picture's address.
    if name in ITEM_NAMES:
        spoken = [ENGLISH]
    for language in (*spoken, ENGLISH):
        plain = _plain(name, language)
        # Our looser English names are only for those who speak it: "Tee" is also tea.
        loosely = language.code == ENGLISH.code and language in spoken
        if ours := _picture_for(name) if loosely else _ours(language).get(plain):
            return OURS + ours
        if code := _openmoji_codes(language).get(plain or name.replace("\ufe0f", "")):
            return OPENMOJI + code
    return None


def is_drawing(picture: str) -> bool:
    if picture.startswith(OPENMOJI):
        return picture.removeprefix(OPENMOJI) in every_openmoji()
    return picture.startswith(OURS) and picture.removeprefix(OURS) in _pictures().values()


def special_svg(special: Special) -> str:
    return stored_svg("specials", special)


def _plain(name: str, language: Language = ENGLISH) -> str:
    return re.sub(rf"^\s*(?:{_ARTICLES.get(language.code, '$')})|[\W_]", "", name.casefold())


@cache
def _ours(language: Language) -> dict[str, str]:
    return {_plain(language.say(name), language): ours for ours, name in DEFAULT_NAMES.items()}


@cache
def _pictures() -> dict[str, str]:
    return {
        _plain(name): picture
        for picture in stored_names("items")
        for name in (picture, *_OTHER_NAMES.get(picture, ()))
    }


def _picture_for(name: str) -> str | None:
    plain = _plain(name)
    forms = (plain, plain.removesuffix("s"), plain.removesuffix("es"))
    return next(filter(None, map(_pictures().get, forms)), None)


@cache
def _openmoji_codes(language: Language) -> dict[str, str]:
    """By name, and by the emoji itself. A flag has only the latter: china is not China."""
    every = every_openmoji().values()
    called = openmoji_names(language.code)
    things = [each.code for each in every if each.code in called and not each.is_flag]
    names = {_plain(called[code], language): code for code in things}
    return names | {each.characters.replace("\ufe0f", ""): each.code for each in every}
