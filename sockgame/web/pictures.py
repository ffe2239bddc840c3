"""The TV's pictures and palette, as a browser asks for them."""

from functools import lru_cache
from html import escape
from urllib.parse import urlencode

import segno

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.art.items import has_picture, item_svg
from sockgame.rules.names import tidy_name
from sockgame.rules.wheel import Item, Space
from sockgame.words.emoji import initial_of


def item_picture(item: Item | None) -> str | None:
    if item is None:
        return None
    own = {"own": item.picture} if item.picture else {}
    return "/art/item?" + urlencode({"name": item.name, **own}, errors="replace")


def space_picture(space: Space) -> str | None:
    return f"/art/specials/{space.special}.svg" if space.special else item_picture(space.as_item)


def icon_picture(icon: Icon) -> str:
    return f"/art/icons/{icon}.svg"


def lettered_item_svg(name: str, chosen: str | None = None) -> str:
    picture = item_svg(name, chosen)
    initial = initial_of(tidy_name(name))
    if has_picture(name, chosen):
        return picture
    letter = (
        '<text x="100" y="124" text-anchor="middle" font-family="sans-serif" font-weight="bold" '
        f'font-size="68" fill="{palette.INK}">{escape(initial)}</text>'
    )
    return picture.replace("</svg>", f"{letter}</svg>")


def palette_css() -> str:
    colours = {name: value for name, value in vars(palette).items() if name.isupper()}
    root = "".join(f"--{n.lower()}:{v};" for n, v in colours.items() if isinstance(v, str))
    teams = "".join(
        f".team{team}{{--team:{look.colour};--team-dark:{look.dark};--team-light:{look.light}}}\n"
        for team, look in enumerate(palette.TEAM_LOOKS)
    )
    return f":root{{{root}}}\n{teams}"


@lru_cache(32)
def qr_picture(link: str) -> str:
    code = segno.make(link, error="m")
    return code.svg_data_uri(dark=palette.INK, light=palette.CREAM, omitsize=True)
