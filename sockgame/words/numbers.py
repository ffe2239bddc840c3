"""Counts, scores, and times no finer than the device that took them."""

from collections.abc import Sequence

from sockgame.words.direction import closed


def margin_text(margin_us: int, resolution_us: int) -> str:
    """For example "84.3 ms" from the controller, "84 ms" from GPIO, "about 80 ms" from USB."""
    step_us = _step_us(resolution_us)
    if margin_us < step_us:
        return f"less than {step_us / 1000:g} ms"
    rounded_us = (margin_us + step_us // 2) // step_us * step_us
    if rounded_us >= 1_000_000:
        return seconds_text(margin_us, resolution_us)
    about = "about " if step_us > 1000 else ""
    if step_us > 10_000:
        return f"about {seconds_text(margin_us, resolution_us)}"
    return f"{about}{rounded_us / 1000:.{1 if step_us < 1000 else 0}f} ms"


def error_text(error_us: int) -> str:
    """For example "30 ms". It is rounded up, so that it never promises too much."""
    return f"{-(-error_us // 10_000) * 10} ms"


def score_line(teams: Sequence[str], score: Sequence[int]) -> str:
    if len(teams) == len(score) == 2:
        return f"{teams[0]} {score[0]} – {score[1]} {teams[1]}"
    return ", ".join(f"{closed(team)} {points}" for team, points in zip(teams, score, strict=False))


def seconds_text(time_us: int, resolution_us: int = 10_000) -> str:
    digits = 3 if resolution_us <= 1000 else 2 if resolution_us <= 10_000 else 1
    return f"{time_us / 1e6:.{digits}f} s"


def short_seconds_text(time_us: int) -> str:
    """For example "3 s" or "2.5 s"."""
    return f"{round(time_us / 1e6, 1):g} s"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _step_us(resolution_us: int) -> int:
    step_us = 100
    while step_us < min(resolution_us, 100_000):
        step_us *= 10
    return step_us
