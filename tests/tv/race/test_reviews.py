"""A race's dispute review on the TV, in play and from History."""

import pytest

from sockgame.devices.controls import Action
from sockgame.rules.inputs import NOW
from sockgame.rules.race.inputs import Forfeit
from sockgame.tv.home import HomeScene
from tests.tv.race.test_race_night import KEYS, begin, pass_on, set_off


def run_to_the_end(tv, teams):
    scene = begin(tv, teams)
    pass_on(pass_on(set_off(tv), *KEYS[:teams]), *KEYS[:teams])
    for key in KEYS[:teams]:
        tv.press(key).wait(ms=40)
    while not scene.game.run.over:
        tv.wait(0.5).press("space")
    return scene


@pytest.mark.parametrize("teams", [2, 4])
def test_two_buttons_reverse_a_finish(tv, teams):
    scene = run_to_the_end(tv, teams)
    tv.act(Action.BACK).choose("Review a call")
    assert tv.sees("Red slapped first, by about 80 ms") and not tv.untidy()
    tv.choose("Another call").choose("The start")
    assert tv.sees("A clean start") and not tv.untidy()
    tv.choose("Another call").choose("Red and Blue").choose("Reverse").choose("The wrong item")
    assert tv.wait(0.5).sees("Blue won!") and tv.sees("Placed on review")
    assert scene.game.run.reviews[0].reason == "The wrong item came out"


def test_a_saved_race_is_reviewed_from_history(tv):
    tv.open(HomeScene(tv.ui, tv.services))
    run_to_the_end(tv, 2)
    tv.press("escape").choose("Save and leave").choose("History").wait(0.2).press("space")
    tv.choose("Review a call").choose("Reverse").choose("The wrong item").wait(0.5)
    assert tv.host.journal.game("latest").summary.winner == 1
    assert tv.scene.title == "1st Blue, 2nd Red"


def test_a_forfeit_in_a_race_with_no_buttons_is_reversed(tv):
    scene = begin(tv, buttons="referee")
    set_off(tv).scene.rule(Forfeit(NOW, 0))
    tv.wait(0.5).act(Action.BACK).choose("Review a call")
    assert tv.sees("Forfeit by Red") and tv.sees("Judged by eye") and not tv.untidy()
    tv.choose("Reverse").choose("There was no offence").wait(0.5)
    assert not scene.game.run.over
