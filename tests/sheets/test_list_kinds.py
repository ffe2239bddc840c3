"""Whole kinds of awkward list, each of which must be read rightly with no question."""

import json
import re

import pytest

from sockgame.sheets.lists.model import TEAMS
from sockgame.sheets.teams import typed_team
from tests.support.lists import names, read, teams
from tests.support.programs import CASES, run, run_json
from tests.support.workbooks import write_xlsx

AWKWARD = json.loads((CASES / "awkward-lists" / "expected.json").read_bytes())
TWO_TEAMS = {"Owls": ["Ann", "Bo"], "Foxes": ["Cy", "Di"]}
THINGS = ["Cork", "Key", "Marble"]

OUTLINES = [
    "Owls\n Ann\n Bo\nFoxes\n Cy\n Di",
    "Owls\n  Ann\n  Bo\nFoxes\n  Cy\n  Di",
    "Owls\n\tAnn\n\tBo\n\nFoxes\n\tCy\n\tDi",
    "  Owls\n      Ann\n      Bo\n  Foxes\n      Cy\n      Di",
    "Owls\n- Ann\n- Bo\nFoxes\n- Cy\n- Di",
    "Owls:\nAnn\nBo\nFoxes:\nCy\nDi",
    "Owls:\n  - Ann\n  - Bo\n\nFoxes:\n  - Cy\n  - Di",
    "Owls\n    Ann, Bo\nFoxes\n    Cy and Di",
    "Owls\nAnn, Bo\nFoxes\nCy, Di",
    "Owls\nAnn, Bo\n\nFoxes\nCy, Di",
    "1. Owls\n   a. Ann\n   b. Bo\n2. Foxes\n   a. Cy\n   b. Di",
    "1. Owls\n   1. Ann\n   2. Bo\n2. Foxes\n   1. Cy\n   2. Di",
    "1. Owls\n1.1. Ann\n1.2. Bo\n2. Foxes\n2.1. Cy\n2.2. Di",
    "1. Owls\n- Ann\n- Bo\n2. Foxes\n- Cy\n- Di",
    "1. Owls\nAnn\nBo\n2. Foxes\nCy\nDi",
    "Spring cup\n\nOwls\n  Ann\n  Bo\nFoxes\n  Cy\n  Di\n\nSee you on Friday!",
    "Teams:\n  Owls\n    Ann\n    Bo\n  Foxes\n    Cy\n    Di",
    "Group A\n  Owls\n    Ann\n    Bo\nGroup B\n  Foxes\n    Cy\n    Di",
    "Group A\n  Owls: Ann, Bo\nGroup B\n  Foxes: Cy, Di",
    "Group A:\nOwls: Ann, Bo\nGroup B:\nFoxes: Cy, Di",
    "Owls: Ann, Bo\nFoxes:\n  Cy\n  Di",
    "Team: Owls\nPlayers: Ann, Bo\n\nTeam: Foxes\nPlayers: Cy, Di",
]
TABS = [
    "Owls\tAnn, Bo\nFoxes\tCy, Di",
    "Owls\t\tAnn\tBo\nFoxes\tCy\tDi",
    "Owls:\tAnn, Bo\nFoxes:\tCy, Di",
    "\tOwls: Ann, Bo\n\tFoxes: Cy, Di",
    "Team\t\tPlayers\nOwls\t\t\tAnn, Bo\nFoxes\tCy, Di",
    "Team\tPlayers\nOwls\t\tAnn, Bo\nFoxes\tCy, Di",
    "1.\tOwls\tAnn, Bo\n2.\tFoxes\tCy, Di",
    "1)\tOwls – Ann & Bo\n2)\tFoxes – Cy & Di",
    "•\tOwls: Ann, Bo\n•\tFoxes: Cy, Di",
    "a.\tOwls: Ann, Bo\nb.\tFoxes: Cy, Di",
    "•\tOwls\no\tAnn\no\tBo\n•\tFoxes\no\tCy\no\tDi",
    "1.\tOwls\na.\tAnn\nb.\tBo\n2.\tFoxes\na.\tCy\nb.\tDi",
    "1.\tOwls\n\ta.\tAnn\n\tb.\tBo\n2.\tFoxes\n\ta.\tCy\n\tb.\tDi",
    "Owls\tAnn\n\tBo\nFoxes\tCy\n\tDi",
]
CHATS = [
    "Ann Lee: Owls: Ann, Bo\nCy: Foxes: Cy and Di.",
    "[12/01/2026, 18:01:07] Ann: Owls: Ann, Bo\n[12/01/2026, 18:09:40] Cy: Foxes: Cy, Di",
    "12/01/2026, 18:01 - Ann Lee: Owls - Ann, Bo\n12/01/2026, 18:09 - Cy: Foxes - Cy and Di",
    "[6:01 PM, 1/12/2026] +44 7700 900123: Owls (Ann, Bo)\n[6:09 PM, 1/12/2026] Cy: Foxes (Cy, Di)",
    "[18:01] Ann: Who’s in?\n[18:02] Ann: Owls: Ann, Bo\n[18:03] Di: 👍\n"
    "[18:04] Cy: Foxes: Cy, Di\n[18:05] Bo: Thanks all",
    "1/12/26, 18:00 - Messages and calls are end-to-end encrypted.\n1/12/26, 18:00 - Cy joined\n"
    "1/12/26, 18:01 - Ann: *Owls*: Ann, Bo\n1/12/26, 18:02 - Di: <Media omitted>\n"
    "1/12/26, 18:03 - Cy: Foxes: Cy, Di <This message was edited>",
    "Ann, [12.01.2026 18:01]\nOwls: Ann, Bo\n\nCy, [12.01.2026 18:09]\nFoxes: Cy, Di",
    "Ann — Today at 18:01\nOwls: Ann, Bo\nCy — Today at 18:09\nFoxes: Cy, Di",
    "Ann  6:01 PM\nOwls: Ann, Bo\nCy  6:09 PM\nFoxes: Cy, Di",
    "[18:01] Ann: Teams so far:\n1. Owls: Ann, Bo\n2. Foxes: Cy, Di\n3.",
    "Hi all! Teams for Friday:\n👉 Owls: Ann, Bo\n👉 Foxes: Cy, Di\nSee you there!",
    "🧦 Owls: Ann, Bo\n🧦 Foxes: Cy, Di",
]
MARKDOWN = [
    "# Teams\n\n- **Owls**: Ann, Bo\n- **Foxes:** Cy, Di",
    "* [Owls](https://example.org/a,b): Ann, Bo\n* _Foxes_ – `Cy`, Di",
    "# Spring cup\n\n## Owls\n\n- Ann\n- Bo\n\n## Foxes\n\n- Cy\n- Di",
    "## Owls\nAnn, Bo\n## Foxes\nCy, Di",
    "**Owls**\nAnn\nBo\n\n**Foxes**\nCy\nDi",
    "Owls\n----\nAnn\nBo\n\nFoxes\n-----\nCy\nDi",
    "- [x] Owls: Ann, Bo\n- [ ] ~~Hares: Eve, Flo~~\n- [ ] Foxes: Cy, Di",
    "| Team | Players |\n|:--|--:|\n| **Owls** | Ann, Bo |\n| Foxes | Cy<br>Di |",
    "Team | Player 1 | Player 2\n--- | --- | ---\nOwls | Ann | Bo\nFoxes | Cy | Di",
    "# Cup\n\nSign up below, please.\n\n| # | Team | Players |\n|-|-|-|\n| 1 | Owls | Ann, Bo |\n"
    "| 2 | Foxes | Cy, Di |\n\nPay on the night, in cash.",
    "| Team | Player |\n|---|---|\n| Owls | Ann |\n| | Bo |\n| Foxes | Cy |\n| | Di |",
]
CAPTAINS = [
    'Team,Captain,Players\nOwls,Ann,"ann, Bo"\nFoxes,Cy,Di',
    'Team,Players,Team captain\nOwls,"Ann, Bo",BO\nFoxes,"Cy, Di",Cy',
    "Team,Captain,Player 1,Player 2\nOwls,Ann,Ann,Bo\nFoxes,Cy,Di,Cy",
    "Team,Captain,Player\nOwls,Ann,Ann\nOwls,Ann,Bo\nFoxes,Cy,Cy\nFoxes,Cy,Di",
    'Your name,Team name,Who is in your team?\nAnn,Owls,"Ann, Bo"\nCy,Foxes,Di',
    "Name,Team,Captain?\nAnn,Owls,yes\nBo,Owls,\nCy,Foxes,Y\nDi,Foxes,no",
    "Owls: Ann (captain), Bo\nFoxes: Cy (c), Di",
    "Owls (captain Ann): Ann, Bo\nFoxes (captain: Cy): Cy, Di",
    "Owls\n  Captain: Ann\n  Players: Ann, Bo\nFoxes\n  Captain: Cy\n  Players: Di",
]
RESAVED = ['"Owls: Ann"," Bo"\n"Foxes: Cy"," Di"', "sep=,\nOwls: Ann, Bo\nFoxes: Cy, Di"]
AS_ABOVE = [
    "Team,Player\nOwls,Ann\n,Bo\nFoxes,Cy\n,Di",
    "Team,Player\nOwls,\n,Ann\n,Bo\n,\nFoxes,\n,Cy\n,Di",
    "Name,Team\nAnn,Owls\nBo,\nCy,Foxes\nDi,",
    'Team;Player\nOwls;Ann\n"""";Bo\nFoxes;Cy\nditto;Di',
    "Team,Player,Age\nOwls,Ann,9\n,Bo,8\nFoxes,Cy,7\n,Di,9",
    "No.,Team,Player\n1,Owls,Ann\n,,Bo\n2,Foxes,Cy\n,,Di",
    "Owls,Ann\n,Bo\nFoxes,Cy\n,Di",
]
ERRORS = [
    "Team,Player 1,Player 2,Player 3\nOwls,Ann,Bo,#N/A\nFoxes,Cy,#REF!,Di",
    "Team,Players\nOwls,Ann; Bo\n#N/A,#N/A\nFoxes,Cy; Di",
    'Team,Players\nOwls,"Ann, #N/A, Bo"\nFoxes,"Cy, Di, #DIV/0!"',
    "Name,Team\nAnn,Owls\nEve,#NV\nBo,Owls\nFlo,#NV\nCy,Foxes\nDi,Foxes",
    "Team,Player\nOwls,Ann\n,Bo\n#VALUE!,Eve\n,Flo\nFoxes,Cy\n,Di",
    "Owls: Ann, Bo\n#NAME?\nFoxes: Cy, Di",
]
ODD_LINES = [
    "Hares", "Sock, Stock and Barrel", "Hares - Eve, Flo", "Hares; the best", "Hares\tEve",
    "1. FC Sock",
]  # fmt: skip


