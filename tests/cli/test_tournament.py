import csv
import io
import re
import shlex
from datetime import datetime, timedelta

import pytest

from sockgame.rules.wheel import DEFAULT_ITEMS
from sockgame.store.settings import open_settings
from tests.support.pages import pdf_pages
from tests.support.programs import run, run_json
from tests.support.tournaments import PUB_TEAMS


@pytest.fixture
def teams(tmp_path):
    def write(*lines):
        (path := tmp_path / "teams.txt").write_text("\n".join(lines), encoding="utf-8")
        return path

    return write


@pytest.fixture
def cup(teams):
    done("new", "Cup", "--teams", teams("Owls", "Foxes", "Hares"), "--format", "knockout")


def done(*args):
    result = run("tournament", *args)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def refused(*args):
    result = run("tournament", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def shown():
    return run_json("tournament", "show", "Cup")


def matches():
    return [(m["id"], m["teams"], m["state"], m["score"]) for m in shown()["matches"]]


def test_a_knockout_from_the_draw_to_the_champion(cup):
    assert matches() == [
        ("1", ["Owls", None], "bye", None),
        ("2", ["Foxes", "Hares"], "ready", None),
        ("3", ["Owls", None], "waiting", None),
    ]
    assert shown()["champion"] is None
    assert "Table 1 now:  match 3 (Owls v Hares)" in done("result", "cup", 2, 7, 11)
    assert "Champion: Hares" in done("result", "Cup", 3, 10, 12)
    assert matches()[2] == ("3", ["Owls", "Hares"], "done", [10, 12])
    assert [row["team"] for row in shown()["standings"]] == ["Hares", "Owls", "Foxes"]
    assert done("list") == "Cup: Knockout, 3 teams. Won by Hares\n"


def test_a_correction_that_would_wipe_needs_yes(cup):
    done("result", "Cup", 2, 7, 11)
    done("result", "Cup", 3, 11, 0)
    before = shown()
    message = refused("result", "Cup", 2, 11, 7)
    assert "match 3 (Owls 11–0 Hares)" in message and "--yes" in message
    assert "--yes" in refused("clear", "Cup", 2)
    assert shown() == before
    done("result", "Cup", 2, 11, 7, "--yes")
    assert matches()[2] == ("3", ["Owls", "Foxes"], "ready", None)


def test_late_arrivals_dropouts_and_matches_put_off(cup):
    done("add", "Cup", "Stoats: Ann, Bo")
    assert "no free bye" in refused("add", "Cup", "Moles")
    assert "now:  match 1 (Owls v Stoats)" in done("put-off", "Cup", 2)
    done("withdraw", "Cup", "owls")
    assert matches()[0] == ("1", ["Owls", "Stoats"], "walkover", None)


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (("result", "Cup", 2, 11, 11), "cannot end level"),
        (("result", "Cup", 2, 10, 7), "first to 11"),
        (("result", "Cup", 2, 13, 7), "12 at most"),
        (("result", "Cup", 2, 11, -1), "below 0"),
        (("result", "Cup", 2, 11, "x"), "not a valid integer"),
        (("result", "Cup", 44, 11, 7), "no match “44”"),
        (("show", "Plate", "--json"), "there are: Cup"),
        (("withdraw", "Cup", "Fox"), "did you mean Foxes?"),
        (("add", "Cup", "OWLS"), "already in Cup"),
        (("add", "Cup", " "), "needs a name"),
        (("add", "Cup", "\u200b"), "needs a name"),
        (("export", "Cup"), "--csv FILE"),
        (("export", "Cup", "--csv", "no/such/folder.csv"), "Cannot write"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(cup, args, why):
    before = shown()
    assert why in refused(*args)
    assert shown() == before


@pytest.mark.parametrize(
    ("lines", "more", "why"),
    [
        (["Owls"], (), "teams.txt: A tournament needs 2 teams or more"),
        (["Owls", "Foxes", "owls"], (), "row 1 and again on row 3"),
        ([f"Team {n}" for n in range(65)], (), "64 at most; choose groups"),
        ([f"Team {n}" for n in range(257)], (), "257 teams"),
        (["Owls", "Foxes"], ("--target", "last=3"), "The stages are"),
        (["Owls", "Foxes"], ("--target", "final=3"), "The stages are: group"),
        (["Owls", "Foxes"], ("--third-place",), "settles third place by itself"),
    ],
)
def test_a_draw_that_is_refused_saves_nothing(teams, lines, more, why):
    assert why in refused("new", "Cup", "--teams", teams(*lines), "--format", "round-robin", *more)
    assert "No tournaments yet" in done("list")


def test_targets_by_stage_and_teams_of_one(teams):
    file = teams("Owls: Ann", "Foxes: Bo", "Hares: Cy", "Moles: Di")
    done("new", "Cup", "--teams", file, "--format", "knockout", "--target", "final=7")
    assert [match["target"] for match in shown()["matches"]] == [5, 5, 7]


def test_a_shuffle_keeps_every_team(teams):
    done("new", "Cup", "--teams", teams(*PUB_TEAMS), "--format", "round-robin", "--shuffle")
    order = [row["team"] for row in shown()["standings"]]
    assert order != list(PUB_TEAMS) and sorted(order) == sorted(PUB_TEAMS)


def test_formats_are_compared_before_the_draw(teams):
    lines = done("formats", "--teams", teams(*PUB_TEAMS), "--tables", 2).splitlines()
    assert [" ".join(line.split()[:-2]) for line in lines] == [
        "knockout 12 matches about 1 h 30 min",
        "double-knockout 24 or 25 matches about 2 h 50 min",
        "round-robin 78 matches about 8 h 15 min",
        "groups 22 matches about 2 h 30 min",
        "swiss 24 matches about 2 h 30 min",
    ]


def test_exports_hold_the_results_and_names_stay_text(teams, tmp_path):
    done("new", "Cup", "--teams", teams("Crème", "Совы", "Hares"), "--format", "knockout")
    done("add", "Cup", "=1+1")
    done("result", "Cup", 1, 7, 11)
    sheet, results, slips = (tmp_path / name for name in ("a.csv", "a.pdf", "b.pdf"))
    done("export", "Cup", "--csv", sheet, "--pdf", results, "--slips", slips)
    rows = list(csv.reader(io.StringIO(sheet.read_text(encoding="utf-8-sig"))))
    assert rows[1] == ["1", "Semi-final", "Crème", "'=1+1", "7", "11", "'=1+1", "done"]
    assert "Crème 7–11 =1+1" in pdf_pages(results.read_bytes())[0]
    assert "Совы" in pdf_pages(slips.read_bytes())[0]


@pytest.mark.parametrize("bad", ["nowhere/a.pdf", ".", "a.csv", "long" * 100])
def test_an_export_with_one_bad_place_writes_no_file(cup, tmp_path, bad):
    refused("export", "Cup", "--csv", tmp_path / "a.csv", "--pdf", tmp_path / bad)
    assert not (tmp_path / "a.csv").exists()


def test_the_line_that_entered_a_team_withdraws_it(cup):
    done("add", "Cup", "Stoats: Ann, Bo")
    assert "Stoats withdrew" in done("withdraw", "Cup", "Stoats: Ann, Bo")


def test_with_every_item_switched_off_scores_and_slips_use_the_whole_set(cup, home, tmp_path):
    open_settings(home).change(items_off=tuple(item.name for item in DEFAULT_ITEMS))
    done("result", "Cup", 2, 12, 7)
    done("export", "Cup", "--slips", tmp_path / "slips.pdf")
    (page,) = pdf_pages((tmp_path / "slips.pdf").read_bytes())
    assert sum(item.name in page for item in DEFAULT_ITEMS) > 5


def test_the_list_of_matches_says_only_what_the_score_does_not(cup):
    done("result", "Cup", 2, 7, 11)
    lines = done("show", "Cup").splitlines()
    assert {"    1  Owls v Bye", "    2  Foxes 7–11 Hares"} <= set(lines)
    assert "    3  Owls v Hares  (called to table 1)" in lines


def test_a_swiss_evening_from_the_draw_to_the_champion(teams):
    done("new", "Cup", "--teams", teams(*PUB_TEAMS[:5]), "--format", "swiss", "--rounds", 4)
    assert "Round 4, first to 11: to be paired" in done("show", "Cup")
    assert "Round 3 is the last" in done("rounds", "Cup", 3)
    while ready := [match for match in shown()["matches"] if match["state"] == "ready"]:
        done("result", "Cup", ready[0]["id"], ready[0]["target"], 0)
    assert [state for _, _, state, _ in matches()] == ["done", "done", "bye"] * 3
    assert shown()["champion"] == shown()["standings"][0]["team"]
    assert sum(row["byes"] for row in shown()["standings"]) == 3
    assert "opponents’ wins" in done("show", "Cup")


@pytest.mark.parametrize(
    ("more", "why"),
    [
        (["swiss", "--rounds", 4], "--rounds 4: 4 teams can play 3 Swiss rounds at most"),
        (["groups", "--rounds", 2], "--rounds 2: Only a Swiss"),
        (["swiss", "--finish-by", "25:00"], "--finish-by “25:00” is not a time of day"),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_drawn(teams, more, why):
    assert why in refused("new", "Cup", "--teams", teams(*PUB_TEAMS[:4]), "--format", *more)
    assert "No tournaments yet" in done("list")


def test_a_deadline_that_will_be_missed_comes_with_commands_that_meet_it(teams):
    at = f"{datetime.now() + timedelta(hours=2):%H:%M}"
    said = done("new", "Cup", "--teams", teams(*PUB_TEAMS), "--format", "swiss", "--finish-by", at)
    assert f"after the {at} deadline" in said and f"T{at}:00" in shown()["finish_by"]
    end = shown()["expected_end"]
    for command in re.findall(r"sockgame tournament (.*)", said):
        done(*shlex.split(command))
    assert datetime.fromisoformat(shown()["expected_end"]) < datetime.fromisoformat(end)
    done("finish-by", "Cup", "none")
    assert shown()["finish_by"] is None


def test_delete_needs_a_yes(cup):
    assert "Add --yes" in refused("delete", "Cup")
    assert "Cup is deleted" in done("delete", "cup", "--yes")
    assert "No tournament is called" in refused("delete", "Cup", "--yes")


def test_a_draw_is_made_again_until_play_begins(cup):
    done("redraw", "Cup", "--keep-seeds", "--add", "Moles: Di")
    assert matches()[0] == ("1", ["Owls", "Moles"], "ready", None)
    done("result", "Cup", 1, 11, 0)
    assert "cannot be drawn again" in refused("redraw", "Cup")


def test_teams_are_moved_checked_in_and_found_missing(teams):
    done("new", "Cup", "--teams", teams(*"ABCDEFGH"), "--format", "groups")
    assert done("move", "Cup", "a", "b").startswith("A is in group B")
    assert "no team called “Z”" in refused("check-in", "Cup", "A", "Z")
    assert len(shown()["absent"]) == 8
    assert done("check-in", "Cup", *"ABCDEF").endswith("Not checked in: G, H\n")
    done("check-in", "Cup", "--close")
    assert [row["team"] for row in shown()["standings"] if row["no_show"]] == ["G", "H"]


@pytest.mark.parametrize("option", ["--pdf", "--slips"])
def test_a_letter_that_cannot_be_printed_is_told_of(teams, tmp_path, option):
    done("new", "Cup", "--teams", teams("Owls \U0010fffd", "Foxes"), "--format", "knockout")
    result = run("tournament", "export", "Cup", option, tmp_path / "cup.pdf")
    assert result.exit_code == 0 and "No font on this computer" in result.stderr
