"""The phones' thread: one event loop for the sockets, the feeds and the phone tables."""

import asyncio
import socket
import time
from collections.abc import Mapping
from functools import partial

import uvicorn

from sockgame.store.item_library import ItemLibrary
from sockgame.table.phone_bridge import Status
from sockgame.text import tr
from sockgame.web import addresses, limits
from sockgame.web.codes import TV, Role
from sockgame.web.conversation import converse
from sockgame.web.hub import Hub
from sockgame.web.limiter import ConnectionLimiter
from sockgame.web.network_name import NetworkName
from sockgame.web.photo_routes import PhotoRoutes
from sockgame.web.service import ServerRun
from sockgame.web.site import make_site

POLL_S = 0.01
IDLE_POLL_S = 0.05
WATCH_THE_NETWORK_S = 2.0
NO_NETWORK = tr("This machine is on no network. Join a Wi-Fi, or start a hotspot")


def serve(run: ServerRun, hub: Hub, library: ItemLibrary, environment: Mapping[str, str]) -> None:
    # With Windows' usual loop, one phone that gives up while connecting closes the port for good.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with addresses.listen(addresses.endpoint_from(environment)) as listener, runner:
        runner.run(_Server(run, hub, library, listener).serve())


class _Server:
    def __init__(
        self, run: ServerRun, hub: Hub, library: ItemLibrary, listener: socket.socket
    ) -> None:
        self._run = run
        self._listener = listener
        self._host, self._port = listener.getsockname()
        self._limiter = ConnectionLimiter()
        self._hub = hub
        self._addresses = self._find_addresses()
        self._name = NetworkName(self._port)
        config = uvicorn.Config(
            make_site(
                library.folder,
                partial(converse, self._hub, self._limiter),
                PhotoRoutes(library, hub.codes, self._limiter).routes(),
            ),
            **self._limiter.protocols(),
            ws_max_size=limits.MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=None,  # The pages ping.
            timeout_keep_alive=2,
            timeout_graceful_shutdown=2,
            proxy_headers=False,
            server_header=False,
            lifespan="off",
            access_log=False,
            log_config=None,
            log_level="critical",  # A stranger's bad request is no news to the station's terminal.
        )
        self._uvicorn = uvicorn.Server(config)

    async def serve(self) -> None:
        serving = asyncio.create_task(self._uvicorn.serve([self._listener]))
        tasks = [
            asyncio.create_task(c)
            for c in (self._watch_the_network(), *self._hub.background_tasks())
        ]
        try:
            while not (self._run.stopping or serving.done()):
                for task in tasks:
                    if task.done():
                        task.result()
                await self._hub.giving_way.to_the_tv(time.monotonic() + POLL_S)
                self._poll()
                await asyncio.sleep(POLL_S if self._hub.busy else IDLE_POLL_S)
        finally:
            self._poll()  # A last revocation still counts.
            for task in tasks:
                task.cancel()
            self._uvicorn.should_exit = True
            self._limiter.drop_all()
            await serving
            self._hub.close()
            await self._name.close()

    def _poll(self) -> None:
        run, hub = self._run, self._hub
        while run.revokes:
            run.revokes.popleft()
            hub.revoke_referees()
        hub.poll()
        hosts = [*(self._addresses or [addresses.LOOPBACK]), *filter(None, [self._name.host])]
        origins = [f"http://{host}:{self._port}" for host in hosts]
        run.status = Status(
            "on",
            tuple(sorted(origins, key=lambda origin: origin != run.preferred_origin)),
            hub.codes.problem if self._addresses else NO_NETWORK,
            hub.codes.path(Role.REFEREE),
            hub.codes.path(Role.SPECTATOR),
            hub.codes.path(Role.OVERLAY),
            hub.feeds.count(Role.REFEREE),
            hub.feeds.count(Role.SPECTATOR),
            hub.referee_joins,
            origins[-1 if self._name.host else 0].removeprefix("http://"),
            hub.codes.typed_code,
            hub.codes.buttons_path(TV),
            hub.feeds.count(Role.BUTTONS),
        )

    async def _watch_the_network(self) -> None:
        """A hotspot may come up after the phones were turned on."""
        while True:
            await self._name.follow(self._addresses)
            await asyncio.sleep(WATCH_THE_NETWORK_S)
            self._limiter.sweep()
            self._addresses = await asyncio.to_thread(self._find_addresses)

    def _find_addresses(self) -> list[str]:
        if self._host != addresses.EVERY_INTERFACE:
            return [self._host]
        return addresses.likeliest_addresses(addresses.interfaces())
