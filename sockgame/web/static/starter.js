// Sounds a phone table, and makes sure that a countdown which slept never ends in a late GO.
//
// The station takes the start again unless the phone that began it reports that it gave GO.

import { h } from "./dom.js";
import { button } from "./forms.js";
import { play, speak } from "./sound.js";
import { language, tr } from "./text.js";

const WATCH_MS = 100;
const SLEPT_MS = 1000; // A page that has not run for this long was asleep.
const LONGEST_COUNTDOWN_MS = 2600 + 700; // The rules' longest, and some lateness.
const GIVE_UP_MS = 6000;

// For the TV's game it presses the TV's key, and at a phone table this phone speaks.
export function sayAgainButton(app, board) {
  const [screen, { offers }] = app.link.feeds.screen;
  const action = "say-again";
  const offered = board.on_phone ? board.repeatable : offers.some((hint) => hint.action === action);
  const again = () => {
    if (board.on_phone) app.starter.sayAgain(board);
    else app.link.tell({ say: "press", action, screen, revision: board.revision });
  };
  const label = tr("Say again");
  return button(h("img", { src: "/art/icons/speaker.svg", alt: "" }), again,
    "plain say-again", { disabled: !offered, "aria-label": label, title: label });
}

function say(board) {
  speak(board.speech, board.also_called.find(([, code]) => code !== language));
}

export class Starter {
  constructor(link, onChange) {
    Object.assign(this, { link, onChange, mine: null, sounded: null, ranMs: Date.now() });
    setInterval(() => this.watch(), WATCH_MS);
    document.addEventListener("visibilitychange", () => this.watch());
  }

  // This phone is asking for a countdown.
  begin(board) {
    const { key, revision } = board;
    this.mine = { key, revision, start: null, askedMs: Date.now(), outcome: null, told: false };
  }

  sayAgain(board) {
    // A countdown that this phone has asked for may be a moment away.
    if (this.mine?.start === null) return;
    this.repeating = true;
    say(board);
  }

  // Call with the phone table on show, or null, before each drawing. Returns the signal to draw.
  follow(board) {
    let signal = board?.signal;
    // A start that was asked for and never came must not be mistaken for another phone's.
    if (this.mine?.start === null && Date.now() - this.mine.askedMs > GIVE_UP_MS) this.mine = null;
    const mine = this.mine;
    if (mine && board?.key !== mine.key) mine.outcome ??= "slept";
    if (mine && board?.key === mine.key) {
      mine.start ??= board.start;
      if (mine.start === board.start && (mine.start !== null || board.revision === mine.revision)) {
        this.judge();
        // With the signal off again, GO has been and gone unseen.
        if (board.showing.stage.moment === "search") {
          mine.outcome ??= signal === "go" ? "shown" : "slept";
        }
        if (mine.outcome === "slept" && mine.start !== null) signal = "stop";
      } else {
        this.mine = null;
      }
    }
    this.report();
    this.sound(board, signal);
    return signal;
  }

  watch() {
    const before = this.mine?.outcome;
    this.judge();
    this.ranMs = Date.now();
    if (this.mine?.outcome !== before) this.onChange();
  }

  judge() {
    const nowMs = Date.now();
    const away = document.hidden || this.link.state !== "live" || nowMs - this.ranMs > SLEPT_MS;
    if (this.mine && (away || nowMs - this.mine.askedMs > LONGEST_COUNTDOWN_MS)) {
      this.mine.outcome ??= "slept";
    }
  }

  report() {
    const mine = this.mine;
    if (!mine?.outcome || mine.start === null || mine.told || this.link.state !== "live") return;
    mine.told = true;
    this.link.ask({ say: "countdown", table: mine.key, start: mine.start, outcome: mine.outcome });
  }

  sound(board, signal) {
    const now = board?.showing.stage;
    const cue = now && (signal === "off" ? (now.foul ? "foul" : now.moment) : signal);
    const before = this.sounded;
    this.sounded = board && { key: board.key, cue, step: board.showing.step };
    if (!board || before?.key !== board.key || document.hidden) return;
    if (before.cue === cue && before.step === board.showing.step) return;
    // The buttons may begin a countdown before the call has got to its item.
    const mayFinish = signal === "ready" && !this.mine && !this.repeating;
    if (signal !== "off" && !mayFinish) speak(null);
    this.repeating = false;
    // Only the phone that began a countdown gives it: two would be two GOs.
    if (signal !== "off" && !this.mine) return;
    play(cue);
    if (signal === "off" && cue !== "search" && cue !== "spinning") say(board);
  }
}
