"""The referee's remote for the TV's own table."""

import json

from sockgame.rules.match.state import Phase
from sockgame.rules.wheel import lay_wheel
from sockgame.table.phone_bridge import KeyHint, PhoneBridge, Prompt, Screen
from tests.support.phones import eventually


def search(station, phone):
    phone.tap("landed:0")
    phone.tap("start")
    phone.until(lambda: phone.board["signal"] == "ready")
    station.clock.skip(2.6)
    phone.until(lambda: phone.stage["moment"] == "search")
    station.clock.skip(2)


def slap(station, phone, *teams):
    table = station.phone_bridge.table
    for down in (True, False):
        for team in teams:
            station.buttons.move(team, down=down)
        station.clock.skip(0.005)
        eventually(lambda down=down: station.game.buttons[teams[-1]].contact_down is down)
        station.clock.skip(0.2)
        eventually(lambda down=down: all(station.game.buttons[t].down is down for t in teams))
    phone.until(lambda: phone.board["revision"] == table.view.revision)


def test_a_whole_round_is_refereed_from_a_phone(station):
    station.put_on(station.setup(buttons="slap"))
    phone, spectator = station.join(), station.join("spectator")
    search(station, phone)
    slap(station, phone, 0)
    slap(station, phone, 1)
    phone.until(lambda: phone.stage["headline"] == "Ann slapped!")
    phone.tap("reject")
    assert phone.stage["headline"] == "Bo slapped!"
    phone.tap("confirm")
    assert station.game.score == (0, 1)
    spectator.until(lambda: spectator.stage.get("award") == "1 point to Blue")
    phone.tap("undo")
    assert station.game.score == (0, 0)


def test_a_dead_heat_can_be_awarded_to_the_team_with_the_item(station):
    station.put_on(station.setup(buttons="slap"))
    phone = station.join()
    search(station, phone)
    slap(station, phone, 0, 1)
    phone.until(lambda: phone.stage["headline"] == "Dead heat?")
    main = [each["id"] for each in phone.board["controls"] if "group" not in each]
    assert main == ["reject", "confirm", "award:0", "award:1"]


def test_a_blank_a_void_and_an_excused_player(station):
    station.wheel = lay_wheel()
    station.put_on(station.setup())
    phone = station.join()
    phone.tap("landed:3")
    phone.tap("choose:Foot")
    assert phone.stage["badges"] == ["2 points"]
    phone.do("tap", **phone.tap_for("excuse:1:True"))
    phone.tap_for("excuse:1:False")
    phone.tap("void")
    assert station.game.last_round.outcome == "void" and station.game.buttons[1].excused


def test_a_double_tap_and_a_second_referee_score_once(station):
    station.put_on(station.setup())
    phones = [station.join(), station.join()]
    tap = json.dumps({"say": "tap", **phones[0].tap_for("foul:0:twosies")})
    for phone in phones * 2:
        phone.socket.send(tap)
    replies = []
    for phone in phones:
        phone.until(lambda phone=phone: sum('"reply"' in each for each in phone.heard) == 2)
        replies += [each for each in phone.heard if '"reply"' in each]
    assert sum("had moved on" in each for each in replies) == 3
    phones[0].until(lambda: phones[0].score == [0, 1])
    phones[0].tap("landed:0")
    assert station.game.score == (0, 1)


def test_a_tap_meant_for_the_last_match_does_nothing_to_the_next(station):
    station.put_on(station.setup())
    phone = station.join()
    tap = phone.tap_for("foul:0:twosies")
    station.put_on(station.setup())
    phone.until(lambda: phone.board["key"] != tap["table"])
    assert "had moved on" in phone.ask("tap", **tap)["error"]


def test_a_phone_can_give_only_the_orders_on_offer(station):
    station.put_on(station.setup())
    phone = station.join()
    for control in ["award:0", "confirm", "go", "foul:2:twosies"]:
        assert "error" in phone.ask("tap", **{**phone.tap_for("spin"), "control": control})
    assert station.game.phase is Phase.SPIN


def test_a_disputed_round_is_reversed_once_with_its_reason(station):
    station.put_on(station.setup(buttons="slap"))
    phone = station.join()
    search(station, phone)
    slap(station, phone, 0)
    phone.tap("confirm")
    round_1 = {"game": phone.board["game"], "round": 0}
    evidence = phone.do("evidence", **round_1)
    assert evidence["timeline"]["whole"]["lanes"][0]["edges_us"] == [2_000_001, 2_205_001]
    ruling = {**round_1, "step": evidence["step"], "remedy": 1}
    assert "give a reason" in phone.ask("dispute", **ruling, reason=" ")["error"]
    assert "Red 0 – 1 Blue" in phone.do("dispute", **ruling, reason="It was the thimble")
    assert "has changed" in phone.ask("dispute", **ruling, reason="It was the thimble")["error"]
    phone.until(lambda: phone.score == [0, 1])
    assert [review.reason for review in station.game.last_round.reviews] == ["It was the thimble"]


def test_keys_and_text_reach_the_tv_only_while_their_screen_is_up(station):
    station.phone_bridge.screen = Screen(
        "Name", (KeyHint("ok", "Done"),), Prompt("Name", max_length=12)
    )
    phone = station.join()
    phone.until(lambda: phone.feed("screen")[1]["prompt"])
    serial = phone.feeds["screen"][0]
    assert "12 characters" in phone.ask("text", text="x" * 13, screen=serial)["error"]
    phone.do("text", text=" The\nOwls\x1b ", screen=serial)
    assert eventually(lambda: station.texts) == ["The Owls"]

    station.phone_bridge.screen = Screen("Really quit?")
    phone.until(lambda: phone.feeds["screen"][0] != serial)
    assert "had moved on" in phone.ask("press", action="ok", screen=serial)["error"]
    phone.do("press", action="down")
    assert eventually(lambda: station.actions) == ["down"]


def test_of_two_presses_at_once_the_second_does_not_answer_the_next_screen():
    phone_bridge, pressed = PhoneBridge(), []

    def open_a_question(action):
        pressed.append(action)
        phone_bridge.screen = Screen("Really quit?")

    phone_bridge.on_action = open_a_question
    for _ in range(2):
        phone_bridge.press("ok", phone_bridge.screen)
    phone_bridge.poll()
    phone_bridge.poll()
    assert pressed == ["ok"]
