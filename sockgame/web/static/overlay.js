// The score for a stream. It is clear wherever it has nothing true to say.

import { SIGNALS, scores } from "./board.js";
import { classes, h, show } from "./dom.js";
import { Link, tokenInAddress } from "./link.js";
import { tr } from "./text.js";

const link = new Link(tokenInAddress(), draw);
const number = Number(new URLSearchParams(location.search).get("table") ?? 1);

function draw() {
  const root = document.getElementById("page");
  if (link.state === "refused") {
    return show(root, h("p", { class: "ticker" }, tr("Copy the overlay’s address from the TV again")));
  }
  const here = (link.state === "live" && link.feeds.boards?.filter((b) => b.number === number)) || [];
  // A phone may have begun the table's next match while the TV still shows the last one's winner.
  const board = here.find(({ showing }) => showing.stage.moment !== "won") ?? here[0];
  if (!board) return show(root);
  // While it is paused only the score still stands: the round's item or verdict is old news.
  if (board.paused) return show(root, ticker(tr("Paused")), scores(board.showing));
  const { stage, title } = board.showing;
  const idle = stage.moment === "spin" || stage.moment === "spinning";
  const counting = ["call", "search"].includes(stage.moment) && board.signal !== "stop";
  const signal = counting && (SIGNALS[board.signal] ?? board.signal_words);
  const words = signal || (idle ? title : stage.headline);
  show(root, ticker(words, stage, signal && board.signal), scores(board.showing));
}

function ticker(words, { picture, award, badges } = {}, look = "") {
  const aside = award ?? badges?.join(" · ");
  return h("p", { class: classes("ticker", look), key: words },
    picture && h("img", { src: picture, alt: "" }),
    h("b", { dir: "auto" }, words), aside && h("span", { dir: "auto" }, aside));
}
