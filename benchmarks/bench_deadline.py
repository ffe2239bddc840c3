"""Simulated evenings through the real rules, with a referee who takes the remedy and with none.

The forecast is told nothing of a room: its pace, its changeovers, its late start and its break are
drawn for each evening, and teams are unevenly matched. Each deadline is the length that was
estimated before the draw, give or take a tenth. No table is ever added.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import median

from benchmarks.figure import Figure, percentile
from sockgame.rules.options import Team
from sockgame.tournament.actions import EnterScore, SetFinishBy, Shorten
from sockgame.tournament.decide import decide, make_draw
from sockgame.tournament.estimate import estimate, seconds_left
from sockgame.tournament.events import Pair
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.forecast import forecast, remedies
from sockgame.tournament.pace import Pace
from sockgame.tournament.plan import FORMATS, Plan

EVENINGS = 200
START_S = 1_800_000_000
GRACE_MINUTES, SHARE_IN_TIME = 5, 0.8
FOOT_CHANCE = 1 / 30


@dataclass(frozen=True)
class Ending:
    late_minutes: float
    # At the halfway result, how far out the forecast was, and an estimate at the assumed pace.
    forecast_error_minutes: float
    assumed_error_minutes: float
    remedies_taken: int


def measure() -> Iterator[Figure]:
    alone = [_evening(seed, takes_remedies=False) for seed in range(EVENINGS)]
    helped = [_evening(seed, takes_remedies=True) for seed in range(EVENINGS)]
    ours, theirs = ([each.late_minutes for each in endings] for endings in (helped, alone))
    share, baseline = (
        sum(late <= GRACE_MINUTES for late in each) / EVENINGS for each in (ours, theirs)
    )
    yield Figure(
        f"Of {EVENINGS} simulated evenings, those over by {GRACE_MINUTES} min after the deadline",
        f"{share:.0%}",
        f"{baseline:.0%}, no remedy",
        f"{SHARE_IN_TIME:.0%}",
        share >= SHARE_IN_TIME,
    )
    slipped = [seed for seed, late in enumerate(theirs) if late > 0]
    ours, theirs = ([each[seed] for seed in slipped] for each in (ours, theirs))
    yield Figure(
        f"Minutes past it on the {len(slipped)} that would overrun: 10th, 50th, 90th centile",
        _spread(ours),
        f"{_spread(theirs)}, no remedy",
    )
    taken = [helped[seed].remedies_taken for seed in slipped]
    yield Figure(
        "Remedies taken on such an evening: median, most", f"{median(taken):g}, {max(taken)}", "0"
    )
    yield Figure(
        "Median error of the expected end, halfway through",
        f"{median(abs(each.forecast_error_minutes) for each in alone):.0f} min",
        f"{median(abs(each.assumed_error_minutes) for each in alone):.0f} min, pace not learnt",
    )


def _spread(minutes: list[float]) -> str:
    return ", ".join(f"{percentile(minutes, at):+.0f}" for at in (10, 50, 90)) + " min"


class _Room:
    def __init__(self, seed: int) -> None:
        random = Random(seed)
        self._seed = seed
        format = FORMATS[seed % len(FORMATS)]
        count = random.randint(6, 9) if format == "round-robin" else random.randint(8, 20)
        teams = tuple(Team(f"Team {number}") for number in range(count))
        self.plan = Plan("Cup", teams, format, random.randint(2, 4))
        self._skills = [random.lognormvariate(0, 0.3) for _ in teams]
        self._round_s, self._changeover_s = random.uniform(25, 55), random.uniform(60, 240)
        self.late_start_s = random.uniform(0, 600)
        self.break_s = random.choice((0, random.uniform(600, 1200)))
        self.break_after = random.uniform(0.3, 0.6)  # Of the matches.
        self.allowance = random.uniform(0.9, 1.1)

    def play(self, fixture: Fixture) -> tuple[float, Pair]:
        """How long it takes from its call, and its score. Its luck is the same on both evenings."""
        random = Random(f"{self._seed} {fixture.id}")
        first, second = (self._skills[team] for team in fixture.pair)
        took_s, score = self._changeover_s * random.lognormvariate(0, 0.3), [0, 0]
        while max(score) < fixture.target:
            took_s += self._round_s * random.gammavariate(4, 1 / 4)
            winner = random.random() < second / (first + second)
            score[winner] += 2 if random.random() < FOOT_CHANCE else 1
        return took_s, (score[0], score[1])


def _evening(seed: int, *, takes_remedies: bool) -> Ending:
    room, now_s = _Room(seed), START_S
    tournament = make_draw(room.plan, now_s).tournament
    planned = estimate(tournament)
    finish_by_s = now_s + round(60 * planned.minutes * room.allowance)
    tournament = decide(tournament, SetFinishBy(finish_by_s), now_s=now_s).tournament
    playing: dict[str, tuple[float, Pair]] = {}  # When each will end, and on what score.
    resumes_s, taken, forecast_s, assumed_s = now_s + room.late_start_s, 0, 0.0, 0.0
    while not tournament.finished:
        offers = remedies(tournament, now_s) if takes_remedies else []
        if shorten := next((o.action for o in offers if isinstance(o.action, Shorten)), None):
            tournament, taken = decide(tournament, shorten, now_s=now_s).tournament, taken + 1
        for call in tournament.tables:
            if call.now and call.now not in playing:
                took_s, score = room.play(tournament.matches[call.now])
                playing[call.now] = max(now_s, resumes_s) + took_s, score
        match_id = min(playing, key=playing.__getitem__)
        end_s, score = playing.pop(match_id)
        now_s = round(end_s)
        tournament = decide(tournament, EnterScore(match_id, score), now_s=now_s).tournament
        played = len(tournament.record.results)
        if played == round(planned.matches * room.break_after):
            resumes_s = now_s + room.break_s
        if played == planned.matches // 2 and (likely := forecast(tournament, now_s)):
            forecast_s, assumed_s = likely.end_s, now_s + seconds_left(tournament, Pace())
    errors = ((forecast_s - now_s) / 60, (assumed_s - now_s) / 60)
    return Ending((now_s - finish_by_s) / 60, *errors, taken)
