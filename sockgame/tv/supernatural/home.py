"""The way in to Supernatural Socks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from sockgame.errors import SockGameError
from sockgame.store.recording import SavedGame
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.deal import Player, Seating
from sockgame.supernatural.kind import SUPERNATURAL, SUPERNATURAL_CARDS
from sockgame.text import tr, trc
from sockgame.tv import saved_games
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import GameHost
from sockgame.tv.supernatural.cards import picture_of
from sockgame.tv.supernatural.deck_editor import DeckEditor
from sockgame.tv.supernatural.new_game import NewGame
from sockgame.tv.supernatural.reference import reference_rows
from sockgame.words.supernatural.cards import PLACEHOLDER_NOTE

_GAMES_LOOKED_AT = 100


class SupernaturalHome(MenuScene):
    """The card game's first menu."""

    title = tr("Supernatural Socks")

    def __init__(self, ui: Ui, host: GameHost) -> None:
        self._host = host
        super().__init__(ui)
        self._saved_deck = SavedDeck(host.folder)
        self._games: list[SavedGame] = []
        self._rows: list[Row] = []
        ui.banner.notify(self._saved_deck.problem)

    def on_show(self) -> None:
        kinds = (SUPERNATURAL.name, SUPERNATURAL_CARDS.name)
        recent = self._host.journal.games(limit=_GAMES_LOOKED_AT)
        self._games = [game for game in recent if game.game in kinds]
        rows = self._make_rows()
        if len(rows) != len(self._rows):
            self.menu.index = 0
        self._rows = rows

    def rows(self) -> Sequence[Row]:
        return self._rows

    def _make_rows(self) -> list[Row]:
        ui, saved = self.ui, self._saved_deck
        last = next((game for game in self._games if game.summary.started), None)
        return [
            *([self._resume_row(last)] if last and not last.summary.finished else []),
            Row(
                tr("Play on the TV"),
                partial(self._new_game, SUPERNATURAL.name),
                picture=picture_of("wilbur"),
                note=tr(
                    "Get your socks through the wash while ghosts interfere. For two to four, "
                    "people or bots. It needs no cards, and teaches as you play."
                ),
            ),
            Row(
                tr("Play with the real cards"),
                self._with_real_cards,
                picture=picture_of("basket"),
                note=tr("The TV shows the set-up, prompts each step, and keeps the score."),
            ),
            *reference_rows(ui, saved.deck),
            Row(
                tr("The deck’s numbers"),
                self._edit_deck,
                tr("Placeholders") if saved.is_placeholder else trc("deck’s numbers", "Your own"),
                icon="checklist",
                note=PLACEHOLDER_NOTE
                if saved.is_placeholder
                else tr("As entered from your cards."),
            ),
        ]

    def _resume_row(self, game: SavedGame) -> Row:
        carry_on = partial(saved_games.resume, self.ui, self._host, game)
        return Row(tr("Resume"), carry_on, icon="resume", note=saved_games.score_of(game))

    def _edit_deck(self) -> None:
        self.open(DeckEditor(self.ui, self._saved_deck))

    def _with_real_cards(self) -> None:
        start = partial(self._new_game, SUPERNATURAL_CARDS.name)
        if not self._saved_deck.is_placeholder:
            start()
            return
        text = tr("Most points here are placeholders, so the scores may not match your cards.")
        rows = [Row(tr("Enter my cards’ numbers"), self._edit_deck), Row(tr("Play anyway"), start)]
        self.open(Dialog(self.ui, tr("Check the points first"), text, rows))

    def _new_game(self, kind: str) -> None:
        real_cards, deck = kind == SUPERNATURAL_CARDS.name, self._saved_deck.deck
        self.open(
            NewGame(self.ui, self._host, deck, self._last_players(kind), real_cards=real_cards)
        )

    def _last_players(self, kind: str) -> Sequence[Player]:
        if last := next((game for game in self._games if game.game == kind), None):
            with suppress(SockGameError):
                seating: Seating = saved_games.read_saved(self._host, last).setup
                return seating.players
        return ()
