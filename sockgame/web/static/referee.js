// The referee's page.

import { classes, h, show } from "./dom.js";
import { button, sheet } from "./forms.js";
import { keysView, offers, press, promptView } from "./keys.js";
import { Link, clearToast, joiningView, lostStrip, tokenInAddress, waiting } from "./link.js";
import { tableView } from "./rulings.js";
import { shareView } from "./share.js";
import { unlockSound } from "./sound.js";
import { Starter } from "./starter.js";
import { phoneTableView, returnToTable, tablesView } from "./tables.js";
import { tournamentView } from "./tournament.js";

// The second half of a double tap would land on whatever the first had brought up.
const DOUBLE_TAP_MS = 450;
// Nor was a tap this soon after the question changed meant as an answer to it.
const SECOND_THOUGHT_MS = 250;
const TABS = { tv: "TV", tables: "Tables", tournament: "Tournament", share: "Share" };
const SCAN = "On the TV, choose Phones, then Show the referee’s code.";

// Private browsing may refuse storage, and the page has to work without it.
function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value ?? "");
    return localStorage.getItem(name) || null;
  } catch {
    return null;
  }
}

// The code leaves the address bar, so that sharing the page does not share the whistle.
function refereeToken() {
  const scanned = tokenInAddress();
  if (scanned && stored("token", scanned)) history.replaceState(null, "", location.pathname);
  return scanned || stored("token");
}

const app = {
  tab: stored("tab") ?? "tv",
  place: JSON.parse(stored("place")), // The phone table that this page is at.
  returning: false,
  keysWanted: false,
  sheet: null,
  draft: null, // Of a new tournament.
  tappedMs: -Infinity,
  tappedLane: null,
  question: null,
  askedMs: -Infinity,

  tvBoard: () => app.link.feeds.boards?.find((board) => !board.on_phone),

  // A race's lanes keep their places, so one may be tapped straight after another.
  takeTap(lane = null) {
    const nowMs = performance.now();
    const doubled = nowMs - app.tappedMs < DOUBLE_TAP_MS;
    const hasty = nowMs - app.askedMs < SECOND_THOUGHT_MS;
    if (lane ? doubled && [lane, null].includes(app.tappedLane) : doubled || hasty) return false;
    Object.assign(app, { tappedMs: nowMs, tappedLane: lane });
    return true;
  },

  goTo(tab) {
    stored("tab", tab);
    Object.assign(app, { tab, sheet: null, keysWanted: false }).draw();
  },

  showTable(place, tab = "tables") {
    if (place) clearToast(); // The last match's result would lie over this one's teams.
    stored("place", JSON.stringify(place));
    Object.assign(app, { place, returning: Boolean(place) }).goTo(tab);
  },

  leaveTable() {
    app.showTable(null, app.tab === "tables" && app.place?.match ? "tournament" : app.tab);
  },

  // `draw(app, board)` gives a title and the contents. A sheet answers the board as it was when the
  // sheet opened, so a foul that one referee has called since is not called again by another.
  openSheet(draw, board, group) {
    app.sheet = { draw, board, group };
    app.tappedMs = performance.now();
    app.draw();
  },

  closeSheet() {
    app.sheet = null;
    app.draw();
  },

  draw() {
    const { feeds } = app.link;
    const root = document.getElementById("page");
    const placed = followThePlace();
    const board = (app.tab === "tables" && placed) || null;
    const signal = app.starter.follow(board);
    const question = (app.tab === "tv" ? app.tvBoard() : board)?.asked_at;
    if (question !== app.question) Object.assign(app, { question, askedMs: performance.now() });
    if (feeds.role !== "referee" || !feeds.screen) {
      return show(root, joiningView(app.link, SCAN) ?? waiting("This code only watches", SCAN));
    }
    const tables = () => (board ? phoneTableView(app, board, signal) : tablesView(app));
    const view = { tables, tournament: tournamentView, share: shareView }[app.tab] ?? tvView;
    show(root, tabs(), lostStrip(app.link), view(app), openSheet());
  },
};

function followThePlace() {
  const { feeds, state } = app.link;
  const board = feeds.boards?.find(({ on_phone, game }) => on_phone && game === app.place?.game);
  app.link.tableOnShow = board?.key ?? null;
  if (board || state !== "live") {
    app.returning = false;
  } else if (app.place && feeds.boards && !app.returning && !document.hidden) {
    app.returning = true;
    returnToTable(app);
  }
  return board;
}

function tabs() {
  const tab = ([name, label]) =>
    button(label, () => app.goTo(name), classes("tab", name === app.tab && "on"));
  return h("nav", { key: "tabs" }, Object.entries(TABS).map(tab));
}

function tvView() {
  const board = app.tvBoard();
  const wantKeys = (keysWanted) => () => Object.assign(app, { keysWanted }).closeSheet();
  const keys = button("The TV’s keys", wantKeys(true));
  if (app.link.feeds.screen[1].prompt) {
    return app.keysWanted ? keysView(app, button("Type", wantKeys(false))) : promptView(app, keys);
  }
  if (!board || board.paused) return keysView(app);
  if (app.keysWanted) return keysView(app, button("Show the score", wantKeys(false)));
  const pause = () => {
    press(app, "back");
    app.closeSheet();
  };
  return tableView(app, board, {
    extras: [["Pause", pause], ["The TV’s keys", wantKeys(true)]],
    afterwards: board.showing.stage.moment === "won" && offers(app, ["undo", "back"]),
  });
}

function openSheet() {
  if (!app.sheet) return null;
  const board = app.sheet.board && withStaleControlsOff(app.sheet.board);
  const open = board?.controls.some(({ group, off }) => group === app.sheet.group && !off);
  if (app.sheet.board && (!board || (app.sheet.group && !open))) return (app.sheet = null);
  const [title, ...contents] = app.sheet.draw(app, board);
  return sheet(title, app.closeSheet, contents);
}

function withStaleControlsOff(opened) {
  const now = app.link.feeds.boards.find(({ key }) => key === opened.key);
  const stands = (id) => now.controls.some((c) => c.id === id && (c.since ?? 0) <= opened.revision);
  return now && { ...opened, controls: opened.controls.map((c) => ({ ...c, off: !stands(c.id) })) };
}

let screenLock;
addEventListener("click", () => {
  if (app.tab === "share") return;
  if (app.tab !== "tv") unlockSound();
  // Browsers offer this only on localhost or behind HTTPS.
  if (screenLock?.released === false) return;
  navigator.wakeLock?.request("screen").then((lock) => (screenLock = lock), () => {});
}, { capture: true });

app.link = new Link(refereeToken(), app.draw);
// A page is also hidden as it closes, and Chromium sends out a closing page's pictures as pings.
document.addEventListener("visibilitychange", () => document.hidden || app.draw());
app.starter = new Starter(app.link, app.draw);
app.draw();
