"""Everything that a page says, and ways to spoil it."""

from base64 import b64encode

from sockgame.tournament.plan import FORMATS

ODD_VALUES = [
    None, True, 0, 1, 2, -1, 99, 2**53, 10**30, 0.5, "", " ", "1", "latest", "\x00", "\ud800",
    "🧦", "<b>", "x" * 61, "x" * 999,
    "{x}", "%s", "²", "../x", "24:61", [], [[]], [0, 0], {}, {"name": ""},
]  # fmt: skip


def good_messages(
    table="0", game="0", revision=0, control="spin", cup="Cup", match="1", team="Red",
    new_name="Owls", list_key="1", number=1, may_wipe=(),
):  # fmt: skip
    """One of each kind, about whatever is named."""
    actions = [
        {"do": "score", "match": match, "score": [[3, 1], [11, 7], [0, 3]][number % 3]},
        {"do": "clear", "match": match},
        {"do": "add", "team": {"name": new_name, "players": ["Cy"]}},
        {"do": "withdraw", "team": team},
        {"do": "rename", "team": team, "to": {"name": new_name}},
        {"do": "put-off", "match": match, "on": False},
        {"do": "move", "match": match, "table": 1},
        {"do": "rearrange", "tables": 2, "targets": {"final": 11}},
        {"do": "check-in", "team": team, "on": True},
        {"do": "withdraw-absent"},
        {"do": "head-starts", "on": number > 0},
        {"do": "put-off", "match": match},
        {"do": "finish-by", "at_s": None},
        {"do": "redraw", "format": FORMATS[number], "add": [{"name": new_name}]},
        {"do": "redraw", "format": "swiss", "rounds": 3},
        {"do": "move-team", "team": team, "group": "B"},
        {"do": "rounds", "rounds": 2},
        {"do": "shorten", "target": 3},
        {"do": "finish-by", "at_s": 1},
        {"do": "answer", "match": match, "follow_game": True},
    ]
    return [
        {"say": "hello", "token": "x"},
        {"say": "ping", "table": table},
        {"say": "choice", "choice": [1]},
        {"say": "offer-seat", "standing": True},
        {"say": "take-buttons", "teams": [0, 1]},
        {
            "say": "touches",
            "report": {"now_us": 9, "touches": [{"at_us": 8, "team": 0, "down": True}]},
        },
        {"say": "press", "action": "ok", "screen": 1, "revision": revision},
        {"say": "text", "text": "Owls", "screen": 1},
        *[{"say": "tap", "table": table, "revision": revision, "control": control}] * 9,
        {"say": "countdown", "table": table, "start": 0, "outcome": "slept"},
        {"say": "open-table", "teams": [{"name": "A"}, {"name": "B"}], "target": 3},
        {"say": "resume-table", "game": game},
        {"say": "close-table", "table": table},
        {"say": "play", "tournament": cup, "match": match, "table": 0},
        {"say": "find-game", "tournament": cup, "match": match},
        {"say": "open-list", "text": "Team,Player\nA,Ann\nB,Bo"},
        {"say": "open-list", "file": b64encode(b"Team;Name\nA;Zo\xe9").decode(), "name": "a.csv"},
        *(
            {
                "say": "change-list",
                "list": list_key,
                "what": what,
                "at": number // 2,
                "meaning": number % 3,
            }
            for what in ("choice", "line", "column")
        ),
        {
            "say": "preview",
            "teams": [{"name": "A"}, {"name": team}],
            "rounds": 2,
            "finish_by": "9pm",
        },
        {"say": "save-team", "tournament": cup, "team": {"name": new_name}, "redraw": number > 1},
        {"say": "preview", "teams": "A\nB\nC", "tables": 2},
        {
            "say": "draw",
            "name": new_name,
            "teams": "A\nB",
            "format": FORMATS[number],
            "shuffle": True,
        },
        {"say": "open-tournament", "tournament": cup},
        {"say": "check-name", "name": new_name},
        {"say": "save-team", "tournament": cup, "team": {"name": new_name}, "instead_of": team},
        {"say": "deadline", "tournament": cup, "at": "22:30"},
        {"say": "delete-tournament", "tournament": new_name},
        {"say": "export", "tournament": cup, "what": ("slips", "pdf", "csv")[min(number, 2)]},
        {"say": "rounds", "game": game},
        {"say": "evidence", "game": game, "round": number // 2},
        {
            "say": "dispute",
            "game": game,
            "round": number // 2,
            "step": 1,
            "remedy": number,
            "reason": "Seen",
        },
        *(
            {"say": "act", "tournament": cup, "action": action, "may_wipe": may_wipe}
            for action in actions
        ),
    ]


def good_changes(item_set="Shed", name="Nut", new_name="Bolt", picture=None):
    """What `/photos/change` is sent."""
    return [
        {"say": "put", "set": item_set, "name": new_name, "picture": picture},
        {"say": "put", "set": item_set, "name": name, "picture": picture, "replacing": True},
        {"say": "rename", "set": item_set, "name": name, "to": new_name},
        {"say": "remove", "set": item_set, "name": name},
        {"say": "use", "set": item_set},
    ]


def spoiled(value, random):
    """The same, with one value somewhere inside it swapped for an odd one.

    Mostly that is of the same type, as any other gets no further than the parser.
    """
    if not isinstance(value, dict | list) or not value or random.random() < 0.1:
        alike = [each for each in ODD_VALUES if type(each) is type(value)]
        return random.choice(alike if alike and random.random() < 0.7 else ODD_VALUES)
    copy = value.copy()
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key = random.choices(keys, [0.1 if each in ("say", "do") else 1 for each in keys])[0]
    copy[key] = spoiled(value[key], random)
    return copy
