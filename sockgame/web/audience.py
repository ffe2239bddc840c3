"""The boards that spectators and overlays see.

A referee's board shows its game, with a warning where the bracket disagrees. The audience gets no
warnings, so its boards follow the bracket, and one that has nothing true to show is left out.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from sockgame.table.clock import Clock
from sockgame.table.tournaments import MatchLease, TournamentService
from sockgame.text import tr
from sockgame.tournament.events import Pair
from sockgame.tournament.state import Tournament
from sockgame.web.board import PhoneBoard, Side, Stage
from sockgame.web.presenter import TablePresenter
from sockgame.words.tournament import score_text, side_text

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
    trouble, showing = lease.trouble, board.showing
    fixture = tournament.matches.get(lease.match_id) if tournament else None
    in_the_game = [side.name for side in showing.sides]
    names = [side_text(fixture, side) for side in (0, 1)] if fixture else in_the_game
    if trouble:
        score = trouble.typed_score or (fixture.score if fixture else None)
        if score is None or trouble.kind not in ("typed", "queried"):
            return None
        return _won(board, names, score)
    if names == in_the_game:
        return board
    # A team has been renamed since its game began.
    if showing.stage.moment == "won":
        return _won(board, names, (showing.sides[0].score, showing.sides[1].score))
    sides = tuple(replace(side, name=name) for side, name in zip(showing.sides, names, strict=True))
    stage = replace(showing.stage, detail="", award="")
    if any(name in stage.headline for name in in_the_game if name not in names):
        stage = replace(stage, headline=showing.title)
    return replace(board, showing=replace(showing, sides=sides, stage=stage, rounds=()))


def _won(board: PhoneBoard, names: Sequence[str], score: Pair) -> PhoneBoard:
    winner = int(score[1] > score[0])
    award = score_text((max(score), min(score)))
    stage = Stage("won", tr("{team} won!", team=names[winner]), award=award, team=winner)
    sides = tuple(Side(name, points) for name, points in zip(names, score, strict=True))
    showing = replace(board.showing, sides=sides, stage=stage, rounds=())
    return replace(board, showing=showing, notices=(), signal="off", signal_words="")


def _is_old_news(tournament: Tournament, lease: MatchLease, table: int, shown_us: int) -> bool:
    """The table has moved on to another match, though nobody has closed this one's screen."""
    now = tournament.tables[table].now if 0 <= table < len(tournament.tables) else None
    if now == lease.match_id:
        return False
    later_result = tournament.record.finished_on.get(table, lease.match_id) != lease.match_id
    return later_result or (now is not None and shown_us > RESULT_SHOWN_US)
