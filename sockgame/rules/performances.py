"""What each named player did in one game. Records and handicaps are made from these."""

from collections.abc import Iterable

from msgspec import Struct

from sockgame.rules.chain import oldest_first
from sockgame.rules.inputs import Award
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.race.inputs import Tie
from sockgame.rules.race.report import legs_us
from sockgame.rules.race.transitions import Race


class Search(Struct, frozen=True, omit_defaults=True):
    """One player's go at one item, timed from their own start line."""

    item: str
    found: bool
    # How long a find took, or how long the loser had had. None if the referee judged by eye.
    time_us: int | None
    wrong_handed: bool = False
    in_race: bool = False  # Where nobody's find ends another's search.


class Performance(Struct, frozen=True, omit_defaults=True):
    """One player's game. Nameless players and bots have none."""

    name: str
    team: int
    won: bool
    searches: tuple[Search, ...] = ()
    fouls: int = 0
    points: int | None = None  # In the card game.
    solo: bool = False
    trial_us: int | None = None  # A time trial that was finished, and timed by the button.


def of_match(match: Match) -> list[Performance]:
    rounds = [played for played in match.rounds if played.counted]
    performances = []
    for team in (0, 1):
        # A player with no name goes by the team's.
        listed = (*match.setup.teams[team].players, *match.teams[team].players)
        searchers = (r.players[team] for r in rounds if r.players[team] != match.names[team])
        for name in dict.fromkeys(filter(None, (*listed, *searchers))):
            own = [played for played in rounds if played.players[team] == name]
            searches = searches_in(own, team)
            fouls = sum(played.outcome == "foul" and played.team != team for played in own)
            performances.append(Performance(name, team, match.winner == team, searches, fouls))
    return performances


def searches_in(rounds: Iterable[Round], team: int) -> tuple[Search, ...]:
    return tuple(
        Search(played.item.name, played.team == team, _had_us(played, team), played.wrong_handed)
        for played in rounds
        if played.item and played.outcome == "found"
    )


def _had_us(played: Round, team: int) -> int | None:
    """From this team's own start line to the find. 0 if it was still waiting."""
    if played.find_us is None or played.start is None or played.team is None:
        return None
    return played.start.line_of(played.team) + played.find_us - played.start.line_of(team)


def of_race(race: Race) -> list[Performance]:
    performances, by_eye = [], _splits_by_eye(race)
    for index, team in enumerate(race.teams):
        searches: dict[str, list[Search]] = {name: [] for name in team.players if name}
        for number, run in enumerate(race.play.runs):
            if lane := run.lane(index):
                # A team that forfeits passed on with a wrong item, and nobody knows at which leg.
                untimed = race.options.buttons == "referee" or lane.forfeited
                doubted = [untimed or (number, index, us) in by_eye for us in lane.splits]
                for leg, leg_us in enumerate(legs_us(lane)):
                    entry = run.entries[leg]
                    time_us = None if any(doubted[max(0, leg - 1) : leg + 1]) else leg_us
                    search = Search(entry.item.name, True, time_us, entry.wrong_handed, True)
                    if runner := race.runner(index, run.first_turn + leg):
                        searches.setdefault(runner, []).append(search)
        won = race.run.over and race.winner == index
        performances += [
            Performance(name, index, won, tuple(own)) for name, own in searches.items()
        ]
    return performances


def _splits_by_eye(race: Race) -> set[tuple[int, int, int]]:
    """The run, the team and the time of each split that the referee gave, and no button."""
    return {
        (len(step.before.earlier), after.team, split_us)
        for step in oldest_first(race.undo_stack)
        if isinstance(step.entry, Award | Tie)
        for before, after in zip(step.before.run.lanes, step.after.lanes, strict=True)
        for split_us in set(after.splits) - set(before.splits)
    }
