// The pages' buttons, fields and sheets.

import { classes, h, longestWord } from "./dom.js";
import { tr } from "./text.js";

// What has been typed into each form, and why it was last refused, by the form's key.
export const forms = { typed: {}, problems: {}, onChange() {} };

export function forgetForms(isOver) {
  for (const each of [forms.typed, forms.problems]) {
    for (const key in each) if (isOver(key)) delete each[key];
  }
}

// Takes no second tap or submit while the answer to the first is awaited.
function oneAtATime(work) {
  return async (event) => {
    const element = event.currentTarget;
    if (event.type === "submit") event.preventDefault();
    if (element.sending) return;
    element.sending = true;
    try {
      await work(event);
    } finally {
      element.sending = false;
    }
  };
}

export function button(label, onclick, look = "plain", more = {}) {
  return h("button", { type: "button", class: look, onclick: oneAtATime(onclick), ...more }, label);
}

// For one that may rightly be tapped twice running.
export const REPEATS = { "data-repeats": true };

// `tabs` gives each one's label by its name. The one that is `asking` has a dot.
export function tabBar(tabs, shown, onPick, asking) {
  const tab = ([name, label]) =>
    button(label, () => onPick(name), classes("tab", name === shown && "on", name === asking && "asks"));
  return h("nav", { key: "tabs", style: { "--letters": Object.values(tabs).join("").length } },
    Object.entries(tabs).map(tab));
}

// A button that shows what the station holds, as a checkbox would not until it had answered.
export function tickButton(label, ticked, onclick) {
  return button([h("i"), h("span", { dir: "auto" }, label)], onclick, "tick",
    { key: `tick ${label}`, role: "checkbox", "aria-checked": String(ticked) });
}

// An item's picture over its name. One with no picture yet shows the camera.
export function tile(label, src, onclick, more = {}) {
  const picture = h("img", { src: src ?? "/art/icons/camera.svg", alt: "", loading: "lazy" });
  return button([picture, h("span", { dir: "auto" }, label)], onclick, "plain", more);
}

// `names` decide how many go abreast. Give them all where a search hides some, so that none jumps.
export function tileGrid(tiles, names = tiles.map((each) => each.textContent)) {
  return h("div", { class: "items", key: "items", style: longestWord(...names) }, tiles);
}

// A heading over a line of small print, for a button or a row.
export function twoLines(heading, detail) {
  return h("span", { class: "words" }, h("b", { dir: "auto" }, heading), h("span", { dir: "auto" }, detail));
}

export function field(label, name, { lines, value = "", ...more } = {}) {
  const common = { name, dir: "auto", autocomplete: "off", ...more };
  const input = lines
    ? h("textarea", { rows: lines, ...common }, value)
    : h("input", { value, ...common });
  return h("label", { class: "field", key: `field ${name}` }, h("span", {}, label), input);
}

export function numberField(label, name, more = {}) {
  return field(label, name, { type: "number", inputmode: "numeric", min: 1, max: 999, ...more });
}

// `options` are [value, text]. A browser ignores a patch to a box that has been used, so a new choice or new
// options make a new box.
export function selectField(label, options, chosen, onPick) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  const onchange = ({ target }) => onPick(options[target.selectedIndex][0]);
  return h("label", { class: "field", key: `select ${label}` }, h("span", { dir: "auto" }, label),
    h("select", { onchange, key: [chosen, ...options].join() }, options.map(option)));
}

export function choice(type, name, value, checked, ...words) {
  const input = h("input", { type, name, value, checked });
  return h("label", { class: "choice", key: `${name} ${value}` }, input, h("span", {}, words));
}

// `onSubmit` gets the fields by name. If it resolves to an {error}, the form shows that.
export function form(key, onSubmit, ...children) {
  const onsubmit = oneAtATime(async ({ currentTarget: element }) => {
    const reply = await onSubmit(Object.fromEntries(new FormData(element)));
    forms.problems[key] = reply?.error;
    forms.onChange();
    if (reply?.error) element.lastChild.scrollIntoView({ block: "nearest" });
  });
  const oninput = ({ target: { type, name, value, checked } }) => {
    if (type !== "file") (forms.typed[key] ??= {})[name] = type === "checkbox" ? checked : value;
    delete forms.problems[key];
    forms.onChange();
  };
  const element = h("form", { key, onsubmit, oninput }, children);
  for (const input of element.elements) putBack(input, forms.typed[key]?.[input.name]);
  if (forms.problems[key]) element.lastChild.prepend(problem(forms.problems[key]));
  return element;
}

// As attributes, since only those are patched into the page.
function putBack(input, typed) {
  if (typed === undefined) return;
  if (input.type === "checkbox") input.defaultChecked = typed;
  else if (input.type === "radio") input.defaultChecked = input.value === typed;
  else input.defaultValue = typed;
}

export function problem(text) {
  return h("p", { class: "problem", role: "alert", dir: "auto", key: "problem" }, text);
}

// Ends a form. It stays in sight, however long the form is.
export function submit(label, look = "go") {
  return h("div", { class: "pinned", key: "submit" },
    h("button", { type: "submit", class: classes("big", look), key: "submit" }, label));
}

// `onBack` is for a sheet that was opened from another.
export function sheet(title, onClose, onBack, ...children) {
  const onclick = (event) => event.target === event.currentTarget && onClose();
  return h("div", { class: "veil", key: `sheet ${title}`, onclick },
    h("section", { class: "sheet", role: "dialog", "aria-label": title },
      h("header", {}, h("h2", { dir: "auto" }, title),
        onBack ? button(tr("Back"), onBack) : button(tr("Close"), onClose)),
      h("div", { class: "sheet-body" }, children)));
}

export function names(text) {
  return text.split(/[,，、]/).map((name) => name.trim()).filter(Boolean);
}
