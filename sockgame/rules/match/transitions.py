"""Every transition of a match.

Invariants:
- Both teams are treated alike: swap them in the inputs and the result is mirrored.
- An input that does not apply at that moment has no effect.
- Each step (a spin, a choice or a ruling) pushes the play before it, and undo pops one.
- Only a step changes the standing, and no point is given while a candidate could change it.
"""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from sockgame.rules import inputs
from sockgame.rules.buttons import (
    Buttons,
    Move,
    apply_to_buttons,
    buttons_due_us,
    buttons_for,
    settle_buttons,
)
from sockgame.rules.chain import Chain, oldest_first
from sockgame.rules.game import Summary, run_until
from sockgame.rules.match.scoring import add_round, review_round
from sockgame.rules.match.state import Claim, MatchPlay, MatchSetup, Outcome, Phase, Round
from sockgame.rules.options import MatchOptions, Team
from sockgame.rules.start import (
    Retake,
    Start,
    end_waits,
    is_past_the_start,
    judge_start,
    note_move,
    start_due_us,
    waits_between,
)
from sockgame.rules.wheel import Item, SpinWanted, is_live, items_left, spin_wanted

_BEFORE_A_SPIN = (Phase.SPIN, Phase.VERDICT)
_BEFORE_GO = (Phase.COUNTDOWN, Phase.STOPPED)


