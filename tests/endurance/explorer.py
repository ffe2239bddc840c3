"""Leads the monkey to every screen, as most lie too deep for random keys to find."""

import re
from collections import defaultdict, deque
from functools import partial
from weakref import WeakKeyDictionary

from sockgame.devices.controls import Action
from tests.endurance.lived_in import QUERIED_CUP, UNBEGUN_CUP

_TEXTS = ("7", "Ann, Bo", "Owls\nElks\nBats", "21:30", "山田")
_CLOSES_WAYS = re.compile("Delete|Remove|Merge")  # These are left until last.
_ROWS_OF_A_KIND = 2  # Such as the players in a list, which all lead to the same screen.
# These come first, before another step can begin, settle or rename what they need.
_FIRST_WAYS = (
    ("Resume",),  # A card game, which shows the seats' codes.
    ("Tournament", UNBEGUN_CUP, Action.BACK, "Change the draw", "Draw again"),
    ("Tournament", QUERIED_CUP),
    ("Items", "Shed", "Edit the items", "Nut", "Choose a picture file", "lists", "photo.jpg"),
)


def _kind_of(choice):
    """The code that a row runs, whichever player or item it is run for."""
    if isinstance(choice, partial):
        return _kind_of(choice.func), *map(_kind_of, filter(callable, choice.args))
    return getattr(choice, "__code__", None)


class Explorer:
    """Tries each kind of row and each hinted action on each screen, the nearest to home first.

    A screen is explored again for each kind of step that opens it. A step is a kind and a label.
    `settle` lets the game answer one.
    """

    def __init__(self, tv, random, settle):
        self._tv, self._random, self._settle = tv, random, settle
        self._ways, self._last_ways = deque([()]), deque()
        self._known, self._opened_by = defaultdict(set), WeakKeyDictionary()

    def finds(self):
        """Stops wherever there is something new."""
        for way in _FIRST_WAYS:
            if self._follow((each, "") if isinstance(each, Action) else ("", each) for each in way):
                yield
        while ways := self._ways or self._last_ways:
            # One that is broken, as when its player has been renamed, is dropped.
            if self._follow(way := ways.popleft()) and self._note_what_is_new(way):
                yield

    def _follow(self, way):
        scenes = self._tv.ui.scenes
        if scenes[1:]:
            scenes.close(scenes[1])
        return all(map(self._take, way))

    def _steps(self):
        """Each with the place of its row, if it has one."""
        scene = self._tv.scene
        texts = {("text", text): None for text in _TEXTS if scene.prompt()}
        if scene.takes_text:
            return texts
        rows = scene.menu._rows() if hasattr(scene, "menu") else ()
        at_home = len(self._tv.ui.scenes) == 1  # Where one function opens every tile.
        steps = {
            (row.label if at_home else _kind_of(row.on_select or row.on_adjust), row.label): at
            for at, row in enumerate(rows)
            if not row.dimmed
        }
        of_the_menu = (Action.OK, Action.UP, Action.LEFT) if rows else ()
        hints = [h for h in scene.hints() if h.label != "Back" and h.action not in of_the_menu]
        return texts | steps | {(hint.action, ""): None for hint in hints}

    def _take(self, step):
        scene, steps = self._tv.scene, self._steps()
        if step not in steps:
            alike = [each for each in steps if each[0] == step[0]]
            alike = alike or [each for each in steps if each[1] == step[1] != ""]
            if not alike:
                return False
            step = self._random.choice(alike)
        (kind, label), self._tv.ui.hands = step, "keyboard"
        if kind == "text":
            scene.on_text(label)
        elif isinstance(kind, Action):
            scene.on_action(kind)
        else:
            scene.menu.index = steps[step]
            scene.on_action(Action.OK)
        self._settle()
        self._opened_by.setdefault(self._tv.scene, kind)
        return True

    def _note_what_is_new(self, way):
        scene, steps = self._tv.scene, list(self._steps())
        place = type(scene), self._opened_by.setdefault(scene, None)
        kinds_known = len(self._known)
        self._known.setdefault(place, set())
        self._random.shuffle(steps)
        for kind, label in steps:
            labels = self._known[place, kind]
            if label not in labels and len(labels) < _ROWS_OF_A_KIND:
                labels.add(label)
                ways = self._last_ways if _CLOSES_WAYS.match(label) else self._ways
                ways.append((*way, (kind, label)))
        return len(self._known) > kinds_known
