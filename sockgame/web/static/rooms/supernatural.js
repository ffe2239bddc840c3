// A hand of Supernatural Socks. The TV is the table; this shows what only one player may see.

import { classes, h, show } from "../dom.js";
import { buzz } from "../handset.js";
import { figure, tr, trc, trn } from "../text.js";

// A tap that was on its way when a new question arrived must not answer it.
const SETTLE_MS = 300;

let turn = null;
let askedAt = 0;
let asked = false;
let picked = []; // Places in the row of cards on offer.
let explained = null; // The card whose rule is shown, until there is news.
let lastHeadline = null;

export function isAsked(view) {
  return Boolean(view?.offer);
}

export function isOver(view) {
  return view?.hand.table.phase === "over";
}

export function guide(view) {
  const card = (name) =>
    h("div", { class: "about" },
      face(name, view.notes, {}, "div"),
      h("p", {}, view.notes[name].about));
  return view?.guide.map(({ title, steps, cards, footnote }) =>
    h("section", { class: "card chapter", key: title },
      h("h2", {}, title),
      steps.map(([headline, detail]) => h("div", {}, h("h3", {}, headline), h("p", {}, detail))),
      cards.map(card),
      footnote && h("p", { class: "quiet" }, footnote)));
}

export function render(root, view, send) {
  if (!view) return show(root, h("p", { class: "interlude" }, tr("Waiting for the TV")));
  const { hand, offer, notes } = view;
  if (view.turn !== turn) [turn, picked, asked] = [view.turn, [], false];
  const justAsked = offer && !asked;
  if (justAsked) {
    askedAt = performance.now();
    // Only for a question that the TV puts to this seat in everyone's sight.
    buzz(60);
  }
  asked = Boolean(offer);
  if (isOver(view)) {
    if (lastHeadline !== view.caption[0]) [lastHeadline, root.scrollTop] = [view.caption[0], 0];
    return show(root, heading(hand), finalScores(view));
  }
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
    alerts(view.alerts),
    h("section", { class: classes("card news", offer && "asking"), key: "news", role: "status" },
      h("h2", {}, headline),
      h("p", {}, explained ? notes[explained].about : detail)),
    offer?.picking && picker(offer.picking, notes, explain, answer),
    offer?.buttons.length > 0 && buttons(offer.buttons, notes, answer),
    held(tr("Laid face down"), hand.laid),
    !pickingSocks && held(tr("Your socks"), hand.socks),
    held(tr("Your ghosts"), hand.ghosts),
    laundry(view));
  if (justAsked) scrollToTheQuestion(root);
}

// On a short screen the heading may go, to show more of the answers. The warnings stay.
function scrollToTheQuestion(root) {
  root.scrollTop = 0;
  const foot = (element) => element.getBoundingClientRect().bottom;
  const unseen = foot(root.querySelector(".controls")) + 8 - foot(root);
  const heading = foot(root.querySelector(".seat-head")) - root.getBoundingClientRect().top;
  if (unseen > 0) root.scrollTop = heading;
}

function heading({ table, seat }) {
  const { name, score } = table.seats[seat];
  const round =
    table.ending === "this" ? tr("Last round") : tr("Round {number}", { number: table.round });
  return h("header", { class: "seat-head", key: "head" },
    h("img", { src: `/art/socks/${seat}.svg`, alt: "" }),
    h("div", {},
      h("h1", {}, name),
      h("p", { class: "quiet" }, table.phase === "over" ? tr("Game over") : round)),
    h("output", { "aria-label": tr("Your score") }, figure(score)));
}

function alerts(all) {
  return all.length > 0 && h("section", { class: "alerts", key: "alerts", role: "status" },
    all.map(({ kind, caption: [headline, detail], picture: name }) =>
      h("p", { class: kind },
        picture(name),
        h("span", {}, h("b", {}, headline), h("small", {}, detail)))));
}

