"""The game in words, for the TV, the phones and a replay alike."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sockgame.supernatural.board import Choice, Event, Phase, Question
from sockgame.supernatural.deal import leaders
from sockgame.supernatural.deck import NAMES, TURNED_TOE, Card, Deck, in_order, unturned
from sockgame.supernatural.scoring import best_groups, points
from sockgame.supernatural.views import Tabletop
from sockgame.words.numbers import counted


class Caption(NamedTuple):
    headline: str
    detail: str = ""  # The rule behind it, for a newcomer.


PHASES: dict[Phase, str] = {
    "lay": "Lay",
    "reveal": "Reveal",
    "socks": "Throw",
    "ghosts": "Haunt",
    "score": "Score",
    "refill": "Draw",
}

SHORT_NAMES: dict[Card, str] = {
    **{card: card.title() for card in NAMES},
    "mismatched": "Mismatch",
    TURNED_TOE: "Toe",
}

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

LAST_LAP = Caption(
    "The last lap: play all the ghosts you like",
    "In turn, once round the table. What they bring goes straight in your dryer. Working dryers "
    "then score, and washers do not.",
)

PLACEHOLDER_NOTE = (
    "Unofficial numbers: the rulebook gives only 76 socks, 23 ghosts, three Tonys and the Kid "
    "Sock’s 3 and 8. Every other count and value is a placeholder."
)


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def cards_text(cards: Iterable[Card]) -> str:
    """For example "2 Kid Socks and a Toe Sock"."""
    counts = Counter(unturned(card) for card in in_order(cards))
    return listed(some_text(card, count) for card, count in counts.items())


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def number_text(number: int) -> str:
    return str(number).replace("-", "−")


def round_text(number: int, *, last: bool) -> str:
    return "Last round" if last else f"Round {number}"


def values_text(deck: Deck, card: Card) -> str:
    """As on the card's face: "3 / 8" for one and for a pair. A ghost has none."""
    values = deck.values(card)
    return (" / " if len(values) < 3 else "/").join(map(number_text, values))


def about_text(deck: Deck, card: Card) -> str:
    """A card's name, its points and its rule."""
    values = [number_text(value) for value in deck.values(card)]
    forms = ("{} alone", "{} a pair", "{} for three") if len(values) > 1 else ("worth {}",)
    worth = ", ".join(map(str.format, forms, values))
    return f"{NAMES[card]}{worth and f': {worth}'}. {RULES[card]}"


def sum_text(deck: Deck, socks: Iterable[Card]) -> str:
    """For example "Kid pair 8  +  Toe 4"."""
    terms = []
    for group, times in Counter(best_groups(deck, socks)).items():
        name = " with ".join(dict.fromkeys(SHORT_NAMES[sock] for sock in group.socks))
        size = {2: " pair", 3: " three"}.get(group.socks.count(group.socks[0]), "")
        worth = number_text(group.points)
        terms.append(f"{name}{size} {worth}" + (f" × {times}" if times > 1 else ""))
    return "  +  ".join(terms)


def result_text(names: Sequence[str], scores: Sequence[int]) -> str:
    winners = [names[at] for at in leaders(scores)]
    return f"{winners[0]} won!" if len(winners) == 1 else f"{listed(winners)} share the win!"


