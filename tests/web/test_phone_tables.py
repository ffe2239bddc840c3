"""A second table, refereed from a phone alone, by itself and in a tournament."""

from contextlib import closing
from random import Random

import pytest

from sockgame.rules.match.kind import MATCH
from sockgame.rules.options import MatchOptions
from sockgame.store.tournaments import TournamentStore
from sockgame.table.ledger import Ledger
from sockgame.table.table import Table
from tests.support.phones import Station, eventually
from tests.support.programs import run_json

PAIR = [{"name": "Owls"}, {"name": "Foxes"}]
TARGETS = {"group": 2, "knockout": 2, "semi_final": 2, "final": 2}


@pytest.fixture
def phone(station):
    return station.join()


def count_down(station, phone):
    phone.tap("landed:0")
    phone.tap("start")
    phone.until(lambda: phone.board["signal"] == "ready")
    return {"table": phone.board["key"], "start": phone.board["start"]}


def reach_go(station, phone):
    station.clock.skip(2.6)
    phone.until(lambda: (phone.board["signal"], phone.stage["moment"]) == ("go", "search"))


def draw(phone, teams="A\nB\nC\nD", **plan):
    phone.do("draw", name="Cup", teams=teams, tables=2, targets=TARGETS, format="knockout", **plan)
    phone.feed("tournament")


def act(phone, do, may_wipe=(), **fields):
    return phone.do("act", tournament="Cup", action={"do": do, **fields}, may_wipe=may_wipe)


def tables(phone):
    """Each table's game, by its number."""
    phone.do("ping")
    return {board["number"]: board["game"] for board in phone.feed("boards")}


def bracket():
    return run_json("tournament", "show", "Cup")


def test_it_spins_counts_down_scores_and_is_saved(station, phone):
    game = phone.do("open-table", teams=PAIR, target=1)
    phone.tap("spin")
    phone.until(lambda: phone.stage["moment"] == "spinning")
    station.clock.skip(3)
    phone.tap("start")
    phone.until(lambda: phone.board["signal"] == "ready")
    assert (phone.board["name"], phone.stage["headline"]) == ("Table 2", "Cork")
    reach_go(station, phone)
    phone.tap("award:1")
    assert phone.stage["headline"] == "Foxes won!"
    phone.do("close-table", table=phone.board["key"])
    station.journal.flush()
    assert station.journal.game(game).summary.score == (0, 1)


def test_a_go_that_the_phone_gave_stands(station, phone):
    phone.do("open-table", teams=PAIR)
    countdown = count_down(station, phone)
    reach_go(station, phone)
    phone.do("countdown", **countdown, outcome="shown")
    phone.do("countdown", **countdown, outcome="slept")
    station.clock.skip(20)
    phone.until(lambda: phone.board["signal"] == "off")
    phone.do("ping")
    assert phone.stage["moment"] == "search"


@pytest.mark.parametrize("says_so", [True, False])
def test_a_countdown_that_slept_is_started_again(station, phone, says_so):
    phone.do("open-table", teams=PAIR)
    countdown = count_down(station, phone)
    if says_so:
        phone.do("countdown", **countdown, outcome="slept")
    else:
        reach_go(station, phone)
        station.clock.skip(3)
    phone.tap_for("start")
    assert "phone slept" in phone.board["notices"][0]
    assert (phone.stage["headline"], phone.score) == ("Cork", [0, 0])


def test_two_referees_who_open_one_match_share_its_table(station, phone):
    draw(phone)
    play = {"tournament": "Cup", "match": "1"}
    assert phone.do("play", **play) == station.join().do("play", **play)


def test_two_phones_get_two_tables_but_one_that_asks_twice_gets_one(station, phone):
    mine = phone.do("open-table", teams=PAIR)
    assert phone.do("open-table", teams=PAIR) == mine
    theirs = station.join().do("open-table", teams=PAIR, page="theirs")
    assert station.join().do("open-table", teams=PAIR, page="theirs") == theirs
    assert tables(phone) == {2: mine, 3: theirs}


def test_a_friendly_makes_way_for_a_tournaments_table(station, phone):
    friendly = phone.do("open-table", teams=PAIR)
    draw(phone)
    game = phone.do("play", tournament="Cup", match="2")
    assert tables(phone) == {2: game, 3: friendly}


