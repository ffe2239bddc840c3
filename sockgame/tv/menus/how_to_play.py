"""The game in four pages."""

from typing import NamedTuple

from sockgame.art import palette
from sockgame.art.icons import icon_svg
from sockgame.art.items import item_svg, special_svg
from sockgame.art.socks import sock_svg
from sockgame.devices.controls import Action
from sockgame.devices.hardware import Hardware
from sockgame.text import joined, tr, trc
from sockgame.tv.contest.start import team_key
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.chrome import key_label
from sockgame.tv.kit.layout import CONTENT, Box, Size
from sockgame.tv.kit.paged_scene import PagedScene
from sockgame.tv.kit.scene import Ui
from sockgame.tv.kit.widgets import draw_card, size_to_fit


class _Card(NamedTuple):
    svg: str
    heading: str
    text: str


def _pages(ui: Ui, hardware: Hardware) -> list[tuple[str, list[_Card]]]:
    one, other = (team_key(ui, hardware, team) for team in (0, 1))
    hold = tr("Hold your button with your searching hand, and let go only at GO.")
    if one and other:
        hold = tr(
            "Hold your key ({one} or {other}) with your searching hand, and let go only at GO.",
            one=one,
            other=other,
        )
    yes, no, menu = (key_label(ui, a) for a in (Action.OK, Action.NO, Action.BACK))
    others = tr("For other rulings, press {key}.", key=menu)
    if ui.hands == "buttons":
        others = tr("For other rulings, press and hold either.")
    check = tr(
        "The referee presses {yes} for the right item or {no} for a wrong one.", yes=yes, no=no
    )
    return [
        (
            tr("Before you start"),
            [
                _Card(
                    sock_svg(0),
                    tr("Fill two socks"),
                    tr(
                        "Put the same small things in each. The packing checklist lets you "
                        "switch off what you do not have."
                    ),
                ),
                _Card(
                    icon_svg("teams"),
                    tr("Make two teams"),
                    tr(
                        "One player from each searches at a time. First to 11 wins, or "
                        "first to 5 with only two players."
                    ),
                ),
                _Card(
                    icon_svg("warning"),
                    tr("Keep it safe"),
                    tr(
                        "Small items are a choking hazard. Keep them away from children "
                        "under three, and pack them away afterwards."
                    ),
                ),
            ],
        ),
        (
            tr("A round"),
            [
                _Card(
                    icon_svg("wheel"),
                    trc("step of a round", "Spin"),
                    tr("Press {yes}. The wheel calls an item.", yes=yes),
                ),
                _Card(icon_svg("hand"), trc("step of a round", "Hold"), hold),
                _Card(
                    icon_svg("stopwatch"),
                    trc("step of a round", "Search"),
                    tr(
                        "Find it by touch, pull it out, and slap your button. Wrong thing? "
                        "Put it back."
                    ),
                ),
                _Card(
                    icon_svg("tick"), trc("step of a round", "Check"), joined(" ", (check, others))
                ),
            ],
        ),
        (
            tr("The three No’s"),
            [
                _Card(
                    icon_svg("twosies"),
                    tr("No Twosies"),
                    tr(
                        "One hand in the sock. The other may feel from outside. Any foul "
                        "gives the other team a point."
                    ),
                ),
                _Card(
                    icon_svg("twitching"),
                    tr("No Twitching"),
                    tr(
                        "Wait for GO. The buttons catch a false start by themselves, and "
                        "show how early it was."
                    ),
                ),
                _Card(
                    icon_svg("peeking"),
                    tr("No Peeking"),
                    tr("Fingers only. Do not look into the sock or roll it down."),
                ),
            ],
        ),
        (
            tr("Special spaces"),
            [
                _Card(
                    item_svg("Foot"),
                    tr("The Foot"),
                    tr("Find it first for two points instead of one."),
                ),
                _Card(
                    special_svg("wrong-handed"),
                    tr("Wrong Handed"),
                    tr("Spin again, and both players search with their other hand."),
                ),
                _Card(
                    special_svg("blank"),
                    tr("Free choice"),
                    tr("Whoever spun picks the item. Or write things of your own into the blanks."),
                ),
            ],
        ),
    ]


class HowToPlayScene(PagedScene):
    """Pages of rules, which name the keys or buttons that are in use."""

    title = tr("How to play")

    def __init__(self, ui: Ui, hardware: Hardware) -> None:
        self._pages = _pages(ui, hardware)
        super().__init__(ui, [heading for heading, _ in self._pages])

    def draw_page(self, canvas: Canvas, page: int) -> None:
        _, cards = self._pages[page]
        boxes = CONTENT.inset(0, 5).columns(len(cards))
        room = boxes[0].inset(40).width
        size = size_to_fit(canvas, (card.heading for card in cards), Size.TITLE, room)
        for card, box in zip(cards, boxes, strict=True):
            draw_card(canvas, box)
            inner, y = box.inset(40), box.y + 390
            canvas.svg(card.svg, Box.around(box.centre_x, box.y + 190, 270))
            canvas.text(card.heading, box.centre_x, y, size, palette.INK, width=room)
            text = Box(inner.x, y + 54, room, inner.bottom - y - 54)
            canvas.paragraph(card.text, text, Size.BODY, palette.INK, align="centre")
