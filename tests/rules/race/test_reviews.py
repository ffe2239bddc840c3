"""A race's calls, looked at again: the evidence, each remedy, and taking a review back."""

from random import Random

import pytest
from msgspec.structs import replace

from sockgame.rules import inputs
from sockgame.rules.log import LogError, header_line, input_line, read_log
from sockgame.rules.offers import ANY_REVIEW, Command, Conditions
from sockgame.rules.race.inputs import Forfeit, RaceReview, Tie
from sockgame.rules.race.kind import RACE
from sockgame.rules.race.offers import offers
from sockgame.rules.race.report import finishing_order, report
from sockgame.rules.race.state import RacePhase
from sockgame.words.race import describe
from sockgame.words.race_timeline import call_timeline, call_title
from tests.support.race import BLUE, GREEN, RED, Relay


class Reviewed(Relay):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.log = []

    def do(self, kind, *fields):
        return self.enter(kind(self.now_us, *fields))

    def enter(self, entry):
        self.log.append(replace(entry, t_us=self.now_us))
        self.match = self.match.apply(self.log[-1])
        return self

    @property
    def titles(self):
        return [call_title(self.match, call) for call in self.calls]

    def look(self, title):
        self.do(inputs.Tick)
        return call_timeline(self.match, self.titles.index(title), self.log)

    def review(self, title, label):
        (remedy,) = (each for each in self.look(title).remedies if each.label == label)
        self.enter(replace(remedy.review, reason="Seen again"))
        return remedy.effect

    def close_finish(self, gap_ms, error_us=0):
        self.set_off().pass_on(RED, BLUE).pass_on(RED, BLUE)
        self.do(inputs.Down, RED, error_us).wait(gap_ms).do(inputs.Down, BLUE, error_us)
        return self.wait(80).up(RED, BLUE).wait(1000)


def test_a_close_finish_is_shown_reversed_logged_and_undone():
    race = Reviewed().close_finish(84).confirm().confirm()
    seen = race.look("Red and Blue")
    assert seen.verdict == "Red (6.000 s) is ahead of Blue (6.084 s)"
    assert seen.close_ups[0].finding == "Red slapped first, by 84 ms"
    assert [trace.edges_us for trace in seen.close_ups[0].lanes] == [(6_000_000,), (6_084_000,)]
    assert race.review("Red and Blue", "Reverse") == "The places become 1st Blue, 2nd Red"
    assert race.summary().winner == BLUE and race.summary().finished
    assert race.look("Blue and Red").reviews == ("Reversed: Seen again",)
    lines = [header_line(RACE, race.setup), *map(input_line, race.log)]
    replayed = read_log(lines, lambda _: RACE).judged()
    assert report(replayed)["places"] == [2, 1]
    assert "Review (places, reverse): Seen again" in describe(replayed)
    assert race.undo().places == (1, 2) and "reviews" not in report(race.match)


def test_a_finish_can_be_sent_to_a_run_off_whose_result_then_stands():
    race = Reviewed().close_finish(84).confirm().confirm()
    assert race.review("Red and Blue", "Run-off") == "A run-off follows: Red v Blue"
    assert race.winner is None
    assert race.spin("Dice").set_off().finish(BLUE).places == (2, 1)
    assert race.look("Blue and Red").verdict.startswith("By the run-off, Blue (2.000 s)")


def test_a_dead_heat_can_be_given_to_a_team_until_its_run_off_is_under_way():
    race = Reviewed().close_finish(0).confirm().confirm()
    labels = [remedy.label for remedy in race.look("Red and Blue").remedies]
    assert labels == ["Uphold", "Give it to Red", "Give it to Blue"]
    race.review("Red and Blue", "Give it to Blue")
    assert race.run.over and race.places == (2, 1)
    race.undo().spin("Dice").set_off().do(inputs.Restart)
    assert [remedy.label for remedy in race.look("Red and Blue").remedies] == ["Uphold"]


def test_a_review_of_lower_places_leaves_the_winner_alone():
    race = Reviewed(3).set_off().finish(GREEN).finish(RED)
    assert race.titles == ["The start", "Red and Blue", "Green and Red"]
    assert race.review("Red and Blue", "Reverse") == "The places become 2nd Blue, 3rd Red"
    assert race.places == (3, 2, 1)


