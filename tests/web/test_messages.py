"""Seeded fuzzing: of the parser, and of the hub with whatever the parser lets through."""

import asyncio
import json
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sockgame.errors import SockGameError
from sockgame.games import read_any_log
from sockgame.table.phone_bridge import Prompt, Screen
from sockgame.tournament.plan import Plan
from sockgame.web import messages
from sockgame.web.codes import Role
from sockgame.web.connection import HangUp, PhoneConnection
from tests.support.phones import TEAMS, Station

ODD_VALUES = [
    None, True, 0, 1, 2, -1, 99, 2**53, 10**30, 0.5, "", " ", "1", "latest", "\x00", "\ud800",
    "🧦", "<b>", "x" * 61, "x" * 999, [], [[]], [0, 0], {}, {"name": ""},
]  # fmt: skip
JSON = st.recursive(
    st.sampled_from(ODD_VALUES) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


def good_messages(table="0", game="0", revision=0, control="spin"):
    actions = [
        {"do": "score", "match": "1", "score": [11, 7]},
        {"do": "clear", "match": "1"},
        {"do": "add", "team": {"name": "Owls", "players": ["Cy"]}},
        {"do": "withdraw", "team": "Owls"},
        {"do": "rename", "team": "Red", "to": {"name": "Red"}},
        {"do": "put-off", "match": "1", "on": False},
        {"do": "move", "match": "1", "table": 1},
        {"do": "rearrange", "tables": 2, "targets": {"final": 11}},
        {"do": "check-in", "team": "Red", "on": True},
        {"do": "withdraw-absent"},
        {"do": "redraw", "format": "swiss", "rounds": 3},
        {"do": "move-team", "team": "Red", "group": "B"},
        {"do": "rounds", "rounds": 2},
        {"do": "shorten", "target": 3},
        {"do": "finish-by", "at_s": 1},
        {"do": "answer", "match": "1", "follow_game": True},
    ]
    return [
        {"say": "hello", "token": "x"},
        {"say": "ping", "table": table},
        {"say": "choice", "choice": [1]},
        {"say": "offer-seat", "standing": True},
        {"say": "take-buttons", "teams": [0, 1]},
        {
            "say": "touches",
            "report": {"now_us": 9, "touches": [{"at_us": 8, "team": 0, "down": True}]},
        },
        {"say": "press", "action": "ok", "screen": 1, "revision": revision},
        {"say": "text", "text": "Owls", "screen": 1},
        *[{"say": "tap", "table": table, "revision": revision, "control": control}] * 9,
        {"say": "countdown", "table": table, "start": 0, "outcome": "slept"},
        {"say": "open-table", "teams": [{"name": "A"}, {"name": "B"}], "target": 3},
        {"say": "resume-table", "game": game},
        {"say": "close-table", "table": table},
        {"say": "play", "tournament": "Cup", "match": "1", "table": 0},
        {"say": "find-game", "tournament": "Cup", "match": "1"},
        {"say": "open-list", "text": "Team,Player\nA,Ann\nB,Bo"},
        {"say": "change-list", "list": "1", "what": "column", "at": 1, "meaning": 2},
        {"say": "preview", "teams": "A\nB\nC", "tables": 2},
        {"say": "draw", "name": "Cup", "teams": "A\nB", "format": "groups", "shuffle": True},
        {"say": "open-tournament", "tournament": "Cup"},
        {"say": "check-name", "name": "Cup"},
        {"say": "save-team", "tournament": "Cup", "team": {"name": "Elks"}, "instead_of": "Red"},
        {"say": "deadline", "tournament": "Cup", "at": "22:30"},
        {"say": "delete-tournament", "tournament": "Plate"},
        {"say": "export", "tournament": "Cup", "what": "csv"},
        {"say": "rounds", "game": game},
        {"say": "evidence", "game": game, "round": 0},
        {"say": "dispute", "game": game, "round": 0, "step": 1, "remedy": 1, "reason": "Seen"},
        *({"say": "act", "tournament": "Cup", "action": action} for action in actions),
    ]


def spoiled(value, random):
    """The same, with one value somewhere inside it swapped for an odd one."""
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        return random.choice(ODD_VALUES)
    copy = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = spoiled(value[key], random)
    return copy


def test_the_samples_are_good_and_cover_every_kind_of_message():
    parsed = {type(messages.parse(json.dumps(each))) for each in good_messages()}
    assert parsed == set(get_args(messages.AnyMessage))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"say": "ping", "extra": 1}',
        '{"say": "tap", "table": "a", "revision": -1, "control": "spin"}',
        '{"say": "tap", "table": "a", "revision": NaN, "control": "spin"}',
        '{"say": "hello", "token": "\ud800"}',
        '{"say": "act", "tournament": "Cup", "action": {"do": "ReportGame", "tag": "x"}}',
        '{"say": "choice", "choice": ' + "[" * 60_000 + "}",
    ],
    ids=range(8),
)
def test_what_no_page_would_send_is_refused(text):
    assert messages.parse(text) is None


@given(st.sampled_from(good_messages()), st.data())
def test_any_value_in_any_field_is_read_or_refused(message, data):
    field = data.draw(st.sampled_from([*message, "id"]))
    parsed = messages.parse(json.dumps({**message, field: data.draw(JSON)}))
    assert parsed is None or isinstance(parsed, messages.Message)


def test_damaged_text_is_read_or_refused():
    random, refused = Random(1), 0
    for _ in range(5000):
        text = json.dumps(random.choice(good_messages()))
        start = random.randrange(len(text))
        patch = "".join(random.choices('{}[]",:\\u0-9e.\x00é\ud800', k=random.randrange(3)))
        refused += (
            messages.parse(text[:start] + patch + text[start + random.randrange(4) :]) is None
        )
    assert 2500 < refused < 5000


@pytest.mark.parametrize("seed", range(3))
def test_a_referee_who_sends_nonsense_gets_only_plain_refusals(seed):
    random, station = Random(seed), Station(None, on=False)
    station.phone_bridge.screen = Screen("Name", prompt=Prompt("Name"))
    station.tournaments.create(Plan("Cup", TEAMS, "round-robin", tables=2)).result()
    ledgers, obeyed = {}, 0

    async def pester():
        nonlocal obeyed
        hub, connection = station.make_hub(), PhoneConnection(Role.REFEREE, "")
        for _ in range(700):
            station.clock.skip(random.random())
            hub.poll()
            known = []
            if presenters := hub.presenters():
                presenter = random.choice(presenters)
                ledgers[presenter.key], board = presenter.table.ledger, presenter.board
                known = [board.key, board.game, board.revision, random.choice(board.controls).id]
            message = random.choice(good_messages(*known))
            text = json.dumps(spoiled(message, random) if random.random() < 0.5 else message)
            if parsed := messages.parse(text):
                with suppress(SockGameError, HangUp):
                    answer = asyncio.ensure_future(hub.obey(connection, parsed))
                    while not answer.done():  # A tap is answered by its table's next poll.
                        await asyncio.wait([answer], timeout=0.001)
                        hub.poll()
                    answer.result()
                    obeyed += 1
        hub.close()

    try:
        asyncio.run(pester())
    finally:
        station.close()
    assert obeyed > 100 and any(ledger.live.rounds for ledger in ledgers.values())
    for ledger in ledgers.values():
        recording = ledger.recording  # A later table may have carried it on.
        assert read_any_log(recording.lines).at_last_line().summary() == recording.summary
