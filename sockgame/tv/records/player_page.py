"""One player's records: wins, best finds, best items and progress."""

from sockgame.art import palette
from sockgame.devices.controls import Action
from sockgame.rules.records import Record
from sockgame.text import joined, tr, trn
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import CONTENT
from sockgame.tv.kit.scene import Hint, Scene, Ui
from sockgame.tv.kit.widgets import draw_title
from sockgame.tv.records import charts
from sockgame.tv.services import GameHost
from sockgame.words.numbers import seconds_text

READING = tr("Reading the saved games…")


class PlayerPage(Scene):
    """Four charts. They follow the records, which may still be catching up with the journal."""

    def __init__(self, ui: Ui, host: GameHost, name: str) -> None:
        super().__init__(ui)
        self.title = name
        self._records = host.records
        self._record = Record(name)
        self._revision = 0

    def on_show(self) -> None:
        self._records.refresh()
        self.update()

    def update(self) -> None:
        if self._revision != self._records.revision:
            self._revision, self._record = self._records.revision, self._records.of(self.title)
            self.ui.frame_wanted = True

    def hints(self) -> list[Hint]:
        return [Hint(Action.OK, tr("Done")), Hint(Action.BACK, tr("Back"))]

    def on_action(self, action: Action) -> None:
        if action in (Action.OK, Action.BACK):
            self.close()

    def draw(self, canvas: Canvas) -> None:
        if self._revision and not self._records.problem:
            _draw_record(canvas, self._record)
            return
        draw_title(canvas, self.title)
        words = self._records.problem or READING
        canvas.paragraph(words, CONTENT, colour=palette.LILAC, align="centre", middle=True)


@cached_drawing
def _draw_record(canvas: Canvas, record: Record) -> None:
    facts = [
        trn("{count} game", "{count} games", record.games),
        trn("{count} find", "{count} finds", record.finds),
    ]
    if record.trials:
        trial = min(record.trials, key=lambda trial: (-trial.length, trial.time_us))
        facts.append(tr("time trial {time}", time=seconds_text(trial.time_us)))
    draw_title(canvas, record.name, joined("  ·  ", facts))
    top, bottom = CONTENT._replace(height=CONTENT.height - 10).rows(2, 30)
    (wins, finds), (progress, items) = top.columns(2, 30), bottom.columns(2, 30)
    charts.draw_wins(canvas, record, wins)
    charts.draw_best_finds(canvas, record, finds)
    charts.draw_progress(canvas, record, progress)
    charts.draw_best_items(canvas, record, items)
