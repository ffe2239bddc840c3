"""The simulations' model of the page does what `touches.js` does."""

from random import Random

import msgspec

from sockgame.devices.touch.messages import ScreenStart, TouchAnswer, TouchReport
from tests.support.touch_page import TouchPage

# The real module, with clocks, a timer and a link that the steps drive.
IN_THE_BROWSER = """async (scripts) => {
  const { Touches } = await import("/static/touches.js");
  const real = { setTimeout, clearTimeout, addEventListener };
  const [now, dateNow] = [performance.now, Date.now];
  const said = [];
  for (const steps of scripts) {
    let pageUs = 0, calendarUs = 0, timer = null, hidden = false;
    const log = [], asked = [], on = {};
    performance.now = () => pageUs / 1000;
    Date.now = () => calendarUs / 1000;
    window.setTimeout = (happen, ms) => ((timer = happen), log.push(ms * 1000), happen);
    window.clearTimeout = (id) => id === timer && (timer = null);
    window.addEventListener = document.addEventListener = (name, handle) => (on[name] = handle);
    Object.defineProperty(document, "hidden", { configurable: true, get: () => hidden });
    const ask = ({ report }) => new Promise((hear) => (log.push(report), asked.push(hear)));
    const page = new Touches({ ask }, () => {}, () => log.push("refused"));
    const event = (pointerId, atUs) => ({ pointerId, timeStamp: atUs / 1000 });
    const act = {
      turn: (to) => page.turn(to),
      press: (finger, atUs, team) => page.press(event(finger, atUs), team),
      lift: (finger, atUs, lost) => on[lost ? "pointercancel" : "pointerup"](event(finger, atUs)),
      hide: (to) => ((hidden = to), on.visibilitychange()),
      sleep: () => on.blur(),
      tick: () => timer?.(),
      answer: (value) => asked.shift()?.(value ? { value } : { error: "no" }),
    };
    for (const [name, ...rest] of steps) {
      [pageUs, calendarUs] = rest.splice(0, 2);
      act[name](...rest);
      for (let turn = 0; turn < 3; turn++) await null;
    }
    said.push(log);
  }
  Object.assign(window, real);
  performance.now = now;
  Date.now = dateNow;
  return said;
}"""


class ScriptedDevice:
    def __init__(self, steps):
        self.times_us, self.timer, self.asked, self.log = (0, 0), None, [], []
        page = TouchPage(self)
        for name, page_us, calendar_us, *rest in steps:
            self.times_us = page_us, calendar_us
            getattr(self if name in ("tick", "answer") else page, name)(*rest)

    def page_us(self):
        return self.times_us[0]

    def calendar_us(self):
        return self.times_us[1]

    def later(self, us, happen):
        self.timer = happen
        self.log.append(us)

    def ask(self, report, hear):
        self.asked.append(hear)
        self.log.append(report)

    def refused(self):
        self.log.append("refused")

    def tick(self):
        if self.timer:
            self.timer()

    def answer(self, value):
        if self.asked:
            self.asked.pop(0)(value)


def script(seed):
    random, page_us, calendar_us, start = Random(seed), 0, 0, None
    yield "turn", 0, 0, True
    for serial in range(400):
        page_us += (step_us := random.randrange(1, 60) * 1000)
        calendar_us += step_us + random.choices([0, 19_000, 21_000, -900_000], [200, 1, 1, 1])[0]
        if random.random() < 0.05:
            go_us = page_us + 500_000
            shown = ScreenStart(random.randrange(1, 3), page_us, go_us, (go_us, go_us + 500_000))
            start = random.choice([None, shown, shown])
        answer = TouchAnswer(serial, random.choice([None, 20_000, 20_000]), start)
        finger, at_us = random.randrange(3), max(0, page_us - random.randrange(90) * 1000)
        (name, *rest), = random.choices(*zip(
            (("answer", answer), 60),
            (("answer", None), 1),
            (("tick",), 10),
            (("press", finger, at_us, random.randrange(2)), 15),
            (("lift", finger, at_us, random.random() < 0.3), 15),
            (("hide", random.random() < 0.1), 1),
            (("turn", random.random() < 0.9), 1),
            (("sleep",), 0.3),
            strict=True,
        ))  # fmt: skip
        yield name, page_us, calendar_us, *rest


def test_the_model_and_the_page_send_the_same_reports(station, handset):
    scripts = [list(script(seed)) for seed in range(20)]
    page = handset(station.link("buttons"))
    sent = page.evaluate(IN_THE_BROWSER, msgspec.json.decode(msgspec.json.encode(scripts)))
    for steps, log in zip(scripts, sent, strict=True):
        assert msgspec.convert(log, list[TouchReport | int | str]) == ScriptedDevice(steps).log
    touches = [
        t for log in sent for each in log if type(each) is dict for t in each.get("touches", ())
    ]
    assert any(t["start"] for t in touches) and any(t.get("cancelled") for t in touches)