class Match(Struct, frozen=True):
    """A match at one moment. Applying an input gives the next."""

    setup: MatchSetup
    buttons: Buttons
    teams: tuple[Team, ...]  # As they now stand. Undo does not send a latecomer home.
    play: MatchPlay = MatchPlay()
    undo_stack: Chain[MatchPlay] | None = None
    # A confirm or reject that waits for a slap which is still bouncing.
    waiting: inputs.Confirm | inputs.Reject | None = None
    settled_us: int = 0
    revision: int = 0

    @classmethod
    def begin(cls, setup: MatchSetup) -> Match:
        return cls(setup, buttons_for(2, setup.options), setup.teams)

    def apply(self, entry: inputs.Input) -> Match:
        match = self.advance(entry.t_us)
        match = replace(
            match, buttons=apply_to_buttons(match.buttons, entry), settled_us=entry.t_us
        )
        return _settle(_take(match, entry), entry.t_us)

    def advance(self, to_us: int) -> Match:
        return run_until(self, to_us, _due_us, _settle)

    def summary(self) -> Summary:
        return Summary(
            self.names, self.score, self.winner, self.winner is not None, self.revision > 0
        )

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(team.name for team in self.setup.teams)

    @property
    def options(self) -> MatchOptions:
        return self.setup.options

    @property
    def contacts(self) -> Buttons:
        return self.buttons

    @property
    def phase(self) -> Phase:
        return self.play.phase

    @property
    def score(self) -> tuple[int, int]:
        return self.play.standing.score

    @property
    def winner(self) -> int | None:
        return self.play.standing.winner

    @property
    def rounds(self) -> list[Round]:
        return oldest_first(self.play.standing.rounds)

    @property
    def last_round(self) -> Round | None:
        rounds = self.play.standing.rounds
        return rounds.last if rounds else None

    @property
    def up(self) -> tuple[str, str]:
        """Who searches now, or next if the round is over."""
        first, second = (team.player(self.play.standing.turn) for team in self.teams)
        return first, second

    @property
    def choices(self) -> tuple[Item, ...]:
        return items_left(self.setup.wheel, self.play.standing.used)

    @property
    def resolution_us(self) -> int:
        """How far apart two claims can be, and yet be a dead heat."""
        finest_us = max(button.resolution_us for button in self.buttons)
        claims = self.first_claims
        if not any(claim.error_us for claim in claims):
            return finest_us
        return max(finest_us, sum(c.error_us or self.buttons[c.team].resolution_us for c in claims))

    @property
    def first_claims(self) -> tuple[Claim, ...]:
        """Each team's first claim that still stands, in time order."""
        claims = self.play.claims
        return (claims[0], *[c for c in claims if c.team != claims[0].team][:1]) if claims else ()

    @property
    def error_us(self) -> int:
        return max((claim.error_us for claim in self.first_claims), default=0)

    @property
    def claims_up(self) -> tuple[Claim, ...]:
        """The claim before the referee, or both claims of a dead heat."""
        claims = self.first_claims
        level = claims and claims[-1].t_us - claims[0].t_us <= self.resolution_us
        return claims if level else claims[:1]

    @property
    def spin_wanted(self) -> SpinWanted | None:
        if self.phase not in _BEFORE_A_SPIN:
            return None
        return spin_wanted(self.setup.wheel, self.play.standing.used)

    @property
    def awaits_start(self) -> bool:
        return self.phase is Phase.CALLED

    @property
    def start(self) -> Start | None:
        return self.play.start

    @property
    def next_teams(self) -> tuple[Team, Team]:
        """Each with whoever is up first."""
        first, second = (team.from_turn(self.play.standing.turn) for team in self.teams)
        return first, second

    @property
    def series(self) -> tuple[int, int]:
        """Matches won, counting this one once it is over."""
        first, second = self.setup.series
        return first + (self.winner == 0), second + (self.winner == 1)

    def rematch(self) -> MatchSetup:
        return replace(self.setup, teams=self.next_teams, series=self.series)

    @property
    def starters(self) -> tuple[tuple[str, ...], ...]:
        return tuple((name,) if name else () for name in self.searchers)

    @property
    def searchers(self) -> tuple[str, ...]:
        turn = self.play.standing.turn
        return tuple(next(iter(team.from_turn(turn).players), "") for team in self.teams)

    def waits_for(self, head_starts_us: Sequence[int]) -> tuple[int, ...]:
        return waits_between(head_starts_us)

    def hangs_on(self, team: int, from_us: int) -> bool:
        claims = self.play.claims
        return self.start is not None and not (
            claims and (claims[0].team == team or claims[0].t_us + claims[0].error_us < from_us)
        )

    @property
    def lamps(self) -> tuple[bool, ...]:
        if self.phase in (Phase.CALLED, Phase.COUNTDOWN):
            return tuple(button.down for button in self.buttons)
        lit = {claim.team for claim in self.claims_up}
        if self.phase in (Phase.VERDICT, Phase.WON) and self.last_round:
            scorer = self.last_round.team if self.winner is None else self.winner
            return scorer == 0, scorer == 1
        return 0 in lit, 1 in lit


def _take(game: Match, entry: inputs.Input) -> Match:
    play, phase, now_us = game.play, game.phase, entry.t_us
    match entry:
        case inputs.Spin(space=space) if phase in _BEFORE_A_SPIN:
            return _step(game, _landed(game, space))
        case inputs.Choose(item=name) if phase is Phase.CHOOSE:
            if item := next((item for item in game.choices if item.name == name), None):
                return _step(game, replace(play, phase=Phase.CALLED, item=item))
        case inputs.UseButtons(mode=mode) if not play.start:
            options = replace(game.options, buttons=mode)
            return replace(game, setup=replace(game.setup, options=options))
        case inputs.Ready() if phase is Phase.CALLED:
            start = Start.at(entry, game.buttons)
            return _with_play(game, phase=Phase.COUNTDOWN, start=start, retake=None)
        case inputs.Go() if play.start and play.start.go_us is None:
            phase = Phase.SEARCH if phase is Phase.COUNTDOWN else phase
            return _with_play(game, phase=phase, start=replace(play.start, go_us=now_us))
        case inputs.Restart() if play.start:
            return replace(game, play=_back_to_the_call(play, Retake("restarted")), waiting=None)
        case inputs.Confirm() | inputs.Reject() if phase is Phase.SEARCH and not game.waiting:
            return replace(game, waiting=entry)
        case inputs.Award(team=team) if play.item:
            return _finish(game, now_us, "found", team=team, points=play.item.points)
        case inputs.Void() if play.item:
            return _finish(game, now_us, "void")
        case inputs.Foul(team=team, kind=kind) if phase is not Phase.WON:
            return _finish(game, now_us, "foul", team=1 - team, points=1, foul=kind)
        case inputs.LineUp(team=team, players=players) if not play.start and phase is not Phase.WON:
            changed = Team(game.names[team], players).from_turn(-play.standing.turn)
            teams = tuple(changed if at == team else old for at, old in enumerate(game.teams))
            return replace(game, teams=teams, revision=game.revision + 1)
        case inputs.Review():
            return _review(game, entry)
        case inputs.Undo() if game.waiting:
            return replace(game, waiting=None)
        case inputs.Undo() if game.undo_stack:
            stack = game.undo_stack
            return replace(
                game, play=stack.last, undo_stack=stack.earlier, revision=game.revision + 1
            )
    return game


