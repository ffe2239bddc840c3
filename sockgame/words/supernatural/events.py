"""What has just happened, and a whole game as a replay tells it."""

from collections.abc import Sequence

from sockgame.rules.game import Summary
from sockgame.supernatural.board import Event
from sockgame.supernatural.companion import Companion
from sockgame.supernatural.deal import leaders
from sockgame.supernatural.game import Supernatural
from sockgame.supernatural.views import Tabletop, tabletop
from sockgame.words.numbers import counted
from sockgame.words.supernatural.cards import (
    NAMES,
    RULES,
    cards_text,
    listed,
    number_text,
    signed,
    sum_text,
)
from sockgame.words.supernatural.guide import LAST_LAP, Caption, last_round_warning

_HEADLINES = {
    "round": "Round {number}: {who} goes first",
    "reveal": "{who} reveals {socks}",
    "dress": "{who} puts {socks} straight in the dryer",
    "ankle": "{who}’s lone Ankle Sock finds {socks}",
    "keep": "{who} keeps a Dirty Sock",
    "pair": "A pair: {who} draws {ghosts}",
    "no-pair": "No pair: {who} draws {ghosts}",
    "tony": "Terrible Tony! {who} breaks {other}’s dryer",
    "tony/own": "Terrible Tony! {who} breaks their own dryer",
    "last-tony": "The last Tony! {who} breaks {other}’s dryer",
    "last-tony/own": "The last Tony! {who} breaks their own dryer",
    "dirty": "{who} throws a Dirty Sock in {other}’s dryer",
    "dirty/own": "{who} throws a Dirty Sock in their own dryer",
    "whities": "{who} throws Tighty Whities in {other}’s washer",
    "keep-whities": "{who} keeps the Tighty Whities",
    "guarded": "Defensive Dave guards {who}’s socks",
    "spared": "{who} has no sock to lose",
    "threat": "{cause} grabs {who}’s {sock}",
    "threat/whities": "Tighty Whities pick {who}’s {sock}",
    "blocked": "Blocked! {who}’s Wilbur saves the {sock}",
    "lost": "{who} loses {socks}",
    "last-lap": LAST_LAP.headline,
    "haunt": "{who} plays {cause}",
    "stolen": "{who} takes {socks} from {other}",
    "found": "{who}’s Caitlin finds {socks}",
    "dave": "{who} plays Defensive Dave",
    "pass": "{who} passes",
    "scored": "{who} scores {number}",
    "broken": "{who}’s dryer is broken and scores nothing",
    "moved": "The washers empty into the dryers",
    "refill": "Everyone draws three socks",
    "refill/no-socks": "The sock pile is empty",
    "kid": "{who} draws a sock and loses one, face down",
}
_PAIRS = "A pair earns one ghost, and no pair earns two. The last ghost ends the game."
_DETAILS = {
    "round": "Socks go from washer to dryer to basket, where they score. Most points wins.",
    "reveal": "Most socks go in the washer now and score next round.",
    "reveal-throws": "Dirty Socks and Tighty Whities are thrown once everyone has revealed.",
    "reveal-nothing": "No socks are left.",
    "ankle": "The top lost sock joins it in the washer, and does nothing special on the way.",
    "keep": "It goes quietly in the washer. In the dryer it can pair with a Mismatched Sock.",
    "pair": _PAIRS,
    "no-pair": _PAIRS,
    "tony": "It scores nothing this round, but its socks stay and can pair with the next load. "
    "The third Tony ends the game.",
    "last-tony": "This is the final round, and that dryer will never score again.",
    "dirty": "Everything in it goes back to the washer, and the Dirty Sock goes too.",
    "dirty-nothing": "It was empty, so the Dirty Sock just drops into that washer.",
    "whities": "They lose one random sock there, and score {penalty} from the dryer they reach.",
    "keep-whities": "They go through the wash again.",
    "guarded": "Nothing is lost, but the Tighty Whities stay and will still cost points.",
    "spared": "Other Tighty Whities and Toe Socks on their second wash are safe.",
    "threat": "Only a Wacky Wilbur can save it. Anyone with a ghost is asked, Wilbur or not.",
    "blocked": "A block is free: it does not use up the round’s one ghost.",
    "lost": "It is shuffled into the lost pile, where an Ankle Sock or Caitlin may find it.",
    "last-lap": LAST_LAP.detail,
    "stolen": "{cause} puts it in {who}’s washer.",
    "stolen/toe": "{cause} puts it in {who}’s washer, where it starts its two washes again.",
    "stolen/last-round": "{cause} puts it in {who}’s dryer.",
    "found": "What she finds goes in the washer, and does nothing special on the way.",
    "found/last-round": "What she finds goes in the dryer, and does nothing special on the way.",
    "pass": "Unplayed ghosts stay in the hand.",
    "scored": "{sum}",
    "broken": "It will work again next round.",
    "broken/last-round": "",
    "moved": "A Toe Sock stays behind for its second wash. Dryers score next round.",
    "refill": "The first-player peg moves on to {who}.",
    **{str(card): RULES[card] for card in ("dress", "kid", "wilbur", "caitlin", "dave")},
}


