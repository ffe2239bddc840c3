from collections import Counter
from itertools import permutations
from random import Random

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament import swiss_pairing
from sockgame.tournament.actions import BeginGame, ClearScore, SetRounds, Shorten
from sockgame.tournament.compute import compute
from sockgame.tournament.estimate import estimate
from sockgame.tournament.plan import most_rounds
from sockgame.tournament.record import Record
from tests.support.tournaments import Clipboard


def swiss(teams, **options):
    return Clipboard("swiss", teams, **options)


def round_of(cup, number):
    return [cup.names(match) for match in cup.matches() if match.slot.wave == number]


def wins(cup):
    return {cup.tournament.team_name(row.team): row.won for row in cup.tournament.standings}


def test_the_top_half_meets_the_bottom_half_and_then_winners_meet_winners():
    cup = swiss(8)
    assert round_of(cup, 1) == [("T1", "T5"), ("T2", "T6"), ("T3", "T7"), ("T4", "T8")]
    cup.play(3)
    assert round_of(cup, 2) == [(None, None)] * 4
    assert cup.beats("T4", "T8").endswith("Round 2 is paired")
    assert round_of(cup, 2) == [("T1", "T3"), ("T2", "T4"), ("T5", "T7"), ("T6", "T8")]
    cup.play()
    assert (cup.champion, len(cup.matches("done"))) == ("T1", 12)


def test_a_bye_goes_to_the_lowest_team_and_is_a_win():
    cup = swiss(5)
    assert round_of(cup, 1)[-1] == ("T5", None) and wins(cup)["T5"] == 1
    cup.play(2)
    assert round_of(cup, 2)[-1] == ("T4", None)


@pytest.mark.parametrize(
    ("teams", "rounds", "nights"),
    [*((teams, most_rounds(teams), 8) for teams in range(4, 11)), (13, 13, 1), (33, 9, 1)],
)
def test_no_rematch_and_no_second_bye_even_when_everyone_must_meet(teams, rounds, nights):
    for seed in range(nights):
        cup = swiss(teams, rounds=rounds, tables=4)
        cup.play(random=Random(seed))
        matches = [match for match in cup.matches() if not match.slot.sudden_death]
        assert max(Counter(frozenset(match.teams) for match in matches).values()) == 1
        for number in range(1, rounds + 1):
            present = [name for pair in round_of(cup, number) for name in pair if name]
            assert len(present) == len(set(present)) == teams


@pytest.mark.parametrize("seed", range(5))
def test_no_other_pairing_without_a_rematch_has_closer_teams(seed):
    cup = swiss(8, rounds=4)
    cup.play(12, Random(seed))
    won, met = wins(cup), {frozenset(cup.names(match)) for match in cup.matches("done")}

    def gaps(pairs):
        return sum((won[first] - won[second]) ** 2 for first, second in pairs)

    ways = (list(zip(order[::2], order[1::2], strict=True)) for order in permutations(won))
    assert gaps(round_of(cup, 4)) == min(gaps(w) for w in ways if met.isdisjoint(map(frozenset, w)))


def test_a_rematch_that_dropouts_force_is_played():
    cup = swiss(4)
    cup.play(2)
    for name in ("T3", "T4"):
        cup.withdraw(name)
    cup.play()
    assert round_of(cup, 2)[0] == round_of(cup, 3)[0] == ("T1", "T2") and cup.champion == "T1"


def test_a_saved_tournament_opens_without_pairing_anything(monkeypatch):
    cup = swiss(13)
    cup.play(random=Random(1))
    monkeypatch.delattr(swiss_pairing, "_cheapest")
    assert compute(Record.drawn(cup.events[0].plan).after(cup.events[1:])) == cup.tournament


def test_level_teams_are_parted_by_their_opponents_wins_before_their_points():
    cup = swiss(8, rounds=2)
    for winner, loser in (("T1", "T5"), ("T2", "T6"), ("T3", "T7"), ("T4", "T8")):
        cup.beats(winner, loser, (11, 10 if winner == "T1" else 0))
    for winner, loser in (("T1", "T3"), ("T2", "T4"), ("T5", "T7"), ("T8", "T6")):
        cup.beats(winner, loser)
    first, second, *_ = cup.tournament.standings
    assert (cup.champion, first.tie_break) == ("T1", "opponent-wins")
    assert (first.opponent_wins, second.opponent_wins) == (2, 1)
    assert first.difference < second.difference


