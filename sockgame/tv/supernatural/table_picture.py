"""The table: each player's laundry, the piles, and the cards on their way between them.

It is drawn in many small remembered parts, so that a frame costs only what moves in it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence

from sockgame.art import palette
from sockgame.supernatural.board import Choice
from sockgame.supernatural.deal import Player
from sockgame.supernatural.deck import Deck
from sockgame.supernatural.scoring import points
from sockgame.table.supernatural import Show
from sockgame.text import trc
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.easing import ease_out, spring
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.scene import Ui
from sockgame.tv.supernatural import lane_picture, places
from sockgame.tv.supernatural.cards import (
    CardWidth,
    card_box,
    draw_face,
    draw_load,
    draw_phases,
    draw_tonys,
)
from sockgame.tv.supernatural.motion import Flight, flights, placed_cards
from sockgame.tv.supernatural.places import Point, SeatArea
from sockgame.words.supernatural.guide import round_text

FLIGHT_US = 600_000
_TAKE_OFFS_US = 400_000  # However many cards move, the last has left by now.
_SHAKE_US = 700_000
_ALL_STILL_US = FLIGHT_US + _SHAKE_US  # A score hops once its socks have landed.
_ON_A_DRYER = ("dress", "tony", "last-tony", "dirty", "scored", "broken")
_ON_A_WASHER = ("ankle", "keep", "whities", "guarded", "spared", "threat", "lost", "blocked")


class TablePicture:
    """Draws the cards on the table, and moves them as events are told."""

    def __init__(self, ui: Ui, players: Sequence[Player], show: Show) -> None:
        self._ui = ui
        self._players = players
        self._lanes = places.lanes(len(players))
        self._placed = placed_cards(show.table)
        self.follow(show)

    def follow(self, show: Show) -> None:
        table = show.table
        placed = placed_cards(table)
        self._bound_for: dict[tuple[str, int | None], list[Flight]] = defaultdict(list)
        flying = 0
        for flight in flights(self._placed, placed):
            self._bound_for[flight.end.place, flight.end.seat].append(flight)
            flying += flight.number is not None
        self._take_off_gap_us = _TAKE_OFFS_US // max(flying, 4)
        self._placed, self.show = placed, show
        self._since_us = self._ui.clock.now_us()
        self._worths = [points(table.deck, s.dryer) if s.dryer else None for s in table.seats]

    def draw(self, canvas: Canvas, aim: Choice | None = None) -> None:
        """`aim` is a choice that the player at the screen is considering."""
        table = self.show.table
        age_us = self._ui.progress(self._since_us, _ALL_STILL_US) * _ALL_STILL_US
        tonys = table.spent.count("tony")
        _draw_headings(canvas, self._lanes[0], table.round, tonys, last=table.last_round)
        self._draw_lanes(canvas, self._lit_bay(aim), age_us)
        piles = (
            ("socks", trc("pile", "Socks"), "sock-back", table.sock_pile_count),
            ("ghosts", trc("pile", "Ghosts"), "ghost-back", table.ghost_pile_count),
            ("lost", trc("pile", "Lost"), "lost-back", table.lost_count),
            (
                "spent",
                trc("pile", "Played"),
                table.spent[0] if table.spent else "",
                len(table.spent),
            ),
        )
        for pile in piles:
            _draw_pile(canvas, *pile, table.deck)
        draw_phases(canvas, table.phase, places.ROWS.x, places.PHASES_Y)
        self._draw_cards(canvas, aim, age_us)

    def _draw_lanes(self, canvas: Canvas, lit: Box | None, age_us: float) -> None:
        table, event = self.show.table, self.show.event
        kind = event.kind if event else None
        everyones = kind in ("moved", "refill", "last-lap", "over")
        acting = () if everyones else (event.seat,) if event else table.waiting_for
        shaken = _share(age_us, _SHAKE_US) if event else 1
        shake = round(6 * (1 - shaken) * math.sin(shaken * 30))
        hop = round(26 * (1 - spring(_share(age_us - FLIGHT_US, _SHAKE_US))))
        for lane, player, seat, worth in zip(
            self._lanes, self._players, table.seats, self._worths, strict=True
        ):
            bay = lit if lit in (lane.washer, lane.dryer) else None
            washing, acts = bay == lane.washer or kind == "moved", lane.seat in acting
            scoring, first = acts and kind == "scored", lane.seat == table.first
            lane_picture.draw_lane(canvas, lane, bay, broken=seat.broken, acting=acts)
            lane_picture.draw_player(canvas, lane, player, seat, table.deck, first=first)
            lane_picture.draw_washer(canvas, lane, shake * washing, guarded=seat.guarded)
            lane_picture.draw_dryer(
                canvas, lane, shake * (bay == lane.dryer), worth, broken=seat.broken
            )
            lane_picture.draw_score(canvas, lane, seat.score, hop * scoring, scoring=scoring)

    def _lit_bay(self, aim: Choice | None) -> Box | None:
        """The machine that is being aimed at, or that something is happening to."""
        event = self.show.event
        if aim and aim.target is not None:
            lane = self._lanes[aim.target]
            on_dryer = aim.act != "take" and aim.cards != ("whities",)
        elif event and event.kind in (*_ON_A_DRYER, *_ON_A_WASHER):
            thrown = event.target is not None and event.kind not in ("threat", "blocked")
            lane = self._lanes[event.target or 0 if thrown else event.seat]
            on_dryer = event.kind in _ON_A_DRYER
        else:
            return None
        return lane.dryer if on_dryer else lane.washer

    def _draw_cards(self, canvas: Canvas, aim: Choice | None, age_us: float) -> None:
        deck, (marked_seat, marked) = self.show.table.deck, self._marked_sock(aim)
        airborne = []
        for place, bound in self._bound_for.items():
            lying = []
            for flight in bound:
                flown = _share(age_us - (flight.number or 0) * self._take_off_gap_us, FLIGHT_US)
                if flight.number is not None and flown < 1:
                    airborne.append((flight.face, _on_its_way(flight, flown)))
                elif not flight.end.stacked:
                    lying.append((flight.face, _on_its_way(flight, flown)))
            if lying:
                in_danger = marked if place == ("washer", marked_seat) else None
                draw_load(canvas, tuple(lying), deck, in_danger)
        for face, (x, y) in airborne:
            draw_face(canvas, face, card_box(x, y, CardWidth.TABLE), deck)

    def _marked_sock(self, aim: Choice | None) -> tuple[int | None, str | None]:
        event, question = self.show.event, self.show.table.question
        if aim and aim.act == "take" and aim.cards:
            return aim.target, aim.cards[0]
        if event and event.kind == "threat":
            return event.seat, event.cards[0]
        return (question.seat, question.sock) if question else (None, None)


@cached_drawing
def _draw_headings(canvas: Canvas, lane: SeatArea, number: int, tonys: int, *, last: bool) -> None:
    y, colour = places.HEADING_Y, palette.MUSTARD if last else palette.CREAM
    canvas.text(round_text(number, last=last), lane.player.x, y, Size.LABEL, colour, align="left")
    columns = {
        trc("laundry", "Laid"): lane.floor,
        trc("laundry", "Washer"): lane.washer,
        trc("laundry", "Dryer"): lane.dryer,
    }
    for word, box in (*columns.items(), (trc("laundry", "Basket"), lane.basket)):
        canvas.text(word, box.centre_x, y + 6, Size.SMALL, palette.LILAC)
    draw_tonys(canvas, tonys, Box.around(places.PILES.centre_x, y, 180, 56))


@cached_drawing
def _draw_pile(canvas: Canvas, name: str, word: str, face: str, count: int, deck: Deck) -> None:
    box, card = places.pile_box(name), card_box(*places.pile_point(name), CardWidth.TABLE)
    canvas.panel(box, palette.NIGHT, 22)
    if count:
        draw_face(canvas, face, card, deck)
    else:
        canvas.panel(card, palette.PLUM, 10)
    x, y = (card.right + box.right) / 2, box.centre_y - 26
    # A long word lies over the card's edge, like a label that is sewn on.
    width = min(canvas.text_width(word, Size.SMALL) + 10, box.width)
    label = Box.around(min(x, box.right - width / 2), y, width, 36)
    if label.x < card.right:
        canvas.panel(label, palette.NIGHT, 12)
    canvas.text(word, label.centre_x, y, Size.SMALL, palette.LILAC, width=width)
    canvas.text(str(count), x, box.centre_y + 20, Size.LABEL)


def _on_its_way(flight: Flight, flown: float) -> Point:
    if flown == 1 or flight.start == flight.end.at:
        return flight.end.at
    (x, y), (end_x, end_y), eased = flight.start, flight.end.at, ease_out(flown)
    arc = 0 if flight.number is None else 46 * math.sin(math.pi * eased)
    return x + (end_x - x) * eased, y + (end_y - y) * eased - arc


def _share(age_us: float, duration_us: int) -> float:
    return 1 if age_us >= duration_us else max(0, age_us / duration_us)
