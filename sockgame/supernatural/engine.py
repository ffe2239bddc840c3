"""Every rule of play, in the order of a round.

Invariants:
- Whenever a question is put or an event is told, each card is in exactly one list of the board.
- The engine runs until it must ask a player or luck. It draws no random number itself.
- Every round takes at least one ghost from a pile that is never refilled, so every game ends.
- Events and questions hold only what the whole table can see.
"""

from collections.abc import Iterable

from sockgame.supernatural.board import Board, Choice, Event, Phase, Question, Seat
from sockgame.supernatural.choices import legal_choices, waiting_for
from sockgame.supernatural.deal import HAND_SIZE, Deal
from sockgame.supernatural.deck import TURNED_TOE, Card, in_order, unturned
from sockgame.supernatural.scoring import dirty_could_pair, has_twins, points

REFILL_COUNT = 3
_WAITS_ASIDE = ("dress", "dirty", "whities")


def set_up(deal: Deal, *, watched: bool = True) -> Board:
    seats = [Seat() for _ in deal.players]
    board = Board(deal, seats, list(deal.socks), list(deal.ghosts), list(deal.lost), deal.first)
    board.beats = [] if watched else None
    for seat in seats:
        _draw_socks(board, seat, HAND_SIZE)
    _begin_round(board)
    return board


def play(board: Board, seat: int, choice: Choice) -> None:
    """Make one of the seat's `legal_choices`, and run on to the next question."""
    question = board.question
    assert question is not None
    if question.kind == "lay":
        _move(choice.cards, board.seats[seat].socks, board.seats[seat].laid)
        if waiting_for(board):
            return
    board.question = None
    _answer(board, question, choice)
    _run(board)


def settle_luck(board: Board, pick: int) -> None:
    """Give luck's answer, which is below the question's `outcomes`."""
    question, board.question = board.question, None
    assert question is not None
    if question.kind == "snatch":
        sock = at_risk(board.seats[question.seat].washer)[pick]
        _threaten(board, question.seat, sock, "whities", question.rival)
    else:
        board.lost.insert(pick, board.lost.pop(0))
    _run(board)


def at_risk(washer: Iterable[Card]) -> tuple[Card, ...]:
    """The socks that Tighty Whities can lose."""
    return in_order(sock for sock in washer if sock not in (TURNED_TOE, "whities"))


def sent_back(dryer: Iterable[Card]) -> list[Card]:
    """A dryer's socks as they lie in the washer again. A Toe Sock needs just one more wash."""
    return [TURNED_TOE if sock == "toe" else sock for sock in dryer]


def washed(washer: Iterable[Card]) -> tuple[list[Card], list[Card]]:
    """What stays in a washer at the end of a round, and what goes to the dryer."""
    socks = list(washer)
    return [TURNED_TOE] * socks.count("toe"), [unturned(sock) for sock in socks if sock != "toe"]


def _run(board: Board) -> None:
    while board.question is None and board.agenda:
        step, *arguments = board.agenda.pop()
        step(board, *arguments)


def _answer(board: Board, question: Question, choice: Choice) -> None:
    at, seat = question.seat, board.seats[question.seat]
    target = at if choice.target is None else choice.target
    match question.kind, choice.act:
        case "pair", act:
            if act == "keep":
                _keep_dirty(board, at)
            seat.must_throw = act != "keep"
            _earn_ghosts(board, at, paired=act == "keep")
        case "tony", _:
            board.seats[target].broken = True
            board.tell(Event("last-tony" if board.last_round else "tony", at, (), target, "tony"))
        case "dirty", "keep":
            _keep_dirty(board, at)
        case "dirty", "throw":
            _throw_dirty(board, at, target)
        case "whities", _:
            _throw_whities(board, at, target, seat.aside)
        case "rethrow", "throw":
            _throw_whities(board, at, target, seat.washer)
        case "rethrow", "keep":
            board.tell(Event("keep-whities", at, cause="whities"))
        case "block", "block":
            _spend(board, seat, "wilbur")
            board.tell(Event("blocked", at, _stake(question), question.rival, "wilbur"))
        case "block", "pass":
            _give_up(board, question)
        case "ghost", "pass":
            board.tell(Event("pass", at))
        case "ghost", _:
            _haunt(board, at, choice)
        case "steal", _:
            _threaten(board, target, choice.cards[0], question.cause, at)
        case "search", _:
            _move(choice.cards, board.lost, _ghosts_bring_to(board, seat))
            board.tell(Event("found", at, choice.cards, cause="caitlin"))
        case "kid", "draw":
            _draw_socks(board, seat, 1)
            board.ask(Question("discard", at, "kid"))
        case "discard", _:
            _lose(board, seat.socks, choice.cards[0], Event("kid", at, cause="kid"))


