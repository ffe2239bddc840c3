"""Evidence as strips of time, each with its finding. None is finer than the buttons can tell."""

from collections.abc import Sequence
from itertools import count

from msgspec import Struct

from sockgame.rules.evidence import ButtonTrace, Evidence, Moment
from sockgame.rules.inputs import ButtonMode
from sockgame.text import joined, number, tr, trc
from sockgame.words.contest import with_error
from sockgame.words.numbers import (
    error_text,
    margin_text,
    milliseconds_text,
    seconds_text,
    short_seconds_text,
)

_LEAST_PAD_US = 4_000
_MOST_PAD_US = 150_000  # With more, a close-up can be wider than its round, and show the next.
_BY_EYE_US = 100_000
_NO_START_US = 5_000_000
_EARLY = {  # By whether the hands start on the buttons, and whether GO was given.
    (True, True): tr("{team} left the block {gap} before GO"),
    (True, False): tr("{team} left the block {gap} before GO was due"),
    (False, True): tr("{team} hit the button {gap} before GO"),
    (False, False): tr("{team} hit the button {gap} before GO was due"),
}
_EARLY_IN_A_WAIT = {  # By whether the hands start on the buttons.
    True: tr("{team} left the block {gap} before their own GO"),
    False: tr("{team} hit the button {gap} before their own GO"),
}


class Label(Struct, frozen=True, omit_defaults=True):
    """Words at a time on a strip."""

    t_us: int
    text: str
    is_go: bool = False


class Band(Struct, frozen=True):
    """An edge from a phone came somewhere in here."""

    team: int
    from_us: int
    to_us: int


class Strip(Struct, frozen=True):
    """A stretch of a round, timed from GO, and what it shows."""

    title: str
    from_us: int
    to_us: int
    lanes: tuple[ButtonTrace, ...]  # One for each team.
    lines: tuple[Label, ...]  # Ready, GO, and a waiting team's own GO.
    moments: tuple[Moment, ...]
    ticks: tuple[Label, ...]
    margin_us: tuple[int, int] | None  # The two times that the call turned on.
    finding: str
    bands: tuple[Band, ...]


