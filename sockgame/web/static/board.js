// A table's scores and its one big thing, for referees and spectators alike.

import { classes, h, longestWord } from "./dom.js";
import { tr } from "./text.js";

export const SIGNALS = { ready: tr("Ready…"), steady: tr("Steady…"), go: tr("GO!"), stop: tr("Stop!") };
const ICONS = { won: "icons/trophy", choose: "specials/blank" };

export function sock(team) {
  return h("img", { class: "sock", src: `/art/socks/${team}.svg`, alt: "" });
}

export function scores({ sides }) {
  const side = ({ name, score, player, note, lit }, team) =>
    h("div", { class: classes("side", `team${team}`, lit && "lit") },
      sock(team),
      h("div", { class: "who" }, h("b", { dir: "auto", class: name.length > 12 && "long" }, name),
        player && h("span", { dir: "auto" }, player), note && h("em", {}, note)),
      h("output", { key: `score ${score}`, "aria-label": name }, score));
  return h("div", { class: classes("scores", `of${sides.length}`, sides.length > 4 && "crowd"), key: "scores" }, sides.map(side));
}

export function stage(board, signal = board.signal) {
  const now = board.showing.stage;
  if (board.paused) return card("paused", "paused", h("h1", {}, tr("Paused")));
  const words = SIGNALS[signal] ?? board.signal_words;
  if (words && ["call", "search"].includes(now.moment)) {
    const lamp = (name) => h("i", { class: classes(name, name === signal && "on") });
    return card(signal, `signal ${signal}`,
      SIGNALS[signal] && h("div", { class: "lamps" }, ["ready", "steady", "go"].map(lamp)),
      h("h1", { dir: "auto", style: SIGNALS[signal] ? { "--letters": words.length } : longestWord(words) }, words),
      h("p", { dir: "auto" }, now.headline), also(now), badges(now));
  }
  const look = classes(now.moment, now.foul && "foul", "team" in now && `team${now.team}`);
  const long = now.headline.length > (now.also ? 15 : 22);
  return card(now.moment + now.headline, look,
    picture(now),
    h("h1", { dir: "auto", class: long && "long", style: longestWord(now.headline) }, now.headline),
    also(now),
    now.detail && h("p", { dir: "auto" }, now.detail),
    now.award && h("p", { class: "award", dir: "auto" }, now.award),
    badges(now));
}

export function notices(board) {
  return board.notices.map((text) => h("p", { class: "notice", key: text }, text));
}

export function roundLine({ index, item, words, team }) {
  return [
    h("span", { class: classes("number", team !== undefined && `team${team}`) }, index + 1),
    h("span", { class: "words" }, h("b", { dir: "auto" }, item), h("span", { dir: "auto" }, words)),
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
