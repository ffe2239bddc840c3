"""The idea of the game, how a round goes, and how to set up the real cards."""

from typing import NamedTuple

from sockgame.supernatural.board import Phase
from sockgame.supernatural.deal import HAND_SIZE
from sockgame.supernatural.deck import BOXED, Card
from sockgame.supernatural.views import Tabletop
from sockgame.text import joined, tr, trc, trn
from sockgame.words.supernatural.cards import cards_text


class Caption(NamedTuple):
    """A few large words, and under them the rule behind them, for a newcomer."""

    headline: str
    detail: str = ""

    def filled(self, **fields: object) -> "Caption":
        return Caption(self.headline.format(**fields), self.detail.format(**fields))


PHASES: dict[Phase, str] = {
    "lay": trc("step of a round", "Lay"),
    "reveal": trc("step of a round", "Reveal"),
    "socks": trc("step of a round", "Throw"),
    "ghosts": trc("step of a round", "Haunt"),
    "score": trc("step of a round", "Score"),
    "refill": trc("step of a round", "Draw"),
}

IDEA = (
    Caption(
        tr("Wash your socks"),
        tr(
            "They go from your hand to your washer, then your dryer, then your basket, where they "
            "score. Most points wins."
        ),
    ),
    Caption(
        tr("Pairs score more"),
        tr(
            "A card marked 3 / 8 scores 3 alone, and 8 for two that share a dryer. Each kind "
            "of sock has a trick of its own."
        ),
    ),
    Caption(
        tr("Ghosts interfere"),
        tr(
            "You draw ghosts every round. Play them to steal a rival’s socks, find lost ones, or "
            "guard your own."
        ),
    ),
    Caption(
        tr("The third Tony ends it"),
        tr(
            "Terrible Tony breaks a dryer for a round. The third is the last ghost in the "
            "pile, and then socks still in a washer score nothing."
        ),
    ),
)

ROUND: dict[Phase, Caption] = {
    "lay": Caption(
        tr("Lay three socks, face down"),
        tr("Everyone at once. Pairs score more, but a lay with no pair earns an extra ghost."),
    ),
    "reveal": Caption(
        tr("Reveal, in turn"),
        tr(
            "Socks go in the washer, Dress Socks in the dryer. A lone Ankle finds the top lost "
            "sock. A pair draws one ghost, no pair two. Play Tony at once."
        ),
    ),
    "socks": Caption(
        tr("Throw Dirty Socks, then Tighty Whities"),
        tr(
            "A Dirty Sock sends a dryer’s load back to its washer. Tighty Whities go in a rival’s "
            "washer and lose one random sock from it."
        ),
    ),
    "ghosts": Caption(
        tr("Play one ghost each, or pass"),
        tr(
            "Wilbur steals, Caitlin takes or finds, and Dave guards next round. A Wilbur can also "
            "block, out of turn and for free."
        ),
    ),
    "score": Caption(
        tr("Score the dryers"),
        tr(
            "Each unbroken dryer empties into its basket, as the pairs and singles that score most."
        ),
    ),
    "refill": Caption(
        tr("Empty the washers, and draw three"),
        tr(
            "Washers go into dryers, but a new Toe Sock stays for a second wash. The peg moves on. "
            "After the draw, each new pair of Kid Socks may swap a card."
        ),
    ),
}

LAST_LAP = Caption(
    tr("The last lap: play all the ghosts you like"),
    tr(
        "In turn, once round the table. What they bring goes straight in your dryer. Working "
        "dryers then score, and washers do not."
    ),
)


def round_text(number: int, *, last: bool) -> str:
    return tr("Last round") if last else tr("Round {number}", number=number)


def last_round_warning(table: Tabletop) -> str:
    """Empty, unless this round's draws could empty the ghost pile."""
    if table.ending != "maybe-this":
        return ""
    return trn(
        "With {count} ghost left, this may be the last round. If it is, washers score nothing.",
        "With {count} ghosts left, this may be the last round. If it is, washers score nothing.",
        table.ghost_pile_count,
    )


def set_up_steps(players: int) -> tuple[Caption, ...]:
    def boxed(*kinds: Card) -> str:
        cards = [card for card in kinds for _ in range(BOXED[players].get(card, 0))]
        if not cards:
            return tr("None go back in the box.")
        return tr("Put {cards} back in the box.", cards=cards_text(cards))

    shuffle_ghosts = tr("Shuffle, keeping one Terrible Tony for the bottom.")
    deal_socks = tr("Shuffle, and deal {number} each.", number=HAND_SIZE)
    return (
        Caption(
            tr("Machines"), tr("Everyone takes a washer, on the left, and a dryer, on the right.")
        ),
        Caption(
            tr("Ghosts"),
            joined(" ", (boxed("wilbur", "caitlin"), shuffle_ghosts)),
        ),
        Caption(
            tr("Lost pile"),
            tr("One each of Dress, Ankle, Toe, Kid and Mismatched go face down in the middle."),
        ),
        Caption(tr("Socks"), joined(" ", (boxed("whities", "dirty"), deal_socks))),
    )
