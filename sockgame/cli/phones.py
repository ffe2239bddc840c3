"""Wires the phones to the station. `play` turns them on for `--phones`, and so does the menu."""

import os
from random import Random

from sockgame.cli.output import warn
from sockgame.games import GAMES
from sockgame.store.seats import SavedSeats
from sockgame.tv.items.phone import PhoneChoice
from sockgame.tv.kit.scene import Ui
from sockgame.tv.services import Services
from sockgame.web.service import PhoneService, ServerRun


def connect_phones(ui: Ui, services: Services) -> PhoneService:
    """They start switched off. Close them before the tournaments and the journal."""
    host, tournaments = services.host, services.tournaments

    def serve(run: ServerRun) -> None:
        # Late, so that no web library is loaded until the phones are on.
        from sockgame.sheets.paper_sizes import chosen_paper
        from sockgame.web import server
        from sockgame.web.codes import Codes
        from sockgame.web.hub import Hub

        hub = Hub(
            codes=Codes(host.folder),
            phone_bridge=host.phone_bridge,
            journal=host.journal,
            tournaments=tournaments,
            new_setup=services.library.match_setup,
            clock=ui.clock,
            random=Random(),
            spins_cardboard=lambda: ui.settings.value.spinner == "cardboard",
            board_for=lambda name: GAMES[name].board(),
            waits_for=lambda game: host.head_starts(game),
            paper=lambda: chosen_paper(host.folder),
        )
        server.serve(run, hub, services.library, os.environ)

    def report(problem: str) -> None:
        ui.banner.notify(problem)
        warn(problem)

    host.phone_bridge.saved_seats = SavedSeats(host.folder)
    host.phone_bridge.switch = phones = PhoneService(serve, report)
    ui.tasks.append(PhoneChoice(ui, services.library, host.phone_bridge))
    return phones
