// The sheets of the referee's Tournament tab. Each takes the page, and what it is about.

import { act, actButton, askFirst, toasted } from "./acts.js";
import { matchesOf, pairing } from "./bracket.js";
import { deadlineSheet } from "./deadline.js";
import { h } from "./dom.js";
import { chosenFormat, formatFields, roundsFrom, targetFields, targetsFrom } from "./draw.js";
import { button, choice, form, numberField, submit, tickButton, twoLines } from "./forms.js";
import { toast } from "./notices.js";
import { reviewRounds } from "./review.js";
import { takeTable } from "./tables.js";
import { askToWithdraw, checkInSheet, lateTeamSheet, noShowsSheet, teamSheet } from "./team_sheets.js";
import { tr } from "./text.js";

export const TOURNAMENT_SHEETS = {
  match: matchSheet,
  team: teamSheet,
  lateTeam: lateTeamSheet,
  checkIn: checkInSheet,
  noShows: noShowsSheet,
  deadline: deadlineSheet,
  rounds: roundsSheet,
  more: moreSheet,
  arrange: arrangeSheet,
  saved: (app) => [tr("Tournaments"), savedTournaments(app)],
};

export function playButton(app, match) {
  const tournament = app.link.feeds.tournament.name;
  const play = () => toasted(takeTable(app, { say: "play", tournament, match: match.id }));
  return button(match.has_game ? tr("Carry on here") : tr("Referee it here"), play, "go");
}

// The form keeps the stamp that it opened with, so it cannot overwrite another referee's result.
function matchSheet(app, opened) {
  const { feeds } = app.link;
  const match = matchesOf(feeds).find(({ id }) => id === opened.id);
  const title = tr("Match {id}", opened);
  if (!match) return [title, h("p", {}, tr("This match is no longer in the draw."))];
  const { playable } = match;
  const done = match.state === "done";
  if (!done && !playable) return [title, pairing(feeds, match)];
  const save = ({ score0, score1 }) =>
    act(app, { do: "score", match: match.id, score: [+score0, +score1], seen: opened.stamp });
  const score = (name, side) => numberField(name, `score${side}`,
    { min: 0, max: 9999, required: true, value: opened.score?.[side] ?? "" });
  const call = (_, table) => table !== match.table &&
    actButton(app, tr("To table {number}", { number: table + 1 }), { do: "move", match: match.id, table });
  const askToClear = askFirst(app, done ? tr("Take the result back?") : tr("Start afresh?"),
    pairing(feeds, match), actButton(app, tr("Yes, clear it"), { do: "clear", match: match.id }, "big no"));
  const askWho = askFirst(app, tr("Who is missing?"),
    match.sides.map((name) => button(name, askToWithdraw(app, name), "plain", { dir: "auto" })));
  const review = async () => {
    const asked = { say: "find-game", tournament: feeds.tournament.name, match: match.id };
    const { value: game } = await app.link.tell(asked);
    if (game) await reviewRounds(app, game);
  };
  return [title,
    h("p", { class: "quiet" }, `${match.title}, ${match.target} · ${match.status}`),
    form(`score ${match.id}`, save, h("div", { class: "columns score" }, match.sides.map(score)),
      submit(done ? tr("Correct the result") : tr("Save the result"))),
    h("div", { class: "row wrap", key: "more" },
      playable && playButton(app, match),
      match.has_game && button(tr("Review a round"), review),
      playable && actButton(app, match.put_off ? tr("Bring it back") : tr("Put it off"),
        { do: "put-off", match: match.id, on: !match.put_off }),
      playable && button(tr("A team is missing"), askWho),
      playable && feeds.tournament.tables.map(call),
      (done || match.has_game) && button(done ? tr("Take it back") : tr("Start afresh"), askToClear))];
}