def _landed(match: Match, index: int) -> MatchPlay:
    space, standing = match.setup.wheel[index], match.play.standing
    play = MatchPlay(standing, space=index, wrong_handed=match.play.wrong_handed)
    if not is_live(space, standing.used):
        return play
    if space.special == "wrong-handed":
        return replace(play, wrong_handed=True)
    if space.special == "blank":
        return replace(play, phase=Phase.CHOOSE)
    return replace(play, phase=Phase.CALLED, item=space.as_item)


def _due_us(match: Match) -> int | None:
    closes_us = start_due_us(match.play.start, match.options) if match.play.start else None
    ahead_us = [us for us in (closes_us, _rivals_due_us(match)) if us and us > match.settled_us]
    if (buttons_us := buttons_due_us(match.buttons, match.options)) is not None:
        ahead_us.append(buttons_us)
    return min(ahead_us, default=None)


def _rivals_due_us(match: Match) -> int:
    """Until when a ruling must wait for a slap that is timed later, but may have been as quick."""
    start, claims = match.play.start, match.play.claims
    if not (match.waiting and start and claims):
        return 0
    return start.rivals_heard_us(claims[0].t_us, claims[0].error_us)


def _settle(match: Match, now_us: int) -> Match:
    buttons, moves = settle_buttons(match.buttons, now_us, match.options)
    match = replace(match, buttons=buttons, settled_us=now_us)
    for move in moves:
        match = _moved(match, move)
    if match.phase is Phase.STOPPED:
        return _judge_stopped_start(match, now_us)
    if not match.waiting or now_us < _rivals_due_us(match):
        return match
    if _slap_is_bouncing(match, match.waiting.t_us) or _may_twitch(match):
        return match
    return _rule_on_claim(replace(match, waiting=None), match.waiting, now_us)


def _moved(match: Match, move: Move) -> Match:
    play, options = match.play, match.options
    if play.start is None or options.buttons == "referee":
        return match
    start = note_move(play.start, move, match.buttons, options)
    slapped = move.kind != "lift" and is_past_the_start(start, move, options)
    if slapped:
        start = end_waits(start, move.earliest_us)  # A fault may have been a claim.
    if start.early:
        return _with_play(match, phase=Phase.STOPPED, start=start, claims=())
    if not slapped:
        return match if start is play.start else _with_play(match, start=start)
    match = _with_play(match, phase=Phase.SEARCH, start=start)
    if move.kind == "fault":
        return _with_play(match, faulty_teams=play.faulty_teams | {move.team})
    last_us = play.last_claim_us[move.team]
    if last_us is not None and move.t_us - last_us <= options.claim_gap_us:
        return match
    claimed = Claim(move.t_us, move.team, move.error_us)
    claims = sorted((*play.claims, claimed), key=lambda claim: claim.t_us)
    last_claim_us = [move.t_us if t == move.team else us for t, us in enumerate(play.last_claim_us)]
    return _with_play(match, claims=tuple(claims), last_claim_us=tuple(last_claim_us))


