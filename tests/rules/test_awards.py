from itertools import groupby
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from sockgame.rules.awards import AwardKind, Prize, Turnout, awards
from sockgame.rules.performances import Performance, Search
from sockgame.words.awards import award_text

searches = st.builds(
    Search,
    st.sampled_from(["Cork", "Key", "Coin"]),
    st.booleans(),
    st.none() | st.integers(1, 6),
    st.booleans(),
)
games = st.builds(
    Performance,
    st.just(""),
    st.just(0),
    st.booleans(),
    st.lists(searches, max_size=5).map(tuple),
    st.integers(0, 1),
    st.none() | st.integers(-3, 9),
)


def is_true(prize, own, everyone):
    def times(player, item=None):
        return [s.time_us for s in player.finds if s.time_us and item in (None, s.item)]

    def is_best(of, figure, best=max):
        figures = [of(player) for player in everyone]
        return of(own) == figure == best(figures) and prize.shared == (figures.count(figure) > 1)

    def streak(player):
        runs = groupby(search.found for search in player.searches)
        return max([sum(run) for _, run in runs], default=0)

    made = any((s.item, s.time_us) == (prize.item, prize.time_us) for s in own.finds)
    count, time_us = prize.count, prize.time_us
    return {
        "fastest": made and is_best(lambda p: min(times(p), default=99), time_us, min),
        "item-fastest": is_best(lambda p: min(times(p, prize.item), default=99), time_us, min),
        "longest-find": made and is_best(lambda p: max(times(p), default=0), time_us),
        "most-wins": is_best(lambda p: p.wins, count),
        "most-finds": is_best(lambda p: len(p.finds), count),
        "streak": is_best(streak, count),
        "wrong-handed": is_best(lambda p: sum(s.wrong_handed for s in p.finds), count),
        "card-score": is_best(lambda p: max(game.points or 0 for game in p.games), count),
        "winner": count == own.wins > 0,
        "other-hand": any(s.wrong_handed and s.item == prize.item for s in own.finds),
        "quickest-own": made,
        "unbeaten": count == len(own.finds) == len(own.searches) > 1,
        "many-finds": count == len(own.finds) and prize.item in [s.item for s in own.finds],
        "finder": prize.item in [s.item for s in own.finds],
        "clean": count == len(own.searches) and not any(game.fouls for game in own.games),
        "card-player": count == sum(game.points or 0 for game in own.games) > 0,
        "trier": count == len(own.searches) > 0,
        "team-mate": count == len(own.games),
    }[prize.kind]


@given(st.lists(st.lists(games, min_size=1, max_size=3), max_size=8))
def test_everyone_gets_one_award_and_it_is_true(evenings):
    players = {str(at): Turnout(str(at), tuple(own)) for at, own in enumerate(evenings)}
    prizes = awards(list(players.values()))
    assert sorted(prize.name for prize in prizes) == list(players)
    for prize in prizes:
        assert is_true(prize, players[prize.name], players.values()), award_text(prize)


def test_every_award_has_a_title_of_its_own_and_an_item_is_only_ever_text():
    texts = [award_text(Prize("Ann", kind, 2, "{count}", 1)) for kind in get_args(AwardKind)]
    assert len({title for title, _ in texts}) == len(texts)
    assert "{count} Expert" in dict(texts)


def test_no_award_calls_a_timed_find_the_fastest_when_another_was_judged_by_eye():
    ann, bo = (
        Turnout(name, (Performance(name, 0, False, (Search("Cork", True, time_us),)),))
        for name, time_us in (("Ann", 900_000), ("Bo", None))
    )
    assert [award_text(prize)[1] for prize in awards([ann, bo])] == [
        "The best time of all: Cork, in 0.90 s",
        "Tracked down the Cork by touch alone",
    ]


def test_a_winner_is_grander_than_a_team_mate_who_is_listed_before_them():
    players = [Turnout(name, (Performance(name, 0, name == "Bo"),)) for name in ("Ann", "Bo")]
    assert [prize.name for prize in awards(players)] == ["Bo", "Ann"]
