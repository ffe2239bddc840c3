"""When a Swiss round is paired, paired again or mended. `swiss_pairing.py` chooses who meets.

Invariants:
- Pairings are stored, never worked out again from old results.
- A round is paired as soon as every match before it is settled.
- Once a round has begun its pairings stand, whatever is corrected. So nothing is ever wiped.
- A team that comes or goes changes no match that two other teams have.
"""

from collections import Counter
from itertools import count

from msgspec.structs import replace

from sockgame.rules.options import Team
from sockgame.tournament.change import Decided, applied
from sockgame.tournament.checks import check_rounds
from sockgame.tournament.draw import next_match_number
from sockgame.tournament.events import (
    Event,
    Joined,
    Paired,
    Pairing,
    Returned,
    RoundsSet,
    Unpaired,
    Withdrew,
)
from sockgame.tournament.facts import Fact, RefusalError
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Tournament
from sockgame.tournament.swiss_pairing import Field, pair_round


def keep_paired(
    before: Tournament, after: Tournament, events: list[Event]
) -> tuple[list[Event], list[Fact]]:
    """The pairings that must follow these events, and what to tell the referee of them."""
    if after.format != "swiss":
        return [], []
    following: list[Event] = []
    told: list[Fact] = []
    latest = len(after.record.paired)
    if (
        latest > 1
        and not _begun(after, latest)
        and _winners(before, latest) != _winners(after, latest)
    ):
        following.append(Unpaired(latest))
    elif any(isinstance(event, Joined | Returned | Withdrew) for event in events):
        following, told = _pair_the_idle(after)
    if following:
        after = applied(after, following)
    number = len(after.record.paired) + 1
    paired_before = number <= len(before.record.paired)
    earlier = (m for m in after.matches.values() if m.slot.wave < number)
    if _matches_in(after, number) and all(fixture.settled for fixture in earlier):
        following.append(_paired(after, number))
        if number > 1:
            told.append(
                Fact("round-paired-again" if paired_before else "round-paired", count=number)
            )
    elif paired_before and _matches_in(after, number):
        told.append(Fact("round-unpaired", count=number))
    return following, told


def set_rounds(tournament: Tournament, rounds: int) -> Decided:
    record = tournament.record
    check_rounds(rounds, len(record.teams), tournament.format)
    if rounds < (fewest := fewest_rounds(tournament)):
        raise RefusalError(Fact("round-begun", count=fewest))
    events: list[Event] = [RoundsSet(rounds)]
    return events * (rounds != record.round_count), Fact("rounds-set", count=rounds)


def fewest_rounds(tournament: Tournament) -> int:
    """The lowest that `SetRounds` will take."""
    numbers = range(1, len(tournament.record.paired) + 1)
    return max((number for number in numbers if _begun(tournament, number)), default=1)


def join(tournament: Tournament, team: Team) -> Decided:
    events: list[Event] = [Joined(team, 0)]
    after = applied(tournament, events)
    record = after.record
    if len(record.paired) == record.round_count and not _pair_the_idle(after)[0]:
        raise RefusalError(Fact("no-round-left", team.name))
    return events, Fact("joined-swiss", team.name)


def bring_back(tournament: Tournament, team: int) -> Decided:
    """Its walkover is taken back unless the round after it has begun."""
    events: list[Event] = [Returned(team)]
    latest = tournament.record.paired[-1]
    if team in latest.forfeited and not _begun(tournament, latest.round):
        events.append(Unpaired(latest.round))
    return events, Fact("returned-swiss", tournament.team_name(team))


def _matches_in(tournament: Tournament, number: int) -> list[Fixture]:
    return [fixture for fixture in tournament.matches.values() if fixture.slot.wave == number]


def _begun(tournament: Tournament, number: int) -> bool:
    """This round, or anything after it."""
    return any(m.begun for m in tournament.matches.values() if m.slot.wave >= number)


def _winners(tournament: Tournament, before_round: int) -> list[int | None]:
    return [m.winner for m in tournament.matches.values() if m.slot.wave < before_round]


def _meetings(tournament: Tournament) -> Counter[frozenset[int]]:
    """A walkover is one too: its two teams have been drawn together once."""
    pairings = (pairing for each in tournament.record.paired for pairing in each.pairings)
    return Counter(frozenset((p.first, p.second)) for p in pairings if p.second is not None)


def _paired(tournament: Tournament, number: int) -> Paired:
    record = tournament.record
    rows = [row for row in tournament.standings if not row.withdrawn]
    walkovers = [fixture for fixture in tournament.matches.values() if fixture.state == "walkover"]
    field = Field(
        wins={row.team: row.won for row in rows},
        meetings=_meetings(tournament),
        byes={row.team: row.byes for row in rows},
        walked_over={fixture.winner for fixture in walkovers},
    )
    ids = count(next_match_number(record.paired))
    pairs = pair_round(field, rounds_after=record.round_count - number)
    forfeited = [m.loser for m in walkovers if m.slot.wave == number - 1 and m.loser is not None]
    return Paired(number, tuple(Pairing(next(ids), *pair) for pair in pairs), tuple(forfeited))


def _pair_the_idle(tournament: Tournament) -> tuple[list[Event], list[Fact]]:
    """While a round is being played, give teams that have no match in it one with each other.

    They are late teams, the team with the bye, and in round 1 the opponents of no-shows.
    """
    record = tournament.record
    latest = record.paired[-1]
    fixtures = _matches_in(tournament, latest.round)
    if tournament.begun and all(fixture.settled for fixture in fixtures):
        return [], []
    free_wins = {
        m.winner: m.id
        for m in fixtures
        if m.state == "bye" or (m.state == "walkover" and latest.round == 1 and not m.tag)
    }
    busy = {team for m in fixtures if m.winner not in free_wins for team in m.teams}
    idle = [t for t in range(len(record.teams)) if t not in busy and t not in record.withdrawn]
    idle.sort(key=lambda team: team in free_wins)  # One that has no win to keep needs it most.
    pairings = {str(pairing.match): pairing for pairing in latest.pairings}
    ids, met, new = count(next_match_number(record.paired)), _meetings(tournament), []
    while idle:
        first = idle.pop(0)
        second = next((team for team in idle if not met[frozenset((first, team))]), None)
        if second is not None:
            idle.remove(second)
            freed = [pairings.pop(free_wins[t]).match for t in (first, second) if t in free_wins]
            new.append(Pairing(min(freed) if freed else next(ids), *sorted((first, second))))
        elif first not in free_wins and not tournament.begun:
            new.append(Pairing(next(ids), first, None))
    if not new:
        return [], []
    in_order = sorted([*pairings.values(), *new], key=lambda pairing: pairing.match)
    events: list[Event] = [replace(latest, pairings=tuple(in_order))]
    matches = applied(tournament, events).matches
    played = (matches[str(pairing.match)] for pairing in new if pairing.second is not None)
    return events, [Fact("newly-paired", match=fixture) for fixture in played]
