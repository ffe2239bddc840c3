from datetime import datetime

import pytest

from sockgame.devices.controls import Action
from sockgame.tournament.actions import EnterScore
from sockgame.tv.tournament.board import BoardScene
from tests.support.tournaments import plan_for

SEVEN_PM = int(datetime(2027, 3, 5, 19).timestamp())


@pytest.fixture
def hall(tv):
    """Sixteen teams on two tables, at the screen for the deadline."""
    tv.time_s = SEVEN_PM
    tv.tournaments.now_s = lambda: tv.time_s
    tv.tournaments.create(plan_for("knockout", 16, tables=2)).result()
    tv.open(BoardScene(tv.ui, tv.host, tv.library, tv.tournaments))
    return tv.act(Action.BACK).choose("End on time")


def targets(tv):
    return {fixture.target for fixture in tv.tournaments.view.tournament.matches.values()}


def test_two_buttons_set_a_deadline_and_take_a_remedy_once_it_slips(hall):
    assert hall.sees("Ends about 20:45") and hall.sees("Not set")
    hall.choose("Finish by").choose("20:45").wait(0.1)
    assert hall.sees("in time for 20:45") and not hall.sees("Play first to")
    hall.time_s += 35 * 60
    hall.tournaments.do(EnterScore("1", (11, 7))).result()
    assert hall.wait(0.1).sees("after the 20:45 deadline") and not hall.untidy()
    assert hall.choose("Play first to").sees("It begins with the quarter-finals")
    hall.choose("No").wait(0.1)
    assert targets(hall) == {11}
    hall.choose("Play first to").choose("Yes").wait(0.1)
    assert len(targets(hall)) == 2 and hall.sees("in time for 20:45")


def test_the_forecast_slips_with_the_clock_alone(hall):
    hall.choose("Finish by").choose("21:00").wait(0.1).act(Action.BACK)
    assert not hall.sees("Running late")
    hall.time_s += 3600
    assert hall.sees("Running late")


def test_any_time_can_be_typed_and_a_deadline_can_be_taken_away(hall):
    hall.choose("Finish by").choose("Other").type("25:00")
    assert hall.sees("is not a time of day")
    hall.press(*["backspace"] * 5).type("10:20 pm").wait(0.1)
    assert hall.sees("in time for 22:20")
    assert hall.choose("Finish by").choose("No deadline").wait(0.1).sees("Not set")
