"""A match's board on the phones."""

from collections.abc import Sequence
from functools import partial

from sockgame.art.icons import Icon
from sockgame.rules.match.state import Outcome, Phase
from sockgame.rules.match.transitions import Match
from sockgame.rules.offers import ANY_REVIEW
from sockgame.table.table import View
from sockgame.text import tr, trn
from sockgame.web.board import BoardContent, Controls, RoundLine, Side, Stage
from sockgame.web.contest_board import controls_of
from sockgame.web.pictures import icon_picture, item_picture
from sockgame.words.contest import HOW_TO_START
from sockgame.words.item_names import other_names
from sockgame.words.match import label, verdict_on
from sockgame.words.numbers import dashed_score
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
    target, lead = match.setup.target, match.options.win_by
    return BoardContent(
        tr("First to {target}, win by {lead}", target=target, lead=lead)
        if lead > 1
        else tr("First to {target}", target=target),
        sides,
        _stage(view),
        rounds_played(match, ROUNDS_ON_THE_BOARD),
        reviewable=ANY_REVIEW in view.offers,
    )


def controls(view: View[Match]) -> Controls:
    return controls_of(view, label)


def rounds_played(match: Match, most: int | None = None) -> tuple[RoundLine, ...]:
    """The latest first."""
    return tuple(
        RoundLine(
            index,
            each.item.name if each.item else tr("Before the call"),
            round_verdict(match, each),
            each.team,
        )
        for index, each in list(enumerate(match.rounds))[::-1][:most]
    )


def won_stage(names: Sequence[str], score: Sequence[int]) -> Stage:
    winner, award = int(score[1] > score[0]), dashed_score(sorted(score, reverse=True))
    return Stage("won", tr("{name} won!", name=names[winner]), award=award, team=winner)


def _stage(view: View[Match]) -> Stage:
    match, play, names = view.game, view.game.play, view.game.names
    spinner = match.up[play.standing.spinning_team]
    badges: tuple[str, ...] = (tr("Wrong Handed"),) if play.wrong_handed else ()
    if match.winner is not None:
        return won_stage(names, match.score)
    if view.arrow.moving and match.spin_wanted:
        return Stage("spinning", tr("Round it goes…"), badges=badges)
    if match.phase is Phase.VERDICT and (played := match.last_round):
        verdict = verdict_on(played, match)
        foul = played.foul is not None
        icon = played.foul or _NO_POINT_ICONS.get(played.outcome)
        picture = icon_picture(icon) if icon else item_picture(played.item)
        return Stage(
            "verdict", verdict.headline, verdict.detail, verdict.award, played.team, foul, picture
        )
    if match.phase is Phase.CHOOSE:
        return Stage(
            "choose", tr("Free choice!"), tr("{player} picks", player=spinner), badges=badges
        )
    if play.item is None:
        headline = tr("Spin!") if play.space is None else tr("Spin again!")
        return Stage("spin", headline, tr("{player} to spin", player=spinner), badges=badges)

    item, picture = play.item.name, item_picture(play.item)
    if play.item.points > 1:
        badges = (*badges, trn("{count} point", "{count} points", play.item.points))
    if len(claims := match.claims_up) == 2:
        return Stage(
            "claim", tr("Dead heat?"), tr("Do both have the {item}?", item=item), picture=picture
        )
    if claims:
        team = claims[0].team
        question = tr("Is it the {item}?", item=item)
        return Stage(
            "claim",
            tr("{player} slapped!", player=match.up[team]),
            question,
            "",
            team,
            False,
            picture,
            badges,
        )
    called = partial(Stage, picture=picture, badges=badges, also=other_names(item))
    if match.phase is Phase.SEARCH:
        return called("search", item, tr("Find it!"))
    return called("call", item, HOW_TO_START[match.options.buttons])
