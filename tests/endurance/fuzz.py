"""Spoiled requests from every kind of phone, and spoiled lists, for as long as is wanted."""

from collections import Counter
from random import Random

from sockgame.sheets.list_preview import ListPreview
from sockgame.sheets.lists.model import ITEMS, PLAYERS, TEAMS, ListError
from sockgame.sheets.lists.reader import list_in
from sockgame.supernatural.kind import SUPERNATURAL
from sockgame.tv.match.scene import begin_match
from sockgame.tv.supernatural.game_scene import CardTableScene
from sockgame.web.connection import json_in
from sockgame.words.languages import NAMES, language_named
from tests.endurance.monkey import Monkey
from tests.endurance.visitors import damaged
from tests.support.laundrette import dealt
from tests.support.phones import TEAMS as TWO_TEAMS
from tests.support.programs import CASES, ROOT

_A_GAME = 500  # Inputs, after which the TV changes between a match and a card game.
_SCRAPS = (
    *"\n\n\t,;|:\"'-*#•()[]{}\0\ufeff", "```", "---", "sep=", "1.", "²", "{rows}", "Team", "Name",
    "Punkte", "Équipe", "Jugador", "Klasse", " and ", "靴", "9" * 5000,
)  # fmt: skip


def fuzz_phones(folder, seed, inputs):
    """Half of what is sent is spoiled. Counts each kind of request, obeyed and refused."""
    monkey = Monkey(folder, seed, nonsense=0.5)
    ui, host, random = monkey.tv.ui, monkey.tv.host, monkey.random
    with monkey.running():
        for game in range(inputs // _A_GAME):
            monkey.get_home()
            monkey.network.turn(True)
            if game % 2:
                ledger = host.begin(SUPERNATURAL, dealt(None, None, seed=random.random()))
                ui.scenes.open(CardTableScene(ui, host, ledger, phones=False))
            else:
                ui.scenes.open(begin_match(ui, host, monkey.tv.library.match_setup(TWO_TEAMS, 3)))
            for _ in range(_A_GAME // 10):
                monkey.pass_time(200)
                for _ in range(10):
                    monkey.use_a_phone()
    return monkey.network.answered


def fuzz_lists(seed, count):
    """Real lists, spoiled, are read and then changed as a preview allows. Counts the outcomes."""
    random, outcomes = Random(seed), Counter()
    texts = [each.read_bytes() for each in sorted(CASES.glob("*lists/**/*")) if each.is_file()]
    books = [each.read_bytes() for each in sorted(ROOT.glob("tests/sheets/samples/items.*"))]
    for _ in range(count):
        # A workbook is read by a program of its own, which is slow to start.
        is_book = random.random() < 0.01
        data = damaged(random.choice(books), random) if is_book else _spoiled(texts, random)
        language = language_named(random.choice(list(NAMES)))
        try:
            _preview(data, language, random)
            outcomes["read"] += 1
        except ListError as refusal:
            assert language.say(str(refusal))
            outcomes["refused"] += 1
        except Exception as error:
            error.add_note(f"The list was {data[:2000]!r}")
            raise
    return outcomes


def _spoiled(texts, random):
    lines = random.choice(texts)[:3000].splitlines(keepends=True) or [b""]
    for _ in range(random.randrange(1, 5)):
        at, scrap = random.randrange(len(lines)), random.choice(_SCRAPS).encode()
        line, cut = lines[at], random.randrange(len(lines[at]) + 1)
        strangers = random.choice(texts)[:300].splitlines(keepends=True) or [b""]
        lines[at] = random.choice(
            [
                b"",
                line * 2,
                line[:cut] + scrap + line[cut:],
                damaged(line, random),
                random.choice(strangers),
            ]
        )
    return b"".join(lines)


def _preview(data, language, random):
    preview = ListPreview(list_in(data, random.choice([ITEMS, TEAMS, PLAYERS]), "A list"))
    for _ in range(4):
        readings = [(reading.label, sample) for reading, sample in preview.file.choices]
        shown = preview.question, preview.problem, preview.read, preview.columns, readings
        json_in(language, shown)
        assert all(entry.name.strip() for entry in preview.read.entries)
        roll = random.random()
        if roll < 0.3:
            preview.choose(random.randrange(len(readings)))
        elif roll < 0.6 and preview.columns:
            preview.give(random.choice(preview.columns).at, random.choice(preview.meanings))
        elif lines := preview.lines():
            preview.switch_row(random.randrange(len(lines)))
