// The score for a stream. It is clear wherever it has nothing true to say.

import { scores } from "./board.js";
import { classes, h, show } from "./dom.js";
import { Link, tokenInAddress } from "./link.js";

const SIGNALS = { ready: "Ready…", steady: "Steady…", go: "GO!" };
const link = new Link(tokenInAddress(), draw);
const number = Number(new URLSearchParams(location.search).get("table") ?? 1);

function draw() {
  const root = document.getElementById("page");
  if (link.state === "refused") {
    return show(root, h("p", { class: "ticker" }, "Copy the overlay’s address from the TV again"));
  }
  const board = link.state === "live" && link.feeds.boards?.find((b) => b.number === number);
  if (!board) return show(root);
  const { stage, title } = board.showing;
  const idle = stage.moment === "spin" || stage.moment === "spinning";
  const signal = ["call", "search"].includes(stage.moment) && (SIGNALS[board.signal] ?? board.signal_words);
  const words = board.paused ? "Paused" : signal || (idle ? title : stage.headline);
  const aside = stage.award ?? stage.badges?.join(" · ");
  show(root,
    h("p", { class: classes("ticker", signal && board.signal), key: words },
      stage.picture && h("img", { src: stage.picture, alt: "" }),
      h("b", { dir: "auto" }, words), aside && h("span", { dir: "auto" }, aside)),
    scores(board.showing));
}
