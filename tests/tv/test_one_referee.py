"""The TV and phones referee one game together, on virtual time."""

from random import Random

import pytest
from msgspec.structs import replace

from sockgame.devices.controls import Action
from sockgame.devices.simulated.demo import simulated_spinner
from sockgame.games import GAMES, read_any_log
from sockgame.rules import inputs
from sockgame.rules.inputs import NOW, Foul, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import Command
from sockgame.rules.race.inputs import TakeBack
from sockgame.tv.home import HomeScene
from sockgame.tv.match.scene import begin_match
from sockgame.tv.race.scene import begin_race
from sockgame.web.messages import Tap
from sockgame.web.presenter import TablePresenter
from sockgame.words.contest import TOO_LATE
from tests.support.game import small_setup
from tests.support.race import BLUE, RED, race_setup
from tests.tv.race.test_race_night import passes, set_off


class Phone:
    """It shows the board that last reached it, and answers that one."""

    def __init__(self, table):
        self._presenter = TablePresenter(table, GAMES[table.ledger.kind.name].board())
        self.look()

    def look(self):
        self._presenter.refresh()
        self.board = self._presenter.board
        return self

    def control(self, name):
        return next(control for control in self.board.controls if control.id == name)

    def tap_for(self, control):
        return Tap(self.board.key, self.board.revision, control)

    def send(self, tap):
        self._presenter.refresh()
        return self._presenter.submit(tap)

    def tap(self, control):
        return self.send(self.tap_for(control))


@pytest.fixture
def night(tv):
    tv.ui.settings.change(reduced_motion=True)
    return tv.open(HomeScene(tv.ui, tv.services))


def a_match(tv, **options):
    return tv.open(begin_match(tv.ui, tv.host, small_setup(**options))).wait(0.4).scene


def a_race(tv, teams=2, **options):
    return tv.open(begin_race(tv.ui, tv.host, race_setup(teams, **options))).wait(0.4).scene


def test_a_foul_begun_on_the_tv_and_called_on_a_phone_is_one_point(night):
    scene = a_match(night)
    phone = Phone(scene.table)
    night.act(Action.PEEKING, hands="keyboard")
    phone.tap(f"foul:{RED}:peeking")
    night.wait(0.5).press("1").wait(0.1)
    assert scene.game.score == (0, 1) and night.sees(TOO_LATE)


def test_a_foul_called_on_the_tv_is_too_late_from_a_phone_and_then_needs_a_second_yes(night):
    scene = a_match(night)
    phone = Phone(scene.table)
    night.act(Action.PEEKING, hands="keyboard").press("1")
    counted = phone.tap(f"foul:{RED}:peeking")
    night.wait(0.1)
    assert (counted.result(0), scene.game.score) == (False, (0, 1))
    assert "Is this another?" in phone.look().control(f"foul:{RED}:peeking").ask
    assert not phone.control(f"foul:{RED}:twosies").ask


@pytest.mark.parametrize("phone_saw_the_slap", [False, True])
def test_a_slap_and_a_phones_found_it_are_one_item(night, phone_saw_the_slap):
    scene = a_race(night, buttons="slap")
    set_off(night)
    phone = Phone(scene.table)
    night.hold("a").wait(ms=50).let_go("a").wait(0.3)
    (phone.look() if phone_saw_the_slap else phone).tap(f"award:{RED}")
    night.wait(0.1)
    assert passes(scene) == [1, 0]
    night.wait(1.5)
    phone.look().tap(f"award:{RED}")
    night.wait(0.2).hold("a").wait(ms=50).let_go("a").wait(0.3)
    assert passes(scene) == [2, 0]


def test_two_teams_finds_10_ms_apart_both_count(night):
    scene = a_race(night, buttons="referee")
    set_off(night)
    phone = Phone(scene.table)
    phone.tap(f"award:{RED}")
    night.wait(ms=10)
    phone.tap(f"award:{BLUE}")
    night.wait(1).press("1", "2").wait(0.1)
    assert passes(scene) == [2, 2]


def test_a_second_foul_of_the_same_kind_in_a_race_is_asked_about(night):
    scene = a_race(night, buttons="referee")
    set_off(night)
    Phone(scene.table).tap(f"foul:{RED}:peeking")
    night.wait(0.5).act(Action.PEEKING, hands="keyboard").press("1").wait(0.1)
    assert night.sees("Already called") and scene.game.run.lanes[RED].freeze_count == 1
    night.choose("Peeking again").wait(0.1)
    assert scene.game.run.lanes[RED].freeze_count == 2


@pytest.mark.parametrize("by", ["key", "phone"])
@pytest.mark.parametrize("spinner", [None, "hand", "motor", "stepper"])
def test_undo_while_the_wheel_spins_takes_back_the_spin(night, by, spinner):
    if spinner:
        night.host.hardware.rig.spinner = simulated_spinner(spinner, night.ui.clock, Random(1))
    scene = a_match(night)
    scene.table.submit(Foul(NOW, RED, "peeking"), None)
    night.wait(1).press("space").wait_for(lambda: scene.view.arrow.moving).wait(0.3)
    night.act(Action.UNDO) if by == "key" else Phone(scene.table).tap("cancel-spin")
    night.wait(0.1)
    assert not scene.view.arrow.moving
    night.wait(15)
    assert (scene.game.score, scene.game.phase) == ((0, 1), Phase.VERDICT)
    night.press("space").wait_for(lambda: scene.game.phase is not Phase.VERDICT)


