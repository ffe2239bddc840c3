// The codes for spectators, buttons and the overlay, for a table that cannot see the TV.

import { h } from "./dom.js";
import { button, field } from "./forms.js";
import { tr } from "./text.js";

export function shareView(app) {
  const { links, boards } = app.link.feeds;
  if (!links) return h("main", { key: "share" });
  const copyable = (label, name, value) =>
    field(label, name, { value, readonly: true, onfocus: (event) => event.target.select() });
  const overlay = (number) => {
    const address = number > 1 ? links.overlay.replace("#", `?table=${number}#`) : links.overlay;
    const label = number > 1 ? tr("Table {number}", { number }) : tr("The TV’s table");
    return copyable(label, `overlay${number}`, location.origin + address);
  };
  return h("main", { class: "scroll", key: "share" },
    h("div", { class: "card" },
      h("h2", {}, tr("Watch live")),
      h("img", { class: "qr", src: links.qr, alt: tr("The spectators' QR code") }),
      copyable(tr("Anyone can scan this. It only watches"), "watch", links.watch)),
    h("div", { class: "card" }, h("h2", {}, tr("Buttons for the TV’s game")), buttonsCode(app, 0)),
    h("div", { class: "card" },
      h("h2", {}, tr("Your own items")),
      button(tr("Photograph items"), () => location.assign(`/photos${location.search}#${app.link.token}`))),
    h("div", { class: "card" },
      h("h2", {}, tr("Score overlay")),
      h("p", { class: "quiet" }, tr("In OBS, add a Browser source of 1920\u00a0×\u00a01080 with this address.")),
      [...new Set([1, ...boards.map((board) => board.number)])].map(overlay)));
}

export function buttonsSheet(app, board) {
  return [tr("Phones as buttons"), buttonsCode(app, board.on_phone ? board.number : 0)];
}

function buttonsCode(app, table) {
  const code = app.link.feeds.links?.buttons?.[table];
  return code && [
    h("img", { class: "qr", src: code.qr, alt: tr("The buttons' QR code") }),
    h("p", { class: "quiet" },
      tr("Scan it with one tablet that lies between the players, or with a phone for each team.")),
    h("a", { class: "quiet", href: code.link, target: "_blank" }, tr("Use this device"))];
}
