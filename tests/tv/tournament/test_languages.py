from random import Random
from typing import get_args

import pytest

from sockgame.devices.controls import Action
from sockgame.rules.wheel import lay_wheel
from sockgame.sheets.score_slips import slips_pdf
from sockgame.sheets.tournament_files import results_csv
from sockgame.sheets.tournament_pdf import tournament_pdf
from sockgame.tournament.actions import CheckIn, EnterScore, Withdraw
from sockgame.tournament.facts import Fact, OutcomeKind, RefusalKind
from sockgame.tv.home import HomeScene
from sockgame.tv.tournament.board import BoardScene
from sockgame.tv.tournament.entry_list import EntryListScene
from sockgame.words.languages import room, said
from sockgame.words.tournament import FORMAT_TITLES
from sockgame.words.tournament_facts import fact_text
from tests.support.pages import pdf_pages
from tests.support.pseudo_language import PseudoLanguage
from tests.support.pub_referee import Referee
from tests.support.tournaments import Clipboard, plan_for


def open_board(tv, format, teams, **options):
    tv.tournaments.create(plan_for(format, teams, name="C", **options)).result()
    return Referee(tv.open(BoardScene(tv.ui, tv.host, tv.library, tv.tournaments)))


@pytest.mark.parametrize("format", FORMAT_TITLES)
def test_every_page_of_a_board_is_marked_and_holds_longer_words(tv, format):
    room.language = PseudoLanguage()
    referee = open_board(tv, format, 13, tables=2)
    for action in (
        EnterScore(tv.tournaments.view.tournament.tables[0].now, (11, 3)),
        Withdraw("T2"),
    ):
        tv.tournaments.do(action).result()
    for _ in range(4):
        referee.press("right")
        assert tv.untidy() == [] and not tv.sees("…")
    assert room.language.unmarked == set()


def test_every_outcome_and_refusal_has_a_marked_sentence():
    room.language = PseudoLanguage()
    match = Clipboard("knockout", 2).matches()[0]
    for kind in get_args(OutcomeKind) + get_args(RefusalKind):
        text = fact_text(Fact(kind, "T1", match, format="groups", wiped=(match,)))
        assert said(text) != text
    assert room.language.unmarked == set()


def test_teams_that_are_awaited_are_in_the_order_of_the_alphabet(tv):
    referee = open_board(tv, "knockout", ["Biber", "Zebras", "Élans", "Bären", "Otter"])
    tv.tournaments.do(CheckIn("Otter")).result()
    referee.settle()
    referee.press("right")
    assert tv.sees("Bären Biber Élans Zebras")


def test_paper_follows_the_room_but_names_and_the_csv_do_not():
    cup = Clipboard("groups", ["Red", "Blue", "Final", "Bye"])
    cup.play(2, random=Random(1))
    in_english = results_csv(cup.tournament)
    room.choose("de")
    assert results_csv(cup.tournament) == in_english
    results = " ".join(pdf_pages(tournament_pdf(cup.tournament).pdf))
    assert "2 von 7 Partien gespielt" in results and "Red" in results and "Rot" not in results
    assert "Korken" in " ".join(pdf_pages(slips_pdf(cup.tournament, lay_wheel()).pdf))


def test_dealt_teams_keep_the_names_that_they_were_shown_with(tv):
    room.choose("de")
    tv.open(HomeScene(tv.ui, tv.services)).choose("Players").choose("Add names")
    tv.type("Ann, Bo").press("escape")
    taken = []
    tv.open(EntryListScene(tv.ui, tv.host, (), taken.extend))
    tv.choose("From the players").choose("Deal them").choose("Deal at random")
    tv.act(Action.BACK).choose("Done")
    assert [team.name for team in taken] == ["Rot", "Blau"]
