"""A phone drops out, or the phones are turned off, while the station is working on a request."""

import asyncio
import gc
import json
from concurrent.futures import Future
from unittest.mock import AsyncMock, Mock

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.plan import Plan
from sockgame.web.codes import Role
from sockgame.web.connection import HangUp, PhoneConnection
from sockgame.web.conversation import converse
from sockgame.web.messages import RefereeMatch
from tests.support.phones import TEAMS, Station


@pytest.mark.parametrize(
    ("error", "logged"),
    [
        (lambda: SockGameError("Too late"), []),
        (lambda: HangUp(HangUp.BAD_MESSAGE), []),
        (KeyError, ["A phone's request failed"]),
    ],
    ids=["refusal", "hanging up", "fault"],
)
def test_its_request_is_finished_and_only_a_fault_reaches_the_terminal(caplog, error, logged):
    async def drop_out():
        begun, gone, finished = asyncio.Event(), asyncio.Event(), asyncio.Event()

        async def obey(*_):
            begun.set()
            await gone.wait()
            finished.set()
            raise error()

        async def fail_to_deliver(*_):
            await begun.wait()
            raise OSError

        hub = Mock(obey=obey)
        hub.admit.return_value = connection = PhoneConnection(Role.REFEREE, "")
        connection.deliver = fail_to_deliver
        socket = AsyncMock(headers={"host": "tv", "origin": "http://tv"}, scope={"client": ("", 1)})
        socket.receive.side_effect = [
            {"type": "websocket.receive", "text": json.dumps(each)}
            for each in ({"say": "hello", "token": "x"}, {"say": "ping"})
        ]
        await converse(hub, Mock(), socket)
        gone.set()
        await asyncio.wait_for(finished.wait(), 10)

    gc.collect()
    caplog.clear()
    asyncio.run(drop_out())
    gc.collect()  # That is when asyncio complains of an error that nobody heard.
    assert caplog.messages == logged


@pytest.mark.parametrize("outcome", ["leased", "refused", "not begun"])
def test_a_match_that_was_being_taken_is_left_free_and_nothing_is_printed(caplog, outcome):
    station, begun, lease = Station(None, on=False), Future(), Mock()
    station.tournaments.create(Plan("Cup", TEAMS, "knockout")).result()
    station.tournaments.begin = begin = Mock(return_value=begun)
    if outcome != "not begun":
        begun.set_running_or_notify_cancel()

    async def turn_off():
        asked = RefereeMatch(tournament="Cup", match="1")
        referee = PhoneConnection(Role.REFEREE, "")
        request = asyncio.create_task(station.make_hub().obey(referee, asked))
        while not (begin.called or request.done()):
            await asyncio.sleep(0.001)
        request.cancel()
        await asyncio.wait([request])
        assert request.cancelled()
        if outcome == "leased":
            begun.set_result(lease)
        elif outcome == "refused":
            begun.set_exception(SockGameError("It is on another table"))
        await asyncio.sleep(0.001)

    gc.collect()
    caplog.clear()
    asyncio.run(turn_off())
    station.close()
    assert (lease.leave.called, begun.cancelled()) == (outcome == "leased", outcome == "not begun")
    begun = begin = station = None
    gc.collect()
    assert not caplog.messages
