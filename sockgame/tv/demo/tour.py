"""A walk through every other kind of screen, for screenshots."""

from collections.abc import Callable

from sockgame.devices.controls import Action
from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.inputs import NOW, Award, Confirm, Foul
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.inputs import End
from sockgame.rules.race.state import RaceOptions, RacePhase
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.deal import Player, deal, usual_player
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.table.disputes import Dispute
from sockgame.tournament.actions import EnterScore, SetFinishBy
from sockgame.tournament.plan import Format, Plan
from sockgame.tv.demo.players import Script, SimulatedButtons, until
from sockgame.tv.disputes.scene import review
from sockgame.tv.home import TILES
from sockgame.tv.items.drawings import DrawingPicker
from sockgame.tv.items.phone import PhotoCode
from sockgame.tv.kit.scene import Scene, Ui
from sockgame.tv.match.packing import PackingScene
from sockgame.tv.race.scene import begin_race
from sockgame.tv.records.player_page import PlayerPage
from sockgame.tv.rig.wiring import WiringScene
from sockgame.tv.services import Services
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.deadline import DeadlineScene
from sockgame.tv.trial.scene import begin_trial

_UP, _DOWN, _OK = Action.UP, Action.DOWN, Action.OK
# A tile, and the pictures of it: each a name, and the actions that lead there from the last.
_MENUS: dict[str, dict[str, tuple[Action, ...]]] = {
    "Quick play": {"quick-play": ()},
    "Set up a match": {"set-up": (), "teams": (_DOWN, _OK), "team": (_UP, _OK), "typing": (_OK,)},
    "Players": {"players": ()},
    "How to play": {
        "how-to-play-1": (),
        **{f"how-to-play-{page}": (_OK,) for page in (2, 3, 4)},
    },
    "History": {
        "history": (),
        "history-game": (_OK, _DOWN),
        "review": (_OK,),
    },
    "Awards": {"awards": (), "award": (_OK,), "awards-for-everyone": (Action.NO,)},
    "Time trial": {"time-trial-players": ()},
    "Settings": {"settings": (), "keys": (_OK,)},
    "Items": {"item-sets": ()},
    "Print": {"print": (), "print-race-lists": (_OK,)},
    "Sock Race": {"race-set-up": ()},
    "Tournament": {"tournaments": (), "tournament-set-up": (_OK,)},
    "Supernatural Socks": {"supernatural": (), "supernatural-players": (_OK,)},
}
_RACERS = tuple(Team(name, ("",) * 4) for name in TEAM_NAMES[:4])
PUB_TEAMS = tuple(map(Team, (
    "Odd Socks", "Heel Turners", "Darn It", "Toe to Toe", "The Argyles", "Sole Mates",
    "Woolly Jumpers", "Cold Feet", "Knee Highs", "Lost in the Wash", "Purl Jam", "Holey Terrors",
    "Spin Cycle",
)))  # fmt: skip
_CARD_BOTS = (usual_player(1, "best"), usual_player(2, "random"))
_CARD_GAME_PRESSES = 36


