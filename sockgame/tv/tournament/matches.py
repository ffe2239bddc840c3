"""The list of matches, and what the referee can do to one."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.art import palette
from sockgame.rules.wording import name_key
from sockgame.tournament import wording
from sockgame.tournament.actions import AnswerQuery, ClearScore, MoveMatch, PutOff, Withdraw
from sockgame.tournament.state import Fixture, Query, Tournament
from sockgame.tv.disputes.scene import review_saved
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.studio import Studio
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.tournament.asking import act, open_tournament
from sockgame.tv.tournament.listing import TournamentMenu
from sockgame.tv.tournament.playing import MatchOpener
from sockgame.tv.tournament.scoring import ask_for_score

_WORTH_A_SEARCH = 18


class MatchesScene(TournamentMenu):
    """The matches that have been played, the latest first, or those that can be."""

    def __init__(self, studio: Studio, player: MatchOpener, *, played: bool) -> None:
        super().__init__(studio)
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
        row, tournament = self.menu.chosen, open_tournament(self.studio)
        if (fixture := self._listed.get(row.label)) is None:
            super().draw_aside(canvas, box)
            return
        x = box.centre_x
        canvas.text(f"Match {fixture.id}", x, box.y + 30, Size.TITLE, palette.INK, width=box.width)
        for side, y in enumerate((box.y + 90, box.y + 310)):
            patch = Box(box.x, y, box.width, 140)
            canvas.panel(patch, palette.OAT, 20)
            canvas.paragraph(
                wording.side_text(tournament, fixture, side), patch.inset(16, 8), Size.LABEL,
                palette.INK, align="centre", middle=True, face="display",
            )  # fmt: skip
        between = wording.score_text(fixture.score) if fixture.score else "v"
        canvas.text(between, x, box.y + 270, Size.LABEL, palette.BERRY)
        note = Box(box.x, box.y + 470, box.width, box.height - 470)
        canvas.paragraph(row.note, note, Size.BODY, palette.INK, align="centre", middle=True)

    def _row(self, tournament: Tournament, fixture: Fixture) -> Row:
        status = wording.status_text(tournament, fixture)
        value = "" if status in ("done", "ready") else status.capitalize()
        ties = f" {wording.TIE_BREAKS_TEXT}" if fixture.slot.part == "group" else ""
        return Row(
            f"{fixture.id}. {wording.versus_text(tournament, fixture)}",
            partial(offer_choices, self.studio, self._player, fixture.id),
            value=value if fixture.table is None else f"Table {fixture.table + 1}",
            note=f"{fixture.slot.title}, {wording.target_text(tournament, fixture)}.{ties}",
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

        self.studio.open(TextEntry(self.studio, "A match’s number, or a team", find, self._wanted))


def offer_choices(studio: Studio, player: MatchOpener, match_id: str) -> None:
    tournament = open_tournament(studio)
    fixture = tournament.matches.get(match_id)
    if fixture is None or not (fixture.playable or fixture.state == "done"):
        return
    done = player.back_to_the_board
    score = partial(ask_for_score, studio, tournament, fixture, done)
    choices = [Row("Correct the score" if fixture.score else "Enter the score", score)]
    if fixture.playable:
        verb = "Resume" if fixture.tag else "Play"
        choices.append(Row(f"{verb} it at this station", partial(player.play, match_id)))
        if len(tournament.tables) > 1:
            choices.append(Row("Call it to a table", partial(_move, studio, match_id, done)))
        postpone = partial(act, studio, PutOff(match_id, on=not fixture.put_off), done)
        choices.append(Row("Bring it back" if fixture.put_off else "Put it off", postpone))
        choices.append(Row("A team has not turned up", partial(_no_show, studio, fixture, done)))
    if fixture.tag:
        choices.append(Row("Review a round", partial(_review, studio, fixture.tag)))
    if fixture.tag or fixture.score:
        label = "Take the result back" if fixture.score else "Start it afresh"
        sure = [Row("No, keep it"), Row("Yes", partial(act, studio, ClearScore(match_id), done))]
        text = f"Match {match_id} would have to be played again."
        choices.append(Row(label, lambda: studio.open(Dialog(studio, f"{label}?", text, sure))))
    studio.open(
        Dialog(studio, f"Match {match_id}", wording.versus_text(tournament, fixture), choices)
    )


def ask_about(studio: Studio, query: Query) -> None:
    text = f"{wording.query_text(open_tournament(studio), query)}."
    choices = [
        Row(label, partial(act, studio, AnswerQuery(query.match, follow_game=follow)))
        for label, follow in (("Follow the game", True), ("Keep the bracket as it is", False))
    ]
    studio.open(Dialog(studio, f"Which is right for match {query.match}?", text, choices))


def _no_show(studio: Studio, fixture: Fixture, then: Callable[[], object]) -> None:
    tournament = open_tournament(studio)
    text = "A team that is withdrawn loses every match that it has left, by walkover."
    if tournament.format != "knockout":
        nil = wording.score_text((fixture.target, 0))
        text += f" To cost it only this one, enter a score of {nil} instead."
    postpone = partial(act, studio, PutOff(fixture.id, on=True), then)
    choices = [Row("Wait for it") if fixture.put_off else Row("Wait: put the match off", postpone)]
    for name in map(tournament.team_name, fixture.pair):
        choices.append(Row(f"Withdraw {name}", partial(act, studio, Withdraw(name), then)))
    studio.open(Dialog(studio, "Who is missing?", text, choices))


def _move(studio: Studio, match_id: str, then: Callable[[], object]) -> None:
    choices = [
        Row(f"Table {call.table + 1}", partial(act, studio, MoveMatch(match_id, call.table), then))
        for call in open_tournament(studio).tables
    ]
    studio.open(Dialog(studio, "To which table?", choices=choices, columns=min(4, len(choices))))


def _review(studio: Studio, tag: str) -> None:
    if games := studio.journal.games(tag=tag, limit=1):
        studio.open(review_saved(studio, games[0].id))
    else:
        studio.open(Dialog(studio, "Nothing to review", "This match’s rounds were not saved."))