def _ask_unless_forced(board: Board, question: Question) -> None:
    """Only for choices among face-up cards: skipping any other would say what a hand holds."""
    board.ask(question)
    choices = legal_choices(board, question.seat)
    if len(choices) == 1:
        board.question = None
        _answer(board, question, choices[0])


def _begin_round(board: Board) -> None:
    board.round += 1
    board.phase = "lay"
    board.began_near_the_end = board.near_the_end
    board.tell(Event("round", board.first, number=board.round))
    order = board.order
    board.then(
        (_enter, "reveal"),
        *((_reveal, at) for at in order),
        (_enter, "socks"),
        *((_play_dirty_socks, at) for at in order),
        *((_play_whities, at) for at in order),
        (_enter, "ghosts"),
        *((_offer_ghost, at) for at in order),
        (_enter, "score"),
        *((_score, at) for at in order),
        (_end_round,),
    )
    if any(seat.socks for seat in board.seats):
        board.ask(Question("lay", board.first))


def _enter(board: Board, phase: Phase) -> None:
    board.phase = phase
    if phase == "ghosts" and board.last_round:
        board.tell(Event("last-lap", board.first))


# Revealing


def _reveal(board: Board, at: int) -> None:
    seat = board.seats[at]
    laid, seat.laid = in_order(seat.laid), []
    for sock in laid:
        (seat.aside if sock in _WAITS_ASIDE else seat.washer).append(sock)
    board.tell(Event("reveal", at, laid))
    if dress := tuple(sock for sock in laid if sock == "dress"):
        _move(dress, seat.aside, seat.dryer)
        board.tell(Event("dress", at, dress, cause="dress"))
    if laid.count("ankle") == 1 and board.lost:
        seat.washer.append(board.lost.pop(0))
        board.tell(Event("ankle", at, (seat.washer[-1],), cause="ankle"))
    if dirty_could_pair(laid) and len(board.ghost_pile) > 1:
        board.ask(Question("pair", at, "dirty"))
    else:
        _earn_ghosts(board, at, paired=has_twins(laid))


def _earn_ghosts(board: Board, at: int, *, paired: bool) -> None:
    if count := min(1 if paired else 2, len(board.ghost_pile)):
        _draw_ghosts(board, at, count, Event("pair" if paired else "no-pair", at, number=count))


def _draw_ghosts(board: Board, at: int, count: int, event: Event | None = None) -> None:
    ghost = None
    while count and ghost != "tony":
        ghost, count = board.ghost_pile.pop(0), count - 1
        (board.spent if ghost == "tony" else board.seats[at].ghosts).insert(0, ghost)
    if event:
        board.tell(event)
    if ghost == "tony":
        board.then((_draw_ghosts, at, count))
        board.ask(Question("tony", at, "tony"))


# Dirty Socks and Tighty Whities


def _play_dirty_socks(board: Board, at: int) -> None:
    if "dirty" in board.seats[at].aside:
        board.then((_play_dirty_socks, at))
        board.ask(Question("dirty", at, "dirty"))


def _keep_dirty(board: Board, at: int) -> None:
    _move(["dirty"], board.seats[at].aside, board.seats[at].washer)
    board.tell(Event("keep", at, cause="dirty"))


def _throw_dirty(board: Board, at: int, target: int) -> None:
    victim = board.seats[target]
    load, victim.dryer = in_order(victim.dryer), []
    victim.washer += sent_back(load)
    victim.returned_whities += load.count("whities")
    _move(["dirty"], board.seats[at].aside, victim.washer)
    board.tell(Event("dirty", at, load, target, "dirty"))


def _play_whities(board: Board, at: int) -> None:
    seat = board.seats[at]
    if "whities" in seat.aside:
        board.then((_play_whities, at))
        _ask_unless_forced(board, Question("whities", at, "whities"))
    elif seat.returned_whities:
        seat.returned_whities -= 1
        board.then((_play_whities, at))
        board.ask(Question("rethrow", at, "whities"))


