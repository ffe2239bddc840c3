"""The referee's screens for the draw itself: draw again, set the Swiss rounds, or delete it."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from sockgame.table.tournaments import TournamentService
from sockgame.text import joined, sentences, tr, trc
from sockgame.tournament.actions import Redraw, SetRounds
from sockgame.tournament.checks import why_count_refused
from sockgame.tournament.listing import Listing
from sockgame.tournament.plan import FORMATS, MAX_ROUNDS, most_rounds, rounds_for, usual_rounds
from sockgame.tournament.state import Tournament
from sockgame.tournament.swiss import fewest_rounds
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.tournament.asking import when_answered
from sockgame.tv.tournament.client import TournamentClient
from sockgame.tv.tournament.live_menu import TournamentMenu
from sockgame.tv.tournament.team_changes import TeamChangesScene
from sockgame.words.tournament import FORMAT_TITLES, summary_text


class DrawChangesScene(TournamentMenu):
    """Whatever can still be changed about this tournament's draw."""

    title = tr("Change the draw")

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        client, rows = self.client, dict[Hashable, Row]()
        if not tournament.begun:
            rows["redraw"] = Row(
                tr("Draw again"),
                lambda: self.open(RedrawScene(client)),
                icon="wheel",
                note=tr(
                    "Until the first match begins. Late teams are in it, and dropouts are not."
                ),
            )
        if len(tournament.groups) > 1:
            rows["move"] = Row(
                tr("Move a team to another group"),
                lambda: self.open(TeamChangesScene(client)),
                icon="teams",
                note=tr("If it has played, you are asked before its results are wiped."),
            )
        if tournament.format == "swiss":
            rows["rounds"] = Row(
                trc("of a Swiss tournament", "Rounds"),
                self._offer_rounds,
                value=str(tournament.record.round_count),
                icon="stopwatch",
                note=tr("Play fewer to end sooner, or more if there is time."),
            )
        listing = Listing.of(tournament)
        delete = partial(ask_to_delete, self.ui, client.service, listing, client.board.close)
        note = tr("Its draw and its results go for good.")
        rows["delete"] = Row(tr("Delete the tournament"), delete, icon="cross", note=note)
        rows["done"] = Row(
            tr("Back"), self.on_back, icon="undo", note=tr("Leave the draw as it is.")
        )
        return rows

    def _offer_rounds(self) -> None:
        tournament = self.client.tournament
        counts = range(fewest_rounds(tournament), most_rounds(len(tournament.teams)) + 1)
        choices = [self.client.row(str(count), SetRounds(count)) for count in counts]
        dialog = Dialog(self.ui, tr("How many rounds?"), "", choices, columns=min(5, len(choices)))
        dialog.menu.index = tournament.record.round_count - counts.start
        self.open(dialog)


class RedrawScene(TournamentMenu):
    """The format and the seeding of a new draw."""

    title = tr("Draw again")

    def __init__(self, client: TournamentClient) -> None:
        super().__init__(client)
        self._wanted = Redraw(rounds=client.tournament.record.round_count or None)

    def rows_for(self, tournament: Tournament) -> dict[Hashable, Row]:
        count = len(tournament.teams) - len(tournament.record.withdrawn)
        formats = [each for each in FORMATS if not why_count_refused(count, each)] or [*FORMATS]
        format, rounds = self._wanted.format or tournament.format, None
        rows: dict[Hashable, Row] = {
            "format": Row(
                tr("Format"), value=FORMAT_TITLES[format], icon="bracket",
                note=tr("Teams in the new draw: {count}.", count=count),
                on_adjust=lambda step: self._change(format=cycled(formats, format, step)),
            )
        }  # fmt: skip
        if format == "swiss":
            rounds = rounds_for(self._wanted.rounds, count)
            rows["rounds"] = rounds_row(rounds, count, lambda rounds: self._change(rounds=rounds))
        wanted = replace(self._wanted, rounds=rounds)
        return rows | {
            "shuffle": Row(
                tr("Shuffle the seeds"), lambda: self._change(shuffle=not wanted.shuffle),
                ticked=wanted.shuffle, icon="wheel",
                note=tr("Otherwise the seeding stays as it is."),
            ),
            "draw": Row(
                tr("Make the new draw"), partial(self.client.act, wanted), icon="play",
                note=tr("Slips and sheets of the old draw will be out of date."),
            ),
        }  # fmt: skip

    def _change(self, **fields: object) -> None:
        self._wanted = replace(self._wanted, **fields)
        self.remake()


def rounds_row(rounds: int, team_count: int, change: Callable[[int], object]) -> Row:
    counts = range(1, rounds_for(MAX_ROUNDS, team_count) + 1)
    return Row(
        trc("of a Swiss tournament", "Rounds"), value=str(rounds), icon="stopwatch",
        on_adjust=lambda step: change(cycled(counts, rounds, step)),
        note=tr(
            "Every team plays in each. It takes {count} to find a winner.",
            count=usual_rounds(team_count),
        ),
    )  # fmt: skip


def ask_to_delete(
    ui: Ui, service: TournamentService, listing: Listing, then: Callable[[], object]
) -> None:
    def deleted(message: str) -> None:
        then()
        ui.banner.notify(message)

    def delete() -> None:
        when_answered(ui, service.delete(listing.name), deleted)

    text = joined(
        "\n", (listing.name, sentences(summary_text(listing)), tr("This cannot be undone."))
    )
    choices = [Row(tr("No, keep it")), Row(tr("Yes, delete it"), delete)]
    ui.scenes.open(Dialog(ui, tr("Delete this tournament?"), text, choices))
