// The sheets of the referee's Tournament tab. Each takes the page, and what it is about.

import { act, actButton, askFirst, change, toasted } from "./acts.js";
import { pairing, roundsOf } from "./bracket.js";
import { h } from "./dom.js";
import { targetFields, targetsFrom } from "./draw.js";
import { button, field, form, names, numberField, submit } from "./forms.js";
import { reviewRounds } from "./review.js";
import { takeTable } from "./tables.js";

export const TOURNAMENT_SHEETS = {
  match: matchSheet,
  team: teamSheet,
  lateTeam: lateTeamSheet,
  more: moreSheet,
  arrange: arrangeSheet,
  saved: (app) => ["Tournaments", savedTournaments(app)],
};

export function playButton(app, match) {
  const tournament = app.link.feeds.tournament.name;
  const play = () => toasted(takeTable(app, { say: "play", tournament, match: match.id }));
  return button(match.has_game ? "Carry on here" : "Referee it here", play, "go");
}

// The form keeps the stamp that it opened with, so it cannot overwrite another referee's result.
function matchSheet(app, opened) {
  const { feeds } = app.link;
  const match = roundsOf(feeds).flatMap((r) => r.matches).find(({ id }) => id === opened.id);
  const title = `Match ${opened.id}`;
  if (!match) return [title, h("p", {}, "This match is no longer in the draw.")];
  const done = match.state === "done";
  const playable = match.state === "ready" || match.state === "playing";
  if (!done && !playable) return [title, pairing(feeds, match)];
  const save = ({ score0, score1 }) =>
    act(app, { do: "score", match: match.id, score: [+score0, +score1], seen: opened.stamp });
  const score = (name, side) => numberField(name, `score${side}`,
    { min: 0, max: 9999, required: true, value: opened.score?.[side] ?? "" });
  const call = (_, table) => table !== match.table &&
    actButton(app, `To table ${table + 1}`, { do: "move", match: match.id, table });
  const askToClear = askFirst(app, done ? "Take the result back?" : "Start afresh?",
    pairing(feeds, match), actButton(app, "Yes, clear it", { do: "clear", match: match.id }, "big no"));
  const review = async () => {
    const asked = { say: "find-game", tournament: feeds.tournament.name, match: match.id };
    const { value: game } = await app.link.tell(asked);
    if (game) await reviewRounds(app, game);
  };
  return [title,
    h("p", { class: "quiet" }, `${match.title}, ${match.target} · ${match.status}`),
    form(`score ${match.id}`, save, h("div", { class: "columns score" }, match.sides.map(score)),
      submit(done ? "Correct the result" : "Save the result")),
    h("div", { class: "row wrap", key: "more" },
      playable && playButton(app, match),
      match.has_game && button("Review a round", review),
      playable && actButton(app, match.put_off ? "Bring it back" : "Put it off",
        { do: "put-off", match: match.id, on: !match.put_off }),
      playable && feeds.tournament.tables.map(call),
      (done || match.has_game) && button(done ? "Take it back" : "Start afresh", askToClear))];
}

function teamForm(app, team, label) {
  const save = ({ name, players }) =>
    change(app, { say: "save-team", team: { name, players: names(players) }, instead_of: team?.name });
  return form(`team ${team?.name ?? ""}`, save,
    field("Team", "name", { value: team?.name, required: true, maxlength: 2000 }),
    field("Its players, with commas between", "players", { value: team?.players.join(", "), maxlength: 20000 }),
    submit(label));
}

function teamSheet(app, name) {
  const team = app.link.feeds.desk.teams.find((each) => each.name === name);
  if (!team) return [name, h("p", {}, "This team has been renamed.")];
  const askToWithdraw = askFirst(app, `Withdraw ${name}?`,
    h("p", {}, "Its opponents get walkovers."),
    actButton(app, "Withdraw", { do: "withdraw", team: name }, "big no"));
  return [name, teamForm(app, team, "Save"),
    team.withdrawn
      ? actButton(app, "It has come back", { do: "add", team: { name } })
      : button("It has dropped out", askToWithdraw, "no")];
}

function lateTeamSheet(app) {
  return ["A late team", teamForm(app, null, "Add it")];
}

function moreSheet(app) {
  const open = (label, name) => button(label, () => app.openKeptSheet(name));
  return ["This tournament",
    open("Tables and targets", "arrange"),
    button("Save the results as PDF", () => save(app, "pdf", "results.pdf")),
    button("Save the results as CSV", () => save(app, "csv", "results.csv")),
    button("Save score slips", () => save(app, "slips", "score slips.pdf")),
    open("Another tournament", "saved")];
}

async function save(app, what, ending) {
  const tournament = app.link.feeds.tournament.name;
  const { value: base64 } = await app.link.tell({ say: "export", tournament, what });
  if (!base64) return;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const type = what === "csv" ? "text/csv" : "application/pdf";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  h("a", { href, download: `${tournament} ${ending}` }).click();
}

function arrangeSheet(app) {
  const { tables, stages, targets } = app.link.feeds.tournament;
  const save = (typed) =>
    act(app, { do: "rearrange", tables: +typed.tables, targets: targetsFrom(typed, targets) });
  return ["Tables and targets", form("arrange", save,
    numberField("Tables", "tables", { value: tables.length, max: 64, required: true }),
    targetFields(stages, targets), submit("Save"))];
}

export function savedTournaments(app) {
  const begin = () => Object.assign(app, { draft: {} }).closeSheet();
  const entry = ({ name, heading, progress }) => {
    const open = async () => {
      const { error } = await app.link.tell({ say: "open-tournament", tournament: name });
      if (!error) app.closeSheet();
    };
    const words = [h("b", { dir: "auto" }, name), h("span", {}, `${heading} · ${progress}`)];
    return button(h("span", { class: "words" }, words), open, "round", { key: name });
  };
  return [button("New tournament", begin, "big go"), app.link.feeds.desk.listings.map(entry)];
}
