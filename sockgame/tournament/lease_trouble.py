"""What a match's referee must know when someone else has settled, changed or taken it."""

from typing import Literal

from msgspec import Struct

from sockgame.tournament.events import Pair
from sockgame.tournament.state import Tournament


class LeaseTrouble(Struct, frozen=True):
    """Why a game that is being played may not reach its bracket."""

    kind: Literal["lost", "wiped", "walkover", "queried", "put-off", "typed"]
    match_id: str
    typed_score: Pair | None = None


def trouble_in(tournament: Tournament, match_id: str, tag: str) -> LeaseTrouble | None:
    fixture = tournament.matches.get(match_id)
    if fixture is None or fixture.tag != tag:
        return LeaseTrouble("wiped", match_id)
    if fixture.state == "walkover":
        return LeaseTrouble("walkover", match_id)
    if any(query.match == match_id for query in tournament.queries):
        return LeaseTrouble("queried", match_id)
    if fixture.put_off:
        return LeaseTrouble("put-off", match_id)
    if fixture.score and tournament.record.results[match_id].typed:
        return LeaseTrouble("typed", match_id, fixture.score)
    return None
