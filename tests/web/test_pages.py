"""The pages in real Chromium, at a phone's size, against the real server."""

import io
import re

import pygame
import pytest
from playwright.sync_api import expect

from sockgame.rules.inputs import NOW, Foul, Spin
from sockgame.rules.match.state import Phase
from sockgame.rules.options import Team
from sockgame.rules.wheel import Space, lay_wheel
from sockgame.table.phone_bridge import KeyHint, Prompt, Screen
from sockgame.tournament.plan import Plan
from tests.support.pages import pdf_pages
from tests.support.phones import UNTIL_QUIET, Station, awkward, eventually, tap
from tests.support.workbooks import write_xlsx

SMALL_PHONE = {"width": 320, "height": 568}
MARKUP = '<img src=x onerror="throw 1"><u>'
GO_HZ, OWN_GO_HZ = 1319, 1760
# The page's time stands still like the game's, and its tones and words are noted.
INSTRUMENTS = """
  window.nowMs = 0; Date.now = () => nowMs;
  window.tones = []; window.spoken = []; window.sockets = [];
  window.OscillatorNode = class extends OscillatorNode {
    constructor(audio, options) { super(audio, options); tones.push(options.frequency); }
  };
  window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); sockets.push(this); }
  };
  speechSynthesis.speak = ({ text }) => spoken.push(text);
"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NAPS = {
    "frozen": "nowMs += 5000",
    "locked": f"[true, false].forEach({SET_HIDDEN})",
    "out of range": "sockets.at(-1).onclose({ code: 1006 })",
}


def headline(page):
    return expect(page.locator(".stage h1"))


def scores(page):
    return expect(page.locator(".side output"))


def sit_at_a_second_table(station, handset):
    page = handset(station.link("referee"), script=INSTRUMENTS)
    tap(page, "Tables")
    tap(page, "New match on this phone")
    page.get_by_label("Team 1").fill("Owls")
    page.get_by_label("First to").fill("1")
    tap(page, "Start the match")
    tap(page, "Spin")
    headline(page).to_have_text("Round it goes…")
    station.clock.skip(3)
    tap(page, "Ready, Steady, GO")
    headline(page).to_have_text("Ready…")
    return page


def test_the_remote_picks_an_item_by_typing_and_rules_while_a_spectator_watches(station, handset):
    station.wheel = lay_wheel()
    station.put_on(station.setup()).submit(Spin(NOW, 3), None)
    page, watching = handset(station.link("referee")), handset(station.link("spectator"))
    headline(page).to_have_text("Free choice!")
    tap(page, "Pick the item")
    page.get_by_label("Type to find one").press_sequentially("foo")
    expect(page.locator(".items button")).to_have_count(1)
    tap(page, "Foot")
    expect(page.get_by_text("Searching hands on the buttons")).to_be_visible()
    headline(watching).to_have_text("Foot")
    tap(page, "More")
    tap(page, "Award to Blue")
    scores(watching).to_have_text(["0", "2"])
    expect(watching.get_by_role("button")).to_have_count(0)

    tap(page, "More")
    tap(page, "Review a round")
    tap(page, re.compile("Foot"))
    tap(page, "Reverse")
    page.get_by_label("Reason").fill("The wrong button")
    tap(page, "Make the ruling")
    scores(watching).to_have_text(["2", "0"])
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert fetched and all(address.startswith(station.origin) for address in fetched)


def test_with_the_cardboard_spinner_the_big_button_asks_where_it_stopped(station, handset):
    station.wheel, station.cardboard = lay_wheel(), True
    station.put_on(station.setup())
    page = handset(station.link("referee"))
    for item, score in (("Foot", "2"), ("Cork", "3")):
        expect(page.locator(".controls .main button")).to_have_text(["Where did it stop?"])
        tap(page, "Where did it stop?")
        expect(page.locator(".items button:not(:has(img))")).to_have_count(0)
        tap(page, item)
        headline(page).to_have_text(item)
        tap(page, "More")
        tap(page, "Award to Blue")
        scores(page).to_have_text(["0", score])
    tap(page, "More")
    tap(page, "Spin on the screen instead")
    expect(page.locator(".controls .main button")).to_have_text(["Hurry"])


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_nothing_moves_on_a_phone_that_asks_for_reduced_motion(station, handset, motion):
    station.put_on(station.setup())
    page = handset(station.link("referee"), reduced_motion=motion)
    tap(page, "Spin")
    headline(page).to_have_text("Round it goes…")
    moving = page.evaluate("""[...document.querySelectorAll("*")].map((e) => getComputedStyle(e))
        .some((style) => style.animationName !== "none" || parseFloat(style.transitionDuration))""")
    assert moving == (motion != "reduce")


def test_a_tap_that_lands_on_the_next_question_is_not_an_answer(station, handset):
    table = station.put_on(station.setup())
    for _ in range(3):
        table.submit(Foul(NOW, 1, "peeking"), None)
    page = handset(station.link("referee"))
    scores(page).to_have_text(["3", "0"])
    page.evaluate("""() => new MutationObserver((_, watcher) => {
        if (document.querySelector("output").textContent !== "2") return;
        watcher.disconnect();
        [...document.querySelectorAll("button")].find((b) => b.textContent === "Undo").click();
    }).observe(document.body, { childList: true, subtree: true })""")
    tap(page, "Undo")
    scores(page).to_have_text(["2", "0"])
    tap(page, "Spin")
    headline(page).to_have_text("Round it goes…")
    assert station.game.score == (2, 0)


def test_a_foul_that_another_referee_has_called_closes_the_sheet(station, handset):
    table = station.put_on(station.setup())
    page = handset(station.link("referee"))
    tap(page, "Foul")
    expect(page.get_by_role("dialog")).to_be_visible()
    table.submit(Foul(NOW, 1, "peeking"), None)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_tvs_keys_and_a_half_typed_name_that_survives_a_reconnection(station, handset):
    station.phone_bridge.screen = Screen("Home", (KeyHint("ok", "Select"),))
    page = handset(station.link("referee"), script=INSTRUMENTS)
    tap(page, "down")
    tap(page, "Select")
    assert eventually(lambda: len(station.actions) == 2 and station.actions) == ["down", "ok"]

    station.phone_bridge.screen = Screen("Team", prompt=Prompt("Team name", "Red"))
    page.get_by_label("Team name").fill("Crème ")
    # A socket that died in its sleep says nothing at all.
    page.evaluate("sockets[0].onmessage = null; dispatchEvent(new Event('pageshow'))")
    eventually(lambda: page.evaluate("sockets.length") > 1)
    expect(page.locator("html")).to_have_attribute("data-link", "live")
    page.keyboard.insert_text("靴下")
    tap(page, "Send to the TV")
    assert eventually(lambda: station.texts) == ["Crème 靴下"]


def test_a_second_table_counts_out_a_wait_and_gives_that_team_its_own_go(station, handset):
    station.wait_us = (5_000_000, 0)
    page = sit_at_a_second_table(station, handset)
    expect(page.locator(".badges")).to_have_text("Owls waits 5 s")
    station.clock.skip(2.6)
    headline(page).to_have_text("GO!")
    page.evaluate(UNTIL_QUIET)  # The station has yet to hear that GO was given.
    station.clock.skip(2.2)
    headline(page).to_have_text("Wait, Owls: 3")
    assert OWN_GO_HZ not in page.evaluate("tones")
    station.clock.skip(3)
    headline(page).to_have_text("Now, Owls!")
    assert OWN_GO_HZ in page.evaluate("tones")


def test_a_second_table_calls_counts_down_and_scores_aloud(station, handset):
    page = sit_at_a_second_table(station, handset)
    station.clock.skip(0.9)
    headline(page).to_have_text("Steady…")
    station.clock.skip(1.7)
    headline(page).to_have_text("GO!")
    expect(page.get_by_label("Say again")).to_be_disabled()
    station.clock.skip(1)
    page.get_by_label("Say again").click()
    tap(page, "Owls found it")
    headline(page).to_have_text("Owls won!")
    assert page.evaluate("tones").count(GO_HZ) == 1
    assert page.evaluate("spoken")[-3:] == ["Find the Cork!", "Find the Cork!", "Owls won. 1–0"]
    tap(page, "Finish")
    expect(page.get_by_role("heading", name="More tables")).to_be_visible()


@pytest.mark.parametrize("nap", NAPS)
def test_a_countdown_that_slept_never_says_go_and_is_started_again(station, handset, nap):
    page = sit_at_a_second_table(station, handset)
    page.evaluate(NAPS[nap])
    station.clock.skip(2.6)
    expect(page.get_by_text("The phone slept")).to_be_visible()
    assert GO_HZ not in page.evaluate("tones")
    tap(page, "Ready, Steady, GO")
    headline(page).to_have_text("Ready…")
    station.clock.skip(2.6)
    headline(page).to_have_text("GO!")


def test_a_phone_that_was_locked_for_long_goes_back_to_its_table(station, handset):
    page = handset(station.link("referee"))
    tap(page, "Tables")
    tap(page, "New match on this phone")
    tap(page, "Start the match")
    tap(page, "Foul")
    tap(page, "Peeking")
    scores(page).to_have_text(["1", "0"])
    page.evaluate(SET_HIDDEN, True)
    eventually(lambda: page.locator(".side").count() == 0, lambda: station.clock.skip(61))
    page.evaluate(SET_HIDDEN, False)
    headline(page).to_have_text("No Peeking!")


def test_pages_come_back_to_their_match_after_the_station_restarts(station, handset, home):
    station.tournaments.create(Plan("Cup", tuple(map(Team, "ABCD")), "knockout", tables=2)).result()
    page, watching = handset(station.link("referee")), handset(station.link("spectator"))
    tap(page, "Tournament")
    tap(page, "Referee it here")
    tap(page, "Foul")
    tap(page, "Peeking")
    scores(page).to_have_text(["1", "0"])
    port = station.port
    station.close()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()

    again = Station(home, port=port)
    try:
        eventually(lambda: again.tournaments.view.live_scores)
        tap(page, "Foul")
        tap(page, "Twosies")
        scores(watching).to_have_text(["2", "0"])
        expect(watching.get_by_text("Table 2 · First to 11")).to_be_visible()
    finally:
        again.close()


def test_the_referees_code_leaves_the_address_bar_and_can_be_revoked(station, handset):
    page = handset(station.link("referee"))
    expect(page.get_by_role("button", name="Tournament")).to_be_visible()
    assert page.url == station.origin + "/referee"
    page.reload()
    expect(page.get_by_role("button", name="Tournament")).to_be_visible()
    old = station.link("referee")
    station.phones.revoke()
    expect(page.get_by_text("This code no longer works")).to_be_visible()
    eventually(lambda: station.link("referee") != old)
    page.goto(station.link("referee"))
    expect(page.get_by_role("button", name="Tournament")).to_be_visible()


def test_a_tournament_from_the_draw_to_a_correction_and_its_export(station, handset):
    page = handset(station.link("referee"), viewport=SMALL_PHONE)

    def enter(first, second, button="Save the result"):
        for name, points in (("score0", first), ("score1", second)):
            page.locator(f"[name={name}]").fill(str(points))
        assert awkward(page) == []
        tap(page, button)

    tap(page, "Tournament")
    tap(page, "New tournament")
    page.get_by_label("Its name").fill("Cup")
    page.get_by_label("Teams, one a line").fill("Owls\nFoxes\nHares")
    tap(page, "Check the list")
    tap(page, "Use these 3 teams")
    expect(page.get_by_text("4 or 5 matches")).to_be_visible()
    assert awkward(page) == []
    tap(page, "Make the draw")
    tap(page, "Enter the result")
    enter(11, 11)
    expect(page.get_by_text("a match cannot end level")).to_be_visible()
    enter(11, 4)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("Match 3 · Final")).to_be_visible()
    tap(page, "Enter the result")
    enter(11, 9)
    expect(page.locator(".podium .place1")).to_contain_text("Owls")

    tap(page, "Matches")
    page.get_by_label("Find a team").fill("hares")
    tap(page, re.compile("Match 2"))
    enter(4, 11, "Correct the result")
    expect(page.get_by_role("listitem")).to_have_text("match 3 (Owls 11–9 Foxes)")
    assert station.tournaments.view.tournament.champion == 0
    tap(page, "Wipe them")
    eventually(lambda: station.tournaments.view.tournament.champion is None)

    tap(page, "More")
    with page.expect_download() as saving:
        tap(page, "Save the results as CSV")
    assert "Foxes,Hares" in saving.value.path().read_text(encoding="utf-8-sig").replace(",4,11", "")


@pytest.mark.parametrize(
    ("button", "file_name", "words"),
    [
        ("Save the results as PDF", "Cup results.pdf", ["Cup", "Standings", "Owls"]),
        ("Save score slips", "Cup score slips.pdf", ["Cup", "Cork", "Foxes", "Hares"]),
    ],
)
def test_a_phone_saves_the_tournaments_papers(station, handset, button, file_name, words):
    teams = tuple(map(Team, ("Owls", "Foxes", "Hares")))
    station.tournaments.create(Plan("Cup", teams, "knockout")).result()
    page = handset(station.link("referee"))
    tap(page, "Tournament")
    tap(page, "More")
    with page.expect_download() as saving:
        tap(page, button)
    assert saving.value.suggested_filename == file_name
    text = " ".join(pdf_pages(saving.value.path().read_bytes()))
    assert [each for each in words if each not in text] == []


def test_a_knockout_places_only_those_who_are_out_and_a_result_leaves_the_next_match_clear(
    station, handset
):
    station.tournaments.create(Plan("Cup", tuple(map(Team, "ABCD")), "knockout")).result()
    page = handset(station.link("referee"))
    tap(page, "Tournament")
    tap(page, "Enter the result")
    for name, points in (("score0", "11"), ("score1", "4")):
        page.locator(f"[name={name}]").fill(points)
    tap(page, "Save the result")
    expect(page.locator(".toast")).to_contain_text("11–4")
    tap(page, "Referee it here")
    headline(page).to_have_text("Spin!")
    assert page.locator(".toast").count() == 0
    tap(page, "Tournament")
    tap(page, "Standings")
    expect(page.locator("button.placing > :first-child")).to_have_text(
        ["", "", "", re.compile(r"\d")]
    )


def test_names_stay_text_and_long_ones_fit_a_small_phone(station, handset):
    teams = (Team(MARKUP, (MARKUP,)), Team("W" * 60, ("جوارب" * 12,)))
    station.wheel = (Space(MARKUP),)
    station.tournaments.create(Plan(MARKUP, teams, "round-robin")).result()
    station.put_on(station.setup(teams, buttons="referee")).submit(Spin(NOW, 0), None)
    eventually(lambda: station.game.phase is Phase.CALLED)

    def check(page):
        expect(page.get_by_text(MARKUP).filter(visible=True).first).to_be_visible()
        assert page.locator("u, img[src=x]").count() == 0
        assert awkward(page) == []

    for role in ("overlay", "spectator", "referee"):
        check(page := handset(station.link(role), viewport=SMALL_PHONE))
    expect(page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)
    for label in ("Foul", "Close", "More", "Close", "Tournament", "Matches", "Standings"):
        tap(page, label)
        check(page)


def test_the_overlay_is_clear_but_for_the_score(station, handset):
    shape = {"viewport": {"width": 960, "height": 540}, "is_mobile": False}
    page = handset(station.link("overlay"), **shape)

    def painted():
        picture = pygame.image.load(io.BytesIO(page.screenshot(omit_background=True)))
        return picture.get_bounding_rect()

    expect(page.locator("html")).to_have_attribute("data-link", "live")
    assert painted().size == (0, 0)
    station.put_on(station.setup()).submit(Foul(NOW, 0, "peeking"), None)
    scores(page).to_have_text(["0", "1"])
    assert pygame.Rect(48, 360, 864, 160).contains(painted()) and painted().width > 400


def test_a_referee_shares_the_spectators_code_and_never_their_own(station, handset):
    page = handset(station.link("referee"))
    tap(page, "Share")
    expect(page.get_by_label("Anyone can scan this")).to_have_value(station.link("spectator"))
    expect(page.get_by_label("The TV’s table")).to_have_value(station.link("overlay"))
    eventually(lambda: page.locator(".qr").first.evaluate("(image) => image.naturalWidth"))
    assert station.link("referee").partition("#")[2] not in page.content()


def test_a_spectator_who_cannot_scan_types_the_address_and_the_number(station, handset):
    station.put_on(station.setup())
    page, code = handset(f"http://{station.status.typed_address}/wach"), station.status.typed_code
    page.get_by_role("link", name="Type its number instead").tap()
    page.get_by_role("textbox").fill("1234")
    assert awkward(page) == []
    tap(page, "Watch")
    expect(page.get_by_text("That is not the number")).to_be_visible()
    page.get_by_role("textbox").fill(f"{code[:4]} {code[4:]}")
    tap(page, "Watch")
    scores(page).to_have_text(["0", "0"])


def test_a_sign_up_sheet_is_put_right_on_a_phone_and_drawn(station, handset, tmp_path):
    rows = [["Team", "Pub", "Player"], ["Owls", "Bo", "Ann"], ["Test", "", "Eve"]]
    sheet = write_xlsx(tmp_path / "Sign-ups.xlsx", {"S": [*rows, [MARKUP, "Di", "Cy"], ["Elks"]]})
    page = handset(station.link("referee"))
    tap(page, "Tournament")
    tap(page, "New tournament")
    page.get_by_label("Its name").fill("Cup")
    page.get_by_label("Or a file").set_input_files(sheet)
    tap(page, "Check the list")
    page.get_by_label("Pub: Bo").select_option("Player")
    expect(page.get_by_text("Bo, Ann", exact=True)).to_be_visible()
    tap(page, "Leave lines out")
    page.get_by_text("3. Test").tap()
    assert awkward(page) == []
    tap(page, "Use these 3 teams")
    tap(page, "Make the draw")
    tap(page, "Add a late team")
    page.get_by_label("Team", exact=True).fill("Hares: Flo, Gus")
    tap(page, "Add it")
    eventually(lambda: len(station.tournaments.view.tournament.teams) == 4)
    assert station.tournaments.view.tournament.teams == (
        Team("Owls", ("Bo", "Ann")), Team(MARKUP, ("Di", "Cy")), Team("Elks"),
        Team("Hares", ("Flo", "Gus")),
    )  # fmt: skip
