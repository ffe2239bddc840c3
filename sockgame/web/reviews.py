"""A disputed call, from a phone: the rounds of a match, one round's evidence, and the ruling."""

import asyncio
from collections.abc import Callable

from sockgame.errors import SockGameError
from sockgame.rules.match.kind import MATCH
from sockgame.rules.names import tidy_name
from sockgame.store.journal import Journal
from sockgame.table.clock import Clock
from sockgame.table.disputes import Dispute
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.fixture import Fixture
from sockgame.web import messages
from sockgame.web.match_board import rounds_played
from sockgame.web.presenter import TablePresenter

_CHANGED = "The match has changed since. Look at the round again"


class Reviews:
    """Answers a phone's questions about a round, and takes its ruling."""

    def __init__(
        self,
        journal: Journal,
        clock: Clock,
        tournaments: TournamentService,
        presenters: Callable[[], list[TablePresenter]],
    ) -> None:
        self._journal = journal
        self._clock = clock
        self._tournaments = tournaments
        self._presenters = presenters
        self._ruling = asyncio.Lock()

    async def game_of(self, fixture: Fixture) -> str:
        games = await asyncio.to_thread(self._journal.games, tag=fixture.tag or "", limit=1)
        if not games:
            raise SockGameError(f"Match {fixture.id} was not played on a screen")
        return games[0].id

    async def obey(self, message: messages.ReviewMessage) -> object:
        async with self._ruling:
            dispute = await self._dispute(message.game)
            match = dispute.match
            if isinstance(message, messages.Rounds):
                return rounds_played(match)
            if message.round >= len(match.rounds):
                raise SockGameError("That round has been taken back")
            timeline = await asyncio.to_thread(dispute.timeline, match, message.round)
            if isinstance(message, messages.Evidence):
                return {"step": match.revision, "timeline": timeline}

            if message.step != match.revision:
                raise SockGameError(_CHANGED)
            if message.remedy >= len(timeline.remedies) or not tidy_name(message.reason):
                raise SockGameError("Choose a ruling and give a reason. It is kept with the match")
            remedy = timeline.remedies[message.remedy]
            seen = match.rounds[message.round]
            ruled = await asyncio.to_thread(
                dispute.rule, message.round, seen, remedy, message.reason
            )
            if not await asyncio.wrap_future(ruled):
                raise SockGameError(_CHANGED)
            return remedy.effect

    async def _dispute(self, game_id: str) -> Dispute:
        saved = await asyncio.to_thread(self._journal.game, game_id)
        for presenter in self._presenters():
            if presenter.game_id == saved.id and saved.game == MATCH.name:
                return Dispute.live(presenter.table)
        return await asyncio.to_thread(
            Dispute.saved, saved.id, self._journal, self._clock, self._tournaments
        )
