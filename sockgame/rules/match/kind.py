"""The match as a kind of game that can be logged and replayed."""

from msgspec.structs import replace

from sockgame.rules import inputs
from sockgame.rules.game import GameKind
from sockgame.rules.log import check_contest_input
from sockgame.rules.match.offers import offers
from sockgame.rules.match.report import report
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.match.transitions import Match

MatchInput = (
    inputs.Spin | inputs.Choose | inputs.Down | inputs.Up | inputs.Timing | inputs.Ready
    | inputs.Go | inputs.Restart | inputs.Tick | inputs.Excuse | inputs.Confirm | inputs.Reject
    | inputs.Void | inputs.Undo | inputs.Award | inputs.Foul | inputs.Review | inputs.LineUp
    | inputs.UseButtons
)  # fmt: skip


def with_target_stated(setup: MatchSetup) -> MatchSetup:
    return replace(setup, options=replace(setup.options, target=setup.target))


def _check(setup: MatchSetup, entry: inputs.Input) -> None:
    check_contest_input(entry, team_count=len(setup.teams), space_count=len(setup.wheel))


MATCH = GameKind(
    name="match",
    setup_type=MatchSetup,
    input_type=MatchInput,
    begin=Match.begin,
    check=_check,
    report=report,
    offers=offers,
)
