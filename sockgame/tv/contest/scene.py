"""A scene that owns a table. It shows the table's view, and pauses it while covered."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from typing import Generic

from sockgame.devices.controls import Action
from sockgame.rules.inputs import NOW, Choose, Confirm, Foul, Input, Reject, Spin, Undo
from sockgame.rules.offers import CancelSpin, HurrySpin, Offers, SpinWheel
from sockgame.rules.wheel import Item, Wheel
from sockgame.table.devices import Lights, Signal
from sockgame.table.excuses import PlayerExcuses
from sockgame.table.ledger import Ledger
from sockgame.table.table import ContestT, Table, View
from sockgame.text import tr
from sockgame.tv.contest.picker import item_picker, space_picker
from sockgame.tv.contest.rulings import FOUL_KEYS
from sockgame.tv.contest.start import team_key
from sockgame.tv.kit.menu import Menu
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.services import GameHost
from sockgame.tv.sound import Cue
from sockgame.words.contest import FOUL_NAMES, trouble_text
from sockgame.words.spoken import present_call, spoken_wait

# A press this soon after the last, or after the question changed, was not an answer to it.
SECOND_THOUGHT_US = 300_000
TICK_GAP_US = 35_000
CALL_HEARD_US = 1_800_000  # Words that came sooner would cut the item's name short.
LONGEST_CALL_US = 8_000_000  # A sound card that hangs must not hold up the start for ever.
COUNTED_S = 3

_SIGNAL_CUES = {
    Signal.READY: Cue.READY,
    Signal.STEADY: Cue.STEADY,
    Signal.GO: Cue.GO,
    Signal.STOP: Cue.STOP,
    Signal.OWN_GO: Cue.OWN_GO,
}


class _SignalSounds:
    """An output, so that GO is heard at the moment that it is stamped, not a frame later."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._lights = Lights()

    def show(self, lights: Lights) -> None:
        old, self._lights = self._lights, lights
        if (lights.signal, lights.waits.going) != (old.signal, old.waits.going):
            if lights.signal in _SIGNAL_CUES:
                self._ui.audio.play(_SIGNAL_CUES[lights.signal])
        elif 0 < _next_go_s(lights) < min(_next_go_s(old), COUNTED_S + 1):
            self._ui.audio.play(Cue.COUNT)


def _next_go_s(lights: Lights) -> int:
    return min(filter(None, lights.waits.left_s), default=0)


