// The referee's page.

import { BackButton } from "./back.js";
import { show } from "./dom.js";
import { draftSteps, stepBackInDraft } from "./draw.js";
import { button, forgetForms, forms, sheet, tabBar } from "./forms.js";
import { keepAwake } from "./handset.js";
import { keysView, offers, press, promptView } from "./keys.js";
import { Link, refereeToken } from "./link.js";
import { clearToast, joiningView, lostStrip, waiting } from "./notices.js";
import { tableView } from "./rulings.js";
import { shareView } from "./share.js";
import { unlockSound } from "./sound.js";
import { Starter } from "./starter.js";
import { inThisTab, onThisPhone } from "./storage.js";
import { newMatchSheet, phoneTableView, returnToTable, tablesView } from "./tables.js";
import { Taps } from "./taps.js";
import { tr, trc } from "./text.js";
import { followTheTournament, tournamentView } from "./tournament.js";
import { TOURNAMENT_SHEETS } from "./tournament_sheets.js";

const TABS = { tv: trc("tab", "TV"), tables: trc("tab", "Tables"), tournament: trc("tab", "Tournament"), share: trc("tab", "Share") };
const SCAN = tr("On the TV, choose Phones, then Show the referee’s code.");

// The sheets that a reload brings back, by name.
const KEPT_SHEETS = { ...TOURNAMENT_SHEETS, newMatch: newMatchSheet };

function keptSheet(name, about) {
  return { name, about, draw: (app) => KEPT_SHEETS[name](app, about) };
}

function pushSheet(opened) {
  clearToast(); // It would lie over the sheet's title.
  app.sheets.push(opened);
  app.draw();
}

const taps = new Taps();
const app = {
  // The tabs that have been on show, and the sheets that are open. The last of each is in front.
  tabs: inThisTab.read("tabs") ?? [onThisPhone.text("tab") ?? "tv"],
  sheets: (inThisTab.read("sheets") ?? []).map(([name, about]) => keptSheet(name, about)),
  place: onThisPhone.read("place"), // The phone table that this page is at.
  draft: onThisPhone.read("draft"), // Of a new tournament.
  returning: false,
  keysWanted: false,

  get tab() {
    return app.tabs.at(-1);
  },

  tvBoard: () => app.link.feeds.boards?.find((board) => !board.on_phone),

  takeTap: (lane) => taps.takeRuling(lane),

  goTo(tab) {
    const tabs = [...app.tabs.filter((each) => each !== tab), tab];
    Object.assign(app, { tabs, keysWanted: false }).closeSheet();
  },

  sitAt(place) {
    onThisPhone.write("place", place);
    Object.assign(app, { place, returning: Boolean(place) }).draw();
  },

  showTable(place) {
    if (place) clearToast(); // The last match's result would lie over this one's teams.
    app.sitAt(place);
    app.goTo("tables");
  },

  leaveTable() {
    if (app.tab === "tables" && app.place?.match) {
      app.tabs.pop();
      app.goTo("tournament");
    }
    app.sitAt(null);
  },

  // `draw(app, board)` gives a title and the contents. A sheet answers the board as it was when the
  // sheet opened, so a foul that one referee has called since is not called again by another.
  openSheet(draw, board, group) {
    pushSheet({ draw, board, group });
  },

  openKeptSheet(name, about) {
    pushSheet(keptSheet(name, about));
  },

  // And any that it was opened from.
  closeSheet() {
    app.sheets = [];
    app.draw();
  },

  draw() {
    const { feeds } = app.link;
    const root = document.getElementById("page");
    const placed = followThePlace();
    const board = (app.tab === "tables" && placed) || null;
    const signal = app.starter.follow(board);
    if (feeds.role !== "referee" || !feeds.screen || !feeds.boards || !followTheTournament(app)) {
      const watches = feeds.role && feeds.role !== "referee";
      const words = watches ? [tr("This code only watches"), SCAN] : [tr("Joining…")];
      return show(root, joiningView(app.link, SCAN) ?? waiting(...words));
    }
    const tables = () => (board ? phoneTableView(app, board, signal) : tablesView(app));
    const view = { tables, tournament: tournamentView, share: shareView }[app.tab] ?? tvView;
    show(root, tabs(), lostStrip(app.link), view(app), openSheet());
    taps.follow(`${app.tab} ${stepCount()}`, (app.tab === "tv" ? app.tvBoard() : board)?.asked_at);
    backButton.follow();
    keepForAReload();
  },
};

