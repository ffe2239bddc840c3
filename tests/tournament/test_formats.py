from collections import Counter
from functools import cache
from itertools import product

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.estimate import estimates
from sockgame.tournament.layout import bracket_pages
from sockgame.tournament.plan import LEAGUE_FORMATS, Targets
from sockgame.web.draw_preview import preview
from sockgame.web.messages import Preview
from sockgame.words import tournament as wording
from sockgame.words.forecast import estimate_texts
from sockgame.words.tournament import FORMAT_TITLES
from tests.support.tournaments import Clipboard, plan_for


def test_a_knockout_is_seeded_in_the_standard_way():
    cup = Clipboard("knockout", 8)
    assert [cup.names(match) for match in cup.matches("ready")] == [
        ("T1", "T8"), ("T4", "T5"), ("T2", "T7"), ("T3", "T6"),
    ]  # fmt: skip
    assert cup.names(cup.play()[-1]) == ("T1", "T2")


def test_byes_go_to_the_top_seeds():
    cup = Clipboard("knockout", 13)
    assert sorted(cup.names(match)[0] for match in cup.matches("bye")) == ["T1", "T2", "T3"]
    assert len(cup.play()) == 12


def test_beaten_semi_finalists_share_third_unless_they_play_for_it():
    shared, played = Clipboard("knockout", 6), Clipboard("knockout", 6, third_place=True)
    assert (len(shared.play()), len(played.play())) == (5, 6)
    assert [row.place for row in shared.tournament.standings] == [1, 2, 3, 3, 5, 5]
    assert [row.place for row in played.tournament.standings] == [1, 2, 3, 4, 5, 5]
    assert played.order(played.tournament.podium) == ["T1", "T2", "T3"]


def test_the_final_is_replayed_only_if_the_unbeaten_team_loses_it():
    for upset in (False, True):
        cup = Clipboard("double-knockout", 4)
        cup.play(5)
        cup.beats(*(("T2", "T1") if upset else ("T1", "T2")))
        assert cup.champion == (None if upset else "T1")
        assert [wording.round_name(match.slot) for match in cup.matches("ready")] == [
            "Final replay"
        ] * upset
    cup.beats("T2", "T1")
    assert cup.order() == ["T2", "T1", "T3", "T4"]


def test_byes_carry_into_the_losers_side():
    cup = Clipboard("double-knockout", 5)
    assert [m.slot.part for m in cup.matches("bye")] == ["winners"] * 3 + ["losers"] * 3
    assert len(cup.play()) == 8


@pytest.mark.parametrize("teams", [8, 16, 32, 64, 128, 256])
def test_no_rematch_is_possible_while_the_losers_side_has_room_to_avoid_one(teams):
    matches = Clipboard("double-knockout", teams).tournament.matches

    @cache
    def fed_by(match_id):
        earlier = [s.match for s in matches[match_id].slot.sources if s.kind == "winner"]
        return {match_id}.union(*map(fed_by, earlier))

    def dropped_from(source):
        if source.kind == "loser":
            return {source.match}
        return set().union(*map(dropped_from, matches[source.match].slot.sources))

    losers = [match.slot for match in matches.values() if match.slot.part == "losers"]
    room = Counter(slot.round for slot in losers)
    # Each winners' round that has dropped teams so far needs a part of the draw to itself.
    roomy = [slot for slot in losers if room[slot.round] >= slot.round // 2 + 1]
    assert len(roomy) > teams * 0.4
    for slot in roomy:
        for one, other in product(*map(dropped_from, slot.sources)):
            assert one not in fed_by(other) and other not in fed_by(one)


@pytest.mark.parametrize("teams", [2, 5, 8])
def test_in_a_round_robin_everyone_meets_once(teams):
    pairs = Counter(frozenset(m.teams) for m in Clipboard("round-robin", teams).play())
    assert len(pairs) == teams * (teams - 1) // 2
    assert set(pairs.values()) == {1}


def test_groups_are_snaked_and_their_two_qualifiers_can_only_meet_again_in_the_final():
    cup = Clipboard("groups", 13)
    assert [sorted(row.team + 1 for row in group.rows) for group in cup.tournament.groups] == [
        [1, 8, 9], [2, 7, 10], [3, 6, 11], [4, 5, 12, 13],
    ]  # fmt: skip
    cup.play()
    assert [cup.names(match) for match in cup.matches()[15:19]] == [
        ("T1", "T7"), ("T4", "T6"), ("T2", "T8"), ("T3", "T5"),
    ]  # fmt: skip


def test_targets_differ_by_stage():
    cup = Clipboard("groups", 12, targets=Targets(3, 5, 7, 11))
    assert {wording.round_name(match.slot): match.target for match in cup.play()} == {
        **{f"Group {name}": 3 for name in "ABCD"},
        "Quarter-final": 5, "Semi-final": 7, "Final": 11,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("format", "teams", "why"),
    [
        ("knockout", 1, "2 teams or more"),
        ("knockout", 257, "256 at most"),
        ("round-robin", 65, "64 at most; choose groups"),
        ("knockout", ["Owls", " OWLS"], "Two teams are called OWLS"),
        ("knockout", ["Owls", " "], "needs a name"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(format, teams, why):
    with pytest.raises(SockGameError, match=why):
        Clipboard(format, teams)


def test_a_plan_that_could_not_be_read_back_is_never_drawn():
    with pytest.raises(SockGameError, match="tables"):
        Clipboard("knockout", 4, tables=0)


def test_estimates_count_the_matches_that_are_then_played():
    for likely in estimates(plan_for("knockout", 13, tables=2)):
        assert len(Clipboard(likely.format, 13).play()) == likely.matches
    assert "round-robin" not in [each.format for each in estimates(plan_for("knockout", 65))]


def test_more_tables_shorten_the_night_until_the_rounds_are_what_take_the_time():
    minutes = [estimates(plan_for("knockout", 16, tables=n))[0].minutes for n in (1, 2, 8, 64)]
    # A match to 11 is about 18.3 rounds, or 12.7 minutes. It takes 15, 8, 4 and 4 of them in turn.
    assert minutes == [190, 100, 50, 50]
    assert estimates(plan_for("knockout", 16))[0].end_s(22 * 3600 + 60) == 24 * 3600 + 75 * 60


@pytest.mark.parametrize("format", [each for each in FORMAT_TITLES if each not in LEAGUE_FORMATS])
@pytest.mark.parametrize("teams", [2, 3, 5, 13, 17, 64, 129, 256])
def test_pages_show_every_bracket_match_once_and_none_on_top_of_another(format, teams):
    cup = Clipboard(format, teams, third_place=format != "double-knockout")
    pages = bracket_pages(cup.tournament, columns=4, rows=8)
    shown = sorted(node.fixture.id for page in pages for node in page.nodes)
    assert shown == sorted(
        m.id for m in cup.matches() if m.slot.part != "group" and m.state != "bye"
    )
    for page in pages:
        assert len(page.columns) <= 4 and page.row_count <= 8
        for node in page.nodes:
            others = [n.row for n in page.nodes if n.column == node.column and n is not node]
            assert all(abs(row - node.row) >= 1 for row in others)


def test_the_tv_and_a_phone_expect_a_draw_to_end_at_the_same_time():
    plan, now_s = plan_for("knockout", 8), 1_800_000_060
    until = estimate_texts(estimates(plan)[0], now_s)[2]
    on_a_phone = preview(Preview(plan.teams, plan.tables, plan.targets), now_s)["formats"][0]
    assert on_a_phone["length"].endswith(until.removeprefix("until"))
