"""The real table, on gpiozero's mock pins, with contacts that bounce."""

import json
from random import Random

import pytest

from sockgame.devices.contacts import ButtonId
from sockgame.rules.inputs import NOW, Confirm, Spin
from sockgame.rules.log import read_log
from sockgame.rules.match.kind import MATCH
from sockgame.rules.match.state import MatchSetup, Phase
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.wheel import Space
from sockgame.store.journal import Journal
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table
from tests.support.panel import BLUE, RED, WIRING, Panel

GO_LAMP, BUZZER = WIRING.lamps.go, WIRING.lamps.buzzer


class Game(Panel):
    def __init__(self, seed=1, target=11, wait_us=()):
        super().__init__(seed=seed)
        teams = (Team("Red"), Team("Blue"))
        setup = MatchSetup(teams, (Space("Cork"),), MatchOptions(target=target))
        self.ledger = Ledger.begin(MATCH, setup, Journal(None), self.clock)
        self.table = Table(self.ledger, self.rig, Random(seed), waits_for=lambda _: wait_us)
        self.tasks.append(self.table)
        self.wait(ms=500)

    @property
    def match(self):
        return self.ledger.live

    def ready(self):
        self.table.submit(Spin(NOW, 0), None)
        self.hold(RED, BLUE).wait_for(lambda: self.match.phase is Phase.COUNTDOWN)
        self.go_us = self.ledger.to_clock_us(self.match.start.planned_go_us)
        return self

    def start(self, red_us=200_000, blue_us=250_000):
        """Lift so long after GO."""
        self.plan(RED, False, self.go_us + red_us).plan(BLUE, False, self.go_us + blue_us)
        return self.until_go().wait(1)

    def until_go(self, less_us=0):
        return self.wait(ms=(self.go_us - less_us - self.clock.now_us()) / 1000)

    def slap(self, first, second, *, gap_us, held_us=60_000):
        now_us = self.clock.now_us()
        for pin, at_us in ((first, now_us), (second, now_us + gap_us)):
            self.plan(pin, True, at_us).plan(pin, False, at_us + held_us)
        self.wait(ms=gap_us / 1000 + 200).table.submit(Confirm(NOW), None)
        return self.wait(ms=50)

    def logged_us(self, kind):
        lines = map(json.loads, self.ledger.recording.lines[1:])
        return [self.ledger.to_clock_us(line["t_us"]) for line in lines if line["do"] == kind]


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_match_is_scored_as_it_was_played_and_replays_alike(seed):
    game, random, score = Game(seed), Random(seed), [0, 0]
    while max(score) < 11:
        team = random.randrange(2)
        game.ready()
        if random.random() < 0.3:
            lifts_us = [300_000, 300_000]
            lifts_us[1 - team] = -random.randint(1, 5_000)
            game.start(*lifts_us)
        else:
            game.start(random.randint(0, 5_000), random.randint(0, 5_000))
            pins = (RED, BLUE) if team == 0 else (BLUE, RED)
            game.slap(*pins, gap_us=random.randint(1_001, 5_000))
        score[team] += 1
        assert list(game.match.score) == score
    assert game.match.winner == score.index(11)
    replayed = read_log(game.ledger.recording.lines, lambda _: MATCH).at_last_line()
    assert replayed.rounds == game.match.rounds


@pytest.mark.parametrize(("lift_us", "score"), [(-1, (0, 1)), (0, (0, 0))])
def test_the_start_line_is_exact_to_the_microsecond(lift_us, score):
    assert Game().ready().start(red_us=lift_us).match.score == score


def test_a_15_ms_slap_counts():
    game = Game().ready().start().slap(BLUE, RED, gap_us=300_000, held_us=15_000)
    assert game.match.score == (0, 1)


def test_slaps_within_a_millisecond_are_a_dead_heat():
    game = Game().ready().start().slap(BLUE, RED, gap_us=900)
    assert game.match.last_round.outcome == "dead_heat"


def test_a_spike_on_a_long_cable_is_neither_a_twitch_nor_a_slap():
    game = Game().ready()
    game.plan(RED, False, game.go_us - 90_000, bounces=0).plan(RED, True, game.go_us - 89_800)
    game.start().hold(BLUE, bounces=0).let_go(BLUE, bounces=0).wait(1)
    assert (game.match.phase, game.match.claims_up) == (Phase.SEARCH, ())


def test_the_go_in_the_journal_is_when_the_lamp_and_buzzer_came_on_however_late():
    game = Game().ready().until_go(less_us=1)
    assert not game.is_lit(GO_LAMP) and not game.is_lit(BUZZER)
    game.clock.sleep_until(game.go_us + 30_000)  # A long frame.
    game.plan(RED, False, game.go_us + 20_000).wait(ms=1)
    assert game.is_lit(GO_LAMP) and game.is_lit(BUZZER)
    game.wait(ms=200)
    assert game.logged_us("go") == [game.go_us + 30_000]


def test_a_team_lamp_shows_its_block_and_the_buzzer_ends_before_the_go_lamp():
    game = Game().ready()
    assert [game.is_lit(pin) for pin in WIRING.lamps.teams] == [True, True, False, False]
    game.until_go().wait(ms=500)
    assert game.is_lit(GO_LAMP) and not game.is_lit(BUZZER)
    assert not game.wait(ms=500).is_lit(GO_LAMP)


def test_a_twitch_stutters_the_buzzer_and_gives_no_go():
    game = Game().ready().wait(ms=300).let_go(RED)
    heard = "".join("#" if game.wait(ms=20).is_lit(BUZZER) else " " for _ in range(60))
    assert len(heard.split()) >= 3 and heard.endswith(" " * 10)
    assert game.logged_us("go") == []


def test_a_chattering_block_never_fouls():
    game = Game().ready().wait(ms=200).chatter(RED, ms=400).wait(1)
    assert (game.match.score, game.match.phase) == ((0, 0), Phase.CALLED)


def test_leaving_out_a_button_in_mid_countdown_releases_it_and_fouls_nobody():
    game = Game().ready().wait(ms=300)
    game.hardware.button_watch.leave_out(ButtonId("Pi header", 0))
    game.wait(4)
    assert (game.match.score, game.match.phase) == ((0, 0), Phase.CALLED)
    assert [button.down for button in game.match.buttons] == [False, True]


def test_a_long_wait_is_not_a_stuck_button_and_ends_with_two_notes():
    game = Game(wait_us=(0, 10_000_000)).ready().start(blue_us=10_200_000)
    game.until_go(-9_990_000)
    assert not game.hardware.button_watch.troubles
    heard = []
    for after_ms in (-5, 70, 210, 350, 490):
        game.until_go(-10_000_000 - after_ms * 1000)
        heard.append((game.is_lit(BUZZER), game.is_lit(GO_LAMP)))
    assert heard == [(on, on) for on in (False, True, False, True, False)]
    assert game.match.phase is Phase.SEARCH
