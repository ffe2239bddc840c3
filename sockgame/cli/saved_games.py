"""The journal, for every command that reads it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sockgame.cli.output import warn
from sockgame.games import kind_named
from sockgame.store.home import home_folder
from sockgame.store.journal import Journal


@contextmanager
def open_journal() -> Iterator[Journal]:
    """However the command ends, it tells of any repair."""
    with closing(Journal(home_folder(), kind_named)) as journal:
        try:
            yield journal
        finally:
            warn(journal.damage)


def game_id_in(typed: str) -> str:
    return typed.strip().encode(errors="replace").decode().lower()
