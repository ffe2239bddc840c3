"""A grid of pictures: for a blank's free choice, and for what the cardboard spinner said."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sockgame.rules.wheel import Item, Space, SpinWanted, Wheel
from sockgame.text import joined
from sockgame.tv.contest.wheel import draw_space, space_name
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.menu import GAP, Menu, Row
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.typeface import width_px
from sockgame.words.alphabet import alphabetical
from sockgame.words.item_names import second_name
from sockgame.words.languages import room, said

_LABEL_IN_SEVEN = CONTENT.columns(7, GAP)[0].width - 16


def widest_word(labels: Iterable[str]) -> int:
    """In the smallest type. A tile's label can take two lines, but a word cannot."""
    words = (word for label in labels for word in said(label).split())
    return max((width_px(word, Size.SMALL, "display") for word in words), default=0)


def picture_grid(ui: Ui, rows: Callable[[], Sequence[Row]], *, by_lines: bool = False) -> Menu:
    """Seven by five fill CONTENT, or six by six, which holds the default set without scrolling."""
    roomy = room.second or widest_word(row.label for row in rows()) > _LABEL_IN_SEVEN
    columns, height = (6, 146 if room.second else 120) if roomy else (7, 146)
    return Menu(
        ui, rows, columns=columns, row_height=height, tiles=True, size=28, by_lines=by_lines
    )


def picture_of(space: Space, *, faded: bool = False) -> Callable[[Canvas, Box], None]:
    return lambda canvas, box: draw_space(canvas, space, box, faded=faded)


def item_picker(ui: Ui, items: Sequence[Item], on_pick: Callable[[Item], object]) -> Menu:
    rows = [
        Row(
            item.name if item.points == 1 else joined(" ", (item.name, f"({item.points})")),
            partial(on_pick, item),
            second_name(item.name),
            picture=picture_of(Space(item.name, picture=item.picture)),
        )
        for item in sorted(items, key=lambda item: alphabetical(item.name))
    ]
    return picture_grid(ui, lambda: rows, by_lines=True)


def space_picker(
    ui: Ui, wheel: Wheel, wanted: SpinWanted, on_pick: Callable[[int], object]
) -> Menu:
    """Each kind of live space once, in alphabetical order with the specials last."""
    first_of = {(wheel[i].special or "", space_name(wheel[i])): i for i in wanted.live[::-1]}
    rows = [
        Row(name, partial(on_pick, index), second_name(name), picture=picture_of(wheel[index]))
        for (_, name), index in sorted(
            first_of.items(), key=lambda e: (e[0][0], alphabetical(e[0][1]))
        )
    ]
    return picture_grid(ui, lambda: rows, by_lines=True)
