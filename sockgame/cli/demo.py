from pathlib import Path
from random import Random

import click

from sockgame.cli.output import print_lines
from sockgame.cli.output_files import check_outputs, write_file
from sockgame.cli.station import open_station, size_option
from sockgame.errors import SockGameError
from sockgame.games import GAMES, read_any_log
from sockgame.store.home import reason
from sockgame.table.clock import Clock, RealClock, VirtualClock

FAST_FRAME_US = 250_000


@click.command()
@click.option("--seed", type=int, help="The same seed plays the same match.")
@size_option
@click.option("--fast", is_flag=True, help="Run on virtual time, in silence.")
@click.option(
    "--screenshots",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save a PNG of each kind of screen here.",
)
@click.option(
    "--log",
    "log_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the match's log here.",
)
@click.option(
    "--spinner",
    type=click.Choice(["screen", "hand", "motor", "knob", "stepper"]),
    default="screen",
    help="Spin on this kind of simulated hardware.",
)
def command(
    seed: int | None,
    size: tuple[int, int] | None,
    fast: bool,
    screenshots: Path | None,
    log_path: Path | None,
    spinner: str,
) -> None:
    """Watch simulated players play one match. It saves nothing; Esc ends it."""
    check_outputs(log_path)
    try:
        if screenshots:
            screenshots.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SockGameError(
            f"Cannot make {screenshots} ({reason(error)}); choose another"
        ) from None
    seeds = Random(seed)
    clock: Clock = VirtualClock() if fast else RealClock()
    size = size or ((1920, 1080) if screenshots else None)
    with open_station(
        None, clock, Random(seeds.random()), size=size, windowed=True, unattended=fast
    ) as (loop, services):
        from sockgame.tv.demo.show import Demo

        if spinner != "screen":
            from sockgame.devices.simulated.demo import simulated_spinner

            services.host.hardware.rig.spinner = simulated_spinner(
                spinner, clock, Random(seeds.random())
            )
        if fast:
            loop.frame_us = FAST_FRAME_US

        def save_picture(name: str) -> None:
            if screenshots:
                check_outputs(log_path, screenshots / f"{name}.png")
                loop.draw()
                write_file(screenshots / f"{name}.png", loop.window.as_png())

        show = Demo(loop.ui, services, Random(seeds.random()), save_picture, tour=bool(screenshots))
        loop.watch_only = True
        loop.run()
    if show.log:
        if log_path:
            write_file(log_path, "".join(f"{line}\n" for line in show.log).encode())
        print_lines(GAMES["match"].describe(read_any_log(show.log).judged()))