def narrate(event: Event, table: Tabletop) -> Caption:
    """What just happened, and why. `table` is as the event left it."""
    who, socks = table.names[event.seat], cards_text(event.cards)
    other = "" if event.target is None else table.names[event.target]
    whose = "their own" if event.target == event.seat else f"{other}’s"
    cause = NAMES[event.cause] if event.cause else ""
    into = "dryer" if table.last_round else "washer"
    match event.kind:
        case "round":
            return Caption(
                f"Round {event.number}: {who} goes first",
                _end_in_sight(table)
                or "Socks go from washer to dryer to basket, where they score. Most points wins.",
            )
        case "reveal":
            detail = "Most socks go in the washer now and score next round."
            if "dirty" in event.cards or "whities" in event.cards:
                detail = "Dirty Socks and Tighty Whities are thrown once everyone has revealed."
            return Caption(
                f"{who} reveals {socks}", detail if event.cards else "No socks are left."
            )
        case "dress":
            return Caption(f"{who} puts {socks} straight in the dryer", RULES["dress"])
        case "ankle":
            return Caption(
                f"{who}’s lone Ankle Sock finds {socks}",
                "The top lost sock joins it in the washer, and does nothing special on the way.",
            )
        case "keep":
            return Caption(
                f"{who} keeps a Dirty Sock",
                "It goes quietly in the washer. In the dryer it can pair with a Mismatched Sock.",
            )
        case "pair" | "no-pair":
            return Caption(
                f"{'A' if event.kind == 'pair' else 'No'} pair: "
                f"{who} draws {counted(event.number, 'ghost')}",
                "A pair earns one ghost, and no pair earns two. The last ghost ends the game.",
            )
        case "tony":
            return Caption(
                f"Terrible Tony! {who} breaks {whose} dryer",
                "It scores nothing this round, but its socks stay and can pair with the next load. "
                "The third Tony ends the game.",
            )
        case "last-tony":
            return Caption(
                f"The last Tony! {who} breaks {whose} dryer",
                "This is the final round, and that dryer will never score again.",
            )
        case "dirty":
            return Caption(
                f"{who} throws a Dirty Sock in {whose} dryer",
                "Everything in it goes back to the washer, and the Dirty Sock goes too."
                if event.cards
                else "It was empty, so the Dirty Sock just drops into that washer.",
            )
        case "whities":
            return Caption(
                f"{who} throws Tighty Whities in {whose} washer",
                f"They lose one random sock there, and score {signed(table.deck.whities.single)} "
                "from the dryer they reach.",
            )
        case "keep-whities":
            return Caption(f"{who} keeps the Tighty Whities", "They go through the wash again.")
        case "guarded":
            return Caption(
                f"Defensive Dave guards {who}’s socks",
                "Nothing is lost, but the Tighty Whities stay and will still cost points.",
            )
        case "spared":
            return Caption(
                f"{who} has no sock to lose",
                "Other Tighty Whities and Toe Socks on their second wash are safe.",
            )
        case "threat":
            verb = "pick" if event.cause == "whities" else "grabs"
            return Caption(
                f"{cause} {verb} {who}’s {NAMES[event.cards[0]]}",
                "Only a Wacky Wilbur can save it. Anyone with a ghost is asked, Wilbur or not.",
            )
        case "blocked":
            return Caption(
                f"Blocked! {who}’s Wilbur saves the {NAMES[event.cards[0]]}",
                "A block is free: it does not use up the round’s one ghost.",
            )
        case "lost":
            return Caption(
                f"{who} loses {socks}",
                "It is shuffled into the lost pile, where an Ankle Sock or Caitlin may find it.",
            )
        case "last-lap":
            return LAST_LAP
        case "haunt":
            return Caption(f"{who} plays {cause}", RULES[event.cause] if event.cause else "")
        case "stolen":
            again = event.cards == ("toe",) and not table.last_round
            return Caption(
                f"{who} takes {socks} from {other}",
                f"{cause} puts it in {who}’s {into}"
                + (", where it starts its two washes again." if again else "."),
            )
        case "found":
            return Caption(
                f"{who}’s Caitlin finds {socks}",
                f"What she finds goes in the {into}, and does nothing special on the way.",
            )
        case "dave":
            return Caption(f"{who} plays Defensive Dave", RULES["dave"])
        case "pass":
            return Caption(f"{who} passes", "Unplayed ghosts stay in the hand.")
        case "scored":
            return Caption(
                f"{who} scores {number_text(event.number)}", sum_text(table.deck, event.cards)
            )
        case "broken":
            return Caption(
                f"{who}’s dryer is broken and scores nothing",
                "" if table.last_round else "It will work again next round.",
            )
        case "moved":
            return Caption(
                "The washers empty into the dryers",
                "A Toe Sock stays behind for its second wash. Dryers score next round.",
            )
        case "refill":
            return Caption(
                "Everyone draws three socks" if table.sock_pile_count else "The sock pile is empty",
                f"The first-player peg moves on to {who}.",
            )
        case "kid":
            return Caption(f"{who} draws a sock and loses one, face down", RULES["kid"])
        case "over":
            return Caption(result_text(table.names, table.scores))


