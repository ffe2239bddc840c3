"""Lends the station to the phones. `play` turns them on for `--phones`, and so does the menu."""

from sockgame.cli.output import warn
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import Services
from sockgame.web.service import PhoneService, Venue


def connect_phones(ui: Ui, services: Services) -> PhoneService:
    """They start switched off. Close them before the service and the journal."""
    venue = Venue(
        services.host.phone_bridge,
        services.host.journal,
        services.tournaments,
        services.host.folder,
        services.library.match_setup,
        ui.clock,
        spins_cardboard=lambda: ui.settings.value.spinner == "cardboard",
    )

    def report(problem: str) -> None:
        ui.banner.notify(problem)
        warn(problem)

    services.host.phone_bridge.switch = service = PhoneService(venue, report)
    return service