@pytest.mark.parametrize(
    "text", [*OUTLINES, *TABS, *CHATS, *MARKDOWN, *CAPTAINS, *AS_ABOVE, *ERRORS, *RESAVED]
)
def test_the_same_two_teams(text):
    assert teams(text) == teams(text.replace("\n", " \r\n")) == TWO_TEAMS


@pytest.mark.parametrize(
    "text",
    [
        "Kitchen\n  Cork\n  Key\nToy box\n  Marble",
        "- Kitchen\n    - Cork\n    - Key\n- Toy box\n    - Marble",
        "1.\tKitchen\n\ta.\tCork\n\tb.\tKey\n2.\tToy box\n\ta.\tMarble",
        "•\tKitchen\no\tCork\no\tKey\n•\tToy box\no\tMarble",
        "Item\t\tNotes\nCork\t\t\tsoft\nKey\tcold\nMarble",
        "[1/12/26, 18:01] Ann: Cork, Key\n[1/12/26, 18:02] Bo: ok!\n[1/12/26, 18:03] Cy: Marble",
        "# Bag\n\nThese are what we need for Friday.\n\n* *Cork*\n* `Key`\n* ![](m.png) Marble",
        "---\ntitle: Bag\n---\n- Cork\n- Key\n<!-- more? -->\n- Marble",
        "**Kitchen**\n- Cork\n- Key\n\n**Toy box**\n- Marble",
        "| Item | Notes |\n|---|---|\n| Cork | a \\| b |\n| [Key](k) | |\n| __Marble__ | c |",
        "Item,Points\nCork,#N/A\nKey,1\n#REF!,2\nMarble,#DIV/0!",
        "Cork\n#N/A\nKey\nErr:502\nMarble",
    ],
)
def test_the_same_three_items(text):
    assert names(text) == THINGS


