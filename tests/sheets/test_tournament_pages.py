from datetime import datetime
from random import Random

import pytest

from sockgame.errors import SockGameError
from sockgame.rules.options import MAX_PLAYERS, Team
from sockgame.rules.wheel import Item, lay_wheel
from sockgame.sheets.score_slips import slips_pdf
from sockgame.sheets.tournament_pdf import tournament_pdf
from sockgame.tournament.actions import RenameTeam
from sockgame.tournament.plan import Targets
from sockgame.tournament.slips import calls_for
from sockgame.words import tournament as wording
from sockgame.words.tournament import FORMAT_TITLES, versus_text
from tests.support.pages import pdf_pages, pdf_words
from tests.support.tournaments import PUB_TEAMS, Clipboard


@pytest.mark.parametrize("format", FORMAT_TITLES)
def test_the_results_hold_every_match_and_stay_on_the_paper(format):
    cup = Clipboard(format, PUB_TEAMS)
    cup.play(random=Random(1))
    pdf = tournament_pdf(cup.tournament).pdf
    text = " ".join(pdf_pages(pdf))
    assert f"Won by {cup.champion}" in text
    for match in cup.matches("done"):
        assert f"{match.id} {wording.round_name(match.slot)} {versus_text(match)}" in text
    for words in pdf_words(pdf):
        right, bottom = (max(word[edge] for word in words) for edge in (3, 4))
        assert min(right, bottom) < 200 and max(right, bottom) < 287


def test_a_slip_has_calls_for_the_longest_match_and_only_of_items_in_the_socks():
    cup = Clipboard("knockout", 4)
    wheel = lay_wheel([Item("Cork"), Item("Key"), Item("Foot", 2)], off=["Key"])
    first, second, _ = (calls_for(cup.tournament, match, wheel) for match in cup.matches())
    assert len(first) >= 21 and first != second
    assert first == calls_for(cup.tournament, cup.matches()[0], wheel)
    assert {call.item and call.item.name for call in first + second} == {"Cork", "Foot", None}
    assert any(call.wrong_handed for call in first)


def test_slips_are_for_the_matches_to_come_two_to_a_page_unless_they_are_long():
    cup = Clipboard("knockout", 5, targets=Targets(final=21))
    cup.play(1)
    pages = pdf_pages(slips_pdf(cup.tournament, lay_wheel()).pdf)
    assert [page.count("Referee") for page in pages] == [2, 1]
    assert "Match 5" in pages[0] and "Winner of 6" in pages[1] and "first to 21" in pages[1]
    cup.play()
    with pytest.raises(SockGameError, match="no match left"):
        slips_pdf(cup.tournament, lay_wheel())


def test_an_unfinished_knockout_prints_no_place_that_will_change():
    cup = Clipboard("knockout", ["Owls", "Foxes", "Hares", "Moles"])
    cup.play(1)
    assert "Hares 0 0 0 0 0 0 Moles 1 0 1" in pdf_pages(tournament_pdf(cup.tournament).pdf)[0]
    cup.play()
    assert "3 Moles 1 0 1" in pdf_pages(tournament_pdf(cup.tournament).pdf)[0]


def test_a_slip_has_its_teams_one_above_the_other_so_that_neither_heads_the_calls():
    cup = Clipboard("knockout", ["Owls", "Foxes"])
    (words,) = pdf_words(slips_pdf(cup.tournament, lay_wheel()).pdf)
    owls, foxes = (word for word in words if word[0] in ("Owls", "Foxes"))
    assert owls[1] == foxes[1] and owls[4] < foxes[2]


def test_a_long_name_wraps_on_a_bracket_that_has_room():
    *_, bracket = pdf_words(tournament_pdf(Clipboard("knockout", PUB_TEAMS).tournament).pdf)
    first, last = (word for word in bracket if word[0] in ("Holey", "Tooting"))
    assert first[2] < last[2]


def test_a_long_name_keeps_to_one_line_of_a_full_bracket():
    teams = ["Holey Terrors of Tooting", *(f"T{n}" for n in range(31))]
    *_, bracket = pdf_words(tournament_pdf(Clipboard("knockout", teams).tournament).pdf)
    first, last = (word for word in bracket if word[0] in ("Holey", "Tooting"))
    assert first[2] == last[2]


def test_the_results_carry_the_day_of_play_and_every_player():
    cup = Clipboard("knockout", 2)
    players = tuple(f"Player number {number}" for number in range(MAX_PLAYERS))
    cup.do(RenameTeam("T1", Team("Owls", players)))
    assert "Printed on" in pdf_pages(tournament_pdf(cup.tournament).pdf)[0]
    cup.beats("Owls", "T2", now_s=int(datetime(2027, 3, 5, 21).timestamp()))
    text = " ".join(pdf_pages(tournament_pdf(cup.tournament).pdf))
    assert "Played on 5 March 2027" in text
    assert all(f" {number}," in text for number in range(MAX_PLAYERS - 1)) and "…" not in text


def test_a_swiss_sheet_has_the_bye_and_only_paired_matches_have_numbered_slips():
    cup = Clipboard("swiss", 5)
    text = " ".join(pdf_pages(tournament_pdf(cup.tournament).pdf))
    assert "3 Round 1 T5 Bye" in text and "Opp. wins" in text and "Round 2" not in text
    slips = " ".join(pdf_pages(slips_pdf(cup.tournament, lay_wheel()).pdf))
    assert "Match 2" in slips and slips.count("Match ____") == 4
