"""What the tournament commands share: the service, and one way to act on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from sockgame.cli.output import print_lines, warn
from sockgame.cli.saved_games import open_journal
from sockgame.errors import SockGameError
from sockgame.rules.wheel import Wheel
from sockgame.store.home import home_folder
from sockgame.store.item_library import ItemLibrary
from sockgame.store.settings import open_settings
from sockgame.table.tournaments import TournamentService
from sockgame.tournament import actions
from sockgame.tournament.facts import RefusalError, WouldWipeError
from sockgame.tournament.state import Tournament
from sockgame.words.tournament import (
    match_text,
)
from sockgame.words.tournament_facts import worded
from sockgame.words.tournament_terminal import (
    describe_end,
    describe_tables,
)

FILE = click.Path(path_type=Path)
yes_option = click.option("--yes", is_flag=True, help="Go ahead even if later matches are wiped.")


@contextmanager
def service(name: str | None = None) -> Iterator[TournamentService]:
    with open_journal() as journal:
        tournaments = TournamentService(home_folder(), journal, wheel_in_use, patient=False)
        try:
            if name is not None:
                tournaments.open(name).result()
            yield tournaments
        except RefusalError as error:
            raise worded(error) from None
        finally:
            warn(tournaments.view.problem)


def opened(tournaments: TournamentService) -> Tournament:
    assert tournaments.view.tournament is not None
    return tournaments.view.tournament


def act(name: str, action: actions.RefereeAction, *, yes: bool = False) -> None:
    with service(name) as tournaments:
        try:
            message = tournaments.do(action, may_wipe="any" if yes else ()).result()
        except WouldWipeError as error:
            lines = [
                "Nothing was changed, because that would wipe:",
                *map(match_text, error.fact.wiped),
            ]
            raise SockGameError("\n  ".join(lines) + "\nAdd --yes to go ahead") from None
        print_lines([message, *what_now(tournaments)])


def what_now(tournaments: TournamentService) -> list[str]:
    """The tables, and with a deadline, the expected end."""
    tournament = opened(tournaments)
    lines = describe_tables(tournament)
    if tournament.record.finish_by_s is not None:
        lines += describe_end(tournament, tournaments.now_s(), tournaments.view.live_scores)
    return lines


def wheel_in_use() -> Wheel:
    return ItemLibrary(home_folder(), open_settings(home_folder())).current_wheel()
