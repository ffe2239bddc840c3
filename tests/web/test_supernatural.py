"""Hands on phones: the real TV, the real server on loopback, and Chromium."""

import json
from contextlib import ExitStack, closing
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from sockgame.cli.phones import connect_phones
from sockgame.games import read_any_log
from sockgame.store.seats import SavedSeats
from sockgame.supernatural.deal import leaders
from sockgame.tv.supernatural.home import SupernaturalHome
from sockgame.tv.supernatural.result import Result
from tests.support.card_night import later, sit_down
from tests.support.laundrette import ANN, BO, dealt
from tests.support.phones import awkward, eventually, handsets, tap
from tests.support.tv_driver import TvDriver

# Keeps the page's socket within reach, so that a test can drop it as a sleeping phone does.
WATCH_SOCKETS = """{
    const Plain = WebSocket;
    window.heard = [];
    window.WebSocket = class extends Plain {
        constructor(...address) {
            super(...address);
            window.socket = this;
            this.addEventListener("message", (message) => heard.push(message.data));
        }
    };
}"""


@pytest.fixture
def phone(browser, tv, monkeypatch):
    """Gives `phone(seat)`, which scans that seat's code."""
    monkeypatch.setenv("SOCKGAME_PHONES_HOST", "127.0.0.1")
    monkeypatch.setenv("SOCKGAME_PHONES_PORT", "0")
    service = connect_phones(tv.ui, tv.services)

    def scan(seat):
        page = open_page(
            eventually(lambda: tv.host.phone_bridge.seat_link(seat)), script=WATCH_SOCKETS
        )
        eventually(
            lambda: seat in tv.host.phone_bridge.room.connected,
            lambda: page.wait_for_timeout(10),
        )
        return page

    with handsets(browser) as open_page:
        yield scan
    service.close()


def take_a_turn(page, turn, offer, rng):
    controls = page.locator(f"[key$='-{turn}']")
    controls.wait_for()
    page.wait_for_timeout(320)  # The page ignores a tap that comes sooner than a person could.
    assert awkward(page) == []
    if offer.picking:
        expect(controls.locator(".yes")).to_have_count(0)  # Nothing invites taking no card.
        if not offer.picking.least:
            expect(controls.get_by_role("button", name="Take none")).to_be_enabled()
        for place in rng.sample(range(len(offer.picking.cards)), offer.picking.most):
            controls.locator(".face").nth(place).tap()
    bold = [place for place, each in enumerate(offer.buttons) if each.choice.act != "pass"]
    place = rng.choice(bold or [0])
    controls.locator(".confirm" if offer.picking else "button").nth(place).tap()


def until_heard(tv, room, seat, view):
    eventually(lambda: later(tv, 0) and room.views[seat] is not view)


def test_two_phones_and_a_bot_play_a_game_to_its_end(tv, phone):
    scene = sit_down(tv, dealt(None, None, "best", seed=3), phones=True)
    pages = {seat: phone(seat) for seat in (ANN, BO)}
    assert later(tv).text.count("Ready") == 2
    tv.choose("Play")
    room, journal, rng, asked = scene.table.room, tv.host.journal, Random(1), set()
    while later(tv, 6).scene is scene:
        assert scene.picker is None, "no hand is ever on the TV"
        for seat, page in pages.items():
            if (view := room.views[seat]).offer:
                asked.add(view.hand.table.question.kind)
                if view.hand.table.last_round:
                    expect(page.get_by_text("This is the last round")).to_be_in_viewport()
                take_a_turn(page, view.turn, view.offer, rng)
                until_heard(tv, room, seat, view)
                break

    (saved,) = journal.games()
    assert isinstance(tv.scene, Result)
    assert read_any_log(journal.lines(saved.id)).judged().summary() == saved.summary
    assert tv.host.phone_bridge.saved_seats.games == {}
    assert {"lay", "ghost", "steal", "search", "block", "tony"} <= asked
    winner = saved.summary.teams[leaders(saved.summary.score)[0]]
    for seat, page in pages.items():
        expect(page.get_by_role("heading", name=f"{winner} won!")).to_be_visible()
        expect(page.get_by_label("Your score")).to_have_text(str(saved.summary.score[seat]))
        expect(page.get_by_label("Final scores").locator(".player")).to_have_count(3)
        expect(page.get_by_label("Final scores")).to_be_in_viewport(ratio=1)
        page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
        views = [json.loads(text).get("seat") for text in page.evaluate("heard")]
        assert {each["view"]["hand"]["seat"] for each in views if each} == {seat}
    later(tv, 2).choose("Finish")
    expect(pages[ANN].locator("nav")).to_have_count(0)
    expect(pages[ANN].get_by_label("Final scores")).to_be_visible()


