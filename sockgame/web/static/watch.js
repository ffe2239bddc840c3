// The spectators' page. It only watches.

import { TURN_MS, bigTournament, inTurn, sharedOut } from "./big_screen.js";
import { caption, roundLine, scores, stage } from "./board.js";
import { tournamentParts } from "./bracket.js";
import { h, show } from "./dom.js";
import { followedTeam, followingCard } from "./following.js";
import { field, form, submit } from "./forms.js";
import { Link, addressWith, tokenInAddress } from "./link.js";
import { joiningView, lostStrip, notice, waiting } from "./notices.js";
import { tr } from "./text.js";

const SCAN = tr("On the TV, choose Phones, and scan the code there.");
const TYPED = /^\d{1,12}$/; // A scanned code is longer.
const BOARDS_ON_A_BIG_SCREEN = 2;
const MOST_ABOVE_THE_STAGE = 4;
const big = new URLSearchParams(location.search).has("big");
const link = new Link(tokenInAddress(), draw);
let turn = 0;

function table(board, _, all) {
  const { rounds } = board.showing;
  const alone = !big && all.length === 1 && !link.feeds.tournament;
  const round = (played) => h("p", { class: "round" }, roundLine(played));
  const both = [scores(board.showing), stage(board)];
  return h("article", { class: alone || big ? "live" : "live small", key: board.key },
    caption(board),
    board.showing.sides.length > MOST_ABOVE_THE_STAGE ? both.reverse() : both,
    board.notices.map(notice),
    alone && rounds.length > 0 && h("div", { class: "card", key: "rounds" }, rounds.map(round)));
}

function codeForm() {
  const join = ({ code }) => (location.hash = code.replace(/\D/g, ""));
  const shape = { inputmode: "numeric", required: true, maxlength: 12 };
  return h("div", { class: "card typed-code", key: "code" },
    form("code", join, field(tr("Or type the number under it"), "code", shape), submit(tr("Watch"))));
}

function onAPhone({ feeds }) {
  const { boards = [], tournament } = feeds;
  return h("main", { class: "scroll", key: "live" },
    followingCard(feeds, draw),
    boards.map(table),
    tournamentParts(feeds, draw, null, followedTeam(tournament)),
    h("a", { class: "quiet", href: addressWith("big", ""), key: "to big" }, tr("Show on a big screen")));
}

function onABigScreen({ feeds }) {
  const { boards = [], tournament } = feeds;
  // Friendlies have the screen once a tournament is over.
  const friendly = boards.some(({ showing }) => showing.stage.moment !== "won");
  if (tournament && !(tournament.finished && friendly)) return bigTournament(feeds, turn);
  return h("main", { class: "big-boards", key: "boards" }, inTurn(sharedOut(boards, BOARDS_ON_A_BIG_SCREEN), turn).map(table));
}

function draw() {
  const { boards = [], tournament } = link.feeds;
  const page = boards.length > 0 || tournament
    ? (big ? onABigScreen : onAPhone)(link)
    : waiting(tr("No match is on just now"), tr("The next match or race will appear here by itself."));
  const refused = link.state === "refused";
  const outside = refused && TYPED.test(link.token) ? waiting(tr("That is not the number"), SCAN) : joiningView(link, SCAN);
  show(document.getElementById("page"), outside ? [outside, refused && codeForm()] : [lostStrip(link), page]);
}

if (big) {
  document.documentElement.classList.add("big");
  setInterval(() => draw(turn++), TURN_MS);
}
draw();
