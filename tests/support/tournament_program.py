from random import Random

from msgspec.structs import replace

from sockgame.rules.inputs import NOW, Foul
from sockgame.rules.options import MatchOptions
from sockgame.store.journal import Journal
from sockgame.table.clock import VirtualClock
from sockgame.table.disputes import Dispute
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.plan import Targets
from tests.support.tournaments import plan_for


class Program:
    """A program with a tournament service. Its games are first to 2, and are scored by fouls."""

    def __init__(self, folder, **options):
        self.clock, self.journal = VirtualClock(), Journal(folder)
        self.tournaments = TournamentService(folder, self.journal, **options)

    def create(self, format="knockout", teams=4, tables=1, name="Cup"):
        self.tournaments.create(
            replace(plan_for(format, teams, tables=tables, targets=Targets.all(2)), name=name)
        ).result()
        return self

    def open(self):
        self.tournaments.open("cup").result()
        return self

    def do(self, action, **options):
        return self.tournaments.do(action, **options).result()

    def begin(self, match_id, table=None):
        self.lease = self.tournaments.begin(
            match_id, self.clock, MatchOptions(), table=table
        ).result()
        self.lease.table = Table(self.lease.ledger, Rig(), Random(1))
        return self

    def rule(self, entry):
        self.lease.table.submit(entry, None)
        self.lease.table.poll()
        self.journal.flush()
        self.lease.table.poll()
        return self

    def points_to(self, *sides):
        for side in sides:
            self.rule(Foul(NOW, 1 - side, "peeking"))
        return self

    def leave(self):
        self.lease.table.close()
        self.lease.leave()
        return self

    def review(self, match_id, round_index, label):
        (game,) = self.journal.games(tag=self.match(match_id).tag)
        dispute = Dispute.saved(game.id, self.journal, self.clock, self.tournaments)
        remedies = dispute.timeline(dispute.game, round_index).remedies
        remedy = next(each for each in remedies if each.label == label)
        dispute.rule(round_index, dispute.game.rounds[round_index], remedy, "On a second look")

    @property
    def tournament(self):
        self.tournaments.refresh().result()
        return self.tournaments.view.tournament

    def match(self, match_id):
        return self.tournament.matches[match_id]
