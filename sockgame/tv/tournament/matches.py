"""The list of matches, and what the referee can do to one."""

from collections.abc import Callable, Hashable
from functools import partial

from sockgame.art import palette
from sockgame.rules.names import name_key
from sockgame.store.journal import Journal
from sockgame.text import joined, sentences, tr, trc
from sockgame.tournament.actions import AnswerQuery, ClearScore, MoveMatch, PutOff, Withdraw
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Query, Tournament
from sockgame.tv.disputes.scene import review_saved
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.live_menu import TournamentMenu
from sockgame.tv.tournament.scoring import ask_for_score
from sockgame.words import tournament as wording
from sockgame.words.standings import tie_breaks_text

_WORTH_A_SEARCH = 18
_TAKE_BACK = tr("Take the result back"), tr("Take the result back?")
_START_AFRESH = tr("Start it afresh"), tr("Start it afresh?")


class MatchesScene(TournamentMenu):
    """The matches that have been played, the latest first, or those that can be."""

    def __init__(
        self, client: TournamentClient, journal: Journal, play: Callable[[str], None], played: bool
    ) -> None:
        super().__init__(client)
        self.title = tr("Matches played") if played else tr("Matches to play")
        self._journal = journal
        self._play = play
        self._played = played
        self._wanted = ""

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        if self._played:
            fixtures = [tournament.matches[each] for each in reversed(tournament.record.results)]
        else:
            fixtures = [fixture for fixture in tournament.matches.values() if fixture.playable]
            fixtures.sort(key=lambda m: (m.table is None, m.table, not m.put_off))
        rows: dict[Hashable, Row] = {}
        if len(fixtures) >= _WORTH_A_SEARCH:
            note = tr("By its number, or by part of a team’s name.")
            rows["find"] = Row(tr("Find a match"), self._ask_which, value=self._wanted, note=note)
        rows |= {each.id: self._row(each) for each in fixtures if self._fits(tournament, each)}
        return rows or {
            "none": Row(
                trc("match", "None yet") if self._played else trc("match", "None just now"),
                self.close,
            )
        }

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        """Both names in full, since a row can be too short for them."""
        row = self.menu.chosen
        if (fixture := self.client.tournament.matches.get(str(self.chosen_key))) is None:
            super().draw_aside(canvas, box)
            return
        x = box.centre_x
        canvas.text(
            wording.match_title(fixture.id), x, box.y + 30, Size.TITLE, palette.INK, width=box.width
        )
        for side, y in enumerate((box.y + 90, box.y + 310)):
            patch = Box(box.x, y, box.width, 140)
            canvas.panel(patch, palette.OAT, 20)
            canvas.paragraph(
                wording.side_text(fixture, side), patch.inset(16, 8), Size.LABEL,
                palette.INK, align="centre", middle=True, face="display",
            )  # fmt: skip
        canvas.text(wording.score_text(fixture.score), x, box.y + 270, Size.LABEL, palette.BERRY)
        note = Box(box.x, box.y + 470, box.width, box.height - 470)
        canvas.paragraph(row.note, note, Size.BODY, palette.INK, align="centre", middle=True)

    def _row(self, fixture: Fixture) -> Row:
        value = trc("match", "Put off") if fixture.put_off else ""
        value = tr("Annulled") if fixture.annulled else value
        note = sentences(wording.round_and_target(fixture))
        if fixture.slot.part == "group":
            note = joined(" ", (note, tie_breaks_text(self.client.tournament.format)))
        return Row(
            joined(". ", (fixture.id, wording.versus_text(fixture))),
            partial(self._offer_choices, fixture.id),
            value=value if fixture.table is None else wording.table_title(fixture.table),
            note=note,
        )

    def _fits(self, tournament: Tournament, fixture: Fixture) -> bool:
        if not self._wanted or self._wanted.upper() in tournament.matches:
            return self._wanted.upper() in ("", fixture.id)
        return any(self._wanted in name_key(tournament.team_name(team)) for team in fixture.pair)

    def _ask_which(self) -> None:
        def find(text: str) -> None:
            self._wanted = name_key(text)
            self.remake()
            self.menu.index = min(1, len(self.rows()) - 1)

        self.open(TextEntry(self.ui, tr("A match’s number, or a team"), find, self._wanted))

    def _offer_choices(self, match_id: str) -> None:
        client = self.client
        fixture = client.tournament.matches.get(match_id)
        if fixture is None or not (fixture.playable or fixture.state == "done"):
            return
        score = partial(ask_for_score, client, fixture)
        choices = [Row(tr("Correct the score") if fixture.score else tr("Enter the score"), score)]
        if fixture.playable:
            label = (
                tr("Resume it at this station") if fixture.tag else tr("Play it at this station")
            )
            choices.append(Row(label, partial(self._play, match_id)))
            if len(client.tournament.tables) > 1:
                choices.append(Row(tr("Call it to a table"), partial(self._move, match_id)))
            label = trc("match", "Bring it back") if fixture.put_off else tr("Put it off")
            choices.append(client.row(label, PutOff(match_id, on=not fixture.put_off)))
            choices.append(Row(tr("A team has not turned up"), partial(self._no_show, fixture)))
        if fixture.tag:
            choices.append(Row(tr("Review a round"), partial(self._review, fixture.tag)))
        if fixture.tag or fixture.score:
            label, question = _TAKE_BACK if fixture.score else _START_AFRESH
            sure = [Row(tr("No, keep it")), client.row(tr("Yes"), ClearScore(match_id))]
            text = tr("Match {id} would have to be played again.", id=match_id)
            choices.append(Row(label, partial(client.ask, question, text, sure)))
        client.ask(wording.match_title(match_id), wording.versus_text(fixture), choices)

    def _no_show(self, fixture: Fixture) -> None:
        client = self.client
        text = tr("A team that is withdrawn loses every match that it has left, by walkover.")
        if client.tournament.format == "swiss":
            text = tr(
                "A team that is withdrawn loses this match by walkover, and is not paired again."
            )
        if client.tournament.format != "knockout":
            nil = wording.score_text((fixture.target, 0))
            instead = tr("To cost it only this one, enter a score of {score} instead.", score=nil)
            text = joined(" ", (text, instead))
        put_off = client.row(tr("Wait: put the match off"), PutOff(fixture.id))
        choices = [Row(tr("Wait for it")) if fixture.put_off else put_off]
        for name in map(client.tournament.team_name, fixture.pair):
            choices.append(client.row(tr("Withdraw {team}", team=name), Withdraw(name)))
        client.ask(tr("Who is missing?"), text, choices)

    def _move(self, match_id: str) -> None:
        tables = range(len(self.client.tournament.tables))
        choices = [self.client.row(wording.table_title(n), MoveMatch(match_id, n)) for n in tables]
        self.client.ask(tr("To which table?"), "", choices, columns=min(4, len(choices)))

    def _review(self, tag: str) -> None:
        if games := self._journal.games(tag=tag, limit=1):
            review_saved(self.ui, self._journal, self.client.service, games[0].id)
        else:
            self.open(
                Dialog(self.ui, tr("Nothing to review"), tr("This match’s rounds were not saved."))
            )


class _QueryDialog(Dialog):
    """Closes by itself once the question has been answered elsewhere."""

    def __init__(self, client: TournamentClient, query: Query) -> None:
        choices = [
            client.row(label, AnswerQuery(query.match, follow_game=follow), stay=True)
            for label, follow in (
                (tr("Follow the game"), True),
                (tr("Keep the bracket as it is"), False),
            )
        ]
        text = sentences(wording.query_text(client.tournament, query))
        title = tr("Which is right for match {id}?", id=query.match)
        super().__init__(client.ui, title, text, choices)
        self._client = client
        self._query = query

    def update(self) -> None:
        super().update()
        tournament = self._client.service.view.tournament
        if tournament is None or self._query not in tournament.queries:
            self.close()


def ask_about(client: TournamentClient, query: Query) -> None:
    client.ui.scenes.open(_QueryDialog(client, query))