function moreSheet(app) {
  const { name, begun, finished, swiss, head_starts } = app.link.feeds.tournament;
  const open = (label, sheet) => button(label, () => app.openKeptSheet(sheet));
  const remove = async () => {
    const { value } = await app.link.tell({ say: "delete-tournament", tournament: name });
    if (value) toast(value);
  };
  const askToDelete = askFirst(app, tr("Delete {name}?", { name }),
    h("p", {}, tr("Its draw and its results go for good. Matches that were played on a screen stay in the history.")),
    button(tr("Delete it"), remove, "big no"));
  return [tr("This tournament"),
    !finished && [
      open(tr("Check teams in"), "checkIn"),
      open(tr("Tables and targets"), "arrange"),
      open(tr("Ending on time"), "deadline")],
    swiss && open(tr("Number of rounds"), "rounds"),
    !begun && button(tr("Draw again"), () => askToRedraw(app)),
    !finished && tickButton(tr("Head starts"), head_starts, () => toasted(act(app, { do: "head-starts", on: !head_starts }))),
    button(tr("Save the results as PDF"), () => save(app, "pdf", tr("{name} results", { name }))),
    button(tr("Save the results as CSV"), () => save(app, "csv", tr("{name} results", { name }))),
    !finished && button(tr("Save score slips"), () => save(app, "slips", tr("{name} score slips", { name }))),
    open(tr("Another tournament"), "saved"),
    button(tr("Delete this tournament"), askToDelete, "no")];
}

async function askToRedraw(app) {
  const { teams, tables, targets, format, swiss, win_by, third_place } = app.link.feeds.tournament;
  const playing = teams.filter(({ withdrawn }) => !withdrawn).map(({ name }) => ({ name }));
  const asked = { say: "preview", teams: playing, tables: tables.length, targets, rounds: swiss?.count, win_by, third_place };
  const { value: preview } = await app.link.tell(asked);
  if (!preview) return;
  const redraw = (typed) =>
    act(app, { do: "redraw", format: typed.format, rounds: roundsFrom(typed), shuffle: Boolean(typed.shuffle) });
  app.openSheet(() => [tr("Draw again"),
    h("p", { class: "quiet" }, tr("Late teams are in the new draw, and any that withdrew are left out.")),
    form("redraw", redraw, formatFields(preview, chosenFormat(preview, "redraw", format)),
      choice("checkbox", "shuffle", "on", true, tr("Shuffle the seeding")), submit(tr("Make the new draw")))]);
}

function roundsSheet(app) {
  const { swiss } = app.link.feeds.tournament;
  if (!swiss) return [tr("Number of rounds"), h("p", {}, tr("This is no longer a Swiss tournament."))];
  const { count: value, fewest: min, most: max } = swiss;
  return [tr("Number of rounds"),
    h("p", { class: "quiet" }, tr("From {min} to {max}. A round that has begun is always played.", { min, max })),
    form("rounds", ({ rounds }) => act(app, { do: "rounds", rounds: +rounds }),
      numberField(tr("Rounds"), "rounds", { value, min, max, required: true }), submit(tr("Save")))];
}

async function save(app, what, fileName) {
  const tournament = app.link.feeds.tournament.name;
  const { value: base64 } = await app.link.tell({ say: "export", tournament, what });
  if (!base64) return;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const [type, suffix] = what === "csv" ? ["text/csv", "csv"] : ["application/pdf", "pdf"];
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  h("a", { href, download: `${fileName}.${suffix}` }).click();
}

function arrangeSheet(app) {
  const { tables, stages, targets } = app.link.feeds.tournament;
  const arrange = (typed) =>
    act(app, { do: "rearrange", tables: +typed.tables, targets: targetsFrom(typed, targets) });
  return [tr("Tables and targets"), form("arrange", arrange,
    numberField(tr("Tables"), "tables", { value: tables.length, max: 64, required: true }),
    targetFields(stages, targets), submit(tr("Save")))];
}

export function savedTournaments(app) {
  const begin = () => Object.assign(app, { draft: {} }).closeSheet();
  const entry = ({ name, heading, progress }) => {
    const open = async () => {
      const { error } = await app.link.tell({ say: "open-tournament", tournament: name });
      if (!error) app.closeSheet();
    };
    return button(twoLines(name, `${heading} · ${progress}`), open, "round", { key: name });
  };
  return [button(tr("New tournament"), begin, "big go"), app.link.feeds.desk.listings.map(entry)];
}
