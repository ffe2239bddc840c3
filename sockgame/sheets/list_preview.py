"""A list as it will be saved, and the changes that may be made first, for the TV and phones."""

from dataclasses import replace
from typing import NamedTuple

from sockgame.rules.names import shortened
from sockgame.sheets.lists.columns import MOST_COLUMNS
from sockgame.sheets.lists.entries import ReadList
from sockgame.sheets.lists.model import ListError, Meaning, Reading, column_letter
from sockgame.sheets.lists.reader import ListFile
from sockgame.text import altered, tr

_MEANING_NAMES = {
    Meaning.TEAM: tr("Team"), Meaning.PLAYER: tr("Player"), Meaning.ITEM: tr("Item"),
    Meaning.POINTS: tr("Points"), Meaning.GROUP: tr("Group"), Meaning.NOTHING: tr("Nothing"),
}  # fmt: skip


class Column(NamedTuple):
    """A column that holds something."""

    at: int
    label: str
    sample: str
    meaning: Meaning


class Line(NamedTuple):
    """A row of the source."""

    number: int
    text: str
    is_read: bool


class ListPreview:
    """Nothing may be saved while there is a `question` or a `problem`."""

    def __init__(self, file: ListFile) -> None:
        self.file = file
        self.meanings = (*file.kind, Meaning.NOTHING)
        self.choose(0)
        self.question = _sentence(file.doubt)

    def choose(self, choice: int) -> None:
        self.choice, self.question = choice, ""
        self._show(self.file.choices[choice][0])

    def give(self, column: int, meaning: Meaning) -> None:
        """There is one column of names and one of points, so any other gives that meaning up."""
        displaced = Meaning.NOTHING if meaning is not Meaning.PLAYER else meaning
        meanings = [displaced if its is meaning else its for its in self.reading.meanings]
        meanings[column] = meaning
        one_player_a_row = meanings.count(Meaning.PLAYER) == 1
        self._show(
            replace(
                self.reading,
                meanings=tuple(meanings),
                notices=(),
                repeats_are_one_team=one_player_a_row,
            )
        )

    def switch_row(self, at: int) -> None:
        self._show(self.reading.with_row_switched(at))

    def name_of(self, meaning: Meaning) -> str:
        return _MEANING_NAMES[meaning]

    def lines(self) -> list[Line]:
        return [Line(r.number, shortened(r.text, 90), not r.left_out) for r in self.reading.rows]

    def _show(self, reading: Reading) -> None:
        self.reading, self.read, self.problem = reading, ReadList((), ()), ""
        kept = [row for row in reading.rows if not row.left_out]
        self.columns = [
            Column(
                at,
                reading.heading(at) or tr("Column {letter}", letter=column_letter(at)),
                shortened(", ".join(cells[:9])),
                meaning,
            )
            for at, meaning in enumerate(reading.meanings)
            if (
                (at < MOST_COLUMNS and at not in reading.surnames) or meaning is not Meaning.NOTHING
            )
            and (cells := [row.cell(at) for row in kept if row.cell(at)])
        ]
        try:
            self.read = self.file.read(reading)
        except ListError as error:
            self.problem = _sentence(error.why)


def _sentence(text: str) -> str:
    return altered(text, lambda it: f"{it[0].upper()}{it[1:]}.") if text else ""
