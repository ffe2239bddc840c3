import json
import re

import click
import pytest

from sockgame.cli.main import sockgame
from sockgame.web.site import PAGES as ROUTES
from tests.support.programs import ROOT, run_json
from translations import catalogues

PAGES = [
    ROOT / "README.md",
    *sorted((ROOT / "docs").glob("*.md")),
    *(ROOT / "hardware").glob("*.md"),
]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if page.name not in readme] == []


def test_the_example_log_gives_the_example_result():
    page = (ROOT / "docs" / "log-format.md").read_text()
    log, result = re.findall(r"```json\n(.*?)```", page, re.DOTALL)[:2]
    assert run_json("replay", "-", stdin=log) == json.loads(result)


def commands(group):
    for name in group.list_commands(click.Context(group)):
        yield name, (command := group.get_command(click.Context(group), name))
        if isinstance(command, click.Group):
            yield from commands(command)


def test_the_reference_names_every_command_flag_and_route():
    page = (ROOT / "docs" / "commands.md").read_text()
    named = set(
        re.findall(r"[\w/-]+", " ".join(re.findall(r"`([^`]+)`", page.replace("```", "`"))))
    )
    wanted = {f"/{route}" for route in ROUTES}
    for name, command in commands(sockgame):
        options = [each for each in command.params if isinstance(each, click.Option)]
        wanted |= {name, *(flag for each in options for flag in each.opts)}
    assert wanted - named == set()


def test_every_label_in_a_how_to_page_is_one_that_the_game_shows():
    shown = {message.id for message in catalogues.in_the_source()} | {"The Sock Game"}
    # These have placeholders.
    shown |= {"Table 2", "Score from table 2", "Foul: Peeking", "Foul: Twosies"}
    for name in ("an-evening", "a-tournament", "a-lesson"):
        page = " ".join((ROOT / "docs" / f"{name}.md").read_text().replace("'", "’").split())
        labels = {bold for bold in re.findall(r"\*\*(.+?)\*\*", page) if not bold.endswith(".")}
        assert labels - shown == set(), name
