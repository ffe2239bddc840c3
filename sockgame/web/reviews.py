"""A disputed call, from a phone: what can be disputed, the evidence, and the ruling."""

import asyncio
from collections.abc import Callable

from sockgame.errors import SockGameError
from sockgame.rules.names import tidy_name
from sockgame.rules.race.transitions import Race
from sockgame.store.journal import Journal
from sockgame.table.clock import Clock
from sockgame.table.disputes import CLOCK_RUNNING, Dispute, call_lines, calls_of, can_be_reviewed
from sockgame.table.tournaments import TournamentService
from sockgame.text import tr
from sockgame.tournament.fixture import Fixture
from sockgame.web import messages
from sockgame.web.board import RoundLine
from sockgame.web.match_board import rounds_played
from sockgame.web.presenter import TablePresenter

_CHANGED = tr("The game has changed since. Look at the call again")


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
            raise SockGameError(tr("Match {match} was not played on a screen", match=fixture.id))
        return games[0].id

    async def obey(self, message: messages.ReviewMessage) -> object:
        async with self._ruling:
            dispute = await self._dispute(message.game)
            game = dispute.game
            if isinstance(game, Race) and not game.reviewable:
                raise SockGameError(CLOCK_RUNNING)
            if isinstance(message, messages.Rounds):
                return _calls_made(game) if isinstance(game, Race) else rounds_played(game)
            if message.round >= len(calls := calls_of(game)):
                raise SockGameError(tr("That round has been taken back"))
            timeline = await asyncio.to_thread(dispute.timeline, game, message.round)
            if isinstance(message, messages.Evidence):
                return {"step": game.revision, "timeline": timeline}

            if message.step != game.revision:
                raise SockGameError(_CHANGED)
            if message.remedy >= len(timeline.remedies) or not tidy_name(message.reason):
                raise SockGameError(
                    tr("Choose a ruling and give a reason. It is kept with the game")
                )
            remedy = timeline.remedies[message.remedy]
            seen = calls[message.round]
            ruled = await asyncio.to_thread(
                dispute.rule, message.round, seen, remedy, message.reason
            )
            if not await asyncio.wrap_future(ruled):
                raise SockGameError(_CHANGED)
            return remedy.effect

    async def _dispute(self, game_id: str) -> Dispute:
        saved = await asyncio.to_thread(self._journal.game, game_id)
        for presenter in self._presenters():
            if presenter.game_id == saved.id and can_be_reviewed(saved.game):
                return Dispute.live(presenter.table)
        return await asyncio.to_thread(
            Dispute.saved, saved.id, self._journal, self._clock, self._tournaments
        )


def _calls_made(race: Race) -> tuple[RoundLine, ...]:
    """The places first, and then the latest."""
    return tuple(RoundLine(index, *line) for index, line in enumerate(call_lines(race)))[::-1]
