"""Carries a room's private views to its seats, and their choices back."""

from sockgame.errors import SockGameError
from sockgame.table.phone_bridge import PhoneBridge, new_token
from sockgame.table.room import Refusal, Room, seat_among
from sockgame.text import tr
from sockgame.web import messages
from sockgame.web.codes import Role
from sockgame.web.connection import Feeds, HangUp, PhoneConnection
from sockgame.web.pictures import qr_picture

_CODES = {
    Refusal.UNKNOWN: HangUp.BAD_CODE,
    Refusal.TAKEN: HangUp.SEAT_TAKEN,
    Refusal.HANDED_OVER: HangUp.SEAT_HANDED_OVER,
}


class _SeatConnection(PhoneConnection):
    def __init__(self, token: str, seat: int, phone: str) -> None:
        super().__init__(Role.SEAT, token, seat)
        self.phone = phone


class Seats:
    """The card players' phones. Each is sent only its own view.

    A phone whose game is saved, but not on the TV, stays connected and waits for it.
    """

    def __init__(self, phone_bridge: PhoneBridge, feeds: Feeds) -> None:
        self._phone_bridge = phone_bridge
        self._feeds = feeds
        self._room: Room | None = None
        self._sent: dict[str, tuple[object, ...]] = {}  # What each token's feeds were made from.

    def connection_for(self, hello: messages.Hello) -> PhoneConnection | None:
        # Pages that give no name must not all pass for one phone.
        phone = hello.phone or new_token()
        _, seat = self._find(self._phone_bridge.room, hello.token, phone)
        if seat is Refusal.UNKNOWN:
            return None
        if isinstance(seat, Refusal):
            raise HangUp(_CODES[seat])
        return _SeatConnection(hello.token, seat, phone)

    def poll(self) -> None:
        on_tv = self._room = self._phone_bridge.room
        seated: dict[str, tuple[Room | None, int]] = {}
        for connection in self._feeds.open_to(Role.SEAT):
            assert isinstance(connection, _SeatConnection)
            room, seat = self._find(on_tv, connection.token, connection.phone)
            if isinstance(seat, Refusal):
                connection.end(_CODES[seat])
            else:
                seated[connection.token] = (room, seat)
        for token in self._sent.keys() - seated.keys():
            del self._sent[token]
            self._feeds.forget(token)
        for token, (room, seat) in seated.items():
            self._publish(token, room, seat)
        if on_tv:
            on_tv.connected = frozenset(seat for room, seat in seated.values() if room)

    def obey(self, connection: PhoneConnection, message: messages.SeatMessage) -> None:
        assert isinstance(connection, _SeatConnection)
        room, seat = self._find(self._phone_bridge.room, connection.token, connection.phone)
        if isinstance(seat, Refusal):
            raise HangUp(_CODES[seat])
        if room is None:
            raise SockGameError(tr("Your game is not on the TV"))
        if isinstance(message, messages.OfferSeat):
            room.offer(connection.token, standing=message.standing)
        elif (choice := messages.parse_choice(message, room.choice_type)) is not None:
            self._phone_bridge.choose(room, seat, choice)
        else:
            raise SockGameError(tr("That is not a move in this game"))

    def close(self) -> None:
        if self._room:
            self._room.connected = frozenset()

    def _find(
        self, on_tv: Room | None, token: str, phone: str
    ) -> tuple[Room | None, int | Refusal]:
        """With the room, if the token is of the game on the TV."""
        if on_tv and (seat := on_tv.admit(token, phone)) is not Refusal.UNKNOWN:
            return on_tv, seat
        for seats in self._phone_bridge.saved_seats.games.values():
            if (seat := seat_among(seats, token, phone)) is not Refusal.UNKNOWN:
                return None, seat
        return None, Refusal.UNKNOWN

    def _publish(self, token: str, room: Room | None, seat: int) -> None:
        view = room.views[seat] if room else None
        offered = room.offered_as(token) if room else None
        link = self._phone_bridge.link_with(offered) if offered else None
        if self._sent.get(token) != (room, view, link):
            self._sent[token] = (room, view, link)
            self._feeds.publish("seat", room and {"page": room.page, "view": view}, [token])
            self._feeds.publish(
                "handOver", link and {"link": link, "qr": qr_picture(link)}, [token]
            )
