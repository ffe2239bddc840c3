"""A match's board, and what its referee may do just now."""

from sockgame.art.icons import Icon
from sockgame.rules import inputs
from sockgame.rules.inputs import NOW
from sockgame.rules.match.state import Outcome, Phase
from sockgame.rules.match.transitions import Match
from sockgame.table.table import View
from sockgame.web import contest_board as contest
from sockgame.web.board import BoardContent, Control, Group, Orders, Played, Side, Stage
from sockgame.web.pictures import icon_picture, item_picture
from sockgame.words.match import verdict_on
from sockgame.words.numbers import counted
from sockgame.words.timeline import round_verdict

ROUNDS_ON_THE_BOARD = 5
_NO_POINT_ICONS: dict[Outcome, Icon] = {"void": "void", "dead_heat": "dead-heat"}


def content(view: View[Match]) -> BoardContent:
    match = view.game
    names = _names(match)
    sides = tuple(
        Side(name, score, player if player != name else "", lit=lit)
        for name, score, player, lit in zip(names, match.score, match.up, match.lamps, strict=True)
    )
    by_two = f", win by {match.options.win_by}" if match.options.win_by > 1 else ""
    notice = contest.retake_notice(match.play.retake, view.disturbance, names)
    if match.play.faulty_teams:
        notice = contest.missed_slap_notice([names[t] for t in sorted(match.play.faulty_teams)])
    return BoardContent(
        f"First to {match.setup.target}{by_two}",
        sides,
        _stage(view),
        match.revision,
        notice or view.arrow.notice or "",
        rounds_played(match, ROUNDS_ON_THE_BOARD),
        reviewable=match.last_round is not None,
    )


def orders(view: View[Match]) -> Orders:
    match, names = view.game, _names(view.game)
    found = contest.spin_orders(match, match.setup.wheel, moving=view.arrow.moving)
    if match.phase is Phase.CHOOSE:
        found += contest.choice_orders(match.choices)
    if len(claims := match.claims_up) == 2:
        found += contest.claim_orders("Neither", "Both have it")
    elif claims:
        found += contest.claim_orders("Wrong item", "Right item")
    if match.play.item:
        by_eye = match.options.buttons == "referee" or match.play.faulty_teams or len(claims) == 2
        group: Group = "main" if by_eye and match.phase is Phase.SEARCH else "more"
        for team, name in enumerate(names):
            label = f"{name} found it" if group == "main" else f"Award the round to {name}"
            control = Control(f"award:{team}", label, group, "team", team)
            found.append((control, inputs.Award(NOW, team)))
        found.append((Control("void", "Void the round", "more"), inputs.Void(NOW)))
    found += contest.start_orders(match)
    if match.phase is not Phase.WON:
        found += contest.foul_orders(range(2)) + contest.excuse_orders(match, match.buttons, names)
    return [*found, contest.UNDO] if match.undo_stack else found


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


def _names(match: Match) -> list[str]:
    return [team.name for team in match.setup.teams]


def _stage(view: View[Match]) -> Stage:
    match, play, names = view.game, view.game.play, _names(view.game)
    spinner = match.up[play.standing.spinning_team]
    badges: tuple[str, ...] = ("Wrong Handed",) if play.wrong_handed else ()
    if match.winner is not None:
        score = f"{max(match.score)}–{min(match.score)}"
        return Stage("won", f"{names[match.winner]} won!", award=score, team=match.winner)
    if view.arrow.moving and match.spin_wanted:
        return Stage("spinning", "Round it goes…", badges=badges)
    if match.phase is Phase.VERDICT and (played := match.last_round):
        verdict = verdict_on(played, match.setup)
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
    return Stage("call", item, contest.start_hint(match), picture=picture, badges=badges)
