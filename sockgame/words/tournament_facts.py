"""What a referee is told of an action on a tournament: what it did, or why it was refused."""

from sockgame.rules.names import quoted
from sockgame.text import Text, joined, tr, trn
from sockgame.tournament.facts import Fact, OutcomeKind, RefusalError, RefusalKind
from sockgame.words.tournament import match_text, score_text, versus_text

_FORMATS = {
    "knockout": tr("knockout"),
    "double-knockout": tr("double knockout"),
    "round-robin": tr("round robin"),
    "groups": tr("groups into a knockout"),
    "swiss": tr("Swiss"),
}
_SENTENCES: dict[OutcomeKind | RefusalKind, Text] = {
    "rearranged": tr("Tables and targets are set"),
    "head-starts-on": tr("Players get their head starts, from the next match that is opened"),
    "head-starts-off": tr("No head starts, from the next match that is opened"),
    "deadline-set": tr("The deadline is set"),
    "no-deadline": tr("There is no deadline now"),
    "shortened": tr("From the next round, matches are first to {count}"),
    "shortened-but-final": tr(
        "From the next round, matches are first to {count}, but for the final"
    ),
    "full-length": tr("From the next round, matches are full length again"),
    "nothing-to-shorten": tr("No round that has yet to begin is longer than that"),
    "scored": tr("Match {id}: {versus}"),
    "corrected": tr("Match {id}: {versus}, corrected from {score}"),
    "no-result": tr("Match {id} has no result"),
    "reopened": tr("Match {id} is to be played"),
    "restarted": tr("Match {id} is to be played afresh"),
    "put-off": tr("Match {id} is put off"),
    "brought-back": tr("Match {id} is back in the order of play"),
    "called": tr("Match {id} is called to table {table}"),
    "already-settled": tr("Match {id} is already settled"),
    "kept-bracket": tr("The bracket keeps match {id} ({versus})"),
    "followed-game": tr("Match {id} follows its game"),
    "took-bye": tr("{team} takes a bye’s place, in match {id} ({versus})"),
    "returned": tr("{team} is back, and its walkovers are taken back"),
    "renamed": tr("{team} is now {typed}"),
    "withdrew": tr("{team} withdrew. Any match that it has left is a walkover"),
    "already-withdrawn": tr("{team} had already withdrawn"),
    "deleted": tr(
        "{tournament} is deleted. Games that were played on a screen stay in the history"
    ),
    "delete-in-play": tr("Match {id} ({versus}) is open on a screen; leave it there first"),
    "moved-team": tr("{team} is in group {group}"),
    "evened-up": tr("{team} moves to group {group}, to even the groups up"),
    "checked-in": tr("{team} is here. Still to come: {count}"),
    "checked-out": tr("{team} is not checked in. Still to come: {count}"),
    "withdrew-absent": tr("Withdrawn as no-shows: {team}"),
    "nobody-absent": tr("No team is still to come"),
    "rounds-set": tr("Round {count} is the last"),
    "round-paired": tr("Round {count} is paired"),
    "round-paired-again": tr("Round {count} had not begun, so it is paired again"),
    "round-unpaired": tr("Round {count} had not begun, so it will be paired again"),
    "newly-paired": tr("Match {id} is now {versus}"),
    "joined-swiss": tr("{team} joins, with no wins for any round that it misses"),
    "returned-swiss": tr("{team} is back, with no wins for any round that it misses"),
    "withdrew-swiss": tr("{team} withdrew. Its results stand, and it is not paired again"),
    # The plan.
    "too-few-for-swiss": tr(
        "A Swiss tournament needs {limit} teams or more, not {count}; choose a round robin instead"
    ),
    "rounds-not-swiss": tr("Only a Swiss tournament has a number of rounds to set; leave it out"),
    "too-many-rounds": tr("{count} teams can play {limit} Swiss rounds at most; choose fewer"),
    "round-begun": tr("Round {count} has begun, so it must be played; choose {count} or more"),
    "redraw-too-late": tr(
        "{tournament} cannot be drawn again, now that match {id} ({versus}) has been played or "
        "begun; take it back first"
    ),
    "too-few-teams": tr("A tournament needs 2 teams or more, not {count}; add another"),
    "too-many-teams": tr(
        "There are {count} teams, and this format takes {limit} at most; split the event"
    ),
    "too-many-for-format": tr(
        "There are {count} teams, and this format takes {limit} at most; choose groups instead"
    ),
    "too-many-players": tr("{team} has over {limit} players; list fewer"),
    "same-name": tr("Two teams are called {team}; rename one"),
    "unnamed-tournament": tr("A tournament needs a name"),
    "unnamed-team": tr("A team needs a name"),
    "unnamed-player": tr("A player needs a name"),
    "long-tournament-name": tr(
        "The tournament name “{typed:.20}…” is over {limit} characters; shorten it"
    ),
    "long-team-name": tr("The team name “{typed:.20}…” is over {limit} characters; shorten it"),
    "long-player-name": tr("The player name “{typed:.20}…” is over {limit} characters; shorten it"),
    "no-third-place": tr("This format settles third place by itself; leave that match out"),
    "invalid-plan": tr("The tournament cannot be drawn: {typed}"),
    # Matches and tables.
    "unknown-match": tr("{tournament} has no match {quoted}; use a number from its list"),
    "unknown-table": tr("There is no table {table}; the tables are 1 to {limit}"),
    "table-in-play": tr("Table {table} is in play; finish or put off its match"),
    "table-taken": tr(
        "Table {table} is playing match {id} ({versus}); finish it or put it off first"
    ),
    "waiting": tr(
        "Match {id} ({versus}) is still waiting for its teams; enter the earlier results first"
    ),
    "bye": tr("Match {id} ({versus}) is a bye, so nobody plays it"),
    "walkover": tr(
        "Match {id} ({versus}) is a walkover; "
        "add the team that withdrew again if it is to be played"
    ),
    "done": tr("Match {id} ({versus}) has been played"),
    "stale": tr(
        "Someone else has just changed match {id} ({versus}); look again before you enter it"
    ),
    "would-wipe": tr("That would wipe {wiped}"),
    # Scores.
    "negative-score": tr("{score} cannot be the final score: no score is below 0"),
    "huge-score": tr("{score} cannot be the final score: no score is over {limit}"),
    "level-score": tr("{score} cannot be the final score: a match cannot end level"),
    "under-target": tr("{score} cannot be the final score: this match is first to {count}"),
    "narrow-win": tr("{score} cannot be the final score: this match must be won by {count}"),
    "both-at-target": tr(
        "{score} cannot be the final score: the match ends as soon as one team has {count}"
    ),
    "over-target": tr(
        "{score} cannot be the final score: this match is first to {count}, "
        "so the winner has {limit} at most"
    ),
    # Teams.
    "unknown-team": tr("{tournament} has no team called {quoted}; use a name from its standings"),
    "misspelt-team": tr("{tournament} has no team called {quoted}; did you mean {team}?"),
    "join-after-win": tr("{team} cannot join: the tournament has been won"),
    "format-full": tr("{team} cannot join: this format takes {limit} teams at most"),
    "groups-full": tr(
        "{team} cannot join: every group is full. Only a new draw could take another team"
    ),
    "no-byes": tr(
        "{team} cannot join: the bracket has no free bye. Only a new draw could take another team"
    ),
    "groups-closed": tr(
        "{team} cannot join: no group is still open, "
        "now that match {id} ({versus}) has been played or begun"
    ),
    "byes-closed": tr(
        "{team} cannot join: no bye is still free, "
        "now that match {id} ({versus}) has been played or begun"
    ),
    "no-round-left": tr(
        "{team} cannot join: the last round has no match for it; add a round first"
    ),
    "no-groups": tr("{tournament} has no groups to move a team between"),
    "unknown-group": tr("There is no group {quoted}; the groups are A to {group}"),
    "group-full": tr("Group {group} is full, with {limit} teams; choose another"),
    "group-too-small": tr(
        "{team} cannot leave: group {group} needs {limit} teams. Move another team into it first"
    ),
    "move-withdrawn": tr("{team} has withdrawn; add it again before you move it"),
    "check-in-withdrawn": tr("{team} has withdrawn; add it again if it has come"),
    "too-few-here": tr("Fewer than 2 teams are checked in; check in those that are here first"),
    "already-in": tr("{team} is already in {tournament}; a new team needs a new name"),
    "name-taken": tr("Another team is called {team}; choose a different name"),
    "return-too-late": tr(
        "{team} cannot come back, now that match {id} ({versus}) has been played or begun"
    ),
    "withdraw-too-late": tr("{team} cannot withdraw: the tournament is over"),
}


