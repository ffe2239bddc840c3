"""A tournament game's trouble in words, the same on the TV and on a phone."""

from sockgame.text import tr
from sockgame.tournament.lease_trouble import LeaseTrouble
from sockgame.words.numbers import dashed_score

_SENTENCES = {
    "lost": tr("Another program has taken this match over. Leave it here"),
    "wiped": tr("Match {match} has been wiped, so this game no longer counts"),
    "walkover": tr("A team has withdrawn, so match {match} is a walkover"),
    "queried": tr("The bracket has not followed this game. Leave the match to settle it"),
    "put-off": tr("Match {match} has been put off. Its score so far is kept"),
    "typed": tr("A score of {score} has been entered for this match"),
}


def trouble_text(trouble: LeaseTrouble) -> str:
    score = dashed_score(trouble.typed_score or ())
    return _SENTENCES[trouble.kind].format(match=trouble.match_id, score=score)
