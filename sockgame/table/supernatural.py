"""Runs a game of Supernatural Socks: luck, bots, phones, and the pace at which events are told.

The engine settles many events at once. They are shown one at a time, and nobody is asked anything
until the last has been seen, so a phone never runs ahead of the TV.
"""

from enum import Enum
from random import Random
from typing import Self

from msgspec import Struct

from sockgame.art.supernatural import TINTS
from sockgame.store.supernatural_deck import placeholder_deck
from sockgame.supernatural.board import Board, Choice, Event, EventKind
from sockgame.supernatural.bots import BOTS
from sockgame.supernatural.choices import legal_choices, waiting_for
from sockgame.supernatural.deal import Player, draw_lots
from sockgame.supernatural.deck import Card, Deck, in_order
from sockgame.supernatural.game import Luck, Play, Supernatural
from sockgame.supernatural.views import SeatView, Tabletop, seat_view, tabletop
from sockgame.table.ledger import Ledger
from sockgame.table.room import Room
from sockgame.text import tr, trc
from sockgame.words.supernatural.cards import NAMES, SHORT_NAMES, about_text, values_text
from sockgame.words.supernatural.events import narrate, rule_shown_by
from sockgame.words.supernatural.guide import Caption
from sockgame.words.supernatural.phone import (
    Alert,
    Chapter,
    Standing,
    alerts,
    how_to_play,
    standings,
)
from sockgame.words.supernatural.questions import WordedQuestion, offer, waiting_text

# A bot always takes this long, so that its speed says nothing about its hand.
BOT_THINKS_US = 900_000
_FIRST_TIME_US = 5_500_000  # Long enough to read the rule.
_AGAIN_US = 2_400_000
_ROUTINE_US = 1_500_000
_ROUTINE: tuple[EventKind, ...] = ("round", "pair", "no-pair", "pass", "haunt", "refill", "keep")
_PAUSED = Caption(tr("Waiting for the TV"), tr("The game is paused there."))


class Pace(Enum):
    """How long each event stays on the TV."""

    STEADY = trc("pace", "Steady")
    BRISK = trc("pace", "Brisk")
    BY_HAND = tr("Wait for us")


class Show(Struct, frozen=True):
    """What the whole room may see. With no event, the game waits for `table.waiting_for`."""

    table: Tabletop
    event: Event | None
    caption: Caption
    turn: int  # Names the open question, so that a late answer cannot land on the next.


class Answer(Struct, frozen=True):
    """What a phone sends."""

    turn: int
    choice: Choice


class CardNote(Struct, frozen=True):
    """What a phone says about one kind of card."""

    name: str
    short_name: str
    points: str
    about: str
    tint: str


class PhoneView(Struct, frozen=True):
    """What a phone is sent."""

    hand: SeatView
    caption: Caption
    offer: WordedQuestion | None
    turn: int
    notes: dict[Card, CardNote]  # Of every kind, held or not.
    alerts: tuple[Alert, ...]
    standings: tuple[Standing, ...]
    guide: tuple[Chapter, ...]