def _throw_whities(board: Board, at: int, target: int, source: list[Card]) -> None:
    victim = board.seats[target]
    _move(["whities"], source, victim.washer)
    board.tell(Event("whities", at, target=target, cause="whities"))
    if victim.guarded:
        board.tell(Event("guarded", target, cause="dave"))
    elif outcomes := len(at_risk(victim.washer)):
        board.ask(Question("snatch", target, "whities", at, outcomes=outcomes))
    else:
        board.tell(Event("spared", target, cause="whities"))


# Losses, thefts and blocks


def _threaten(board: Board, at: int, sock: Card, cause: Card | None, rival: int | None) -> None:
    question = Question("block", at, cause, rival, sock)
    if board.seats[at].ghosts:
        board.tell(Event("threat", at, (sock,), rival, cause))
        board.ask(question)
    else:
        _give_up(board, question)


def _give_up(board: Board, threat: Question) -> None:
    (sock,), washer = _stake(threat), board.seats[threat.seat].washer
    if threat.cause == "whities":
        _lose(board, washer, sock, Event("lost", threat.seat, (sock,), cause="whities"))
    else:
        assert threat.rival is not None
        washer.remove(sock)
        _ghosts_bring_to(board, board.seats[threat.rival]).append(unturned(sock))
        board.tell(Event("stolen", threat.rival, (unturned(sock),), threat.seat, threat.cause))


def _stake(threat: Question) -> tuple[Card]:
    assert threat.sock is not None
    return (threat.sock,)


def _lose(board: Board, source: list[Card], sock: Card, event: Event) -> None:
    source.remove(sock)
    board.lost.insert(0, sock)
    board.tell(event)
    board.ask(Question("shuffle", event.seat, outcomes=len(board.lost)))


# Ghosts


def _offer_ghost(board: Board, at: int) -> None:
    if board.seats[at].ghosts:
        board.ask(Question("ghost", at))


def _haunt(board: Board, at: int, choice: Choice) -> None:
    (ghost,), seat = choice.cards, board.seats[at]
    _spend(board, seat, ghost)
    if board.last_round:
        board.then((_offer_ghost, at))
    if choice.act == "guard":
        seat.guarded_next = True
        board.tell(Event("dave", at, cause=ghost))
        return
    board.tell(Event("haunt", at, cause=ghost))
    if choice.act == "steal":
        _ask_unless_forced(board, Question("steal", at, ghost))
    else:
        board.ask(Question("search", at, ghost))


def _spend(board: Board, seat: Seat, ghost: Card) -> None:
    seat.ghosts.remove(ghost)
    board.spent.insert(0, ghost)


def _ghosts_bring_to(board: Board, seat: Seat) -> list[Card]:
    return seat.dryer if board.last_round else seat.washer


# The end of a round


def _score(board: Board, at: int) -> None:
    seat = board.seats[at]
    load = in_order(seat.dryer)
    if seat.broken:
        board.tell(Event("broken", at, load, cause="tony"))
    elif load:
        worth = points(board.deal.deck, load)
        _move(load, seat.dryer, seat.basket)
        seat.score += worth
        board.tell(Event("scored", at, load, number=worth))


def _end_round(board: Board) -> None:
    if board.last_round:
        board.phase = "over"
        board.tell(Event("over", board.first))
        return
    for seat in board.seats:
        kid_pairs = seat.dryer.count("kid") // 2
        seat.washer, clean = washed(seat.washer)
        seat.dryer += clean
        seat.new_kid_pairs = seat.dryer.count("kid") // 2 - kid_pairs
        seat.broken = seat.must_throw = False
        seat.guarded, seat.guarded_next = seat.guarded_next, False
    board.tell(Event("moved", board.first))
    board.phase = "refill"
    board.first = (board.first + 1) % len(board.seats)
    for at in board.order:
        _draw_socks(board, board.seats[at], REFILL_COUNT)
    board.tell(Event("refill", board.first))
    board.then(*((_offer_kid_swap, at) for at in board.order), (_begin_round,))


def _offer_kid_swap(board: Board, at: int) -> None:
    seat = board.seats[at]
    if seat.new_kid_pairs and board.sock_pile:
        seat.new_kid_pairs -= 1
        board.then((_offer_kid_swap, at))
        board.ask(Question("kid", at, "kid"))


def _draw_socks(board: Board, seat: Seat, count: int) -> None:
    seat.socks += board.sock_pile[:count]
    del board.sock_pile[:count]


def _move(cards: Iterable[Card], source: list[Card], destination: list[Card]) -> None:
    for card in cards:
        source.remove(card)
        destination.append(card)
