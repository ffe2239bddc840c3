// The spectators' code and the overlay's address, for a table that cannot see the TV.

import { h } from "./dom.js";
import { field } from "./forms.js";

export function shareView(app) {
  const { links, boards } = app.link.feeds;
  if (!links) return h("main", { key: "share" });
  const copyable = (label, name, value) =>
    field(label, name, { value, readonly: true, onfocus: (event) => event.target.select() });
  const overlay = (number) => {
    const address = number > 1 ? links.overlay.replace("#", `?table=${number}#`) : links.overlay;
    const label = number > 1 ? `Table ${number}` : "The TV’s table";
    return copyable(label, `overlay${number}`, location.origin + address);
  };
  return h("main", { class: "scroll", key: "share" },
    h("div", { class: "card" },
      h("h2", {}, "Watch live"),
      h("img", { class: "qr", src: links.qr, alt: "The spectators' QR code" }),
      copyable("Anyone can scan this. It only watches", "watch", links.watch)),
    h("div", { class: "card" },
      h("h2", {}, "Score overlay"),
      h("p", { class: "quiet" }, "In OBS, add a Browser source of 1920\u00a0×\u00a01080 with this address."),
      [...new Set([1, ...boards.map((board) => board.number)])].map(overlay)));
}
