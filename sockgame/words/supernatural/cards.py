"""The cards by name, their rules, and their numbers."""

from collections import Counter
from collections.abc import Callable, Iterable

from sockgame.supernatural.deck import TURNED_TOE, Card, Deck, DeckFault, in_order, unturned
from sockgame.supernatural.scoring import best_groups
from sockgame.text import joined, listed, tr, trc, trn

# Each card in full, and for short.
_NAMES: dict[Card, tuple[str, str]] = {
    "dress": (tr("Dress Sock"), trc("card", "Dress")),
    "ankle": (tr("Ankle Sock"), trc("card", "Ankle")),
    "toe": (tr("Toe Sock"), trc("card", "Toe")),
    TURNED_TOE: (tr("Toe Sock"), trc("card", "Toe")),
    "kid": (tr("Kid Sock"), trc("card", "Kid")),
    "mismatched": (tr("Mismatched Sock"), trc("card", "Mismatch")),
    "dirty": (tr("Dirty Sock"), trc("card", "Dirty")),
    "whities": (tr("Tighty Whities"), trc("card", "Whities")),
    "tony": (tr("Terrible Tony"), trc("card", "Tony")),
    "wilbur": (tr("Wacky Wilbur"), trc("card", "Wilbur")),
    "caitlin": (tr("Caring Caitlin"), trc("card", "Caitlin")),
    "dave": (tr("Defensive Dave"), trc("card", "Dave")),
}
NAMES, SHORT_NAMES = ({card: _NAMES[card][n] for card in _NAMES} for n in range(2))
# These only ever follow a verb, so a language can give them the case of an object.
_SO_MANY: dict[Card, Callable[[int], str]] = {
    "dress": lambda n: trn("a Dress Sock", "{count} Dress Socks", n),
    "ankle": lambda n: trn("an Ankle Sock", "{count} Ankle Socks", n),
    "toe": lambda n: trn("a Toe Sock", "{count} Toe Socks", n),
    "kid": lambda n: trn("a Kid Sock", "{count} Kid Socks", n),
    "mismatched": lambda n: trn("a Mismatched Sock", "{count} Mismatched Socks", n),
    "dirty": lambda n: trn("a Dirty Sock", "{count} Dirty Socks", n),
    "whities": lambda n: (
        trn("{count} Tighty Whities", "{count} Tighty Whities", n)
        if n > 1
        else trc("one of them", "Tighty Whities")
    ),
    "tony": lambda n: trn("a Terrible Tony", "{count} Terrible Tonys", n),
    "wilbur": lambda n: trn("a Wacky Wilbur", "{count} Wacky Wilburs", n),
    "caitlin": lambda n: trn("a Caring Caitlin", "{count} Caring Caitlins", n),
    "dave": lambda n: trn("a Defensive Dave", "{count} Defensive Daves", n),
}

RULES: dict[Card, str] = {
    "dress": tr("Skips the washer, so it scores in the round it is laid."),
    "ankle": tr("Lay just one, and the top lost sock joins it in your washer."),
    "toe": tr("Needs two washes. On the second, Tighty Whities cannot lose it."),
    TURNED_TOE: tr("On its second wash, where Tighty Whities cannot lose it."),
    "kid": tr("When a pair reaches your dryer, you may draw a sock and then lose one."),
    "mismatched": tr("One will also pair with a Dirty Sock."),
    "dirty": tr("Throw it in any dryer to send that load back to the wash, or keep it."),
    "whities": tr("Throw them in a rival’s washer, to cost that rival a sock and points."),
    "tony": tr("Breaks one dryer for the round, as soon as drawn. The third ends the game."),
    "wilbur": tr("Steals from a rival’s washer, or blocks a theft or loss of your sock."),
    "caitlin": tr("Takes a sock from a rival’s washer, or up to two lost socks."),
    "dave": tr("Guards you from thefts and losses all through the next round."),
}

PLACEHOLDER_NOTE = tr(
    "Unofficial numbers: the rulebook gives only 76 socks, 23 ghosts, three Tonys and the Kid "
    "Sock’s 3 and 8. Every other count and value is a placeholder."
)

# By how many values the card has.
_ABOUT = (
    tr("{name}. {rule}"),
    tr("{name}: worth {single}. {rule}"),
    tr("{name}: {single} alone, {pair} a pair. {rule}"),
    tr("{name}: {single} alone, {pair} a pair, {three} for three. {rule}"),
)
# By how many socks score together.
_ALIKE = (tr("{sock} {worth}"), tr("{sock} pair {worth}"), tr("{sock} three {worth}"))
_FAULTS = {
    "sock-total": tr("The socks add up to {given} cards; the box holds {nearest}"),
    "ghost-total": tr("The ghosts add up to {given} cards; the box holds {nearest}"),
    "printed": tr("{name}: “{number}” is {given}; the rulebook says {nearest}"),
    "set-up": tr("{name}: the set-up needs at least {nearest}, not {given}"),
    "pair": tr("{name}: a pair must be worth more than two singles"),
    "three": tr("{name}: three must be worth more than a pair"),
    "penalty": tr("Tighty Whities must be worth less than nothing"),
}


def cards_text(cards: Iterable[Card]) -> str:
    """For example "2 Kid Socks and a Toe Sock"."""
    counts = Counter(unturned(card) for card in in_order(cards))
    return listed(_SO_MANY[card](n) for card, n in counts.items()) or tr("nothing")


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def values_text(deck: Deck, card: Card) -> str:
    """As on the card's face: "3 / 8" for one and for a pair. A ghost has none."""
    values = deck.values(card)
    return (" / " if len(values) < 3 else "/").join(map(number_text, values))


def about_text(deck: Deck, card: Card) -> str:
    """A card's name, its points and its rule."""
    values = {name: number_text(n) for name, n in deck.numbers(card).items() if name != "cards"}
    return _ABOUT[len(values)].format(**values, name=NAMES[card], rule=RULES[card])


def sum_text(deck: Deck, socks: Iterable[Card]) -> str:
    """For example "Kid pair 8  +  Toe 4"."""
    terms = []
    for (group, worth), times in Counter(best_groups(deck, socks)).items():
        form = _ALIKE[len(group) - 1] if len(set(group)) == 1 else tr("{sock} with {other} {worth}")
        sock, other = SHORT_NAMES[group[0]], SHORT_NAMES[group[-1]]
        term = form.format(sock=sock, other=other, worth=number_text(worth))
        terms.append(joined(" × ", (term, str(times))) if times > 1 else term)
    return joined("  +  ", terms)


def fault_text(fault: DeckFault) -> str:
    return _FAULTS[fault.rule].format(
        name=NAMES[fault.cards[0]], number=fault.number, given=fault.given, nearest=fault.nearest
    )