function picker({ act, cards, least, most }, notes, explain, answer) {
  const toggle = (at) => {
    // One too many takes the place of the earliest.
    picked = picked.includes(at) ? picked.filter((each) => each !== at) : [...picked, at].slice(-most);
    explain(cards[at]);
  };
  const missing = least - picked.length;
  const take = [
    trc("move in cards", "Take none"),
    trc("move in cards", "Take it"),
    trc("move in cards", "Take both"),
  ][picked.length];
  const [lay, lose] = [trc("move in cards", "Lay them"), trc("move in cards", "Lose it")];
  const verb = { lay, lose, take }[act];
  const pick = picked.length
    ? trn("Pick {count} more", "Pick {count} more", missing)
    : trn("Pick {count}", "Pick {count}", missing);
  return h("section", { class: "controls picker stack", key: `picker-${turn}` },
    h("div", { class: "fan" },
      cards.map((card, at) =>
        face(card, notes, { "aria-pressed": String(picked.includes(at)), onclick: () => toggle(at) }))),
    h("button", {
      class: classes("big confirm", picked.length && missing <= 0 && "yes"),
      disabled: missing > 0,
      onclick: () => answer({ act, cards: picked.map((at) => cards[at]) }),
    }, missing > 0 ? pick : verb));
}

function buttons(offered, notes, answer) {
  return h("section", { class: "controls options", key: `options-${turn}` },
    offered.map(({ choice, label: [words, detail], picture: name, points }) =>
      h("button", {
        class: name === "broken-dryer" && "broken",
        style: { "--tint": points ? notes[name].tint : "var(--cream)" },
        onclick: () => answer(choice),
      },
        picture(name),
        h("span", {}, words, points && h("b", { class: "points" }, points)),
        detail && h("small", {}, detail))));
}

function face(card, notes, properties, tag = "button") {
  const { name, short_name, points, tint } = notes[card];
  const look = { class: classes("face", !points && "ghost"), style: { "--tint": tint } };
  return h(tag, { ...look, "aria-label": name, ...properties },
    h("span", {}, short_name),
    picture(card),
    points && h("span", {}, points));
}

function socks(cards, notes) {
  return cards.map((card) =>
    h("span", { class: "small-sock", style: { "--tint": notes[card].tint } },
      picture(card, notes[card].name),
      notes[card].points));
}

function player(at, { name, score }, ...before) {
  return h("header", {},
    before,
    h("img", { src: `/art/socks/${at}.svg`, alt: "" }),
    h("h3", { dir: "auto" }, name),
    h("b", {}, figure(score)));
}

// This player's own comes first.
function laundry({ hand: { table, seat }, standings, notes }) {
  const load = (machine, word, note, cards) =>
    h("div", { class: classes("load", machine === "broken-dryer" && "broken") },
      h("figure", {}, picture(machine), h("figcaption", {}, word)),
      h("div", {}, note && h("p", {}, note), socks(cards, notes)));
  return h("section", { class: "laundry stack", key: "laundry" },
    h("h3", {}, tr("Everyone’s laundry")),
    [...standings.slice(seat), ...standings.slice(0, seat)].map(({ seat: at, washer, dryer }) => {
      const there = table.seats[at];
      return h("div", { class: "player stack" },
        player(at, there),
        load("washer", trc("laundry", "Washer"), washer, there.washer),
        load(there.broken ? "broken-dryer" : "dryer", trc("laundry", "Dryer"), dryer, there.dryer));
    }));
}

function finalScores({ hand: { table }, caption: [headline], standings, notes }) {
  const ranked = [...standings].sort((one, other) => one.place - other.place);
  const mark = (place) =>
    place === 1
      ? h("img", { src: "/art/icons/trophy.svg", alt: "1" })
      : h("span", { class: "place" }, place);
  return [
    h("section", { class: "card final", key: "final", "aria-label": tr("Final scores") },
      h("h2", {}, headline),
      ranked.map(({ seat, place }) =>
        h("div", { class: classes("player", place === 1 && "won") },
          player(seat, table.seats[seat], mark(place))))),
    h("p", { class: "caption rematch", key: "rematch" }, tr("For a rematch, keep this page open.")),
    h("section", { class: "laundry stack", key: "baskets" },
      h("h3", {}, tr("Everyone’s baskets")),
      ranked.map(({ seat }) =>
        h("div", { class: "player stack" },
          player(seat, table.seats[seat]),
          h("div", { class: "basket" }, socks(table.seats[seat].basket, notes))))),
  ];
}

function picture(name, alt = "") {
  return h("img", { src: `/art/supernatural/${name}.svg`, alt, draggable: "false" });
}
