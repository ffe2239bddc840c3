"""A match's board on the phones."""

from sockgame.art.icons import Icon
from sockgame.rules.match.state import Outcome, Phase
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import ANY_REVIEW
from sockgame.table.table import View
from sockgame.web.board import BoardContent, Controls, Played, Side, Stage
from sockgame.web.contest_board import controls_of
from sockgame.web.pictures import icon_picture, item_picture
from sockgame.words.contest import HOW_TO_START
from sockgame.words.match import label, verdict_on
from sockgame.words.numbers import counted
from sockgame.words.timeline import round_verdict

ROUNDS_ON_THE_BOARD = 5
_NO_POINT_ICONS: dict[Outcome, Icon] = {"void": "void", "dead_heat": "dead-heat"}


def content(view: View[Match]) -> BoardContent:
    match = view.game
    names = match.names
    sides = tuple(
        Side(name, score, player if player != name else "", lit=lit)
        for name, score, player, lit in zip(names, match.score, match.up, match.lamps, strict=True)
    )
    by_two = f", win by {match.options.win_by}" if match.options.win_by > 1 else ""
    return BoardContent(
        f"First to {match.setup.target}{by_two}",
        sides,
        _stage(view),
        rounds_played(match, ROUNDS_ON_THE_BOARD),
        reviewable=ANY_REVIEW in view.offers,
    )


def controls(view: View[Match]) -> Controls:
    return controls_of(view, label)


def rounds_played(match: Match, most: int | None = None) -> tuple[Played, ...]:
    """The latest first."""
    return tuple(
        Played(
            index,
            each.item.name if each.item else "Before the call",
            round_verdict(match, each),
            each.team,
        )
        for index, each in list(enumerate(match.rounds))[::-1][:most]
    )


def _stage(view: View[Match]) -> Stage:
    match, play, names = view.game, view.game.play, view.game.names
    spinner = match.up[play.standing.spinning_team]
    badges: tuple[str, ...] = ("Wrong Handed",) if play.wrong_handed else ()
    if match.winner is not None:
        score = f"{max(match.score)}–{min(match.score)}"
        return Stage("won", f"{names[match.winner]} won!", award=score, team=match.winner)
    if view.arrow.moving and match.spin_wanted:
        return Stage("spinning", "Round it goes…", badges=badges)
    if match.phase is Phase.VERDICT and (played := match.last_round):
        verdict = verdict_on(played, match)
        foul = played.foul is not None
        icon = played.foul or _NO_POINT_ICONS.get(played.outcome)
        picture = icon_picture(icon) if icon else item_picture(played.item)
        return Stage(
            "verdict", verdict.headline, verdict.detail, verdict.award, played.team, foul, picture
        )
    if match.phase is Phase.CHOOSE:
        return Stage("choose", "Free choice!", f"{spinner} picks", badges=badges)
    if play.item is None:
        headline = "Spin!" if play.space is None else "Spin again!"
        return Stage("spin", headline, f"{spinner} to spin", badges=badges)

    item, picture = play.item.name, item_picture(play.item)
    if play.item.points > 1:
        badges = (*badges, counted(play.item.points, "point"))
    if len(claims := match.claims_up) == 2:
        return Stage("claim", "Dead heat?", f"Do both have the {item}?", picture=picture)
    if claims:
        team = claims[0].team
        question = f"Is it the {item}?"
        return Stage(
            "claim", f"{match.up[team]} slapped!", question, "", team, False, picture, badges
        )
    if match.phase is Phase.SEARCH:
        return Stage("search", item, "Find it!", picture=picture, badges=badges)
    return Stage("call", item, HOW_TO_START[match.options.buttons], picture=picture, badges=badges)
