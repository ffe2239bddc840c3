from collections import defaultdict
from itertools import pairwise
from random import Random

import msgspec
import pytest

from sockgame.games import read_any_log
from sockgame.store.journal import Journal
from sockgame.supernatural.board import Choice
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.supernatural.views import seat_view, tabletop
from sockgame.table.clock import VirtualClock
from sockgame.table.ledger import Ledger
from sockgame.table.supernatural import Answer, CardTable, Pace
from sockgame.text import english
from sockgame.words.supernatural.phone import alerts, standings
from sockgame.words.supernatural.questions import offer
from tests.support.laundrette import ANN, BO, CY, Laundrette, cards, dealt, stacked

ANNS_HAND = "whities toe toe kid kid dress dress "


class Evening:
    def __init__(self, deal, folder=None):
        self.clock, self.journal = VirtualClock(), Journal(folder)
        self.ledger = Ledger.begin(SUPERNATURAL, deal, self.journal, self.clock)
        self.table = CardTable(self.ledger, Random(1))
        self.seen = []

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.clock.sleep_until(self.clock.now_us() + 100_000)
            self.table.poll()
            self.journal.flush()
            if not self.seen or self.seen[-1][1] is not self.table.show:
                self.seen.append((self.clock.now_us(), self.table.show))
        return self

    def phone(self, seat):
        return self.table.room.views[seat]

    def taps(self, seat, choice, turn=None):
        self.table.room.on_choice(seat, Answer(turn or self.phone(seat).turn, choice))
        return self.wait(0.3)


def test_bots_play_a_whole_game_and_its_log_replays_to_the_same_result():
    evening = Evening(dealt("best", "random", "best")).wait(900)
    assert evening.table.finished
    replayed = read_any_log(evening.ledger.recording.lines).judged()
    assert replayed.board == evening.ledger.live.board
    assert replayed.summary().score == evening.table.show.table.scores


def test_every_event_is_shown_in_order_and_lingers_the_first_time():
    evening = Evening(dealt("best", "best")).wait(900)
    shown = [show.event for _, show in evening.seen if show.event]
    assert shown == [beat.event for beat in evening.ledger.live.beats]
    stays_us = defaultdict(list)
    for (since_us, show), (until_us, _) in pairwise(evening.seen):
        if show.event and show.event.kind in ("reveal", "haunt"):
            stays_us[show.event.kind, show.caption.detail].append(until_us - since_us)
    assert sum(kind == "haunt" for kind, _ in stays_us) > 1
    for first_us, *later_us in stays_us.values():
        assert first_us >= 5_500_000 > 2 * max(later_us, default=0)


def test_by_hand_an_event_stays_until_the_room_moves_on():
    evening = Evening(dealt("best", "best"))
    evening.table.pace = Pace.BY_HAND
    assert evening.wait(60).table.show.event.kind == "round"
    evening.table.skip()
    assert evening.wait(60).table.show.event.kind == "reveal"


def test_a_rematch_does_not_linger_over_rules_that_have_been_read():
    first, second = Evening(dealt("best", "best")).wait(900), Evening(dealt(None, None))
    second.table = CardTable(second.ledger, Random(1), first.table)
    assert second.wait(2).phone(ANN).offer
    assert not Evening(dealt(None, None)).wait(2).phone(ANN).offer


def test_a_broken_dryer_is_pictured_broken_among_the_choices():
    game = Laundrette(ghosts="tony tony dave tony").lay().does(ANN, "break", "tony", at=BO)
    buttons = offer(seat_view(game.board, ANN)).buttons
    assert [button.picture for button in buttons] == ["broken-dryer", "dryer"]


def test_nothing_moves_and_nobody_is_asked_while_it_is_paused():
    evening = Evening(dealt(None, "best")).wait(5.6)
    lay = evening.phone(ANN).hand.choices[0]
    evening.table.pause(True)
    evening.wait(60).taps(ANN, lay)
    assert (evening.ledger.live.revision, evening.phone(ANN).offer) == (0, None)
    evening.table.pause(False)
    assert evening.taps(ANN, lay).wait(3).ledger.live.revision == 2


def test_a_phone_is_not_asked_until_the_tv_has_caught_up():
    evening = Evening(dealt(None, None))
    lay = evening.ledger.live.board.seats[ANN].socks[:3]
    evening.taps(ANN, Choice("lay", tuple(lay)))
    assert (evening.phone(ANN).offer, evening.ledger.live.revision) == (None, 0)
    assert evening.wait(6).taps(ANN, Choice("lay", tuple(lay))).ledger.live.revision == 1


def test_one_players_lay_does_not_make_anothers_stale():
    evening = Evening(dealt(None, None)).wait(6)
    bos = evening.phone(BO)
    evening.taps(ANN, evening.phone(ANN).hand.choices[0]).taps(BO, bos.hand.choices[0], bos.turn)
    assert evening.table.show.event.kind == "reveal"