def test_a_tie_for_the_title_goes_to_sudden_death_though_the_teams_never_met():
    cup = swiss(4, rounds=1)
    cup.play(2)
    assert [(m.id, cup.names(m), m.target) for m in cup.on_tables] == [("3S", ("T1", "T2"), 1)]
    cup.beats("T2", "T1", (1, 0))
    assert cup.order()[:2] == ["T2", "T1"] and wins(cup)["T2"] == 1


def test_a_new_winner_pairs_the_next_round_again_unless_it_has_begun():
    cup = swiss(8)
    cup.play(4)
    assert "paired" not in cup.beats("T4", "T8", (11, 9))
    assert cup.beats("T8", "T4").endswith("Round 2 had not begun, so it is paired again")
    assert ("T2", "T8") in (paired := round_of(cup, 2))
    cup.do(BeginGame("5", 0, "game"))
    cup.beats("T4", "T8")
    assert round_of(cup, 2) == paired and wins(cup)["T4"] == 1


def test_a_result_that_is_taken_back_holds_up_the_next_round_to_be_paired():
    cup = swiss(8)
    cup.play(4)
    assert cup.do(ClearScore("4")).endswith("so it will be paired again")
    assert round_of(cup, 2) == [(None, None)] * 4
    cup.play(2)
    cup.do(ClearScore("4"))
    cup.play(3)
    assert round_of(cup, 3) == [(None, None)] * 4 and len(cup.on_tables) == 1


def test_a_late_team_plays_the_team_with_the_bye_or_another_late_one():
    cup = swiss(5)
    cup.play(1)
    assert cup.add("Late").endswith("Match 3 is now T5 v Late") and wins(cup)["T5"] == 0
    cup.add("Later")
    assert len(round_of(cup, 1)) == 3 and wins(cup)["Later"] == 0
    assert cup.add("Latest").endswith("Match 4 is now Later v Latest")


def test_a_team_is_too_late_once_the_last_round_has_no_match_for_it():
    cup = swiss(4, rounds=1)
    cup.play(1)
    with pytest.raises(SockGameError, match="add a round first"):
        cup.add("Late")


def test_the_opponents_of_no_shows_play_each_other_in_round_one():
    cup = swiss(8)
    cup.withdraw("T6")
    assert cup.between("T2", "T6").state == "walkover"
    assert cup.withdraw("T8").endswith("Match 2 is now T2 v T4")
    assert round_of(cup, 1) == [("T1", "T5"), ("T2", "T4"), ("T3", "T7")]


def test_a_dropout_is_not_paired_and_keeps_its_old_walkover_when_it_comes_back():
    cup = swiss(6, rounds=4)
    cup.play(3)
    cup.withdraw("T1")
    cup.play(3)
    assert all("T1" not in pair for pair in round_of(cup, 3))
    cup.add("T1")
    assert [match.slot.wave for match in cup.matches("walkover")] == [2]
    assert any("T1" in pair for pair in round_of(cup, 3)), "it plays the team with the bye"


def test_a_withdrawal_by_mistake_is_undone_though_it_ended_the_round():
    cup = swiss(4)
    cup.play(1)
    assert cup.withdraw("T4").endswith("Round 2 is paired")
    cup.add("T4")
    assert [cup.names(match) for match in cup.on_tables] == [("T2", "T4")]


def test_rounds_to_come_are_counted_shortened_and_dropped():
    cup = swiss(13, tables=5)
    assert estimate(cup.tournament).matches == 24
    assert (
        estimate(cup.tournament).minutes
        == 4 * estimate(swiss(13, tables=5, rounds=1).tournament).minutes
    )
    cup.play(7)
    cup.do(Shorten(5))
    with pytest.raises(SockGameError, match="Round 2 has begun"):
        cup.do(SetRounds(1))
    cup.do(SetRounds(3))
    played = [match for match in cup.play() if not match.slot.sudden_death]
    assert {(match.slot.round, match.target) for match in played} == {(2, 11), (3, 5)}


def test_a_round_can_be_added_after_the_end():
    cup = swiss(8)
    cup.play()
    assert cup.do(SetRounds(4)) == "Round 4 is the last. Round 4 is paired"
    assert cup.champion is None and len(cup.matches("ready")) == 4


@pytest.mark.parametrize(
    ("format", "teams", "rounds", "why"),
    [("swiss", 3, None, "needs 4 teams"), ("swiss", 6, 6, "5 Swiss rounds at most"),
     ("knockout", 8, 3, "Only a Swiss")],
)  # fmt: skip
def test_a_plan_that_cannot_work_is_refused(format, teams, rounds, why):
    with pytest.raises(SockGameError, match=why):
        Clipboard(format, teams, rounds=rounds)
