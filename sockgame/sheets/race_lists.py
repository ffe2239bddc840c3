"""A Sock Race's lists as text, JSON and CSV."""

from collections.abc import Iterator

from sockgame.rules.race_list import RaceLists
from sockgame.sheets.csv_out import csv_bytes
from sockgame.sheets.teams import team_line
from sockgame.words.race import entry_text
from sockgame.words.race_list import about


def race_json(lists: RaceLists) -> dict[str, object]:
    heats = [
        [{"item": entry.item.name, "wrong_handed": entry.wrong_handed} for entry in heat]
        for heat in lists.draw()
    ]
    teams = [{"name": team.name, "players": team.players} for team in lists.named]
    return {"seed": lists.seed, "heats": heats, **({"teams": teams} if teams else {})}


def race_text(lists: RaceLists) -> Iterator[str]:
    yield "The Sock Race"
    yield about(lists)
    for number, heat in enumerate(lists.draw(), 1):
        yield ""
        if lists.heat_count > 1:
            yield f"Heat {number}"
        yield from (f"{place:4}. {entry_text(entry)}" for place, entry in enumerate(heat, 1))
        yield from (team_line(team) for team in lists.teams_in(number) if lists.named)


def race_csv(lists: RaceLists) -> bytes:
    rows = [
        (
            number,
            place,
            entry.item.name,
            "yes" if entry.wrong_handed else "no",
            lists.seed,
            *(team.player(place - 1) for team in lists.teams_in(number) if lists.named),
        )
        for number, heat in enumerate(lists.draw(), 1)
        for place, entry in enumerate(heat, 1)
    ]
    teams = (team.name for team in lists.teams_in(1) if lists.named)
    return csv_bytes([("Heat", "Order", "Item", "Wrong handed", "Seed", *teams), *rows])
