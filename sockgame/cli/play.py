import signal
from contextlib import ExitStack, closing
from random import Random

import click

from sockgame.cli.hardware import controller_option, open_hardware
from sockgame.cli.item_choice import items_option, named_set
from sockgame.cli.output import warn
from sockgame.cli.station import open_station, size_option
from sockgame.rules.options import MAX_PLAYERS, Team
from sockgame.rules.wording import MAX_TYPED_NAME, names_in, tidy_name
from sockgame.store.home import home_folder
from sockgame.table.clock import RealClock


def _read_teams(
    _: click.Context, __: click.Parameter, texts: tuple[str, ...]
) -> tuple[Team, Team] | None:
    if not texts:
        return None
    if len(texts) != 2:
        raise click.BadParameter('give it twice, like --team "Red: Ann, Bo" --team "Blue: Cy"')
    first, second = map(_read_team, texts)
    if first.name.casefold() == second.name.casefold():
        raise click.BadParameter(f"both teams are called {first.name}; give them different names")
    return first, second


def _read_team(text: str) -> Team:
    name, _, players = tidy_name(text).replace("：", ":").partition(":")
    team = Team(name.strip(), names_in(players))
    if not team.name:
        raise click.BadParameter('a team needs a name, like "Red" or "Red: Ann, Bo"')
    if len(team.players) > MAX_PLAYERS:
        raise click.BadParameter(f"a team can have up to {MAX_PLAYERS} players")
    if any(len(each) > MAX_TYPED_NAME for each in (team.name, *team.players)):
        raise click.BadParameter(f"a name can have up to {MAX_TYPED_NAME} characters")
    return team


@click.command()
@click.option("--windowed", is_flag=True, help="In a window, not on the whole screen.")
@size_option
@click.option(
    "--team",
    "teams",
    multiple=True,
    callback=_read_teams,
    metavar='"NAME: PLAYER, …"',
    help="Give it twice to go straight into a match.",
)
@items_option
@controller_option
@click.option("--phones", is_flag=True, help="Let phones on this network join.")
def command(
    windowed: bool,
    size: tuple[int, int] | None,
    teams: tuple[Team, Team] | None,
    set_or_file: str | None,
    controller_port: str | None,
    phones: bool,
) -> None:
    """Open the TV. This is what `sockgame` does with no command.

    Space goes on, A and L are the teams' buttons, and Esc pauses. The foot of the screen always
    says what to press.
    """
    items = () if set_or_file is None else named_set(set_or_file).items
    folder, clock = home_folder(), RealClock()
    with ExitStack() as stack:
        station = open_station(folder, clock, Random(), size=size, windowed=windowed)
        loop = stack.enter_context(station)
        from sockgame.tv.menus.home import HomeScene

        studio = loop.studio
        studio.items_given = items
        studio.open(HomeScene(studio))
        loop.draw()  # Everything else is set up behind the first frame.

        from sockgame.cli.phones import connect_phones
        from sockgame.tv.match.new_match import match_setup
        from sockgame.tv.match.scene import begin_match
        from sockgame.tv.rig.watcher import watch_the_rig

        stack.enter_context(
            open_hardware(studio.rig, clock, folder, controller_port, into=studio.hardware)
        )
        studio.tournaments.start()
        stack.callback(studio.tournaments.close)
        phone_service = stack.enter_context(closing(connect_phones(studio)))
        if teams:
            studio.open(begin_match(studio, match_setup(studio, teams)))
        if phones:
            phone_service.turn(True)
            if not teams:
                studio.opener("phones.scene:PhonesScene")()
        watch_the_rig(studio)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: loop.stop())
        loop.run()
    warn(studio.journal.problem)
