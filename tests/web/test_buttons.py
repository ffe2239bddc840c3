"""The page of starting blocks, and what its code may do."""

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from sockgame.rules.inputs import NOW, Confirm, Spin
from sockgame.table.clock import RealClock
from tests.support.fingers import Fingers, Players
from tests.support.phones import Station, awkward, eventually, tap

RED, BLUE = 0, 1


@pytest.fixture
def live_station(home):
    station = Station(home, clock=RealClock())
    yield station
    station.close()


def test_one_tablet_is_both_blocks_and_no_mishap_costs_a_point(live_station, handset):
    table = live_station.put_on(live_station.setup())
    page = handset(live_station.link("buttons"), viewport={"width": 320, "height": 568})
    tap(page, "Both teams")
    expect(page.locator(".between small")).to_have_text("Timed to within 20 ms")
    assert awkward(page) == []
    hand = Fingers(page)
    players = Players([hand, hand], lambda: live_station.game.score)

    table.submit(Spin(NOW, 0), None)
    players.take_blocks()
    hand.cancel()
    expect(page.locator(".block").first).to_contain_text("No foul: start again")
    players.take_blocks()
    page.reload()
    hand.cancel()
    expect(page.locator(".block").first).to_contain_text("No foul: start again")
    assert live_station.game.rounds == []

    players.twitch(RED)
    expect(page.locator(".block").first).to_contain_text("Red left the block")
    table.submit(Spin(NOW, 0), None)
    players.slap(RED)
    table.submit(Confirm(NOW), None)
    eventually(lambda: live_station.game.score == (1, 1))


def test_the_buttons_code_can_only_press_and_only_at_its_own_table(station):
    station.put_on(station.setup())
    referee = station.join()
    referee.do("open-table", teams=[{"name": "Owls"}, {"name": "Hares"}])
    link = referee.until(lambda: referee.feed("links")["buttons"].get("2"))["link"]
    buttons = station.join(token=link.partition("#")[2])
    board = buttons.feed("buttons")["board"]
    assert (board["name"], board["controls"], "boards" in buttons.feeds) == ("Table 2", [], False)
    assert "Only a referee" in buttons.ask("tap", **referee.tap_for("spin"))["error"]
    with pytest.raises(ConnectionClosed):
        station.join(token="0" + link.partition("#2")[2])
    with pytest.raises(ConnectionClosed):
        referee.ask("take-buttons", teams=[RED])


def test_a_team_has_one_device_until_that_falls_silent(station):
    station.put_on(station.setup())
    first, second = station.join("buttons"), station.join("buttons")
    first.do("take-buttons", teams=[RED])
    assert "Another device" in second.ask("take-buttons", teams=[RED, BLUE])["error"]
    assert "one team, or of them all" in second.ask("take-buttons", teams=[1, 2])["error"]
    station.clock.skip(2)
    second.do("take-buttons", teams=[RED, BLUE])
    assert "nobody’s button" in first.ask("touches", report={"now_us": 1})["error"]


def test_a_friendlys_buttons_never_press_in_the_match_that_takes_its_number(station):
    referee = station.join()
    referee.do("open-table", teams=[{"name": "Owls"}, {"name": "Hares"}])
    link = referee.until(lambda: referee.feed("links")["buttons"].get("2"))["link"]
    buttons = station.join(token=link.partition("#")[2])
    buttons.do("take-buttons", teams=[RED, BLUE])
    referee.do("draw", name="Cup", teams="A\nB\nC\nD", tables=2, format="knockout")
    referee.feed("tournament")
    referee.do("play", tournament="Cup", match="2")
    with pytest.raises(ConnectionClosed):
        buttons.do("touches", report={"now_us": 1})


def test_revoking_the_referees_code_shuts_out_the_buttons(station):
    old = station.link("buttons").partition("#")[2]
    buttons = station.join("buttons")
    station.phones.revoke()
    with pytest.raises(ConnectionClosed):
        buttons.until(lambda: False)
    with pytest.raises(ConnectionClosed):
        station.join(token=old)
