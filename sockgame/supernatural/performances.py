"""What each person did in a card game."""

from sockgame.rules.default_names import TEAM_NAMES
from sockgame.rules.game import Summary
from sockgame.rules.performances import Performance
from sockgame.supernatural.deal import Seating, leaders
from sockgame.supernatural.deck import MAX_PLAYERS

STAND_IN_NAMES = TEAM_NAMES[:MAX_PLAYERS]  # For the seats of people who gave no name.


def of_card_game(seating: Seating, summary: Summary) -> list[Performance]:
    winners = leaders(summary.score) if summary.finished else ()
    return [
        Performance(player.name, seat, seat in winners, points=summary.score[seat])
        for seat, player in enumerate(seating.players)
        if not player.bot and player.name not in STAND_IN_NAMES
    ]
