"""Whether a match could really have ended on a score."""

from sockgame.tournament.events import Pair
from sockgame.tournament.facts import Fact
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament

MAX_SCORE = 9999


def why_refused(
    tournament: Tournament, fixture: Fixture, score: Pair, top_points: int
) -> Fact | None:
    """`top_points` is the most that one round can give: 2 where the Foot is in play."""
    record, slot = tournament.record, fixture.slot
    # A match may have been under way on paper when its target changed. And teams with time to
    # spare may settle a sudden death by a whole match.
    other = record.targets if slot.sudden_death else record.called_under.get(fixture.id)
    if other and not why_impossible(score, other.of(slot.stage), record.plan.win_by, top_points):
        return None
    return why_impossible(score, fixture.target, fixture.win_by, top_points)


def why_impossible(score: Pair, target: int, win_by: int, top_points: int) -> Fact | None:
    high, low = max(score), min(score)
    if low < 0:
        return Fact("negative-score", score=score)
    if high > MAX_SCORE:
        return Fact("huge-score", score=score, limit=MAX_SCORE)
    if high == low:
        return Fact("level-score", score=score)
    if high < target:
        return Fact("under-target", score=score, count=target)
    if high - low < win_by:
        return Fact("narrow-win", score=score, count=win_by)
    if win_by == 1 and low >= target:
        return Fact("both-at-target", score=score, count=target)
    if high > (most := max(target, low + win_by) - 1 + top_points):
        return Fact("over-target", score=score, count=target, limit=most)
    return None
