"""Times on the hall's clock, to and from Unix times, in this computer's time zone."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from sockgame.errors import SockGameError
from sockgame.rules.names import quoted
from sockgame.text import tr, trc
from sockgame.words.dates import dated

_TIME = re.compile(
    r"(?:(?P<day>\d{4}-\d\d-\d\d)[ t]+)?"
    r"(?P<hour>\d\d?)(?:[:.h]?(?P<minute>\d\d))? ?(?:(?P<half>[ap])\.?m\.?)?"
)
_TONIGHT_S = 12 * 3600
_THIS_WEEK_S = 6 * 24 * 3600
_FURTHEST_S = 366 * 24 * 3600


def unix_time_s(text: str, now_s: int) -> int:
    """The next time that the clock reads "22:30" or "10:30 pm"; or "2027-03-05 22:30" itself."""
    at_s = None
    if found := _TIME.fullmatch(" ".join(text.lower().split())):
        with suppress(ValueError, OverflowError, OSError):
            at_s = _next_s(found, now_s)
    if at_s is None:
        raise SockGameError(
            tr("{typed} is not a time of day; write one such as 22:30", typed=quoted(text))
        )
    if not now_s < at_s <= now_s + _FURTHEST_S:
        raise SockGameError(
            tr("{typed} is not in the coming year; check the date", typed=quoted(text))
        )
    return at_s


def clock_text(at_s: int, now_s: int) -> str:
    """For example "22:30". It has its day too, if that could be mistaken."""
    at, away_s = datetime.fromtimestamp(at_s), abs(at_s - now_s)
    if away_s < _TONIGHT_S:
        return hour_text(at_s)
    return dated(
        at, trc("date", "EEE HH:mm") if away_s < _THIS_WEEK_S else trc("date", "y-MM-dd HH:mm")
    )


def hour_text(at_s: int) -> str:
    return f"{datetime.fromtimestamp(at_s):%H:%M}"


def length_text(minutes: int) -> str:
    """For example "1 h 30 min"."""
    hours, minutes = divmod(minutes, 60)
    if not hours:
        return tr("{minutes} min", minutes=minutes)
    if not minutes:
        return tr("{hours} h", hours=hours)
    return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)


def _next_s(found: re.Match[str], now_s: int) -> int | None:
    hour, minute = int(found["hour"]), int(found["minute"] or 0)
    if found["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + 12 * (found["half"] == "p")
    elif not found["minute"]:
        return None  # A bare "10" could be morning or night.
    days = int((hour, minute) == (24, 0))
    clock = time(0 if days else hour, minute)
    day = date.fromisoformat(found["day"]) if found["day"] else date.fromtimestamp(now_s)
    # By the calendar, not by 24 hours, for the night that the clocks change.
    at = datetime.combine(day, clock) + timedelta(days)
    if not found["day"] and at.timestamp() <= now_s:
        at += timedelta(1)
    return int(at.timestamp())
