"""The list of matches, and what the referee can do to one."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.rules.names import name_key
from sockgame.store.journal import Journal
from sockgame.table.tournaments import TournamentService
from sockgame.tournament.actions import AnswerQuery, ClearScore, MoveMatch, PutOff, Withdraw
from sockgame.tournament.fixture import Fixture
from sockgame.tournament.state import Query, Tournament
from sockgame.tv.disputes.scene import review_saved
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.tournament.asking import act, open_tournament
from sockgame.tv.tournament.listing import TournamentMenu
from sockgame.tv.tournament.playing import MatchOpener
from sockgame.tv.tournament.scoring import ask_for_score
from sockgame.words import tournament as wording

_WORTH_A_SEARCH = 18


class MatchesScene(TournamentMenu):
    """The matches that have been played, the latest first, or those that can be."""

    def __init__(
        self,
        ui: Ui,
        journal: Journal,
        tournaments: TournamentService,
        player: MatchOpener,
        *,
        played: bool,
    ) -> None:
        self._journal = journal
        super().__init__(ui, tournaments)
        self.title = "Matches played" if played else "Matches to play"
        self._player = player
        self._played = played
        self._wanted = ""
        self._listed: dict[str, Fixture] = {}  # By their rows' labels.

    def rows_for(self, tournament: Tournament) -> Sequence[Row]:
        if self._played:
            fixtures = [tournament.matches[each] for each in reversed(tournament.record.results)]
        else:
            fixtures = [fixture for fixture in tournament.matches.values() if fixture.playable]
            fixtures.sort(key=lambda m: (m.table is None, m.table, not m.put_off))
        found = [each for each in fixtures if self._fits(tournament, each)]
        rows = [self._row(tournament, each) for each in found]
        self._listed = {row.label: each for row, each in zip(rows, found, strict=True)}
        if len(fixtures) >= _WORTH_A_SEARCH:
            note = "By its number, or by part of a team’s name."
            rows.insert(0, Row("Find a match", self._ask_which, value=self._wanted, note=note))
        return rows or [Row("None yet" if self._played else "None just now", self.close)]

    def draw_aside(self, canvas: Canvas, box: Box) -> None:
        """Both names in full, since a row can be too short for them."""
        row = self.menu.chosen
        if (fixture := self._listed.get(row.label)) is None:
            super().draw_aside(canvas, box)
            return
        x = box.centre_x
        canvas.text(f"Match {fixture.id}", x, box.y + 30, Size.TITLE, palette.INK, width=box.width)
        for side, y in enumerate((box.y + 90, box.y + 310)):
            patch = Box(box.x, y, box.width, 140)
            canvas.panel(patch, palette.OAT, 20)
            canvas.paragraph(
                wording.side_text(fixture, side), patch.inset(16, 8), Size.LABEL,
                palette.INK, align="centre", middle=True, face="display",
            )  # fmt: skip
        between = wording.score_text(fixture.score)
        canvas.text(between, x, box.y + 270, Size.LABEL, palette.BERRY)
        note = Box(box.x, box.y + 470, box.width, box.height - 470)
        canvas.paragraph(row.note, note, Size.BODY, palette.INK, align="centre", middle=True)

    def _row(self, tournament: Tournament, fixture: Fixture) -> Row:
        value = "Annulled" if fixture.annulled else "Put off" if fixture.put_off else ""
        ties = f" {wording.TIE_BREAKS_TEXT}" if fixture.slot.part == "group" else ""
        return Row(
            f"{fixture.id}. {wording.versus_text(fixture)}",
            partial(
                offer_choices, self.ui, self._journal, self._tournaments, self._player, fixture.id
            ),
            value=value if fixture.table is None else f"Table {fixture.table + 1}",
            note=f"{wording.round_and_target(fixture)}.{ties}",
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

        self.open(TextEntry(self.ui, "A match’s number, or a team", find, self._wanted))


def offer_choices(
    ui: Ui, journal: Journal, tournaments: TournamentService, player: MatchOpener, match_id: str
) -> None:
    tournament = open_tournament(ui, tournaments)
    fixture = tournament.matches.get(match_id)
    if fixture is None or not (fixture.playable or fixture.state == "done"):
        return
    done = player.back_to_the_board
    score = partial(ask_for_score, ui, tournaments, tournament, fixture, done)
    choices = [Row("Correct the score" if fixture.score else "Enter the score", score)]
    if fixture.playable:
        verb = "Resume" if fixture.tag else "Play"
        choices.append(Row(f"{verb} it at this station", partial(player.play, match_id)))
        if len(tournament.tables) > 1:
            choices.append(
                Row("Call it to a table", partial(_move, ui, tournaments, match_id, done))
            )
        postpone = partial(act, ui, tournaments, PutOff(match_id, on=not fixture.put_off), done)
        choices.append(Row("Bring it back" if fixture.put_off else "Put it off", postpone))
        choices.append(
            Row("A team has not turned up", partial(_no_show, ui, tournaments, fixture, done))
        )
    if fixture.tag:
        choices.append(
            Row("Review a round", partial(_review, ui, journal, tournaments, fixture.tag))
        )
    if fixture.tag or fixture.score:
        label = "Take the result back" if fixture.score else "Start it afresh"
        sure = [
            Row("No, keep it"),
            Row("Yes", partial(act, ui, tournaments, ClearScore(match_id), done)),
        ]
        text = f"Match {match_id} would have to be played again."
        choices.append(Row(label, lambda: ui.scenes.open(Dialog(ui, f"{label}?", text, sure))))
    ui.scenes.open(Dialog(ui, f"Match {match_id}", wording.versus_text(fixture), choices))


def ask_about(ui: Ui, tournaments: TournamentService, query: Query) -> None:
    text = f"{wording.query_text(open_tournament(ui, tournaments), query)}."
    choices = [
        Row(label, partial(act, ui, tournaments, AnswerQuery(query.match, follow_game=follow)))
        for label, follow in (("Follow the game", True), ("Keep the bracket as it is", False))
    ]
    ui.scenes.open(Dialog(ui, f"Which is right for match {query.match}?", text, choices))


def _no_show(
    ui: Ui, tournaments: TournamentService, fixture: Fixture, then: Callable[[], object]
) -> None:
    tournament = open_tournament(ui, tournaments)
    text = "A team that is withdrawn loses every match that it has left, by walkover."
    if tournament.format != "knockout":
        nil = wording.score_text((fixture.target, 0))
        text += f" To cost it only this one, enter a score of {nil} instead."
    postpone = partial(act, ui, tournaments, PutOff(fixture.id, on=True), then)
    choices = [Row("Wait for it") if fixture.put_off else Row("Wait: put the match off", postpone)]
    for name in map(tournament.team_name, fixture.pair):
        choices.append(Row(f"Withdraw {name}", partial(act, ui, tournaments, Withdraw(name), then)))
    ui.scenes.open(Dialog(ui, "Who is missing?", text, choices))


def _move(
    ui: Ui, tournaments: TournamentService, match_id: str, then: Callable[[], object]
) -> None:
    choices = [
        Row(
            f"Table {call.table + 1}",
            partial(act, ui, tournaments, MoveMatch(match_id, call.table), then),
        )
        for call in open_tournament(ui, tournaments).tables
    ]
    ui.scenes.open(Dialog(ui, "To which table?", choices=choices, columns=min(4, len(choices))))


def _review(ui: Ui, journal: Journal, tournaments: TournamentService, tag: str) -> None:
    if games := journal.games(tag=tag, limit=1):
        review_saved(ui, journal, tournaments, games[0].id)
    else:
        ui.scenes.open(Dialog(ui, "Nothing to review", "This match’s rounds were not saved."))
