"""`--items SET_OR_FILE`, for every command that has it."""

import click

from sockgame.cli.output import warn
from sockgame.store.home import home_folder
from sockgame.store.item_sets import ItemSet, ItemSets
from sockgame.store.settings import open_settings

items_option = click.option(
    "--items",
    "set_or_file",
    metavar="SET_OR_FILE",
    help="A saved set, or a list in a text, CSV or workbook file. [default: the set in use]",
)


def named_set(set_or_file: str) -> ItemSet:
    """Whatever the reader assumed is told on standard error."""
    # Imported here so that opening the TV without `--items` does not wait for the reader.
    from sockgame.sheets.item_lists import find_set
    from sockgame.sheets.lists.reader import UnclearListError

    sets = ItemSets(home_folder())
    try:
        found = find_set(set_or_file, sets)
    except UnclearListError as error:
        advice = "Save it as a set first, with “sockgame items import FILE” and one of these"
        raise UnclearListError(error.file, error.doubt, advice) from None
    finally:
        warn(sets.problem)
    warn(*found.notices)
    return found.item_set


def set_to_pack(set_or_file: str | None) -> ItemSet:
    """The named set, whole; or else whatever the TV would have in the socks."""
    if set_or_file is not None:
        return named_set(set_or_file)
    sets, settings = ItemSets(home_folder()), open_settings(home_folder())
    packed = sets.packed(settings.value)
    warn(sets.problem or settings.problem)
    return packed
