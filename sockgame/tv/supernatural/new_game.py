"""Before a game: who plays, how the real cards are laid out, and who starts."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from sockgame.devices.controls import Action
from sockgame.rules.names import name_key
from sockgame.store.players import PlayerList
from sockgame.supernatural.deal import (
    BotName,
    Player,
    Seating,
    deal,
    draw_lots,
    usual_player,
    who_may_start,
)
from sockgame.supernatural.deck import MAX_PLAYERS, MIN_PLAYERS, Deck
from sockgame.supernatural.kind import SUPERNATURAL, SUPERNATURAL_CARDS
from sockgame.supernatural.performances import STAND_IN_NAMES
from sockgame.text import tr, trc, trn
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Size
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.kit.widgets import draw_title
from sockgame.tv.players.choosing import choose_player, list_those_who_have_played
from sockgame.tv.services import GameHost
from sockgame.tv.supernatural.cards import avatar_of, picture_of
from sockgame.tv.supernatural.companion_scene import CompanionScene
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.tv.supernatural.reference import draw_steps
from sockgame.words.supernatural.guide import set_up_steps

MAX_NAME = 20
_KINDS: dict[BotName | None, str] = {
    None: tr("A person"),
    "best": tr("Clever bot"),
    "random": tr("Silly bot"),
}


def _seated(listed: PlayerList, last: Sequence[Player], rival: BotName | None) -> list[Player]:
    """Last time's table, unless it lacks names or somebody at it is not here."""
    here = [person.name for person in listed.here()]
    seats = [
        player if player.bot else Player(listed.listed_as(player.name) or STAND_IN_NAMES[seat])
        for seat, player in enumerate(last)
    ]
    people = {player.name for player in seats if not player.bot}
    if here and not (seats and people <= set(here)):
        seats = [Player(name) for name in here[:MAX_PLAYERS]]
    seats = seats or [usual_player(0)]
    return seats if seats[1:] else [*seats, usual_player(1, rival)]


class NewGame(MenuScene):
    """Seats the people and the bots."""

    title = tr("Who is playing?")

    def __init__(
        self, ui: Ui, host: GameHost, deck: Deck, last: Sequence[Player], *, real_cards: bool
    ) -> None:
        self._host = host
        super().__init__(ui)
        self._deck = deck
        self._real_cards = real_cards
        list_those_who_have_played(ui, host)
        last = _seated(host.players, last, None if real_cards else "best")
        self._count = len(last)
        waiting = [each for p in host.players.here() if (each := Player(p.name)) not in last]
        seats = [*last, *waiting][:MAX_PLAYERS]
        self._seats = [*seats, *map(usual_player, range(len(seats), MAX_PLAYERS))]
        self._stood_up: dict[int, Player] = {}  # For a bot, until the seat is a person's again.
        self._phones = host.phone_bridge.status.state == "on"

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._seats[: self._count])

    def rows(self) -> Sequence[Row]:
        note = (
            tr("Next, lay out the cards.")
            if self._real_cards
            else tr("Next, find out who goes first.")
        )
        rows = [
            Row(tr("Start"), self._start, icon="play", note=note),
            Row(
                tr("Players"),
                value=str(self._count),
                on_adjust=self._change_count,
                icon="teams",
                note=tr("Two, three or four, in the order in which they sit, clockwise."),
            ),
            *(self._seat_row(seat, player) for seat, player in enumerate(self.players)),
        ]
        if self._may_use_phones:
            rows.append(
                Row(
                    trc("of cards", "Hands"),
                    value=tr("On phones") if self._phones else tr("On this screen"),
                    on_adjust=lambda _: setattr(self, "_phones", not self._phones),
                    icon="phone",
                    note=tr(
                        "On phones, each player scans a code. On this screen, players take "
                        "turns to look while the others look away."
                    ),
                )
            )
        return rows

    @property
    def _may_use_phones(self) -> bool:
        people = any(not player.bot for player in self.players)
        return people and not self._real_cards and self._host.phone_bridge.switch is not None

    def _seat_row(self, seat: int, player: Player) -> Row:
        picture = avatar_of(player, seat)
        if self._real_cards:
            note = tr("Choose who sits here.")
            return Row(player.name, partial(self._choose, seat), picture=picture, note=note)
        return Row(
            player.name,
            partial(self._edit, seat),
            _KINDS[player.bot],
            lambda step: self._seat(seat, cycled(list(_KINDS), player.bot, step)),
            picture=picture,
            note=tr(
                "A person, a clever bot that plans ahead, or a silly one that plays at random. "
                "Bots never peek."
            ),
        )

    def _change_count(self, step: int) -> None:
        self._count = cycled(range(MIN_PLAYERS, MAX_PLAYERS + 1), self._count, step)

    def _seat(self, seat: int, bot: BotName | None) -> None:
        old = self._seats[seat]
        if not old.bot:
            self._stood_up[seat] = old
        if not bot:
            self._seats[seat] = self._stood_up.get(seat, usual_player(seat))
        elif old.bot and old != usual_player(seat, old.bot):
            self._seats[seat] = Player(old.name, bot)
        else:
            self._seats[seat] = usual_player(seat, bot)

    def _edit(self, seat: int) -> None:
        rows = [Row(words, partial(self._seat, seat, bot)) for bot, words in _KINDS.items()]
        if self._seats[seat].bot:
            rows.insert(0, Row(tr("Rename"), partial(self._rename, seat)))
        else:
            rows.insert(0, Row(tr("Someone else"), partial(self._choose, seat)))
        self.open(Dialog(self.ui, self._seats[seat].name, choices=rows))

    def _choose(self, seat: int) -> None:
        others = [each.name for at, each in enumerate(self.players) if at != seat]

        def sit(name: str) -> None:
            self._seats[seat] = Player(name)

        choose_player(
            self.ui, self._host.players, tr("Who is player {number}?", number=seat + 1), sit, others
        )

    def _rename(self, seat: int) -> None:
        old = self._seats[seat]
        others = [name_key(each.name) for at, each in enumerate(self.players) if at != seat]

        def rename(name: str) -> None:
            self._seats[seat] = Player(name, old.bot) if name else usual_player(seat, old.bot)

        def check(name: str) -> str | None:
            return tr("Somebody else has that name") if name_key(name) in others else None

        title = tr("Player {number}’s name", number=seat + 1)
        self.open(TextEntry(self.ui, title, rename, old.name, max_length=MAX_NAME, check=check))

    def _start(self) -> None:
        ui = self.ui
        # A seat that was added, or given to a bot, brings a name that nobody typed.
        if len({name_key(player.name) for player in self.players}) < self._count:
            ui.banner.notify(tr("Two players have the same name. Rename one"))
            return
        who_starts = WhoStarts(ui, self._host.random, self.players, self._begin)
        ui.scenes.open(SetUp(ui, self._count, who_starts) if self._real_cards else who_starts)

    def _begin(self, first: int) -> None:
        ui = self.ui
        scene: Scene
        if self._real_cards:
            seating = Seating(self.players, first, self._deck)
            scene = CompanionScene(ui, self._host.begin(SUPERNATURAL_CARDS, seating))
        else:
            dealt = deal(self.players, first, self._deck, self._host.random)
            ledger = self._host.begin(SUPERNATURAL, dealt)
            scene = CardTableScene(
                ui, self._host, ledger, phones=self._phones and self._may_use_phones
            )
        ui.scenes.replace(self, scene)