def _judge_stopped_start(match: Match, now_us: int) -> Match:
    assert match.play.start is not None
    verdict = judge_start(match.play.start, match.buttons, now_us, match.options)
    if verdict is None:
        return match
    if isinstance(verdict, Retake):
        return replace(match, play=_back_to_the_call(match.play, verdict), waiting=None)
    return _finish(
        match,
        now_us,
        "foul",
        team=1 - verdict.team,
        points=1,
        foul="twitching",
        margin_us=verdict.early_us,
        resolution_us=match.buttons[verdict.team].resolution_us,
        error_us=verdict.error_us,
    )


def _slap_is_bouncing(match: Match, ruled_us: int) -> bool:
    """Whether a press that is still open could come first, or make a dead heat."""
    claims = match.play.claims
    latest_us = claims[0].t_us + match.resolution_us if claims else ruled_us
    return any(
        not button.down and button.candidate_us is not None and button.candidate_us <= latest_us
        for button in match.buttons
    )


def _may_twitch(match: Match) -> bool:
    """Whether a team that was to wait has a move open from before its line."""
    start = match.play.start
    return start is not None and any(
        wait_us and button.candidate_us is not None and start.covers(team, button.candidate_us)
        for team, (button, wait_us) in enumerate(zip(match.buttons, start.wait_us, strict=False))
    )


def _rule_on_claim(match: Match, ruling: inputs.Input, now_us: int) -> Match:
    play, up = match.play, match.claims_up
    if not up:
        return match
    if isinstance(ruling, inputs.Reject):
        return _step(match, replace(play, claims=tuple(c for c in play.claims if c not in up)))
    if len(up) == 2:
        return _finish(match, now_us, "dead_heat")
    assert play.item is not None and play.start is not None
    claim, *rivals = match.first_claims
    return _finish(
        match,
        now_us,
        "found",
        team=claim.team,
        points=play.item.points,
        find_us=claim.t_us - play.start.line_of(claim.team),
        margin_us=rivals[0].t_us - claim.t_us if rivals else None,
    )


def _finish(match: Match, now_us: int, outcome: Outcome, **details: object) -> Match:
    play = match.play
    played = Round(
        play.item, play.wrong_handed, match.up, outcome, now_us, play.start, match.resolution_us
    )
    played = replace(played, error_us=match.error_us, buttons=match.options.buttons)
    standing = add_round(match.setup, play.standing, replace(played, **details))
    return _step(
        match, MatchPlay(standing, Phase.VERDICT if standing.winner is None else Phase.WON)
    )


def _review(match: Match, review: inputs.Review) -> Match:
    standing = review_round(match.setup, match.play.standing, review)
    if standing is None:
        return match
    if standing.winner is not None:
        return _step(match, MatchPlay(standing, Phase.WON))
    if match.phase is Phase.WON:
        return _step(match, MatchPlay(standing))
    return _step(match, replace(match.play, standing=standing))


def _step(match: Match, play: MatchPlay) -> Match:
    start = match.play.start
    counting = match.phase in _BEFORE_GO or (start and match.settled_us < start.last_line_us)
    before = _back_to_the_call(match.play) if counting else match.play
    return replace(
        match,
        play=play,
        undo_stack=Chain(before, match.undo_stack),
        waiting=None,
        revision=match.revision + 1,
    )


def _back_to_the_call(play: MatchPlay, retake: Retake | None = None) -> MatchPlay:
    return MatchPlay(play.standing, Phase.CALLED, play.space, play.wrong_handed, play.item, retake)


def _with_play(match: Match, **changes: object) -> Match:
    return replace(match, play=replace(match.play, **changes))
