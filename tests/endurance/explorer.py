"""Leads the monkey to screens that lie too deep for random keys to find."""

from collections import Counter

from sockgame.devices.controls import Action

_NAMES = ("7", "Ann, Bo", "Owls\nElks\nBats", "21:30", "山田")
_NEW_STEPS = 4


class Explorer:
    """Remembers a way to each screen, goes back to a neglected one, and tries something new there.

    A way is a list of steps from the home screen, each a row's label or a hinted action.
    """

    def __init__(self, tv, random, wait):
        self._tv, self._random, self._wait = tv, random, wait
        self._ways, self._untried = {}, {}
        self._visits, self._tries = Counter(), Counter()

    def set_out(self):
        way = []
        self._note(way)
        goal = min(self._ways, key=self._attention)
        self._visits[goal] += 1
        for step in self._ways[goal]:
            if step not in self._steps():
                del self._ways[goal]  # The station has changed, so another way must be found.
                break
            self._take(step, way)
        for _ in range(self._random.randint(1, _NEW_STEPS)):
            if steps := self._steps():
                place = self._place()
                self._take(
                    min(steps, key=lambda s: self._tries[place, s] + self._random.random()), way
                )

    def _attention(self, place):
        untried = min(self._untried[place], 12)
        return (self._visits[place] + self._random.random()) / (untried + 0.3)

    def _place(self):
        return tuple(type(scene) for scene in self._tv.ui.scenes[-2:])

    def _labels(self):
        menu = getattr(self._tv.scene, "menu", None)
        return [row.label for row in menu._rows()] if menu else []

    def _steps(self):
        if self._tv.scene.prompt():
            return [None]
        labels = self._labels()
        of_the_menu = (Action.OK, Action.UP, Action.LEFT) if labels else ()
        hints = [hint for hint in self._tv.scene.hints() if hint.label != "Back"]
        return labels + [hint.action for hint in hints if hint.action not in of_the_menu]

    def _take(self, step, way):
        tv = self._tv
        self._tries[self._place(), step] += 1
        self._note(way)
        if step is None:
            tv.scene.on_text(self._random.choice(_NAMES))
        elif isinstance(step, Action):
            tv.ui.act(step, "keyboard")
        else:
            tv.scene.menu.index = self._labels().index(step)
            tv.ui.act(Action.OK, "keyboard")
        self._wait()
        way.append(step)
        self._note(way)

    def _note(self, way):
        place = self._place()
        self._untried[place] = sum(not self._tries[place, step] for step in self._steps())
        if place not in self._ways or len(way) <= len(self._ways[place]):
            self._ways[place] = list(way)
