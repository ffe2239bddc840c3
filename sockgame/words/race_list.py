"""A Sock Race's lists in words, the same on paper, on the TV and in a terminal."""

from sockgame.rules.race_list import RaceLists, TooFewItemsError
from sockgame.words.numbers import counted


def about(lists: RaceLists) -> str:
    return (
        f"Seed {lists.seed} · {lists.teams} teams of {lists.players} · "
        f"{counted(lists.heat_count, 'heat')} · "
        f"{lists.set_name}, {counted(len(lists.items), 'item')}"
    )


def repeats(lists: RaceLists) -> str | None:
    """Why items come round again, if they do."""
    if (heat := lists.first_heat_with_repeats) is None:
        return None
    return (
        f"{lists.heat_count} heats of {lists.players} need {lists.players * lists.heat_count} "
        f"items and the set has {len(lists.items)}, so items come round again from heat {heat}"
    )


def too_few_items(error: TooFewItemsError) -> str:
    players, count = error.players, error.item_count
    return (
        f"Teams of {players} need {players} different items, because a found item stays out "
        f"of the sock, but this set has {counted(count, 'item')}. "
        f"Add {counted(players - count, 'item')}, or make teams of {count} or fewer"
    )
