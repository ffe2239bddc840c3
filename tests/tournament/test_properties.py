"""Whole tournaments, with whatever a night can throw at them."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sockgame.errors import SockGameError
from sockgame.rules.options import Team
from sockgame.tournament import actions
from sockgame.tournament.compute import compute
from sockgame.tournament.facts import WouldWipeError
from sockgame.tournament.plan import Targets, fewest_teams
from sockgame.tournament.record import Record
from sockgame.words.tournament import FORMAT_TITLES
from sockgame.words.tournament_json import report
from sockgame.words.tournament_terminal import describe
from tests.support.tournaments import Clipboard


def a_score(fixture, random):
    # Few different scores, so that groups often end in sudden death.
    return (fixture.target, random.choice((0, 0, fixture.target // 2)))[:: random.choice((1, -1))]


def a_mishap(cup, random):
    tournament = cup.tournament
    any_match, any_team = random.choice(cup.matches()), random.choice(tournament.teams)
    done = random.choice(cup.matches("done") or [any_match])
    ready = random.choice(cup.on_tables + cup.matches("ready") or [any_match])
    game = random.choice([match for match in cup.matches() if match.tag] or [any_match])
    table, unique = random.randrange(len(tournament.tables)), tournament.revision
    return random.choice([
        actions.Withdraw(any_team.name),
        actions.AddTeam(Team(f"Late {unique}")),
        actions.AddTeam(any_team),
        actions.EnterScore(done.id, a_score(done, random)),
        actions.EnterScore(any_match.id, a_score(any_match, random)),
        actions.ClearScore(done.id),
        actions.PutOff(ready.id, on=random.random() < 0.7),
        actions.MoveMatch(ready.id, table),
        actions.Rearrange(random.randint(1, 4), Targets.all(random.choice((3, 11)))),
        actions.BeginGame(ready.id, table, f"game {unique}"),
        actions.ReportGame(game.tag or "", random.choice((None, a_score(game, random))), unique),
        actions.AnswerQuery(game.id, follow_game=random.random() < 0.5),
        actions.MoveTeam(any_team.name, random.choice("ABCD")),
        actions.CheckIn(any_team.name, on=random.random() < 0.9),
        actions.WithdrawAbsent(),
        actions.Redraw(),
        actions.SetRounds(random.randint(1, 5)),
    ])  # fmt: skip


def do_and_check_what_was_lost(cup, action):
    before, agreed = cup.matches(), ()
    try:
        cup.do(action)
    except WouldWipeError as asked:
        cup.do(action, may_wipe=(agreed := asked.match_ids))
    for old in before:
        about_it = old.id == getattr(action, "match", None) or old.tag == getattr(action, "tag", "")
        new = cup.tournament.matches.get(old.id)
        if old.id in agreed:
            assert new is None or (new.score, new.tag) == (None, None)
        elif old.score and not about_it:
            assert (new.teams, new.score) == (old.teams, old.score), "a result went unasked"


def check_the_room(cup):
    tournament = cup.tournament
    on_tables = [team for match in cup.on_tables for team in match.teams]
    assert len(on_tables) == len(set(on_tables)), "a team is on two tables"
    assert all(match.playable for match in cup.on_tables)
    assert not set(on_tables) & set(tournament.record.withdrawn)
    called = [each for call in tournament.tables for each in (call.now, call.next) if each]
    assert len(called) == len(set(called))
    assert tournament.finished or any(tournament.matches[each].playable for each in called), "stuck"
    if len(cup.on_tables) < len(tournament.tables):
        idle = [m for m in cup.matches("ready") if not m.put_off and not {*m.teams} & {*on_tables}]
        assert not idle, "a table is free while a match could go on"
    assert sorted(row.team for row in tournament.standings) == list(range(len(tournament.teams)))
    for paired in tournament.record.paired:
        teams = [t for each in paired.pairings for t in (each.first, each.second) if t is not None]
        assert len(teams) == len(set(teams)), "a team has two matches in a Swiss round"
    if tournament.format == "double-knockout":
        losses = Counter(match.loser for match in cup.matches())
        for row in tournament.standings:
            assert losses[row.team] <= 2
            assert row.withdrawn or row.out == (losses[row.team] == 2)
        assert all(losses[team] < 2 for team in on_tables)


def run_a_night(format, teams, tables, seed, mishaps):
    random = Random(seed)
    third_place = format in ("knockout", "groups") and random.random() < 0.5
    cup = Clipboard(format, teams, tables=tables, third_place=third_place)
    for _ in range(5000):
        check_the_room(cup)
        if mishaps and (cup.tournament.finished or random.random() < 0.5):
            mishaps -= 1
            with suppress(SockGameError):
                do_and_check_what_was_lost(cup, a_mishap(cup, random))
        elif cup.tournament.finished:
            return cup
        else:
            fixture = random.choice(cup.on_tables or cup.matches("ready"))
            cup.do(actions.EnterScore(fixture.id, a_score(fixture, random)))
    raise AssertionError("it never ended")


def check_the_end(cup):
    tournament = cup.tournament
    assert [row.team for row in tournament.standings if row.place == 1] == [tournament.champion]
    assert all(row.out == (row.team != tournament.champion) or row.withdrawn
               for row in tournament.standings)  # fmt: skip
    if tournament.format == "knockout":
        losses = Counter(m.loser for m in cup.matches() if m.slot.part != "third-place")
        assert [losses[row.team] for row in tournament.standings[1:]] == [1] * (
            len(tournament.teams) - 1
        )
    assert compute(Record.drawn(cup.events[0].plan).after(cup.events[1:])) == tournament
    assert report(tournament)["champion"] == cup.champion
    assert f"Champion: {cup.champion}" in describe(tournament)


@pytest.mark.parametrize("format", FORMAT_TITLES)
@settings(max_examples=100)
@given(st.integers(2, 20), st.integers(1, 4), st.integers(0, 2**32), st.integers(0, 30))
@example(2, 1, 0, 0)
def test_every_night_ends_with_one_champion(format, teams, tables, seed, mishaps):
    teams = 2 + teams % 8 if format == "round-robin" else teams
    teams = max(teams, fewest_teams(format))
    check_the_end(run_a_night(format, teams, tables, seed, mishaps))


@pytest.mark.parametrize(
    ("format", "teams"),
    [("knockout", 256), ("double-knockout", 129), ("double-knockout", 256), ("groups", 100),
     ("round-robin", 20), ("swiss", 65)],
)  # fmt: skip
def test_so_does_a_big_one(format, teams):
    check_the_end(run_a_night(format, teams, tables=16, seed=teams, mishaps=40))


@pytest.mark.parametrize("format", FORMAT_TITLES)
@given(st.permutations(range(7)))
@settings(max_examples=15)
def test_the_last_team_left_is_champion_however_the_others_leave(format, order):
    cup = Clipboard(format, 7)
    for team in order[:-1]:
        cup.withdraw(f"T{team + 1}")
    assert cup.tournament.champion == order[-1]
