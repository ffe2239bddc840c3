"""The Sock Race on the remote, the live page and the overlay."""

import re
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.inputs import Confirm, Down, Go, Ready, Up
from sockgame.rules.offers import Command, Conditions, Offers
from sockgame.rules.options import Team
from sockgame.rules.race.drawing import new_setup
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.offers import offers
from sockgame.rules.race.state import RaceOptions, RacePhase, RaceSetup
from sockgame.rules.wheel import DEFAULT_ITEMS, lay_wheel
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table, View
from sockgame.web import race_board
from tests.support.phones import awkward, eventually, tap

TEAMS = tuple(Team(name, ("", "")) for name in ("Red", "Blue", "Green", "Gold"))


@pytest.mark.parametrize("buttons", ["slap", "referee"])
def test_every_moment_of_random_races_has_a_board_and_a_way_on(buttons):
    random, seen = Random(1), set()
    wheel = lay_wheel(DEFAULT_ITEMS[:6])  # So that a blank is common.
    for _ in range(40):
        setup = RaceSetup(TEAMS[: random.randint(2, 4)], wheel, RaceOptions(buttons=buttons))
        race = RACE.begin(setup)
        for second in range(2, 120, 2):
            t_us, view = (
                second * 1_000_000,
                View(race, offers(race, Conditions()).following(Offers())),
            )
            seen.add(race_board.content(view).stage.moment)
            orders = [order for control, order in race_board.controls(view) if not control.off]
            assert orders
            order, team = random.choice(orders), random.randrange(len(setup.teams))
            if race.awaits_start and random.random() < 0.8:
                race = race.apply(Ready(t_us, t_us + 1)).apply(Go(t_us + 1))
            elif race.phase is RacePhase.RACING and buttons == "slap" and random.random() < 0.7:
                race = race.apply(Down(t_us, team)).apply(Up(t_us + 90_000, team))
            elif not isinstance(order, Command):
                RACE.check(setup, order)
                race = race.apply(replace(order, t_us=t_us))
    assert seen == {"spin", "choose", "call", "search", "claim", "won"}


def test_a_race_is_refereed_by_eye_from_a_phone(station, handset):
    setup = new_setup(TEAMS, lay_wheel(), RaceOptions(buttons="referee"), seed=7, heat=1)
    station.put_on(setup, RACE)
    page, watching = handset(station.link("referee")), handset(station.link("spectator"))
    overlay = handset(station.link("overlay"), viewport={"width": 960, "height": 540})
    expect(watching.locator(".round b")).to_have_text([each.item.name for each in setup.entries])
    tap(page, "Ready, Steady, GO")
    expect(page.locator(".stage h1")).to_have_text("Ready…")
    station.clock.skip(2.6)
    expect(page.locator(".stage h1")).to_have_text("GO!")
    for team in ("Green", "Blue", "Green"):
        before = station.game.undo_stack
        tap(page, f"{team} found it")
        eventually(lambda before=before: station.game.undo_stack is not before)
        station.clock.skip(2)
    expect(page.get_by_text(f"Is it the {setup.entries[1].item.name}?")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    assert awkward(page) == awkward(watching) == awkward(overlay) == []
    tap(page, "Right item")
    expect(overlay.locator(".side output")).to_have_text(["0", "1", "2", "0"])

    tap(page, "Foul")
    tap(page, "Peeking")
    expect(watching.locator(".side.team3")).to_contain_text("Frozen!")
    tap(page, "More")
    tap(page, "End here")
    expect(overlay.locator(".ticker")).to_have_text("Green won!")
    expect(watching.locator(".side.team1")).to_contain_text("2nd")


@pytest.mark.parametrize("count", [7, 12])
def test_a_class_is_refereed_from_a_phone(station, handset, count):
    teams = tuple(Team(name, ("Anastasia", "Bo")) for name in TEAM_NAMES[:count])
    setup = new_setup(teams, lay_wheel(), RaceOptions(), seed=7)
    station.put_on(setup, RACE)
    page, watching = handset(station.link("referee")), handset(station.link("spectator"))
    overlay = handset(station.link("overlay"), viewport={"width": 960, "height": 540})
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    tap(page, "Ready, Steady, GO")
    expect(page.locator(".stage h1")).to_have_text("Ready…")
    station.clock.skip(2.6)
    last = page.locator(f"button.team{count - 1}")
    for entry in setup.entries:
        expect(last).to_contain_text(entry.item.name)
        before = station.game.undo_stack
        tap(page, f"{teams[-1].name} {entry.item.name}")
        eventually(lambda before=before: station.game.undo_stack is not before)
        station.clock.skip(2)
    expect(page.get_by_text(f"{teams[-1].name} is home!")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    assert awkward(page) == awkward(watching) == awkward(overlay) == []


def test_a_finish_timed_by_phones_is_reviewed_from_the_smallest_phone(station, handset):
    teams = tuple(Team(team.name, ("",)) for team in TEAMS)
    setup = new_setup(teams, lay_wheel(), RaceOptions(buttons="slap"), seed=7)
    ledger = Ledger.begin(RACE, setup, station.journal, station.clock)
    slaps = [Down(4_000_000 + team * 150_000, team, 25_000) for team in range(4)]
    for entry in (Ready(0, 2_000_000), Go(2_000_000), *slaps, *[Confirm(5_000_000)] * 4):
        ledger.enter(entry)
    station.clock.skip(6)
    station.phone_bridge.table = Table(ledger, station.rig, Random(1))
    page = handset(station.link("referee"), viewport={"width": 320, "height": 568})
    for label in ("More", "Review a call", re.compile("Red and Blue")):
        tap(page, label)
    expect(page.get_by_text("Red slapped first, by about 0.1 s")).to_be_attached()
    expect(page.locator(".strip").first.locator("u")).to_have_count(4)
    assert awkward(page) == []
    tap(page, "Reverse")
    page.get_by_label("Reason").fill("It was the thimble")
    tap(page, "Make the ruling")
    expect(page.locator(".stage h1")).to_have_text("Blue won!")