def rule_shown_by(event: Event) -> str:
    """Names the rule that is told with this event, so that it need be read only once."""
    if event.kind == "reveal" and {"dirty", "whities"} & set(event.cards):
        return "reveal-throws"
    if event.kind in ("reveal", "dirty") and not event.cards:
        return f"{event.kind}-nothing"
    return event.cause if event.kind == "haunt" and event.cause else event.kind


def narrate(event: Event, table: Tabletop) -> Caption:
    """What just happened, and why. `table` is as the event left it."""
    if event.kind == "over":
        return Caption(result_text(table.names, table.scores))
    cases = {
        "own": event.target == event.seat,
        "whities": event.cause == "whities",
        "no-socks": not table.sock_pile_count,
        "last-round": table.last_round,
        "toe": event.cards == ("toe",),
    }

    def template(among: dict[str, str], key: str) -> str:
        special = (f"{key}/{case}" for case, holds in cases.items() if holds)
        return among[next((each for each in special if each in among), key)]

    warning = last_round_warning(table) if event.kind == "round" else ""
    detail = warning or template(_DETAILS, rule_shown_by(event))
    return Caption(template(_HEADLINES, event.kind), detail).filled(
        who=table.names[event.seat],
        other=None if event.target is None else table.names[event.target],
        cause=event.cause and NAMES[event.cause],
        sock=event.cards and NAMES[event.cards[0]],
        socks=cards_text(event.cards),
        sum=event.kind == "scored" and sum_text(table.deck, event.cards),
        number=number_text(event.number),
        ghosts=counted(event.number, "ghost"),
        penalty=signed(table.deck.whities.single),
    )


def result_text(names: Sequence[str], scores: Sequence[int]) -> str:
    winners = [names[at] for at in leaders(scores)]
    return f"{winners[0]} won!" if len(winners) == 1 else f"{listed(winners)} share the win!"


def _with_result(lines: Sequence[str], summary: Summary) -> list[str]:
    scores = ", ".join(f"{n} {s}" for n, s in zip(summary.teams, summary.score, strict=True))
    ending = result_text(summary.teams, summary.score) if summary.finished else "Unfinished."
    return [*lines, f"{scores}. {ending}"]


def describe(game: Supernatural) -> list[str]:
    lines = [
        ("" if beat.event.kind == "round" else "  ")
        + narrate(beat.event, tabletop(beat.board)).headline
        for beat in game.beats
        if beat.event.kind != "over"
    ]
    return _with_result(lines, game.summary())


def describe_cards(game: Companion) -> list[str]:
    lines = [
        f"Round {load.round}: {game.seating.names[load.seat]} scores {load.points} "
        f"for {cards_text(load.socks)}"
        for load in game.sheet.loads
    ]
    return _with_result(lines, game.summary())