def fact_text(fact: Fact | None) -> str:
    if fact is None:
        return ""
    told = [_sentence(fact), *map(fact_text, fact.then)]
    if fact.wiped and fact.kind != "would-wipe":
        told.append(tr("Wiped: {wiped}", wiped=_wiped_text(fact)))
    return joined(". ", told)


def worded(error: Exception) -> Exception:
    """The same error, which if it is a refusal now has its sentence as its message."""
    if isinstance(error, RefusalError):
        error.args = (fact_text(error.fact),)
    return error


def _sentence(fact: Fact) -> str:
    if fact.kind not in _SENTENCES:
        return _sentence_with_a_plural(fact)
    match = fact.match
    return _SENTENCES[fact.kind].format(
        team=fact.team, tournament=fact.tournament, group=fact.group, typed=fact.typed,
        quoted=quoted(fact.typed), score=score_text(fact.score), table=fact.table + 1,
        count=fact.count, limit=fact.limit, wiped=_wiped_text(fact), id=match and match.id,
        versus=match and versus_text(match),
    )  # fmt: skip


def _sentence_with_a_plural(fact: Fact) -> str:
    draw = {"tournament": fact.tournament, "format": _FORMATS.get(fact.format or "")}
    match fact.kind:
        case "drawn":
            return trn(
                "{tournament} is drawn: {format}, {count} team",
                "{tournament} is drawn: {format}, {count} teams",
                fact.count,
                **draw,
            )
        case "redrawn":
            return trn(
                "{tournament} is drawn again: {format}, {count} team",
                "{tournament} is drawn again: {format}, {count} teams",
                fact.count,
                **draw,
            )
        case "joined":
            return trn(
                "{team} joins, with {count} match to play",
                "{team} joins, with {count} matches to play",
                fact.count,
                team=fact.team,
            )
        case "joined-group":
            return trn(
                "{team} joins group {group}, with {count} match to play",
                "{team} joins group {group}, with {count} matches to play",
                fact.count, team=fact.team, group=fact.group,
            )  # fmt: skip
        case "withdrew-annulled":
            return trn(
                "{team} withdrew after {played} of its {count} match, so none of its matches count",
                "{team} withdrew after {played} of its {count} matches, "
                "so none of its matches count",
                fact.limit, team=fact.team, played=fact.count,
            )  # fmt: skip
        case "withdrew-results-stand":
            return trn(
                "{team} withdrew after {played} of its {count} match, "
                "so its results stand, with walkovers after",
                "{team} withdrew after {played} of its {count} matches, "
                "so its results stand, with walkovers after",
                fact.limit, team=fact.team, played=fact.count,
            )  # fmt: skip
    raise KeyError(fact.kind)


def _wiped_text(fact: Fact) -> str:
    return joined(", ", map(match_text, fact.wiped))
