"""Small pictures for menus and verdicts, in the style of the items."""

from typing import Literal

from sockgame.art.drawing import stored_svg

Icon = Literal[
    "twosies", "twitching", "peeking", "dead-heat", "void", "trophy", "stopwatch", "hand", "wheel",
    "tick", "cross", "warning", "play", "teams", "resume", "book", "history", "settings", "race",
    "printer", "bracket", "ghost", "phone", "plug", "power", "checklist", "speaker", "speech",
    "screen", "undo", "camera", "pencil", "folder", "paste", "globe",
]  # fmt: skip


def icon_svg(name: Icon) -> str:
    return stored_svg("icons", name)