def prompt(question: Question, table: Tabletop) -> Caption:
    """The question, as put to the player. It is the same whatever their hand holds."""
    into = "dryer" if table.last_round else "washer"
    match question.kind:
        case "lay":
            return Caption(
                "Lay three socks",
                _end_in_sight(table)
                or "Pairs score more, but with no pair you draw two ghosts, not one.",
            )
        case "pair":
            return Caption(
                "Pair your Dirty Sock with the Mismatched?",
                "Keep it for a pair and one ghost, or draw two ghosts and throw it later.",
            )
        case "tony":
            return Caption(
                f"{'The last' if table.last_round else 'Terrible'} Tony! Break a dryer",
                "It will never score again." if table.last_round else "It cannot score this round.",
            )
        case "dirty":
            return Caption(
                "Where does your Dirty Sock go?",
                "In a dryer, it sends the load back to the washer.",
            )
        case "whities":
            return Caption("Who gets your Tighty Whities?", RULES["whities"])
        case "rethrow":
            return Caption("Tighty Whities came back. Throw them on?", RULES["whities"])
        case "block":
            return Caption(
                f"Save your {NAMES[question.sock] if question.sock else 'sock'}?",
                "Only a Wilbur can. You are asked either way, so nobody can tell.",
            )
        case "ghost":
            if table.last_round:
                return Caption("Play a ghost?", "Last lap: play as many as you like.")
            return Caption(
                "Play a ghost?",
                "You may play one each round. A Wilbur that you keep can block a theft later.",
            )
        case "steal":
            return Caption("Steal which sock?", f"It goes in your {into}.")
        case "search":
            return Caption("Take up to two lost socks", f"They go in your {into}.")
        case "kid":
            return Caption("Your Kid Socks paired up. Swap a sock?", "Draw one, then lose any one.")
        case "discard":
            return Caption("Lose one sock", "It goes face down into the lost pile.")
    return Caption("Shuffling")


def waiting_text(table: Tabletop) -> Caption:
    """The open question, as the rest of the room is told it."""
    question = table.question
    if question is None or not table.waiting_for:
        return Caption("")
    who = listed(table.names[at] for at in table.waiting_for)
    doing = {
        "lay": "to lay three socks",
        "pair": "to keep or throw a Dirty Sock",
        "tony": "to break a dryer with Terrible Tony",
        "dirty": "to play a Dirty Sock",
        "whities": "to throw Tighty Whities",
        "rethrow": "to throw or keep Tighty Whities",
        "block": "to block, or let the sock go",
        "ghost": "to play a ghost or pass",
        "steal": "to take a sock",
        "search": "to search the lost pile",
        "kid": "to use a pair of Kid Socks",
        "discard": "to lose a sock",
    }[question.kind]
    card: Card | None = "wilbur" if question.sock else question.cause
    rule = f"{NAMES[card]}: {RULES[card]}" if card else prompt(question, table).detail
    return Caption(f"Waiting for {who} {doing}", rule)


def label(choice: Choice, question: Question, table: Tabletop, seat: int) -> Caption:
    """A choice as a button: a few words, and what is at stake."""
    if choice.target is not None:
        there = table.seats[choice.target]
        if choice.act == "take":
            turned = ", wash 2" if choice.cards == (TURNED_TOE,) else ""
            return Caption(SHORT_NAMES[choice.cards[0]] + turned, f"from {there.name}")
        if choice.cards == ("whities",):
            load = "Dave guards it" if there.guarded else counted(len(there.washer), "sock")
            return Caption(there.name, load)
        worth = f"worth {number_text(points(table.deck, there.dryer))}" if there.dryer else "empty"
        whose = "My dryer" if choice.target == seat else there.name
        return Caption(whose, "broken" if there.broken else worth)
    match choice.act, question.kind:
        case "keep", "pair":
            return Caption("Keep it", "a pair, one ghost")
        case "pass", "pair":
            return Caption("Throw it later", "two ghosts")
        case "keep", _:
            return Caption("Keep", "in my washer")
        case "block", _:
            return Caption("Block", "with Wilbur")
        case "pass", "block":
            return Caption("Let it go")
        case "steal", _:
            return Caption(SHORT_NAMES[choice.cards[0]], "steal a sock")
        case "search", _:
            return Caption("Caitlin", "find lost socks")
        case "guard", _:
            return Caption("Dave", "guard my socks")
        case "draw", _:
            return Caption("Swap", "draw, then lose one")
        case "pass", _:
            return Caption("Pass")
    return Caption(cards_text(choice.cards))


def _end_in_sight(table: Tabletop) -> str:
    """A warning, when this round's draws could empty the ghost pile."""
    if table.ghost_pile_count > 2 * len(table.seats):
        return ""
    left = counted(table.ghost_pile_count, "ghost")
    return f"With {left} left, this may be the last round. If it is, washers score nothing."


def some_text(card: Card, count: int) -> str:
    name = NAMES[card]
    if count > 1:
        return f"{count} {name.removesuffix('s')}s"
    return name if card == "whities" else f"{'an' if card == 'ankle' else 'a'} {name}"