class CardTable:
    """The only writer of a card game. `choose` is the one way in, from the TV or a phone."""

    def __init__(self, ledger: Ledger[Supernatural], rng: Random, last: Self | None = None) -> None:
        """After `last`, phones keep their seats, and no rule is lingered over again."""
        self._ledger = ledger
        self._rng = rng
        game = ledger.live
        self.players: tuple[Player, ...] = game.board.deal.players
        seats = len(self.players)
        self.room: Room = (
            last.room if last else Room("supernatural", seats, Answer, self._from_phone)
        )
        self.room.on_choice = self._from_phone
        self.pace: Pace = last.pace if last else Pace.STEADY
        self._paused = False
        self._notes = {card: _note(card, game.board.deal.deck) for card in NAMES}
        self._guide = how_to_play(game.board.deal.deck, placeholder_deck())
        # A resumed game tells again what followed the last choice, which nobody may have seen.
        self._told = game.news_from
        self._explained: set[str] = last._explained if last else set()
        self._put_up(game.board, None)
        self.poll()

    @property
    def finished(self) -> bool:
        return self.show.table.phase == "over"

    def hand(self, seat: int) -> SeatView:
        """For that seat's eyes only."""
        return seat_view(self._board, seat)

    def pause(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            self._since_us = self._ledger.now_us()
            self._send_to_phones()

    def skip(self) -> None:
        """The room has seen this event."""
        self._skipped = True

    def choose(self, seat: int, turn: int, choice: Choice) -> None:
        """A person's answer. One that is late, illegal or not theirs to give is dropped."""
        board = self._ledger.live.board
        asked = not self._paused and not self.show.event and turn == self.show.turn == board.asked
        if asked and not self.players[seat].bot:
            choice = Choice(choice.act, in_order(choice.cards), choice.target)
            if choice in legal_choices(board, seat):
                self._play(seat, choice)

    def poll(self) -> None:
        game, now_us = self._ledger.announce(), self._ledger.now_us()
        self._name_the_game()
        if self._paused or self._ledger.holding or (self.finished and self.show.event):
            return
        if event := self.show.event:
            if not (self._skipped or self._has_had_its_time(event, now_us - self._since_us)):
                return
            self._explained.add(rule_shown_by(event))
        board = game.board
        if self._told < len(game.beats):
            beat = game.beats[self._told]
            self._told += 1
            self._put_up(beat.board, beat.event)
        elif board.question and board.question.outcomes:
            self._ledger.enter(Luck(now_us, draw_lots(board.question.outcomes, self._rng)))
        elif board is not self._board or event:
            self._put_up(board, None)
        elif now_us - self._since_us >= BOT_THINKS_US:
            self._let_a_bot_play(board)

    def _let_a_bot_play(self, board: Board) -> None:
        for seat in waiting_for(board):
            if bot := self.players[seat].bot:
                self._play(seat, BOTS[bot](seat_view(board, seat), self._rng))
                return

    def _play(self, seat: int, choice: Choice) -> None:
        now_us = self._ledger.now_us()
        self._ledger.enter(Play(now_us, seat, choice.act, choice.cards, choice.target))
        self._name_the_game()

    def _name_the_game(self) -> None:
        recording = self._ledger.recording
        resumable = recording.summary.started and not recording.summary.finished
        self.room.game_id = recording.id if resumable else None

    def _from_phone(self, seat: int, answer: Answer) -> None:
        self.choose(seat, answer.turn, answer.choice)

    def _has_had_its_time(self, event: Event, shown_us: int) -> bool:
        again_us = _ROUTINE_US if event.kind in _ROUTINE else _AGAIN_US
        match self.pace:
            case Pace.BY_HAND:
                return False
            case Pace.BRISK:
                return shown_us >= again_us * 2 // 3
        explained = rule_shown_by(event) in self._explained
        return shown_us >= (again_us if explained else _FIRST_TIME_US)

    def _put_up(self, board: Board, event: Event | None) -> None:
        self._board, table = board, tabletop(board)
        caption = narrate(event, table) if event else waiting_text(table)
        self.show = Show(table, event, caption, board.asked)
        self._since_us, self._skipped = self._ledger.now_us(), False
        self._send_to_phones()

    def _send_to_phones(self) -> None:
        show = self.show
        caption = _PAUSED if self._paused else show.caption
        for seat, player in enumerate(self.players):
            if not player.bot:
                hand = self.hand(seat)
                asked = None if self._paused or show.event else offer(hand, warn=False)
                self.room.views[seat] = PhoneView(
                    hand,
                    caption,
                    asked,
                    show.turn,
                    self._notes,
                    alerts(show.table, seat),
                    standings(show.table),
                    self._guide,
                )


def _note(card: Card, deck: Deck) -> CardNote:
    worth = values_text(deck, card)
    return CardNote(NAMES[card], SHORT_NAMES[card], worth, about_text(deck, card), TINTS[card])