function stepsInTheTab() {
  if (app.tab === "tournament") return draftSteps(app.draft);
  // Back from a tournament's match goes to the tournament, and keeps the table.
  return Number(app.tab === "tables" ? Boolean(app.place && !app.place.match) : app.keysWanted);
}

function stepCount() {
  return app.sheets.length + stepsInTheTab() + app.tabs.length - 1;
}

function stepBack() {
  if (app.sheets.length > 0) app.sheets.pop();
  else if (stepsInTheTab() === 0) app.tabs.pop();
  else if (app.tab === "tournament") stepBackInDraft(app);
  else if (app.tab === "tables") onThisPhone.write("place", (app.place = null));
  else app.keysWanted = false;
}

// A draft's forms last until its draw, and any other while it is on show or under a sheet.
function keepForAReload() {
  const shown = [...document.forms].map((form) => form.getAttribute("key"));
  forgetForms((key) => !key.startsWith("draft ") && app.sheets.length === 0 && !shown.includes(key));
  const kept = app.sheets.filter((_, at) => app.sheets.slice(0, at + 1).every(({ name }) => name));
  inThisTab.write("sheets", kept.map(({ name, about }) => [name, about]));
  inThisTab.write("tabs", app.tabs);
  onThisPhone.text("tab", app.tab);
  // Only on a change, or a page left open in another tab would put its older draft back.
  const typed = JSON.stringify([app.draft, forms.typed]);
  if (typed === keptTyping) return;
  keptTyping = typed;
  onThisPhone.write("draft", app.draft);
  onThisPhone.write("typed", forms.typed);
}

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
  const { desk, forecast } = app.link.feeds;
  const asking = (desk.queries.length > 0 || forecast?.slipping) && "tournament";
  return tabBar(TABS, app.tab, app.goTo, asking);
}

function tvView() {
  const board = app.tvBoard();
  const wantKeys = (keysWanted) => () => Object.assign(app, { keysWanted }).closeSheet();
  const keys = button(tr("The TV’s keys"), wantKeys(true));
  if (app.link.feeds.screen[1].prompt) {
    return app.keysWanted ? keysView(app, button(trc("on a keyboard", "Type"), wantKeys(false))) : promptView(app, keys);
  }
  if (!board || board.paused) return keysView(app);
  if (app.keysWanted) return keysView(app, button(tr("Show the score"), wantKeys(false)));
  const pause = () => {
    press(app, "back");
    app.closeSheet();
  };
  return tableView(app, board, {
    extras: [[trc("button", "Pause"), pause], [tr("The TV’s keys"), wantKeys(true)]],
    afterwards: board.showing.stage.moment === "won" && offers(app, ["undo", "back"]),
  });
}

function openSheet() {
  const top = app.sheets.at(-1);
  if (!top) return null;
  const board = top.board && withStaleControlsOff(top.board);
  const open = board?.controls.some(({ group, off }) => group === top.group && !off);
  if (top.board && (!board || (top.group && !open))) {
    app.sheets = [];
    return null;
  }
  const [title, ...contents] = top.draw(app, board);
  const back = () => app.draw(stepBack());
  return sheet(title, app.closeSheet, app.sheets.length > 1 && back, contents);
}

function withStaleControlsOff(opened) {
  const now = app.link.feeds.boards.find(({ key }) => key === opened.key);
  const stands = (id) => now.controls.some((c) => c.id === id && (c.since ?? 0) <= opened.revision);
  return now && { ...opened, controls: opened.controls.map((c) => ({ ...c, off: !stands(c.id) })) };
}

addEventListener("click", () => {
  if (app.tab === "share") return;
  if (app.tab !== "tv") unlockSound();
  keepAwake();
}, { capture: true });

Object.assign(forms, { typed: onThisPhone.read("typed") ?? {}, onChange: app.draw });
let keptTyping = JSON.stringify([app.draft, forms.typed]);
const backButton = new BackButton(stepCount, stepBack, app.draw);
app.link = new Link(refereeToken(), app.draw);
// A page is also hidden as it closes, and Chromium sends out a closing page's pictures as pings.
document.addEventListener("visibilitychange", () => document.hidden || app.draw());
app.starter = new Starter(app.link, app.draw);
app.draw();
