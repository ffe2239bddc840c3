// The photo page: take a photo, name it, next.

import { h, show } from "./dom.js";
import { button, field, forgetForms, form, problem, sheet, submit, tile, tileGrid } from "./forms.js";
import { addressWith, refereeToken } from "./link.js";
import { joiningView, lostStrip, notice, toast } from "./notices.js";
import { Outbox } from "./outbox.js";
import { itemSheet, setsSheet } from "./photo_sheets.js";
import { tr } from "./text.js";

const SCAN = tr("On the TV, choose Items, then Photograph a new set.");
const SENT_AHEAD = 2;
const INPUTS = { camera: { capture: "environment" }, one: {}, many: { multiple: true } };

let lastKey = 0;

const app = {
  set: null,
  sheet: null,
  unnamed: [], // Each may have a `photo`. One that was refused comes back with its `name` and `error`.

  // A browser opens the camera only straight from a tap, so nothing may be awaited before this.
  pick(kind, onPhotos) {
    const input = h("input", { type: "file", accept: "image/*", hidden: true, ...INPUTS[kind] });
    const { most_bytes: mostBytes, too_big: tooBig } = app.set;
    const photo = (file) => ({ file, error: file.size > mostBytes ? tooBig : null });
    input.onchange = () => input.files.length && onPhotos([...input.files].map(photo));
    // Safari forgets an input that is not in the page.
    document.querySelector("body > input")?.remove();
    document.body.appendChild(input).click();
  },

  toName(photos) {
    app.unnamed.unshift(...photos.map((photo) => ({ photo, key: ++lastKey })));
    app.draw();
  },

  async put(item) {
    const sent = { set: app.set.name, key: ++lastKey, ...item };
    const saving = app.outbox.put(sent);
    app.closeSheet();
    const { value, error } = await saving;
    if (error) app.unnamed.push({ ...sent, key: ++lastKey, error });
    app.hear(value);
  },

  replacePicture: (name, picture) => app.put({ name, ...picture, replacing: true }),

  async change(change) {
    const { value, error } = await app.outbox.ask("change", { set: app.set.name, ...change });
    if (error) return toast(error);
    app.sheet = null;
    app.hear(value);
  },

  async openSet(name) {
    const { value, error } = await app.outbox.insist(`set?${new URLSearchParams({ name })}`);
    if (error && !app.set && name) return app.openSet("");
    if (error) return app.outbox.state === "refused" || toast(error);
    // Android may reload the page on its way back from the camera.
    history.replaceState(null, "", addressWith("set", value.name));
    Object.assign(app, { set: value }).closeSheet();
  },

  hear(set) {
    if (set?.name === app.set.name) app.set = set;
    app.draw();
  },

  openSheet(draw) {
    forgetForms((key) => !key.startsWith("name "));
    Object.assign(app, { sheet: draw }).draw();
  },

  closeSheet: () => app.openSheet(null),

  draw() {
    const { outbox, set, unnamed } = app;
    const root = document.getElementById("page");
    if (!set || outbox.state === "refused") {
      const state = outbox.state === "live" ? "joining" : outbox.state;
      return show(root, joiningView({ feeds: {}, token: outbox.token, state }, SCAN));
    }
    for (const { photo } of unnamed.slice(0, SENT_AHEAD)) if (photo && !photo.error) outbox.upload(photo);
    const [title, ...contents] = app.sheet?.() ?? [];
    const formBefore = root.querySelector("main form");
    show(root,
      lostStrip(outbox),
      h("main", { class: "scroll", key: "photos" },
        h("header", { key: "head" },
          h("h1", { dir: "auto" }, set.name), button(tr("Sets"), () => app.openSheet(setsSheet(app)))),
        notice(set.problem),
        unnamed.length ? namingCard(unnamed[0]) : cameraCard(),
        progress(),
        itemTiles()),
      title && sheet(title, app.closeSheet, null, contents));
    const formNow = root.querySelector("main form");
    if (formNow !== formBefore && !app.sheet) formNow?.elements.name.focus();
  },
};

function cameraCard() {
  return h("section", { class: "card", key: "camera" },
    button([h("img", { src: "/art/icons/camera.svg", alt: "" }), tr("Take a photo")],
      () => app.pick("camera", app.toName), "big go shutter"),
    h("div", { class: "row" },
      button(tr("From the gallery"), () => app.pick("many", app.toName)),
      button(tr("Just a name"), () => app.toName([null]))),
    !app.set.items.length && h("p", { class: "quiet" },
      tr("One thing at a time, close up, on a plain table. Where a photo was taken is not kept.")));
}