class Tour:
    """Opens each screen in turn, and has its picture taken."""

    def __init__(
        self, ui: Ui, services: Services, buttons: SimulatedButtons, snap: Callable[[str], None]
    ) -> None:
        self._ui = ui
        self._services = services
        self._buttons = buttons
        self._snap = snap

    def run(self) -> Script:
        ui, services = self._ui, self._services
        services.host.records.refresh()
        services.host.records.finish_refresh()  # The demo's clock does not wait for a thread.
        services.host.players.add(services.host.records.names())
        menus = [self._menu(TILES[label][1](ui, services), each) for label, each in _MENUS.items()]
        packing = PackingScene(ui, services.library)
        menus.append(self._menu(packing, {"packing": (_DOWN, _OK, Action.RIGHT)}))
        wiring = WiringScene(ui, services.host.hardware, services.library)
        menus.append(self._menu(wiring, {"wiring-test": ()}))
        drawings = DrawingPicker(ui, "Toy car", lambda _: None)
        menus.append(self._menu(drawings, {"item-drawings": ()}))
        code = PhotoCode(ui, services.library, services.host.phone_bridge)
        menus.append(self._menu(code, {"item-photos": ()}))
        page = PlayerPage(ui, services.host, services.host.records.names()[0])
        menus += [self._menu(page, {"records": ()}), self._trial()]
        cups = [self._tournament("groups"), self._tournament("swiss"), self._tournament("knockout")]
        cards = [self._card_game(Player("Ann")), self._card_game(usual_player(0, "best"))]
        for visit in (*menus, self._race(), self._class_race(), *cups, *cards):
            yield from visit
            self._ui.scenes.close(self._ui.scenes[1])

    def _menu(self, scene: Scene, pictures: dict[str, tuple[Action, ...]]) -> Script:
        self._ui.scenes.open(scene)
        for name, actions in pictures.items():
            for action in actions:
                yield 0.3
                self._ui.act(action)
            yield 0.5
            self._snap(name)

    def _trial(self) -> Script:
        host, wheel = self._services.host, self._services.library.current_wheel()
        yield from self._menu(begin_trial(self._ui, host, "Ann", wheel, "slap"), {"time-trial": ()})

    def _race(self) -> Script:
        ui, teams = self._ui, range(len(_RACERS))
        race = begin_race(
            ui,
            self._services.host,
            new_setup(_RACERS, self._services.library.current_wheel(), RaceOptions(), seed=7),
        )
        ui.scenes.open(race)
        yield 1
        self._snap("race-line")
        for team in teams:
            self._buttons.move(team, down=True)
        yield from until(lambda: race.game.phase is RacePhase.RACING)
        for team in teams:
            self._buttons.move(team, down=False, after_s=0.2)
            for leg in range(1, 5):
                self._buttons.slap(team, after_s=leg * (1.9 + 0.45 * (team * 3 % 4)))
        yield 6
        self._snap("race")
        while race.game.phase is not RacePhase.OVER:
            yield 0.7
            if race.game.run.claims:
                self._snap("race-claim")
                ui.act(_OK)
        yield 2.5
        self._snap("race-result")
        review(ui, Dispute.live(race.table))
        yield 0.5
        self._snap("race-review")

    def _class_race(self) -> Script:
        wheel = self._services.library.current_wheel()
        teams = tuple(Team(name, ("",) * 2) for name in TEAM_NAMES)
        race = begin_race(
            self._ui, self._services.host, new_setup(teams, wheel, RaceOptions(), seed=7)
        )
        self._ui.scenes.open(race)
        yield 0.5
        self._ui.act(_OK)
        yield from until(lambda: race.game.phase is RacePhase.RACING)
        for team in (4, 9, 0, 6, 4, 11):
            yield 0.4
            race.rule(Award(NOW, team))
        yield 0.5
        self._snap("race-class")
        for ruling in (Confirm(NOW), End(NOW)):
            race.rule(ruling)
            yield 1
        self._snap("race-class-result")

    def _tournament(self, format: Format) -> Script:
        ui, tournaments = self._ui, self._services.tournaments
        tournaments.create(Plan(f"Pub night ({format})", PUB_TEAMS, format, tables=2))
        ui.scenes.open(
            BoardScene(ui, self._services.host, self._services.library, self._services.tournaments)
        )
        played = 0
        while called := self._called_matches():
            tournaments.do(EnterScore(called[0], (11, self._services.host.random.randrange(10))))
            played += 1
            yield 0.4
            if played == 6:
                self._snap(f"tournament-{format}")
                if format == "groups":
                    yield from self._between_rounds()
                    tournaments.do(SetFinishBy(tournaments.now_s() + 60 * 60))
                    client = TournamentClient(ui.scenes[1], tournaments)
                    yield from self._menu(DeadlineScene(client), {"tournament-deadline": ()})
                if format != "knockout":
                    return
        yield 2.5
        self._snap("tournament-podium")

    def _between_rounds(self) -> Script:
        self._ui.act(_OK)
        yield 0.5
        if table := self._services.host.phone_bridge.table:
            table.submit(Foul(NOW, 0, "peeking"), None)
        yield 2.5
        self._snap("tournament-between-rounds")

    def _called_matches(self) -> list[str]:
        tournament = self._services.tournaments.view.tournament
        return [table.now for table in (tournament.tables if tournament else ()) if table.now]

    def _card_game(self, first: Player) -> Script:
        """A person's hand; or, with only bots, the table in the middle of a game."""
        ui = self._ui
        dealt = deal((first, *_CARD_BOTS), 0, SavedDeck(None).deck, self._services.host.random)
        ledger = self._services.host.begin(SUPERNATURAL, dealt)
        ui.scenes.open(game := CardTableScene(ui, self._services.host, ledger, phones=False))
        for _ in range(_CARD_GAME_PRESSES):
            yield 0.7
            if game.picker and not game.covered:
                break
            ui.act(_OK)
        yield 0.9
        self._snap("supernatural-table" if first.bot else "supernatural-hand")
