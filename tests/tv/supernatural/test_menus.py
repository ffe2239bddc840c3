import pytest

from sockgame.devices.controls import Action
from sockgame.store.supernatural_deck import SavedDeck
from sockgame.supernatural.deal import Player
from sockgame.supernatural.deck import KINDS
from sockgame.tv.supernatural.home import SupernaturalHome
from tests.support.card_night import later


@pytest.fixture
def menu(tv):
    return tv.open(SupernaturalHome(tv.ui, tv.host))


def real_cards(menu):
    menu.choose("Play with the real").choose("Play anyway").choose("Start")
    assert menu.sees("Set up for 2 players")
    return menu.press("space").choose("Blue").choose("Done")


def score(menu, *socks):
    for sock in socks:
        menu.choose(sock)
    return menu.choose("Score it")


def test_four_presses_start_a_game_against_a_bot(menu):
    menu.press("space", "space", "space", "space")
    assert [player.bot for player in menu.scene.table.players] == [None, "best"]


def test_players_are_named_seated_and_remembered(menu):
    menu.choose("Play on the TV").choose("Players").choose("Red").choose("Someone").type("Zoë")
    menu.choose("Green").choose("Someone").type("zoë")
    assert menu.sees("“zoë” is playing already")
    menu.press("escape").choose("Green").choose("Silly bot")
    assert menu.untidy() == []
    menu.choose("Start").choose("Zoë").choose("Done")
    assert menu.sees("Round 1: Zoë goes first")
    table = menu.scene.table
    menu.press("space").wait(0.5)
    table.choose(0, table.show.turn, table.hand(0).choices[0])
    menu.press("escape").choose("Save and leave").choose("Play on the TV")
    assert menu.scene.players == (Player("Zoë"), Player("Darner", "best"), Player("Purl", "random"))


def test_a_seat_that_is_added_cannot_double_a_name(menu):
    menu.choose("Play on the TV").choose("Red").choose("Someone").type("green").choose("Players")
    assert menu.choose("Start").sees("Two players have the same name")
    assert menu.sees("Who is playing?")


def test_nobody_is_told_to_play_rock_paper_scissors_with_a_bot(menu):
    assert menu.press("space", "space", "space").sees("Choose, or leave it to luck")


def test_two_in_mismatched_socks_settle_it_between_them(menu):
    menu.choose("Play with the real").choose("Play anyway").choose("Players").choose("Start")
    menu.press("space").choose("Red").choose("Green").choose("Done")
    assert menu.sees("rock, paper, scissors")
    assert not menu.sees("Blue")


def test_the_rules_and_every_card_can_be_looked_up(menu):
    assert menu.choose("How to play").untidy() == []
    assert menu.sees("to your washer, then your dryer, then your basket")
    assert not menu.sees("…")
    assert menu.press("space").untidy() == []
    assert menu.sees("Socks go in the washer")
    assert not menu.sees("…")
    menu.press("space").choose("The cards")
    for _ in KINDS:
        assert menu.act(Action.NO).untidy() == []
        assert not menu.sees("…")
    assert menu.sees("Unofficial numbers")


def test_an_owner_enters_the_real_numbers_which_are_checked(menu, home):
    menu.choose("The deck’s").choose("Dress Sock: how many").type("12").choose("Save")
    assert menu.sees("The socks add up to 78 cards")
    menu.press("space").choose("Ankle Sock: how many").type("10")
    menu.choose("Tighty Whities: points").type("5").press("escape").choose("Save")
    deck = SavedDeck(home).deck
    assert (deck.dress.cards, deck.ankle.cards, deck.whities.single) == (12, 10, -5)
    assert not menu.choose("The cards").sees("Unofficial")
    menu.press("escape").choose("The deck’s").choose("Back to the").choose("Save")
    assert SavedDeck(home).is_placeholder


def test_the_companion_prompts_marks_and_scores_a_game_to_its_end(menu):
    assert real_cards(menu).sees("Lay three socks, face down")
    assert menu.sees("Round 1: Blue goes first")
    assert not menu.sees("Undo")
    menu.choose("Done").choose("Tony").choose("Red").choose("Done").choose("Done")
    menu.choose("Dave").choose("Red").choose("Done")
    assert menu.sees("What is in Blue’s dryer?")
    menu.choose("Kid").choose("Kid").choose("Whities")
    assert menu.sees("Kid pair 8")
    assert menu.sees("placeholder points")
    assert menu.untidy() == []
    assert score(menu).sees("Empty the washers")  # Red's dryer was broken.
    assert menu.sees("Next round: Red goes first")
    assert menu.untidy() == []
    menu.choose("Done").choose("Done").choose("Tony").choose("Blue").choose("Tony").choose("Blue")
    assert menu.choose("Done").choose("Done").sees("The last lap")
    assert score(menu.choose("Done"), "Toe").sees("Blue won!")
    assert menu.host.journal.games()[0].summary.score == (4, 5)
    later(menu).choose("Undo")
    assert score(menu, "Toe").sees("Red won!")
    assert later(menu).press("escape").sees("Red won!")


def test_undo_takes_a_sock_out_and_then_reopens_the_last_dryer(menu):
    real_cards(menu).press(*["space"] * 4)
    score(menu, "Kid", "Toe").choose("Dress").press("u")
    assert (menu.scene.load, menu.sees("What is in Red’s dryer?")) == ([], True)
    menu.press("u")
    assert (menu.scene.load, menu.sees("What is in Blue’s dryer?")) == (["kid", "toe"], True)


def test_presses_that_land_while_a_dryer_is_being_saved_change_nothing(menu):
    real_cards(menu).press(*["space"] * 4).choose("Toe")
    menu.scene.menu.index = 0
    for action in (Action.OK, Action.UNDO, Action.RIGHT, Action.OK):
        menu.ui.act(action)
    menu.wait(0.1)
    assert (menu.scene.load, menu.sees("What is in Red’s dryer?")) == ([], True)
    assert menu.host.journal.games()[0].summary.score == (0, 4)


def test_the_companions_score_is_resumed(menu):
    score(real_cards(menu).press(*["space"] * 4), "Toe", "Toe").press("escape").choose(
        "Save and leave"
    )
    assert menu.choose("Resume").sees("What is in Red’s dryer?")
    assert menu.sees("10")


def test_full_names_take_two_lines_at_the_table(menu):
    menu.host.players.add(["Konstantin Hoffmann", "Viktoria Zimmermann", "Ann", "Bo"])
    menu.choose("Play on the TV").choose("Start").choose("Nobody").choose("Ann").wait(0.1)
    assert menu.sees("Konstantin Hoffmann") and menu.sees("Viktoria Zimmermann")
    assert menu.untidy() == []
