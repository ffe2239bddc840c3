"""Which items are in play."""

from pathlib import Path

from sockgame.rules.match.kind import with_target_stated
from sockgame.rules.match.state import MatchSetup
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.race_list import RaceLists
from sockgame.rules.wheel import Wheel
from sockgame.store.item_sets import ItemSet, ItemSets
from sockgame.store.saved_file import SavedFile
from sockgame.store.settings import Settings


class ItemLibrary:
    """The saved sets of items, and the wheel and the match that the settings make of them."""

    def __init__(self, folder: Path | None, settings: SavedFile[Settings]) -> None:
        self.folder = folder  # Has the sets' pictures and printed lists. None saves nothing.
        self.sets = ItemSets(folder)
        self.given: ItemSet | None = None  # From the command line, in place of the chosen set.
        # Between the TV's thread and the phones', by a set's name. Each only sets or reads them.
        self.open_on_tv: str | None = None  # A phone that has just come adds to this one.
        self.chosen_on_phone: str | None = None  # The TV puts it in use, between games.
        self.phone_visits = 0
        self._settings = settings

    def current_set(self) -> ItemSet:
        return self.given or self.sets.current(self._settings.value)

    def current_wheel(self) -> Wheel:
        return self.current_set().packed_wheel(self._settings.value)

    def set_printed_on(self, sheet: RaceLists) -> ItemSet:
        """A sheet's own items, on the kind of wheel that their set has."""
        saved = self.sets.find(sheet.set_name)
        return ItemSet(sheet.set_name, sheet.items, saved.specials if saved else "six")

    def match_setup(self, teams: tuple[Team, Team], target: int | None = None) -> MatchSetup:
        settings = self._settings.value
        options = MatchOptions(
            buttons=settings.buttons,
            target=target,
            win_by=settings.win_by,
            no_repeats=settings.no_repeats,
            handicap=settings.handicap,
        )
        return with_target_stated(MatchSetup(teams, self.current_wheel(), options))
