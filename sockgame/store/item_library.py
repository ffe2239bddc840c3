"""Which items are in play."""

from collections.abc import Sequence
from pathlib import Path

from sockgame.rules.match.kind import with_target_stated
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.wheel import Item, Wheel
from sockgame.store.item_sets import ItemSets
from sockgame.store.saved_file import SavedFile
from sockgame.store.settings import Settings, wheel_for


class ItemLibrary:
    """The saved sets of items, and the wheel and the match that the settings make of them."""

    def __init__(self, folder: Path | None, settings: SavedFile[Settings]) -> None:
        self.folder = folder  # Has the sets' pictures and printed lists. None saves nothing.
        self.sets = ItemSets(folder)
        self.given: Sequence[Item] = ()  # From the command line, in place of the chosen set.
        self._settings = settings

    def current_items(self) -> Sequence[Item]:
        return self.given or self.sets.current(self._settings.value).items

    def current_wheel(self) -> Wheel:
        return wheel_for(self.current_items(), self._settings.value)

    def match_setup(self, teams: tuple[Team, Team], target: int | None = None) -> MatchSetup:
        settings = self._settings.value
        options = MatchOptions(
            buttons=settings.buttons,
            target=target,
            win_by=settings.win_by,
            no_repeats=settings.no_repeats,
        )
        return with_target_stated(MatchSetup(teams, self.current_wheel(), options))
