"""One WebSocket, from its origin and token to the reason that it ends."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from sockgame.errors import SockGameError
from sockgame.text import tr
from sockgame.web import limits, messages
from sockgame.web.codes import Role
from sockgame.web.connection import FeedValue, HangUp, PhoneConnection
from sockgame.web.hub import Hub
from sockgame.web.limiter import ConnectionLimiter
from sockgame.web.limits import Allowance
from sockgame.words.tournament_facts import worded

CLOSE_WAIT_S = 1.0
_GONE = (WebSocketDisconnect, RuntimeError, OSError)  # Starlette's ways of saying so.

log = logging.getLogger(__name__)


async def converse(hub: Hub, limiter: ConnectionLimiter, socket: WebSocket) -> None:
    host, peer = socket.headers.get("host"), socket.scope.get("client")
    if not peer or socket.headers.get("origin") not in (f"http://{host}", f"https://{host}"):
        await socket.close()
        return
    peer = (peer[0], peer[1])
    try:
        await socket.accept()
        hello = await _receive(socket, limits.HELLO_WAIT_S, limits.MAX_GUEST_MESSAGE_BYTES)
        if not isinstance(hello, messages.Hello):
            raise HangUp(HangUp.BAD_CODE)
        connection = hub.admit(hello)
        limiter.vouch_for(peer)
        try:
            await _until_either_ends(hub, connection, socket)
        finally:
            hub.feeds.leave(connection)
    except HangUp as ending:
        with suppress(*_GONE):
            await asyncio.wait_for(socket.close(ending.code), CLOSE_WAIT_S)
    except _GONE:  # Also TimeoutError, from a phone that has stalled.
        limiter.drop(peer)


async def _until_either_ends(hub: Hub, connection: PhoneConnection, socket: WebSocket) -> None:
    tasks = [
        asyncio.create_task(connection.deliver(socket.send_text, hub.giving_way)),
        asyncio.create_task(_listen(hub, connection, socket)),
    ]
    try:
        await next(asyncio.as_completed(tasks))
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _listen(hub: Hub, connection: PhoneConnection, socket: WebSocket) -> None:
    allowance = Allowance(limits.MESSAGES_PER_S, limits.MESSAGE_BURST)
    if connection.role is Role.BUTTONS:
        allowance = Allowance(limits.REPORTS_PER_S, limits.REPORT_BURST)
    referee = connection.role is Role.REFEREE
    most_bytes = limits.MAX_MESSAGE_BYTES if referee else limits.MAX_GUEST_MESSAGE_BYTES
    while True:
        message = await _receive(socket, limits.SILENCE_S, most_bytes)
        if not allowance.spend():
            raise HangUp(HangUp.TOO_FAST)
        # Shielded: a phone that drops out must not leave a change half made.
        reply = await asyncio.shield(_reply_to(message, hub, connection))
        if isinstance(reply, HangUp):
            raise reply
        async with asyncio.timeout(limits.STALL_S):
            await socket.send_text("{" + FeedValue("reply", reply).text(connection.language) + "}")


async def _reply_to(
    message: messages.Message, hub: Hub, connection: PhoneConnection
) -> dict[str, object] | HangUp:
    """It raises nothing: if the phone has gone, asyncio would print even a refusal as a crash."""
    try:
        return {"id": message.id, "value": await hub.obey(connection, message)}
    except SockGameError as error:
        return {"id": message.id, "error": str(worded(error))}
    except HangUp as ending:
        return ending
    except Exception:
        log.exception("A phone's request failed")
        return {"id": message.id, "error": tr("The station could not do that")}


async def _receive(socket: WebSocket, within_s: float, most_bytes: int) -> messages.Message:
    try:
        async with asyncio.timeout(within_s):
            event = await socket.receive()
    except TimeoutError:
        raise HangUp(HangUp.SILENT) from None
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect
    text = event.get("text") or ""
    message = messages.parse(text) if len(text.encode()) <= most_bytes else None
    if message is None:
        raise HangUp(HangUp.BAD_MESSAGE)
    return message
