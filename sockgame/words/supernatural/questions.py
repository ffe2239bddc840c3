"""A question and its legal choices, put to a person. The TV and the phones show the same."""

from msgspec import Struct

from sockgame.supernatural.board import Act, Choice, Question
from sockgame.supernatural.choices import FIND_COUNT, PASS
from sockgame.supernatural.deck import TURNED_TOE, Card
from sockgame.supernatural.scoring import points
from sockgame.supernatural.views import SeatView, Tabletop
from sockgame.text import joined, listed, tr, trc, trn
from sockgame.words.supernatural.cards import (
    NAMES,
    RULES,
    SHORT_NAMES,
    number_text,
    values_text,
)
from sockgame.words.supernatural.guide import Caption, last_round_warning

_PROMPTS = {
    "lay": (
        tr("Lay three socks"),
        tr("Pairs score more, but with no pair you draw two ghosts, not one."),
    ),
    "pair": (
        tr("Pair your Dirty Sock with the Mismatched?"),
        tr("Keep it for a pair and one ghost, or draw two ghosts and throw it later."),
    ),
    "tony": (tr("Terrible Tony! Break a dryer"), tr("It cannot score this round.")),
    "dirty": (
        tr("Where does your Dirty Sock go?"),
        tr("In a dryer, it sends the load back to the washer."),
    ),
    "whities": (tr("Who gets your Tighty Whities?"), RULES["whities"]),
    "rethrow": (tr("Tighty Whities came back. Throw them on?"), RULES["whities"]),
    "block": (
        tr("Save your {sock}?"),
        tr("Only a Wilbur can. You are asked either way, so nobody can tell."),
    ),
    "ghost": (
        tr("Play a ghost?"),
        tr("You may play one each round. A Wilbur that you keep can block a theft later."),
    ),
    "steal": (tr("Steal which sock?"), tr("It goes in your washer.")),
    "search": (tr("Take up to two lost socks"), tr("They go in your washer.")),
    "kid": (tr("Your Kid Socks paired up. Swap a sock?"), tr("Draw one, then lose any one.")),
    "discard": (tr("Lose one sock"), tr("It goes face down into the lost pile.")),
}
_LAST_ROUND_PROMPTS = _PROMPTS | {
    "tony": (tr("The last Tony! Break a dryer"), tr("It will never score again.")),
    "ghost": (tr("Play a ghost?"), tr("Last lap: play as many as you like.")),
    "steal": (tr("Steal which sock?"), tr("It goes in your dryer.")),
    "search": (tr("Take up to two lost socks"), tr("They go in your dryer.")),
}
_WAITING = {
    "lay": tr("Waiting for {who} to lay three socks"),
    "pair": tr("Waiting for {who} to keep or throw a Dirty Sock"),
    "tony": tr("Waiting for {who} to break a dryer with Terrible Tony"),
    "dirty": tr("Waiting for {who} to play a Dirty Sock"),
    "whities": tr("Waiting for {who} to throw Tighty Whities"),
    "rethrow": tr("Waiting for {who} to throw or keep Tighty Whities"),
    "block": tr("Waiting for {who} to block, or let the sock go"),
    "ghost": tr("Waiting for {who} to play a ghost or pass"),
    "steal": tr("Waiting for {who} to take a sock"),
    "search": tr("Waiting for {who} to search the lost pile"),
    "kid": tr("Waiting for {who} to use a pair of Kid Socks"),
    "discard": tr("Waiting for {who} to lose a sock"),
}
# By act, or by act and question where the question matters. A theft is headed by its ghost.
_LABELS = {
    "keep": Caption(trc("move in cards", "Keep"), tr("in my washer")),
    "keep/pair": Caption(trc("move in cards", "Keep it"), tr("a pair, one ghost")),
    "block": Caption(trc("move in cards", "Block"), tr("with Wilbur")),
    "steal": Caption("", tr("steal a sock")),
    "search": Caption(SHORT_NAMES["caitlin"], tr("find lost socks")),
    "guard": Caption(SHORT_NAMES["dave"], tr("guard my socks")),
    "draw": Caption(trc("move in cards", "Swap"), tr("draw, then lose one")),
    "pass": Caption(trc("move in cards", "Pass")),
    "pass/pair": Caption(tr("Throw it later"), tr("two ghosts")),
    "pass/block": Caption(trc("move in cards", "Let it go")),
}
_WHY_ONLY_PASS = {"block": tr("I have no Wilbur"), "ghost": tr("no ghost can act")}


