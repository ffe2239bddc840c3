"""Changes who is on a team in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from sockgame.rules.inputs import MAX_PLAYERS, NOW, LineUp
from sockgame.rules.options import Team
from sockgame.store.players import PlayerList
from sockgame.text import joined, tr
from sockgame.tv.contest.rulings import sock_of
from sockgame.tv.kit.menu import Row
from sockgame.tv.kit.menu_scene import Dialog
from sockgame.tv.kit.scene import Ui
from sockgame.tv.players.choosing import choose_player


def line_up_dialog(
    ui: Ui, players: PlayerList, teams: Sequence[Team], answer: Callable[[LineUp], None]
) -> Dialog:
    """Each team is given with whoever is up first."""
    playing = [name for team in teams for name in team.players]

    def change(index: int, names: Sequence[str]) -> None:
        answer(LineUp(NOW, index, tuple(names) or ("",)))

    def add(index: int) -> None:
        team = teams[index]
        # A team with no names has somebody up already, who keeps the sock.
        before = team.players or ("",)
        title = tr("Who is joining {team}?", team=team.name)
        choose_player(ui, players, title, lambda name: change(index, (*before, name)), playing)

    def drop(index: int) -> None:
        team = teams[index]
        rows = [
            Row(team.player(at), partial(change, index, team.players[:at] + team.players[at + 1 :]))
            for at in range(len(team.players))
        ]
        title = tr("Who is leaving {team}?", team=team.name)
        ui.scenes.open(
            Dialog(ui, title, choices=[Row(tr("Nobody"), icon="cross"), *rows], columns=3)
        )

    rows = []
    for index, team in enumerate(teams):
        sock = sock_of(index)
        if len(team.players) < MAX_PLAYERS:
            rows.append(Row(tr("Add to {team}", team=team.name), partial(add, index), picture=sock))
        if team.players[1:]:
            skip = partial(change, index, team.from_turn(1).players)
            rows.append(Row(tr("Skip {name}", name=team.player(0)), skip, picture=sock))
            rows.append(
                Row(tr("Drop from {team}", team=team.name), partial(drop, index), picture=sock)
            )
    text = joined("\n", (_line_up_text(team) for team in teams if any(team.players)))
    columns = 3 if len(rows) == 3 * len(teams) else 2
    return Dialog(ui, tr("Change the players"), text, rows, columns=columns)


def _line_up_text(team: Team) -> str:
    names = joined(", ", map(team.player, range(len(team.players))))
    return tr("{team}: {players}", team=team.name, players=names)
