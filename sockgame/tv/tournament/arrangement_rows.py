"""The rows that set tables and targets, before the draw and after it."""

from collections.abc import Callable
from functools import partial

from sockgame.text import tr, trc, trn
from sockgame.tournament.plan import MAX_TABLES, STAGES, Format, Stage, Targets
from sockgame.tv.kit.menu import Row, cycled

_TARGETS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 21)
_STAGE_LABELS: dict[Stage, str] = {
    "group": tr("Group matches"),
    "knockout": tr("Early rounds"),
    "semi-final": tr("Semi-finals"),
    "final": trc("round of a tournament", "Final"),
}


def tables_row(tables: int, team_count: int, change: Callable[[int], object]) -> Row:
    counts = range(1, max(tables, min(MAX_TABLES, max(2, team_count // 2))) + 1)
    return Row(
        tr("Tables"),
        value=str(tables),
        icon="screen",
        on_adjust=lambda step: change(cycled(counts, tables, step)),
        note=tr(
            "This station is table 1. The others are scored from a phone or on a printed slip."
        ),
    )


def target_rows(format: Format, targets: Targets, change: Callable[[Targets], object]) -> list[Row]:
    def adjust(stage: Stage, step: int) -> None:
        offered = sorted({*_TARGETS, targets.of(stage)})
        change(targets.with_target(stage, cycled(offered, targets.of(stage), step)))

    return [
        Row(
            tr("Every match") if len(STAGES[format]) == 1 else _STAGE_LABELS[stage],
            value=trn("First to {count}", "First to {count}", targets.of(stage)),
            on_adjust=partial(adjust, stage),
            icon="trophy",
            note=tr("Lower targets make a shorter night."),
        )
        for stage in STAGES[format]
    ]
