"""The cards by name, their rules, and their numbers."""

from collections import Counter
from collections.abc import Iterable

from sockgame.supernatural.deck import TURNED_TOE, Card, Deck, DeckFault, in_order, unturned
from sockgame.supernatural.scoring import best_groups

# Each card in full, for short, as one of its kind, and as several.
_NAMES: dict[Card, tuple[str, str, str, str]] = {
    "dress": ("Dress Sock", "Dress", "a Dress Sock", "{} Dress Socks"),
    "ankle": ("Ankle Sock", "Ankle", "an Ankle Sock", "{} Ankle Socks"),
    "toe": ("Toe Sock", "Toe", "a Toe Sock", "{} Toe Socks"),
    TURNED_TOE: ("Toe Sock", "Toe", "a Toe Sock", "{} Toe Socks"),
    "kid": ("Kid Sock", "Kid", "a Kid Sock", "{} Kid Socks"),
    "mismatched": ("Mismatched Sock", "Mismatch", "a Mismatched Sock", "{} Mismatched Socks"),
    "dirty": ("Dirty Sock", "Dirty", "a Dirty Sock", "{} Dirty Socks"),
    "whities": ("Tighty Whities", "Whities", "Tighty Whities", "{} Tighty Whities"),
    "tony": ("Terrible Tony", "Tony", "a Terrible Tony", "{} Terrible Tonys"),
    "wilbur": ("Wacky Wilbur", "Wilbur", "a Wacky Wilbur", "{} Wacky Wilburs"),
    "caitlin": ("Caring Caitlin", "Caitlin", "a Caring Caitlin", "{} Caring Caitlins"),
    "dave": ("Defensive Dave", "Dave", "a Defensive Dave", "{} Defensive Daves"),
}
NAMES, SHORT_NAMES, _ONE, _SEVERAL = ({card: _NAMES[card][n] for card in _NAMES} for n in range(4))

RULES: dict[Card, str] = {
    "dress": "Skips the washer, so it scores in the round it is laid.",
    "ankle": "Lay just one, and the top lost sock joins it in your washer.",
    "toe": "Needs two washes. On the second, Tighty Whities cannot lose it.",
    TURNED_TOE: "On its second wash, where Tighty Whities cannot lose it.",
    "kid": "When a pair reaches your dryer, you may draw a sock and then lose one.",
    "mismatched": "One will also pair with a Dirty Sock.",
    "dirty": "Throw it in any dryer to send that load back to the wash, or keep it.",
    "whities": "Throw them in a rival’s washer, to cost that rival a sock and points.",
    "tony": "Breaks one dryer for the round, as soon as drawn. The third ends the game.",
    "wilbur": "Steals from a rival’s washer, or blocks a theft or loss of your sock.",
    "caitlin": "Takes a sock from a rival’s washer, or up to two lost socks.",
    "dave": "Guards you from thefts and losses all through the next round.",
}

PLACEHOLDER_NOTE = (
    "Unofficial numbers: the rulebook gives only 76 socks, 23 ghosts, three Tonys and the Kid "
    "Sock’s 3 and 8. Every other count and value is a placeholder."
)

# By how many values the card has.
_ABOUT = (
    "{name}. {rule}",
    "{name}: worth {}. {rule}",
    "{name}: {} alone, {} a pair. {rule}",
    "{name}: {} alone, {} a pair, {} for three. {rule}",
)
_FAULTS = {
    "sock-total": "The socks add up to {given} cards; the box holds {nearest}",
    "ghost-total": "The ghosts add up to {given} cards; the box holds {nearest}",
    "printed": "{name}: “{number}” is {given}; the rulebook says {nearest}",
    "set-up": "{name}: the set-up needs at least {nearest}, not {given}",
    "pair": "{name}: a pair must be worth more than two singles",
    "three": "{name}: three must be worth more than a pair",
    "penalty": "Tighty Whities must be worth less than nothing",
}


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def cards_text(cards: Iterable[Card]) -> str:
    """For example "2 Kid Socks and a Toe Sock"."""
    counts = Counter(unturned(card) for card in in_order(cards))
    return listed(_SEVERAL[card].format(n) if n > 1 else _ONE[card] for card, n in counts.items())


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def values_text(deck: Deck, card: Card) -> str:
    """As on the card's face: "3 / 8" for one and for a pair. A ghost has none."""
    values = deck.values(card)
    return (" / " if len(values) < 3 else "/").join(map(number_text, values))


def about_text(deck: Deck, card: Card) -> str:
    """A card's name, its points and its rule."""
    values = deck.values(card)
    return _ABOUT[len(values)].format(*map(number_text, values), name=NAMES[card], rule=RULES[card])


def sum_text(deck: Deck, socks: Iterable[Card]) -> str:
    """For example "Kid pair 8  +  Toe 4"."""
    terms = []
    for (group, worth), times in Counter(best_groups(deck, socks)).items():
        alike = ("{0} {worth}", "{0} pair {worth}", "{0} three {worth}")[len(group) - 1]
        form = alike if len(set(group)) == 1 else "{0} with {1} {worth}"
        term = form.format(*map(SHORT_NAMES.get, group), worth=number_text(worth))
        terms.append(f"{term} × {times}" if times > 1 else term)
    return "  +  ".join(terms)


def fault_text(fault: DeckFault) -> str:
    return _FAULTS[fault.rule].format(name=NAMES[fault.cards[0]], **fault._asdict())
