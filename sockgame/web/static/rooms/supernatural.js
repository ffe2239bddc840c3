// A hand of Supernatural Socks. The TV is the table; this shows what only one player may see.

import { classes, h, show } from "../dom.js";

// A tap that was on its way when a new question arrived must not answer it.
const SETTLE_MS = 300;

let turn = null;
let askedAt = 0;
let asked = false;
let picked = []; // Places in the row of cards on offer.
let explained = null; // The card whose rule is shown, until there is news.
let lastHeadline = null;

export function render(root, view, send) {
  if (!view) return show(root, h("p", { class: "waiting" }, "Waiting for the TV"));
  const { hand, offer, notes } = view;
  if (view.turn !== turn) [turn, picked, asked] = [view.turn, [], false];
  if (offer && !asked) {
    askedAt = performance.now();
    root.scrollTop = 0;
    // Only for a question that the TV puts to this seat in everyone's sight.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }
  asked = Boolean(offer);
  const [headline, detail] = offer ? offer.prompt : view.caption;
  if (headline !== lastHeadline) [lastHeadline, explained] = [headline, null];

  const redraw = () => render(root, view, send);
  const answer = (choice) => {
    if (performance.now() - askedAt > SETTLE_MS) send({ turn: view.turn, choice });
  };
  const explain = (card) => {
    explained = card;
    redraw();
  };
  // The rule appears at the top, which is out of sight from the foot of a long hand.
  const lookUp = (card) => {
    explain(card);
    root.querySelector(".news").scrollIntoView({ block: "nearest" });
  };
  const held = (title, cards) =>
    cards.length > 0 &&
    h("section", { class: "held", key: title },
      h("h3", {}, title),
      h("div", { class: "fan" },
        cards.map((card) => face(card, notes, { onclick: () => lookUp(card) }))));

  const pickingSocks = offer?.picking && offer.picking.act !== "take";
  show(root,
    heading(hand),
    h("section", { class: classes("card news", offer && "asking"), key: "news", role: "status" },
      h("h2", {}, headline),
      h("p", {}, explained ? notes[explained].about : detail)),
    offer?.picking && picker(offer.picking, notes, explain, answer),
    offer?.buttons.length > 0 && buttons(offer.buttons, answer),
    held("Laid face down", hand.laid),
    !pickingSocks && held("Your socks", hand.socks),
    held("Your ghosts", hand.ghosts),
    table(hand.table, notes));
}

function heading({ table, seat }) {
  const { name, score } = table.seats[seat];
  const round = table.ghost_pile_count ? `Round ${table.round}` : "Last round";
  return h("header", { class: "seat-head", key: "head" },
    h("img", { src: `/art/socks/${seat}.svg`, alt: "" }),
    h("h1", {}, name),
    h("span", { class: "quiet" }, table.phase === "over" ? "Game over" : round),
    h("output", { "aria-label": "Your score" }, number(score)));
}

function picker({ act, cards, least, most }, notes, explain, answer) {
  const toggle = (at) => {
    // One too many takes the place of the earliest.
    picked = picked.includes(at) ? picked.filter((each) => each !== at) : [...picked, at].slice(-most);
    explain(cards[at]);
  };
  const missing = least - picked.length;
  const verb = { lay: "Lay them", lose: "Lose it", take: picked.length ? "Take" : "Take none" }[act];
  return h("section", { class: "controls picker stack", key: `picker-${turn}` },
    h("div", { class: "fan" },
      cards.map((card, at) =>
        face(card, notes, { "aria-pressed": String(picked.includes(at)), onclick: () => toggle(at) }))),
    h("button", {
      class: classes("big confirm", picked.length ? "yes" : "idle"),
      disabled: missing > 0,
      onclick: () => answer({ act, cards: picked.map((at) => cards[at]) }),
    }, missing > 0 ? `Pick ${missing}${picked.length ? " more" : ""}` : verb));
}

function buttons(offered, answer) {
  return h("section", { class: "controls options", key: `options-${turn}` },
    offered.map(({ choice, label: [words, detail], picture: name }) =>
      h("button", { onclick: () => answer(choice) },
        picture(name),
        h("span", {}, words, h("small", {}, detail)))));
}

function face(card, notes, properties) {
  const { name, short_name, points, tint } = notes[card];
  const look = { class: classes("face", !points && "ghost"), style: { "--tint": tint } };
  return h("button", { ...look, "aria-label": name, ...properties },
    h("span", {}, short_name),
    picture(card),
    points && h("span", {}, points));
}

function table({ seats }, notes) {
  const sock = (card) =>
    h("span", { style: { "--tint": notes[card].tint } }, picture(card, notes[card].name));
  const load = (machine, word, cards) =>
    h("div", { class: "load" },
      h("figure", {}, picture(machine), h("figcaption", {}, word)),
      h("div", {}, cards.map(sock)));
  return h("details", { class: "laundry", key: "laundry" },
    h("summary", {}, "Everyone’s laundry"),
    seats.map((seat) =>
      h("div", { class: "stack" },
        h("h3", {}, `${seat.name}: ${number(seat.score)}`, seat.guarded && " (Dave guards)"),
        load("washer", "Washer", seat.washer),
        load(...(seat.broken ? ["broken-dryer", "Broken"] : ["dryer", "Dryer"]), seat.dryer))));
}

function picture(name, alt = "") {
  return h("img", { src: `/art/supernatural/${name}.svg`, alt, draggable: "false" });
}

function number(value) {
  return String(value).replace("-", "−");
}
