"""A referee's thumb on the smallest phone: double taps, Back, reloads, refusals and restarts."""

import re

import pytest
from playwright.sync_api import expect

from sockgame.rules.options import Team
from sockgame.tournament.actions import RenameTeam
from sockgame.tournament.plan import Plan, Targets
from sockgame.words.time_of_day import clock_text
from tests.support.phones import UNTIL_QUIET, Station, awkward, eventually, tap
from tests.web.test_tv_referee import search, slap

SMALL_PHONE = {"width": 320, "height": 568}
NAMES = "Owls", "Foxes", "Hares", "Elks"
# The second tap lands on whatever the first has brought up, as soon as it is there.
TAP_TWICE = """(button) => new Promise((resolve) => {
  button.addEventListener("click", ({ clientX, clientY }) => {
    new MutationObserver((_, watcher) => {
      if (button.isConnected) return;
      watcher.disconnect();
      const under = [...document.querySelectorAll("button")].find((b) => b.textContent === "More");
      under.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
      window.tappedTwice = true;
    }).observe(document.body, { childList: true, subtree: true });
  });
  resolve();
})"""


@pytest.fixture
def page(station, handset):
    plan = Plan("Cup", tuple(map(Team, NAMES)), "knockout", targets=Targets.all(1))
    station.tournaments.create(plan).result()
    page = handset(station.link("referee"), viewport=SMALL_PHONE)
    tap(page, "Tournament")
    return page


def sheet(page):
    return expect(page.get_by_role("dialog"))


def in_sight(page, label):
    expect(page.get_by_role("button", name=label, exact=True).last).to_be_in_viewport(ratio=1)
    assert awkward(page) == []


def test_a_half_typed_result_outlasts_a_reload_and_a_restart_and_is_saved_once(station, page, home):
    tap(page, "Enter the result")
    page.get_by_label("Owls").fill("1")
    page.reload()
    expect(page.get_by_label("Owls")).to_have_value("1")
    port = station.port
    station.close()
    expect(page.locator("html")).to_have_attribute("data-link", "lost")
    again = Station(home, port=port)
    try:
        eventually(lambda: again.tournaments.view.tournament)
        page.get_by_label("Elks").fill("0")
        page.get_by_role("button", name="Save the result").evaluate(TAP_TWICE)
        tap(page, "Save the result")
        eventually(lambda: page.evaluate("window.tappedTwice"))
        assert page.get_by_role("dialog").count() == 0
        assert again.tournaments.view.tournament.match("1").score == (1, 0)
    finally:
        again.close()


def test_back_goes_back_a_step_and_a_draft_outlasts_it_and_a_reload(station, page):
    for label in ("More", "Another tournament"):
        tap(page, label)
    page.go_back()
    sheet(page).to_contain_text("This tournament")
    for label in ("Another tournament", "New tournament"):
        tap(page, label)
    page.get_by_label("Its name").fill("cup")
    page.get_by_label("Teams, one a line").fill("\n".join(NAMES))
    tap(page, "Check the list")
    expect(page.get_by_role("alert")).to_contain_text("already")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.get_by_label("Its name").fill("Plate")
    for label in ("Check the list", "Use these 4 teams"):
        tap(page, label)
    page.evaluate(UNTIL_QUIET)
    page.get_by_text("Round robin").tap()
    page.reload()
    expect(page.get_by_label("Round robin")).to_be_checked()
    in_sight(page, "Make the draw")
    for heading in ("Check the list", "New tournament"):
        page.go_back()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    expect(page.get_by_label("Its name")).to_have_value("Plate")
    for heading in ("Cup", "The Sock Game"):
        page.go_back()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.go_back()
    assert not page.url.startswith(station.origin)


