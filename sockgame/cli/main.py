"""The `sockgame` command."""

import io
import os
import sys
from contextlib import suppress
from pkgutil import resolve_name

import click

from sockgame import __version__
from sockgame.cli.no_console import run_without_a_console
from sockgame.errors import SockGameError
from sockgame.store.home import home_folder, reason

# In the order that help lists them. Each is imported only when it runs.
COMMANDS = (
    "play", "demo", "history", "export", "replay", "items", "players", "teams", "race-list",
    "print", "tournament", "supernatural", "voices", "doctor", "firmware",
)  # fmt: skip
_MAKING_PAPER = ("race-list", "print", "tournament")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = resolve_name(f"sockgame.cli.{cmd_name.replace('-', '_')}:command")
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SockGameError as error:
            click.echo(f"sockgame: {error}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    __version__, message="sockgame %(version)s, an unofficial companion to The Sock Game"
)
@click.pass_context
def sockgame(ctx: click.Context) -> None:
    """The electronic referee and TV show for The Sock Game.

    With no command it opens the TV. Press Space twice and you are in a match.

    Games and settings are saved in your platform's data folder, or in the folder that
    SOCKGAME_HOME names. Every command takes --help.
    """
    if ctx.invoked_subcommand in _MAKING_PAPER:
        from sockgame.store.settings import open_settings
        from sockgame.words.languages import room

        settings = open_settings(home_folder()).value
        room.choose(settings.language, settings.second_language)


def main() -> None:
    if sys.platform == "win32" and sys.stderr is None:
        run_without_a_console(_run, home_folder())
    else:
        _run()


def _run() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "sockgame")
    for stream in (sys.stdout, sys.stderr):
        # Logs and JSON are UTF-8 whatever the locale, and no name may crash a report.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sockgame(prog_name="sockgame")
    except OSError as error:  # Such as standard output on a full disk.
        what = f"use {error.filename}" if error.filename else "finish"
        with suppress(OSError):
            click.echo(f"sockgame: Cannot {what} ({reason(error)})", err=True)
        sys.stdout = sys.stderr = None  # Or Python would flush them again on its way out.
        sys.exit(2)
