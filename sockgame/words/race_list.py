"""A Sock Race's lists in words, the same on paper, on the TV and in a terminal."""

from sockgame.rules.race_list import RaceLists, TooFewItemsError
from sockgame.text import joined, tr, trn


def about(lists: RaceLists) -> str:
    items = trn("{count} item", "{count} items", len(lists.items))
    parts = (
        tr("Seed {seed}", seed=lists.seed),
        trn(
            "{count} team of {players}",
            "{count} teams of {players}",
            lists.teams,
            players=lists.players,
        ),
        trn("{count} heat", "{count} heats", lists.heat_count),
        joined(", ", (lists.set_name, items)),
    )
    return joined(" · ", parts)


def repeats(lists: RaceLists) -> str | None:
    """Why items come round again, if they do."""
    if (heat := lists.first_heat_with_repeats) is None:
        return None
    return tr(
        "{heats} heats of {players} need {needed} items and the set has {items}, "
        "so items come round again from heat {heat}",
        heats=lists.heat_count,
        players=lists.players,
        needed=lists.players * lists.heat_count,
        items=len(lists.items),
        heat=heat,
    )


def too_few_items(error: TooFewItemsError) -> str:
    players, count = error.players, error.item_count
    why = trn(
        "Teams of {players} need {players} different items, because a found item stays out "
        "of the sock, but this set has {count} item.",
        "Teams of {players} need {players} different items, because a found item stays out "
        "of the sock, but this set has {count} items.",
        count,
        players=players,
    )
    remedy = trn(
        "Add {count} item, or make teams of {most} or fewer",
        "Add {count} items, or make teams of {most} or fewer",
        players - count,
        most=count,
    )
    return joined(" ", (why, remedy))
