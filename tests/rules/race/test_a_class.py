"""Twelve teams, everyone finishing, heats that take turns, and players who come and go."""

from msgspec.structs import replace

from sockgame.rules.options import Team
from sockgame.rules.performances import of_race
from sockgame.rules.race import line_ups
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.heats import next_heat, standings
from sockgame.rules.race.inputs import End
from sockgame.rules.race.state import RaceOptions
from sockgame.rules.race_list import RaceLists
from sockgame.rules.wheel import items_left, lay_wheel
from tests.support.race import BLUE, GREEN, RED, TEAMS, Relay


def change(race, how, *details):
    return race.do(type(line_up := how(race.match, *details)), line_up.team, line_up.players)


def runners(race, team):
    return [race.match.runner(team, turn) for turn in range(race.run.length)]


def printed(**fields):
    return new_setup(TEAMS[:2], lay_wheel(), RaceOptions(), seed=7, **fields)


def test_the_last_team_may_finish_unless_the_referee_ends_it():
    race = Relay(all_finish=True).set_off().finish(RED)
    assert (race.winner, race.run.over) == (RED, False)
    assert race.finish(BLUE).run.over and race.run.lanes[BLUE].finished
    assert Relay(all_finish=True).set_off().finish(RED).do(End).places == (1, 2)
    assert Relay().set_off().finish(RED).run.over


def test_a_run_off_is_over_at_its_first_find():
    race = Relay(all_finish=True).set_off().finish(RED, BLUE).spin("Dice").set_off().finish(BLUE)
    assert (race.run.over, race.places) == (True, (2, 1))


def test_more_teams_than_there_are_buttons_are_marked_by_the_referee():
    teams = tuple(Team(str(number), ("",)) for number in range(5))
    assert new_setup(teams, lay_wheel(), RaceOptions()).options.buttons == "referee"
    assert new_setup(teams[:4], lay_wheel(), RaceOptions()).options.buttons == "blocks"


def test_each_heat_begins_with_the_next_player_however_it_is_reached():
    setup, sheet = printed(), RaceLists("", items_left(lay_wheel()), 3, 2, 4, 7, TEAMS[:2])
    for heat, first in enumerate(("Ann", "Cy", "Eve", "Ann"), 1):
        assert setup.teams == printed(heat=heat).teams == sheet.teams_in(heat)
        assert setup.teams[RED].players[0] == first
        setup = next_heat(Relay(setup=setup).match)


def test_legs_already_run_keep_their_names():
    race = Relay().set_off().pass_on(RED)
    assert runners(change(race, line_ups.skipping, RED), RED) == ["Ann", "Eve", "Ann"]
    assert runners(change(race, line_ups.dropping, RED, 1), RED) == ["Ann", "Eve", "Cy"]
    finds = {each.name: len(each.searches) for each in of_race(race.finish(RED).match)}
    assert finds == {"Ann": 1, "Eve": 1, "Cy": 1, "Bo": 0, "Di": 0}
    assert set(next_heat(race.match).teams[RED].players) == {"Cy", "Eve"}


def test_a_latecomer_runs_before_anyone_runs_again():
    race = change(Relay().set_off().pass_on(BLUE), line_ups.adding, BLUE, "Zed")
    assert runners(race, BLUE) == ["Bo", "Di", "Zed"]


def test_a_latecomer_lengthens_a_spun_list_but_not_a_printed_one():
    spun = next_heat(change(Relay(), line_ups.adding, RED, "Zed").match)
    assert (spun.length, spun.teams[RED].players) == (4, ("Cy", "Eve", "Zed", "Ann"))
    second = next_heat(change(Relay(setup=printed()), line_ups.adding, RED, "Zed").match)
    assert second.entries == printed(heat=2).entries
    assert runners(Relay(setup=second), RED) == ["Cy", "Eve", "Zed"]
    assert next_heat(Relay(setup=second).match).entries == printed(heat=3).entries


def test_standings_go_by_wins_and_then_places_and_leave_out_an_unfinished_heat():
    first = Relay(3).set_off().finish(BLUE).finish(GREEN)
    second = Relay(setup=replace(first.setup, heat=2)).set_off().finish(GREEN).finish(RED)
    table = standings([first.match, second.match, Relay(3).match])
    assert [(row.team, row.place, row.heat_places) for row in table] == [
        (GREEN, 1, (2, 1)),
        (BLUE, 2, (1, 3)),
        (RED, 3, (3, 2)),
    ]
