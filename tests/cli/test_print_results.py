"""Results sheets and certificates for saved games, and race lists with names."""

import csv
import io
from contextlib import closing
from pathlib import Path
from shutil import copytree

import pytest

from sockgame.rules.awards import award_each
from sockgame.rules.inputs import Foul, Review
from sockgame.rules.performances import Performance, Search
from sockgame.rules.race.inputs import Forfeit
from sockgame.sheets.played import PlayedGame, entrants
from sockgame.sheets.results_pdf import results_pdf
from sockgame.store.journal import Journal
from sockgame.store.players import PlayerList
from tests.support.game import Game
from tests.support.pages import pdf_pages
from tests.support.programs import run, run_json
from tests.support.race import BLUE, RED, LiveRace, race_setup
from tests.support.saved_games import SavedRace


def printed(what, tmp_path, game_id="latest"):
    assert run("print", what, game_id, "--pdf", tmp_path / "out.pdf").exit_code == 0
    return pdf_pages((tmp_path / "out.pdf").read_bytes())


@pytest.fixture
def race(home):
    race = LiveRace(race_setup(all_finish=True), Journal(home)).set_off()
    yield race.pass_on(RED).pass_on(BLUE).pass_on(RED)
    race.journal.close()


def test_certificates_use_todays_names_and_claim_no_place_in_an_unfinished_race(
    race, home, tmp_path
):
    players = PlayerList(home)
    players.add(["Ann", "Di"])
    players.rename("Ann", "Annie")
    players.delete("Di")
    annie, cy, eve, bo = printed("certificates", tmp_path)
    assert "Annie" in annie and "The best time of all: Cork" in annie
    assert "the Marble" in cy and "Joined in" in eve
    assert "Racing for Blue" in bo and "1st" not in annie
    (sheet,) = printed("results", tmp_path)
    assert "unfinished" in sheet and "Annie" in sheet and "Di" not in sheet.split()


@pytest.mark.parametrize("spun", range(4))
def test_a_race_is_printed_with_as_much_of_its_list_as_has_been_spun(home, tmp_path, spun):
    items = ("Cork", "Marble", "Coin")
    with closing(Journal(home)) as journal:
        SavedRace(journal, spun=True).spin("wrong-handed", *items[:spun])
    (sheet,) = printed("results", tmp_path)
    assert "unfinished" in sheet
    assert tuple(item for item in items if item in sheet) == items[:spun]
    assert printed("certificates", tmp_path)


def test_no_find_is_credited_to_a_team_that_passed_on_a_wrong_item(race, tmp_path):
    race.table.submit(Forfeit(0, RED), None)
    race.wait(50)
    assert ["Joined in" in page for page in printed("certificates", tmp_path)[:4]] == [
        True,
        True,
        True,
        False,
    ]


def test_a_match_has_its_rounds_listed_and_a_true_word_for_the_loser_too(home, tmp_path):
    copytree(Path(__file__).parents[1] / "released/ed0a806/home", home, dirs_exist_ok=True)
    games = run_json("history")["games"]
    game_id = next(game["id"] for game in games if game["game"] == "match" and game["finished"])
    (sheet,) = printed("results", tmp_path, game_id)
    assert "5 points" in sheet and "Bo found it in 3.51 s" in sheet
    ann, bo = printed("certificates", tmp_path, game_id)
    assert "Blue cube, in 3.34 s" in ann and "who beat Blue 5–3" in ann
    assert "the Foot" in bo and "Playing for Blue against Red" in bo


def test_an_unknown_game_is_refused_and_nothing_is_written(tmp_path):
    refused = run("print", "certificates", "abc", "--pdf", tmp_path / "c.pdf")
    assert refused.exit_code == 2 and "No game has the id abc" in refused.stderr
    assert not (tmp_path / "c.pdf").exists()


def test_two_children_of_one_name_get_a_certificate_each_and_one_who_moved_gets_one():
    found = (Search("Cork", True, 900_000),)
    sams = [Performance("Sam", 0, False), Performance("Sam", 1, False, found)]
    heats = [[*sams, Performance("Jo", team, False)] for team in (0, 1)]
    players = entrants(heats, str)
    assert [(each.name, each.team) for each in players] == [("Sam", 0), ("Sam", 1), ("Jo", 1)]
    assert [prize.kind for prize in award_each(players)] == ["team-mate", "fastest", "team-mate"]


def test_names_set_the_teams_and_the_length_and_each_heat_starts_with_the_next(tmp_path):
    (tmp_path / "c.txt").write_text("Owls: Zoë, Bo, Cy\nFoxes: Di, Ed", encoding="cp1252")
    names = ("race-list", "--names", tmp_path / "c.txt", "--encoding", "cp1252", "--heats", 2)
    drawn = run_json(*names, "--csv", tmp_path / "r.csv", "--pdf", tmp_path / "r.pdf")
    assert [len(heat) for heat in drawn["heats"]] == [3, 3]
    rows = list(csv.DictReader(io.StringIO((tmp_path / "r.csv").read_text("utf-8-sig"))))
    assert [row["Owls"] for row in rows] == ["Zoë", "Bo", "Cy", "Bo", "Cy", "Zoë"]
    assert [row["Foxes"] for row in rows] == ["Di", "Ed", "Di", "Ed", "Di", "Ed"]
    assert "Zoë" in pdf_pages((tmp_path / "r.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    ("text", "more", "why"),
    [
        ("Ann\nBo\nCy", (), "teams deal"),
        ("".join(f"T{n}: A{n}, B{n}\n" for n in range(13)), (), "13 teams"),
        ("Owls: Ann, Bo\nFoxes: Cy, Di", ("--players", 5), "Leave out --teams and --players"),
        ("Owls: Ann, Bo\nFoxes: Cy, Di", ("--csv", "c.txt"), "would be overwritten"),
    ],
)
def test_a_list_that_cannot_race_is_explained(tmp_path, monkeypatch, text, more, why):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "c.txt").write_text(text)
    refused = run("race-list", "--names", "c.txt", *more)
    assert refused.exit_code == 2 and why in refused.stderr
    assert (tmp_path / "c.txt").read_text() == text


def test_a_sheet_says_who_fouled_and_names_no_deleted_player_in_an_uncounted_round():
    game = Game(target=2).find(RED)
    game.spin("Cork").do(Foul, RED, "peeking").find(BLUE)

    def sheet():
        played = PlayedGame(game.match, "", [], lambda name: None)
        return " ".join(pdf_pages(results_pdf(played, "a4", None).pdf))

    assert "Peeking by Red" in sheet() and "No Peeking" not in sheet()
    game.do(Review, 1, "reverse", "A foul was missed")
    assert "Reversed on review" in sheet() and "not counted" in sheet()
    assert not set(sheet().split()) & {name for team in game.match.teams for name in team.players}
