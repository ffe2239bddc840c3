"""A Sock Race's lists as text, JSON and CSV."""

from collections.abc import Iterator

from sockgame.rules.race_list import RaceLists
from sockgame.sheets.csv_out import csv_bytes
from sockgame.words.race_list import about


def race_json(lists: RaceLists) -> dict[str, object]:
    heats = [
        [{"item": entry.item.name, "wrong_handed": entry.wrong_handed} for entry in heat]
        for heat in lists.draw()
    ]
    return {"seed": lists.seed, "heats": heats}


def race_text(lists: RaceLists) -> Iterator[str]:
    yield "The Sock Race"
    yield about(lists)
    for number, heat in enumerate(lists.draw(), 1):
        yield ""
        if lists.heat_count > 1:
            yield f"Heat {number}"
        for place, entry in enumerate(heat, 1):
            name = entry.item.name
            yield (
                f"{place:4}. {name} (wrong handed)" if entry.wrong_handed else f"{place:4}. {name}"
            )


def race_csv(lists: RaceLists) -> bytes:
    rows = [
        (number, place, entry.item.name, "yes" if entry.wrong_handed else "no", lists.seed)
        for number, heat in enumerate(lists.draw(), 1)
        for place, entry in enumerate(heat, 1)
    ]
    return csv_bytes([("Heat", "Order", "Item", "Wrong handed", "Seed"), *rows])
