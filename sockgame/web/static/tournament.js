// Running a tournament from a referee's phone.

import { pairing, roundsOf, tournamentParts } from "./bracket.js";
import { h } from "./dom.js";
import { newTournamentView, targetFields, targetsFrom } from "./draw.js";
import { button, field, form, names, numberField, submit } from "./forms.js";
import { toast } from "./link.js";
import { reviewRounds } from "./review.js";
import { takeTable } from "./tables.js";

export function tournamentView(app) {
  const { feeds } = app.link;
  if (app.draft) return newTournamentView(app);
  if (!feeds.tournament) {
    return h("main", { class: "scroll", key: "saved" }, h("h1", {}, "Tournaments"), savedTournaments(app));
  }
  const open = (draw) => () => app.openSheet(draw);
  const controls = {
    onMatch: (match) => open(matchSheet(match)),
    onTeam: (team) => open(teamSheet(team)),
    tableButtons: (match) => h("div", { class: "row", key: "buttons" },
      button("Enter the result", open(matchSheet(match))), playButton(app, match)),
  };
  const query = ([match, text]) => {
    const answer = (follow_game) => () => act(app, { do: "answer", match, follow_game });
    return h("div", { class: "card", key: `query ${match}` }, h("p", {}, text),
      h("div", { class: "row" },
        button("Keep the bracket", answer(false)), button("Follow the game", answer(true), "go")));
  };
  return h("main", { class: "scroll", key: "tournament" },
    feeds.desk?.problem && h("p", { class: "notice", key: "problem" }, feeds.desk.problem),
    feeds.desk?.queries.map(query),
    tournamentParts(feeds, app.draw, controls),
    h("div", { class: "row", key: "manage" },
      button("Add a late team", open(lateTeamSheet)), button("More", open(moreSheet))));
}

// Nothing later is wiped until the referee has seen the list and agreed to it.
async function act(app, action, may_wipe = []) {
  const tournament = app.link.feeds.tournament.name;
  const { value } = await app.link.tell({ say: "act", tournament, action, may_wipe });
  if (value?.would_wipe) {
    app.openSheet(() => ["Wipe later matches?",
      h("p", {}, "These would no longer count:"),
      h("ul", {}, value.lines.map((line) => h("li", { dir: "auto" }, line))),
      button("Wipe them", () => app.takeTap() && act(app, action, value.would_wipe), "big no")]);
  } else if (value) {
    app.closeSheet();
    toast(value.done);
  }
}

function actButton(app, label, action, look) {
  return button(label, () => app.takeTap() && act(app, action), look);
}

function playButton(app, match) {
  const tournament = app.link.feeds.tournament.name;
  const play = () => app.takeTap() && takeTable(app, { say: "play", tournament, match: match.id });
  return button(match.has_game ? "Carry on here" : "Referee it here", play, "go");
}

// The form keeps the stamp that it opened with, so it cannot overwrite another referee's result.
function matchSheet(opened) {
  return (app) => {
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
    const askToClear = () => app.openSheet(() => [done ? "Take the result back?" : "Start afresh?",
      pairing(feeds, match), actButton(app, "Yes, clear it", { do: "clear", match: match.id }, "big no")]);
    const review = async () => {
      const asked = { say: "find-game", tournament: feeds.tournament.name, match: match.id };
      const { value: game } = await app.link.tell(asked);
      if (game) reviewRounds(app, game);
    };
    return [title,
      h("p", { class: "quiet" }, `${match.title}, ${match.target} · ${match.status}`),
      form("score", save, h("div", { class: "columns score" }, opened.sides.map(score)),
        submit(done ? "Correct the result" : "Save the result")),
      h("div", { class: "row wrap", key: "more" },
        playable && playButton(app, match),
        match.has_game && button("Review a round", review),
        playable && actButton(app, match.put_off ? "Bring it back" : "Put it off",
          { do: "put-off", match: match.id, on: !match.put_off }),
        playable && feeds.tournament.tables.map(call),
        (done || match.has_game) && button(done ? "Take it back" : "Start afresh", askToClear))];
  };
}

function teamFields(name = "") {
  return [
    field("Team", "name", { value: name, required: true, maxlength: 200 }),
    field(name ? "New players, if they have changed" : "Its players, with commas between", "players"),
  ];
}

function typedTeam({ name, players }) {
  return { name, players: names(players) };
}

function teamSheet({ name, withdrawn }) {
  return (app) => {
    const rename = (typed) => act(app, { do: "rename", team: name, to: typedTeam(typed) });
    const askFirst = () => app.openSheet(() => [`Withdraw ${name}?`,
      h("p", {}, "Its opponents get walkovers."),
      actButton(app, "Withdraw", { do: "withdraw", team: name }, "big no")]);
    return [name, form("rename", rename, teamFields(name), submit("Save")),
      withdrawn
        ? actButton(app, "It has come back", { do: "add", team: { name } })
        : button("It has dropped out", askFirst, "no")];
  };
}

function lateTeamSheet(app) {
  const add = (typed) => act(app, { do: "add", team: typedTeam(typed) });
  return ["A late team", form("late", add, teamFields(), submit("Add it"))];
}

function moreSheet(app) {
  const open = (label, draw) => button(label, () => app.openSheet(draw));
  return ["This tournament",
    open("Tables and targets", arrangeSheet),
    button("Save the results as PDF", () => save(app, "pdf", "results.pdf")),
    button("Save the results as CSV", () => save(app, "csv", "results.csv")),
    button("Save score slips", () => save(app, "slips", "score slips.pdf")),
    open("Another tournament", () => ["Tournaments", savedTournaments(app)])];
}

async function save(app, what, ending) {
  if (!app.takeTap()) return;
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

function savedTournaments(app) {
  const begin = () => Object.assign(app, { draft: {} }).closeSheet();
  const entry = ({ name, heading, progress }) => {
    const open = async () => {
      const { error } = await app.link.tell({ say: "open-tournament", tournament: name });
      if (!error) app.closeSheet();
    };
    const words = [h("b", { dir: "auto" }, name), h("span", {}, `${heading} · ${progress}`)];
    return button(h("span", { class: "words" }, words), open, "round", { key: name });
  };
  return [button("New tournament", begin, "big go"), app.link.feeds.desk?.listings.map(entry)];
}
