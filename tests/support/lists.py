"""Reading a list as a command does."""

from pathlib import Path

from sockgame.sheets.lists.model import ITEMS, TEAMS
from sockgame.sheets.lists.reader import open_list, pasted_list


def opened(source, kind=ITEMS):
    return open_list(source, kind) if isinstance(source, Path) else pasted_list(source, kind)


def read(source, kind=ITEMS, column=None):
    file = opened(source, kind)
    return file.read(file.reading(column))


def names(source, kind=ITEMS, column=None):
    return [entry.name for entry in read(source, kind, column).entries]


def teams(source, column=None):
    return {entry.name: list(entry.players) for entry in read(source, TEAMS, column).entries}


def keys(refusal):
    return [reading.keys[0] for reading, _ in refusal.value.file.choices]
