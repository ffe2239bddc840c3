"""The game log: JSON Lines, a set-up and then inputs in time order. See docs/log-format.md."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from sockgame.errors import SockGameError
from sockgame.rules.game import GameKind, GameT
from sockgame.rules.inputs import Input, Ready, Spin
from sockgame.rules.options import MAX_HEAD_START_US, with_default_team_names
from sockgame.rules.wheel import with_default_names
from sockgame.text import english

FORMAT_VERSION = 1
# Longer than any candidate or start can stay open.
_RUN_ON_US = 2**54


_builtins = partial(msgspec.to_builtins, enc_hook=english)


class LogError(SockGameError):
    """A log that cannot be replayed, with the line that is at fault."""

    def __init__(self, line_number: int, problem: str) -> None:
        super().__init__(f"line {line_number}: {problem}")


class _Envelope(msgspec.Struct):
    sockgame: int
    game: str


@dataclass(frozen=True)
class Log(Generic[GameT]):
    """A log that has been read and checked, ready to replay."""

    kind: GameKind[GameT]
    setup: Any
    inputs: list[Input]

    @property
    def last_us(self) -> int:
        return self.inputs[-1].t_us if self.inputs else 0

    def with_default_team_names(self) -> "Log[GameT]":
        """For any game but a tournament's."""
        if not hasattr(self.setup, "teams"):
            return self
        setup = replace(self.setup, teams=with_default_team_names(self.setup.teams))
        return Log(self.kind, setup, self.inputs)

    def at_last_line(self) -> GameT:
        begun = self.kind.begin(self.setup)
        return reduce(lambda game, entry: game.apply(entry), self.inputs, begun)

    def judged(self) -> GameT:
        """The game once time has run on, so that any open candidate has settled."""
        return self.at_last_line().advance(self.last_us + _RUN_ON_US)


def header_line(kind: GameKind[Any], setup: msgspec.Struct) -> str:
    fields = {"sockgame": FORMAT_VERSION, "game": kind.name, **_builtins(setup)}
    return json.dumps(fields, ensure_ascii=False)


def input_line(entry: Input) -> str:
    return json.dumps({"t_us": entry.t_us, **_builtins(entry)}, ensure_ascii=False)


def read_log(lines: Iterable[str], kind_named: Callable[[str], GameKind[Any]]) -> Log[Any]:
    """Read and check every line. Blank ones are passed over, and keep their numbers."""
    log: Log[Any] | None = None
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            if log is None:
                log = _read_header(line, kind_named)
                decoder = msgspec.json.Decoder(log.kind.input_type)
                continue
            entry = decoder.decode(line)
            if entry.t_us < log.last_us:
                raise ValueError(
                    f"`t_us` goes back from {log.last_us} to {entry.t_us}; lines go in time order"
                )
            log.kind.check(log.setup, entry)
            log.inputs.append(entry)
        except msgspec.ValidationError as error:
            raise LogError(number, f"{error}; correct that field".replace("$.", "")) from None
        except (msgspec.DecodeError, RecursionError) as error:
            raise LogError(number, f"{error}; each line must be one whole JSON object") from None
        except ValueError as error:
            raise LogError(number, str(error)) from None
    if log is None:
        raise LogError(1, "the log is empty; `sockgame export` writes one")
    return log


def _read_header(line: str, kind_named: Callable[[str], GameKind[Any]]) -> Log[Any]:
    try:
        envelope = msgspec.json.decode(line, type=_Envelope)
    except msgspec.DecodeError as error:
        raise ValueError(
            f"this is not the first line of a game log ({error}); `sockgame export` writes one"
        ) from None
    if envelope.sockgame != FORMAT_VERSION:
        raise ValueError(
            f"`sockgame` is format version {envelope.sockgame}, and this release reads version "
            f"{FORMAT_VERSION}; update sockgame"
        )
    kind = kind_named(envelope.game)
    return Log(kind, _with_default_items(msgspec.json.decode(line, type=kind.setup_type)), [])


def _with_default_items(setup: Any) -> Any:
    if not hasattr(setup, "wheel"):
        return setup
    setup = replace(setup, wheel=with_default_names(setup.wheel))
    names = {space.item: space.item for space in setup.wheel}
    entries = tuple(
        replace(entry, item=replace(entry.item, name=names.get(entry.item.name, entry.item.name)))
        for entry in getattr(setup, "entries", ())
    )
    return replace(setup, entries=entries) if entries else setup


def check_contest_input(entry: Input, *, team_count: int, space_count: int, legs: int = 1) -> None:
    team = getattr(entry, "team", None)
    if team is not None and not 0 <= team < team_count:
        raise ValueError(f"`team` is {team}; this game's teams are 0 to {team_count - 1}")
    if isinstance(entry, Spin) and not 0 <= entry.space < space_count:
        raise ValueError(f"`space` is {entry.space}; this wheel's are 0 to {space_count - 1}")
    if isinstance(entry, Ready) and entry.go_us < entry.t_us:
        raise ValueError("`go_us` is before `t_us`; GO is planned for after Ready")
    if isinstance(entry, Ready) and entry.wait_us:
        if len(entry.wait_us) != team_count:
            raise ValueError(f"`wait_us` must hold a number for each of the {team_count} teams")
        if max(entry.wait_us) > (most_us := legs * MAX_HEAD_START_US):
            raise ValueError(f"`wait_us` has {max(entry.wait_us)}; the longest wait is {most_us}")
