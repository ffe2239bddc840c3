"""Carries a room's private views to its seats, and their choices back."""

from sockgame.errors import SockGameError
from sockgame.table.phone_bridge import PhoneBridge, Room
from sockgame.web import messages
from sockgame.web.codes import Role, same_token
from sockgame.web.connection import Feeds, HangUp, PhoneConnection

_UNSENT = object()


class Seats:
    """The card players' phones. Each is sent only its own view."""

    def __init__(self, phone_bridge: PhoneBridge, feeds: Feeds) -> None:
        self._phone_bridge = phone_bridge
        self._feeds = feeds
        self._room: Room | None = None
        self._sent: dict[str, object] = {}  # Each token's last view.

    def connection_for(self, hello: messages.Hello) -> PhoneConnection | None:
        room = self._phone_bridge.room
        for seat, token in enumerate(room.tokens if room else ()):
            if same_token(hello.token, token):
                return PhoneConnection(Role.SEAT, token, seat)
        return None

    def poll(self) -> None:
        room = self._room = self._phone_bridge.room
        tokens = list(room.tokens) if room else []
        seated = self._feeds.open_to(Role.SEAT)
        for connection in seated:
            if connection.token not in tokens:
                connection.end(HangUp.BAD_CODE)
        for token in self._sent.keys() - set(tokens):
            del self._sent[token]
            self._feeds.forget(token)
        if room is None:
            return
        room.connected = frozenset(tokens.index(each.token) for each in seated if not each.ended)
        for token, view in zip(tokens, room.views, strict=True):
            if self._sent.get(token, _UNSENT) is not view:
                self._sent[token] = view
                self._feeds.publish("seat", {"page": room.page, "view": view}, [token])

    def choose(self, connection: PhoneConnection, message: messages.SeatChoice) -> None:
        room = self._phone_bridge.room
        if room is None or connection.token not in room.tokens:
            raise HangUp(HangUp.BAD_CODE)
        if (choice := messages.parse_choice(message, room.choice_type)) is None:
            raise SockGameError("That is not a move in this game")
        self._phone_bridge.choose(room, room.tokens.index(connection.token), choice)

    def close(self) -> None:
        if self._room:
            self._room.connected = frozenset()
