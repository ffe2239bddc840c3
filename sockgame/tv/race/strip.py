"""The strip under the lanes: the clock, and what the referee is asked. It never hides a lane."""

from sockgame.art import palette
from sockgame.art.palette import TEAM_LOOKS
from sockgame.rules.race.state import RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.rules.start import FalseStart
from sockgame.table.table import View
from sockgame.text import joined, number, tr
from sockgame.tv.contest.race_list import WRONG_HANDED
from sockgame.tv.contest.wheel import draw_space
from sockgame.tv.kit.canvas import Canvas, cached_drawing
from sockgame.tv.kit.layout import BOARD, Box, Size
from sockgame.tv.kit.pictures import draw_item
from sockgame.tv.kit.widgets import draw_label, draw_sock, needs_two_lines
from sockgame.tv.race.lanes import LANES
from sockgame.words import race as race_words
from sockgame.words.contest import HOW_TO_START, notice_text, waits_texts
from sockgame.words.item_names import in_both

_CLOCK = Box(BOARD.x, LANES.bottom + 26, 290, BOARD.bottom - LANES.bottom - 26)
STRIP = Box(_CLOCK.right + 16, _CLOCK.y, BOARD.right - _CLOCK.right - 16, _CLOCK.height)

_MOST_PICTURES, _WIDEST_STEP, _SOCK = 8, 230, 42


def draw_clock(canvas: Canvas, title: str, clock_us: int) -> None:
    canvas.panel(_CLOCK, palette.NIGHT, 28)
    x, room = _CLOCK.centre_x, _CLOCK.width - 30
    down, size = (12, 56) if needs_two_lines(canvas, title, room) else (0, Size.TITLE)
    words = Box.around(x, _CLOCK.y + 28 + down, room, 68)
    draw_label(canvas, title, words, Size.SMALL, palette.LILAC)
    minutes, seconds = divmod(clock_us // 1_000_000, 60)
    canvas.text(f"{minutes}:{seconds:02}", x, _CLOCK.y + 86 + down * 1.3, size, width=room)


@cached_drawing
def draw_strip(canvas: Canvas, view: View[Race]) -> None:
    if said := _announcement(view):
        colour, first, second = said
        canvas.panel(STRIP, colour, 28)
        x, room = STRIP.centre_x, STRIP.width - 60
        canvas.text(first, x, STRIP.y + 44, Size.LABEL, width=room)
        canvas.text(second, x, STRIP.y + 98, Size.BODY, width=room, face="body")
    else:
        _draw_pictures(canvas, view.game)


def _announcement(view: View[Race]) -> tuple[str, str, str] | None:
    """A colour and two lines."""
    race, run = view.game, view.game.run
    names = race.names
    if claims := run.claims:
        lane = claims[0]
        detail = race_words.time_text(race, run, lane.splits[-1])
        if len(claims) > 1:
            level = claims[1].splits[-1] - lane.splits[-1] <= run.resolution_us
            other = tr("level with {name}") if level else tr("next claim: {name}")
            detail = joined("  ·  ", (detail, other.format(name=names[claims[1].team])))
        question = tr(
            "{team}: has {player} found the {item}?",
            team=names[lane.team],
            player=race_words.runner(race, lane),
            item=in_both(run.entries[-1].item.name),
        )
        return TEAM_LOOKS[lane.team].dark, question, detail
    if view.waits.waiting and not view.offers.notice:
        who = joined("  ·  ", waits_texts(race, view.waits.outstanding_us))
        if race.phase is RacePhase.RACING:
            return palette.NIGHT, who, tr("Wait for the bell")
        return palette.NIGHT, who, HOW_TO_START[race.options.buttons]
    if race.phase is RacePhase.CALLED:
        return _at_the_line(view)
    if notice := view.offers.notice:
        return palette.BERRY, notice_text(race, notice), tr("If a slap was missed, mark the find")
    if race.winner is not None and not race.is_run_off:
        return (
            TEAM_LOOKS[race.winner].dark,
            tr("{name} won!", name=names[race.winner]),
            race_words.still_out(race),
        )
    return None


def _at_the_line(view: View[Race]) -> tuple[str, str, str]:
    race, run, notice = view.game, view.game.run, view.offers.notice
    how = HOW_TO_START[race.options.buttons]
    if isinstance(notice, FalseStart):
        offender = run.lane(notice.team)
        seconds = number(race.options.freeze_us / 1e6, "g")
        cost = tr(
            "Start again. The next twitch by any team is a freeze of {seconds} seconds",
            seconds=seconds,
        )
        if offender and offender.frozen:
            cost = tr("Start again. {team} begins frozen", team=race.names[offender.team])
        return palette.BERRY, notice_text(race, notice), cost
    if notice:
        return palette.BERRY, notice_text(race, notice), how
    if run.banked_us:
        return palette.HEATHER, how, tr("The clock is stopped. Every team carries on where it was")
    return (
        palette.HEATHER,
        how,
        tr("Find your item, keep it, and pass the sock on. First home wins"),
    )


def _draw_pictures(canvas: Canvas, race: Race) -> None:
    """The list, from where the last team is, so that everyone can see what is coming."""
    canvas.panel(STRIP, palette.OAT, 28)
    run = race.run
    last = min((lane.found for lane in run.lanes if lane.searching), default=0)
    first = max(0, min(last, run.length - _MOST_PICTURES))
    shown = run.entries[first : first + _MOST_PICTURES]
    step = min(_WIDEST_STEP, (STRIP.width - 30) / len(shown))
    for place, entry in enumerate(shown):
        x = STRIP.centre_x + (place - (len(shown) - 1) / 2) * step
        picture = Box.around(x, STRIP.y + 46, 80)
        draw_item(canvas, entry.item, picture, faded=first + place < last)
        if entry.wrong_handed:
            draw_space(canvas, WRONG_HANDED, Box.around(picture.right + 20, STRIP.y + 34, 56))
        here = [lane.team for lane in run.lanes if lane.searching and lane.found == first + place]
        for count, team in enumerate(here):
            at_x = x + (count - (len(here) - 1) / 2) * min(_SOCK - 4, (step - 20) / len(here))
            draw_sock(canvas, team, Box.around(at_x, STRIP.bottom - 25, _SOCK))
