// The spectators' page. It only watches.

import { notices, roundLine, scores, stage } from "./board.js";
import { h, show } from "./dom.js";
import { field, form, submit } from "./forms.js";
import { Link, joiningView, lostStrip, tokenInAddress, waiting } from "./link.js";
import { tournamentParts } from "./bracket.js";

const link = new Link(tokenInAddress(), draw);

function table(board, _, all) {
  const { title, rounds } = board.showing;
  const alone = all.length === 1 && !link.feeds.tournament;
  const round = (played) => h("p", { class: "round" }, roundLine(played));
  return h("article", { class: alone ? "live" : "live small", key: board.key },
    h("p", { class: "caption", key: "caption" }, `${board.name} · ${title}`),
    scores(board.showing),
    stage(board),
    notices({ ...board, unsaved: false }),
    alone && rounds.length > 0 && h("div", { class: "card", key: "rounds" }, rounds.map(round)));
}

function codeForm() {
  const join = ({ code }) => (location.hash = code.replace(/\D/g, ""));
  const shape = { inputmode: "numeric", required: true, maxlength: 12 };
  return h("div", { class: "card typed-code", key: "code" },
    form("code", join, field("Or type the number under it", "code", shape), submit("Watch")));
}

function draw() {
  const { boards = [], tournament } = link.feeds;
  const page = boards.length > 0 || tournament
    ? h("main", { class: "scroll", key: "live" }, boards.map(table), tournamentParts(link.feeds, draw))
    : waiting("No match is on just now", "The next match or race will appear here by itself.");
  const outside = joiningView(link, "On the TV, choose Phones, and scan the code there.");
  const asking = link.state === "refused" && codeForm();
  show(document.getElementById("page"), outside ? [outside, asking] : [lostStrip(link), page]);
}

draw();