@pytest.mark.parametrize("text", ERRORS)
def test_no_spreadsheet_error_is_passed_over_in_silence(text):
    assert re.search("#[A-Z]", " ".join(read(text, TEAMS).notices))


def test_an_error_in_a_workbook_is_not_taken_for_a_blank(tmp_path):
    rows = [["Team", "Player"], ["Owls", "Ann"], [None, "Bo"], [ValueError("#N/A"), "Eve"]]
    book = write_xlsx(tmp_path / "teams.xlsx", {"S": rows})
    assert teams(book) == {"Owls": ["Ann", "Bo"]} and "#N/A" in read(book, TEAMS).notices[0]


@pytest.mark.parametrize("text", [*TABS, *CAPTAINS, *AS_ABOVE, *OUTLINES[:14]])
def test_an_ordinary_list_gets_no_notice(text):
    assert read(text, TEAMS).notices == ()


@pytest.mark.parametrize("marker", ["", "- ", "{}. "])
@pytest.mark.parametrize("odd", ODD_LINES)
def test_one_odd_line_changes_no_other(odd, marker):
    usual = ["Owls: Ann, Bo", "Foxes: Cy, Di", "Elks: Gus", "Bats: Hal, Ivy"]
    for at in range(len(usual) + 1):
        lines = [*usual[:at], odd, *usual[at:]]
        found = teams("\n".join(marker.format(n) + line for n, line in enumerate(lines, 1)))
        assert len(found) == 5 and found == found | teams("\n".join(usual)), lines


