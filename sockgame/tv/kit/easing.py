"""Curves from 0 to 1, for `Ui.progress`."""


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress**2 * (3 - 2 * progress)


def spring(progress: float) -> float:
    """Overshoots a little, then settles."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2
