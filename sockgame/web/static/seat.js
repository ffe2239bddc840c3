// A player's private page. The game's own module in rooms/ draws it.

import { h, show } from "./dom.js";
import { Link, joiningView, lostStrip, tokenInAddress, waiting } from "./link.js";

const link = new Link(tokenInAddress(), draw);
const strip = h("div");
const room = h("main", { class: "scroll room" });
let game = null;
let loading = false;

async function load(page) {
  loading = true;
  const styled = new Promise((onload, onerror) => document.head.append(
    h("link", { rel: "stylesheet", href: `/static/rooms/${page}.css`, onload, onerror })));
  // Nothing is drawn before its style has come, or the cards would move under a thumb.
  const both = Promise.all([import(`./rooms/${page}.js`), styled]);
  // A browser remembers a failed import until the page is loaded again.
  [game] = await both.catch(() => [null]);
  if (game) draw();
  else setTimeout(() => location.reload(), 3000);
}

function draw() {
  const root = document.getElementById("page");
  const { seat } = link.feeds;
  if (seat && !loading) load(seat.page);
  if (!seat || !game) {
    const outside = joiningView(link, "Scan your code on the TV.");
    return root.replaceChildren(outside ?? waiting("Joining…", ""));
  }
  if (!room.isConnected) root.replaceChildren(strip, room);
  show(strip, lostStrip(link));
  game.render(room, seat.view, (choice) => link.tell({ say: "choice", choice }));
}

draw();
