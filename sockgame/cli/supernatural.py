import json
import secrets
import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Any, BinaryIO, cast

import click
import msgspec

from sockgame.cli.output import counted, json_option, print_json, print_lines, warn
from sockgame.errors import SockGameError
from sockgame.store.home import home_folder
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.bots import BOTS
from sockgame.supernatural.deal import BotName, leaders
from sockgame.supernatural.deck import KINDS, MAX_PLAYERS, MIN_PLAYERS, PRINTED, Deck
from sockgame.supernatural.simulation import simulate
from sockgame.text import english
from sockgame.words.supernatural.cards import NAMES, PLACEHOLDER_NOTE

MAX_GAMES = 1_000_000
MAX_DECK_KIB = 64
PROGRESS_EVERY_S = 2.0


@click.group()
def command() -> None:
    """Supernatural Socks: bot games and the deck.

    To play it, open the TV and choose it on the home screen.
    """


@command.command("simulate")
@click.option(
    "--players",
    type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS),
    help="Seats at the table.  [default: as many as --bots, or 2]",
)
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=100, show_default=True)
@click.option("--seed", type=int, help="The same seed and deck give the same games.")
@click.option(
    "--bots",
    metavar="BOT,BOT",
    help="Each seat's bot, best or random. One name fills every seat.  [default: best]",
)
@json_option
def simulate_command(
    players: int | None, games: int, seed: int | None, bots: str | None, as_json: bool
) -> None:
    """Play bots against each other. Lots are drawn for who starts each game."""
    names = _seat_bots("best" if bots is None else bots, players)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    saved = SavedDeck(home_folder())
    warn(saved.problem)
    played = (
        {"scores": board.scores, "winners": leaders(board.scores), "rounds": board.round}
        for board in simulate(names, saved.deck, games, seed)
    )
    results = list(_with_progress(played, games))
    if as_json:
        print_json({"seed": seed, "bots": names, "games": results})
        return
    rounds = sum(game["rounds"] for game in results) / games
    print_lines([f"{counted(games, 'game')}, seed {seed}, {rounds:.1f} rounds on average"])
    print_lines(_standings(names, results))
    if saved.is_placeholder:
        print_lines([PLACEHOLDER_NOTE])


@command.command("deck")
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--reset", is_flag=True, help="Go back to the placeholder numbers.")
@json_option
def deck_command(file: BinaryIO | None, reset: bool, as_json: bool) -> None:
    """Show the cards' counts and values, or enter the real ones from FILE.

    Save the output of --json, correct it from your cards, and give it as FILE. The numbers can
    also be entered on the TV.
    """
    if file and reset:
        raise SockGameError("Give FILE or --reset, not both")
    saved = SavedDeck(home_folder())
    warn(saved.problem)
    if file or reset:
        try:
            saved.save(_read_deck(file) if file else None)
        except SockGameError as error:
            raise SockGameError(f"{getattr(file, 'name', 'standard input')}: {error}") from None
        if saved.problem:
            raise SockGameError(saved.problem)
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(saved.deck, enc_hook=english)).decode())
    else:
        print_lines(_deck_table(saved))


def _seat_bots(text: str, players: int | None) -> list[BotName]:
    names = [name.strip().lower() for name in text.split(",")]
    if unknown := [name for name in names if name not in BOTS]:
        raise SockGameError(f"--bots: no bot is called {unknown[0][:40]!r}; use best or random")
    if len(names) == 1:
        names *= players or MIN_PLAYERS
    if len(names) != (seats := players or min(len(names), MAX_PLAYERS)):
        raise SockGameError(f"--bots names {len(names)} bots for {seats} seats; give one a seat")
    return cast(list[BotName], names)


def _with_progress(games: Iterator[dict[str, Any]], total: int) -> Iterator[dict[str, Any]]:
    """Short runs stay silent. A terminal's line is rewritten; a file gets a line each time."""
    began_s = told_s = monotonic()
    in_place = sys.stderr.isatty()
    for done, game in enumerate(games, start=1):
        yield game
        if (now_s := monotonic()) - told_s >= PROGRESS_EVERY_S:
            told_s, left_s = now_s, (now_s - began_s) / done * (total - done)
            line = f"{done:,} of {total:,} games, about {left_s:,.0f} s to go"
            click.echo(f"\r{line:60}" if in_place else line, err=True, nl=not in_place)
    if in_place and told_s != began_s:
        click.echo(f"\r{'':60}\r", err=True, nl=False)


def _standings(names: Sequence[str], games: Sequence[dict[str, Any]]) -> Iterator[str]:
    yield "Seat  Bot        Won  Shared  Mean score"
    for at, name in enumerate(names):
        wins = [len(game["winners"]) for game in games if at in game["winners"]]
        won, shared = wins.count(1) / len(games), (len(wins) - wins.count(1)) / len(games)
        mean = sum(game["scores"][at] for game in games) / len(games)
        yield f"{at + 1:4}  {name:6}  {won:6.1%}  {shared:6.1%}  {mean:10.1f}"


def _read_deck(file: BinaryIO) -> Deck:
    remedy = "start from the output of `sockgame supernatural deck --json`"
    data = file.read(MAX_DECK_KIB * 1024 + 1)
    if len(data) > MAX_DECK_KIB * 1024:
        raise SockGameError(f"it is over {MAX_DECK_KIB} KiB, so it is no deck; {remedy}")
    try:
        # The standard reader knows UTF-16 and byte order marks, and names the line of a slip.
        return msgspec.convert(json.loads(data), Deck, strict=False)
    except msgspec.ValidationError as error:
        raise SockGameError(f"{error}; correct that field".replace("$.", "")) from None
    except (ValueError, RecursionError) as error:
        raise SockGameError(f"this is not JSON ({error}); {remedy}") from None


def _deck_table(saved: SavedDeck) -> Iterator[str]:
    yield f"{'':16}{'Cards':>6} {'Single':>6} {'Pair':>6} {'Three':>6}"
    for card in KINDS:
        cells = (
            f"{value:6}{'*' if saved.is_placeholder and (card, name) not in PRINTED else ' '}"
            for name, value in saved.deck.numbers(card).items()
        )
        yield f"{NAMES[card]:16}{''.join(cells)}".rstrip()
    yield f"* {PLACEHOLDER_NOTE}" if saved.is_placeholder else "These are the numbers you entered."