class SetUp(Scene):
    """Walks through laying out the real cards."""

    def __init__(self, ui: Ui, players: int, then: Scene) -> None:
        super().__init__(ui)
        self.title = trn("Set up for {count} player", "Set up for {count} players", players)
        self._steps = set_up_steps(players)
        self._then = then

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        draw_steps(canvas, self._steps, ("washer", "tony", "ankle", "whities"), Size.BODY)

    def hints(self) -> Sequence[Hint]:
        return [Hint(Action.OK, tr("Done")), Hint(Action.BACK, tr("Back"))]

    def on_action(self, action: Action) -> None:
        if action is Action.OK:
            self.open(self._then)
        else:
            super().on_action(action)


class WhoStarts(MenuScene):
    """Picks the first player, by the rulebook's question or by lot."""

    title = tr("Who is wearing mismatched socks?")

    def __init__(
        self, ui: Ui, random: Random, players: Sequence[Player], on_chosen: Callable[[int], None]
    ) -> None:
        self._random = random
        super().__init__(ui)
        self._players = players
        self._on_chosen = on_chosen
        self._mismatched = [False] * len(players)

    def rows(self) -> Sequence[Row]:
        note = tr("Look at your feet! Whoever wears mismatched socks goes first.")
        done = tr("Done") if any(self._mismatched) else tr("Nobody")
        return [
            Row(done, self._settle, picture=picture_of("mismatched"), note=note),
            *(
                Row(
                    player.name,
                    partial(self._mismatched.__setitem__, seat, not self._mismatched[seat]),
                    ticked=self._mismatched[seat],
                    picture=avatar_of(player, seat),
                    note=note,
                )
                for seat, player in enumerate(self._players)
                if not player.bot
            ),
        ]

    def _settle(self) -> None:
        seats = who_may_start(self._mismatched)
        if len(seats) == 1:
            self._on_chosen(seats[0])
            return
        rows = [Row(tr("Draw lots"), lambda: self._draw_lots(seats), picture=picture_of("peg"))]
        for seat in seats:
            player, choose = self._players[seat], partial(self._on_chosen, seat)
            rows.append(Row(player.name, choose, picture=avatar_of(player, seat)))
        if any(self._players[seat].bot for seat in seats):
            way = tr("Choose, or leave it to luck.")
        elif len(seats) == 2:
            way = tr("Play rock, paper, scissors, or leave it to luck.")
        else:
            way = tr("Each tell a tale of a lost sock and vote for the best, or leave it to luck.")
        self.open(Dialog(self.ui, tr("Who goes first?"), way, rows))

    def _draw_lots(self, seats: Sequence[int]) -> None:
        self._on_chosen(seats[draw_lots(len(seats), self._random)])
