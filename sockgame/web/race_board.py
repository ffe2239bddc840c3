"""A race's board, and what its referee may do just now."""

from sockgame.rules import inputs
from sockgame.rules.inputs import NOW
from sockgame.rules.race import report
from sockgame.rules.race.inputs import End, Forfeit, TakeBack, Tie
from sockgame.rules.race.state import FalseStart, Lane, Phase
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import ListEntry
from sockgame.table.table import View
from sockgame.web import contest_board as contest
from sockgame.web.board import BoardContent, Control, Group, Orders, Played, Side, Stage
from sockgame.web.pictures import icon_picture, item_picture
from sockgame.words import race as race_words
from sockgame.words.numbers import counted


def content(view: View[Race]) -> BoardContent:
    race, run, names = view.game, view.game.run, _names(view.game)
    if isinstance(run.retake, FalseStart):
        notice = f"{race_words.false_start_text(race, run.retake)}. Back to the line"
    else:
        notice = contest.retake_notice(run.retake, view.disturbance, names)
    if doubted := [names[lane.team] for lane in run.lanes if lane.missed_slap and lane.searching]:
        notice = contest.missed_slap_notice(doubted)
    return BoardContent(
        f"{race_words.title_of(race)}, {counted(run.length, 'item')}",
        tuple(_side(race, team) for team in range(len(names))),
        _stage(view),
        # Not the revision: one team's slap must not close the sheet for another's foul.
        race.undo_stack.last.entry.t_us if race.undo_stack else 0,
        notice or view.arrow.notice or "",
        tuple(
            Played(index, entry.item.name, "Wrong Handed" if entry.wrong_handed else "")
            for index, entry in enumerate(run.entries)
        ),
    )


def orders(view: View[Race]) -> Orders:
    race, run, names = view.game, view.game.run, _names(view.game)
    found = contest.spin_orders(race, race.setup.wheel, moving=view.arrow.moving)
    if race.phase is Phase.CHOOSE:
        found += contest.choice_orders(race.choices)
    if run.claims:
        found += contest.claim_orders("Wrong item", "Right item")
    if len(run.claims) > 1:
        found.append((Control("tie", "Call it a dead heat", "more"), Tie(NOW)))
    if race.phase is Phase.RACING:
        found += _find_orders(race)
        found.append((Control("restart", "Stop the clock", "more"), inputs.Restart(NOW)))
    else:
        found += contest.start_orders(race)
    lanes = [lane for lane in run.lanes if run.drawn and not lane.forfeited]
    for lane in lanes:
        team, name = lane.team, names[lane.team]
        if lane.splits and not (lane.confirmed or run.over):
            control = Control(f"take-back:{team}", f"Take back {name}’s last find", "more")
            found.append((control, TakeBack(NOW, team)))
    if not run.over:
        found += contest.foul_orders(lane.team for lane in lanes if not lane.confirmed)
        found += contest.excuse_orders(race, race.contacts, names)
    for lane in lanes:
        control = Control(f"forfeit:{lane.team}", "Forfeit", "foul", team=lane.team)
        found.append((control, Forfeit(NOW, lane.team)))
    if (run.drawn or race.is_run_off) and not (run.over or run.claims):
        found.append((Control("end", "End the race as it stands", "more"), End(NOW)))
    return [*found, contest.UNDO] if race.undoes else found


def _find_orders(race: Race) -> Orders:
    """By eye, every team keeps its button in one place, so that none moves under the thumb."""
    names = _names(race)
    found: Orders = []
    for lane in race.run.lanes:
        able, id_ = lane.searching and not lane.frozen, f"award:{lane.team}"
        label, order = f"{names[lane.team]} found it", inputs.Award(NOW, lane.team)
        if race.options.buttons == "referee":
            control = Control(id_, label, "lanes", "team", lane.team, off=not able)
            found.append((control, order))
        elif able:
            group: Group = "lanes" if lane.missed_slap else "more"
            found.append((Control(id_, label, group, "team", lane.team), order))
    return found


def _names(race: Race) -> list[str]:
    return [team.name for team in race.setup.teams]


def _entry(race: Race, lane: Lane) -> ListEntry:
    return race.run.entries[report.position_of(lane)]


def _side(race: Race, team: int) -> Side:
    run, name, lit = race.run, race.setup.teams[team].name, race.lamps[team]
    lane, first_lane = run.lane(team), race.play.runs[0].lanes[team]
    if run.over or lane is None or lane.finished or lane.forfeited:
        place = race_words.PLACE_NAMES.get(race.places[team] or 0, "")
        result = race_words.result_text(race, race.play.runs[0], first_lane)
        return Side(name, first_lane.found, place, result, lit)
    if not run.drawn:
        return Side(name, lane.found, lit=lit)
    entry = _entry(race, lane)
    note = "Frozen!" if lane.frozen else entry.item.name + " (other hand)" * entry.wrong_handed
    return Side(name, lane.found, race_words.runner(race, lane), note, lit)


def _stage(view: View[Race]) -> Stage:
    race, run, names = view.game, view.game.run, _names(view.game)
    if run.over:
        return Stage("won", race_words.headline(race), team=race.winner)
    if not run.drawn:
        badges = ("Wrong Handed",) if race.play.wrong_handed else ()
        if race.phase is Phase.CHOOSE:
            return Stage("choose", "Free choice!", f"{report.spinner(race)} picks", badges=badges)
        if view.arrow.moving:
            return Stage("spinning", "Round it goes…", badges=badges)
        headline = f"Item {len(run.entries) + 1} of {run.length}"
        return Stage("spin", headline, f"{report.spinner(race)} to spin", badges=badges)
    if run.claims:
        lane = run.claims[0]
        item = _entry(race, lane).item
        headline, question = f"{names[lane.team]} is home!", f"Is it the {item.name}?"
        return Stage("claim", headline, question, team=lane.team, picture=item_picture(item))
    if race.phase is not Phase.RACING:
        return Stage("call", "To the line", contest.start_hint(race), picture=icon_picture("race"))
    if race.winner is not None:
        return Stage("search", f"{names[race.winner]} won!", "The others race on for their places")
    return Stage("search", "Race!", "Find it, and pass the sock on", picture=icon_picture("race"))
