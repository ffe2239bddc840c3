"""The open tournament, on phones."""

import asyncio
from asyncio import wrap_future
from collections.abc import Callable
from random import Random

from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.teams import typed_team
from sockgame.sheets.tournament_files import FileKind, tournament_file
from sockgame.store.settings import DEFAULT_TEAMS
from sockgame.store.tournaments import name_taken
from sockgame.table.devices import Signal
from sockgame.table.phone_bridge import PhoneBridge
from sockgame.table.tournaments import TournamentService, TournamentsView
from sockgame.text import tr
from sockgame.tournament.actions import AddTeam, Redraw, RefereeAction, RenameTeam, SetFinishBy
from sockgame.tournament.checks import checked_plan, checked_team
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.plan import Plan
from sockgame.tournament.state import Tournament
from sockgame.web import messages
from sockgame.web.bracket import feeds_for, forecast_feeds, listing_line
from sockgame.web.codes import Role
from sockgame.web.connection import Feeds
from sockgame.web.draw_preview import deadline_s, plan_of, preview
from sockgame.web.list_previews import ListPreviews
from sockgame.words.tournament import match_text, query_text

LOOK_S = 0.02
FORECAST_S = 30
LISTED = 30
START_WAIT_LOOKS = 200  # Longer than any countdown.

_REFEREES_FEED = "desk"  # As pages that were open before an upgrade know it.
_READERS = (Role.REFEREE, Role.SPECTATOR)


class TournamentHandler:
    """Passes referees' requests to the `TournamentService`, and its view to every phone."""

    def __init__(
        self,
        tournaments: TournamentService,
        phone_bridge: PhoneBridge,
        random: Random,
        feeds: Feeds,
        paper: Callable[[], PaperSize],
    ) -> None:
        self._tournaments = tournaments
        self._phone_bridge = phone_bridge
        self._random = random
        self._feeds = feeds
        self._paper = paper
        self._lists = ListPreviews()

    async def keep_phones_told(self) -> None:
        told: TournamentsView | None = None
        names: set[str] = set()
        forecast_s = 0
        while True:
            if (view := self._tournaments.view) is not told:
                if told is None or view.tournament is not told.tournament:
                    await self._after_any_start()
                    feeds = await asyncio.to_thread(feeds_for, view.tournament)
                    for name in names | feeds.keys():
                        self._feeds.publish(name, feeds.get(name), _READERS)
                    names = set(feeds)
                self._feeds.publish("live", dict(view.live_scores), _READERS)
                self._feeds.publish(_REFEREES_FEED, _referees_view(view), [Role.REFEREE])
                told, forecast_s = view, 0
            if (now_s := self._tournaments.now_s()) - forecast_s not in range(FORECAST_S):
                forecast_s = now_s
                await self._after_any_start()
                end, advice = await asyncio.to_thread(forecast_feeds, view, now_s)
                self._feeds.publish("end", end, _READERS)
                self._feeds.publish("forecast", advice, [Role.REFEREE])
            await asyncio.sleep(LOOK_S if self._feeds.connections else 10 * LOOK_S)

    async def obey(self, message: messages.TournamentMessage) -> object:
        match message:
            case messages.OpenList():
                await self._after_any_start()
                return await asyncio.to_thread(self._lists.open, message)
            case messages.ChangeList():
                await self._after_any_start()
                return await asyncio.to_thread(self._lists.change, message)
            case messages.CheckName():
                self._check_name(message.name)
                return None
            case messages.Preview():
                await self._after_any_start()
                return await asyncio.to_thread(preview, message, self._tournaments.now_s())
            case messages.Draw():
                return await self._draw(message)
            case messages.OpenTournament():
                if message.again:
                    await self.opened(message.tournament, or_another=True)
                else:
                    await wrap_future(self._tournaments.open(message.tournament))
                return None
            case messages.Act():
                tournament = await self.opened(message.tournament)
                return await self._do(_with_players(tournament, message.action), message.may_wipe)
            case messages.SaveTeam():
                tournament = await self.opened(message.tournament)
                return await self._do(_team_action(tournament, message), message.may_wipe)
            case messages.SetDeadline():
                await self.opened(message.tournament)
                at_s = deadline_s(message.at, self._tournaments.now_s())
                return await self._do(SetFinishBy(at_s), frozenset())
            case messages.DeleteTournament():
                return await wrap_future(self._tournaments.delete(message.tournament))
            case messages.Export():
                tournament = await self.opened(message.tournament)
                await self._after_any_start()
                return await asyncio.to_thread(self._export, tournament, message.what)

    async def opened(self, name: str, *, or_another: bool = False) -> Tournament:
        """The tournament that a page was showing. After a restart, none is open yet."""
        if self._tournaments.view.tournament is None:
            await wrap_future(self._tournaments.open(name))
        tournament = self._tournaments.view.tournament
        if tournament is None or (tournament.name != name and not or_another):
            raise SockGameError(tr("Another tournament is open now, so that changed nothing"))
        return tournament

    def _check_name(self, name: str) -> None:
        name = checked_plan(Plan(name, DEFAULT_TEAMS, "knockout")).name
        if self._tournaments.view.has(name):
            raise name_taken(name)

    async def _draw(self, asked: messages.Draw) -> str:
        finish_by_s = deadline_s(asked.finish_by, self._tournaments.now_s())
        plan = await asyncio.to_thread(plan_of, asked, self._random)
        return await wrap_future(self._tournaments.create(plan, finish_by_s))

    async def _do(self, action: RefereeAction, may_wipe: frozenset[str]) -> dict[str, object]:
        try:
            return {"done": await wrap_future(self._tournaments.do(action, may_wipe=may_wipe))}
        except WouldWipeError as question:
            lines = [match_text(fixture) for fixture in question.fact.wiped]
            return {"would_wipe": question.match_ids, "lines": lines}

    def _export(self, tournament: Tournament, kind: FileKind) -> bytes:
        return tournament_file(kind, tournament, self._tournaments.wheel(), self._paper())[0]

    async def _after_any_start(self) -> None:
        """Heavy work shares the interpreter with the TV, so it keeps clear of a countdown."""
        for _ in range(START_WAIT_LOOKS):
            table = self._phone_bridge.table
            if table is None or table.view.signal not in (Signal.READY, Signal.STEADY):
                return
            await asyncio.sleep(LOOK_S)


def _with_players(tournament: Tournament, action: RefereeAction) -> RefereeAction:
    """A page that was open before an upgrade leaves out the players that have not changed."""
    if not isinstance(action, RenameTeam) or action.to.players:
        return action
    players = tournament.teams[tournament.team(action.team)].players
    return RenameTeam(action.team, Team(action.to.name, players))


def _team_action(tournament: Tournament, asked: messages.SaveTeam) -> RefereeAction:
    team: Team = asked.team
    if not team.players and tournament.find_team(team.name) is None:
        team = typed_team(team.name)  # The box for its name may hold its players too.
    if asked.redraw:
        return Redraw(shuffle=False, add=(checked_team(team),))
    if asked.instead_of is None:
        return AddTeam(checked_team(team))
    return RenameTeam(asked.instead_of, checked_team(team))


def _referees_view(view: TournamentsView) -> dict[str, object]:
    tournament = view.tournament
    queries = (
        [(q.match, query_text(tournament, q)) for q in tournament.queries] if tournament else []
    )
    listings = [listing_line(each) for each in view.listings[:LISTED]]
    return {"listings": listings, "queries": queries, "problem": view.problem}
