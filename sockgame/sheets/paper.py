"""A PDF in black and white on which any name, in any script, fits the box that it is given.

Lengths are millimetres from the page's top left corner, and type sizes are points. Importing
this loads fpdf2, which is slow, so import it only where a page is being made.
"""

import logging
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.util import find_spec
from itertools import chain, groupby
from typing import Any, Literal, NamedTuple

from fpdf import FPDF
from fpdf.fonts import TTFFont
from fpdf.line_break import Fragment

from sockgame import __version__
from sockgame.art.box import Box
from sockgame.art.fonts import emoji_font
from sockgame.rules.names import tidy_name
from sockgame.sheets.paper_fonts import FontFile, Style, packaged_font, system_fonts_for
from sockgame.sheets.paper_sizes import SIZES_MM, PaperSize
from sockgame.text import tr
from sockgame.words.direction import has_right_to_left, stretches
from sockgame.words.emoji import emoji_pattern, split_at_emoji
from sockgame.words.languages import said

MARGIN_MM = 14
MM_PER_POINT = 25.4 / 72
LINE_HEIGHT = 1.18
BLACK, DARK_GREY, GREY, PALE_GREY, WHITE = 0, 80, 150, 230, 255

# It remarks on every table that it leaves out of an embedded font.
logging.getLogger("fontTools").setLevel(logging.ERROR)
_CAN_SHAPE = find_spec("uharfbuzz") is not None  # Not with Python for Windows on Arm.
_JOINERS = "\u200c\u200d"
_EMOJI_PARTS_A_FONT = 200  # A PDF's colour font holds 255 pictures, so more take another copy.
_FIRST_CJK = "\u2e80"

_Run = tuple[str, str]  # Text, and the name of its font.


class Printout(NamedTuple):
    """A finished PDF, with anything that its maker should be told."""

    pdf: bytes
    notices: tuple[str, ...]


class _WholeWordPdf(FPDF):
    """fpdf2 takes an accent for another script and shapes it apart, which unjoins Arabic.

    It is only ever given text in one font and direction, so nothing needs to be kept apart.
    """

    def _preload_bidirectional_text(self, *args: Any, **kwargs: Any) -> Sequence[Fragment]:
        fragments = super()._preload_bidirectional_text(*args, **kwargs)
        for fragment in fragments[1:]:
            fragments[0].characters += fragment.characters
        return fragments[:1]


