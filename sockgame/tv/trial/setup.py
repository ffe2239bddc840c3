"""Who is to run a time trial."""

from functools import partial

from sockgame.rules.trial import trial_length
from sockgame.store.item_library import ItemLibrary
from sockgame.text import tr, trn
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import MenuScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.players.choosing import choose_player, own_sock
from sockgame.tv.services import GameHost
from sockgame.tv.trial.scene import begin_trial
from sockgame.words.numbers import seconds_text


class TrialSetUpScene(MenuScene):
    """Those who are here, each with their best time."""

    title = tr("Time trial")
    icon = "stopwatch"

    def __init__(self, ui: Ui, host: GameHost, library: ItemLibrary) -> None:
        super().__init__(ui)
        self._host = host
        self._wheel = library.current_wheel()
        self._rows: list[Row] = []
        self._revision: int | None = None

    def on_show(self) -> None:
        self._host.records.refresh()
        self._revision = None
        self.update()

    def update(self) -> None:
        if self._revision == self._host.records.revision:
            return
        host, length = self._host, trial_length(self._wheel)
        self._revision, self._rows = host.records.revision, []
        note = trn(
            "Find {count} item alone, against the clock and your own best time.",
            "Find {count} items alone, against the clock and your own best time.",
            length,
        )
        for name, record in host.records.of_each(each.name for each in host.players.here()).items():
            best = record.best_trial(length)
            value = seconds_text(best.time_us) if best else tr("No time yet")
            self._rows.append(
                Row(name, partial(self._begin, name), value, picture=own_sock(name), note=note)
            )
        choose = partial(choose_player, self.ui, host.players, tr("Who is searching?"), self._begin)
        label = tr("Someone else") if self._rows else tr("Choose a player")
        self._rows.append(Row(label, choose, icon="teams", note=note))

    def rows(self) -> list[Row]:
        return self._rows

    def _begin(self, name: str) -> None:
        buttons = self.ui.settings.value.buttons
        self.open(begin_trial(self.ui, self._host, name, self._wheel, buttons))
