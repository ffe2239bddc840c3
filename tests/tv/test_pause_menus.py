"""A hand can learn the pause menus: whatever the moment, each row is in the same place."""

from sockgame.devices.controls import Action
from sockgame.tournament.actions import EnterScore
from sockgame.tv.tournament.board import BoardScene
from tests.support.tournaments import plan_for
from tests.tv import test_match_night as match_night
from tests.tv.race import test_race_night as race_night


def walk(tv):
    """Steps once round the open menu. Gives each row's first word, and the labels that are lit."""
    menu, rows = tv.scene.menu, []
    first = menu.index
    while not rows or menu.index != first:
        rows.append(menu.chosen)
        tv.scene.on_action(Action.NO)
    assert not tv.untidy()
    return [row.label.split()[0] for row in rows], {row.label for row in rows if not row.dimmed}


def look(tv):
    seen = walk(tv.press("escape"))
    tv.press("escape")
    return seen


def test_a_matchs_rows_stay_put_from_the_first_spin_to_the_win(tv):
    match_night.begin(tv, target=1)
    places, lit = look(tv)
    assert not lit & {"Undo", "Award to Red", "Review a round"}
    searching, lit = look(match_night.search(tv))
    assert {"Undo", "Award to Red"} <= lit and "Change the players" not in lit
    won, lit = look(tv.press("a").wait(0.5).press("space").wait(3))
    assert "Review a round" in lit and "Foul: Peeking" not in lit
    assert places == searching == won


def test_a_dimmed_row_says_why_and_does_nothing(tv):
    board = match_night.begin(tv)
    tv.press("escape").choose("Award to Red")
    assert tv.scene.title == "Paused" and tv.sees("No item has been called")
    assert board.game.score == (0, 0)


def test_a_races_rows_stay_put_at_the_line_in_mid_race_and_at_the_end(tv):
    race_night.begin(tv)
    places, lit = look(tv)
    assert not lit & {"End here", "Print results"}
    strip, _ = look(race_night.set_off(tv))
    race_night.pass_on(race_night.pass_on(race_night.pass_on(tv, "a"), "a"), "a")
    claimed, _ = look(tv)
    over, lit = look(tv.wait(0.5).press("space").wait(2))
    assert "Print results" in lit
    assert places == over and strip == claimed


def test_another_tables_row_stays_put_when_that_table_is_empty(tv):
    tv.tournaments.create(plan_for("knockout", 6, tables=3)).result()
    tv.open(BoardScene(tv.ui, tv.host, tv.library, tv.tournaments)).wait(1).press("space").wait(0.5)
    places, lit = look(tv)
    assert "Score from table 2" in lit and "Score from table 3" not in lit
    tv.tournaments.do(EnterScore(tv.tournaments.view.tournament.tables[1].now, (11, 3))).result()
    assert look(tv)[0] == places
