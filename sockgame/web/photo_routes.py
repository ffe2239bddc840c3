"""The requests that `/photos` makes. A photo is too big for the WebSocket, so they are plain HTTP.

Each shows the referee's token in a header, which a page from another site cannot send.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from sockgame.errors import SockGameError
from sockgame.sheets.pictures import MAX_PICTURE_BYTES, TOO_BIG
from sockgame.store.item_library import ItemLibrary
from sockgame.text import tr
from sockgame.web import limits
from sockgame.web.codes import Codes, Role
from sockgame.web.connection import json_in
from sockgame.web.limiter import ConnectionLimiter
from sockgame.web.photo_sets import Change, PhotoGoneError, PhotoSets, drawings
from sockgame.web.site import language_of

MAX_CHANGE_BYTES = 16 * 1024
UPLOADS_AT_ONCE = 2  # Each is held whole in memory.

# Closed, so that no later request inherits what a photo has used of the socket's allowance.
_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff", "connection": "close"}

log = logging.getLogger(__name__)


class _TooBigError(SockGameError):
    pass


class PhotoRoutes:
    """Checks the token and the size, and leaves the work to `PhotoSets`, off the event loop."""

    def __init__(self, library: ItemLibrary, codes: Codes, limiter: ConnectionLimiter) -> None:
        self._sets = PhotoSets(library)
        self._codes = codes
        self._limiter = limiter
        self._uploading = asyncio.Semaphore(UPLOADS_AT_ONCE)
        self._decoding = asyncio.Lock()

    def routes(self) -> list[Route]:
        return [
            Route("/photos/set", self._guarded(self._set)),
            Route("/photos/drawings", self._guarded(self._drawings)),
            Route("/photos/photo", self._guarded(self._photo), methods=["POST"]),
            Route("/photos/change", self._guarded(self._change), methods=["POST"]),
        ]

    def _guarded(
        self, work: Callable[[Request], Awaitable[object]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            token = request.headers.get("authorization", "").removeprefix("Bearer ")
            if self._codes.role_of(token) is not Role.REFEREE or request.client is None:
                return _reply(request, 401, error=tr("Only a referee's phone can do that"))
            try:
                with self._limiter.unmetered((request.client.host, request.client.port)):
                    return _reply(request, 200, value=await work(request))
            except SockGameError as error:
                status = {_TooBigError: 413, PhotoGoneError: 410}.get(type(error), 422)
                return _reply(request, status, error=str(error))
            except msgspec.DecodeError as error:
                return _reply(
                    request,
                    400,
                    error=tr("The station did not understand that ({error})", error=error),
                )
            except (ClientDisconnect, TimeoutError):
                return _reply(
                    request, 408, error=tr("The connection dropped, and nothing was changed")
                )
            except Exception:
                log.exception("A phone's request failed")
                return _reply(request, 500, error=tr("The station could not do that"))

        return answer

    async def _set(self, request: Request) -> object:
        name = request.query_params.get("name", "")
        if "again" in request.query_params:
            return await asyncio.to_thread(self._sets.view, name)
        return await asyncio.to_thread(self._sets.arrive, name, language_of(request))

    async def _drawings(self, request: Request) -> object:
        asked = request.query_params
        return await asyncio.to_thread(
            drawings, asked.get("search", ""), asked.get("shelf", ""), language_of(request)
        )

    async def _photo(self, request: Request) -> object:
        async with self._uploading:
            photo = await _body(request, MAX_PICTURE_BYTES, TOO_BIG)
            async with self._decoding:
                return await asyncio.to_thread(self._sets.hold, photo)

    async def _change(self, request: Request) -> object:
        body = await _body(request, MAX_CHANGE_BYTES, tr("That name is far too long"))
        change = msgspec.json.decode(body.decode(errors="replace"), type=Change)
        return await asyncio.to_thread(self._sets.change, change, language_of(request))


async def _body(request: Request, most_bytes: int, too_big: str) -> bytes:
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise _TooBigError(too_big)
    body, chunks = bytearray(), request.stream()
    while chunk := await asyncio.wait_for(anext(chunks, b""), limits.STALL_S):
        body += chunk
        if len(body) > most_bytes:
            raise _TooBigError(too_big)
    return bytes(body)


def _reply(request: Request, status: int, **members: object) -> Response:
    return Response(json_in(language_of(request), members), status, _HEADERS, "application/json")
