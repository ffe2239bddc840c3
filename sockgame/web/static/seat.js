// A player's private page. The game's own module in rooms/ draws the hand and the rules.

import { h, show } from "./dom.js";
import { button, tabBar } from "./forms.js";
import { Link, tokenInAddress } from "./link.js";
import { joiningView, lostStrip, waiting } from "./notices.js";
import { tr } from "./text.js";

const TABS = { cards: tr("My cards"), guide: tr("How to play"), handOver: tr("Hand over") };
const REFUSALS = {
  "seat-taken": [
    tr("Another phone has this seat"),
    tr("Only that phone sees its cards. To play here instead, tap Hand over on it and scan the code."),
    tr("If it is flat or lost, or was another browser on this phone: on the TV, pause, choose Phones, and hand the seat over."),
  ],
  "seat-handed-over": [
    tr("This seat was handed over"),
    tr("Its cards are no longer shown here."),
    tr("To get it back, tap Hand over on the phone that has it, or pause the TV and choose Phones."),
  ],
};

const link = new Link(tokenInAddress(), draw);
const top = h("div", { class: "seat-top" });
const room = h("main", { class: "scroll room" });
const aside = h("main", { class: "scroll room" });
let game = null;
let loading = false;
let seat; // Null while its game is saved but not on the TV.
let tab = "cards";

async function load(page) {
  loading = true;
  const styled = new Promise((onload, onerror) => document.head.append(
    h("link", { rel: "stylesheet", href: `/static/rooms/${page}.css`, onload, onerror })));
  // Nothing is drawn before its style has come, or the cards would move under a thumb.
  const both = Promise.all([import(`./rooms/${page}.js`), styled]);
  // A browser remembers a failed import until the page is loaded again.
  [game] = await both.catch(() => [null]);
  if (game) draw();
  else setTimeout(() => location.reload(), 3000);
}

function outside() {
  if (link.refusal in REFUSALS) return waiting(...REFUSALS[link.refusal]);
  if (seat === null) {
    return waiting(tr("Your seat is saved"),
      tr("Resume the game on the TV, and your cards come back here."));
  }
  return joiningView(link, tr("To join a game, scan your code on the TV."))
    ?? waiting(tr("Joining…"));
}

function offerSeat(standing) {
  link.tell({ say: "offer-seat", standing });
}

function turnTo(name) {
  // A code that is out of sight must not still work.
  if (link.feeds.handOver && name !== "handOver") offerSeat(false);
  tab = name;
  aside.scrollTop = 0;
  draw();
}

function handOver(code) {
  const steps = code
    ? [
      h("h2", {}, tr("Scan this with the other phone")),
      h("img", { class: "qr", src: code.qr, alt: tr("The code for your seat") }),
      h("p", { class: "quiet address" }, code.link),
      button(tr("Keep my seat"), () => turnTo("cards")),
    ]
    : [
      h("h2", {}, tr("Move to another phone")),
      h("p", {},
        tr("The phone that scans your code gets your seat and your cards, and this one stops showing them. Until then the seat is yours.")),
      button(tr("Show the code"), () => offerSeat(true), "big go"),
    ];
  return h("section", { class: "card controls", key: code ? "code" : "hand-over" }, steps);
}

function draw() {
  const root = document.getElementById("page");
  if (link.refusal === "bad-code" && game?.isOver(seat?.view)) {
    // The TV has moved on, but the final scores may still be being read.
    root.replaceChildren(room);
    room.hidden = false;
    return;
  }
  // A new connection is told its role first, and the hand should not blink meanwhile.
  if ("seat" in link.feeds || link.state === "refused") seat = link.feeds.seat;
  if (seat && !loading) load(seat.page);
  if (!seat || !game) {
    tab = "cards";
    show(room);
    return root.replaceChildren(outside());
  }
  if (!room.isConnected) root.replaceChildren(top, room, aside);
  const shown = link.feeds.handOver ? "handOver" : tab;
  const called = shown !== "cards" && game.isAsked(seat.view);
  show(top,
    tabBar(TABS, shown, turnTo),
    lostStrip(link),
    called && h("p", { class: "called", key: "called", role: "alert" },
      tr("Your turn, under My cards")));
  [room.hidden, aside.hidden] = [shown !== "cards", shown === "cards"];
  game.render(room, seat.view, (choice) => link.tell({ say: "choice", choice }));
  show(aside,
    shown === "guide" && game.guide(seat.view),
    shown === "handOver" && handOver(link.feeds.handOver));
}

draw();
