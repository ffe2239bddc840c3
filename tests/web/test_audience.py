"""What spectators and overlays are told, which must never be stale."""

from random import Random

import pytest
from playwright.sync_api import expect

from sockgame.rules.inputs import NOW, Spin
from sockgame.rules.options import MatchOptions, Team
from sockgame.table.table import Table
from sockgame.tournament import actions
from sockgame.tournament.plan import Targets
from sockgame.web.audience import RESULT_SHOWN_US
from tests.support.phones import awkward, eventually, tap
from tests.support.tournaments import PUB_TEAMS, plan_for

SMALL_PHONE = {"width": 320, "height": 568}
PROJECTOR = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
# The test turns the big screen's pages, in place of its timer.
TURNS = """
  const every = setInterval;
  window.setInterval = (work, ms) => ms === 10000 ? (window.turn = work) : every(work, ms);
"""
OFF_THE_SCREEN = """() => [...document.querySelectorAll("main *")].filter((element) => {
  const { right, bottom } = element.getBoundingClientRect();
  return right > innerWidth || bottom > innerHeight;
}).length"""


def do(station, action):
    station.tournaments.do(action, may_wipe="any").result()


def results(station, count):
    for _ in range(count):
        now = next(call.now for call in station.tournaments.view.tournament.tables if call.now)
        do(station, actions.EnterScore(now, (11, 4)))


def shown(overlay):
    boards = overlay.feeds.get("boards")
    return boards and [(side["name"], side["score"]) for side in boards[0]["showing"]["sides"]]


def a_point_on_a_phone(station, target=11):
    plan = plan_for("knockout", 8, tables=2, targets=Targets.all(target))
    station.tournaments.create(plan).result()
    referee, overlay = station.join(), station.join("overlay")
    referee.do("play", tournament="Cup", match="2")
    referee.tap("foul:1:peeking")
    overlay.until(lambda: shown(overlay) == [("T4", 1), ("T5", 0)])
    return overlay


@pytest.mark.parametrize(
    ("action", "then"),
    [
        (actions.EnterScore("2", (7, 11)), [("T4", 7), ("T5", 11)]),
        (actions.RenameTeam("T4", Team("Owls")), [("Owls", 1), ("T5", 0)]),
        (actions.Withdraw("T5"), []),
        (actions.PutOff("2"), []),
        (actions.ClearScore("2"), []),
    ],
)
def test_the_overlay_follows_the_bracket_where_a_game_does_not(station, action, then):
    overlay = a_point_on_a_phone(station)
    do(station, action)
    overlay.until(lambda: shown(overlay) == then)
    assert ("T4" in overlay.heard[-1]) == ("T4" in dict(then))


@pytest.mark.parametrize("by", ["time", "the next result"])
def test_a_corrected_win_is_shown_until_its_table_has_moved_on(station, by):
    overlay = a_point_on_a_phone(station, target=1)
    eventually(lambda: station.tournaments.view.tournament.matches["2"].score)
    do(station, actions.EnterScore("2", (0, 1)))
    overlay.until(lambda: shown(overlay) == [("T4", 0), ("T5", 1)])
    assert overlay.stage["headline"] == "T5 won!"
    if by == "time":
        station.clock.skip(RESULT_SHOWN_US / 1e6 + 1)
    else:
        do(station, actions.EnterScore("3", (1, 0)))
    overlay.until(lambda: shown(overlay) == [])


def test_a_paused_overlay_keeps_only_the_score_and_takes_a_typed_result(station, handset):
    station.tournaments.create(plan_for("knockout", 4)).result()
    lease = station.tournaments.begin("1", station.clock, MatchOptions()).result()
    table = station.phone_bridge.table = Table(lease.ledger, station.rig, Random(1))
    table.submit(Spin(NOW, 0), None)
    page = handset(station.link("overlay"), **PROJECTOR)
    expect(page.locator(".ticker img")).to_be_visible()
    table.pause(True)
    expect(page.locator(".ticker")).to_have_text("Paused")
    assert page.locator(".ticker img").count() == 0
    do(station, actions.EnterScore("1", (9, 11)))
    expect(page.locator(".ticker b")).to_have_text("T4 won!")
    expect(page.locator(".side output")).to_have_text(["9", "11"])


def test_a_spectator_finds_a_team_follows_it_and_sees_it_go_through(station, handset):
    teams = ["Zoë’s Łódź lot", *PUB_TEAMS[6:11]]
    station.tournaments.create(plan_for("groups", teams)).result()
    page = handset(station.link("spectator"), viewport=SMALL_PHONE)
    tap(page, "Matches")
    page.get_by_label("Find a team").fill("zoes lodz")
    expect(page.locator(".pairing")).to_have_count(2)
    page.get_by_label("Follow a team").select_option(teams[0])
    expect(page.locator(".news")).to_have_text("Up soon")
    results(station, 1)
    expect(page.locator(".news")).to_have_text("Next")
    do(station, actions.RenameTeam(teams[0], Team("Owls")))
    results(station, 1)
    page.reload()
    expect(page.locator(".news")).to_have_text("Called to table 1")
    results(station, 3)
    tap(page, "Standings")
    expect(page.locator(".placing.followed")).to_contain_text("OwlsThrough")
    assert awkward(page) == []
    results(station, 1)
    do(station, actions.EnterScore("7", (0, 11)))
    expect(page.locator(".news")).to_have_text("Out")


def test_the_big_screen_brings_everything_round_with_no_touch(station, handset):
    names = [f"{name} {n}" for n in (1, 2) for name in PUB_TEAMS]
    station.tournaments.create(plan_for("swiss", names, tables=7)).result()
    page = handset(station.link("spectator").replace("#", "?big#"), script=TURNS, **PROJECTOR)
    expect(page.get_by_text("Round 1 of 5")).to_be_visible()
    ranked, tables = set(), set()
    for _ in range(4):
        ranked.update(page.locator(".placing bdi").all_text_contents())
        tables.update(page.locator(".on-table h2").all_text_contents())
        assert page.evaluate(OFF_THE_SCREEN) == 0
        page.evaluate("turn()")
    assert (ranked, len(tables)) == (set(names), 7)
    assert page.locator("button, a, input, select").count() == 0
