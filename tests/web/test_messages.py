"""Seeded fuzzing: of the parser, and of the hub with whatever the parser lets through."""

import asyncio
import json
from contextlib import suppress
from random import Random
from typing import get_args

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sockgame.errors import SockGameError
from sockgame.games import read_any_log
from sockgame.table.phone_bridge import Prompt, Screen
from sockgame.tournament.actions import RefereeAction
from sockgame.tournament.plan import Plan
from sockgame.web import messages
from sockgame.web.codes import Role
from sockgame.web.connection import HangUp, PhoneConnection
from sockgame.web.photo_sets import Change
from tests.support.phone_messages import ODD_VALUES, good_changes, good_messages, spoiled
from tests.support.phones import TEAMS, Station

JSON = st.recursive(
    st.sampled_from(ODD_VALUES) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


def test_the_samples_are_good_and_cover_every_kind_of_message():
    parsed = {type(messages.parse(json.dumps(each))) for each in good_messages()}
    assert parsed == set(get_args(messages.AnyMessage))


def test_they_cover_every_action_on_a_tournament_and_every_change_to_a_set():
    parsed = [messages.parse(json.dumps(each)) for each in good_messages()]
    actions = {type(each.action) for each in parsed if isinstance(each, messages.Act)}
    assert actions == set(get_args(RefereeAction))
    assert {type(msgspec.convert(each, Change)) for each in good_changes()} == set(get_args(Change))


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
            known = {}
            if presenters := hub.presenters():
                presenter = random.choice(presenters)
                ledgers[presenter.key], board = presenter.table.ledger, presenter.board
                known = {"table": board.key, "game": board.game, "revision": board.revision}
                known["control"] = random.choice(board.controls).id
            message = random.choice(good_messages(**known))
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
