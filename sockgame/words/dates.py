"""Dates and times of day, as each language writes them."""

from datetime import datetime

from sockgame.text import Text


def dated(when: datetime, pattern: Text) -> Text:
    """`pattern` is Unicode's, such as `trc("date", "d MMMM y")`, so each language has its order."""
    from babel.dates import format_datetime  # It is slow to load, and the first frame has no date.

    naive = when.replace(tzinfo=None)
    return Text(lambda lang: format_datetime(naive, lang.say(pattern), locale=lang.code))
