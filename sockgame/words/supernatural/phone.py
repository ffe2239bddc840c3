"""What a player's phone says besides the news: warnings, everyone's laundry, and the rules."""

from typing import Literal

from msgspec import Struct

from sockgame.supernatural.deck import KINDS, Card, Deck
from sockgame.supernatural.scoring import points
from sockgame.supernatural.views import Ending, Laundry, Tabletop
from sockgame.words.supernatural.cards import PLACEHOLDER_NOTE, number_text
from sockgame.words.supernatural.guide import IDEA, LAST_LAP, ROUND, Caption

_ENDINGS: dict[Ending, Caption] = {
    "maybe-next": Caption("Next round may be the last", "Ghosts left to draw: {ghosts}"),
    "maybe-this": Caption("This may be the last round", "If so, washers score nothing."),
    "this": Caption("This is the last round", "Washers score nothing."),
}
_ON_THIS_PHONE = (
    Caption("Watch the TV", "It is the table. This phone shows what only you may see."),
    Caption("Yellow means you", "When the box at the top turns yellow, answer under it."),
    Caption("Tap any card", "Its points and its rule appear in that box."),
)


class Alert(Struct, frozen=True):
    """It stays on the phone for as long as it is true, whatever the news."""

    kind: Literal["ending", "broken", "rival-broken"]
    caption: Caption
    picture: str


class Standing(Struct, frozen=True):
    """One player's place, and what their machines will do."""

    seat: int
    place: int  # Equal scores share one.
    washer: str
    dryer: str


class Chapter(Struct, frozen=True):
    """A part of How to play."""

    title: str
    steps: tuple[Caption, ...] = ()
    cards: tuple[Card, ...] = ()
    footnote: str = ""


def alerts(table: Tabletop, seat: int) -> tuple[Alert, ...]:
    if table.phase == "over":
        return ()
    found = []
    if ending := _ENDINGS.get(table.ending):
        found.append(Alert("ending", ending.filled(ghosts=table.ghost_pile_count), "tony"))
    if table.seats[seat].broken:
        until = "It will not score again." if table.last_round else "It scores nothing this round."
        found.append(Alert("broken", Caption("Your dryer is broken", until), "broken-dryer"))
    found += [
        Alert("rival-broken", Caption(f"{laundry.name}’s dryer is broken"), "broken-dryer")
        for at, laundry in enumerate(table.seats)
        if laundry.broken and at != seat
    ]
    return tuple(found)


def standings(table: Tabletop) -> tuple[Standing, ...]:
    return tuple(
        Standing(
            at,
            1 + sum(score > laundry.score for score in table.scores),
            _washer(table, laundry),
            _dryer(table, laundry),
        )
        for at, laundry in enumerate(table.seats)
    )


def how_to_play(deck: Deck, placeholders: Deck) -> tuple[Chapter, ...]:
    return (
        Chapter("The idea", IDEA),
        Chapter("On this phone", _ON_THIS_PHONE),
        Chapter("A round", (*ROUND.values(), LAST_LAP)),
        Chapter("The cards", cards=KINDS, footnote=PLACEHOLDER_NOTE * (deck == placeholders)),
    )


def _washer(table: Tabletop, laundry: Laundry) -> str:
    if laundry.guarded:
        return "Dave guards it"
    return "Dave guards it next round" if laundry.guarded_next and not table.last_round else ""


def _dryer(table: Tabletop, laundry: Laundry) -> str:
    if laundry.broken:
        return "Broken"
    return f"Worth {number_text(points(table.deck, laundry.dryer))}" if laundry.dryer else ""