def test_a_refused_name_says_why_and_a_new_one_reaches_the_match_in_play(station, page):
    tap(page, "Referee it here")
    expect(page.locator(".who b")).to_have_text(["Owls", "Elks"])
    page.go_back()
    tap(page, "Standings")
    tap(page, re.compile("Owls"))
    too_long = [("Newts", "y" * 300, "200"), ("N" * 300, "", "200")]
    for name, players, why in [("foxes", "", "foxes"), (" ", "", "name"), *too_long]:
        page.get_by_label("Team", exact=True).fill(name)
        page.get_by_label("Its players").fill(players)
        tap(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text(why)
        in_sight(page, "Save")
    page.get_by_label("Team", exact=True).fill("Newts")
    tap(page, "Save")
    tap(page, "Tables")
    expect(page.locator(".who b")).to_have_text(["Newts", "Elks"])
    station.tournaments.do(RenameTeam("Elks", Team("Owls"))).result()
    expect(page.locator(".who b")).to_have_text(["Newts", "Owls"])


def test_a_review_keeps_its_question_in_sight(station, handset):
    station.put_on(station.setup(buttons="slap"))
    phone = station.join()
    search(station, phone)
    slap(station, phone, 0)
    slap(station, phone, 1)
    phone.tap("confirm")
    page = handset(station.link("referee"), viewport=SMALL_PHONE)
    for label in ("More", "Review a round", re.compile("Cork")):
        tap(page, label)
    expect(page.locator(".strip").first).to_be_visible()
    in_sight(page, "Reverse")
    tap(page, "Reverse")
    page.get_by_label("Reason").fill("The wrong button")
    in_sight(page, "Make the ruling")
    tap(page, "Make the ruling")
    eventually(lambda: station.game.score == (0, 1))


def test_a_draw_is_mended_from_the_phone_and_deleted(station, handset):
    teams = tuple(Team(f"Team {letter}") for letter in "ABCDEFGH")
    station.tournaments.create(Plan("Cup", teams, "knockout")).result()
    page = handset(station.link("referee"), viewport=SMALL_PHONE)

    def after(*labels):
        revision = station.tournaments.view.tournament.revision
        for label in labels:
            tap(page, label)
            assert awkward(page) == []
        eventually(lambda: station.tournaments.view.tournament.revision > revision)
        return station.tournaments.view.tournament

    def choose(format, *labels):
        for label in labels:
            tap(page, label)
        page.get_by_text(format).wait_for()
        page.evaluate(UNTIL_QUIET)
        page.get_by_text(format).tap()

    choose("Groups into", "Tournament", "More", "Draw again")
    page.get_by_text("Shuffle").tap()
    assert after("Make the new draw").group_of(0) == 0
    assert after("Standings", re.compile("Team A"), "To group B").group_of(0) == 1

    tap(page, "Check teams in")
    for team in teams[:7]:
        page.get_by_role("checkbox", name=team.name).press("Space", delay=500)
    sheet(page).to_contain_text("Here: 7 of 8")
    assert set(after("The rest have not come", "Withdraw them").record.withdrawn) == {7}

    # As its sheets close the page steps back through its history, which would abort a reload.
    page.wait_for_function("() => history.state.step === 1")
    page.reload()
    choose(re.compile("^Swiss$"), "More", "Draw again")
    page.get_by_label("Rounds").fill("5")
    swiss = after("Make the new draw")
    assert (swiss.format, len(swiss.teams), swiss.record.round_count) == ("swiss", 7, 5)

    tap(page, re.compile("Set a deadline"))
    now_s = station.tournaments.now_s()
    page.get_by_label("Finish by").fill(clock_text(now_s + 2 * 3600, now_s))
    after("Set the deadline")
    shortened = after(re.compile("See how to end on time"), re.compile("^Play first to .* It"))
    assert max(match.target for match in shortened.matches.values() if not match.settled) < 11
    expect(page.locator(".forecast")).to_contain_text("in time for")

    for label in ("More", "Delete this tournament", "Delete it"):
        tap(page, label)
    expect(page.get_by_role("heading", name="Tournaments")).to_be_visible()
    assert station.tournaments.view.listings == ()
