"""Phones that say at random what their pages say, and now and then something spoiled."""

import json

from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.web.codes import Role
from sockgame.web.site import PAGES
from tests.support.phone_messages import ODD_VALUES, good_changes, good_messages, spoiled
from tests.support.photos import CAMERA_HEIC, camera_jpeg

_LANGUAGES = ("en", "de", "es", "fr", "de-AT", "ja", "")
_NAMES = ("Owls", "Elks: Cy, Di", "Ann", "Red", "Rot", "Korken", "山田", "{0}", "<b>", "W" * 60)
_TIMES = ("21:30", "0:05", "9pm", "23.59", "")
_NOT_AT_RANDOM = ("hello", "choice", "offer-seat", "take-buttons", "touches", "tap")
_ODD_TEXTS = [each for each in ODD_VALUES if isinstance(each, str)]


def _token(path):
    return path.partition("#")[2]


def damaged(data, random):
    """Cut, or with a few bytes changed."""
    if random.random() < 0.3:
        return data[: random.randrange(len(data) + 1)]
    data = bytearray(data)
    for _ in range(random.randrange(1, 6) if data else 0):
        data[random.randrange(len(data))] = random.choice([0, 255, random.randrange(256)])
    return bytes(data)


class Visitor:
    """A spectator or an overlay, and what all pages share. `nonsense` is the share to spoil."""

    def __init__(self, network, tv, random, nonsense):
        self.network, self.tv, self.random, self.nonsense = network, tv, random, nonsense
        self.name, self.language = f"{random.random()}", random.choice(_LANGUAGES)
        self.feeds, self.values = {}, {}  # The latest of each feed, and of each kind of answer.
        self._task = self._asked = None
        self._hung_up = True

    @property
    def connected(self):
        if self._task and self._task.done() and not self._task.cancelled():
            self._task.result()
            assert self._hung_up, f"dropped without a reason, after {self._asked}"
        return self._task is not None and not self._task.done() and not self._hung_up

    @property
    def waiting_for(self):
        return self._asked if self.connected else None

    def act(self):
        if not self.connected:
            self._join()
        elif self.random.random() < 0.01:
            self._leave()
        elif not self._asked:
            message = self.message()
            if self.random.random() < self.nonsense:
                message = spoiled(message, self.random)
            self._asked = message
            self._say(message)

    def token(self):
        role = self.random.choice([Role.SPECTATOR, Role.OVERLAY])
        return _token(self.network.hub.codes.path(role))

    def message(self):
        return self.random.choice([{"say": "ping"}, self.random.choice(good_messages())])

    def hear(self, asked, value):
        self.values[asked["say"]] = value

    def any_of(self, things, otherwise=None):
        return self.random.choice(things) if things else otherwise

    def _join(self):
        if token := self.token():
            self.feeds, self._asked, self._hung_up = {}, None, False
            self._task, self._said = self.network.connect(self._on_event)
            self._say(
                {"say": "hello", "token": token, "language": self.language, "phone": self.name}
            )

    def _leave(self):
        self._said.put_nowait({"type": "websocket.disconnect", "code": 1001})
        self._hung_up = True

    def _say(self, message):
        self._said.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})

    def _on_event(self, event):
        self._hung_up |= event["type"] == "websocket.close"
        news = json.loads(event.get("text", "{}"))
        self.feeds |= news
        if (reply := news.get("reply")) and self._asked:
            asked, self._asked = self._asked, None
            kind = f"act {asked['action']['do']}" if asked["say"] == "act" else asked["say"]
            self.network.answered[kind, "value" in reply] += 1
            if "value" in reply:
                self.hear(asked, reply["value"])


