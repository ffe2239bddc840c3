import codecs
import re
from typing import BinaryIO

import click

from sockgame.cli.output import json_option, print_json, print_lines
from sockgame.errors import SockGameError
from sockgame.games import GAMES, read_any_log
from sockgame.rules.log import LogError

MAX_LOG_MIB = 32


@click.command()
@click.argument("file", type=click.File("rb"))
@json_option
def command(file: BinaryIO, as_json: bool) -> None:
    """Judge a game's log afresh, round by round.

    FILE is a log from `sockgame export`, or - for standard input.
    """
    try:
        log = read_any_log(_lines(file))
    except SockGameError as error:
        raise SockGameError(f"{getattr(file, 'name', 'standard input')}: {error}") from None
    game = log.judged()
    if as_json:
        print_json(log.kind.report(game))
    else:
        print_lines(GAMES[log.kind.name].describe(game))


def _lines(file: BinaryIO) -> list[str]:
    data = file.read(MAX_LOG_MIB * 2**20 + 1)
    if len(data) > MAX_LOG_MIB * 2**20:
        raise SockGameError(f"it is over {MAX_LOG_MIB} MiB, the limit for a log")
    # `sockgame export latest > game.jsonl` in Windows PowerShell writes UTF-16.
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line_number = data.count(b"\n", 0, error.start) + 1
        raise LogError(line_number, "this is not UTF-8 text; save the log as UTF-8") from None
    # Not `splitlines`, which also splits at characters that a name may hold.
    return re.split(r"\r\n|\r|\n", text)
