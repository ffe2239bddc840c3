"""Renders text in any script: our own faces first, then whichever system font has the glyph."""

import re
import string
import threading
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from itertools import groupby, product
from typing import Literal, NamedTuple

import pygame
import pygame.freetype

from sockgame.art.fonts import FREDOKA, emoji_font, roboto
from sockgame.words.direction import Stretch, stretches
from sockgame.words.emoji import split_at_emoji

Face = Literal["display", "body"]

_OWN_FONTS: dict[Face, tuple[str, ...]] = {
    "display": (str(FREDOKA), str(roboto("Black"))),
    "body": (str(roboto("Medium")),),
}
_LIKELY_SYSTEM_FONTS = (
    "notosanscjkjp", "notosans", "segoeui", "microsoftyahei", "malgungothic", "nirmalaui",
    "pingfangsc", "arialunicodems", "dejavusans",
)  # fmt: skip
# Scripts whose letters join or reorder, by the first word of their characters' names.
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml",
    "GURMUKHI": "Guru", "GUJARATI": "Gujr", "TELUGU": "Telu", "KANNADA": "Knda", "THAI": "Thai",
    "MALAYALAM": "Mlym", "SINHALA": "Sinh", "KHMER": "Khmr", "MYANMAR": "Mymr", "SYRIAC": "Syrc",
    "THAANA": "Thaa", "NKO": "Nkoo",
}  # fmt: skip
_RIGHT_TO_LEFT = ("Arab", "Hebr", "Syrc", "Thaa", "Nkoo")
_EMOJI = "Zsye"
_JOINERS = "\u200c\u200d"
_WORD = re.compile(r"[\S\u00a0]+")  # French keeps "!" on its line with a no-break space.
_COMMON_LETTERS = string.ascii_letters + string.digits + ".,:!?’–·…-"
_FONTS_LOCK = threading.Lock()  # The image worker writes too, and FreeType serves one at a time.

_Run = tuple[str, str, str | None]  # Text, font file, script.


class Lettering(NamedTuple):
    """One line of text. It is measured when it is listed, but rendered only when it is painted."""

    text: str
    size_px: int
    colour: str
    face: Face


def render(text: str, size_px: int, colour: str, face: Face) -> tuple[pygame.Surface, int] | None:
    """One line and the y of its baseline, or None if there is nothing to see."""
    lettering = Lettering(text, size_px, colour, face)
    width, _, baseline = extent_px(text, size_px, face)
    return (image_of(lettering), baseline) if width else None


@lru_cache(maxsize=256)
def image_of(lettering: Lettering) -> pygame.Surface:
    text, size_px, colour, face = lettering
    with _FONTS_LOCK:
        pieces = [
            (_edged(image, colour) if script == _EMOJI else image, font.get_ascent())
            for piece, path, script in _runs(text, face)
            if _piece_extent_px(piece, path, size_px, script)[0] > 0
            for font in [_font(path, size_px, script)]
            for image in [font.render(piece, True, colour)]
        ]
    if len(pieces) == 1:
        return pieces[0][0]
    width, height, baseline = extent_px(text, size_px, face)
    line, x = pygame.Surface((width, height), pygame.SRCALPHA), 0
    for image, ascent in pieces:
        x += line.blit(image, (x, baseline - ascent)).width
    return line


@lru_cache(maxsize=4096)
def extent_px(text: str, size_px: int, face: Face) -> tuple[int, int, int]:
    """A line's width, its height, and the y of its baseline."""
    with _FONTS_LOCK:
        pieces = [_piece_extent_px(piece, path, size_px, s) for piece, path, s in _runs(text, face)]
    if len(pieces) == 1:
        return pieces[0]
    if not (pieces := [piece for piece in pieces if piece[0] > 0]):
        return 0, 0, 0
    baseline = max(ascent for _, _, ascent in pieces)
    height = max(baseline - ascent + height for _, height, ascent in pieces)
    return sum(width for width, _, _ in pieces), height, baseline


def width_px(text: str, size_px: int, face: Face) -> int:
    return extent_px(text, size_px, face)[0]


@lru_cache(maxsize=2048)
def fit(text: str, sizes_px: tuple[int, ...], room_px: int, face: Face) -> tuple[str, int]:
    """The text and the first of the sizes that fit the room. At the last, the text is cut short."""
    width_per_px = width_px(text, sizes_px[0], face) / max(1, sizes_px[0])
    for size_px in sizes_px:
        hopeful = width_per_px * size_px <= room_px * 1.05
        if hopeful and width_px(text, size_px, face) <= room_px:
            return text, size_px
    return _longest_start(text, size_px, room_px, face, ending="…").rstrip() + "…", size_px


def glyph_chores(size_px: int, face: Face) -> Iterator[Callable[[], object]]:
    """Small jobs that fill a font's own cache. A letter's first use is its costliest by far."""

    def make(letters: str) -> None:
        with _FONTS_LOCK:
            _font(_OWN_FONTS[face][0], size_px, None).render(letters, True, "white")

    return (partial(make, _COMMON_LETTERS[i : i + 4]) for i in range(0, len(_COMMON_LETTERS), 4))


