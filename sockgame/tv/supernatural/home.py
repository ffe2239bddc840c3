"""The way in to Supernatural Socks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from sockgame.errors import SockGameError
from sockgame.games import read_any_log
from sockgame.store.recording import SavedGame
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.deal import Player, Seating
from sockgame.supernatural.kind import SUPERNATURAL, SUPERNATURAL_CARDS
from sockgame.supernatural.wording import PLACEHOLDER_NOTE
from sockgame.table.ledger import Ledger
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, MenuScene
from sockgame.tv.kit.scene import Scene
from sockgame.tv.kit.studio import Studio
from sockgame.tv.menus import saved_games
from sockgame.tv.supernatural.cards import picture_of
from sockgame.tv.supernatural.companion_scene import CompanionScene
from sockgame.tv.supernatural.deck_editor import DeckEditor
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.tv.supernatural.new_game import NewGame
from sockgame.tv.supernatural.reference import reference_rows

_GAMES_LOOKED_AT = 100


def resume(studio: Studio, game_id: str) -> Scene:
    """The screen that carries on a saved game of either kind."""
    journal, clock = studio.journal, studio.clock
    if journal.game(game_id).game == SUPERNATURAL_CARDS.name:
        return CompanionScene(studio, Ledger.resume(SUPERNATURAL_CARDS, game_id, journal, clock))
    ledger = Ledger.resume(SUPERNATURAL, game_id, journal, clock)
    people = sum(not player.bot for player in ledger.setup.players)
    phones = people > 0 and studio.phone_bridge.status.state == "on"
    if people > 1 and studio.phone_bridge.switch and not phones:
        studio.notify("For hands on phones, pause and choose Phones")
    return CardTableScene(studio, ledger, phones=phones)


class SupernaturalHome(MenuScene):
    title = "Supernatural Socks"

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._saved_deck = SavedDeck(studio.folder)
        self._games: list[SavedGame] = []
        self._rows: list[Row] = []
        studio.notify(self._saved_deck.problem)

    def on_show(self) -> None:
        kinds = (SUPERNATURAL.name, SUPERNATURAL_CARDS.name)
        recent = self.studio.journal.games(limit=_GAMES_LOOKED_AT)
        self._games = [game for game in recent if game.game in kinds]
        rows = self._make_rows()
        if len(rows) != len(self._rows):
            self.menu.index = 0
        self._rows = rows

    def rows(self) -> Sequence[Row]:
        return self._rows

    def _make_rows(self) -> list[Row]:
        studio, saved = self.studio, self._saved_deck
        last = next((game for game in self._games if game.summary.started), None)
        return [
            *([self._resume_row(last)] if last and not last.summary.finished else []),
            Row(
                "Play on the TV",
                partial(self._new_game, SUPERNATURAL.name),
                picture=picture_of("wilbur"),
                note="Get your socks through the wash while ghosts interfere. For two to four, "
                "people or bots. It needs no cards, and teaches as you play.",
            ),
            Row(
                "Play with the real cards",
                self._with_real_cards,
                picture=picture_of("basket"),
                note="The TV shows the set-up, prompts each step, and keeps the score.",
            ),
            *reference_rows(studio, saved.deck),
            Row(
                "The deck’s numbers",
                self._edit_deck,
                "Placeholders" if saved.is_placeholder else "Your own",
                icon="checklist",
                note=PLACEHOLDER_NOTE if saved.is_placeholder else "As entered from your cards.",
            ),
        ]

    def _resume_row(self, game: SavedGame) -> Row:
        carry_on = partial(saved_games.resume, self.studio, game)
        return Row("Resume", carry_on, icon="resume", note=saved_games.score_of(game))

    def _edit_deck(self) -> None:
        self.studio.open(DeckEditor(self.studio, self._saved_deck))

    def _with_real_cards(self) -> None:
        start = partial(self._new_game, SUPERNATURAL_CARDS.name)
        if not self._saved_deck.is_placeholder:
            start()
            return
        text = "Most points here are placeholders, so the scores may not match your cards."
        rows = [Row("Enter my cards’ numbers", self._edit_deck), Row("Play anyway", start)]
        self.studio.open(Dialog(self.studio, "Check the points first", text, rows))

    def _new_game(self, kind: str) -> None:
        real_cards, deck = kind == SUPERNATURAL_CARDS.name, self._saved_deck.deck
        self.studio.open(
            NewGame(self.studio, deck, self._last_players(kind), real_cards=real_cards)
        )

    def _last_players(self, kind: str) -> Sequence[Player]:
        if last := next((game for game in self._games if game.game == kind), None):
            with suppress(SockGameError):
                seating: Seating = read_any_log(self.studio.journal.lines(last.id)[:1]).setup
                return seating.players
        return ()
