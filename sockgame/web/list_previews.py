"""Lists of teams that referees' phones are checking before a draw."""

from sockgame.errors import SockGameError
from sockgame.rules.names import tidy_name
from sockgame.sheets.list_preview import ListPreview
from sockgame.sheets.lists.model import TEAMS
from sockgame.sheets.lists.reader import list_in, pasted_list
from sockgame.sheets.teams import teams_of
from sockgame.table.phone_bridge import new_token
from sockgame.text import tr
from sockgame.tournament.plan import MAX_TEAMS
from sockgame.web import messages

MOST_KEPT = 12
MOST_LINES_SENT = 1_000


class ListPreviews:
    """Keeps the latest few, so that a change need not send the file again."""

    def __init__(self) -> None:
        self._kept: dict[str, ListPreview] = {}

    def open(self, asked: messages.OpenList) -> dict[str, object]:
        if asked.file is None:
            file = pasted_list(asked.text, TEAMS)
        else:
            file = list_in(asked.file, TEAMS, tidy_name(asked.name))
        key, preview = new_token(), ListPreview(file)
        self._kept = dict([*self._kept.items(), (key, preview)][-MOST_KEPT:])
        return _shown(key, preview)

    def change(self, asked: messages.ChangeList) -> dict[str, object]:
        try:
            preview = self._kept[asked.list]
            if asked.what == "choice":
                preview.choose(asked.at)
            elif asked.what == "line":
                preview.switch_row(asked.at)
            else:
                preview.give(asked.at, preview.meanings[asked.meaning])
        except LookupError:
            raise SockGameError(
                tr("The station no longer has that list. Go back, and send it again")
            ) from None
        return _shown(asked.list, preview)


def _shown(key: str, preview: ListPreview) -> dict[str, object]:
    teams, problem = teams_of(preview.read), preview.problem
    if len(teams) > MAX_TEAMS:
        teams, problem = (
            (),
            tr(
                "It has {count} teams, and a tournament takes {most} at most.",
                count=len(teams),
                most=MAX_TEAMS,
            ),
        )
    return {
        "key": key,
        "question": preview.question,
        "problem": problem,
        "notices": preview.read.notices,
        "teams": teams,
        "choice": preview.choice,
        "choices": [sample for _, sample in preview.file.choices],
        "meanings": list(map(preview.name_of, preview.meanings)),
        "columns": [
            {**column._asdict(), "meaning": preview.name_of(column.meaning)}
            for column in preview.columns
        ],
        "lines": [line._asdict() for line in preview.lines()[:MOST_LINES_SENT]],
    }