def test_a_team_that_forfeited_wrongly_races_on_from_where_it_was():
    race = Reviewed().set_off().pass_on(RED).do(Forfeit, RED)
    assert race.winner == BLUE
    assert race.review("Forfeit by Red", "Reverse").startswith("Red is back in")
    assert race.phase is RacePhase.CALLED and race.passes == [1, 0]
    assert race.set_off().finish(RED).winner == RED


def test_a_false_start_is_shown_and_its_warning_can_be_struck_off():
    race = Reviewed().false_start(RED)
    seen = race.look("Twitching by Red")
    assert seen.close_ups[0].finding == "Red left the block 500 ms before GO was due"
    race.review("Twitching by Red", "Reverse")
    assert race.run.warned is None
    assert [remedy.label for remedy in race.look("Twitching by Red").remedies] == ["Uphold"]
    assert race.undo().run.warned.team == RED


def test_a_freeze_that_is_struck_off_ends_and_the_next_comes_forward():
    race = Reviewed().set_off().foul(RED).foul(RED, "twosies").wait(1000).do(inputs.Restart)
    race.review("Peeking by Red", "Reverse")
    assert race.run.lanes[RED].fouls == ["twosies"]
    assert race.set_off().wait(2900).frozen == [RED]
    assert race.wait(200).frozen == []


def test_undoing_a_review_keeps_the_finds_made_since():
    race = Reviewed().set_off().foul(RED).do(inputs.Restart)
    race.review("Peeking by Red", "Reverse")
    race.set_off().pass_on(RED, BLUE).undo()
    assert race.passes == [1, 1] and race.run.lanes[RED].fouls == ["peeking"]


def test_nothing_is_reviewed_while_the_clock_runs():
    race = Reviewed().set_off().foul(RED)
    assert ANY_REVIEW not in offers(race.match, Conditions())
    assert race.enter(race.calls[-1].review("reverse")).frozen == [RED]


def test_a_finish_that_was_tied_by_eye_is_not_passed_off_as_timed():
    race = Reviewed().close_finish(84).do(Tie).confirm().confirm()
    assert "cannot settle it" in race.look("Red and Blue").close_ups[0].finding


def test_a_finish_on_phones_shows_its_bands_and_no_more_precision_than_they_leave():
    seen = Reviewed().close_finish(240, error_us=26_000).confirm().confirm().look("Red and Blue")
    assert seen.close_ups[0].finding == "Red slapped first, by about 0.2 s (timed to within 60 ms)"
    assert [band.to_us - band.from_us for band in seen.close_ups[0].bands] == [52_000] * 2
    assert seen.resolution.startswith("Timed to within 30 ms")


def test_a_review_of_a_team_that_is_not_racing_is_refused_with_its_line():
    stranger = RaceReview(0, 0, "reverse", "", team=0, rival=2)
    with pytest.raises(LogError, match="line 2: `rival` is 2"):
        read_log([header_line(RACE, Relay().setup), input_line(stranger)], lambda _: RACE)


@pytest.mark.parametrize("seed", range(12))
def test_in_rough_play_every_call_can_be_shown_and_every_review_taken_back(seed):
    random = Random(seed)
    race, reviews = Reviewed(2 + seed % 3, buttons=("slap", "referee")[seed % 4 == 0]), 0
    teams = range(len(race.teams))
    for _ in range(70):
        on_offer = offers(race.match, Conditions())
        if ANY_REVIEW in on_offer and random.random() < 0.5:
            race.do(inputs.Tick)
            seen = call_timeline(race.match, random.randrange(len(race.calls)), race.log)
            assert all(strip.from_us < strip.to_us for strip in (seen.whole, *seen.close_ups))
            before = report(race.match)
            race.enter(random.choice(seen.remedies).review)
            assert report(race.match.apply(inputs.Undo(race.now_us))) == before
            reviews += 1
        elif race.awaits_start and random.random() < 0.8:
            race.ready().go().wait(1000)
        elif race.phase is RacePhase.RACING and not race.run.claims and random.random() < 0.7:
            race.pass_on(*random.sample(teams, random.randint(1, len(teams))))
        elif race.run.claims and random.random() < 0.7:
            race.confirm()
        else:
            rulings = [r for r in on_offer.rulings if not isinstance(r, Command | inputs.LineUp)]
            race.enter(random.choice([r for r in rulings if r is not ANY_REVIEW])).wait(600)
        assert sorted(finishing_order(race.match)) == list(teams)
    assert reviews
