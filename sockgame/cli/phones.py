"""Lends the station to the phones. `play` turns them on for `--phones`, and so does the menu."""

from sockgame.cli.output import warn
from sockgame.tv.kit.studio import Studio
from sockgame.tv.match.new_match import match_setup
from sockgame.web.service import PhoneService, Venue


def connect_phones(studio: Studio) -> PhoneService:
    """They start switched off. Close them before the service and the journal."""
    venue = Venue(
        studio.phone_bridge,
        studio.journal,
        studio.tournaments,
        studio.folder,
        lambda teams: match_setup(studio, teams),
        studio.clock,
        spins_cardboard=lambda: studio.settings.value.spinner == "cardboard",
    )

    def report(problem: str) -> None:
        studio.notify(problem)
        warn(problem)

    studio.phone_bridge.switch = service = PhoneService(venue, report)
    return service