class ContestScene(Scene, Generic[ContestT]):
    """The part of a match's or a race's board that deals with its table."""

    gives_head_starts = True

    def __init__(self, ui: Ui, host: GameHost, ledger: Ledger[ContestT]) -> None:
        self._host = host
        super().__init__(ui)
        spinner = ui.settings.value.spinner
        self.cardboard = spinner == "cardboard"
        self.table = Table(
            ledger,
            host.hardware.rig,
            host.random,
            real_spinner=spinner == "automatic",
            waits_for=host.head_starts if self.gives_head_starts else None,
            excuses=PlayerExcuses(host.players, host.hardware.rig),
        )
        self.table.is_calling = self._is_calling
        self._called_us = ui.clock.now_us()
        self.view = self.table.view
        self.team_keys = [
            team_key(ui, host.hardware, team) for team in range(len(self.game.buttons))
        ]
        self.moment_us = self._asked_us = ui.clock.now_us()  # When `moment` last changed.
        self._moment: Hashable = None
        self._last_ok_us = self._ticked_us = -SECOND_THOUGHT_US
        self._peg = 0
        self._told_to_wait_at: int | None = None  # A revision.
        self._picker: tuple[int, Menu] | None = None
        self._sounds = _SignalSounds(ui)
        host.hardware.rig.outputs.append(self._sounds)
        ui.tasks.append(self.table)
        ui.banner.warnings.append(self._warning)

    @property
    def game(self) -> ContestT:
        return self.view.game

    @property
    def offers(self) -> Offers:
        return self.view.offers

    def moment(self) -> Hashable:
        """What is on show. Animations are timed from its last change."""
        raise NotImplementedError

    def label(self, ruling: Input) -> str:
        raise NotImplementedError

    def on_change(self, old: View[ContestT], new: View[ContestT]) -> None:
        """The announced game has changed: the place for sounds and speech."""

    def rule(self, ruling: Input) -> Future[bool]:
        """Answer the view that is on screen. A ruling that it does not offer does nothing."""
        return self.table.submit(ruling, self.view.revision)

    def spin(self) -> None:
        self.rule(HurrySpin(NOW) if HurrySpin(NOW) in self.offers else SpinWheel(NOW))

    def undo(self) -> None:
        if CancelSpin(NOW) not in self.offers:
            self.rule(Undo(NOW))
        else:
            # The game does not change, so `on_change` has nothing to tell.
            self.rule(CancelSpin(NOW)).add_done_callback(self._tell_of_cancelled_spin)

    def say_again(self) -> None:
        if call := self._call_to_repeat():
            self._called_us = self.ui.clock.now_us()
            self.ui.audio.say(call)

    def say_again_hints(self) -> list[Hint]:
        return [Hint(Action.SAY_AGAIN, tr("Say again"))] if self._call_to_repeat() else []

    def hint(self, action: Action, ruling: Input, label: str = "") -> list[Hint]:
        """One hint, or none if the ruling is not on offer."""
        return [Hint(action, label or self.label(ruling))] if ruling in self.offers else []

    def spin_hints(self) -> list[Hint]:
        hurry, cancel = HurrySpin(NOW), self.hint(Action.UNDO, CancelSpin(NOW))
        if self.offers.is_prominent(hurry):
            return [*self.hint(Action.OK, hurry), *cancel]
        label = tr("Spin on screen instead") if self.view.spun_by_hand else ""
        return [*self.hint(Action.OK, SpinWheel(NOW), label), *cancel]

    def claim_hints(self) -> list[Hint]:
        return [*self.hint(Action.OK, Confirm(NOW)), *self.hint(Action.NO, Reject(NOW))]

    def foul_hints(self) -> list[Hint]:
        kinds = {foul.kind for foul in self.offers.of(Foul)}
        return [Hint(key, FOUL_NAMES[kind]) for key, kind in FOUL_KEYS.items() if kind in kinds]

    def picker(self, wheel: Wheel, choices: Callable[[], Sequence[Item]]) -> Menu:
        """The grid of pictures: the cardboard spinner's spaces, or a blank's choices."""
        if self._picker is None or self._picker[0] != self.game.revision:
            if wanted := self.game.spin_wanted:
                menu = space_picker(self.ui, wheel, wanted, lambda i: self.rule(Spin(NOW, i)))
            else:
                menu = item_picker(self.ui, choices(), lambda i: self.rule(Choose(NOW, i.name)))
            self._picker = (self.game.revision, menu)
        return self._picker[1]

    def is_deliberate(self, action: Action) -> bool:
        """Call once for each action. False for a mashed OK, or a key meant for an earlier view."""
        now_us, last_ok_us = self.ui.clock.now_us(), self._last_ok_us
        if action is Action.OK:
            self._last_ok_us = now_us
        since_us = max(last_ok_us, self._asked_us) if action is Action.OK else self._asked_us
        return self.ui.from_a_phone or now_us - since_us >= SECOND_THOUGHT_US

    def age_us(self) -> int:
        return self.ui.clock.now_us() - self.moment_us

    def hurry(self) -> None:
        """End every animation that is timed from `moment_us`."""
        self.moment_us -= 60_000_000

    def update(self) -> None:
        old, new = self.view, self.table.view
        self.view = new
        if new.game is not old.game or new.signal is not old.signal or new.offers != old.offers:
            self.ui.frame_wanted = True
        if new.waits != old.waits:
            self.ui.frame_wanted = True
        if new.offers.asked_at != old.offers.asked_at:
            self._asked_us = self.ui.clock.now_us()
        if new.arrow is not old.arrow:
            self._tick_past_pegs(old, new)
        if (moment := self.moment()) != self._moment:
            self._moment, self.moment_us = moment, self.ui.clock.now_us()
            self.ui.frame_wanted = True
        if new.game is not old.game:
            self.on_change(old, new)
        if new.game.awaits_start and new.waits.planned_us:
            self._tell_who_waits(old, new)

    def on_show(self) -> None:
        self._host.phone_bridge.table = self.table
        self.table.pause(False)

    def on_cover(self) -> None:
        self.table.pause(True)

    def on_close(self) -> None:
        ui = self.ui
        self.table.close()
        self._host.hardware.rig.outputs.remove(self._sounds)
        ui.tasks.remove(self.table)
        ui.banner.warnings.remove(self._warning)
        ui.audio.hush()
        if self._host.phone_bridge.table is self.table:
            self._host.phone_bridge.table = None

    def _call_to_repeat(self) -> str:
        """Anything that is heard over a countdown or a wait could be taken for GO."""
        view = self.table.view
        quiet = view.signal is Signal.OFF and self.ui.settings.value.speech
        return present_call(view.game) if quiet else ""

    def _is_calling(self) -> bool:
        since_us = self.ui.clock.now_us() - max(self._called_us, self._asked_us)
        return since_us < LONGEST_CALL_US and self.ui.audio.speaking

    def _warning(self) -> str | None:
        return next(map(trouble_text, self.table.view.offers.troubles), None)

    def _tell_of_cancelled_spin(self, counted: Future[bool]) -> None:
        if counted.result():
            self.ui.banner.notify(tr("Undone: {what}", what=tr("the spin")))
            self.ui.audio.play(Cue.UNDO)

    def _tell_who_waits(self, old: View[ContestT], new: View[ContestT]) -> None:
        if self._told_to_wait_at == new.game.revision or new.signal is not Signal.OFF:
            return
        words = spoken_wait(new.game, new.waits.waiting)
        if new.waits != old.waits:
            self.ui.audio.prepare([words])
        if self.age_us() >= CALL_HEARD_US and not self._is_calling():
            self._told_to_wait_at = new.game.revision
            self.ui.audio.say(words)

    def _tick_past_pegs(self, old: View[ContestT], new: View[ContestT]) -> None:
        if new.arrow.moving and not old.arrow.moving:
            self.ui.frame_wanted = True
        wanted, now_us = new.game.spin_wanted, self.ui.clock.now_us()
        if wanted and new.arrow.moving and now_us - self._ticked_us >= TICK_GAP_US:
            peg = int(new.arrow.turns * wanted.space_count)
            if peg != self._peg:
                self._peg, self._ticked_us = peg, now_us
                self.ui.audio.play(Cue.TICK)
