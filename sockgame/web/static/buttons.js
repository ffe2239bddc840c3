// A phone or tablet as starting blocks: a pad for each of its teams, and the countdown.

import { SIGNALS, sock } from "./board.js";
import { classes, fitted, h, show } from "./dom.js";
import { button } from "./forms.js";
import { keepAwake } from "./handset.js";
import { Link, tokenInAddress } from "./link.js";
import { joiningView, lostStrip, toast, waiting } from "./notices.js";
import { play, unlockSound } from "./sound.js";
import { inThisTab } from "./storage.js";
import { tr, trc } from "./text.js";
import { Touches } from "./touches.js";

const SCAN = tr("On the TV, choose Phones, then Show the buttons’ code.");
const MOST_TEAMS = 4;
const GO_SHOWN_US = 900_000;
const RETAKE_MS = 400;
const RETAKES = 6; // Long enough for the station to give up on this page's last connection.
const WORDS = { ...SIGNALS, "own-go": SIGNALS.go };

let teams = inThisTab.read(location.hash) ?? []; // What this device is, or is asking to be.
let takenOn = null; // The socket on which the station agreed.
let asking = false;
let sounded = null;
let redraw;

async function take(wanted, retakes = 0) {
  teams = wanted;
  asking = true;
  takenOn = null;
  touches.turn(false);
  const { socket } = link;
  const { error } = await link.ask({ say: "take-buttons", teams });
  if (error && retakes && socket === link.socket) {
    return setTimeout(() => take(wanted, retakes - 1), RETAKE_MS);
  }
  if (error && socket === link.socket) {
    toast(error);
    teams = [];
  }
  asking = false;
  takenOn = error ? null : socket;
  inThisTab.write(location.hash, teams); // So that a reload comes straight back.
  touches.turn(!error && teams.length > 0);
  draw();
}

function draw() {
  const root = document.getElementById("page");
  const view = link.feeds.buttons;
  if (link.state !== "live" && touches.on) touches.turn(false);
  if (link.feeds.role && link.feeds.role !== "buttons") {
    return show(root, waiting(tr("This code is not for buttons"), SCAN));
  }
  if (!view) return show(root, joiningView(link, SCAN));
  if (teams.length && link.state === "live" && takenOn !== link.socket && !asking) {
    take(teams, RETAKES);
  }
  show(root, lostStrip(link), tableView(view));
}

function tableView({ table, board, taken, playable }) {
  if (!board) {
    const where = table ? tr("There is no match at table {table} yet.", { table }) : tr("Start one on the TV.");
    return waiting(tr("Waiting for a game"), where);
  }
  const count = board.showing.sides.length;
  if (!playable || count > MOST_TEAMS) {
    return waiting(tr("This game is judged by eye"), tr("Choose team buttons when you set a game up."));
  }
  const fits = teams.length > 1 ? teams.length === count : teams[0] < count;
  return fits ? padsView(board) : choiceView(board, taken.filter((team) => !teams.includes(team)));
}

function choiceView({ name, showing: { sides } }, taken) {
  const all = sides.map((_, team) => team);
  const choice = (wanted, label, look) =>
    button(label, () => take(wanted), `big ${look}`,
      { disabled: wanted.some((team) => taken.includes(team)) });
  return h("main", { class: "scroll", key: "choice" },
    h("p", { class: "caption" }, name),
    h("h1", {}, tr("Whose button is this?")),
    all.length > 1 && [
      choice(all, all.length === 2 ? tr("Both teams") : tr("All the teams"), "go"),
      h("p", { class: "quiet" }, tr("Lay it flat between the players. This gives the finest timing.")),
    ],
    sides.map((side, team) => choice([team], side.name, `team team${team}`)),
    h("p", { class: "quiet" }, tr("Stop the screen from locking, and turn on Do Not Disturb.")));
}

