"""What each named player did in one game. Records and handicaps are made from these."""

from msgspec import Struct

from sockgame.rules.match.transitions import Match
from sockgame.rules.race.report import legs_us
from sockgame.rules.race.transitions import Race


class Search(Struct, frozen=True):
    """One player's go at one item, timed from their own start line."""

    item: str
    found: bool
    # How long a find took, or how long the loser had had. None if the referee judged by eye.
    time_us: int | None
    wrong_handed: bool = False


class Performance(Struct, frozen=True):
    """One player's game. Nameless players and bots have none."""

    name: str
    team: int
    won: bool
    searches: tuple[Search, ...] = ()
    fouls: int = 0


def of_match(match: Match) -> list[Performance]:
    rounds = [played for played in match.rounds if played.counted]
    performances = []
    for team in (0, 1):
        # A player with no name goes by the team's.
        listed = (*match.setup.teams[team].players, *match.teams[team].players)
        searchers = (r.players[team] for r in rounds if r.players[team] != match.names[team])
        for name in dict.fromkeys(filter(None, (*listed, *searchers))):
            own = [played for played in rounds if played.players[team] == name]
            searches = tuple(
                Search(played.item.name, played.team == team, played.find_us, played.wrong_handed)
                for played in own
                if played.item and played.outcome == "found"
            )
            fouls = sum(played.outcome == "foul" and played.team != team for played in own)
            performances.append(Performance(name, team, match.winner == team, searches, fouls))
    return performances


def of_race(race: Race) -> list[Performance]:
    by_eye, performances = race.options.buttons == "referee", []
    for index, team in enumerate(race.teams):
        legs = [
            (team.player(run.first_turn + leg), entry, leg_us)
            for run in race.play.runs
            if (lane := run.lane(index))
            for leg, (entry, leg_us) in enumerate(zip(run.entries, legs_us(lane), strict=False))
        ]
        for name in dict.fromkeys(filter(None, team.players)):
            searches = tuple(
                Search(entry.item.name, True, None if by_eye else leg_us, entry.wrong_handed)
                for runner, entry, leg_us in legs
                if runner == name
            )
            won = race.run.over and race.winner == index
            performances.append(Performance(name, index, won, searches))
    return performances
