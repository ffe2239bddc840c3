"""The reasons for a review that are picked rather than typed. They are stored in English."""

from sockgame.text import tr

REASONS = {
    "uphold": (tr("The timeline bears the call out"), tr("The referee saw no offence")),
    "reverse": (
        tr("The wrong item came out"),
        tr("The wrong team was given it"),
        tr("A foul was missed"),
    ),
    "replay": (
        tr("A button was at fault"),
        tr("A player was hindered"),
        tr("The socks did not match"),
    ),
}
RACE_REASONS = REASONS | {
    "uphold": (tr("The timeline bears the call out"), tr("The referee stands by the call")),
    "reverse": (
        tr("The wrong item came out"),
        tr("The wrong team was called"),
        tr("There was no offence"),
    ),
}
_PICKED: dict[str, str] = {
    each: each for some in (*REASONS.values(), *RACE_REASONS.values()) for each in some
}


def reason_text(reason: str) -> str:
    """One that was typed stays as it is."""
    return _PICKED.get(reason, reason)
