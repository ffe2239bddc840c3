"""The race as a kind of game that can be logged and replayed."""

from sockgame.rules import inputs
from sockgame.rules.game import GameKind
from sockgame.rules.log import check_contest_input
from sockgame.rules.race.inputs import End, Forfeit, RaceReview, TakeBack, Tie
from sockgame.rules.race.offers import offers
from sockgame.rules.race.report import report
from sockgame.rules.race.state import RaceSetup
from sockgame.rules.race.transitions import Race

RaceInput = (
    inputs.Spin | inputs.Choose | inputs.Down | inputs.Up | inputs.Timing | inputs.Ready
    | inputs.Go | inputs.Restart | inputs.Tick | inputs.Excuse | inputs.Confirm | inputs.Reject
    | inputs.Undo | inputs.Award | inputs.Foul | TakeBack | Forfeit | Tie | End | inputs.LineUp
    | RaceReview
)  # fmt: skip


def _check(setup: RaceSetup, entry: inputs.Input) -> None:
    check_contest_input(
        entry, team_count=len(setup.teams), space_count=len(setup.wheel), legs=setup.length
    )
    if isinstance(entry, RaceReview) and (entry.rival or 0) >= len(setup.teams):
        last = len(setup.teams) - 1
        raise ValueError(f"`rival` is {entry.rival}; this game's teams are 0 to {last}")


RACE = GameKind(
    name="race",
    setup_type=RaceSetup,
    input_type=RaceInput,
    begin=Race.begin,
    check=_check,
    report=report,
    offers=offers,
)