def test_the_next_match_at_a_table_closes_the_last(station, phone):
    draw(phone)
    phone.do("play", tournament="Cup", match="2")
    act(phone, "score", match="2", score=[2, 0])
    game = phone.do("play", tournament="Cup", match="1", table=1)
    assert tables(phone) == {2: game}


def test_after_a_restart_a_friendly_and_a_tournaments_match_both_go_on(home):
    with closing(Station(home)) as first:
        draw(phone := first.join())
        game = phone.do("play", tournament="Cup", match="2")
        phone.tap("foul:0:peeking")
        friendly = phone.do("open-table", teams=PAIR)
        phone.until(lambda: phone.board["game"] == friendly)
        phone.tap("foul:0:peeking")
    with closing(Station(home)) as second:
        phone = second.join()
        phone.do("resume-table", game=friendly, again=True)
        phone.do("play", tournament="Cup", match="2", game=game)
        assert tables(phone) == {2: game, 3: friendly}


def test_a_friendly_in_which_nothing_was_kept_is_opened_afresh(phone):
    back = {"game": "0123456789", "again": True}
    assert "Nothing was played" in phone.ask("resume-table", **back)["error"]
    phone.do("resume-table", **back, opened_as={"say": "open-table", "teams": PAIR})
    assert [side["name"] for side in phone.board["showing"]["sides"]] == ["Owls", "Foxes"]


def test_a_phone_goes_back_to_a_match_in_which_nothing_was_kept(station, phone):
    draw(phone)
    game = phone.do("play", tournament="Cup", match="2", game="0123456789")
    assert tables(phone) == {2: game}


@pytest.mark.parametrize("slept", [False, True])
def test_a_match_counts_after_another_tournament_is_opened(station, phone, slept):
    draw(phone)
    game = phone.do("play", tournament="Cup", match="2")
    phone.tap("foul:1:peeking")
    phone.do("draw", name="Plate", teams="E\nF\nG\nH", tables=2, format="knockout")
    if slept:
        station.clock.skip(61)
        phone.until(lambda: phone.feeds["boards"] == [])
        assert phone.do("play", tournament="Cup", match="2", game=game) == game
    other = phone.do("play", tournament="Plate", match="2")
    assert tables(phone) == {2: other, 3: game}
    assert phone.board["notices"] == []
    phone.tap("foul:1:peeking")
    eventually(lambda: TournamentStore(station.folder).load("Cup").match("2").score == (2, 0))
    assert station.tournaments.view.tournament.name == "Plate"


@pytest.mark.parametrize(
    ("names", "why"),
    [(["Owls", " owls"], "different names"), (["Owls", " "], "needs a name")],
)
def test_teams_need_names_that_will_do(phone, names, why):
    assert why in phone.ask("open-table", teams=[{"name": name} for name in names])["error"]


def test_a_match_outlives_its_phone_and_its_station(home):
    first = Station(home)
    phone = first.join()
    game = phone.do("open-table", teams=PAIR)
    phone.tap("foul:0:peeking")
    count_down(first, phone)
    first.close()

    second = Station(home)
    phone = second.join()
    assert phone.feed("unfinished")[0][0] == game
    phone.do("resume-table", game=game)
    assert (phone.score, phone.stage["moment"]) == ([0, 1], "call")
    second.close()


def test_a_phone_does_not_reopen_by_itself_a_table_that_a_referee_closed(phone):
    game = phone.do("open-table", teams=PAIR)
    phone.do("close-table", table=phone.board["key"])
    assert "has closed" in phone.ask("resume-table", game=game, again=True)["error"]
    assert phone.do("resume-table", game=game) == game


def test_the_tv_can_take_a_match_over(station, phone):
    game = phone.do("open-table", teams=PAIR)
    phone.tap("foul:0:peeking")
    ledger = Ledger.resume(MATCH, game, station.journal, station.clock)
    station.phone_bridge.table = Table(ledger, station.rig, Random(1))
    phone.until(lambda: [board["name"] for board in phone.feeds["boards"]] == ["On the TV"])
    assert phone.ask("resume-table", game=game)["error"] == "That match is on the TV now"


