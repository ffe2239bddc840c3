"""What a match's board and a race's have in common."""

from collections.abc import Iterable, Sequence

from sockgame.rules import inputs
from sockgame.rules.buttons import Buttons
from sockgame.rules.game import Contest
from sockgame.rules.inputs import NOW, FoulKind
from sockgame.rules.start import Retake
from sockgame.rules.wheel import Item, Wheel
from sockgame.table.table import started_by_referee
from sockgame.web.board import Control, Orders
from sockgame.web.pictures import item_picture, space_picture
from sockgame.words.contest import HOW_TO_START
from sockgame.words.match import FOUL_NAMES

_FOULS: tuple[FoulKind, ...] = ("twosies", "twitching", "peeking")
_SPECIAL_NAMES = {"blank": "Free choice", "wrong-handed": "Wrong Handed"}

UNDO = (Control("undo", "Undo", "undo"), inputs.Undo(NOW))


def retake_notice(retake: Retake | None, disturbance: str | None, names: Sequence[str]) -> str:
    if retake is None:
        return ""
    teams = " and ".join(names[team] for team in retake.teams)
    why = {
        "both-twitched": f"{teams} went early together",
        "faulty-button": f"Check the button for {teams}",
        "restarted": disturbance,
    }[retake.why]
    return f"{why}. The start is taken again" if why else "The start is taken again"


def missed_slap_notice(names: Sequence[str]) -> str:
    return f"A slap by {' and '.join(names)} may have been missed. The referee decides"


def start_hint(game: Contest) -> str:
    return HOW_TO_START[game.options.buttons]


def spin_orders(game: Contest, wheel: Wheel, *, moving: bool) -> Orders:
    """Throw the wheel, or say where a cardboard spinner stopped."""
    if game.spin_wanted is None:
        return []
    if moving:
        return [(Control("spin", "Hurry the wheel"), "spin")]
    spaces: dict[str, int] = {}
    for index in game.spin_wanted.live:
        space = wheel[index]
        spaces.setdefault(
            _SPECIAL_NAMES[space.special] if space.special else space.item or "", index
        )
    return [
        (Control("spin", "Spin", look="go"), "spin"),
        *(
            (Control(f"landed:{index}", name, "landed", picture=space_picture(wheel[index])),
             inputs.Spin(NOW, index))
            for name, index in sorted(spaces.items(), key=lambda pair: pair[0].casefold())
        ),
    ]  # fmt: skip


def with_cardboard_spinner(orders: Orders) -> Orders:
    """The screen's wheel gives up the big button, which then asks where the spinner stopped."""
    spare = Control("spin", "Spin on the screen instead", "more")
    return [(spare if order == "spin" else control, order) for control, order in orders]


def choice_orders(choices: Iterable[Item]) -> Orders:
    return [
        (Control(f"choose:{item.name}", item.name, "items", picture=item_picture(item)),
         inputs.Choose(NOW, item.name))
        for item in sorted(choices, key=lambda item: item.name.casefold())
    ]  # fmt: skip


def claim_orders(no: str, yes: str) -> Orders:
    return [
        (Control("reject", no, look="no"), inputs.Reject(NOW)),
        (Control("confirm", yes, look="yes"), inputs.Confirm(NOW)),
    ]


def start_orders(game: Contest) -> Orders:
    if game.awaits_start and started_by_referee(game):
        return [(Control("start", "Ready, Steady, GO", look="go"), "start")]
    if game.start is not None:
        return [(Control("restart", "Take the start again", "more"), inputs.Restart(NOW))]
    return []


def foul_orders(teams: Iterable[int]) -> Orders:
    return [
        (Control(f"foul:{team}:{kind}", FOUL_NAMES[kind], "foul", "team", team),
         inputs.Foul(NOW, team, kind))
        for team in teams
        for kind in _FOULS
    ]  # fmt: skip


def excuse_orders(game: Contest, buttons: Buttons, names: Sequence[str]) -> Orders:
    if game.options.buttons == "referee":
        return []
    orders: Orders = []
    for team, (name, button) in enumerate(zip(names, buttons, strict=True)):
        label = (
            f"{name} holds the block again" if button.excused else f"Excuse {name} from the block"
        )
        control = Control(f"excuse:{team}:{not button.excused}", label, "more")
        orders.append((control, inputs.Excuse(NOW, team, not button.excused)))
    return orders
