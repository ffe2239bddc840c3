// What a page says about itself: a passing word, a warning, or why it has nothing else to show.

import { fitted, h, show } from "./dom.js";
import { tr } from "./text.js";

const TOAST_MS = 4500;

let toastTimer;
export function toast(text) {
  const banner = document.getElementById("banner");
  show(banner, h("p", { class: "toast", key: String(Math.random()) }, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export function clearToast() {
  show(document.getElementById("banner"));
}

export function notice(text) {
  return text && h("p", { class: "notice", key: text }, text);
}

// What to show in place of a page that has nothing to draw yet, or null.
export function joiningView(link, whereToScan) {
  if (link.feeds.role) return null;
  const [headline, detail] = {
    joining: [tr("Joining…"), ""],
    lost: [tr("Looking for the station…"), tr("Is this phone on the same Wi-Fi?")],
    full: [tr("Full house"), tr("Too many phones have joined. This page will keep trying.")],
    refused: [link.token ? tr("This code no longer works") : tr("Scan to join"), whereToScan],
  }[link.state];
  return waiting(headline, detail);
}

export function waiting(headline, ...details) {
  const socks = [0, 1].map((team) => h("img", { src: `/art/socks/${team}.svg`, alt: "" }));
  return h("section", { class: "interlude", key: "waiting" },
    h("div", { class: "pair" }, socks),
    fitted("h1", headline),
    details.map((detail) => h("p", {}, detail)));
}

export function lostStrip(link) {
  const lost = link.state !== "live";
  return lost && h("p", { class: "lost-strip", key: "lost", role: "alert" }, tr("Reconnecting…"));
}
