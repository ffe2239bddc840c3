"""Copies tournaments out of a damaged file, each up to its first lost event."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import count

import msgspec

from sockgame.rules.names import name_key, tidy_name
from sockgame.store.sqlite_pages import Row
from sockgame.text import joined, tr
from sockgame.tournament.compute import compute
from sockgame.tournament.events import Drawn, Event
from sockgame.tournament.record import Record
from sockgame.tournament.state import Tournament
from sockgame.tournament.swiss import keep_paired

_GARBLED = (msgspec.DecodeError, LookupError, TypeError, ValueError)
_decode_event = msgspec.json.Decoder(Event).decode


def rescue_tournaments(rows: Iterable[Row], target: sqlite3.Connection) -> str:
    logs: dict[str, dict[int, str]] = defaultdict(dict)
    changed: dict[str, int] = {}
    for row in rows:
        match row:
            case str(key), int(position), str(line):
                logs[key][position] = line
            case int(), str(key), int(order), str(), *_:
                changed[key] = max(order, changed.get(key, 0))
    rescued, cut_short, lost = 0, [], []
    for key in sorted({*logs, *changed}, key=lambda key: (changed.get(key, 0), key)):
        tournament = _readable_part(logs[key])
        if tournament is None or name_key(tournament.name) != key:
            lost.append(tidy_name(key))
            continue
        rescued, length = rescued + 1, tournament.record.event_count
        target.execute(
            "INSERT INTO tournaments (key, changed, listing) VALUES (?, ?, '')", (key, rescued)
        )
        # A Swiss tournament may have been cut short just before a round was paired.
        pairings = keep_paired(tournament, tournament, [])[0]
        lines = [logs[key][at] for at in range(length)]
        lines += [msgspec.json.encode(event).decode() for event in pairings]
        events = ((key, at, line) for at, line in enumerate(lines))
        target.executemany("INSERT INTO events VALUES (?, ?, ?)", events)
        if length < len(logs[key]):
            cut_short.append(tournament.name)
    # A tournament's last events can go without a trace.
    told = [tr("None was rescued.")]
    if rescued:
        told = [tr("Rescued: {count}; check their latest results.", count=rescued)]
    told += [tr("Cut short: {names}.", names=", ".join(cut_short))] if cut_short else []
    told += [tr("Lost: {names}.", names=", ".join(lost))] if lost else []
    return joined(" ", told)


def _readable_part(lines: dict[int, str]) -> Tournament | None:
    records: list[Record] = []  # After each event.
    with suppress(*_GARBLED):
        if isinstance(drawn := _decode_event(lines[0]), Drawn):
            records.append(Record.drawn(drawn.plan))
            for position in count(1):
                records.append(records[-1].after([_decode_event(lines[position])]))
    for record in reversed(records):
        with suppress(*_GARBLED):
            return compute(record)
    return None
