"""What a referee is told of an action on a tournament: what it did, or why it was refused."""

from msgspec.structs import asdict

from sockgame.rules.names import quoted
from sockgame.tournament.facts import Fact, OutcomeKind, RefusalError, RefusalKind
from sockgame.words.tournament import match_text, matches_text, score_text, versus_text

_FORMATS = {
    "knockout": "knockout",
    "double-knockout": "double knockout",
    "round-robin": "round robin",
    "groups": "groups into a knockout",
    "swiss": "Swiss",
}
SENTENCES: dict[OutcomeKind | RefusalKind, str] = {
    "drawn": "{tournament} is drawn: {format}, {count} teams",
    "rearranged": "Tables and targets are set",
    "head-starts-on": "Players get their head starts, from the next match that is opened",
    "head-starts-off": "No head starts, from the next match that is opened",
    "deadline-set": "The deadline is set",
    "no-deadline": "There is no deadline now",
    "shortened": "From the next round, matches are first to {count}",
    "shortened-but-final": "From the next round, matches are first to {count}, but for the final",
    "full-length": "From the next round, matches are full length again",
    "nothing-to-shorten": "No round that has yet to begin is longer than that",
    "scored": "Match {id}: {versus}",
    "corrected": "Match {id}: {versus}, corrected from {score}",
    "no-result": "Match {id} has no result",
    "reopened": "Match {id} is to be played",
    "restarted": "Match {id} is to be played afresh",
    "put-off": "Match {id} is put off",
    "brought-back": "Match {id} is back in the order of play",
    "called": "Match {id} is called to table {table}",
    "already-settled": "Match {id} is already settled",
    "kept-bracket": "The bracket keeps {match}",
    "followed-game": "Match {id} follows its game",
    "took-bye": "{team} takes a bye’s place, in {match}",
    "joined": "{team} joins, with {count_matches} to play",
    "joined-group": "{team} joins group {group}, with {count_matches} to play",
    "returned": "{team} is back, and its walkovers are taken back",
    "renamed": "{team} is now {typed}",
    "withdrew": "{team} withdrew. Any match that it has left is a walkover",
    "withdrew-annulled": "{team} withdrew after {count} of its {limit_matches}, "
    "so none of its matches count",
    "withdrew-results-stand": "{team} withdrew after {count} of its {limit_matches}, "
    "so its results stand, with walkovers after",
    "already-withdrawn": "{team} had already withdrawn",
    "deleted": "{tournament} is deleted. Games that were played on a screen stay in the history",
    "delete-in-play": "Match {id} ({versus}) is open on a screen; leave it there first",
    "redrawn": "{tournament} is drawn again: {format}, {count} teams",
    "moved-team": "{team} is in group {group}",
    "evened-up": "{team} moves to group {group}, to even the groups up",
    "checked-in": "{team} is here. Still to come: {count}",
    "checked-out": "{team} is not checked in. Still to come: {count}",
    "withdrew-absent": "Withdrawn as no-shows: {team}",
    "nobody-absent": "No team is still to come",
    "rounds-set": "Round {count} is the last",
    "round-paired": "Round {count} is paired",
    "round-paired-again": "Round {count} had not begun, so it is paired again",
    "round-unpaired": "Round {count} had not begun, so it will be paired again",
    "newly-paired": "Match {id} is now {versus}",
    "joined-swiss": "{team} joins, with no wins for any round that it misses",
    "returned-swiss": "{team} is back, with no wins for any round that it misses",
    "withdrew-swiss": "{team} withdrew. Its results stand, and it is not paired again",
    # The plan.
    "too-few-for-swiss": "A Swiss tournament needs {limit} teams or more, not {count}; "
    "choose a round robin instead",
    "rounds-not-swiss": "Only a Swiss tournament has a number of rounds to set; leave it out",
    "too-many-rounds": "{count} teams can play {limit} Swiss rounds at most; choose fewer",
    "round-begun": "Round {count} has begun, so it must be played; choose {count} or more",
    "redraw-too-late": "{tournament} cannot be drawn again, now that {match} has been played or "
    "begun; take it back first",
    "too-few-teams": "A tournament needs 2 teams or more, not {count}; add another",
    "too-many-teams": "There are {count} teams, and this format takes {limit} at most; "
    "split the event",
    "too-many-for-format": "There are {count} teams, and this format takes {limit} at most; "
    "choose groups instead",
    "too-many-players": "{team} has over {limit} players; list fewer",
    "same-name": "Two teams are called {team}; rename one",
    "unnamed-tournament": "A tournament needs a name",
    "unnamed-team": "A team needs a name",
    "unnamed-player": "A player needs a name",
    "long-tournament-name": "The tournament name “{typed:.20}…” is over {limit} characters; "
    "shorten it",
    "long-team-name": "The team name “{typed:.20}…” is over {limit} characters; shorten it",
    "long-player-name": "The player name “{typed:.20}…” is over {limit} characters; shorten it",
    "no-third-place": "This format settles third place by itself; leave that match out",
    "invalid-plan": "The tournament cannot be drawn: {typed}",
    # Matches and tables.
    "unknown-match": "{tournament} has no match {quoted}; use a number from its list",
    "unknown-table": "There is no table {table}; the tables are 1 to {limit}",
    "table-in-play": "Table {table} is in play; finish or put off its match",
    "table-taken": "Table {table} is playing {match}; finish it or put it off first",
    "waiting": "Match {id} ({versus}) is still waiting for its teams; "
    "enter the earlier results first",
    "bye": "Match {id} ({versus}) is a bye, so nobody plays it",
    "walkover": "Match {id} ({versus}) is a walkover; "
    "add the team that withdrew again if it is to be played",
    "done": "Match {id} ({versus}) has been played",
    "stale": "Someone else has just changed {match}; look again before you enter it",
    "would-wipe": "That would wipe {wiped}",
    # Scores.
    "negative-score": "{score} cannot be the final score: no score is below 0",
    "huge-score": "{score} cannot be the final score: no score is over {limit}",
    "level-score": "{score} cannot be the final score: a match cannot end level",
    "under-target": "{score} cannot be the final score: this match is first to {count}",
    "narrow-win": "{score} cannot be the final score: this match must be won by {count}",
    "both-at-target": "{score} cannot be the final score: "
    "the match ends as soon as one team has {count}",
    "over-target": "{score} cannot be the final score: this match is first to {count}, "
    "so the winner has {limit} at most",
    # Teams.
    "unknown-team": "{tournament} has no team called {quoted}; use a name from its standings",
    "misspelt-team": "{tournament} has no team called {quoted}; did you mean {team}?",
    "join-after-win": "{team} cannot join: the tournament has been won",
    "format-full": "{team} cannot join: this format takes {limit} teams at most",
    "groups-full": "{team} cannot join: every group is full. "
    "Only a new draw could take another team",
    "no-byes": "{team} cannot join: the bracket has no free bye. "
    "Only a new draw could take another team",
    "groups-closed": "{team} cannot join: no group is still open, "
    "now that {match} has been played or begun",
    "byes-closed": "{team} cannot join: no bye is still free, "
    "now that {match} has been played or begun",
    "no-round-left": "{team} cannot join: the last round has no match for it; add a round first",
    "no-groups": "{tournament} has no groups to move a team between",
    "unknown-group": "There is no group {quoted}; the groups are A to {group}",
    "group-full": "Group {group} is full, with {limit} teams; choose another",
    "group-too-small": "{team} cannot leave: group {group} needs {limit} teams. "
    "Move another team into it first",
    "move-withdrawn": "{team} has withdrawn; add it again before you move it",
    "check-in-withdrawn": "{team} has withdrawn; add it again if it has come",
    "too-few-here": "Fewer than 2 teams are checked in; check in those that are here first",
    "already-in": "{team} is already in {tournament}; a new team needs a new name",
    "name-taken": "Another team is called {team}; choose a different name",
    "return-too-late": "{team} cannot come back, now that {match} has been played or begun",
    "withdraw-too-late": "{team} cannot withdraw: the tournament is over",
}


def fact_text(fact: Fact | None) -> str:
    if fact is None:
        return ""
    wiped = ", ".join(map(match_text, fact.wiped))
    details = asdict(fact) | {
        "quoted": quoted(fact.typed),
        "format": _FORMATS.get(fact.format or ""),
        "score": score_text(fact.score),
        "table": fact.table + 1,
        "count_matches": matches_text(fact.count),
        "limit_matches": matches_text(fact.limit),
        "wiped": wiped,
    }
    if match := fact.match:
        details |= {"id": match.id, "versus": versus_text(match), "match": match_text(match)}
    text = ". ".join([SENTENCES[fact.kind].format_map(details), *map(fact_text, fact.then)])
    return f"{text}. Wiped: {wiped}" if wiped and fact.kind != "would-wipe" else text


def worded(error: Exception) -> Exception:
    """The same error, which if it is a refusal now has its sentence as its message."""
    if isinstance(error, RefusalError):
        error.args = (fact_text(error.fact),)
    return error