class Referee(Visitor):
    def token(self):
        return _token(self.network.hub.codes.path(Role.REFEREE))

    def message(self):
        random, board = self.random, self.any_of(self.feeds.get("boards"))
        roll = random.random()
        if roll < 0.1 and "screen" in self.feeds:
            return self._for_the_tv(*self.feeds["screen"])
        if roll < 0.35 and board:
            return self._for_a_table(board)
        if roll < 0.4 and (evidence := self.values.pop("evidence", None)):
            ruling = {"step": evidence["step"], "remedy": random.randrange(3), "reason": "Seen"}
            return {**evidence["asked"], "say": "dispute", **ruling}
        messages = good_messages(**self._known(board))
        message = random.choice([each for each in messages if each["say"] not in _NOT_AT_RANDOM])
        if message["say"] == "open-tournament":
            listings = self.feeds.get("desk", {}).get("listings")
            message["tournament"] = self.any_of(listings, {"name": "Cup"})["name"]
        elif message["say"] == "deadline":
            message["at"] = random.choice(_TIMES)
        elif message["say"] == "play":
            message["table"] = random.choice([None, 0, 1])
        return message

    def hear(self, asked, value):
        super().hear(asked, value)
        if asked["say"] == "evidence":
            value["asked"] = asked
        if isinstance(value, dict) and "would_wipe" in value:
            self.values["may_wipe"] = value["would_wipe"]

    def _for_the_tv(self, serial, screen):
        if screen["prompt"]:
            return {"say": "text", "text": self.random.choice(_NAMES), "screen": serial}
        action = self.any_of(screen["offers"], {"action": "down"})["action"]
        return {"say": "press", "action": action, "screen": self.random.choice([serial, None])}

    def _for_a_table(self, board):
        table, controls = board["key"], board["controls"]
        if board["on_phone"] and board["start"] is not None and self.random.random() < 0.5:
            outcome = self.random.choice(["shown", "shown", "slept"])
            return {"say": "countdown", "table": table, "start": board["start"], "outcome": outcome}
        if not controls or self.random.random() < 0.1:
            return {"say": "ping", "table": table}
        main = [each for each in controls if "group" not in each]
        control = self.random.choice(self.random.choice([main or controls, controls]))["id"]
        return {"say": "tap", "table": table, "revision": board["revision"], "control": control}

    def _known(self, board):
        random, values, cup = self.random, self.values, self.feeds.get("tournament")
        known = {
            "new_name": random.choice(_NAMES),
            "number": random.choice([0, 0, 1, 1, 2, 3, 4]),
            "may_wipe": values.get("may_wipe", ()),
            "list_key": values.get("open-list", {"key": "1"})["key"],
        }
        if board:
            known |= {"table": board["key"], "revision": board["revision"]}
        if random.random() < 0.1 or "game" not in values:
            saved = [each.id for each in self.tv.host.journal.games(limit=12)]
            values["game"] = self.any_of(saved, "0")
        known["game"] = values["game"]
        if cup:
            matches = self.feeds.get(f"round {random.randrange(cup['round_count'] or 1)}") or {}
            called = [now for now, _ in cup["tables"] if now]
            match = self.any_of(random.choice([called, matches.get("matches")]), {"id": "1"})
            team = random.choice(cup["teams"])["name"]
            known |= {"cup": cup["name"], "match": match["id"], "team": team}
        return known


class CardPlayer(Visitor):
    def token(self):
        """One that the TV could show, which a bot's seat never has."""
        for scene in self.tv.ui.scenes:
            if isinstance(scene, CardTableScene) and self.network.status.origins:
                room, players = scene.table.room, scene.table.players
                tokens = [t for t, each in zip(room.tokens, players, strict=True) if not each.bot]
                return (token := self.any_of(tokens)) and (room.offered_as(token) or token)
        return None

    def act(self):
        if self.connected and not self.feeds.get("seat") and self.token() and not self._asked:
            self._leave()
        else:
            super().act()

    def message(self):
        random, view = self.random, (self.feeds.get("seat") or {}).get("view")
        if not (view and (offer := view.get("offer"))) or random.random() < 0.05:
            if random.random() < 0.5:
                return {"say": "offer-seat", "standing": random.random() < 0.2}
            unasked = {"turn": view["turn"] if view else 0, "choice": {"act": "pass"}}
            return {"say": "choice", "choice": unasked}
        choices = [each["choice"] for each in offer["buttons"]]
        if picking := offer.get("picking"):
            wanted = min(random.randint(picking["least"], picking["most"]), len(picking["cards"]))
            choices.append(
                {"act": picking["act"], "cards": random.sample(picking["cards"], wanted)}
            )
        return {"say": "choice", "choice": {"turn": view["turn"], "choice": self.any_of(choices)}}


