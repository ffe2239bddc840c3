"""What a player's phone says besides the news: warnings, everyone's laundry, and the rules."""

from typing import Literal

from msgspec import Struct

from sockgame.supernatural.deck import KINDS, Card, Deck
from sockgame.supernatural.scoring import points
from sockgame.supernatural.views import Ending, Laundry, Tabletop
from sockgame.text import tr, trc
from sockgame.words.supernatural.cards import PLACEHOLDER_NOTE, number_text
from sockgame.words.supernatural.guide import IDEA, LAST_LAP, ROUND, Caption

_ENDINGS: dict[Ending, Caption] = {
    "maybe-next": Caption(tr("Next round may be the last"), tr("Ghosts left to draw: {ghosts}")),
    "maybe-this": Caption(tr("This may be the last round"), tr("If so, washers score nothing.")),
    "this": Caption(tr("This is the last round"), tr("Washers score nothing.")),
}
_ON_THIS_PHONE = (
    Caption(tr("Watch the TV"), tr("It is the table. This phone shows what only you may see.")),
    Caption(tr("Yellow means you"), tr("When the box at the top turns yellow, answer under it.")),
    Caption(tr("Tap any card"), tr("Its points and its rule appear in that box.")),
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
        until = (
            tr("It will not score again.")
            if table.last_round
            else tr("It scores nothing this round.")
        )
        found.append(Alert("broken", Caption(tr("Your dryer is broken"), until), "broken-dryer"))
    found += [
        Alert(
            "rival-broken",
            Caption(tr("{name}’s dryer is broken", name=laundry.name)),
            "broken-dryer",
        )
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
        Chapter(tr("The idea"), IDEA),
        Chapter(tr("On this phone"), _ON_THIS_PHONE),
        Chapter(tr("A round"), (*ROUND.values(), LAST_LAP)),
        Chapter(
            tr("The cards"), cards=KINDS, footnote=PLACEHOLDER_NOTE if deck == placeholders else ""
        ),
    )


def _washer(table: Tabletop, laundry: Laundry) -> str:
    if laundry.guarded:
        return tr("Dave guards it")
    return tr("Dave guards it next round") if laundry.guarded_next and not table.last_round else ""


def _dryer(table: Tabletop, laundry: Laundry) -> str:
    if laundry.broken:
        return trc("dryer", "Broken")
    worth = number_text(points(table.deck, laundry.dryer))
    return tr("Worth {points}", points=worth) if laundry.dryer else ""
