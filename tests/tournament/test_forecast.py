from datetime import datetime

import pytest

from sockgame.errors import SockGameError
from sockgame.tournament.actions import BeginGame, EnterScore, Rearrange, SetFinishBy, Shorten
from sockgame.tournament.decide import make_draw
from sockgame.tournament.forecast import forecast, remedies
from sockgame.tournament.pace import CHANGEOVER_S, ROUND_S, pace_of
from sockgame.tournament.plan import FORMATS, Targets
from sockgame.words.forecast import forecast_text, pace_text, remedy_effect, remedy_label
from sockgame.words.time_of_day import clock_text, unix_time_s
from tests.support.tournaments import Clipboard, plan_for

SEVEN_PM = int(datetime(2027, 3, 5, 19).timestamp())
USUAL_S = CHANGEOVER_S + 18 * ROUND_S  # For 11–7.


class Evening(Clipboard):
    """A clipboard and a watch."""

    def __init__(self, format, teams, finish_by=None, **options):
        self.now_s, self.events = SEVEN_PM, []
        self.tournament = make_draw(plan_for(format, teams, **options), self.now_s).tournament
        if finish_by:
            self.do(SetFinishBy(unix_time_s(finish_by, self.now_s)))

    def do(self, action, **options):
        return super().do(action, now_s=self.now_s, **options)

    def play_all_tables(self, times=1, *, slowness=1.0):
        for _ in range(times):
            playing = self.on_tables
            scores = [(m.target, m.target * 7 // 11) for m in playing]
            self.now_s += round(slowness * (CHANGEOVER_S + ROUND_S * max(map(sum, scores))))
            for fixture, score in zip(playing, scores, strict=True):
                self.do(EnterScore(fixture.id, score))

    @property
    def forecast(self):
        return forecast(self.tournament, self.now_s)

    @property
    def remedies(self):
        return remedies(self.tournament, self.now_s)

    @property
    def slowness(self):
        return pace_of(self.tournament.record).slowness

    def targets_by_round(self):
        targets = {}
        for fixture in self.matches():
            if fixture.state != "bye":
                targets.setdefault(fixture.slot.wave, set()).add(fixture.target)
        return list(targets.values())


@pytest.mark.parametrize("slowness", [0.6, 1, 1.4, 2])
def test_the_pace_is_learnt_from_the_matches_played(slowness):
    evening = Evening("round-robin", 12, tables=3)
    assert pace_text(evening.forecast).startswith("That is a guess")
    evening.play_all_tables(7, slowness=slowness)
    assert evening.slowness == pytest.approx(slowness, rel=0.05)
    assert pace_text(evening.forecast) == "That goes by the pace of 21 matches."
    expected_s = evening.forecast.end_s
    while evening.on_tables:
        evening.play_all_tables(slowness=slowness)
    assert expected_s - SEVEN_PM == pytest.approx(evening.now_s - SEVEN_PM, rel=0.1)
    assert evening.forecast is None


@pytest.mark.parametrize("stop_s", [15 * 60, 40 * 60, 20 * 3600, -3600])
@pytest.mark.parametrize("after", [0, 1, 3])
def test_a_late_start_a_break_or_a_clock_put_back_is_not_taken_for_the_pace(stop_s, after):
    evening = Evening("round-robin", 12, tables=3)
    evening.play_all_tables(after)
    evening.now_s += stop_s
    evening.play_all_tables(4 - after)
    assert evening.slowness == pytest.approx(1, abs=0.02)


def test_results_typed_from_a_pile_of_slips_share_the_time_that_they_took():
    evening = Evening("round-robin", 12, tables=3)
    for _ in range(3):
        evening.now_s += round(3 * USUAL_S * 1.3)
        for _ in range(9):
            evening.now_s += 5
            evening.do(EnterScore(evening.matches("ready")[0].id, (11, 7)))
    assert evening.slowness == pytest.approx(1.3, abs=0.1)


def test_a_tournament_that_was_stored_without_times_goes_by_the_assumed_pace():
    clipboard = Clipboard("knockout", 8)
    clipboard.play(3)
    assert forecast(clipboard.tournament, SEVEN_PM).timed_matches == 0


def test_a_score_on_a_screen_says_how_much_of_its_match_is_left():
    evening = Evening("knockout", 2)
    evening.do(BeginGame("1", 0, "tag"))
    ends = [
        forecast(evening.tournament, SEVEN_PM, {"1": score}).end_s for score in ((1, 0), (10, 2))
    ]
    assert [clock_text(end_s, SEVEN_PM) for end_s in ends] == ["19:15", "19:05"]


def test_a_slip_is_told_with_remedies_and_their_effects():
    evening = Evening("knockout", 16, "20:45", tables=2)
    assert forecast_text(evening.forecast) == "Ends about 20:45, in time for 20:45"
    assert evening.remedies == []
    evening.play_all_tables(2, slowness=1.2)
    assert forecast_text(evening.forecast) == "Ends about 21:00, 15 min after the 20:45 deadline"
    assert [(remedy_label(each), remedy_effect(each)) for each in evening.remedies[:1]] == [
        (
            "Play first to 7",
            "It begins with the quarter-finals. Ends about 20:40, in time for 20:45.",
        )
    ]
    assert [remedy_label(each) for each in evening.remedies[1:]] == [
        "Play first to 5, but for the final",
        "Add table 3",
    ]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("played", [0, 1, 2])
def test_each_remedy_has_the_effect_that_it_states_and_keeps_a_round_alike(format, played):
    evening = Evening(format, 13, "20:00", tables=2)
    evening.play_all_tables(played, slowness=1.3)
    before, offers = evening.tournament, evening.remedies
    assert offers
    for remedy in offers:
        evening.tournament = before
        evening.do(remedy.action)
        assert abs(evening.forecast.end_s - remedy.after.end_s) <= 300 * (
            remedy.kind == "add-table"
        )
        assert all(len(targets) == 1 for targets in evening.targets_by_round())
        for fixture in before.matches.values():
            if played and (fixture.score or fixture.table is not None):
                assert evening.tournament.matches[fixture.id].target == 11


def test_before_play_the_first_round_is_shortened_too_but_a_slip_already_begun_is_taken():
    evening = Evening("knockout", 8)
    said = evening.do(Shorten(5, keep_final=True))
    assert said == "From the next round, matches are first to 5, but for the final"
    assert evening.targets_by_round() == [{5}, {5}, {11}]
    assert evening.do(EnterScore("1", (11, 7))) == "Match 1: T1 11–7 T8"


def test_the_replay_of_a_shortened_final_is_as_short():
    evening = Evening("double-knockout", 2)
    evening.do(Shorten(5))
    evening.beats("T1", "T2", (5, 0))
    evening.beats("T2", "T1", (5, 0))
    assert [(m.slot.kind, m.target) for m in evening.on_tables] == [("final-replay", 5)]


def test_with_time_in_hand_what_was_shortened_is_offered_back():
    evening = Evening("knockout", 8, "23:00")
    evening.do(Shorten(5))
    evening.play_all_tables()
    (remedy,) = evening.remedies
    assert remedy_label(remedy) == "Go back to full-length matches"
    assert evening.do(remedy.action) == "From the next round, matches are full length again"
    assert evening.targets_by_round() == [{5}, {11}, {11}]
    assert evening.remedies == []


def test_a_new_target_undoes_only_the_shortening_of_its_own_rounds_to_come():
    evening = Evening("knockout", 16)
    evening.do(Shorten(5))
    evening.play_all_tables()
    evening.do(Rearrange(1, Targets(knockout=9, final=15)))
    assert evening.targets_by_round() == [{5}, {9}, {5}, {15}]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("22:30", "22:30"), (" 22.30 ", "22:30"), ("2230", "22:30"), ("22h30", "22:30"),
        ("10:30 PM", "22:30"), ("10pm", "22:00"), ("12am", "00:00"), ("24:00", "00:00"),
        ("0:15", "00:15"), ("19:00", "Sat 19:00"), ("10:30", "Sat 10:30"),
        ("2027-04-01 22:30", "2027-04-01 22:30"),
    ],
)  # fmt: skip
def test_a_deadline_is_the_next_time_that_the_clock_reads_so(typed, read):
    at_s = unix_time_s(typed, SEVEN_PM)
    assert at_s > SEVEN_PM
    assert clock_text(at_s, SEVEN_PM) == read


@pytest.mark.parametrize(
    "typed",
    ["", "10", "25:00", "22:60", "13pm", "soon", "2027-02-30 22:30", "2020-01-01 22:30", "9" * 999],
)
def test_what_is_not_a_time_to_come_is_refused(typed):
    with pytest.raises(SockGameError, match="is not"):
        unix_time_s(typed, SEVEN_PM)


def test_a_swiss_evening_can_shorten_or_drop_the_rounds_that_are_not_yet_paired():
    evening = Evening("swiss", 16, "21:00", tables=4, rounds=6)
    evening.play_all_tables(3)
    shorten, fewer = (r for r in evening.remedies if r.kind != "add-table")
    assert remedy_effect(shorten).startswith("It begins with round 3. Ends about")
    assert remedy_label(fewer) == "Stop after round 4"
    evening.do(shorten.action)
    while evening.on_tables:
        evening.play_all_tables()
    assert evening.targets_by_round()[:6] == [{11}] * 2 + [{shorten.action.target}] * 4
    assert evening.now_s <= evening.tournament.record.finish_by_s