class Strips:
    """Cuts strips from some evidence. `resolution_us` is the window of a dead heat."""

    def __init__(
        self, names: Sequence[str], seen: Evidence, buttons: ButtonMode, resolution_us: int
    ) -> None:
        self._names = names
        self._seen = seen
        self._resolution_us = resolution_us
        self._on_blocks = buttons == "blocks"
        self.by_eye = buttons == "referee"

    def precision(self, whole: Strip) -> str:
        if self.by_eye:
            return tr("Judged by eye: the team buttons were not in use")
        edges = (edge for edges in self._seen.edges for edge in edges)
        errors_us = (e.error_us for e in edges if whole.from_us <= e.t_us <= whole.to_us)
        if error_us := max(errors_us, default=0):
            return tr(
                "Timed to within {time}: each edge is somewhere in its band",
                time=error_text(error_us),
            )
        return tr("The buttons time to within {time}", time=milliseconds_text(self._resolution_us))

    def whole(self, title: str) -> Strip:
        seen = self._seen
        if (from_us := seen.ready_us) is None:
            finding = tr("No countdown had begun when this round was ruled on")
            return self._strip(tr("Before the ruling"), -_NO_START_US, 0, finding, pad_us=0)
        to_us = max(0, max((m.t_us for m in seen.slaps + seen.rejected), default=seen.ended_us))
        to_us = max(to_us, *seen.lines_us) if seen.go_given else to_us
        rejections = (
            tr(
                "Rejected: {team} at {time}",
                team=self._names[m.team],
                time=self._time(m.t_us, m.error_us),
            )
            for m in seen.rejected
        )
        finding = joined("; ", (*self._waits(), *rejections))
        return self._strip(title, from_us, to_us, finding, (to_us - from_us) // 12)

    def start(self) -> Strip | None:
        seen = self._seen
        if seen.ready_us is None:
            return None
        finding: str
        if seen.early:
            first = seen.early[0]
            wait_us, words = seen.wait_us[first.team], _EARLY[self._on_blocks, seen.go_given]
            line_us = seen.line_for(first) if first.error_us else wait_us
            finding = (_EARLY_IN_A_WAIT[self._on_blocks] if wait_us else words).format(
                team=self._names[first.team], gap=self._gap(line_us - first.t_us, first.error_us)
            )
            margin = (first.t_us, max(line_us, first.t_us))
            return self._close_up(tr("The start"), margin, finding, wait_us, first.error_us)
        if not seen.go_given:
            return self._strip(tr("The start"), -200_000, 0, tr("The round was ruled on before GO"))
        moves = sorted(seen.getaways(down=not self._on_blocks), key=lambda edge: edge.t_us)
        for move in moves:
            if move.t_us - move.error_us < (line_us := seen.line_for(move)):
                finding = tr(
                    "No twitch: {team} moved too close to GO to call", team=self._names[move.team]
                )
                span = min(line_us, move.t_us), max(line_us, move.t_us)
                return self._strip(
                    tr("The start"), *span, with_error(finding, move.error_us),
                    origin_us=seen.lines_us[move.team], error_us=move.error_us,
                )  # fmt: skip
        if not self._on_blocks or not moves:
            return self._strip(tr("The start"), -200_000, 200_000, tr("A clean start"))
        for lift in moves:
            if line_us := seen.lines_us[lift.team]:
                gap = self._gap(lift.t_us - seen.line_for(lift), lift.error_us)
                finding = tr(
                    "A clean start: {team} left {time} after their own GO",
                    team=self._names[lift.team],
                    time=gap,
                )
                span = seen.line_for(lift), lift.t_us
                return self._close_up(tr("The start"), span, finding, line_us, lift.error_us)
        lift, error_us = moves[0], max(move.error_us for move in moves)
        gap = self._gap(lift.t_us - seen.line_for(lift), error_us)
        finding = with_error(
            tr("A clean start: the first hand left {time} after GO", time=gap), error_us
        )
        margin = seen.line_for(lift), lift.t_us
        return self._strip(
            tr("The start"), margin[0], moves[-1].t_us, finding, margin_us=margin, error_us=error_us
        )

    def finish(self, slaps: Sequence[Moment], alone: str = "") -> Strip | None:
        """The first of these, and the next by another team. `alone` is the finding with none."""
        if not slaps:
            return None
        first = slaps[0]
        name, at = self._names[first.team], self._time(first.t_us, first.error_us)
        if line_us := self._seen.lines_us[first.team]:
            at = tr(
                "{time} from their own GO", time=self._time(first.t_us - line_us, first.error_us)
            )
        rival = next((slap for slap in slaps if slap.team != first.team), None)
        finding: str
        if rival is None:
            finding = tr(
                "{name} slapped at {time}, with no other claim standing", name=name, time=at
            )
            return self._strip(
                tr("The finish"), first.t_us, first.t_us + 100_000,
                alone or with_error(finding, first.error_us),
                origin_us=first.t_us, error_us=first.error_us,
            )  # fmt: skip
        margin, gap_us = (first.t_us, rival.t_us), rival.t_us - first.t_us
        error_us = first.error_us + rival.error_us
        if "marked" in (first.kind, rival.kind):
            finding = tr("The referee marked this finish, so the buttons cannot settle it")
        elif gap_us <= (window_us := max(self._resolution_us, error_us)):
            window = error_text(window_us) if error_us else milliseconds_text(window_us)
            finding = tr("Too close to part: within {time} of each other", time=window)
        else:
            finding = with_error(
                tr("{name} slapped first, by {time}", name=name, time=self._gap(gap_us, error_us)),
                error_us,
            )
        return self._strip(
            tr("The finish"),
            *margin,
            finding,
            margin_us=margin,
            origin_us=first.t_us,
            error_us=error_us,
        )

    def _waits(self) -> list[str]:
        seen, whole = self._seen, tr("{team} had to wait {time}")
        cut_short = tr("{team} had to wait {time}, until a claim ended the wait")
        return [
            (cut_short if line_us < wait_us else whole).format(
                team=name, time=short_seconds_text(wait_us)
            )
            for name, wait_us, line_us in zip(self._names, seen.wait_us, seen.lines_us, strict=True)
            if wait_us
        ]

    def _gap(self, gap_us: int, error_us: int) -> str:
        return margin_text(max(0, gap_us), max(self._resolution_us, error_us))

    def _time(self, t_us: int, error_us: int) -> str:
        resolution_us = _BY_EYE_US if self.by_eye else max(self._resolution_us, error_us)
        return seconds_text(t_us, resolution_us)

    def _close_up(
        self, title: str, margin_us: tuple[int, int], finding: str, origin_us: int, error_us: int
    ) -> Strip:
        return self._strip(
            title, *margin_us, with_error(finding, error_us),
            margin_us=margin_us, origin_us=origin_us, error_us=error_us,
        )  # fmt: skip

    def _strip(
        self,
        title: str,
        from_us: int,
        to_us: int,
        finding: str,
        pad_us: int | None = None,
        *,
        margin_us: tuple[int, int] | None = None,
        origin_us: int = 0,
        error_us: int = 0,
    ) -> Strip:
        if pad_us is None:
            pad_us = min((to_us - from_us) // 2, _MOST_PAD_US)
            pad_us = max(pad_us, 3 * self._resolution_us, 2 * error_us, _LEAST_PAD_US)
        from_us, to_us = from_us - pad_us, max(to_us + pad_us, from_us + _LEAST_PAD_US)
        seen, lines = self._seen, [Label(0, tr("Ruling"))]
        if seen.ready_us is not None:
            go = Label(0, tr("GO") if seen.go_given else tr("GO due"), is_go=True)
            lines = [Label(seen.ready_us, trc("signal", "Ready")), go]
            lines += [
                Label(line_us, tr("Own GO") if line_us == wait_us else tr("Wait over"), is_go=True)
                for line_us, wait_us in zip(seen.lines_us, seen.wait_us, strict=True)
                if wait_us
            ]
        moments = sorted(seen.early + seen.slaps + seen.rejected, key=lambda m: m.t_us)
        return Strip(
            title,
            from_us,
            to_us,
            tuple(seen.trace(team, from_us, to_us) for team in range(len(self._names))),
            tuple(line for line in lines if from_us <= line.t_us <= to_us),
            tuple(moment for moment in moments if from_us <= moment.t_us <= to_us),
            _ticks(from_us, to_us, origin_us),
            margin_us,
            finding,
            tuple(
                Band(e.team, max(from_us, e.t_us - e.error_us), min(to_us, e.t_us + e.error_us))
                for edges in seen.edges
                for e in edges
                if e.error_us and from_us - e.error_us < e.t_us < to_us + e.error_us
            ),
        )


def _ticks(from_us: int, to_us: int, origin_us: int) -> tuple[Label, ...]:
    """Four at most, at round distances from the origin."""
    steps_us = (digit * 10**power for power in count(3) for digit in (1, 2, 5))
    step_us = next(step_us for step_us in steps_us if (to_us - from_us) // step_us < 4)
    unit, per = (tr("{number} s"), 1e6) if step_us >= 500_000 else (tr("{number} ms"), 1e3)
    first = -((origin_us - from_us) // step_us) * step_us
    return tuple(
        Label(origin_us + at_us, unit.format(number=_signed(at_us / per)) if at_us else "0")
        for at_us in range(first, to_us - origin_us + 1, step_us)
    )


def _signed(value: float) -> str:
    return joined("", ("−" if value < 0 else "+", number(abs(value), "g")))
