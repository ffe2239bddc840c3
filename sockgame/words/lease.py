"""A tournament game's trouble in words, the same on the TV and on a phone."""

from sockgame.tournament.lease_trouble import LeaseTrouble

_SENTENCES = {
    "lost": "Another program has taken this match over. Leave it here",
    "wiped": "Match {match} has been wiped, so this game no longer counts",
    "walkover": "A team has withdrawn, so match {match} is a walkover",
    "queried": "The bracket has not followed this game. Leave the match to settle it",
    "put-off": "Match {match} has been put off. Its score so far is kept",
    "typed": "A score of {score[0]}–{score[1]} has been entered for this match",
}


def trouble_text(trouble: LeaseTrouble) -> str:
    return _SENTENCES[trouble.kind].format(match=trouble.match_id, score=trouble.typed_score)
