"""A PDF in black and white on which any name, in any script, fits the box that it is given.

Lengths are millimetres from the page's top left corner, and type sizes are points. Importing
this loads fpdf2, which is slow, so import it only where a page is being made.
"""

import logging
import unicodedata
from collections.abc import Iterator
from importlib.util import find_spec
from typing import Literal

from fpdf import FPDF
from fpdf.fonts import TTFFont

from sockgame import __version__
from sockgame.art.box import Box
from sockgame.rules.names import tidy_name
from sockgame.sheets.paper_fonts import FontFile, Style, packaged_font, system_fonts_for
from sockgame.sheets.paper_sizes import SIZES_MM, PaperSize

MARGIN_MM = 14
MM_PER_POINT = 25.4 / 72
LINE_HEIGHT = 1.18
BLACK, DARK_GREY, GREY, PALE_GREY, WHITE = 0, 80, 150, 230, 255

# It remarks on every table that it leaves out of an embedded font.
logging.getLogger("fontTools").setLevel(logging.ERROR)
_CAN_SHAPE = find_spec("uharfbuzz") is not None  # Not with Python for Windows on Arm.


class Paper:
    """A PDF being made. Shapes go straight on `pdf`; `text` finds the fonts for its letters."""

    def __init__(self, title: str, size: PaperSize = "a4") -> None:
        self.pdf = FPDF(unit="mm", format=SIZES_MM[size])
        self.pdf.set_title(tidy_name(title))
        self.pdf.set_creator(f"sockgame {__version__}")
        self.pdf.set_auto_page_break(False)
        self.pdf.c_margin = 0
        self.pdf.alias_nb_pages("")  # Or a name holding "{nb}" would print as the page count.
        self.unprintable: set[str] = set()  # Letters that no font here has. Each prints as "?".
        self._letters: dict[str, frozenset[int]] = {}
        self._fallbacks: list[str] = []
        self._tried: set[FontFile] = set()
        self._widths: dict[tuple[str, str], float] = {}

    def new_page(self, *, landscape: bool = False, footer: str = "") -> Box:
        """Start a page, and return the part of it that is free to fill."""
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
        text, font = self._printable(text, style)
        lines, size_pt = self._fit(text, font, box, size_pt, min(size_pt, min_size_pt))
        line_mm = size_pt * MM_PER_POINT * LINE_HEIGHT
        y = box.y if top else box.y + (box.height - line_mm * len(lines)) / 2
        self.pdf.set_text_color(grey)
        for index, line in enumerate(lines):
            spare_mm = box.width - self._width_mm(line, font) * size_pt
            self._select(line, font, size_pt)
            x = box.x + spare_mm * {"left": 0, "centre": 0.5, "right": 1}[align]
            # Not `set_xy`, which takes a place off the top or left to be from the other edge.
            self.pdf.x, self.pdf.y = x, y + index * line_mm
            self.pdf.cell(h=line_mm, text=line)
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

    def to_bytes(self) -> bytes:
        return bytes(self.pdf.output())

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
        """The word, or if no line could hold it, its letters, each with its accents."""
        pieces = [word]
        if self._width_mm(word, font) > room:
            pieces = []
            for letter in word:
                if pieces and unicodedata.category(letter).startswith("M"):
                    pieces[-1] += letter
                else:
                    pieces.append(letter)
        return ((piece, self._width_mm(piece, font)) for piece in pieces)

    def _width_mm(self, text: str, font: str) -> float:
        """At a size of one point."""
        if (text, font) not in self._widths:
            self._select(text, font, 10)
            self._widths[text, font] = self.pdf.get_string_width(text) / 10
        return self._widths[text, font]

    def _select(self, text: str, font: str, size_pt: float) -> None:
        self.pdf.set_font(font, size=size_pt)
        self.pdf.set_text_shaping(_CAN_SHAPE and any(map(_needs_shaping, text)))

    def _printable(self, text: str, style: Style) -> tuple[str, str]:
        """The text as it can be printed, and the font to start from."""
        text = "".join(c for c in tidy_name(text) if not _is_invisible(c))
        if style == "title" and not self._load(style).issuperset(map(ord, text)):
            style = "bold"  # One name in two typefaces would look like a fault.
        own = self._load(style)
        return "".join(c if ord(c) in own or self._find(c) else "?" for c in text), style

    def _load(self, style: Style) -> frozenset[int]:
        if style not in self._letters:
            self._add(style, packaged_font(style))
        return self._letters[style]

    def _add(self, name: str, file: FontFile) -> None:
        self.pdf.add_font(name, fname=file.path, collection_font_number=file.number)
        font = self.pdf.fonts[name]
        self._letters[name] = frozenset(font.cmap if isinstance(font, TTFFont) else ())

    def _find(self, letter: str) -> bool:
        if _needs_shaping(letter) and not _CAN_SHAPE:  # It would print backwards, or in pieces.
            self.unprintable.add(letter)
            return False
        if any(ord(letter) in self._letters[name] for name in self._fallbacks):
            return True
        for file in () if letter in self.unprintable else system_fonts_for(letter):
            if file in self._tried:
                continue
            self._tried.add(file)
            name = f"fallback{len(self._tried)}"
            try:
                self._add(name, file)
            except Exception:  # A system's font can be broken in any way that its parser meets.
                continue
            self._fallbacks.append(name)
            self.pdf.set_fallback_fonts(self._fallbacks, exact_match=False)
            if ord(letter) in self._letters[name]:
                return True
        self.unprintable.add(letter)
        return False


def _needs_shaping(letter: str) -> bool:
    """Shaping is slow, and only scripts that join up or run from the right need it."""
    return "\u0590" <= letter < "\u1e00"


def _is_invisible(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
