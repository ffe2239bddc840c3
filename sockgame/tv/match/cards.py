"""The middle of the board. One thing is huge at a time: the item, GO, the claim, the verdict."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from sockgame.art import palette
from sockgame.art.icons import Icon
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.match.state import Round
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import MissedSlap
from sockgame.table.devices import Signal, Waits
from sockgame.table.table import View
from sockgame.text import joined, listed, tr, trc, trn
from sockgame.tv.contest.item_name import draw_item_name
from sockgame.tv.contest.start import draw_signal
from sockgame.tv.contest.waits import draw_wait_card, draw_wait_plate
from sockgame.tv.kit.canvas import Canvas
from sockgame.tv.kit.layout import Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_badge, draw_card, draw_icon, draw_label, draw_sock
from sockgame.tv.match.sides import CENTRE
from sockgame.words.contest import HOW_TO_START, notice_text, waits_texts
from sockgame.words.item_names import in_both, second_name
from sockgame.words.match import verdict_on
from sockgame.words.numbers import seconds_text

_X, _TOP, _ROOM = CENTRE.centre_x, CENTRE.y, CENTRE.width - 100
_BIG_PICTURE, _PICTURE_OVER_TWO_NAMES, _PICTURE, _CLAIM_DISC = 470, 390, 330, 215
_BADGE = 400  # Two fit side by side.
_TEAM_DISCS = (TEAM_LOOKS[0].light, TEAM_LOOKS[1].light)
_VERDICT_ICONS: tuple[Icon, ...] = ("twitching", "twosies", "peeking", "dead-heat", "void")
_SIGNALS = (Signal.READY, Signal.STEADY, Signal.GO, Signal.STOP)
ABOVE_THE_VERDICT = Box(CENTRE.x + 36, _TOP + 36, CENTRE.width - 72, 400)
_WAIT_PLATE = Box.around(_X, CENTRE.bottom - 60, _ROOM - 100, 68)


def draw_call(canvas: Canvas, view: View[Match], drop: float) -> None:
    """`drop` is how far the picture still has to fall."""
    match = view.game
    _draw_wanted_item(canvas, match, drop)
    if view.offers.notice:
        again = notice_text(match, view.offers.notice)
        note = Box.around(_X, _TOP + 780, _ROOM, 100)
        canvas.panel(note, palette.BERRY, 30)
        canvas.paragraph(again, note.inset(20, 8), align="centre", middle=True, face="display")
    else:
        how = HOW_TO_START[match.options.buttons]
        y = _TOP + (742 if view.waits.planned_us else 785)
        canvas.text(how, _X, y, Size.LABEL, palette.TAUPE, width=_ROOM)
        _draw_who_waits(canvas, match, view.waits)


def draw_countdown(canvas: Canvas, match: Match, signal: Signal, waits: Waits) -> None:
    if signal in (Signal.WAIT, Signal.OWN_GO):
        ink = draw_wait_card(canvas, match, waits, CENTRE)
    else:
        ink = draw_signal(canvas, signal, CENTRE)
        if signal is not Signal.STOP:
            _draw_who_waits(canvas, match, waits)
    if item := match.play.item:
        names = ((item.name, Size.TITLE), (second_name(item.name), Size.LABEL))
        width = min(_ROOM - 190, max(canvas.text_width(*each) for each in names))
        left, y = _X - (width + 190) / 2, _TOP + 135
        canvas.disc(left + 82, y, 82, palette.CREAM)
        draw_item(canvas, item, Box.around(left + 82, y, 124))
        draw_item_name(
            canvas, item.name, left + 190, y, Size.TITLE, ink,
            paired=(Size.TITLE, Size.LABEL), width=_ROOM - 190, align="left",
        )  # fmt: skip
    if match.play.wrong_handed:
        canvas.text(tr("Wrong Handed!"), _X, _TOP + 258, Size.LABEL, ink)


def draw_search(canvas: Canvas, match: Match, elapsed_us: int) -> None:
    rejected = not match.play.claims and match.play.last_claim_us != (None, None)
    _draw_wanted_item(canvas, match, 0, rejected=rejected)
    whole, tenth = divmod(max(0, elapsed_us) // 100_000, 10)
    clock, y = Box.around(_X, _TOP + 782, 380, 96), _TOP + 782
    canvas.panel(clock, palette.INK, 48)
    draw_icon(canvas, "stopwatch", Box.around(clock.x + 58, y, 70))
    # Pinned at the point, so that the digits do not jiggle as they change.
    canvas.text(str(whole), _X + 56, y, Size.TITLE, align="right", width=140)
    canvas.text(
        joined("", (trc("decimal mark", "."), str(tenth))), _X + 58, y, Size.TITLE, align="left"
    )


def draw_claim(canvas: Canvas, view: View[Match]) -> None:
    match, notice = view.game, view.offers.notice
    claims, item, start = match.claims_up, match.play.item, match.play.start
    assert item is not None and start is not None
    detail: str
    if isinstance(notice, MissedSlap):
        names = listed(match.names[team] for team in notice.teams)
        colours, headline = (palette.BERRY, palette.ROSE), tr("Referee decides")
        question, detail = tr("Who found it first?"), tr("Faulty button for {teams}", teams=names)
    elif len(claims) == 2:
        colours, headline = (palette.HEATHER, palette.LILAC), tr("Dead heat?")
        question, detail = tr("Do they both have it?"), tr("If only one does, award the round")
    else:
        look = TEAM_LOOKS[claims[0].team]
        colours, headline = (
            (look.colour, look.light),
            tr("{player}!", player=match.up[claims[0].team]),
        )
        ask = tr("{item}, wrong handed?") if match.play.wrong_handed else tr("{item}?")
        question = ask.format(item=in_both(item.name))
        detail = seconds_text(claims[0].t_us - start.line_of(claims[0].team), match.resolution_us)
        if waiting := match.play.claims[1:]:
            following = tr("next claim: {name}", name=match.up[waiting[0].team])
            detail = joined("  ·  ", (detail, following))
    draw_card(canvas, CENTRE, *colours)
    canvas.text(headline, _X, _TOP + 110, Size.HEADLINE, width=_ROOM)
    canvas.disc(_X, _TOP + 410, _CLAIM_DISC, palette.CREAM)
    draw_item(canvas, item, Box.around(_X, _TOP + 410, _PICTURE))
    draw_label(canvas, question, Box.around(_X, _TOP + 700, _ROOM, 90), Size.TITLE, palette.CREAM)
    canvas.text(detail, _X, _TOP + 785, Size.LABEL, width=_ROOM)


def draw_verdict_picture(canvas: Canvas, played: Round, drop: float) -> None:
    picture = Box.around(_X, _TOP + 235 - drop, _PICTURE)
    if played.outcome == "found" and played.team is not None:
        _draw_verdict_disc(canvas, _TEAM_DISCS[played.team])
        draw_sock(canvas, played.team, picture, flip=bool(played.team))
    else:
        icon: Icon = played.foul or ("void" if played.outcome == "void" else "dead-heat")
        _draw_verdict_disc(canvas, palette.OAT)
        draw_icon(canvas, icon, picture)


def draw_verdict(canvas: Canvas, match: Match, played: Round) -> None:
    """All but what goes in `ABOVE_THE_VERDICT`."""
    verdict = verdict_on(played, match)
    draw_card(canvas, CENTRE)
    ink = palette.BERRY if played.foul else palette.INK
    canvas.text(verdict.headline, _X, _TOP + 505, Size.HEADLINE, ink, width=_ROOM)
    detail = Box.around(_X, _TOP + 618, _ROOM, 96)
    canvas.paragraph(verdict.detail, detail, Size.LABEL, palette.INK, align="centre", middle=True)
    colour = palette.HEATHER if played.team is None else TEAM_LOOKS[played.team].colour
    draw_badge(
        canvas, verdict.award, _X, _TOP + 730, colour, palette.CREAM, size=Size.TITLE, width=_ROOM
    )
    if played.item and played.team is not None:
        solo = all(len(team.players) == 1 for team in match.teams)
        tidy = tr("Items back in") if solo else tr("Items back in, and pass the socks on")
        canvas.text(tidy, _X, _TOP + 818, Size.SMALL, palette.TAUPE, width=_ROOM)


def _draw_who_waits(canvas: Canvas, match: Match, waits: Waits) -> None:
    if waits.planned_us:
        draw_wait_plate(canvas, joined(", ", waits_texts(match, waits.planned_us)), _WAIT_PLATE)


def _draw_wanted_item(canvas: Canvas, match: Match, drop: float, *, rejected: bool = False) -> None:
    item = match.play.item
    assert item is not None
    draw_card(canvas, CENTRE)
    side, lift = (_PICTURE_OVER_TWO_NAMES, 40) if second_name(item.name) else (_BIG_PICTURE, 0)
    draw_item(canvas, item, Box.around(_X, _TOP + 345 - lift - drop, side))
    draw_item_name(
        canvas, item.name, _X, _TOP + 655 - lift, Size.HEADLINE, palette.INK,
        paired=(Size.HEADLINE, Size.TITLE), width=_ROOM,
    )  # fmt: skip
    y = _TOP + 72
    if rejected or match.play.wrong_handed:
        draw_badge(
            canvas, tr("Keep looking!") if rejected else tr("Wrong Handed!"), CENTRE.x + 44, y,
            palette.BERRY, palette.CREAM, size=Size.LABEL, align="left", width=_BADGE,
        )  # fmt: skip
    else:
        canvas.text(tr("Find the…"), CENTRE.x + 56, y, Size.LABEL, palette.TAUPE, align="left")
    if rejected and match.play.wrong_handed:
        draw_badge(
            canvas, tr("Wrong Handed!"), CENTRE.right - 44, y, palette.BERRY, palette.CREAM,
            size=Size.LABEL, align="right", width=_BADGE,
        )  # fmt: skip
    elif item.points > 1:
        worth = trn("{count} point", "{count} points", item.points)
        draw_badge(
            canvas, worth, CENTRE.right - 44, y, size=Size.LABEL, align="right", width=_BADGE
        )


def preload_cards(view: View[Match]) -> list[Callable[[Canvas], object]]:
    """The call, and every card that can follow it."""
    match, item = view.game, view.game.play.item
    assert item is not None
    picture = Box.around(0, 0, _PICTURE)
    return [
        lambda canvas: draw_call(canvas, view, 0),
        *(partial(draw_countdown, match=match, signal=s, waits=view.waits) for s in _SIGNALS),
        *_wait_cards(match, view.waits),
        lambda canvas: draw_search(canvas, match, 0),
        lambda canvas: draw_item(canvas, item, picture),
        lambda canvas: canvas.disc(0, 0, _CLAIM_DISC, palette.CREAM),
        *(partial(draw_sock, team=team, box=picture, flip=bool(team)) for team in (0, 1)),
        *(partial(_draw_verdict_disc, colour=c) for c in (palette.OAT, *_TEAM_DISCS)),
        *(partial(draw_icon, icon=icon, box=picture) for icon in _VERDICT_ICONS),
    ]


def _wait_cards(match: Match, waits: Waits) -> Iterator[Callable[[Canvas], object]]:
    if waits.planned_us:
        yield partial(draw_wait_card, game=match, waits=Waits(going=waits.waiting), card=CENTRE)
    for second in range(1, math.ceil(max(waits.planned_us, default=0) / 1e6) + 1):
        left_s = tuple(second * bool(wait_us) for wait_us in waits.planned_us)
        yield partial(draw_wait_card, game=match, waits=Waits(left_s=left_s), card=CENTRE)


def _draw_verdict_disc(canvas: Canvas, colour: str) -> None:
    canvas.disc(_X, _TOP + 235, 190, colour)
