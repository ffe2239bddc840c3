"""What a spectator is told of the team that they follow."""

from sockgame.words.team_news import team_news
from tests.support.tournaments import Clipboard


def news(cup):
    return [words for _, words in sorted(team_news(cup.tournament, set()).items())]


def test_each_team_is_told_where_it_is_wanted_and_at_last_where_it_came():
    cup = Clipboard("knockout", 4)
    assert news(cup) == ["Called to table 1", "Next", "Next", "Called to table 1"]
    cup.beats("T1", "T4")
    assert news(cup) == ["Next", "Called to table 1", "Called to table 1", "Out"]
    cup.withdraw("T3")
    cup.beats("T2", "T1")
    assert news(cup) == ["Finished in place 2", "Champions!", "Withdrawn", "Finished in place 3"]
