"""The fonts that paper is set in, and the system's fonts for the letters that those lack."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from sockgame.art.fonts import FREDOKA, roboto

Style = Literal["plain", "bold", "title"]


class FontFile(NamedTuple):
    """Where to load one font from."""

    path: Path
    number: int = 0  # Within a collection.


# For systems without fontconfig, those that cover the most first.
_MACOS_FONTS = (
    "Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc",
    "Apple Symbols.ttf",
)  # fmt: skip
_WINDOWS_FONTS = (
    "segoeui.ttf", "msyh.ttc", "YuGothM.ttc", "malgun.ttf", "Nirmala.ttf", "Nirmala.ttc",
    "LeelawUI.ttf", "ebrima.ttf", "seguisym.ttf",
)  # fmt: skip


def packaged_font(style: Style) -> FontFile:
    return FontFile({"plain": roboto("Regular"), "bold": roboto("Bold"), "title": FREDOKA}[style])


def system_fonts_for(letters: str, *, bold: bool = False) -> Iterator[FontFile]:
    """Fonts that may have all of these letters, the likeliest first."""
    charset = " ".join(f"{ord(letter):x}" for letter in letters)
    # Noto Sans is named because it places stacked accents best.
    pattern = f"Noto Sans,sans-serif{':bold' * bold}:color=false:charset={charset}"
    try:
        found = subprocess.run(
            ["fc-match", "--format", "%{index} %{file}", pattern],
            capture_output=True,
            timeout=10,
            check=True,
        )
        number, _, path = os.fsdecode(found.stdout).partition(" ")
        # The high bits number an instance of a variable font.
        yield FontFile(Path(path), int(number) & 0xFFFF)
    except (OSError, ValueError, subprocess.SubprocessError):
        pass
    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    for folder, names in ((Path("/System/Library/Fonts"), _MACOS_FONTS), (windows, _WINDOWS_FONTS)):
        yield from (FontFile(folder / name) for name in names if (folder / name).is_file())