function namingCard(entry) {
  const { photo, key } = entry;
  const error = photo ? photo.error ?? entry.error : entry.error;
  const leave = () => app.unnamed.splice(app.unnamed.indexOf(entry), 1);
  const save = (name, replacing = false) => {
    leave();
    app.put({ set: entry.set ?? app.set.name, name, photo, picture: entry.picture, replacing });
  };
  const saveAndGoOn = (name) => {
    if (photo?.error) return retake();
    save(name, name === entry.name && Boolean(entry.replacing));
    if (app.unnamed.length) return;
    if (photo) app.pick("camera", app.toName);
    else app.toName([null]);
  };
  const retake = () => app.pick("camera", ([fresh]) => {
    Object.assign(entry, { photo: fresh, error: null });
    app.draw();
  });
  const saveAndStop = ({ target: { form } }) => form.reportValidity() && save(form.elements.name.value);
  const taken = entry.error && app.set.items.some(({ name }) => sameName(name, entry.name));
  const onward = photo && app.unnamed.length === 1 ? tr("Next photo") : tr("Next");
  return h("section", { class: "card", key: `naming ${key}` },
    error && problem(error),
    form(`name ${key}`, ({ name }) => saveAndGoOn(name),
      photo && !photo.error && h("img", {
        class: photo.preview ? "photo" : "photo sending", key: "photo", alt: "",
        src: photo.preview ?? "/art/icons/camera.svg",
      }),
      field(tr("What is it?"), "name", {
        value: entry.name ?? "", required: !photo?.error, pattern: ".*\\S.*", enterkeyhint: "next",
        maxlength: app.set.longest_name, autocapitalize: "sentences",
      }),
      submit(photo?.error ? tr("Take another") : onward),
      h("div", { class: "row", key: "more" },
        !photo?.error && button(tr("Done"), saveAndStop),
        photo && !photo.error && button(tr("Retake"), retake),
        button(photo ? tr("Discard") : tr("Cancel"), () => leave() && app.draw()))),
    photo && !photo.error && (taken
      ? button(tr("Replace its picture"), () => save(entry.name, true), "plain", { key: "replace" })
      : namesWanting(saveAndGoOn)));
}

// So that a set that was typed or imported is photographed with no typing.
function namesWanting(onName) {
  const coming = (name) => app.outbox.unsaved.some((item) => sameName(item.name, name));
  const wanting = app.set.items.filter(({ name, own }) => !own && !coming(name));
  return wanting.length > 0 && h("div", { class: "names", key: "names" },
    h("p", { class: "quiet" }, tr("Or is it one of these?")),
    wanting.map(({ name }) => button(name, () => onName(name), "plain", { key: name, dir: "auto" })));
}

function progress() {
  const { items, playable, in_use: inUse } = app.set;
  const sending = app.outbox.unsaved.length;
  const counts = [
    tr("Saved: {count}", { count: items.length }),
    sending > 0 && tr("Sending: {count}", { count: sending }),
    app.unnamed.length > 1 && tr("To name: {count}", { count: app.unnamed.length }),
    inUse && tr("In use"),
  ];
  return [
    h("p", { class: "caption", role: "status", key: "counts" }, counts.filter(Boolean).join(" · ")),
    playable && !inUse && button(tr("Play with this set"), () => app.change({ say: "use" }), "yes", { key: "use" }),
  ];
}

function itemTiles() {
  const coming = app.outbox.unsaved.filter(({ set }) => set === app.set.name);
  const saved = app.set.items.filter((item) => !coming.some(({ name }) => sameName(name, item.name)));
  return tileGrid([
    ...saved.map((item) =>
      tile(item.name, item.src, () => app.openSheet(itemSheet(app, item)), { key: `saved ${item.name}` })),
    ...coming.map(({ name, photo, src, key }) =>
      tile(name, photo?.preview ?? src, null, { key: `coming ${key}`, disabled: true })),
  ].reverse());
}

// Only for what the page shows. The station decides which names are the same.
function sameName(one, other) {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

app.outbox = new Outbox(refereeToken(), app.draw);
addEventListener("hashchange", () => location.reload());
addEventListener("beforeunload", (event) => {
  if (app.outbox.unsaved.length && app.outbox.state !== "refused") event.preventDefault();
});
// The TV may have changed the set meanwhile.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden || !app.set || app.outbox.unsaved.length) return;
  const before = app.set;
  const { value } = await app.outbox.insist(`set?${new URLSearchParams({ name: before.name, again: 1 })}`);
  if (app.set === before) app.hear(value);
});
app.draw();
if (app.outbox.token) app.openSet(new URLSearchParams(location.search).get("set") ?? "");