def test_a_team_of_one_or_none_is_read_like_the_rest():
    assert teams("Owls - Ann\nFoxes - Cy, Di") == teams("Owls (Ann)\nFoxes (Cy, Di)")
    assert teams("Owls,Ann\nHares\nElks\nFoxes,Cy,Di") == teams("Owls (Ann)\nFoxes (Cy, Di)") | {
        "Hares": [],
        "Elks": [],
    }


def test_two_players_with_one_name_are_two_but_a_captains_full_name_is_not_a_third():
    assert teams("Owls: Sam, Sam\nFoxes")["Owls"] == ["Sam", "Sam"]
    assert teams('Team,Captain,Players\nOwls,Ann Lee,"Ann, Bo"') == {"Owls": ["Ann Lee", "Bo"]}


@pytest.mark.parametrize(
    ("line", "team"),
    [
        ("Hares: Ann, Bo", ("Hares", ("Ann", "Bo"))),
        ("Sock, Stock and Barrel", ("Sock, Stock and Barrel", ())),
        ("Team", ("Team", ())),
    ],
)
def test_one_typed_team(line, team):
    assert (typed_team(line).name, typed_team(line).players) == team


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_list_is_right_or_asks_and_offers_the_right_answer_first(name):
    command = (name.partition("-")[0], "show", CASES / "awkward-lists" / name)
    wanted, result, answer = AWKWARD[name][command[0]], run(*command), ()
    if result.exit_code == 2 and AWKWARD[name]["may_ask"]:
        answer = re.search(r"--column \S+", result.stderr)[0].split()
    found = run_json(*command, *answer)[command[0]]
    assert [{key: each[key] for key in wanted[0]} for each in found] == wanted
