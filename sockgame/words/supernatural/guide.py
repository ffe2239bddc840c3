"""The idea of the game, how a round goes, and how to set up the real cards."""

from typing import NamedTuple

from sockgame.supernatural.board import Phase
from sockgame.supernatural.deal import HAND_SIZE
from sockgame.supernatural.deck import BOXED, Card
from sockgame.supernatural.views import Tabletop
from sockgame.words.numbers import counted
from sockgame.words.supernatural.cards import cards_text


class Caption(NamedTuple):
    """A few large words, and under them the rule behind them, for a newcomer."""

    headline: str
    detail: str = ""

    def filled(self, **fields: object) -> "Caption":
        return Caption(self.headline.format(**fields), self.detail.format(**fields))


PHASES: dict[Phase, str] = {
    "lay": "Lay",
    "reveal": "Reveal",
    "socks": "Throw",
    "ghosts": "Haunt",
    "score": "Score",
    "refill": "Draw",
}

IDEA = (
    Caption(
        "Wash your socks",
        "They go from your hand to your washer, then your dryer, then your basket, where they "
        "score. Most points wins.",
    ),
    Caption(
        "Pairs score more",
        "A card marked 3 / 8 scores 3 alone, and 8 for two that share a dryer. Each kind of sock "
        "has a trick of its own.",
    ),
    Caption(
        "Ghosts interfere",
        "You draw ghosts every round. Play them to steal a rival’s socks, find lost ones, or "
        "guard your own.",
    ),
    Caption(
        "The third Tony ends it",
        "Terrible Tony breaks a dryer for a round. The third is the last ghost in the pile, and "
        "then socks still in a washer score nothing.",
    ),
)

ROUND: dict[Phase, Caption] = {
    "lay": Caption(
        "Lay three socks, face down",
        "Everyone at once. Pairs score more, but a lay with no pair earns an extra ghost.",
    ),
    "reveal": Caption(
        "Reveal, in turn",
        "Socks go in the washer, Dress Socks in the dryer. A lone Ankle finds the top lost sock. "
        "A pair draws one ghost, no pair two. Play Tony at once.",
    ),
    "socks": Caption(
        "Throw Dirty Socks, then Tighty Whities",
        "A Dirty Sock sends a dryer’s load back to its washer. Tighty Whities go in a rival’s "
        "washer and lose one random sock from it.",
    ),
    "ghosts": Caption(
        "Play one ghost each, or pass",
        "Wilbur steals, Caitlin takes or finds, and Dave guards next round. A Wilbur can also "
        "block, out of turn and for free.",
    ),
    "score": Caption(
        "Score the dryers",
        "Each unbroken dryer empties into its basket, as the pairs and singles that score most.",
    ),
    "refill": Caption(
        "Empty the washers, and draw three",
        "Washers go into dryers, but a new Toe Sock stays for a second wash. The peg moves on. "
        "After the draw, each new pair of Kid Socks may swap a card.",
    ),
}

LAST_LAP = Caption(
    "The last lap: play all the ghosts you like",
    "In turn, once round the table. What they bring goes straight in your dryer. Working dryers "
    "then score, and washers do not.",
)


def round_text(number: int, *, last: bool) -> str:
    return "Last round" if last else f"Round {number}"


def last_round_warning(table: Tabletop) -> str:
    """Empty, unless this round's draws could empty the ghost pile."""
    if table.ending != "maybe-this":
        return ""
    left = counted(table.ghost_pile_count, "ghost")
    return f"With {left} left, this may be the last round. If it is, washers score nothing."


def set_up_steps(players: int) -> tuple[Caption, ...]:
    def boxed(*kinds: Card) -> str:
        cards = [card for card in kinds for _ in range(BOXED[players].get(card, 0))]
        return f"Put {cards_text(cards)} back in the box." if cards else "None go back in the box."

    return (
        Caption("Machines", "Everyone takes a washer, on the left, and a dryer, on the right."),
        Caption(
            "Ghosts",
            f"{boxed('wilbur', 'caitlin')} Shuffle, keeping one Terrible Tony for the bottom.",
        ),
        Caption(
            "Lost pile",
            "One each of Dress, Ankle, Toe, Kid and Mismatched go face down in the middle.",
        ),
        Caption("Socks", f"{boxed('whities', 'dirty')} Shuffle, and deal {HAND_SIZE} each."),
    )
