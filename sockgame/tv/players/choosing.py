"""Asks for a player. Whoever is typed here is listed from then on, so no name is typed twice."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from zlib import crc32

from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.names import MAX_TYPED_NAME, name_key, names_in, quoted
from sockgame.store.players import PlayerList
from sockgame.text import tr
from sockgame.tv.contest.rulings import sock_of
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog, dialog_if_refused
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.text_entry import TextEntry
from sockgame.tv.services import GameHost
from sockgame.words.languages import said

# Spelling takes some seven presses a letter on two buttons.
_FAMILY = (tr("Mum"), tr("Dad"), tr("Granny"), tr("Grandad"), tr("Grandma"), tr("Grandpa"))


def choose_player(
    ui: Ui,
    players: PlayerList,
    title: str,
    on_pick: Callable[[str], object],
    leave_out: Collection[str] = (),
    text: str = "",
) -> Dialog | TextEntry:
    """Those who are here come first. Whoever is picked is ticked as here."""
    taken = set(map(name_key, leave_out))

    def pick(name: str) -> None:
        with dialog_if_refused(ui, tr("Not added")):
            for listed in enlisted(players, [name]):
                on_pick(listed)

    def check(name: str) -> str | None:
        is_taken = name_key(players.listed_as(name) or name) in taken
        return tr("{name} is playing already", name=quoted(name)) if name and is_taken else None

    entry = TextEntry(ui, title, pick, check=check)
    rows = [
        Row(name, partial(pick, name))
        for name in likely_names(ui, players)
        if name_key(name) not in taken
    ]
    label = tr("Type a name") if ui.hands == "keyboard" else tr("Spell a name")
    new = Row(label, partial(ui.scenes.open, entry), icon="pencil")
    listing = Dialog(ui, title, text, [new, *rows, Row(tr("Done"), icon="tick")], columns=3)
    ui.scenes.open(asked := listing if rows or ui.hands != "keyboard" else entry)
    return asked


def own_sock(name: str) -> Callable[[Canvas, Box], None]:
    """A row's picture. Each player keeps theirs, whoever else joins the list."""
    return sock_of(crc32(name.encode()) % len(TEAM_LOOKS))


def list_those_who_have_played(ui: Ui, host: GameHost) -> None:
    settings = ui.settings.value
    typed = [name for team in settings.teams for name in team.players]
    host.players.learn([*host.records.names(), *typed, *settings.past_players])


def likely_names(ui: Ui, players: PlayerList) -> list[str]:
    listed = sorted(players.in_order(), key=lambda person: not person.here)
    # Once picked, it is somebody's own name, and stays as it was offered.
    family = () if ui.hands == "keyboard" else map(said, _FAMILY)
    unlisted = [name for name in family if not players.find(name)]
    return [*(person.name for person in listed), *unlisted]


def enlisted(players: PlayerList, names: Sequence[str]) -> tuple[str, ...]:
    """Lists them as here, and gives each name as the list spells it."""
    players.add(names)
    return players.as_listed(names)


def type_names(
    ui: Ui, players: PlayerList, title: str, on_typed: Callable[[tuple[str, ...]], object]
) -> None:
    """Whoever types one name goes straight on to the next, which must not work the menu."""

    def check(text: str) -> str | None:
        too_long = any(len(name) > MAX_TYPED_NAME for name in names_in(text))
        return tr("A name can have up to {most} letters", most=MAX_TYPED_NAME) if too_long else None

    def ask(note: str) -> None:
        ui.scenes.open(TextEntry(ui, title, keep, note=note, max_length=2_000, check=check))

    def keep(text: str) -> None:
        with dialog_if_refused(ui, tr("Not added")):
            if names := enlisted(players, names_in(text)):
                on_typed(names)
            if len(names) == 1 and ui.hands == "keyboard":
                ask(tr("Who is after {name}? Leave it empty if that is everyone", name=names[0]))

    if ui.hands == "keyboard":
        ask(tr("One name at a time, or all of them with commas between"))
    else:
        ask(tr("A referee’s phone can type it for you"))