@pytest.mark.parametrize(
    ("seat", "choice", "turn"),
    [
        (ANN, Choice("lay", cards("kid kid toe")), 99),
        (ANN, Choice("lay", cards("kid kid kid")), None),
        (ANN, Choice("lay", cards("kid kid")), None),
        (ANN, Choice("lay", cards("kid kid toe"), 7), None),
        (ANN, Choice("pass"), None),
        (BO, Choice("lay", cards("ankle ankle ankle")), 1),
    ],
)
def test_a_stale_or_illegal_answer_or_one_for_a_bot_is_dropped(seat, choice, turn):
    deal = stacked(dealt(None, "best"), socks=ANNS_HAND + "ankle " * 7)
    evening = Evening(deal).wait(5.6).taps(seat, choice, turn)
    assert len(evening.ledger.recording.lines) == 1


def test_a_bot_with_a_wilbur_takes_as_long_over_a_block_as_one_without():
    def until_the_verdict(ghost):
        deal = stacked(dealt(None, "best"), socks=ANNS_HAND + "kid " * 7, ghosts=f"dave {ghost}")
        evening = Evening(deal).wait(8).taps(ANN, Choice("lay", cards("whities toe toe"))).wait(60)
        kinds = [show.event and show.event.kind for _, show in evening.seen]
        verdict = kinds.index("threat") + 2
        return evening.seen[:verdict], evening.seen[verdict][0], kinds[verdict]

    with_wilbur, without = until_the_verdict("wilbur"), until_the_verdict("caitlin")
    assert with_wilbur[:2] == without[:2]
    assert (with_wilbur[2], without[2]) == ("blocked", "lost")


def test_a_phone_is_sent_the_same_bytes_whatever_the_others_hold():
    def sent_to_ann(others):
        evening = Evening(stacked(dealt(None, None, "best"), socks=ANNS_HAND + others)).wait(8)
        evening.taps(BO, evening.phone(BO).hand.choices[0])
        assert evening.phone(CY) is None
        return msgspec.json.encode(evening.phone(ANN), enc_hook=english)

    assert sent_to_ann("ankle " * 7 + "kid " * 7) == sent_to_ann("mismatched " * 7 + "toe " * 7)


def test_a_resumed_game_carries_on_from_its_open_question(tmp_path):
    evening = Evening(dealt(None, "best", None), tmp_path).wait(8)
    evening.taps(ANN, evening.phone(ANN).hand.choices[0])
    evening.journal.close()
    journal = Journal(tmp_path)
    (saved,) = journal.games(resumable=True)
    table = CardTable(Ledger.resume(SUPERNATURAL, saved.id, journal, VirtualClock()), Random(2))
    assert (table.show, table.show.table.waiting_for) == (evening.table.show, (CY,))
    assert table.hand(CY) == evening.table.hand(CY)


def test_a_resumed_game_tells_the_events_that_nobody_saw():
    evening = Evening(dealt(None, None)).wait(6)
    for seat in (ANN, BO):
        evening.taps(seat, evening.phone(seat).hand.choices[0])
    assert evening.ledger.live.board.question.kind != "lay"
    event = CardTable(evening.ledger, Random(2)).show.event
    assert (event.kind, event.seat) == ("reveal", ANN)


def test_a_game_in_which_only_bots_have_laid_is_not_offered_for_resuming():
    assert not Evening(dealt(None, "best")).wait(20).ledger.live.summary().started


@pytest.mark.parametrize("seed", range(6))
def test_the_warning_of_the_end_stays_once_given_and_is_never_wrong(seed):
    evening = Evening(dealt(*["random"] * (2 + seed % 3), seed=seed))
    while not evening.table.finished:
        evening.table.skip()
        evening.wait(0.1)
    game = evening.ledger.live
    tables = [tabletop(beat.board) for beat in game.beats[:-1]]
    warned = [any(each.kind == "ending" for each in alerts(table, ANN)) for table in tables]
    assert warned == sorted(warned) and not warned[0]
    last = [table.ending for table in tables if table.round == game.board.round]
    assert (last[0], set(last)) == ("maybe-this", {"maybe-this", "this"})


def test_everyone_is_told_of_a_broken_dryer_until_it_is_mended():
    game = Laundrette(ghosts="tony " + "dave " * 20).lay().does(ANN, "break", "tony", at=BO)
    told = [alerts(tabletop(game.board), seat)[0].caption.headline for seat in (ANN, BO)]
    assert told == ["Bo’s dryer is broken", "Your dryer is broken"]
    assert alerts(tabletop(game.next_round().board), BO) == ()


def test_each_sock_that_can_be_stolen_shows_its_points():
    game = Laundrette(ghosts="wilbur " * 20).lay().does(ANN, "steal", "wilbur")
    buttons = offer(seat_view(game.board, ANN)).buttons
    assert [button.points for button in buttons] == ["4 / 10", "3 / 8", "1/5/10"]


def test_equal_scores_share_a_place():
    game = Laundrette(3)
    game[ANN].score, game[BO].score, game[CY].score = -3, 8, 8
    assert [each.place for each in standings(tabletop(game.board))] == [3, 1, 1]
