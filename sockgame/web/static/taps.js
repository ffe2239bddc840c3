// Tells a tap that was meant from one that was not.

// The second half of a double tap would land on whatever the first had brought up.
const DOUBLE_TAP_MS = 450;
const THUMB_PX = 48;
// Nor was a tap this soon after the question changed meant as an answer to it.
const SECOND_THOUGHT_MS = 250;

export class Taps {
  constructor() {
    Object.assign(this, { last: null, ruledMs: -Infinity, ruledLane: null });
    Object.assign(this, { question: null, askedMs: -Infinity, step: null, steppedMs: -Infinity });
    addEventListener("click", (event) => this.dropIfDoubled(event), { capture: true });
  }

  // Call with each drawing. `step` names the page or sheet, and `question` what its table asks.
  follow(step, question) {
    const nowMs = performance.now();
    if (step !== this.step) Object.assign(this, { step, steppedMs: nowMs });
    if (question !== this.question) Object.assign(this, { question, askedMs: nowMs });
  }

  // A slow answer brings the next step up late, under a thumb that is tapping again.
  dropIfDoubled(event) {
    const { last } = this;
    const tap = { x: event.clientX, y: event.clientY, ms: performance.now() };
    const soon = tap.ms - last?.ms < DOUBLE_TAP_MS || tap.ms - this.steppedMs < SECOND_THOUGHT_MS;
    const control = event.target.closest("button") ?? event.target;
    const repeats = last?.control.dataset.repeats === "" && control.dataset.repeats === "";
    if (last && soon && !repeats && Math.hypot(tap.x - last.x, tap.y - last.y) < THUMB_PX) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.isTrusted) {
      this.last = control.matches("button, .veil") ? { ...tap, control } : null;
    }
  }

  // Whether a ruling counts, wherever it was tapped. A race's lanes keep their places, so one may
  // be tapped straight after another.
  takeRuling(lane = null) {
    const nowMs = performance.now();
    const doubled = nowMs - this.ruledMs < DOUBLE_TAP_MS;
    const hasty = nowMs - this.askedMs < SECOND_THOUGHT_MS;
    if (lane ? doubled && [lane, null].includes(this.ruledLane) : doubled || hasty) return false;
    Object.assign(this, { ruledMs: nowMs, ruledLane: lane });
    return true;
  }
}
