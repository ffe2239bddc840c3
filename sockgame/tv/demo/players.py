"""Two teams and a referee, as a script that yields how long to wait before going on."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from random import Random

from sockgame.devices.controls import Action
from sockgame.table.devices import GPIO_TIMING, DeviceEvent, Signal, TeamEdge
from sockgame.table.screen_wheel import ScreenWheel
from sockgame.tv.kit.scene import Ui
from sockgame.tv.match.scene import MatchScene, MatchShowing
from sockgame.words.alphabet import alphabetical

Script = Iterator[float]  # Seconds.

_GLANCE_S = 0.02
_FREE_CHOICE = "Guitar pick"
# So that one match shows every kind of round. Ordinary finds follow.
_STORY = ("find", "twitch", "dead-heat", "wrong-item", "void", "both-twitch", "peeking")


class SimulatedButtons:
    """Arcade buttons, bounce and all."""

    name = "simulated buttons"
    timing = GPIO_TIMING

    def __init__(self, now_us: Callable[[], int], random: Random) -> None:
        self._now_us = now_us
        self._random = random
        self._edges: list[TeamEdge] = []

    def move(self, team: int, *, down: bool, after_s: float = 0) -> None:
        t_us = self._now_us() + 1 + round(after_s * 1e6)
        for bounce in range(1 + 2 * self._random.randint(0, 2)):
            self._edges.append(TeamEdge(t_us, team, down == (bounce % 2 == 0)))
            t_us += self._random.randint(100, 900)
        self._edges.sort(key=lambda edge: edge.t_us)

    def slap(self, team: int, after_s: float = 0) -> None:
        self.move(team, down=True, after_s=after_s)
        self.move(team, down=False, after_s=after_s + 0.12)

    def reported_until_us(self) -> None:
        return None

    def drain(self) -> Iterable[DeviceEvent]:
        now_us = self._now_us()
        due = [edge for edge in self._edges if edge.t_us <= now_us]
        self._edges = self._edges[len(due) :]
        return due


class LoadedWheel(ScreenWheel):
    """Lands on some given spaces first, so that the special ones are sure to be seen."""

    def __init__(self, random: Random, spaces: Iterable[int | None]) -> None:
        super().__init__(random)
        self._spaces = iter(spaces)

    def unlock(self, space_count: int, draw_space: Callable[[], int]) -> None:
        def draw() -> int:
            space = next(self._spaces, None)
            return draw_space() if space is None else space

        super().unlock(space_count, draw)


class Players:
    """Simulated people, who play the demo through the same keys and buttons as real ones."""

    def __init__(
        self, ui: Ui, buttons: SimulatedButtons, random: Random, snap: Callable[[str], None]
    ) -> None:
        self._ui = ui
        self._random = random
        self._snap = snap
        self._buttons = buttons

    def play(self, board: MatchScene) -> Script:
        yield 1
        self._snap("wheel")
        for story in chain(_STORY, repeat("find")):
            yield from self._spin(board)
            yield from self._start(board, story)
            if story != "twitch":
                yield from self._search(board, story)
            yield from until(lambda: board.showing in (MatchShowing.VERDICT, MatchShowing.WINNER))
            yield 1.2
            if board.showing is MatchShowing.WINNER:
                yield 1
                self._snap("winner")
                yield 4
                return
            self._snap(f"verdict-{story if story in _RULINGS else 'find'}")
            yield 1

    def _spin(self, board: MatchScene) -> Script:
        while board.showing is not MatchShowing.CALL:
            if board.showing is MatchShowing.CHOICE:
                yield from self._choose(board)
                continue
            revision = board.game.revision
            self._ui.act(Action.OK)
            yield 1.2
            self._snap("spinning")
            yield from until(lambda: board.game.revision != revision)  # noqa: B023
            yield 1
            if board.game.play.wrong_handed and board.showing is MatchShowing.WHEEL:
                self._snap("spin-again")
        self._snap("call-wrong-handed" if board.game.play.wrong_handed else "call")

    def _choose(self, board: MatchScene) -> Script:
        for action in (Action.DOWN, Action.DOWN, Action.RIGHT):
            self._ui.act(action)
            yield 0.4
        # Each language sorts the grid in its own way, and a seed plays one match in them all.
        board.menu.index = sorted(
            (item.name for item in board.game.choices), key=alphabetical
        ).index(_FREE_CHOICE)
        self._snap("free-choice")
        self._ui.act(Action.OK)
        yield 1

    def _start(self, board: MatchScene, story: str) -> Script:
        random, buttons = self._random, self._buttons
        for team in (0, 1):
            buttons.move(team, down=True, after_s=random.uniform(0, 0.4))
        yield from until(lambda: board.game.start is not None)
        assert board.game.start is not None
        to_go_s = (board.game.start.planned_go_us - board.table.ledger.now_us()) / 1e6
        first = random.randrange(2)
        twitch = {"twitch": (-0.084, 0.3), "both-twitch": (-0.3, -0.26)}.get(story)
        lifts_s = twitch or (random.uniform(0.15, 0.3), random.uniform(0.15, 0.3))
        for team, lift_s in zip((first, 1 - first), lifts_s, strict=True):
            buttons.move(team, down=False, after_s=to_go_s + lift_s)
        for signal in (Signal.READY, Signal.STEADY, Signal.STOP if twitch else Signal.GO):
            yield from until(lambda: board.view.signal is signal or not board.game.start)  # noqa: B023
            if board.showing is MatchShowing.SIGNAL:
                self._snap(signal)
        if story == "both-twitch":
            yield 1.5
            self._snap("start-again")
            yield from self._start(board, "find")

    def _search(self, board: MatchScene, story: str) -> Script:
        red, blue = board.game.score
        # The team that is behind tries harder, which keeps the story from being cut short.
        team = int(blue < red) if abs(red - blue) > 1 else self._random.randrange(2)
        yield self._random.uniform(1.5, 4.5)
        self._snap("search")
        if story == "peeking":
            yield from self._rule(Action.PEEKING, "who-fouled")
            self._ui.act((Action.TEAM_2, Action.TEAM_1)[team])
        elif story == "void":
            yield from self._rule(Action.BACK, "referee-menu")
            self._ui.act(Action.BACK)
            yield 0.5
            self._ui.act(Action.VOID)
        else:
            if story == "wrong-item":
                self._buttons.slap(1 - team)
                yield 1.2
                yield from self._rule(Action.NO)
            self._buttons.slap(team)
            if story == "dead-heat" or self._random.random() < 0.4:
                behind_s = 0.0004 if story == "dead-heat" else self._random.uniform(0.03, 0.9)
                self._buttons.slap(1 - team, behind_s)
            yield from until(lambda: board.showing is MatchShowing.CLAIM)
            yield 1.3
            self._snap("claim-dead-heat" if story == "dead-heat" else "claim")
            self._ui.act(Action.OK)

    def _rule(self, action: Action, picture: str = "") -> Script:
        self._ui.act(action)
        yield 1.2
        if picture:
            self._snap(picture)


_RULINGS = ("twitch", "dead-heat", "peeking", "void")


def until(condition: Callable[[], bool]) -> Script:
    while not condition():
        yield _GLANCE_S
