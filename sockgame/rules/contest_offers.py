"""The offers that a match and a race have in common: the wheel, the start, and the warnings."""

from collections.abc import Hashable, Iterable, Iterator

from sockgame.rules.game import Contest
from sockgame.rules.inputs import NOW, Choose, Excuse, Restart, Spin, Undo
from sockgame.rules.offers import (
    BeginCountdown,
    CancelSpin,
    Conditions,
    FinishInDoubt,
    HurrySpin,
    Notice,
    NotSaved,
    Offer,
    Offers,
    SpinnerFailed,
    SpinWheel,
    StartDisturbed,
    Trouble,
)
from sockgame.rules.start import Retake
from sockgame.rules.wheel import Item


def contest_offers(
    game: Contest,
    conditions: Conditions,
    own: Iterable[Offer],
    *,
    notice: Notice | None,
    undoes: Hashable | None,
    choices: Iterable[Item],
) -> Offers:
    """Adds to a game's `own` offers. `undoes` tells apart the things that undo could take back."""
    offers = [*_spin_offers(game, conditions, undoes), *own, *_start_offers(game)]
    offers += [Offer(Choose(NOW, item.name), game.revision) for item in choices]
    if notice == Retake("restarted") and conditions.disturbance:
        notice = StartDisturbed(conditions.disturbance)
    return Offers({o.ruling: o for o in offers}, notice, tuple(_troubles(game, conditions)))


def _spin_offers(game: Contest, conditions: Conditions, undoes: Hashable | None) -> Iterator[Offer]:
    wanted = game.spin_wanted
    if wanted and conditions.spinning:
        yield Offer(HurrySpin(NOW), game.revision, prominent=conditions.can_hurry)
        yield Offer(CancelSpin(NOW), game.revision, prominent=True)
        return
    if wanted:
        yield Offer(SpinWheel(NOW), game.revision, prominent=True)
        yield from (Offer(Spin(NOW, space), game.revision) for space in wanted.live)
    if undoes is not None:
        yield Offer(Undo(NOW), undoes, prominent=True)


def _start_offers(game: Contest) -> Iterator[Offer]:
    mode = game.options.buttons
    if game.start:
        yield Offer(Restart(NOW), game.start.ready_us)
    elif game.awaits_start and (mode != "blocks" or all(b.excused for b in game.buttons)):
        yield Offer(BeginCountdown(NOW), prominent=True)
    if mode != "referee":
        yield from (Offer(Excuse(NOW, team, not b.excused)) for team, b in enumerate(game.contacts))


def _troubles(game: Contest, conditions: Conditions) -> Iterator[Trouble]:
    if conditions.spinner_failure:
        yield SpinnerFailed(conditions.spinner_failure)
    if conditions.disturbance and game.start and game.start.go_us is not None:
        yield FinishInDoubt(conditions.disturbance)
    if conditions.unsaved:
        yield NotSaved()
