"""A referee with a clipboard: runs a tournament through the pure rules, by team names."""

from sockgame.rules.options import Team
from sockgame.tournament.actions import AddTeam, EnterScore, Withdraw
from sockgame.tournament.decide import decide, make_draw
from sockgame.tournament.facts import RefusalError
from sockgame.tournament.plan import Plan
from sockgame.words.tournament_facts import fact_text, worded

PUB_TEAMS = (
    "Sock Horror", "Darn Tootin'", "The Odd Pair", "Heel Raisers", "Toe Rags", "Argyle Army",
    "Sole Survivors", "Knit Wits", "Crème de la Crew", "Cotton On",
    "The Holey Terrors of Upper Tooting", "Static Cling", "Lost in the Wash",
)  # fmt: skip


def plan_for(format, teams, name="Cup", **options):
    """`teams` is their names, or how many there are: T1, T2 and so on."""
    names = [f"T{seed + 1}" for seed in range(teams)] if isinstance(teams, int) else teams
    return Plan(name, tuple(Team(each) for each in names), format, **options)


def in_words(function, *args, **options):
    try:
        return function(*args, **options)
    except RefusalError as error:
        raise worded(error) from None


class Clipboard:
    def __init__(self, format, teams, **options):
        drawn = in_words(make_draw, plan_for(format, teams, **options))
        self.tournament, self.events = drawn.tournament, list(drawn.events)

    def do(self, action, **options):
        change = in_words(decide, self.tournament, action, **options)
        self.tournament = change.tournament
        self.events += change.events
        return fact_text(change.outcome)

    def add(self, name):
        return self.do(AddTeam(Team(name)))

    def withdraw(self, name):
        return self.do(Withdraw(name))

    def names(self, fixture):
        return tuple(None if t is None else self.tournament.team_name(t) for t in fixture.teams)

    def matches(self, state=None):
        return [m for m in self.tournament.matches.values() if state in (None, m.state)]

    def between(self, one, other):
        """Their latest match."""
        return [m for m in self.matches() if set(self.names(m)) == {one, other}][-1]

    def beats(self, winner, loser, score=(11, 7), **options):
        fixture = self.between(winner, loser)
        score = score if self.names(fixture)[0] == winner else score[::-1]
        return self.do(EnterScore(fixture.id, score), **options)

    @property
    def on_tables(self):
        return [self.tournament.matches[c.now] for c in self.tournament.tables if c.now]

    def play(self, count=None, random=None):
        """The better seed wins, or with `random`, either. Gives the matches as they were called."""
        played = []
        while self.on_tables and len(played) != count:
            fixture = min(self.on_tables, key=list(self.tournament.matches.values()).index)
            first_wins = random.random() < 0.5 if random else fixture.teams[0] < fixture.teams[1]
            score = (fixture.target, random.randrange(fixture.target) if random else 0)
            self.do(EnterScore(fixture.id, score if first_wins else score[::-1]))
            played.append(fixture)
        return played

    @property
    def champion(self):
        champion = self.tournament.champion
        return None if champion is None else self.tournament.team_name(champion)

    def order(self, rows=None):
        return [self.tournament.team_name(row.team) for row in rows or self.tournament.standings]
