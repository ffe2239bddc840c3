"""A race's board on the phones."""

from msgspec.structs import replace

from sockgame.rules.inputs import NOW, Award
from sockgame.rules.offers import ANY_REVIEW
from sockgame.rules.race import report
from sockgame.rules.race.state import Lane, RacePhase
from sockgame.rules.race.transitions import Race
from sockgame.rules.race_list import MAX_TEAMS_ON_BUTTONS, ListEntry
from sockgame.table.table import View
from sockgame.text import joined, tr, trn
from sockgame.web.board import BoardContent, Control, Controls, RoundLine, Side, Stage
from sockgame.web.contest_board import control_id, controls_of
from sockgame.web.pictures import icon_picture, item_picture
from sockgame.words import race as race_words
from sockgame.words.contest import HOW_TO_START


def content(view: View[Race]) -> BoardContent:
    race, run = view.game, view.game.run
    return BoardContent(
        joined(", ", (race_words.title_of(race), trn("{count} item", "{count} items", run.length))),
        tuple(_side(race, team) for team in range(len(race.names))),
        _stage(view),
        tuple(
            RoundLine(index, entry.item.name, tr("Wrong Handed") if entry.wrong_handed else "")
            for index, entry in enumerate(run.entries)
        ),
        reviewable=ANY_REVIEW in view.offers,
        is_race=True,
    )


def controls(view: View[Race]) -> Controls:
    race = view.game
    found = [
        (replace(c, group="lanes") if isinstance(r, Award) and c.group == "main" else c, r)
        for c, r in controls_of(view, race_words.label)
    ]
    if race.phase is RacePhase.RACING and race.options.buttons == "referee":
        # Every team keeps its button in one place, so that none moves under the thumb.
        for lane in race.run.lanes:
            if (award := Award(NOW, lane.team)) not in view.offers:
                text = race_words.label(race, award)
                off = Control(control_id(award), text, "lanes", "team", lane.team, off=True)
                found.append((off, award))
        if len(race.names) > MAX_TEAMS_ON_BUTTONS:
            found = [(_in_place_of_the_scores(race, c), r) for c, r in found]
    return sorted(found, key=lambda pair: pair[1].team if isinstance(pair[1], Award) else -1)


def _in_place_of_the_scores(race: Race, control: Control) -> Control:
    """A phone has no room for many teams twice over, so each button also says where its team is."""
    if control.group != "lanes" or control.team is None:
        return control
    side = _side(race, control.team)
    return replace(control, label=joined("\n", (side.name, side.note)))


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
    item = (
        tr("{item} (other hand)", item=entry.item.name) if entry.wrong_handed else entry.item.name
    )
    note = tr("Frozen!") if lane.frozen else item
    return Side(name, lane.found, race_words.runner(race, lane), note, lit)


def _stage(view: View[Race]) -> Stage:
    race, run, names = view.game, view.game.run, view.game.names
    if run.over:
        return Stage("won", race_words.headline(race), team=race.winner)
    if not run.drawn:
        badges = (tr("Wrong Handed"),) if race.play.wrong_handed else ()
        if race.phase is RacePhase.CHOOSE:
            return Stage(
                "choose",
                tr("Free choice!"),
                tr("{player} picks", player=report.spinner(race)),
                badges=badges,
            )
        if view.arrow.moving:
            return Stage("spinning", tr("Round it goes…"), badges=badges)
        headline = tr("Item {number} of {total}", number=len(run.entries) + 1, total=run.length)
        return Stage(
            "spin", headline, tr("{player} to spin", player=report.spinner(race)), badges=badges
        )
    if run.claims:
        lane = run.claims[0]
        item = _entry(race, lane).item
        headline, question = (
            tr("{team} is home!", team=names[lane.team]),
            tr("Is it the {item}?", item=item.name),
        )
        return Stage("claim", headline, question, team=lane.team, picture=item_picture(item))
    if race.phase is not RacePhase.RACING:
        return Stage(
            "call",
            tr("To the line"),
            HOW_TO_START[race.options.buttons],
            picture=icon_picture("race"),
        )
    if race.winner is not None:
        return Stage(
            "search", tr("{name} won!", name=names[race.winner]), race_words.still_out(race)
        )
    return Stage(
        "search", tr("Race!"), tr("Find it, and pass the sock on"), picture=icon_picture("race")
    )
