"""Races through the real table, journal and commands."""

import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from sockgame.cli import export, replay
from sockgame.rules.inputs import NOW, Choose, Confirm, Foul, Reject, Void
from sockgame.rules.offers import SpinWheel
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.inputs import Forfeit, TakeBack
from sockgame.rules.race.report import report
from sockgame.rules.race.state import RaceOptions, RacePhase
from sockgame.rules.wheel import lay_wheel
from sockgame.store.journal import Journal
from sockgame.table.devices import Disturbed, Signal
from tests.support.race import BLUE, GOLD, GREEN, RED, TEAMS, LiveRace, race_setup


def spin_the_list(live):
    while not live.game.run.drawn:
        if live.game.phase is RacePhase.CHOOSE:
            live.rule(Choose(NOW, live.game.choices[0].name))
        live.table.submit(SpinWheel(NOW), None)
        live.wait(2600, step_ms=20)
    return live


def twitch(live, team):
    return live.count_down().wait(500).edge(team, down=False).wait(300)


def splits(live):
    return [lane.splits for lane in live.game.run.lanes]


@pytest.mark.parametrize("lag_ms", [0, 16])
def test_a_four_team_race_from_the_first_spin_to_its_replay(home, lag_ms):
    with closing(Journal(home)) as journal:
        live = LiveRace(new_setup(TEAMS, lay_wheel(), RaceOptions()), journal, lag_ms=lag_ms)
        assert twitch(spin_the_list(live), GOLD).game.phase is RacePhase.CALLED
        assert twitch(live, GOLD).go().game.run.lanes[GOLD].frozen
        live.pass_on(RED, BLUE, GREEN, GOLD, apart_ms=50)
        assert [lane.found for lane in live.game.run.lanes] == [1, 1, 1, 0]
        live.rule(TakeBack(NOW, BLUE)).rule(Foul(NOW, BLUE, "peeking"))
        live.pass_on(RED, GREEN).pass_on(GREEN, GOLD).rule(Reject(NOW)).wait(300)
        live.pass_on(RED, GREEN, GOLD, apart_ms=0.5).rule(Confirm(NOW)).rule(Confirm(NOW))
        live.rule(Forfeit(NOW, BLUE)).wait(300)
        assert (live.game.is_run_off, live.starters) == (True, [RED, GREEN])
        spin_the_list(live).set_off().pass_on(GREEN).rule(Confirm(NOW)).wait(300)
        live.table.close()
        assert live.game.places == (2, None, 1, 3)
        journal.flush()
        assert journal.game("latest").summary == live.game.summary()
    log = CliRunner().invoke(export.command, ["latest"]).stdout
    replayed = CliRunner().invoke(replay.command, ["-", "--json"], input=log)
    assert json.loads(replayed.stdout) == report(live.game)


def test_go_is_still_given_after_a_second_twitch():
    live = twitch(twitch(LiveRace(race_setup(), lag_ms=16), RED), BLUE)
    assert live.view.signal in (Signal.READY, Signal.STEADY)
    assert live.go().game.phase is RacePhase.RACING


def test_a_crash_in_mid_race_loses_no_slap_and_fouls_nobody(home):
    with closing(Journal(home)) as journal:
        live = LiveRace(race_setup(3), journal).set_off().pass_on(RED, BLUE, apart_ms=300)
        # The last line is a button going down: only time has made it a slap.
        live.rule(Foul(NOW, GREEN, "twosies")).edge(RED, down=True).wait(300)
        journal.flush()
    with closing(Journal(home)) as journal:
        again = LiveRace(journal=journal, resume=live.ledger.recording.id).wait(9000, step_ms=50)
        assert splits(again) == splits(live)
        assert [len(each) for each in splits(again)] == [2, 1, 0]
        assert (again.game.phase, again.game.run.warned) == (RacePhase.CALLED, None)
        assert again.set_off().game.run.lanes[GREEN].frozen
        assert again.pass_on(RED).rule(Confirm(NOW)).wait(300).game.winner == RED
        assert report(again.replayed()) == report(again.game)


def test_a_freeze_that_was_served_before_a_crash_is_not_served_again():
    live = LiveRace(race_setup()).set_off().rule(Foul(NOW, RED, "twosies")).wait(5100, step_ms=50)
    again = LiveRace(journal=live.journal, resume=live.ledger.recording.id)
    assert not again.game.run.lanes[RED].frozen


@pytest.mark.parametrize("warned", [False, True])
def test_an_unplug_during_the_countdown_is_no_foul(warned):
    live = twitch(LiveRace(race_setup()), RED) if warned else LiveRace(race_setup())
    live.count_down().wait(500).buttons.events.append(Disturbed(live.clock.now_us(), "Unplugged"))
    run = live.wait(500).game.run
    assert (live.game.phase, run.warned is not None) == (RacePhase.CALLED, warned)
    assert not any(lane.frozen for lane in run.lanes)


def test_an_unplug_or_a_covered_screen_in_mid_race_stops_nobody():
    live = LiveRace(race_setup()).set_off().pass_on(RED)
    live.buttons.events.append(Disturbed(live.clock.now_us(), "Unplugged"))
    live.table.pause(True)
    live.pass_on(BLUE)
    assert (live.game.phase, live.game.summary().score) == (RacePhase.RACING, (1, 1))


def test_a_ruling_that_a_race_does_not_have_never_reaches_its_log():
    with pytest.raises(ValueError, match="void"):
        LiveRace(race_setup()).table.submit(Void(NOW), None)
