"""One player: their groups, what makes a game fair for them, and their name."""

from functools import partial

from sockgame.rules.names import names_in, quoted
from sockgame.rules.options import MAX_HEAD_START_US
from sockgame.store.players import Person
from sockgame.text import tr, trc
from sockgame.tv.kit.menu import Row, cycled
from sockgame.tv.kit.menu_scene import Dialog, MenuScene, dialog_if_refused
from sockgame.tv.kit.said_as import said_as_row
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.records.player_page import PlayerPage
from sockgame.tv.services import GameHost
from sockgame.words.numbers import short_seconds_text

_HEAD_STARTS_US = (*range(0, 3_000_000, 500_000), *range(3_000_000, MAX_HEAD_START_US + 1, 10**6))


class PersonScene(MenuScene):
    """Everything that can be changed about a player."""

    icon = "teams"

    def __init__(self, ui: Ui, host: GameHost, name: str) -> None:
        super().__init__(ui)
        self._host, self._players = host, host.players
        self.title = name

    @property
    def person(self) -> Person:
        return self._players.find(self.title) or Person(self.title)

    def rows(self) -> list[Row]:
        person = self.person
        change = partial(self._players.change, person.name)
        return [
            Row(
                tr("Here today"),
                lambda: change(here=not person.here),
                ticked=person.here,
                icon="checklist",
                note=tr("Teams are dealt from those who are here."),
            ),
            Row(
                tr("Records"),
                lambda: self.open(PlayerPage(self.ui, self._host, person.name)),
                icon="trophy",
                note=tr("Their wins, best finds, best items and progress."),
            ),
            Row(
                tr("Head start"),
                value=short_seconds_text(person.head_start_us)
                if person.head_start_us
                else trc("head start", "None"),
                on_adjust=lambda step: change(
                    head_start_us=cycled(_HEAD_STARTS_US, person.head_start_us, step)
                ),
                icon="stopwatch",
                note=tr(
                    "They go at GO, and their opponent waits this long for a signal of their own."
                ),
            ),
            Row(
                tr("Excused from the block"),
                lambda: change(excused=not person.excused),
                ticked=person.excused,
                icon="hand",
                note=tr("They need not hold their button to start, in any game."),
            ),
            Row(
                tr("Groups"),
                self._ask_groups,
                ", ".join(person.groups) or trc("group", "None"),
                icon="teams",
                note=tr("A family or a class, to be ticked all at once."),
            ),
            Row(
                tr("Rename"), self._rename, icon="pencil", note=tr("Their saved games stay theirs.")
            ),
            said_as_row(
                self.ui,
                person.name,
                person.said_as or "",
                lambda words: change(said_as=words or None),
            ),
            Row(
                tr("Merge"),
                self._offer_merges,
                icon="dead-heat",
                note=tr(
                    "For one person who is listed under two names. Their records are added up."
                ),
            ),
            Row(
                tr("Delete"),
                self._ask_to_delete,
                icon="cross",
                note=tr(
                    "Takes them off the list and out of the records. History keeps their games."
                ),
            ),
        ]

    def _ask_groups(self) -> None:
        person = self.person

        def keep(*groups: str) -> None:
            self._players.change(person.name, groups=tuple(dict.fromkeys(groups)))

        def switch(group: str) -> None:
            others = [each for each in person.groups if each != group]
            keep(*others, *([] if group in person.groups else [group]))

        entry = TextEntry(
            self.ui, tr("A new group"), lambda new: keep(*person.groups, *names_in(new))
        )
        rows = [
            Row(group, partial(switch, group), ticked=group in person.groups)
            for group in self._players.groups()
        ]
        new = Row(tr("A new group"), partial(self.open, entry), icon="pencil")
        self.open(Dialog(self.ui, person.name, choices=[*rows, new]) if rows else entry)

    def _rename(self) -> None:
        def keep(name: str) -> None:
            with dialog_if_refused(self.ui, tr("Not renamed")):
                self._players.rename(self.title, name or self.title)
                self.title = self.person.name

        self.open(TextEntry(self.ui, tr("Rename"), keep, self.title))

    def _offer_merges(self) -> None:
        name = self.title

        def merge(into: str) -> None:
            self._players.merge(name, into)
            self.title = into

        def ask(into: str) -> None:
            text = tr(
                "{name} will leave the list, and those games will count for {other}.",
                name=quoted(name),
                other=into,
            )
            rows = [Row(tr("Keep both")), Row(tr("Merge"), partial(merge, into))]
            self.open(Dialog(self.ui, tr("Are they one person?"), text, rows))

        others = [each.name for each in self._players.in_order() if each.name != name]
        rows = [
            Row(tr("Nobody"), icon="cross"),
            *(Row(other, partial(ask, other)) for other in others),
        ]
        self.open(Dialog(self.ui, tr("Who else is {name}?", name=name), choices=rows, columns=3))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._players.delete(self.title)
            self.close()

        text = tr("Typing the same name again brings their records back.")
        rows = [Row(tr("Keep")), Row(tr("Delete"), delete)]
        self.open(Dialog(self.ui, tr("Delete {name}?", name=self.title), text, rows))
