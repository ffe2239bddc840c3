"""What a match and a race both say aloud."""

from collections.abc import Sequence

from sockgame.rules.game import Contest
from sockgame.rules.wheel import Item
from sockgame.text import joined, tr, trn
from sockgame.words.contest import searchers_text


def spoken_wait(game: Contest, teams: Sequence[int]) -> str:
    return tr("{who}, wait for the bell.", who=searchers_text(game, teams))


def spoken_call(item: Item, *, wrong_handed: bool, points: int = 1) -> str:
    parts = [tr("{item}!", item=item.name)]
    if wrong_handed:
        parts.append(tr("Wrong handed!"))
    if points > 1:
        parts.append(trn("For {count} point!", "For {count} points!", points))
    return joined(" ", parts)
