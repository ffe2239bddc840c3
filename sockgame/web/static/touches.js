// Times fingers on this device's own clock, and reports them to the station.
//
// A report goes out at every touch, and often in between: the station judges nothing until it has
// heard that there was no earlier touch. Each answer also lets it measure this clock again.

const BUSY_MS = 50;
const IDLE_MS = 200;
// The calendar has gained this much on the page's clock, which is all that a touch's error covers.
const STOOD_STILL_MS = 20;

const microseconds = (ms) => Math.round(ms * 1000);

export class Touches {
  // `start` is the countdown to show, and `errorUs` is null while touches cannot be timed.
  constructor(link, onChange, onRefusal) {
    Object.assign(this, { link, onChange, onRefusal, on: false, fingers: new Map() });
    this.unseen = new Set(); // Teams with a cancelled finger, which may still be on the glass.
    this.forget();
    this.clockGapMs = Date.now() - performance.now();
    addEventListener("pointerup", (event) => this.lift(event, false));
    addEventListener("pointercancel", (event) => this.lift(event, true));
    for (const name of ["blur", "pagehide"]) addEventListener(name, () => this.sleep());
    document.addEventListener("visibilitychange", () => this.sleep());
  }

  get held() {
    return [...new Set(this.fingers.values())];
  }

  turn(on) {
    this.on = on;
    this.forget();
    this.report();
  }

  press(event, team) {
    const first = !this.held.includes(team);
    this.fingers.set(event.pointerId, team);
    if (!first) return;
    this.unseen.delete(team);
    this.touched(event, team, { down: true });
  }

  lift(event, cancelled) {
    const team = this.fingers.get(event.pointerId);
    if (!this.fingers.delete(event.pointerId)) return;
    if (this.held.includes(team)) {
      if (cancelled) this.unseen.add(team);
      return;
    }
    const early = microseconds(event.timeStamp) < this.start?.lines_us[team];
    this.touched(event, team, { down: false, cancelled: cancelled || (early && this.unseen.has(team)) });
  }

  touched(event, team, how) {
    // A touch may be handed over late, after a countdown that it never saw has come up.
    const start = this.start && event.timeStamp >= this.startShownMs ? this.start.id : null;
    this.report({ touches: [{ at_us: microseconds(event.timeStamp), team, start, ...how }] });
    this.onChange();
  }

  sleep() {
    this.fingers.clear();
    this.forget();
    this.report({ slept: true });
    this.onChange();
  }

  forget() {
    Object.assign(this, { heard: null, start: null, errorUs: null, spell: Symbol() });
  }

  async report(news = {}) {
    clearTimeout(this.timer);
    if (!this.on || (document.hidden && !news.slept)) return;
    const clockGapMs = Date.now() - performance.now();
    const stoodStill = Math.abs(clockGapMs - this.clockGapMs) > STOOD_STILL_MS;
    this.clockGapMs = clockGapMs;
    if (stoodStill && !news.slept) return this.sleep();
    const busy = this.start || this.fingers.size > 0 || this.errorUs === null;
    this.timer = setTimeout(() => this.report(), busy ? BUSY_MS : IDLE_MS);
    const { heard, held, spell } = this;
    const now_us = microseconds(performance.now());
    const report = { now_us, heard, held, start: this.start?.id ?? null, ...news };
    const { value, error } = await this.link.ask({ say: "touches", report });
    if (spell !== this.spell) return;
    if (error) return this.onRefusal();
    this.hear(value);
  }

  hear({ serial, error_us, start }) {
    this.heard = [serial, microseconds(performance.now())];
    const errorUs = error_us && Math.ceil(error_us / 10000) * 10000;
    const changed = errorUs !== this.errorUs || JSON.stringify(start) !== JSON.stringify(this.start);
    if (start?.id !== this.start?.id) this.startShownMs = performance.now();
    Object.assign(this, { errorUs, start });
    if (changed) this.onChange();
  }
}
