"""A walk through every other kind of screen, for screenshots."""

from collections.abc import Callable

from sockgame.devices.controls import Action
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.state import Phase, RaceOptions
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.deal import Player, deal
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.table.ledger import Ledger
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.plan import Format, Plan
from sockgame.tv.demo.players import Script, SimulatedButtons, until
from sockgame.tv.kit.studio import Studio
from sockgame.tv.race.scene import begin_race
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.tv.tournament.board import BoardScene

_DOWN, _OK = Action.DOWN, Action.OK
# A scene, and the pictures of it: each a name, and the actions that lead there from the last.
_MENUS: dict[str, dict[str, tuple[Action, ...]]] = {
    "match.setup:QuickPlayScene": {"quick-play": ()},
    "match.setup:SetUpScene": {"set-up": (), "team": (_DOWN, _OK), "typing": (_OK,)},
    "match.packing:PackingScene": {"packing": (_DOWN, _OK, Action.RIGHT)},
    "menus.how_to_play:HowToPlayScene": {
        "how-to-play-1": (),
        **{f"how-to-play-{page}": (_OK,) for page in (2, 3, 4)},
    },
    "menus.history:HistoryScene": {
        "history": (),
        "history-game": (_OK, _DOWN),
        "review": (_OK,),
    },
    "menus.settings:SettingsScene": {"settings": (), "keys": (_OK,)},
    "rig.wiring:WiringScene": {"wiring-test": ()},
    "items.sets:ItemSetsScene": {"item-sets": ()},
    "printing.menu:PrintScene": {"print": (), "print-race-lists": (_OK,)},
    "race.setup:RaceSetUpScene": {"race-set-up": ()},
    "tournament.lobby:TournamentsScene": {"tournaments": (), "tournament-set-up": (_OK,)},
    "supernatural.home:SupernaturalHome": {"supernatural": (), "supernatural-players": (_OK,)},
}
_RACERS = tuple(Team(name, ("",) * 4) for name in ("Red", "Blue", "Green", "Gold"))
_PUB_TEAMS = tuple(map(Team, (
    "Odd Socks", "Heel Turners", "Darn It", "Toe to Toe", "The Argyles", "Sole Mates",
    "Woolly Jumpers", "Cold Feet", "Knee Highs", "Lost in the Wash", "Purl Jam", "Holey Terrors",
    "Spin Cycle",
)))  # fmt: skip
_CARD_BOTS = (Player("Bobbin", "best"), Player("Purl", "random"))
_CARD_GAME_PRESSES = 36


class Tour:
    def __init__(
        self, studio: Studio, buttons: SimulatedButtons, snap: Callable[[str], None]
    ) -> None:
        self._studio = studio
        self._buttons = buttons
        self._snap = snap

    def run(self) -> Script:
        menus = [self._menu(scene_name, pictures) for scene_name, pictures in _MENUS.items()]
        cups = [self._tournament("groups"), self._tournament("knockout")]
        cards = [self._card_game(Player("Ann")), self._card_game(Player("Darner", "best"))]
        for visit in (*menus, self._race(), *cups, *cards):
            yield from visit
            self._studio.close(self._studio.scenes[1])

    def _menu(self, scene_name: str, pictures: dict[str, tuple[Action, ...]]) -> Script:
        self._studio.opener(scene_name)()
        for name, actions in pictures.items():
            for action in actions:
                yield 0.3
                self._studio.act(action)
            yield 0.5
            self._snap(name)

    def _race(self) -> Script:
        studio, teams = self._studio, range(len(_RACERS))
        race = begin_race(studio, new_setup(_RACERS, studio.current_wheel(), RaceOptions(), seed=7))
        studio.open(race)
        yield 1
        self._snap("race-line")
        for team in teams:
            self._buttons.move(team, down=True)
        yield from until(lambda: race.game.phase is Phase.RACING)
        for team in teams:
            self._buttons.move(team, down=False, after_s=0.2)
            for leg in range(1, 5):
                self._buttons.slap(team, after_s=leg * (1.9 + 0.45 * (team * 3 % 4)))
        yield 6
        self._snap("race")
        while race.game.phase is not Phase.OVER:
            yield 0.7
            if race.game.run.claims:
                self._snap("race-claim")
                studio.act(_OK)
        yield 2.5
        self._snap("race-result")

    def _tournament(self, format: Format) -> Script:
        studio, tournaments = self._studio, self._studio.tournaments
        tournaments.create(Plan(f"Pub night ({format})", _PUB_TEAMS, format, tables=2))
        studio.open(BoardScene(studio))
        played = 0
        while called := self._called_matches():
            tournaments.do(EnterScore(called[0], (11, studio.random.randrange(10))))
            played += 1
            yield 0.4
            if played == 6:
                self._snap(f"tournament-{format}")
                if format == "groups":
                    return
        yield 2.5
        self._snap("tournament-podium")

    def _called_matches(self) -> list[str]:
        tournament = self._studio.tournaments.view.tournament
        return [table.now for table in (tournament.tables if tournament else ()) if table.now]

    def _card_game(self, first: Player) -> Script:
        """A person's hand; or, with only bots, the table in the middle of a game."""
        studio = self._studio
        dealt = deal((first, *_CARD_BOTS), 0, SavedDeck(None).deck, studio.random)
        ledger = Ledger.begin(SUPERNATURAL, dealt, studio.journal, studio.clock)
        studio.open(game := CardTableScene(studio, ledger, phones=False))
        for _ in range(_CARD_GAME_PRESSES):
            yield 0.7
            if game.picker and not game.covered:
                break
            studio.act(_OK)
        yield 0.9
        self._snap("supernatural-table" if first.bot else "supernatural-hand")
