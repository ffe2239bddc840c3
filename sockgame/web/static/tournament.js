// Running a tournament from a referee's phone.

import { actButton } from "./acts.js";
import { tournamentParts } from "./bracket.js";
import { forecastButton } from "./deadline.js";
import { h } from "./dom.js";
import { newTournamentView } from "./draw.js";
import { button } from "./forms.js";
import { notice } from "./notices.js";
import { inThisTab } from "./storage.js";
import { tr } from "./text.js";
import { playButton, savedTournaments } from "./tournament_sheets.js";

let shown = inThisTab.read("tournament"); // The name of the one that this page last showed.
let reopening = "wanted";

// A station that has been restarted has no tournament open, so a page that finds none on joining
// asks for its own again. False until that is settled.
export function followTheTournament(app) {
  const { link } = app;
  const name = link.feeds.tournament?.name ?? null;
  if (link.state !== "live") reopening = "wanted";
  if (!link.feeds.desk) return false;
  if (shown && !name && reopening !== "over") {
    if (reopening === "wanted" && link.state === "live") reopen(app);
    return false;
  }
  if (link.state === "live") reopening = "over";
  if (name !== shown) {
    if (app.tab === "tournament") app.sheets = [];
    inThisTab.write("tournament", (shown = name));
  }
  return true;
}

async function reopen(app) {
  reopening = "asked";
  const { error } = await app.link.ask({ say: "open-tournament", tournament: shown, again: true });
  if (!error || app.link.state !== "live") return;
  reopening = "over";
  app.draw();
}

export function tournamentView(app) {
  const { feeds } = app.link;
  if (app.draft) return newTournamentView(app);
  if (!feeds.tournament) {
    return h("main", { class: "scroll", key: "saved" }, h("h1", {}, tr("Tournaments")), savedTournaments(app));
  }
  const open = (name, about) => () => app.openKeptSheet(name, about);
  const controls = {
    onMatch: (match) => open("match", match),
    onTeam: (team) => open("team", team.name),
    tableButtons: (match) => h("div", { class: "row", key: "buttons" },
      button(tr("Enter the result"), open("match", match)), playButton(app, match)),
  };
  const [heading, ...parts] = tournamentParts(feeds, app.draw, controls);
  const checking = !feeds.tournament.begun || feeds.tournament.awaited.length > 0;
  return h("main", { class: "scroll", key: "tournament" },
    notice(feeds.desk.problem),
    feeds.desk.queries.slice(0, 1).map((query) => queryCard(app, query)),
    heading,
    forecastButton(app),
    parts,
    h("div", { class: "row pinned manage", key: "manage" },
      checking && button(tr("Check teams in"), open("checkIn"), "plain", { key: "check in" }),
      !feeds.tournament.finished && button(tr("Add a late team"), open("lateTeam"), "plain", { key: "late" }),
      button(tr("More"), open("more"), "plain", { key: "more" })));
}

// It follows a review, which may have been made from far down the page.
function queryCard(app, [match, text]) {
  const answer = (label, follow_game, look) => actButton(app, label, { do: "answer", match, follow_game }, look);
  return h("div", { class: "card question", key: `query ${match}` }, h("p", { dir: "auto" }, text),
    h("div", { class: "row" }, answer(tr("Keep the bracket"), false), answer(tr("Follow the game"), true, "go")));
}
