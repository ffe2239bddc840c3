"""The sizes that can be printed. Apart from `paper`, so that offering them does not load fpdf2."""

import locale
import os
from contextlib import suppress
from pathlib import Path
from typing import Literal

from sockgame.store.printing import open_printing

PaperSize = Literal["a4", "letter"]

SIZES_MM: dict[PaperSize, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
MIN_FACE_MM, USUAL_FACE_MM, MAX_FACE_MM = 100, 280, 800

_LETTER_LANDS = (
    "US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "SV", "NI",
    "United States", "Canada", "Mexico",
)  # fmt: skip


def chosen_paper(folder: Path | None) -> PaperSize:
    """As it was last set on the TV's printing screens."""
    return open_printing(folder).value.paper or usual_paper()


def usual_paper() -> PaperSize:
    """What printers hold in the country that this computer is set to."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    if named is None:
        with suppress(ValueError):
            named = locale.getlocale()[0]
    land = (named or "").partition("_")[2].partition(".")[0]
    return "letter" if land in _LETTER_LANDS else "a4"
