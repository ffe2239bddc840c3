"""How commands print."""

import json
from collections.abc import Iterable

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


def print_json(value: object) -> None:
    click.echo(json.dumps(value, ensure_ascii=False))


def print_lines(lines: Iterable[str]) -> None:
    """Print text that holds users' names, which must not be able to steer the terminal."""
    for line in lines:
        click.echo("".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in line))


def warn(*messages: str | None) -> None:
    for message in filter(None, messages):
        click.echo(f"sockgame: {message}", err=True)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
