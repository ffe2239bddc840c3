"""Works out which cards moved between two views of the table, so that they can fly there."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from sockgame.supernatural.deck import GHOSTS, TURNED_TOE
from sockgame.supernatural.views import Tabletop
from sockgame.tv.kit.layout import Box
from sockgame.tv.supernatural.places import Point, lanes, pile_point, spread


class Placed(NamedTuple):
    """A card at rest on the screen."""

    place: str
    seat: int | None
    face: str
    at: Point
    stacked: bool  # In a pile, a hand or a basket, where it is not drawn by itself.


class Flight(NamedTuple):
    """A card on its way from one place to another."""

    face: str
    start: Point
    end: Placed
    number: int | None  # Its place in the queue to take off, or None if it only shifts along.


def placed_cards(table: Tabletop) -> list[Placed]:
    cards = [
        *_stack("socks", None, ["sock-back"] * table.sock_pile_count, pile_point("socks")),
        *_stack("ghosts", None, ["ghost-back"] * table.ghost_pile_count, pile_point("ghosts")),
        *_stack("lost", None, ["sock-back"] * table.lost_count, pile_point("lost")),
        *_stack("spent", None, table.spent, pile_point("spent")),
    ]
    for at, (seat, lane) in enumerate(zip(table.seats, lanes(len(table.seats)), strict=True)):
        cards += _stack("hand", at, ["sock-back"] * seat.sock_count, lane.sock_hand)
        cards += _stack("hand", at, ["ghost-back"] * seat.ghost_count, lane.ghost_hand)
        cards += _stack("basket", at, seat.basket, (lane.basket.centre_x, lane.basket.centre_y))
        floor = [*seat.aside, *["sock-back"] * seat.laid_count]
        cards += _spread("floor", at, floor, lane.floor)
        cards += _spread("washer", at, seat.washer, lane.load(lane.washer))
        cards += _spread("dryer", at, seat.dryer, lane.load(lane.dryer))
    return cards


def flights(before: list[Placed], after: list[Placed]) -> list[Flight]:
    """Cards of a kind are alike, so each is paired with the likeliest that it could have been."""
    gone, come = _without_the_still(before, after), _without_the_still(after, before)
    pairs = []
    for alike in _LIKELIEST_FIRST:
        for new in tuple(come):
            if old := next((old for old in gone if alike(old, new)), None):
                gone.remove(old)
                come.remove(new)
                pairs.append((old, new))
    staying = [Flight(new.face, new.at, new, None) for new in come if not new.stacked]
    flying: list[Flight] = []
    for old, new in pairs:
        if not _same_place(old, new):
            face = old.face if new.face.endswith("-back") else new.face
            flying.append(Flight(face, old.at, new, len(flying)))
        elif not new.stacked:
            staying.append(Flight(new.face, old.at, new, None))
    # Left to right, which is the order in which they overlap.
    return sorted([*staying, *flying], key=lambda flight: flight.end.at)


def _without_the_still(cards: list[Placed], others: list[Placed]) -> list[Placed]:
    """Most cards stay in their stacks, and pairing those off one by one would cost a frame."""
    return list((Counter(cards) - Counter(card for card in others if card.stacked)).elements())


def _same_place(old: Placed, new: Placed) -> bool:
    return (old.place, old.seat) == (new.place, new.seat)


def _same_kind(old: Placed, new: Placed) -> bool:
    return old.face == new.face or {old.face, new.face} == {"toe", TURNED_TOE}


def _same_family(old: Placed, new: Placed) -> bool:
    ghosts = (*GHOSTS, "ghost-back")
    return (old.face in ghosts) == (new.face in ghosts)


_LIKELIEST_FIRST: tuple[Callable[[Placed, Placed], bool], ...] = (
    lambda old, new: _same_place(old, new) and (old.face, new.face) == ("toe", TURNED_TOE),
    lambda old, new: _same_place(old, new) and old.face == new.face,
    lambda old, new: old.seat == new.seat and _same_kind(old, new),
    _same_kind,
    lambda old, new: old.seat == new.seat and _same_family(old, new),
    _same_family,
)


def _stack(place: str, seat: int | None, faces: Iterable[str], at: Point) -> Iterator[Placed]:
    return (Placed(place, seat, face, at, stacked=True) for face in faces)


def _spread(place: str, seat: int, faces: Iterable[str], box: Box) -> list[Placed]:
    faces = list(faces)
    points = spread(box, faces)
    return [Placed(place, seat, face, at, False) for face, at in zip(faces, points, strict=True)]
