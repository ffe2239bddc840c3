"""A phone that drops out while the station is working on its request."""

import asyncio
import gc
import json
from unittest.mock import AsyncMock, Mock

import pytest

from sockgame.errors import SockGameError
from sockgame.web.codes import Role
from sockgame.web.connection import HangUp, PhoneConnection
from sockgame.web.conversation import converse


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
