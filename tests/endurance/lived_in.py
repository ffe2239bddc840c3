"""A station that has been in use, so that every screen has something to show."""

import shutil

from sockgame.rules.inputs import NOW, Foul
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.wheel import Item
from sockgame.sheets.pictures import kept_png
from sockgame.supernatural.choices import legal_choices, waiting_for
from sockgame.supernatural.game import Luck, Play
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.table.rig import Rig
from sockgame.table.table import Table
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.plan import FORMATS, Plan, Targets
from sockgame.words.languages import NAMES
from tests.support.laundrette import dealt
from tests.support.photos import camera_jpeg
from tests.support.programs import CASES
from tests.support.saved_games import SavedMatch, SavedRace
from tests.support.tournaments import PUB_TEAMS

UNBEGUN_CUP, QUERIED_CUP = "Next week's cup", "The queried cup"
_CUPS = {UNBEGUN_CUP: 0, QUERIED_CUP: 0, "Spring": 2, "Summer": 5, "Last year": 99}  # Results.
_PLAYERS = ("Ann", "Bo", "Cy", "Di", "Zoë", "山田", "Maximiliane-Friederike")


def files_to_pick(folder):
    shutil.copytree(CASES / "lists", folder)
    (folder / "photo.jpg").write_bytes(camera_jpeg())
    (folder / "class.csv").write_text("Name,Class\nEve,4a\nFay,4a\nGus,4b\n")
    (folder / "teams.csv").write_text("Team,Player\nOwls,Ann\nOwls,Bo\nElks,Cy\nBats,Di\n")
    return folder


def speak_by_seed(tv, seed):
    codes = list(NAMES)
    second = [None, *codes][(seed + seed // len(codes)) % (len(codes) + 1)]
    tv.ui.settings.change(language=codes[seed % len(codes)], second_language=second)


def live_in(tv, random):
    """Its last two games are of cards: one between bots lacks only its last move."""
    host, sets = tv.host, tv.library.sets
    host.players.add(_PLAYERS, group="Family")
    host.players.change("Cy", head_start_us=1_500_000)
    photo = sets.keep_picture(kept_png(camera_jpeg()))
    sets.save("Shed", [Item("Nut", picture=photo), Item("Bolt"), Item("Foot", 2)])
    SavedMatch(host.journal).find_in(3, 0).find_in(4, 1).find_in(2, 0)
    SavedMatch(host.journal, "Cy,Di", "Zoë").find_in(5, 1)
    SavedRace(host.journal).set_off().slap(0).confirm()
    for name, format in zip(_CUPS, random.sample(FORMATS, len(_CUPS)), strict=True):
        _hold_a_tournament(tv, name, format, random)
    _play_cards(host, dealt("random", "random", seed=random.random()), random, slice(-1))
    _play_cards(host, dealt(None, None, seed=random.random()), random, slice(8))
    host.journal.flush()


def _play_cards(host, setup, random, part_to_save):
    game, moves = SUPERNATURAL.begin(setup), []
    while not game.summary().finished:
        board, now_us = game.board, len(moves)
        if board.question and board.question.outcomes:
            moves.append(Luck(now_us, random.randrange(board.question.outcomes)))
        else:
            seat = waiting_for(board)[0]
            choice = random.choice(legal_choices(board, seat))
            moves.append(Play(now_us, seat, choice.act, choice.cards, choice.target))
        game = game.apply(moves[-1])
    ledger = host.begin(SUPERNATURAL, setup)
    for move in moves[part_to_save]:
        ledger.enter(move)


def _hold_a_tournament(tv, name, format, random):
    service = tv.tournaments
    teams = tuple(map(Team, PUB_TEAMS[: random.randint(6, 9)], [*((n,) for n in _PLAYERS), (), ()]))
    plan = Plan(name, teams, format, tables=2, targets=Targets.all(3))
    deadline_s = random.choice([None, service.now_s() + 1200, service.now_s() + 36_000])
    service.create(plan, deadline_s).result()

    def called():
        return next((each.now for each in service.view.tournament.tables if each.now), None)

    if name == QUERIED_CUP:
        _raise_a_query(tv, called(), random)
    for _ in range(_CUPS[name]):
        if match := called():
            service.do(EnterScore(match, (3, random.randrange(3)))).result()


def _raise_a_query(tv, match, random):
    """A game on a screen ends otherwise than the score that was typed for it."""
    lease = tv.tournaments.begin(match, tv.clock, MatchOptions()).result()
    table = Table(lease.ledger, Rig(), random)
    tv.tournaments.do(EnterScore(match, (3, 0))).result()
    for _ in range(3):
        table.submit(Foul(NOW, 0, "peeking"), None)
        tv.clock.sleep_until(tv.clock.now_us() + 1_000_000)
        table.poll()
    table.close()
    tv.host.journal.flush()
    lease.leave()
    tv.tournaments.refresh().result()
