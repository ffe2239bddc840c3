"""A team that is renamed in mid-match goes by its new name at once. The log keeps the old one."""

from collections.abc import Sequence

from msgspec.structs import replace

from sockgame.rules.chain import Chain
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.options import Team
from sockgame.tournament.state import Tournament


class CurrentNames:
    """Gives a match as its tournament now names it. Any thread may call `follow`."""

    def __init__(self) -> None:
        self._names: tuple[str, ...] = ()
        self._last: tuple[Match, Match] | None = None

    def follow(self, tournament: Tournament, match_id: str, tag: str) -> None:
        if (fixture := tournament.matches.get(match_id)) and fixture.tag == tag:
            self._names = tuple(map(tournament.team_name, fixture.pair))

    def __call__(self, match: Match) -> Match:
        names = self._names
        if names in ((), match.names):
            return match
        # The same object for the same match, as screens tell a change by identity.
        if self._last is None or self._last[0] is not match or self._last[1].names != names:
            self._last = match, _renamed(match, names)
        return self._last[1]


def _renamed(match: Match, names: tuple[str, ...]) -> Match:
    rounds: Chain[Round] | None = None
    for played in match.rounds:
        # A team with no players' names searches under its own.
        first, second = (
            new if player == old else player
            for player, old, new in zip(played.players, match.names, names, strict=True)
        )
        rounds = Chain(replace(played, players=(first, second)), rounds)
    play = replace(match.play, standing=replace(match.play.standing, rounds=rounds))
    setup = replace(match.setup, teams=_named(match.setup.teams, names))
    return replace(match, setup=setup, teams=_named(match.teams, names), play=play)


def _named(teams: Sequence[Team], names: Sequence[str]) -> tuple[Team, ...]:
    return tuple(replace(team, name=name) for team, name in zip(teams, names, strict=True))