def test_a_match_on_a_phone_feeds_the_bracket_and_a_review_follows(station, phone):
    draw(phone)
    spectator = station.join("spectator")
    game = phone.do("play", tournament="Cup", match="2")
    assert phone.board["name"] == "Table 2"
    phone.tap("foul:1:peeking")
    spectator.until(lambda: spectator.feeds.get("live") == {"2": [1, 0]})
    phone.tap("foul:0:peeking")
    phone.tap("foul:1:peeking")
    phone.do("close-table", table=phone.board["key"])
    eventually(lambda: bracket()["matches"][1]["score"] == [2, 1])

    assert phone.do("find-game", tournament="Cup", match="2") == game
    step = phone.do("evidence", game=game, round=2)["step"]
    phone.do("dispute", game=game, round=2, step=step, remedy=1, reason="The wrong team")
    eventually(lambda: bracket()["matches"][1]["score"] == [1, 2])


def test_a_table_whose_phone_has_gone_frees_its_match(station, phone):
    draw(phone)
    game = phone.do("play", tournament="Cup", match="2")
    phone.tap("foul:1:peeking")
    for _ in range(2):
        station.clock.skip(50)
        phone.do("ping", table=phone.board["key"])
    assert "another screen" in str(
        station.tournaments.begin("2", station.clock, MatchOptions()).exception()
    )
    station.clock.skip(61)
    phone.until(lambda: phone.feeds["boards"] == [])
    station.tournaments.begin("2", station.clock, MatchOptions()).result().leave()
    station.tournaments.refresh().result()
    assert phone.do("play", tournament="Cup", match="2", game=game) == game
    assert phone.score == [1, 0]


def test_a_table_is_told_when_its_match_stops_counting(station, phone):
    draw(phone)
    phone.do("play", tournament="Cup", match="2")
    act(phone, "withdraw", may_wipe=["2"], team="B")
    phone.until(lambda: "is a walkover" in "".join(phone.board["notices"]))


def test_a_tournament_is_run_from_a_phone(station, phone):
    preview = phone.do("preview", teams="A\nB\nC", tables=2)
    assert [each["matches"] for each in preview["formats"]][:2] == ["2 matches", "4 or 5 matches"]
    longer = phone.do("preview", teams="A\nB\nC\nD", third_place=True)
    assert [each["matches"] for each in longer["formats"]][:2] == ["4 matches", "6 or 7 matches"]
    assert [each["third_place"] for each in longer["formats"]][:2] == [True, False]
    draw(phone, "A: Ann, Al\nB\nC")
    act(phone, "add", team={"name": "D"})
    act(phone, "rename", team="A", to={"name": "Aces"})
    assert station.tournaments.view.tournament.teams[0].players == ("Ann", "Al")
    impossible = {"do": "score", "match": "1", "score": [9, 0]}
    assert "cannot be" in phone.ask("act", tournament="Cup", action=impossible)["error"]
    for match in "123":
        act(phone, "score", match=match, score=[2, 0])
    assert bracket()["champion"] == "Aces"
    phone.until(lambda: phone.feeds["tournament"]["podium"])

    asked = act(phone, "score", match="1", score=[0, 2])
    assert asked["lines"] == ["match 3 (Aces 2–0 B)"] and bracket()["champion"] == "Aces"
    act(phone, "score", asked["would_wipe"], match="1", score=[0, 2])
    assert bracket()["champion"] is None


def test_an_entry_for_a_tournament_that_is_no_longer_open_is_refused(phone):
    draw(phone)
    phone.do("draw", name="Plate", teams="A\nB", format="knockout")
    score = {"do": "score", "match": "1", "score": [11, 0]}
    assert "Another tournament" in phone.ask("act", tournament="Cup", action=score)["error"]


def test_one_result_does_not_resend_a_whole_round_robin(station, phone):
    phone.do(
        "draw", name="Cup", teams="\n".join(f"Team {n}" for n in range(64)), format="round-robin"
    )
    phone.feed("round 62")
    spectator = station.join("spectator")
    spectator.feed("round 62")
    whole = len("".join(spectator.heard))
    act(phone, "score", match="1", score=[11, 3])
    spectator.until(lambda: spectator.feeds["round 0"]["matches"][0].get("score"))
    assert len("".join(spectator.heard)) - whole < whole / 10
