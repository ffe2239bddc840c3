"""The real hub and routes on the TV's virtual time, with queues in place of sockets."""

import asyncio
import json
from collections import Counter
from functools import partial
from itertools import count
from urllib.parse import urlencode

from sockgame.games import GAMES
from sockgame.store.seats import SavedSeats
from sockgame.table.phone_bridge import Status
from sockgame.tv.items.phone import PhoneChoice
from sockgame.web.codes import TV, Codes, Role
from sockgame.web.conversation import converse
from sockgame.web.hub import Hub
from sockgame.web.limiter import ConnectionLimiter
from sockgame.web.photo_routes import PhotoRoutes
from sockgame.web.site import make_site

_HOST = "127.0.0.1:7625"  # Only ever shown.
_ORIGIN = f"http://{_HOST}"
_TURNS_A_PASS = 8  # Of the event loop: enough for a request to be read, obeyed and answered.


class _VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, clock):
        self.time = lambda: clock.now_us() / 1e6
        super().__init__()


class Network:
    """The phones' `Switch`. Nothing happens but in `poll`, which raises what went wrong."""

    def __init__(self, tv, random):
        self.status, self.hub, self.answered = Status(), None, Counter()
        self._tv, self._random, self._loop = tv, random, _VirtualLoop(tv.clock)
        self._wanted, self._requests, self._background, self._ports = False, [], [], count(1)
        bridge = tv.host.phone_bridge
        bridge.switch, bridge.said_as = self, tv.services.said_as
        bridge.saved_seats = SavedSeats(tv.host.folder)
        tv.ui.tasks.append(PhoneChoice(tv.ui, tv.library, bridge))

    def turn(self, on):
        self._wanted = on

    def revoke(self):
        if self.hub:
            self.hub.revoke_referees()

    def prefer(self, origin):
        pass

    def poll(self):
        if self._wanted and not self.hub:
            self._start()
        elif self.hub and not self._wanted:
            self.stop()
        if self.hub:
            self._loop.run_until_complete(self._make_a_pass())
            for task in (*self._requests, *self._background):
                if task.done():
                    task.result()
            self._requests = [task for task in self._requests if not task.done()]

    def stop(self):
        if self.hub:
            self._loop.run_until_complete(self._wind_up())
            self.hub, self.status, self._requests = None, Status(), []

    def close(self):
        self.stop()
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()

    def connect(self, on_event):
        """Gives the socket's task, and the queue of what the phone says to it."""
        said = asyncio.Queue()
        said.put_nowait({"type": "websocket.connect"})
        scope = {"type": "websocket", "path": "/live"}
        return self._call(scope, {"origin": _ORIGIN}, said, on_event), said

    def fetch(self, path, query, headers, body, on_reply, *, cut_short=False):
        """`on_reply` is given the status, and the reply if it is JSON."""
        said, events = asyncio.Queue(), []
        said.put_nowait({"type": "http.request", "body": body or b"", "more_body": cut_short})
        said.put_nowait({"type": "http.disconnect"})

        def hear(event):
            events.append(event)
            if event["type"] == "http.response.body":
                is_json = (b"content-type", b"application/json") in events[0]["headers"]
                on_reply(events[0]["status"], json.loads(event["body"]) if is_json else {})

        scope = {"type": "http", "path": path, "method": "GET" if body is None else "POST"}
        scope["query_string"] = urlencode(query, errors="surrogatepass").encode()
        return self._call(scope, headers, said, hear)

    def _call(self, scope, headers, said, on_event):
        async def send(event):
            on_event(event)

        scope["headers"] = [(k.encode(), v.encode()) for k, v in {"host": _HOST, **headers}.items()]
        scope["client"] = ("127.0.0.1", next(self._ports))
        self._requests.append(task := self._loop.create_task(self._site(scope, said.get, send)))
        return task

    def _start(self):
        tv, host, limiter = self._tv, self._tv.host, ConnectionLimiter()
        self.hub = hub = Hub(
            codes=Codes(host.folder),
            phone_bridge=host.phone_bridge,
            journal=host.journal,
            tournaments=tv.tournaments,
            new_setup=tv.library.match_setup,
            clock=tv.clock,
            random=self._random,
            spins_cardboard=lambda: tv.ui.settings.value.spinner == "cardboard",
            board_for=lambda name: GAMES[name].board(),
            waits_for=host.head_starts,
        )
        photos = PhotoRoutes(tv.library, hub.codes, limiter).routes()
        self._site = make_site(host.folder, partial(converse, hub, limiter), photos)
        self._background = [self._loop.create_task(each) for each in hub.background_tasks()]

    async def _make_a_pass(self):
        hub, codes = self.hub, self.hub.codes
        hub.poll()
        for _ in range(_TURNS_A_PASS):
            await asyncio.sleep(0)
        self.status = Status(
            "on",
            (_ORIGIN,),
            codes.problem,
            *map(codes.path, (Role.REFEREE, Role.SPECTATOR, Role.OVERLAY)),
            *map(hub.feeds.count, (Role.REFEREE, Role.SPECTATOR)),
            hub.referee_joins,
            _HOST,
            codes.typed_code,
            codes.buttons_path(TV),
            hub.feeds.count(Role.BUTTONS),
        )

    async def _wind_up(self):
        self.hub.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
