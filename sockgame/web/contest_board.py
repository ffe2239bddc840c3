"""A table's offers as a phone's buttons: where each goes, and how it looks."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import astuple, replace

from sockgame.rules import inputs, offers
from sockgame.rules.offers import Offer
from sockgame.rules.race.inputs import Forfeit
from sockgame.table.table import View
from sockgame.text import tr
from sockgame.web.board import Control, Controls, Look
from sockgame.web.pictures import item_picture, space_picture
from sockgame.words.alphabet import alphabetical
from sockgame.words.contest import another_foul_text

_SPECIAL_NAMES = {"blank": tr("Free choice"), "wrong-handed": tr("Wrong Handed")}
_IDS: dict[type[inputs.Input], str] = {
    offers.SpinWheel: "spin",
    offers.HurrySpin: "hurry",
    offers.CancelSpin: "cancel-spin",
    offers.BeginCountdown: "start",
    inputs.Spin: "landed",
}
_LOOKS: dict[type[inputs.Input], Look] = {
    offers.SpinWheel: "go",
    offers.BeginCountdown: "go",
    inputs.Confirm: "yes",
    inputs.Reject: "no",
    inputs.Award: "team",
    inputs.Foul: "team",
}


def controls_of(view: View[Any], label: Callable[..., str]) -> Controls:
    found = [
        (_control(view, offer, label), ruling)
        for ruling, offer in view.offers.rulings.items()
        if ruling is not offers.ANY_REVIEW and not isinstance(ruling, inputs.LineUp)
    ]
    # A grid shows each item once, however many spaces it has, in alphabetical order.
    grid = {c.label: (c, r) for c, r in reversed(found) if c.group in ("items", "landed")}
    others = [(c, r) for c, r in found if c.group not in ("items", "landed")]
    return others + sorted(grid.values(), key=lambda pair: alphabetical(pair[0].label))


def with_cardboard_spinner(controls: Sequence[tuple[Control, inputs.Input]]) -> Controls:
    """The screen's wheel gives up the big button, which then asks where the spinner stopped."""
    spare = {"label": tr("Spin on the screen instead"), "group": "more", "look": "plain"}
    return [(replace(c, **spare) if isinstance(r, offers.SpinWheel) else c, r) for c, r in controls]


def control_id(ruling: inputs.Input) -> str:
    name = _IDS.get(type(ruling)) or ruling.__struct_config__.tag
    return ":".join(map(str, (name, *astuple(ruling)[1:])))


def _control(view: View[Any], offer: Offer, label: Callable[..., str]) -> Control:
    ruling, game = offer.ruling, view.game
    control = Control(control_id(ruling), "", since=view.offers.since[ruling])
    match ruling:
        case inputs.Spin(space=index):
            space = game.setup.wheel[index]
            name = _SPECIAL_NAMES[space.special] if space.special else space.item
            return replace(control, label=name, group="landed", picture=space_picture(space))
        case inputs.Choose(item=name):
            item = next(item for item in game.choices if item.name == name)
            return replace(control, label=name, group="items", picture=item_picture(item))
        case inputs.Undo() | offers.CancelSpin():
            control = replace(control, group="undo")
        case inputs.Foul():
            ask = another_foul_text(ruling) if offer.repeats else ""
            control = replace(control, group="foul", team=ruling.team, ask=ask)
        case Forfeit():
            control = replace(control, group="foul", team=ruling.team)
        case _:
            team = ruling.team if isinstance(ruling, inputs.Award) else None
            control = replace(control, group="main" if offer.prominent else "more", team=team)
    text = label(game, ruling, prominent=offer.prominent)
    return replace(control, label=text, look=_LOOKS.get(type(ruling), "plain"))