def test_a_phone_that_slept_gets_its_seat_and_its_hand_back(tv, phone):
    scene = sit_down(tv, dealt(None, None), phones=True)
    page, room = phone(ANN), scene.table.room
    later(later(tv).choose("Play"), 6)
    hand = page.locator(".picker .face")
    expect(hand).to_have_count(7)
    before, address = hand.all_inner_texts(), page.url

    hand.first.tap()
    page.evaluate("window.dropped = socket; socket.close()")
    eventually(lambda: page.evaluate("socket !== dropped && socket.readyState === 1"))
    expect(hand.first).to_have_attribute("aria-pressed", "true")

    page.goto("about:blank")
    eventually(lambda: not room.connected)
    page.goto(address)
    expect(hand).to_have_count(7)
    assert hand.all_inner_texts() == before
    view = room.views[ANN]
    take_a_turn(page, view.turn, view.offer, Random(1))
    until_heard(tv, room, ANN, view)
    assert len(scene.table.hand(ANN).laid) == 3


def test_a_tap_on_a_card_brings_its_rule_into_sight(tv, phone):
    sit_down(tv, dealt(None, "best"), phones=True)
    page = phone(ANN)
    page.set_viewport_size({"width": 320, "height": 240})
    card = page.locator(".face").last
    card.tap()
    rule = page.locator(".news p")
    expect(rule).to_contain_text(card.get_attribute("aria-label"))
    expect(rule).to_be_in_viewport(ratio=1)


def test_a_cards_words_stay_on_the_card_however_long(tv, phone):
    sit_down(tv, dealt(None, "best"), phones=True)
    page = phone(ANN)
    page.set_viewport_size({"width": 320, "height": 568})
    expect(page.locator(".face")).to_have_count(7)
    page.locator(".face span").evaluate_all(
        "(spans) => spans.forEach((span) => (span.textContent = '100 / 500 / 1000, or more'))"
    )
    assert awkward(page) == []


def test_no_hand_is_drawn_before_its_style_has_come(tv, phone):
    sit_down(tv, dealt(None, "best"), phones=True)
    page, held = phone(ANN), []
    expect(page.locator(".face")).to_have_count(7)
    page.route("**/supernatural.css", lambda route: held.append(route))
    page.reload(wait_until="commit")
    eventually(lambda: held, lambda: page.wait_for_timeout(10))
    page.evaluate("import('/static/rooms/supernatural.js').then(() => {})")
    expect(page.get_by_text("Joining…")).to_be_visible()
    assert page.locator(".face").count() == 0
    held[0].continue_()
    expect(page.locator(".face")).to_have_count(7)


def test_the_tv_hands_a_seat_over_and_shuts_the_old_phone_out(tv, phone):
    sit_down(tv, dealt(None, "best"), phones=True)
    page = phone(ANN)
    expect(page.locator(".face")).to_have_count(7)
    assert not later(tv).sees("Scan me")
    assert tv.choose("Hand over Ann’s seat").choose("Show a new code").sees("Scan me")
    expect(page.get_by_text("This seat was handed over")).to_be_visible()
    expect(page.locator(".face")).to_have_count(0)
    expect(phone(ANN).locator(".face")).to_have_count(7)


def test_a_seat_comes_back_after_a_restart_and_moves_only_when_handed_over(
    browser, home, monkeypatch
):
    def switch_on(stack, port):
        monkeypatch.setenv("SOCKGAME_PHONES_HOST", "127.0.0.1")
        monkeypatch.setenv("SOCKGAME_PHONES_PORT", str(port))
        tv = stack.enter_context(closing(TvDriver(home)))
        stack.enter_context(closing(connect_phones(tv.ui, tv.services)))
        return tv

    with handsets(browser) as open_page, ExitStack() as station:
        tv = switch_on(station, 0)
        room = sit_down(tv, dealt(None, None), phones=True).table.room
        address = eventually(lambda: tv.host.phone_bridge.seat_link(ANN))
        ann = open_page(address, viewport={"width": 320, "height": 568})
        expect(ann.locator(".face")).to_have_count(7)
        tap(ann, "How to play")
        later(later(tv).choose("Play"), 6)
        expect(ann.get_by_text("Pairs score more", exact=True)).to_be_visible()
        expect(ann.get_by_text("Your turn")).to_be_visible()
        assert awkward(ann) == []
        tap(ann, "My cards")
        view = room.views[ANN]
        take_a_turn(ann, view.turn, view.offer, Random(1))
        until_heard(tv, room, ANN, view)
        expect(ann.get_by_text("Laid face down")).to_be_visible()
        hand = ann.locator(".face").all_inner_texts()
        station.close()

        tv = switch_on(station, urlsplit(address).port)
        tv.host.phone_bridge.switch.turn(True)
        expect(ann.get_by_text("Your seat is saved")).to_be_visible()
        tv.open(SupernaturalHome(tv.ui, tv.host)).choose("Resume")
        expect(ann.locator(".face")).to_have_text(hand, use_inner_text=True)

        other = open_page(address)
        expect(other.get_by_text("Another phone has this seat")).to_be_visible()
        tap(ann, "Hand over")
        tap(ann, "Show the code")
        other.goto(ann.locator(".address").inner_text())
        expect(other.locator(".face")).to_have_text(hand, use_inner_text=True)
        expect(ann.get_by_text("This seat was handed over")).to_be_visible()

        later(tv).choose("Play")
        (saved,) = tv.host.journal.games()
        (seats,) = SavedSeats(home).games.values()
        assert other.url.endswith(seats[ANN].token)
        log = "".join(tv.host.journal.lines(saved.id))
        assert not any(each in log for each in (*room.tokens, seats[ANN].token, seats[ANN].phone))