@lru_cache(maxsize=512)
def wrap(text: str, size_px: int, room_px: int, face: Face) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        words = _WORD.findall(paragraph)
        line = " ".join(words)
        if width_px(line, size_px, face) <= room_px:
            lines.append(line)
            continue
        line = ""
        for word in words:
            if line and width_px(f"{line} {word}", size_px, face) > room_px:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and width_px(line, size_px, face) > room_px:
                lines.append(_longest_start(line, size_px, room_px, face) or line[0])
                line = line[len(lines[-1]) :]
        lines.append(line)
    return tuple(lines)


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.quit`."""
    _font.cache_clear()
    _outlines.cache_clear()


def _edged(emoji: pygame.Surface, colour: str) -> pygame.Surface:
    """Edged in the colour of the text, or a dark emoji would be lost on a dark screen."""
    shape, edged = emoji.copy(), pygame.Surface(emoji.get_size(), pygame.SRCALPHA)
    shape.fill("black", special_flags=pygame.BLEND_RGB_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    reach_px = max(1, emoji.height // 50)
    for offset in product((-reach_px, 0, reach_px), repeat=2):
        edged.blit(shape, offset)
    edged.blit(emoji)
    return edged


def _longest_start(text: str, size_px: int, room_px: int, face: Face, ending: str = "") -> str:
    def width_of(length: int) -> int:
        return width_px(text[:length] + ending, size_px, face)

    return text[: bisect_right(range(1, len(text)), room_px, key=width_of)]


@lru_cache(maxsize=2048)
def _runs(text: str, face: Face) -> tuple[_Run, ...]:
    """The text in pieces, left to right, each in one font and script."""
    if text.isascii() and text.isprintable():
        return ((text, _OWN_FONTS[face][0], None),) if text else ()
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    # One font for the whole line looks better than a change of font between words.
    if text.isprintable() and (path := _own_font_with(text, face)):
        return ((text, path, None),)
    runs: list[_Run] = []
    for stretch in stretches(text):
        for at, part in enumerate(split_at_emoji(stretch.text)):
            if at % 2 and _has_glyph(str(emoji_font()), part[0]):
                runs.append((part, str(emoji_font()), _EMOJI))
            else:
                runs += _runs_of(stretch._replace(text="".join(map(_printable, part))), face)
    return tuple(runs)


def _runs_of(stretch: Stretch, face: Face) -> list[_Run]:
    styled: list[_Run] = []
    for word in re.findall(r" |[^ ]+", stretch.text):
        whole = _font_with(word, face) if word != " " else None
        for character in word:
            if styled and (character in _JOINERS or unicodedata.category(character)[0] in "MZ"):
                if character in _JOINERS or _has_glyph(styled[-1][1], character):
                    styled.append((character, *styled[-1][1:]))
            elif found := whole or _font_with(character, face):
                styled.append((character, found, _script(character, stretch.right_to_left)))
            elif character.isalnum() or unicodedata.category(character) == "So":
                styled.append(("?", _OWN_FONTS[face][0], None))
    runs = [
        ("".join(piece for piece, _, _ in pieces), path, script)
        for (path, script), pieces in groupby(styled, key=lambda run: run[1:])
    ]
    return runs[::-1] if stretch.right_to_left else runs


def _script(character: str, right_to_left: bool) -> str | None:
    script = _SHAPED_SCRIPTS.get(_script_word(character))
    # Arabic's digits run from the left.
    return script if right_to_left or script not in _RIGHT_TO_LEFT else None


def _printable(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cc" or category[0] == "Z":
        return " "
    return character if category[0] != "C" or character in _JOINERS else ""


def _script_word(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]


def _own_font_with(text: str, face: Face) -> str | None:
    """Ours put a separate accent through a capital, so they are not offered one."""
    letters = set(text)
    if not any(map(unicodedata.combining, letters)):
        for path in _OWN_FONTS[face]:
            if all(map(partial(_has_glyph, path), letters)):
                return path
    return None


@lru_cache(maxsize=4096)
def _font_with(word: str, face: Face) -> str | None:
    """One font for all of a word or a character, since a change inside a word looks a fault."""
    if own := _own_font_with(word, face):
        return own
    last = max(word, key=lambda character: (character.isalpha(), character))
    script = _script_word(last).lower()
    likely = ("notosans" if script == "latin" else f"notosans{script}", *_LIKELY_SYSTEM_FONTS)
    # Only a single letter is worth opening every font for.
    for name in (*likely, *(_system_fonts() if len(word) == 1 and word.isalpha() else ())):
        found = pygame.font.match_font(name, bold=True) if name in _system_fonts() else None
        if found and all(c in _JOINERS or _has_glyph(found, c) for c in word):
            return found
    is_symbol = len(word) == 1 and unicodedata.category(word) == "So"
    return str(emoji_font()) if is_symbol and _has_glyph(str(emoji_font()), word) else None


@cache
def _system_fonts() -> tuple[str, ...]:
    return tuple(sorted(pygame.font.get_fonts()))


@lru_cache(maxsize=4096)
def _has_glyph(path: str, character: str) -> bool:
    outlines = _outlines(path)
    return outlines is not None and outlines.get_metrics(character)[0] is not None


@lru_cache(maxsize=16)
def _outlines(path: str) -> pygame.freetype.Font | None:
    # `pygame.font` draws a missing glyph as a box and says nothing; `freetype` tells.
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(path, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


@lru_cache(maxsize=1024)
def _piece_extent_px(
    piece: str, path: str, size_px: int, script: str | None
) -> tuple[int, int, int]:
    font = _font(path, size_px, script)
    return *font.size(piece), font.get_ascent()


@lru_cache(maxsize=64)
def _font(path: str, size_px: int, script: str | None) -> pygame.Font:
    font = pygame.Font(path, max(1, size_px))
    if script:
        font.set_script(script)
        if script in _RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font
