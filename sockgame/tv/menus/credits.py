"""Whose work the game is built on."""

from sockgame import __version__
from sockgame.credits import CREDITS
from sockgame.text import sentences, tr
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene

_OWN = tr(
    "An unofficial companion, not made or endorsed by the games’ publishers. Its "
    "sounds are its own, and so are its pictures, but for the emoji."
)


class CreditsScene(MenuScene):
    """Each typeface and library, with its licence."""

    title = tr("Credits")
    icon = "book"

    def rows(self) -> list[Row]:
        return [
            Row("sockgame", value=__version__, note=_OWN),
            *(Row(each.name, value=each.licence, note=sentences(each.use)) for each in CREDITS),
        ]
