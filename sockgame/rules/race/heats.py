"""From one heat to the next. Each is a game of its own, whose set-up carries what it needs."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules.race.state import RaceSetup
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import MAX_HEATS, draw_heats, lined_up_for
from sockgame.rules.wheel import items_left


class Standing(Struct, frozen=True):
    """How one team has done over the heats that are finished."""

    team: int
    place: int
    heat_places: tuple[int | None, ...]  # None is a forfeit.


def heats_won(race: Race) -> tuple[int, ...]:
    """By each team, this heat included once it has a winner."""
    before, winner = race.setup.wins or (0,) * len(race.setup.teams), race.winner
    return tuple(wins + (team == winner) for team, wins in enumerate(before))


def next_heat(race: Race, game_id: str | None = None) -> RaceSetup | None:
    """For the teams as they now stand. `game_id` is this heat's, if it is saved."""
    setup, heat, items = race.setup, race.setup.heat + 1, items_left(race.setup.wheel)
    if heat > MAX_HEATS:
        return None
    largest = max(len(team.players) for team in race.teams)
    if setup.seed is None:
        length = min(largest, len(items))
        setup = replace(setup, entries=(), used=tuple(sorted(race.play.used)))
    else:
        length = setup.length  # The list stays the printed one, whoever has come or gone.
        entries = draw_heats(items, players=length, heats=heat, seed=setup.seed)[-1]
        setup = replace(setup, entries=entries)
    teams, legs = lined_up_for(2, race.teams), None if length == largest else length
    return following(race, game_id, replace(setup, teams=teams, heat=heat, legs=legs))


def following(race: Race, game_id: str | None, setup: RaceSetup) -> RaceSetup:
    """`setup` as the heat after `race`."""
    earlier = (*race.setup.earlier_heats, *filter(None, [game_id]))
    return replace(setup, wins=heats_won(race), earlier_heats=earlier)


def standings(heats: Sequence[Race]) -> list[Standing]:
    """By heats won, and then by the sum of places, where a forfeit counts as worse than last."""
    by_team = list(zip(*(race.places for race in heats if race.run.over), strict=True))
    behind = [(-own.count(1), sum(at or len(by_team) + 1 for at in own)) for own in by_team]
    placed = (
        Standing(team, 1 + sum(other < behind[team] for other in behind), own)
        for team, own in enumerate(by_team)
    )
    return sorted(placed, key=lambda standing: standing.place)