def test_an_undo_that_meant_the_spin_never_takes_a_point_back_when_it_comes_late(night):
    scene = a_match(night)
    scene.table.submit(Foul(NOW, RED, "peeking"), None)
    night.wait(1).press("space").wait(0.3)
    first, second = Phone(scene.table), Phone(scene.table)
    first.tap("cancel-spin")
    night.wait(0.1)
    second.tap("cancel-spin")
    assert night.wait(0.1) and scene.game.score == (0, 1)


def test_a_ruling_that_is_not_on_offer_leaves_no_line_in_the_log(night):
    scene = a_match(night)
    lines = len(scene.table.ledger.recording.lines)
    counted = scene.table.submit(inputs.Award(NOW, RED), scene.view.revision)
    night.wait(0.1)
    assert not counted.result(0) and len(scene.table.ledger.recording.lines) == lines


def test_a_closed_table_answers_at_once(night):
    scene = a_match(night)
    scene.close()
    assert not scene.table.submit(Spin(NOW, 0), None).result(0)


def event_of(game, ruling):
    """What a ruling is a ruling on, worked out from the game alone."""
    if isinstance(ruling, inputs.Excuse | inputs.Restart | Command):
        return None
    if isinstance(ruling, inputs.Spin | inputs.Choose):
        return game.revision
    if isinstance(game, Match):
        whole_round = isinstance(ruling, inputs.Award | Foul | inputs.Void)
        return game.rounds if whole_round else game.revision
    if isinstance(ruling, inputs.Undo):
        return game.undoes
    if isinstance(ruling, inputs.Confirm | inputs.Reject):
        return game.run.claims[0].team, game.run.claims[0].splits[-1]
    if isinstance(ruling, inputs.Award | TakeBack):
        return game.run.lane(ruling.team).splits
    if isinstance(ruling, Foul):
        return game.run.lane(ruling.team).freeze_count
    return len(game.play.runs)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("buttons", ["referee", "slap"])
@pytest.mark.parametrize("begin", [a_match, a_race])
def test_the_tv_and_two_phones_in_any_order_count_each_ruling_once(night, begin, buttons, seed):
    random = Random(seed)
    scene = begin(night, buttons=buttons, **({"target": 99} if begin is a_match else {}))
    table, ledger = scene.table, scene.table.ledger
    night.loop.draw = lambda *_: None
    phones, on_the_way, seen, outcomes = [Phone(table), Phone(table)], [], {}, []
    submit, enter, entered = table.submit, ledger.enter, []

    def recorded_enter(entry):
        entered.append((ledger.live, entry))
        enter(entry)

    def checked_submit(ruling, revision):
        game_seen = seen.get(revision, table.view.game)

        def check(counted):
            outcomes.append(counted.result())
            if counted.result() and not isinstance(ruling, Command):
                before, entry = entered[-1]
                assert replace(entry, t_us=NOW) == ruling
                judged.append((event_of(game_seen, ruling), event_of(before, ruling)))

        counted = submit(ruling, revision)
        counted.add_done_callback(check)
        return counted

    judged = []
    table.submit, ledger.enter = checked_submit, recorded_enter
    keys = [Action.OK, Action.OK, Action.UNDO, Action.TEAM_1, Action.TEAM_2, Action.PEEKING]
    for _ in range(400):
        seen[table.view.revision] = table.view.game
        phone, luck = random.choice(phones), random.random()
        if luck < 0.25:
            phone.look()
        elif luck < 0.5:
            controls = [c for c in phone.board.controls if not c.off]
            likely = [c for c in controls if c.group in ("main", "lanes")]
            control = random.choice(likely if likely and random.random() < 0.7 else controls)
            # Often both referees rule on the same thing, or one tap is sent twice.
            on_the_way += [(phone, phone.tap_for(control.id))] * random.randint(1, 2)
        elif luck < 0.85 and on_the_way:
            phone, tap = on_the_way.pop(random.randrange(len(on_the_way)))
            phone.send(tap)
        elif luck < 0.92:
            night.press(random.choice("al"))
        elif not scene.game.summary().finished:
            night.act(random.choice(keys), hands="keyboard")
        night.wait(ms=random.choice([0, 0, 10, 100, 400]))

    while night.scene is not scene:
        night.act(Action.BACK)
    night.wait(6)
    assert all(answered == ruled_on for answered, ruled_on in judged)
    assert len(judged) > 10 and outcomes.count(False) > 10
    first, second = (replace(phone.look().board, key="") for phone in phones)
    assert first == second and first.revision == scene.view.revision
    replayed = read_any_log(ledger.recording.lines).at_last_line()
    assert replayed.summary() == scene.game.summary()
    assert tuple(side.score for side in first.showing.sides) == scene.game.summary().score