class ButtonDevice(Visitor):
    """Its fingers go down at any time, and mostly stay there until GO."""

    def __init__(self, *args):
        super().__init__(*args)
        self._teams, self._held, self._heard, self._start = None, set(), None, None
        self._zero_us = self.random.randrange(10**9)

    @property
    def _now_us(self):
        return self.tv.clock.now_us() + self._zero_us

    def token(self):
        self._teams = None
        return _token(self.network.hub.codes.buttons_path(self.random.choice([0, 0, 0, 1, 2])))

    def message(self):
        random = self.random
        if not self._teams or random.random() < 0.003:
            self._teams = random.choice([[0, 1], [0, 1], [0, 1], [0], [1], [0, 1, 2, 3], []])
            self._held, self._heard, self._start = set(), None, None
            return {"say": "take-buttons", "teams": self._teams}
        team, start, touches = random.choice(self._teams), self._start, []
        searching = start and self._now_us > start["go_us"]
        if random.random() < (0.3 if searching or team not in self._held else 0.005):
            self._held ^= {team}
            touch = {"at_us": self._now_us, "team": team, "down": team in self._held}
            touches = [
                touch | {"start": start and start["id"], "cancelled": random.random() < 0.02}
            ]
        report = {"now_us": self._now_us, "heard": self._heard, "held": sorted(self._held)}
        report |= {"touches": touches, "start": start and start["id"]}
        return {"say": "touches", "report": report | {"slept": random.random() < 0.003}}

    def hear(self, asked, value):
        if asked["say"] == "touches":
            self._heard, self._start = [value["serial"], self._now_us], value["start"]


class Photographer(Visitor):
    """The `/photos` page, and whatever else a browser fetches."""

    @property
    def waiting_for(self):
        return self._asked if self._task and not self._task.done() else None

    def act(self):
        if self.waiting_for:
            return
        random = self.random
        path, query, body = self._request()
        self._asked = path
        code = _token(self.network.hub.codes.path(Role.REFEREE))
        headers = {"authorization": f"Bearer {code}", "accept-language": self.language}
        if spoil := random.random() < self.nonsense:
            if isinstance(body, dict):
                body = spoiled(body, random)
            elif body:
                body = damaged(body, random)
            else:
                query[random.choice([*query, "language"])] = random.choice(_ODD_TEXTS)
        if path == "/photos/change":
            body = json.dumps(body).encode()

        def hear(status, reply):
            assert status < 500, (path, query, body, reply)
            self.network.answered[path, status == 200] += 1
            if "value" in reply:
                self.values |= reply["value"]

        cut_short = spoil and random.random() < 0.1
        self._task = self.network.fetch(path, query, headers, body, hear, cut_short=cut_short)

    def _request(self):
        random, values = self.random, self.values
        item_set = self.any_of([*values.get("sets", ()), values.get("name", ""), "Shed"])
        item = self.any_of(values.get("items"), {"name": "Nut"})["name"]
        drawing = self.any_of(values.get("found"), {"picture": None})["picture"]
        picture = random.choice([values.get("picture"), drawing, None])
        photo = random.choice([camera_jpeg(orientation=random.randrange(9))] * 5 + [CAMERA_HEIC])
        changes = good_changes(item_set, item, random.choice(_NAMES), picture)
        shelf = self.any_of([*values.get("shelves", ()), ""])
        return random.choice(
            [
                ("/photos/set", {"name": random.choice([item_set, ""])}, None),
                ("/photos/set", {"name": item_set, "again": ""}, None),
                ("/photos/drawings", {"search": item, "shelf": shelf}, None),
                ("/photos/photo", {}, photo),
                ("/art/item", {"name": item, "own": picture or "", "small": ""}, None),
                (f"/{random.choice(PAGES)}", {}, None),
                *(("/photos/change", {}, change) for change in changes),
            ]
        )