class ChoiceButton(Struct, frozen=True):
    """One choice, with the words and the picture that stand for it."""

    choice: Choice
    label: Caption
    picture: str
    points: str = ""  # Of a sock that it would steal, as on that card's face.


class Picking(Struct, frozen=True):
    """Pick from `least` to `most` of the cards, then confirm."""

    act: Act
    cards: tuple[Card, ...]
    least: int
    most: int


class WordedQuestion(Struct, frozen=True):
    """A question as its player sees it. It is answered with a button, or by picking cards."""

    prompt: Caption
    buttons: tuple[ChoiceButton, ...] = ()
    picking: Picking | None = None


def offer(view: SeatView, *, warn: bool = True) -> WordedQuestion | None:
    """Without `warn`, for a screen that has its own place for the warning of the last round."""
    question, choices = view.table.question, view.choices
    if question is None or not choices:
        return None
    prompt = _prompt(question, view.table, warn=warn)
    if question.kind not in ("lay", "discard", "search"):
        buttons = (
            ChoiceButton(
                c, _label(c, question, view), _picture(c, view.table), _points(c, view.table)
            )
            for c in choices
        )
        return WordedQuestion(prompt, tuple(buttons))
    sizes = [len(choice.cards) for choice in choices]
    lost = tuple(c for at, c in enumerate(view.lost) if view.lost[:at].count(c) < FIND_COUNT)
    cards = lost if question.kind == "search" else view.socks
    return WordedQuestion(prompt, picking=Picking(choices[0].act, cards, min(sizes), max(sizes)))


def cover_text(name: str, menu: WordedQuestion) -> Caption:
    """What hides a hand on the TV. Cards are picked on an order; buttons answer a question."""
    detail = joined(". " if menu.picking else " ", menu.prompt)
    return Caption(tr("{name}’s eyes only. Everyone else, look away!", name=name), detail)


def waiting_text(table: Tabletop) -> Caption:
    """The open question, as the rest of the room is told it."""
    question = table.question
    if question is None or not table.waiting_for:
        return Caption("")
    who = listed(table.names[at] for at in table.waiting_for)
    card: Card | None = "wilbur" if question.sock else question.cause
    if card:
        rule: str = tr("{name}: {rule}", name=NAMES[card], rule=RULES[card])
    else:
        rule = _prompt(question, table).detail
    return Caption(_WAITING[question.kind].format(who=who), rule)


def _prompt(question: Question, table: Tabletop, *, warn: bool = True) -> Caption:
    """It is the same whatever the player's hand holds."""
    headline, detail = (_LAST_ROUND_PROMPTS if table.last_round else _PROMPTS)[question.kind]
    warning = last_round_warning(table) if warn and question.kind == "lay" else ""
    return Caption(headline, warning or detail).filled(sock=question.sock and NAMES[question.sock])


def _label(choice: Choice, question: Question, view: SeatView) -> Caption:
    """A few words, and what is at stake."""
    if choice.target is None:
        label = _LABELS.get(f"{choice.act}/{question.kind}", _LABELS[choice.act])
        if view.choices == (PASS,):
            return Caption(label.headline, _WHY_ONLY_PASS[question.kind])
        return Caption(label.headline or SHORT_NAMES[choice.cards[0]], label.detail)
    there, (card,) = view.table.seats[choice.target], choice.cards
    if choice.act == "take":
        sock = tr("Toe, wash 2") if card == TURNED_TOE else SHORT_NAMES[card]
        return Caption(sock, trc("stolen", "from {name}", name=there.name))
    if card == "whities":
        load = trn("{count} sock", "{count} socks", len(there.washer))
        return Caption(there.name, tr("Dave guards it") if there.guarded else load)
    total = number_text(points(view.table.deck, there.dryer))
    worth = tr("worth {points}", points=total) if there.dryer else trc("dryer", "empty")
    whose = tr("My dryer") if choice.target == view.seat else there.name
    return Caption(whose, trc("dryer", "broken") if there.broken else worth)


def _points(choice: Choice, table: Tabletop) -> str:
    return values_text(table.deck, choice.cards[0]) if choice.act == "take" else ""


def _picture(choice: Choice, table: Tabletop) -> str:
    if choice.act == "keep" or (choice.act == "throw" and choice.cards == ("whities",)):
        return "washer"
    if choice.act in ("break", "throw") and choice.target is not None:
        return "broken-dryer" if table.seats[choice.target].broken else "dryer"
    if choice.act == "draw":
        return "kid"
    return choice.cards[0] if choice.cards else "pass"
