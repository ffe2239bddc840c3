"""What has just happened, and a whole game as a replay tells it."""

from collections.abc import Sequence

from sockgame.rules.game import Summary
from sockgame.supernatural.board import Event
from sockgame.supernatural.companion import Companion
from sockgame.supernatural.deal import leaders
from sockgame.supernatural.game import Supernatural
from sockgame.supernatural.views import Tabletop, tabletop
from sockgame.text import joined, listed, tr, trn
from sockgame.words.numbers import signed
from sockgame.words.supernatural.cards import NAMES, RULES, cards_text, number_text, sum_text
from sockgame.words.supernatural.guide import LAST_LAP, Caption, last_round_warning

_HEADLINES = {
    "round": tr("Round {number}: {who} goes first"),
    "reveal": tr("{who} reveals {socks}"),
    "reveal/nothing": tr("{who} reveals nothing"),
    "dress": tr("{who} puts {socks} straight in the dryer"),
    "ankle": tr("{who}’s lone Ankle Sock finds {socks}"),
    "ankle/nothing": tr("{who}’s lone Ankle Sock finds nothing"),
    "keep": tr("{who} keeps a Dirty Sock"),
    "tony": tr("Terrible Tony! {who} breaks {other}’s dryer"),
    "tony/own": tr("Terrible Tony! {who} breaks their own dryer"),
    "last-tony": tr("The last Tony! {who} breaks {other}’s dryer"),
    "last-tony/own": tr("The last Tony! {who} breaks their own dryer"),
    "dirty": tr("{who} throws a Dirty Sock in {other}’s dryer"),
    "dirty/own": tr("{who} throws a Dirty Sock in their own dryer"),
    "whities": tr("{who} throws Tighty Whities in {other}’s washer"),
    "keep-whities": tr("{who} keeps the Tighty Whities"),
    "guarded": tr("Defensive Dave guards {who}’s socks"),
    "spared": tr("{who} has no sock to lose"),
    "threat": tr("{cause} grabs {who}’s {sock}"),
    "threat/whities": tr("Tighty Whities pick {who}’s {sock}"),
    "blocked": tr("Blocked! {who}’s Wilbur saves the {sock}"),
    "lost": tr("{who} loses {socks}"),
    "last-lap": LAST_LAP.headline,
    "haunt": tr("{who} plays {cause}"),
    "stolen": tr("{who} takes {socks} from {other}"),
    "found": tr("{who}’s Caitlin finds {socks}"),
    "found/nothing": tr("{who}’s Caitlin finds nothing"),
    "dave": tr("{who} plays Defensive Dave"),
    "pass": tr("{who} passes"),
    "broken": tr("{who}’s dryer is broken and scores nothing"),
    "moved": tr("The washers empty into the dryers"),
    "refill": tr("Everyone draws three socks"),
    "refill/no-socks": tr("The sock pile is empty"),
    "kid": tr("{who} draws a sock and loses one, face down"),
}
_PAIRS = tr("A pair earns one ghost, and no pair earns two. The last ghost ends the game.")
_DETAILS = {
    "round": tr("Socks go from washer to dryer to basket, where they score. Most points wins."),
    "reveal": tr("Most socks go in the washer now and score next round."),
    "reveal-throws": tr("Dirty Socks and Tighty Whities are thrown once everyone has revealed."),
    "reveal-nothing": tr("No socks are left."),
    "ankle": tr("The top lost sock joins it in the washer, and does nothing special on the way."),
    "keep": tr("It goes quietly in the washer. In the dryer it can pair with a Mismatched Sock."),
    "tony": tr(
        "It scores nothing this round, but its socks stay and can pair with the next load. "
        "The third Tony ends the game."
    ),
    "last-tony": tr("This is the final round, and that dryer will never score again."),
    "dirty": tr("Everything in it goes back to the washer, and the Dirty Sock goes too."),
    "dirty-nothing": tr("It was empty, so the Dirty Sock just drops into that washer."),
    "whities": tr(
        "They lose one random sock there, and score {penalty} from the dryer they reach."
    ),
    "keep-whities": tr("They go through the wash again."),
    "guarded": tr("Nothing is lost, but the Tighty Whities stay and will still cost points."),
    "spared": tr("Other Tighty Whities and Toe Socks on their second wash are safe."),
    "threat": tr("Only a Wacky Wilbur can save it. Anyone with a ghost is asked, Wilbur or not."),
    "blocked": tr("A block is free: it does not use up the round’s one ghost."),
    "lost": tr("It is shuffled into the lost pile, where an Ankle Sock or Caitlin may find it."),
    "last-lap": LAST_LAP.detail,
    "stolen": tr("{cause} puts it in {who}’s washer."),
    "stolen/toe": tr("{cause} puts it in {who}’s washer, where it starts its two washes again."),
    "stolen/last-round": tr("{cause} puts it in {who}’s dryer."),
    "found": tr("What she finds goes in the washer, and does nothing special on the way."),
    "found/last-round": tr(
        "What she finds goes in the dryer, and does nothing special on the way."
    ),
    "pass": tr("Unplayed ghosts stay in the hand."),
    "broken": tr("It will work again next round."),
    "broken/last-round": "",
    "moved": tr("A Toe Sock stays behind for its second wash. Dryers score next round."),
    "refill": tr("The first-player peg moves on to {who}."),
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
    who, number = table.names[event.seat], event.number
    match event.kind:
        case "pair":
            drawn = trn(
                "A pair: {who} draws {count} ghost",
                "A pair: {who} draws {count} ghosts",
                number,
                who=who,
            )
            return Caption(drawn, _PAIRS)
        case "no-pair":
            drawn = trn(
                "No pair: {who} draws {count} ghost",
                "No pair: {who} draws {count} ghosts",
                number,
                who=who,
            )
            return Caption(drawn, _PAIRS)
        case "scored":
            scored = trn(
                "{who} scores {points}",
                "{who} scores {points}",
                abs(number),
                who=who,
                points=number_text(number),
            )
            return Caption(scored, sum_text(table.deck, event.cards))
    cases = {
        "nothing": not event.cards,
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
        who=who,
        other=None if event.target is None else table.names[event.target],
        cause=event.cause and NAMES[event.cause],
        sock=event.cards and NAMES[event.cards[0]],
        socks=cards_text(event.cards),
        number=number,
        penalty=signed(table.deck.whities.single),
    )


def result_text(names: Sequence[str], scores: Sequence[int]) -> str:
    winners = [names[at] for at in leaders(scores)]
    if len(winners) == 1:
        return tr("{name} won!", name=winners[0])
    return tr("{names} share the win!", names=listed(winners))


def _with_result(lines: Sequence[str], summary: Summary) -> list[str]:
    pairs = zip(summary.teams, summary.score, strict=True)
    scores = joined(", ", (joined(" ", (name, str(score))) for name, score in pairs))
    ending = result_text(summary.teams, summary.score) if summary.finished else tr("Unfinished.")
    return [*lines, joined(". ", (scores, ending))]


def describe(game: Supernatural) -> list[str]:
    lines = []
    for beat in game.beats:
        if beat.event.kind != "over":
            indent = "" if beat.event.kind == "round" else "  "
            lines.append(joined("", (indent, narrate(beat.event, tabletop(beat.board)).headline)))
    return _with_result(lines, game.summary())


def describe_cards(game: Companion) -> list[str]:
    lines = [
        tr(
            "Round {number}: {who} scores {points} for {socks}",
            number=load.round,
            who=game.seating.names[load.seat],
            points=load.points,
            socks=cards_text(load.socks),
        )
        for load in game.sheet.loads
    ]
    return _with_result(lines, game.summary())
