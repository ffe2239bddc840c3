"""Asking for a number, on the item, printing and race screens."""

from collections.abc import Callable
from functools import partial

from sockgame.art.icons import Icon
from sockgame.rules.race_list import MAX_SEED
from sockgame.text import joined, tr
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry


def number_entry(
    ui: Ui, title: str, now: int, least: int, most: int, on_done: Callable[[int], object]
) -> None:
    ui.scenes.open(
        TextEntry(
            ui,
            title,
            lambda text: on_done(int(text)),
            str(now),
            max_length=len(str(most)),
            check=partial(_why_not, least, most),
            numeric=True,
        )
    )


def count_row(
    ui: Ui,
    label: str,
    now: int,
    most: int,
    on_change: Callable[[int], object],
    *,
    icon: Icon,
    note: str = "",
) -> Row:
    """A number from 1 up, stepped with left and right, or selected and typed."""
    return Row(
        label,
        partial(number_entry, ui, label, now, 1, most, on_change),
        str(now),
        lambda step: on_change(cycled(range(1, most + 1), now, step)),
        icon=icon,
        note=note,
    )


def seed_entry(
    ui: Ui, now: int | None, if_empty: str, on_done: Callable[[int | None], object]
) -> None:
    ui.scenes.open(
        TextEntry(
            ui,
            tr("A printed list’s seed"),
            lambda text: on_done(int(text) if text else None),
            "" if now is None else str(now),
            note=joined(" ", (tr("It is at the foot of every page."), if_empty)),
            max_length=len(str(MAX_SEED)),
            check=lambda text: _why_not(0, MAX_SEED, text or "0"),
            numeric=True,
        )
    )


def _why_not(least: int, most: int, text: str) -> str | None:
    fits = text.isascii() and text.isdigit() and least <= int(text) <= most
    return None if fits else tr("Type a number from {least} to {most}", least=least, most=most)
