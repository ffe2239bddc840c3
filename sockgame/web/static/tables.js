// The tables that are refereed from phones: the list of them, a new one, and one in play.

import { toasted } from "./acts.js";
import { caption, scores } from "./board.js";
import { h } from "./dom.js";
import { button, field, form, names, numberField, submit } from "./forms.js";
import { toast } from "./notices.js";
import { tableView } from "./rulings.js";
import { buttonsSheet } from "./share.js";
import { tr, trc } from "./text.js";

// Tells this page asking twice for a new match from two phones that ask for the same one.
const PAGE = crypto.getRandomValues(new Uint32Array(2)).join("-");

// Left as it is offered, a name is stored in English, so that each screen shows it in its own language.
const USUAL_TEAMS = [{ stored: "Red", shown: trc("team", "Red") }, { stored: "Blue", shown: trc("team", "Blue") }];

export function tablesView(app) {
  const boards = app.link.feeds.boards.filter((board) => board.on_phone);
  const unfinished = app.link.feeds.unfinished ?? [];
  const name = app.link.feeds.tournament?.name;
  const entry = (board) =>
    button([caption(board), scores(board.showing)],
      () => app.showTable({ game: board.game, tournament: name, match: board.match }), "bare", { key: board.key });
  return h("main", { class: "scroll", key: "tables" },
    h("h1", {}, tr("More tables")),
    h("p", { class: "quiet" },
      tr("This phone spins, calls the item, counts down and keeps the score. You judge by eye.")),
    boards.map(entry),
    button(tr("New match on this phone"), () => app.openKeptSheet("newMatch"), "big go"),
    unfinished.length > 0 && h("h2", {}, tr("Carry on with")),
    unfinished.map(([game, { teams, score }]) =>
      button(`${teams[0]} ${score.join("–")} ${teams[1]}`,
        () => toasted(takeTable(app, { say: "resume-table", game })), "plain", { key: game })));
}

// Opens a table, and remembers how to get back to its match if the station closes it meanwhile.
export async function takeTable(app, message, sit = app.showTable) {
  const reply = await app.link.ask(message);
  const { tournament, match } = message;
  const opened_as = message.say === "open-table" ? message : message.opened_as;
  if (reply.value) sit({ game: reply.value, tournament, match, opened_as });
  return reply;
}

// A phone that slept, or whose station was restarted, finds its table gone.
export async function returnToTable(app) {
  const { game, tournament, match, opened_as } = app.place;
  const asked = match
    ? { say: "play", tournament, match, game }
    : { say: "resume-table", game, again: true, opened_as };
  // It stays on its tab, where a result may be half typed.
  const { error } = await takeTable(app, asked, app.sitAt);
  if (!error || app.link.state !== "live") return;
  if (app.tab === "tables") toast(error);
  app.leaveTable();
}

export function phoneTableView(app, board, signal) {
  const close = () => {
    if (!app.takeTap()) return;
    app.link.tell({ say: "close-table", table: board.key });
    app.leaveTable();
  };
  const askFirst = () => [tr("Close this table?"),
    h("p", {}, tr("The match is not over. It is saved, and can be carried on later.")),
    button(tr("Close the table"), close, "big no")];
  const won = board.showing.stage.moment === "won";
  return tableView(app, board, {
    signal,
    afterwards: won && button(trc("close the table", "Finish"), close, "big go"),
    extras: [
      [tr("Use phones as buttons"), () => app.openSheet(buttonsSheet, board)],
      [tr("See all tables"), () => app.showTable(null)],
      [tr("Close this table"), won ? close : () => app.openSheet(askFirst, board)],
    ],
  });
}

export function newMatchSheet(app) {
  const open = (typed) => {
    const teams = [0, 1].map((team) => ({
      name: typed[`team${team}`].trim() === USUAL_TEAMS[team].shown ? USUAL_TEAMS[team].stored : typed[`team${team}`],
      players: names(typed[`players${team}`]),
    }));
    const target = typed.target ? Number(typed.target) : null;
    return takeTable(app, { say: "open-table", teams, target, page: PAGE });
  };
  const team = (number) => [
    field(tr("Team {number}", { number: number + 1 }), `team${number}`,
      { value: USUAL_TEAMS[number].shown, required: true, maxlength: 60 }),
    field(tr("Its players, with commas between"), `players${number}`, { maxlength: 600 }),
  ];
  return [tr("New match"), form("new match", open, team(0), team(1),
    numberField(tr("First to"), "target", { placeholder: tr("11, or 5 for two players") }), submit(tr("Start the match")))];
}
