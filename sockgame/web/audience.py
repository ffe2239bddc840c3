"""The boards that spectators and overlays see.

A referee's board shows its game, with a warning where the bracket disagrees. The audience gets no
warnings, so its boards follow the bracket, and one that has nothing true to show is left out.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from sockgame.table.clock import Clock
from sockgame.table.tournaments import MatchLease, TournamentService
from sockgame.tournament.state import Tournament
from sockgame.web.board import PhoneBoard, Side
from sockgame.web.match_board import won_stage
from sockgame.web.presenter import TablePresenter

RESULT_SHOWN_US = 30_000_000  # By then the table's next match may be under way, on paper.


class AudienceBoards:
    """Works the audience's boards out afresh each time. An unchanged one is the same object."""

    def __init__(self, tournaments: TournamentService, clock: Clock) -> None:
        self._tournaments = tournaments
        self._clock = clock
        self._won_us: dict[str, int] = {}  # By board.

    def of(self, presenters: Sequence[TablePresenter]) -> list[PhoneBoard]:
        now_us, tournament = self._clock.now_us(), self._tournaments.view.tournament
        boards, won_us = [], {}
        for presenter in presenters:
            lease = self._tournaments.lease_on(presenter.table.ledger.recording.tag)
            own = (
                tournament
                if lease and tournament and lease.tournament_name == tournament.name
                else None
            )
            board = (
                _as_in_the_bracket(presenter.public_board, lease, own)
                if lease
                else presenter.public_board
            )
            if board and board.showing.stage.moment == "won":
                since_us = won_us[board.key] = self._won_us.get(board.key, now_us)
                if lease and own and _is_old_news(own, lease, board.number - 1, now_us - since_us):
                    continue
                board = replace(board, paused=False) if board.paused else board
            if board:
                boards.append(board)
        self._won_us = won_us
        return boards


def _as_in_the_bracket(
    board: PhoneBoard, lease: MatchLease, tournament: Tournament | None
) -> PhoneBoard | None:
    if (trouble := lease.trouble) is None:
        return board
    fixture = tournament.matches.get(lease.match_id) if tournament else None
    score = trouble.typed_score or (fixture.score if fixture else None)
    if score is None or trouble.kind not in ("typed", "queried"):
        return None
    names = [side.name for side in board.showing.sides]
    sides = tuple(Side(name, points) for name, points in zip(names, score, strict=True))
    showing = replace(board.showing, sides=sides, stage=won_stage(names, score), rounds=())
    return replace(board, showing=showing, notices=(), signal="off", signal_words="")


def _is_old_news(tournament: Tournament, lease: MatchLease, table: int, shown_us: int) -> bool:
    """The table has moved on to another match, though nobody has closed this one's screen."""
    now = tournament.tables[table].now if 0 <= table < len(tournament.tables) else None
    if now == lease.match_id:
        return False
    later_result = tournament.record.finished_on.get(table, lease.match_id) != lease.match_id
    return later_result or (now is not None and shown_us > RESULT_SHOWN_US)
