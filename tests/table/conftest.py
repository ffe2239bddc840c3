import pytest

from sockgame.table.clock import VirtualClock
from tests.support.tournament_program import Program


@pytest.fixture
def system_clock():
    return VirtualClock(10**9)


@pytest.fixture
def stations(home, system_clock):
    made = []

    def make(folder=home, **options):
        made.append(Program(folder, lease_clock=system_clock, **options))
        return made[-1]

    yield make
    for station in made:
        station.tournaments.close()
        station.journal.close()
