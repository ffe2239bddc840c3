"""Counts, scores, and times no finer than the device that took them."""

from collections.abc import Sequence

from sockgame.text import joined, number, tr
from sockgame.words.direction import closed


def margin_text(margin_us: int, resolution_us: int) -> str:
    """For example "84.3 ms" from the controller, "84 ms" from GPIO, "about 80 ms" from USB."""
    step_us = _step_us(resolution_us)
    if margin_us < step_us:
        return tr("less than {time}", time=milliseconds_text(step_us))
    rounded_us = (margin_us + step_us // 2) // step_us * step_us
    if rounded_us >= 1_000_000:
        return seconds_text(margin_us, resolution_us)
    if step_us > 10_000:
        return tr("about {time}", time=seconds_text(margin_us, resolution_us))
    time = milliseconds_text(rounded_us, ".1f" if step_us < 1000 else ".0f")
    return tr("about {time}", time=time) if step_us > 1000 else time


def error_text(error_us: int) -> str:
    """For example "30 ms". It is rounded up, so that it never promises too much."""
    return milliseconds_text(-(-error_us // 10_000) * 10_000)


def score_line(teams: Sequence[str], score: Sequence[int]) -> str:
    if len(teams) == len(score) == 2:
        return joined(" ", (teams[0], f"{score[0]} – {score[1]}", teams[1]))
    pairs = zip(teams, score, strict=False)
    return joined(", ", (joined(" ", (closed(team), str(points))) for team, points in pairs))


def dashed_score(score: Sequence[int]) -> str:
    """For example "11–7"."""
    return "–".join(map(str, score))


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def milliseconds_text(time_us: int, spec: str = "g") -> str:
    return tr("{number} ms", number=number(time_us / 1000, spec))


def seconds_text(time_us: int, resolution_us: int = 10_000) -> str:
    digits = 3 if resolution_us <= 1000 else 2 if resolution_us <= 10_000 else 1
    return tr("{number} s", number=number(time_us / 1e6, f".{digits}f"))


def short_seconds_text(time_us: int) -> str:
    """For example "3 s" or "2.5 s"."""
    return tr("{number} s", number=number(round(time_us / 1e6, 1), "g"))


def _step_us(resolution_us: int) -> int:
    step_us = 100
    while step_us < min(resolution_us, 100_000):
        step_us *= 10
    return step_us