function padsView(board) {
  const { stage, sides } = board.showing;
  const nowUs = performance.now() * 1000;
  const signals = teams.map((team) => signalFor(board, team, nowUs));
  sound(board, signals);
  drawAgainAtTheNextSignal(nowUs);
  const pad = (team, at) =>
    h("div", {
      key: `pad ${team}`,
      class: classes("block", `team${team}`, signals[at], touches.held.includes(team) && "held"),
      onpointerdown: (event) => touches.press(event, team),
    }, h("div", { class: "face" },
      sock(team),
      h("b", { dir: "auto" }, sides[team].player || sides[team].name),
      padWords(board, team, signals[at], nowUs)));
  const pads = teams.map(pad);
  const strip = h("div", { class: "between", key: "between" },
    h("img", { class: classes("item", !stage.picture && "idle"), src: stage.picture, alt: "" }),
    h("output", {}, sides.map((side) => side.score).join("–")),
    h("small", {}, touches.errorUs ? tr("Timed to within {number} ms", { number: touches.errorUs / 1000 }) : tr("Timing…")),
    button(trc("whose button it is", "Change"), () => take([]), classes("plain", touches.start && "idle")));
  return h("div", { class: `blocks of${teams.length}`, key: "blocks" },
    teams.length === 2 ? [pads[0], strip, pads[1]] : [strip, pads]);
}

function padWords(board, team, signal, nowUs) {
  const { headline, also, detail, award, moment } = board.showing.stage;
  const words = (big, ...small) =>
    [fitted("h1", big, big.length > 12 && "long"),
      small.filter(Boolean).map((text) => h("p", { dir: "auto" }, text))];
  if (board.paused) return words(tr("Paused"));
  if (signal === "wait") {
    const seconds = Math.ceil((touches.start.lines_us[team] - nowUs) / 1e6);
    return words(tr("Wait: {seconds}", { seconds }), headline);
  }
  if (signal) return words(WORDS[signal], headline);
  return words(headline, also, ...(moment === "call" && board.notices.length ? board.notices : [detail]), award);
}

// The countdown is given by this device's clock, so no delay on the way can move GO.
function signalFor(board, team, nowUs) {
  const { start } = touches;
  if (board.signal === "stop") return "stop";
  if (!start || !["call", "search"].includes(board.showing.stage.moment)) return null;
  const lineUs = start.lines_us[team];
  if (nowUs < start.steady_us) return "ready";
  if (nowUs < start.go_us) return "steady";
  if (nowUs < lineUs) return "wait";
  if (nowUs >= lineUs + GO_SHOWN_US) return null;
  return lineUs > start.go_us ? "own-go" : "go";
}

function drawAgainAtTheNextSignal(nowUs) {
  clearTimeout(redraw);
  if (!touches.start) return;
  const { steady_us, go_us, lines_us } = touches.start;
  const ticks = lines_us.map((us) => us - Math.floor((us - nowUs) / 1e6) * 1e6).filter(
    (_, team) => lines_us[team] > nowUs);
  const ahead = [steady_us, go_us, ...ticks, ...lines_us.map((us) => us + GO_SHOWN_US)]
    .filter((us) => us > nowUs);
  if (ahead.length) redraw = setTimeout(draw, (Math.min(...ahead) - nowUs) / 1000);
}

// The TV's game has the TV's sound.
function sound(board, signals) {
  const signal = ["own-go", "go", "steady", "ready", "stop"].find((each) => signals.includes(each));
  if (board.on_phone && signal && signal !== sounded) play(signal);
  sounded = signal;
}

addEventListener("pointerup", () => {
  unlockSound();
  keepAwake();
});
// A long press must bring up no menu, which would cancel it.
for (const name of ["contextmenu", "selectstart", "gesturestart"]) {
  addEventListener(name, (event) => event.preventDefault());
}
document.head.append(h("link", { rel: "stylesheet", href: "/static/buttons.css" }));

const link = new Link(tokenInAddress(), draw);
const touches = new Touches(link, draw, () => link.state === "live" && take(teams, RETAKES));
draw();
