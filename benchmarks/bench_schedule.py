"""How true "Next" is, how often it can be said, and what it costs in idle tables.

Seeded evenings of 13 teams (8 in a round robin) are played in every format, on simulated time. A
match lasts 4 to 20 minutes. Its length and its winner follow from the evening and the two teams, so
both schedulers meet the same luck. The baseline is the first release's scheduler.

A "Next" is each match named for a table, and it is wrong unless it is that table's next match. A
table is idle whenever it has no match, from the draw until the last result.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random
from unittest.mock import patch

from benchmarks import first_scheduler
from benchmarks.figure import Figure
from sockgame.rules.options import Team
from sockgame.tournament.actions import EnterScore
from sockgame.tournament.decide import decide, make_draw
from sockgame.tournament.plan import FORMATS, Format, Plan

EVENINGS = 40
TABLE_COUNTS = (1, 2, 3, 8)


def measure() -> Iterable[Figure]:
    for tables in TABLE_COUNTS:
        ours = _evenings(tables)
        with patch("sockgame.tournament.decide.call_tables", first_scheduler.call_tables):
            first = _evenings(tables)
        on = f"{tables} tables" if tables > 1 else "1 table"
        yield Figure(
            f"“Next” was wrong, on {on}",
            f"{ours['wrong']} of {ours['named']}; {ours['as next'] / ours['calls']:.0%} of calls "
            f"had been “Next”, and {ours['as soon'] / ours['calls']:.0%} “up soon”",
            f"{first['wrong']} of {first['named']} (the first release)",
            "never",
            ours["wrong"] == 0,
        )
        if tables > 1:
            idle, idle_before = (
                1 - e["played_s"] / (tables * e["length_s"]) for e in (ours, first)
            )
            yield Figure(
                f"Time that a table stood idle, on {on}",
                f"{idle:.1%}",
                f"{idle_before:.1%} (the first release)",
                "no more",
                idle <= idle_before,
            )


def _evenings(tables: int) -> Counter[str]:
    return sum((_evening(f, tables, seed) for f in FORMATS for seed in range(EVENINGS)), Counter())


def _evening(format: Format, tables: int, seed: int) -> Counter[str]:
    teams = tuple(Team(f"Team {n + 1}") for n in range(8 if format == "round-robin" else 13))
    tournament = make_draw(Plan("Evening", teams, format, tables=tables)).tournament
    counts, now_s = Counter[str](), 0
    ends: dict[str, tuple[int, EnterScore]] = {}
    named: list[set[str]] = [set() for _ in range(tables)]  # Since each table's last call.
    soon: tuple[str, ...] = ()
    while not tournament.finished:
        for call in tournament.tables:
            if call.now and call.now not in ends:
                fixture = tournament.matches[call.now]
                luck = Random(f"{seed} {sorted(fixture.pair)} {fixture.slot.wave}")
                length_s, score = luck.randint(240, 1200), (fixture.target, 0)
                result = EnterScore(fixture.id, luck.choice((score, score[::-1])))
                ends[fixture.id] = now_s + length_s, result
                counts["played_s"] += length_s
                counts["calls"] += now_s > 0
                counts["as next"] += call.now in named[call.table]
                counts["as soon"] += call.now in soon
                counts["wrong"] += len(named[call.table] - {call.now})
                named[call.table] = set()
            if call.next and call.next not in named[call.table]:
                named[call.table].add(call.next)
                counts["named"] += 1
        soon = tournament.record.up_soon
        now_s, result = ends.pop(min(ends, key=lambda match_id: ends[match_id][0]))
        tournament = decide(tournament, result).tournament
    counts["wrong"] += sum(map(len, named))
    counts["length_s"] = now_s
    return counts