class Paper:
    """A PDF being made. Shapes go straight on `pdf`; `text` finds the fonts for its letters."""

    def __init__(self, title: str, size: PaperSize = "a4") -> None:
        self.pdf = _WholeWordPdf(unit="mm", format=SIZES_MM[size])
        self.pdf.set_title(tidy_name(said(title)))
        self.pdf.set_creator(f"sockgame {__version__}")
        self.pdf.set_auto_page_break(False)
        self.pdf.c_margin = 0
        self.pdf.alias_nb_pages("")  # Or a name holding "{nb}" would print as the page count.
        self.unprintable: set[str] = set()  # Letters that no font here has. Each prints as "?".
        self.page_shows_openmoji = False  # As an item's picture.
        self._letters: dict[str, frozenset[int]] = {}
        self._system_fonts: dict[FontFile, str | None] = {}  # None if it would not load.
        self._emoji_fonts: dict[str, str] = {}
        self._found: dict[tuple[str, bool], str | None] = {}
        self._widths: dict[tuple[str, str], float] = {}

    def new_page(self, *, landscape: bool = False, footer: str = "") -> Box:
        """Start a page, and return the part of it that is free to fill."""
        self._credit_openmoji()
        self.pdf.add_page(orientation="L" if landscape else "P")
        page = Box(0, 0, self.pdf.w, self.pdf.h).inset(MARGIN_MM, MARGIN_MM)
        if not footer:
            return page
        page, foot = page.cut_top(page.height - 8)
        self.text(foot.cut_top(2)[1], footer, 9, grey=DARK_GREY, align="centre")
        return page

    def text(
        self,
        box: Box,
        text: str,
        size_pt: float,
        *,
        style: Style = "plain",
        align: Literal["left", "centre", "right"] = "left",
        top: bool = False,
        grey: int = BLACK,
        min_size_pt: float = 6,
    ) -> float:
        """Wrap, then shrink, and only at `min_size_pt` cut short. Returns the height used."""
        text, font = self._with_own_font(text, style)
        lines, size_pt = self._fit(text, font, box, size_pt, min(size_pt, min_size_pt))
        line_mm = size_pt * MM_PER_POINT * LINE_HEIGHT
        y = box.y if top else box.y + (box.height - line_mm * len(lines)) / 2
        self.pdf.set_text_color(grey)
        for index, line in enumerate(lines):
            spare_mm = box.width - self._width_mm(line, font) * size_pt
            x = box.x + spare_mm * {"left": 0, "centre": 0.5, "right": 1}[align]
            # Not `set_xy`, which takes a place off the top or left to be from the other edge.
            self.pdf.x, self.pdf.y = x, y + index * line_mm
            for piece, its_font in self._runs(line, font):
                self._select(piece, its_font, size_pt)
                self.pdf.cell(h=line_mm, text=piece)
        return line_mm * len(lines)

    def frame(
        self, box: Box, *, line_mm: float = 0.3, fill: int | None = None, radius_mm: float = 0
    ) -> None:
        """A rectangle, with no outline if `line_mm` is 0."""
        self.pen(line_mm)
        if fill is not None:
            self.pdf.set_fill_color(fill)
        style = ("D" if line_mm else "") + ("" if fill is None else "F")
        self.pdf.rect(*box, style=style, round_corners=radius_mm > 0, corner_radius=radius_mm)

    def rule(self, box: Box, *, line_mm: float = 0.2, grey: int = GREY) -> None:
        """A line along the bottom of `box`."""
        self.pen(line_mm, grey)
        self.pdf.line(box.x, box.bottom, box.right, box.bottom)

    def pen(self, line_mm: float, grey: int = BLACK) -> None:
        self.pdf.set_line_width(line_mm)
        self.pdf.set_draw_color(grey)

    def printout(self, *notices: str) -> Printout:
        self._credit_openmoji()
        if self.unprintable:
            letters = " ".join(sorted(self.unprintable)[:8])
            notices = (
                *notices,
                tr("No font on this computer has {letters}, so it prints as “?”", letters=letters),
            )
        return Printout(bytes(self.pdf.output()), notices)

    def _credit_openmoji(self) -> None:
        """Its licence asks for this, and a page may be handed out alone."""
        if self.page_shows_openmoji:
            self.page_shows_openmoji = False
            line = Box(0, self.pdf.h - 9, self.pdf.w, 3)
            credit = tr("Emoji drawings by OpenMoji (openmoji.org), CC BY-SA 4.0")
            self.text(line, credit, 6, grey=DARK_GREY, align="centre")

    def _fit(
        self, text: str, font: str, box: Box, size_pt: float, min_size_pt: float
    ) -> tuple[list[str], float]:
        words = text.split()
        # Keeping words whole is worth smaller type, but not type of under half the size.
        split_below_pt = max(min_size_pt, size_pt / 2)
        while True:
            room = box.width / size_pt
            most_lines = int(box.height / (size_pt * MM_PER_POINT * LINE_HEIGHT) + 0.01)
            if size_pt <= split_below_pt or all(self._width_mm(w, font) <= room for w in words):
                lines = self._wrap(words, font, room)
                if len(lines) <= most_lines:
                    return lines, size_pt
                if size_pt <= min_size_pt:
                    break
            size_pt = max(min_size_pt, size_pt * 0.94)
        kept = lines[: max(1, most_lines)]
        if kept != lines:
            while kept[-1] and self._width_mm(f"{kept[-1]}…", font) > room:
                kept[-1] = kept[-1][:-1]
            kept[-1] += "…"
        return kept, size_pt

    def _wrap(self, words: list[str], font: str, room: float) -> list[str]:
        lines: list[str] = []
        used = 0.0
        for word in words:
            for index, (piece, width) in enumerate(self._pieces(word, font, room)):
                gap = "" if index else " "
                used += self._width_mm(gap, font) + width
                if lines and used <= room:
                    lines[-1] += gap + piece
                else:
                    lines.append(piece)
                    used = width
        return lines

    def _pieces(self, word: str, font: str, room: float) -> Iterator[tuple[str, float]]:
        """The word, or if no line could hold it, its emoji and letters, with their accents."""
        pieces = [word]
        if self._width_mm(word, font) > room:
            pieces = []
            for letter in re.findall(f"{emoji_pattern()}|.", word):
                if pieces and unicodedata.category(letter[0]).startswith("M"):
                    pieces[-1] += letter
                else:
                    pieces.append(letter)
        return ((piece, self._width_mm(piece, font)) for piece in pieces)

    def _width_mm(self, text: str, font: str) -> float:
        """At a size of one point."""
        if (text, font) not in self._widths:
            width_mm = 0.0
            for piece, its_font in self._runs(text, font):
                self._select(piece, its_font, 10)
                width_mm += self.pdf.get_string_width(piece) / 10
            self._widths[text, font] = width_mm
        return self._widths[text, font]

    def _select(self, text: str, font: str, size_pt: float) -> None:
        self.pdf.set_font(font, size=size_pt)
        if _CAN_SHAPE and (font.startswith("emoji") or any(map(_needs_shaping, text))):
            self.pdf.set_text_shaping(True, direction="rtl" if has_right_to_left(text) else "ltr")
        else:
            self.pdf.set_text_shaping(False)

    def _with_own_font(self, text: str, style: Style) -> tuple[str, str]:
        """The text on one line, and the font to start from."""
        text = tidy_name(said(text))
        if style == "title" and not self._load(style).issuperset(map(ord, text)):
            style = "bold"  # One name in two typefaces would look like a fault.
        self._load(style)
        return text, style

    def _runs(self, line: str, font: str) -> list[_Run]:
        """The line in pieces, left to right, each in one font."""
        if line.isascii() or self._is_plain(line, font):
            return [(line, font)] if line else []
        runs: list[_Run] = []
        for stretch in stretches(line):
            words: list[_Run] = []
            for at, part in enumerate(split_at_emoji(stretch.text)):
                if at % 2:
                    words += self._emoji_runs(part, font)
                    continue
                for word in re.findall(" |[^ ]+", "".join(filter(_is_visible, part))):
                    words += self._word_runs(word, font)
            joined = [
                ("".join(piece for piece, _ in pieces), its_font)
                for its_font, pieces in groupby(
                    (run for run in words if run[0]), key=lambda run: run[1]
                )
            ]
            runs += joined[::-1] if stretch.right_to_left else joined
        return runs

    def _is_plain(self, text: str, font: str) -> bool:
        letters = self._letters[font]
        return all(ord(c) in letters and c.isprintable() and not _is_accent(c) for c in text)

    def _emoji_runs(self, emoji: str, font: str) -> list[_Run]:
        if emoji not in self._emoji_fonts:
            copy = sum(map(len, self._emoji_fonts)) // _EMOJI_PARTS_A_FONT
            self._emoji_fonts[emoji] = f"emoji{copy}"
        if (name := self._emoji_fonts[emoji]) not in self._letters:
            self._add(name, FontFile(emoji_font()))
        if ord(emoji[0]) not in self._letters[name]:
            if found := self._find(emoji[0], bold=False):
                return [(emoji[0], found)]
            self.unprintable.add(emoji[0])
            return [("?", font)]
        parts = "".join(filter(_is_seen_alone, emoji))
        # Only shaping can put a flag or a family together.
        return [(emoji if _CAN_SHAPE and emoji != f"{parts}\ufe0f" else parts, name)]

    def _word_runs(self, word: str, font: str) -> list[_Run]:
        """One font for all of it if there is one, since letters join only within a font."""
        letters = "".join(sorted(set(word) - set(_JOINERS)))
        if self._is_plain(letters, font):
            return [("".join(c for c in word if c not in _JOINERS), font)]
        # A second font for Chinese, Japanese and Korean would take seconds to load.
        if found := self._find(letters, bold=font != "plain" and max(letters) < _FIRST_CJK):
            return [("".join(c for c in word if ord(c) in self._letters[found]), found)]
        if len(word) > 1:
            return [run for letter in word for run in self._word_runs(letter, font)]
        if ord(word) in self._letters[font]:
            return [(word, font)]
        if unicodedata.category(word) == "So":
            return self._emoji_runs(word, font)
        self.unprintable.add(word)
        return [("?", font)]

    def _load(self, style: Style) -> frozenset[int]:
        if style not in self._letters:
            self._add(style, packaged_font(style))
        return self._letters[style]

    def _add(self, name: str, file: FontFile) -> None:
        self.pdf.add_font(name, fname=file.path, collection_font_number=file.number)
        font = self.pdf.fonts[name]
        self._letters[name] = frozenset(font.cmap if isinstance(font, TTFFont) else ())

    def _find(self, letters: str, *, bold: bool) -> str | None:
        """One of the system's fonts that has them all."""
        if not _CAN_SHAPE and any(_needs_shaping(c) and not _is_accent(c) for c in letters):
            return None  # It would print backwards, or in pieces.
        if (letters, bold) not in self._found:
            wanted = set(map(ord, letters))
            # Asking the system is slow, so the fonts that served before come first.
            served = {name: None for (_, b), name in self._found.items() if b == bold}
            if any(map(_is_accent, letters)):
                served = {}  # Not every font that has an accent can place it.
            more = map(self._system_font, system_fonts_for(letters, bold=bold))
            self._found[letters, bold] = next(
                (name for name in chain(served, more) if name and wanted <= self._letters[name]),
                None,
            )
        return self._found[letters, bold]

    def _system_font(self, file: FontFile) -> str | None:
        if file not in self._system_fonts:
            name = f"system{len(self._system_fonts)}"
            self._system_fonts[file] = None
            with suppress(Exception):  # It can be broken in any way that its parser meets.
                self._add(name, file)
                self._system_fonts[file] = name
        return self._system_fonts[file]


def _needs_shaping(letter: str) -> bool:
    """Shaping is slow, and only accents and scripts that join up or run from the right need it."""
    return "\u0590" <= letter < "\u1e00" or "\ufb1d" <= letter < "\ufefd" or _is_accent(letter)


def _is_accent(letter: str) -> bool:
    return "\u0300" <= letter < "\u0370"


def _is_seen_alone(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"


def _is_visible(letter: str) -> bool:
    """A joiner shows, in the shapes of the letters beside it."""
    return letter in _JOINERS or _is_seen_alone(letter)
