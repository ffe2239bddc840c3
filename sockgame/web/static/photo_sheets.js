// The sheets of the photo page: one item, the drawings, and the sets.

import { h } from "./dom.js";
import { button, field, form, selectField, submit, tile, tileGrid } from "./forms.js";
import { toast } from "./notices.js";
import { tr } from "./text.js";

const SEARCH_AFTER_MS = 250;

export function itemSheet(app, { name, src, own }) {
  const rename = ({ to }) => app.change({ say: "rename", name, to });
  const remove = () => app.openSheet(() => [tr("Remove “{name}”?", { name }),
    button(tr("Remove it"), () => app.change({ say: "remove", name }), "no"),
    button(tr("Keep it"), app.closeSheet)]);
  const givePhoto = ([photo]) => app.replacePicture(name, { photo });
  return () => [name,
    h("img", { class: "photo", src, alt: "" }),
    button(tr("Take its photo"), () => app.pick("camera", givePhoto), "big go"),
    h("div", { class: "row" },
      button(tr("From the gallery"), () => app.pick("one", givePhoto)),
      button(tr("Pick a drawing"), () => app.openSheet(drawingsSheet(app, name)))),
    own && button(tr("Take the picture off"), () => app.replacePicture(name, {})),
    form("rename", rename,
      field(tr("Name"), "to", { value: name, required: true }),
      h("div", { class: "row" }, h("button", { type: "submit" }, tr("Rename")), button(tr("Remove"), remove)))];
}

function drawingsSheet(app, name) {
  let shown = null, asked, timer;
  const look = async (wanted) => {
    asked = wanted;
    const { value, error } = await app.outbox.ask(`drawings?${new URLSearchParams(wanted)}`);
    if (asked !== wanted) return;
    if (error) return toast(error);
    shown = value;
    app.draw();
  };
  const oninput = ({ target }) => {
    clearTimeout(timer);
    timer = setTimeout(() => look({ search: target.value }), SEARCH_AFTER_MS);
  };
  const shelves = () => [["", ""], ...(shown?.shelves ?? []).map((shelf) => [shelf, shelf])];
  const drawing = ({ name: label, picture, src }) =>
    tile(label, src, () => app.replacePicture(name, { picture, src }), { key: picture });
  look({ search: name });
  return () => [tr("A drawing for “{name}”", { name }),
    field(tr("Search"), "search", { type: "search", value: name, oninput }),
    selectField(tr("Or browse…"), shelves(), asked.shelf ?? "", (shelf) => look({ shelf })),
    shown?.found.length === 0 && h("p", { key: "none" }, tr("No drawing is called that. Try another word.")),
    tileGrid(shown?.found.map(drawing) ?? []),
    h("p", { class: "quiet", key: "credit" }, tr("Emoji drawings by OpenMoji (openmoji.org), CC BY-SA 4.0"))];
}

export function setsSheet(app) {
  const other = (name) => name !== app.set.name && button(name, () => app.openSet(name));
  return () => [tr("Which set?"),
    app.set.sets.map(other),
    form("new set", ({ name }) => app.openSet(name),
      field(tr("A new set’s name"), "name", { required: true, maxlength: app.set.longest_name }),
      submit(tr("Begin it")))];
}
