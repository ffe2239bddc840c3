import click

from sockgame.cli.output import counted, json_option, print_json, print_lines, warn
from sockgame.cli.saved_games import open_journal
from sockgame.errors import SockGameError
from sockgame.games import GAMES
from sockgame.rules.records import Record
from sockgame.store.home import home_folder
from sockgame.store.players import PlayerList
from sockgame.store.records import Records
from sockgame.words.alphabet import alphabetical
from sockgame.words.numbers import seconds_text


@click.group()
def command() -> None:
    """The people who play, and their records."""


@command.command("list")
@json_option
def list_players(as_json: bool) -> None:
    """List the players, and everyone who is named in a saved game."""
    players = PlayerList(folder := home_folder())
    with open_journal() as journal:
        records = Records(folder, journal, players, GAMES.get)
        records.waits = True
        names = {*records.names(), *(person.name for person in players.all())}
        listed = records.of_each(sorted(names, key=alphabetical)).values()
    warn(players.problem)
    if records.problem:
        raise SockGameError(records.problem)
    if as_json:
        print_json({"players": [_as_json(record) for record in listed]})
    else:
        print_lines([_as_line(each) for each in listed] or ["No players yet. Run: sockgame play"])


def _as_json(record: Record) -> dict[str, object]:
    best = record.best_find()
    return {
        "name": record.name,
        "games": record.games,
        "wins": record.wins,
        "finds": record.finds,
        "best_find_us": best.time_us if best else None,
    }


def _as_line(record: Record) -> str:
    counts = (record.games, "game"), (record.wins, "win"), (record.finds, "find")
    line = f"{record.name:20}  {', '.join(counted(*each) for each in counts)}"
    best = record.best_find()
    return f"{line}; best {seconds_text(best.time_us)} ({best.item})" if best else line
