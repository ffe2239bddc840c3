// The TV's keys and its keyboard, on a phone.

import { h } from "./dom.js";
import { REPEATS, button, field, form, problem, submit } from "./forms.js";
import { tr, trc } from "./text.js";

const ARROW_NAMES = {
  up: trc("arrow", "up"), left: trc("arrow", "left"), right: trc("arrow", "right"), down: trc("arrow", "down"),
};
const ARROWS = Object.keys(ARROW_NAMES);
const OK = "ok";
const BACK = "back";

export function press(app, action) {
  if (!app.takeTap()) return;
  const [screen] = app.link.feeds.screen;
  app.link.tell({ say: "press", action, screen, revision: app.tvBoard()?.revision ?? null });
}

// The hints in the TV's footer, as buttons.
export function offers(app, but = []) {
  const [, screen] = app.link.feeds.screen;
  return screen.offers
    .filter(({ action }) => !ARROWS.includes(action) && !but.includes(action))
    .map(({ action, label }) =>
      button(label, () => press(app, action), action === OK ? "go" : "plain", { key: action }));
}

export function keysView(app, ...extras) {
  const [, { title, detail, offers: hints }] = app.link.feeds.screen;
  const label = (action, usual) => hints.find((hint) => hint.action === action)?.label ?? usual;
  const arrow = (action) =>
    button(h("i"), () => void app.link.tell({ say: "press", action }), `arrow ${action}`,
      { "aria-label": ARROW_NAMES[action], ...REPEATS });
  return h("main", { class: "keys", key: "keys" },
    h("p", { class: "caption" }, tr("On the TV")),
    h("h1", { dir: "auto" }, title || "The Sock Game"),
    detail && h("p", { class: "detail", dir: "auto", key: "detail" }, detail),
    h("div", { class: "pad", key: "pad" }, ARROWS.map(arrow)),
    h("div", { class: "controls" },
      h("div", { class: "row wrap" }, offers(app, [OK, BACK]), extras),
      h("div", { class: "main" },
        button(label(BACK, tr("Back")), () => press(app, BACK), "big plain"),
        button(label(OK, tr("OK")), () => press(app, OK), "big go"))));
}

export function promptView(app, ...extras) {
  const [serial, { prompt, detail }] = app.link.feeds.screen;
  const send = ({ text }) => app.link.ask({ say: "text", text, screen: serial });
  const shape = { value: prompt.text, maxlength: prompt.max_length, enterkeyhint: "send" };
  return h("main", { class: "scroll", key: "prompt" },
    h("p", { class: "caption" }, tr("The TV is asking")),
    h("div", { class: "card" }, form(`prompt ${prompt.label} ${prompt.text}`, send,
      field(prompt.label, "text", prompt.many_lines ? { ...shape, lines: 9 } : shape),
      detail && h("p", { class: "quiet", dir: "auto", key: "detail" }, detail),
      prompt.problem && problem(prompt.problem),
      submit(tr("Send to the TV")))),
    h("div", { class: "row" }, button(tr("Cancel"), () => press(app, BACK)), extras));
}
