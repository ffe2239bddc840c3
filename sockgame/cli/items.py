from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from sockgame.cli.list_options import column_option, encoding_option
from sockgame.cli.output import counted, json_option, print_json, print_lines, warn
from sockgame.errors import SockGameError
from sockgame.rules.names import quoted, tidy_name
from sockgame.sheets.item_lists import find_set, read_set
from sockgame.sheets.lists.model import ITEMS
from sockgame.sheets.lists.reader import open_list
from sockgame.store.home import home_folder
from sockgame.store.item_sets import DEFAULT_SET, ItemSets, with_pictures_of


@click.group()
def command() -> None:
    """Show, import and list sets of items.

    A list may be plain text, CSV, or an xlsx, xls or ods workbook.
    """


@command.command()
@click.argument("set_or_file", default=DEFAULT_SET.name)
@column_option
@encoding_option
@json_option
def show(set_or_file: str, column: str | None, encoding: str | None, as_json: bool) -> None:
    """Show a saved set, or how a file would be read. With neither, the default set."""
    with _item_sets() as sets:
        item_set, notices = find_set(set_or_file, sets, column, encoding)
    warn(*notices)
    if as_json:
        print_json({"items": [{"item": i.name, "points": i.points} for i in item_set.items]})
        return
    unofficial = " (unofficial: the rulebook lists none)" if item_set is DEFAULT_SET else ""
    print_lines([f"{item_set.name}: {len(item_set.items)} items{unofficial}"])
    print_lines(
        f"{number:4}. {item.name}{f' ({item.points} points)' if item.points > 1 else ''}"
        for number, item in enumerate(item_set.items, 1)
    )


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--name", help="What to call the set. [default: the file's name]")
@column_option
@encoding_option
@click.option("--replace", is_flag=True, help="Replace a set of that name, keeping its pictures.")
def import_(
    file: Path, name: str | None, column: str | None, encoding: str | None, replace: bool
) -> None:
    """Save the list in FILE as a set."""
    with _item_sets() as sets:
        read, notices = read_set(open_list(file, ITEMS, encoding=encoding), column)
        name = read.name if name is None else name
        old = sets.find(name)
        items = with_pictures_of(old, read.items)
        if old and old is not DEFAULT_SET and old.items != items and not replace:
            raise SockGameError(
                f"There is already a set called “{old.name}”. Add --replace, or give another --name"
            )
        saved = sets.save(name, items, replacing=name)
    warn(*notices)
    first, last = quoted(items[0].name), quoted(items[-1].name)
    advice = "Choose it on the TV or by --items."
    print_lines([f"Saved “{saved.name}”, with {len(items)} items from {first} to {last}.", advice])


@command.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List the saved sets."""
    with _item_sets() as sets:
        every = sets.all()
    if as_json:
        print_json({"sets": [{"name": each.name, "size": len(each.items)} for each in every]})
    else:
        print_lines(f"{tidy_name(s.name)} ({counted(len(s.items), 'item')})" for s in every)


@contextmanager
def _item_sets() -> Iterator[ItemSets]:
    sets = ItemSets(home_folder())
    try:
        yield sets
    finally:
        warn(sets.problem)
