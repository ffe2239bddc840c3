// A table's scores and its one big thing, for referees and spectators alike.

import { classes, fitted, h } from "./dom.js";
import { twoLines } from "./forms.js";
import { tr } from "./text.js";

export const SIGNALS = { ready: tr("Ready…"), steady: tr("Steady…"), go: tr("GO!"), stop: tr("Stop!") };
const ICONS = { won: "icons/trophy", choose: "specials/blank" };

export function sock(team) {
  return h("img", { class: "sock", src: `/art/socks/${team}.svg`, alt: "" });
}

export function caption({ name, showing }) {
  return h("p", { class: "caption", key: "caption" }, `${name} · ${showing.title}`);
}

export function scores({ sides }) {
  const side = ({ name, score, player, note, lit }, team) =>
    h("div", { class: classes("side", `team${team}`, lit && "lit") },
      sock(team),
      h("div", { class: "who" }, fitted("b", name, name.length > 12 && "long"),
        player && h("span", { dir: "auto" }, player), note && h("em", {}, note)),
      h("output", { key: `score ${score}`, "aria-label": name }, score));
  return h("div", { class: classes("scores", `of${sides.length}`, sides.length > 4 && "crowd"), key: "scores" }, sides.map(side));
}

export function stage(board, signal = board.signal) {
  const now = board.showing.stage;
  if (board.paused) return card("paused", "paused", fitted("h1", tr("Paused")));
  const words = SIGNALS[signal] ?? board.signal_words;
  if (words && ["call", "search"].includes(now.moment)) {
    const lamp = (name) => h("i", { class: classes(name, name === signal && "on") });
    return card(signal, `signal ${signal}`,
      SIGNALS[signal] && h("div", { class: "lamps" }, ["ready", "steady", "go"].map(lamp)),
      fitted("h1", SIGNALS[signal] ? words.replaceAll(" ", "\u00a0") : words),
      h("p", { dir: "auto" }, now.headline), also(now), badges(now));
  }
  const look = classes(now.moment, now.foul && "foul", "team" in now && `team${now.team}`);
  const long = now.headline.length > (now.also ? 15 : 22);
  return card(now.moment + now.headline, look,
    picture(now),
    fitted("h1", now.headline, long && "long"),
    also(now),
    now.detail && h("p", { dir: "auto" }, now.detail),
    now.award && h("p", { class: "award", dir: "auto" }, now.award),
    badges(now));
}

export function roundLine({ index, item, words, team }) {
  return [
    h("span", { class: classes("number", team !== undefined && `team${team}`) }, index + 1),
    twoLines(item, words),
  ];
}

function card(key, look, ...parts) {
  return h("section", { key: `stage ${key}`, class: `stage ${look}`, "aria-live": "polite" }, parts);
}

function also(now) {
  return Boolean(now.also) && h("p", { class: "also" }, now.also);
}

function badges({ badges = [] }) {
  return badges.length > 0 && h("div", { class: "badges" }, badges.map((b) => h("span", {}, b)));
}

function picture({ moment, picture }) {
  if (moment === "spin" || moment === "spinning") {
    return h("div", { class: "picture" }, h("div", { class: "wheel" }, h("i")));
  }
  const src = picture ?? (ICONS[moment] && `/art/${ICONS[moment]}.svg`);
  return src && h("div", { class: "picture" }, h("img", { src, alt: "" }));
}
