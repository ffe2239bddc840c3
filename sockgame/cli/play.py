import signal
from contextlib import ExitStack, closing
from random import Random

import click

from sockgame.cli.hardware import controller_option, open_hardware
from sockgame.cli.item_choice import items_option, named_set
from sockgame.cli.output import warn
from sockgame.cli.station import open_station, size_option
from sockgame.rules.names import MAX_TYPED_NAME, names_in, tidy_name
from sockgame.rules.options import MAX_PLAYERS, Team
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
    given = None if set_or_file is None else named_set(set_or_file)
    folder, clock = home_folder(), RealClock()
    with ExitStack() as stack:
        station = open_station(folder, clock, Random(), size=size, windowed=windowed)
        loop, services = stack.enter_context(station)
        from sockgame.tv.home import HomeScene

        ui = loop.ui
        services.library.given = given
        ui.scenes.open(home := HomeScene(ui, services))
        loop.draw()  # Everything else is set up behind the first frame.

        from sockgame.cli.phones import connect_phones
        from sockgame.tv.match.scene import begin_match
        from sockgame.tv.rig.watcher import watch_the_rig

        stack.enter_context(open_hardware(services.host.hardware, folder, controller_port))
        services.tournaments.start()
        stack.callback(services.tournaments.close)
        phone_service = stack.enter_context(closing(connect_phones(ui, services)))
        if teams:
            ui.scenes.open(begin_match(ui, services.host, services.library.match_setup(teams)))
        if phones:
            phone_service.turn(True)
            if not teams:
                home.open_tile("Phones")
        watch_the_rig(ui, services.host, services.library)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: loop.stop())
        loop.run()
    warn(services.host.journal.problem)
