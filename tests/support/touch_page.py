"""`touches.js` in Python, for simulations. A test in Chromium holds the two to the same reports."""

from functools import partial

from sockgame.devices.touch.messages import Touch, TouchReport

BUSY_US, IDLE_US, STOOD_STILL_US = 50_000, 200_000, 20_000


class TouchPage:
    """Its device has `page_us`, `calendar_us`, `later`, `ask` and `refused`."""

    def __init__(self, device):
        self.device, self.on, self.hidden = device, False, False
        self.fingers, self.unseen = {}, set()
        self.timer = self.start_shown_us = 0
        self.clock_gap_us = device.calendar_us() - device.page_us()
        self.forget()

    @property
    def held(self):
        return tuple(dict.fromkeys(self.fingers.values()))

    def turn(self, on):
        self.on = on
        self.forget()
        self.report()

    def press(self, finger, at_us, team):
        first = team not in self.held
        self.fingers[finger] = team
        if first:
            self.unseen.discard(team)
            self._touched(at_us, team, down=True)

    def lift(self, finger, at_us, cancelled):
        if (team := self.fingers.pop(finger, None)) is None:
            return
        if team not in self.held:
            early = bool(self.start) and any(at_us < us for us in self.start.lines_us[team:][:1])
            cancelled = cancelled or (early and team in self.unseen)
            self._touched(at_us, team, down=False, cancelled=cancelled)
        elif cancelled:
            self.unseen.add(team)

    def hide(self, hidden):
        self.hidden = hidden
        self.sleep()

    def sleep(self):
        self.fingers.clear()
        self.forget()
        self.report(slept=True)

    def forget(self):
        self.heard = self.start = self.error_us = None
        self.spell = object()

    def report(self, **news):
        self.timer += 1
        if not self.on or (self.hidden and "slept" not in news):
            return
        now_us = self.device.page_us()
        before_us, self.clock_gap_us = self.clock_gap_us, self.device.calendar_us() - now_us
        if abs(self.clock_gap_us - before_us) > STOOD_STILL_US and "slept" not in news:
            self.sleep()
            return
        busy = self.start or self.fingers or self.error_us is None
        self.device.later(BUSY_US if busy else IDLE_US, partial(self._tick, self.timer))
        fields = {"now_us": now_us, "heard": self.heard, "held": self.held}
        report = TouchReport(**fields | {"start": self.start and self.start.id} | news)
        self.device.ask(report, partial(self._hear, self.spell))

    def _touched(self, at_us, team, **how):
        start = self.start.id if self.start and at_us >= self.start_shown_us else None
        self.report(touches=(Touch(at_us, team, start=start, **how),))

    def _tick(self, timer):
        if timer == self.timer:
            self.report()

    def _hear(self, spell, answer):
        """An answer of None is a refusal."""
        if spell is not self.spell:
            return
        if answer is None:
            self.device.refused()
            return
        now_us = self.device.page_us()
        if (answer.start and answer.start.id) != (self.start and self.start.id):
            self.start_shown_us = now_us
        self.heard, self.start, self.error_us = (
            (answer.serial, now_us),
            answer.start,
            answer.error_us,
        )
