// A tournament: who is on each table, its matches round by round, and the standings.

import { classes, h } from "./dom.js";
import { button, field } from "./forms.js";

const PARTS = { tables: "Now", matches: "Matches", standings: "Standings" };
const ROUNDS_OPEN_AT_FIRST = 3;
const MOST_FOUND = 80;

const reader = { part: "tables", team: "", unfolded: new Map() };

// A referee's page gives `controls`, whose functions make matches, teams and tables tappable.
export function tournamentParts(feeds, redraw, controls = null) {
  const { tournament } = feeds;
  if (!tournament) return null;
  const choose = (changes) => () => redraw(Object.assign(reader, changes));
  const tab = ([part, label]) => button(label, choose({ part }), part === reader.part ? "on" : "");
  const part = { tables, matches, standings }[reader.part];
  return [
    h("header", { class: "heading", key: "heading" },
      h("h1", { dir: "auto" }, tournament.name),
      h("p", { class: "quiet" }, `${tournament.heading} · ${tournament.progress}`)),
    h("div", { class: "parts", key: "parts" }, Object.entries(PARTS).map(tab)),
    h("div", { class: "stack", key: reader.part }, part(feeds, controls, redraw)),
  ];
}

export function roundsOf(feeds) {
  return Array.from({ length: feeds.tournament?.round_count ?? 0 }, (_, n) => feeds[`round ${n}`]);
}

export function pairing(feeds, match, onclick, caption = match.status) {
  const score = match.score ?? feeds.live?.[match.id];
  const side = (name, index) =>
    h("span", { class: classes("entrant", `team${index}`, index === match.winner && "winner") },
      h("span", { dir: "auto" }, name), h("b", {}, score?.[index]));
  return h(onclick ? "button" : "div",
    { class: `pairing ${match.state}`, key: `match ${match.id}`, onclick },
    h("small", {}, `Match ${match.id} · ${caption}`), match.sides.map(side));
}

function tables(feeds, controls) {
  const { tables: calls, podium } = feeds.tournament;
  const card = ([now, next], index) => (now || next) &&
    h("section", { class: "card", key: `table ${index}` },
      h("h2", {}, `Table ${index + 1}`),
      now && pairing(feeds, now, controls?.onMatch(now), `${now.title}, ${now.target}`),
      now && controls?.tableButtons(now),
      next && h("p", { dir: "auto" }, h("b", {}, "Next: "), next.sides.join(" v ")));
  const cards = calls.map(card).filter(Boolean);
  const step = ({ place, name }) =>
    h("p", { class: `place${place}`, dir: "auto" }, h("span", {}, place), name);
  return [
    podium.length > 0 && h("section", { class: "card podium", key: "podium" },
      h("img", { src: "/art/icons/trophy.svg", alt: "" }), podium.map(step)),
    cards,
    cards.length + podium.length === 0 && h("p", { class: "caption" }, "No match is called just now"),
  ];
}

function matches(feeds, controls, redraw) {
  const rounds = roundsOf(feeds);
  const oninput = (event) => redraw((reader.team = event.target.value));
  const search = field("Find a team", "team", { type: "search", value: reader.team, oninput });
  const wanted = reader.team.trim().toLowerCase();
  if (wanted) {
    const found = rounds.flatMap((round) => round.matches)
      .filter(({ sides }) => sides.some((name) => name.toLowerCase().includes(wanted)));
    const list = found.slice(0, MOST_FOUND)
      .map((match) => pairing(feeds, match, controls?.onMatch(match), `${match.title}, ${match.status}`));
    return [search, h("section", { class: "card" }, list.length > 0 ? list : "No such team")];
  }
  const inPlay = rounds
    .filter((round) => round.matches.some(({ state }) => state === "ready" || state === "playing"))
    .slice(0, ROUNDS_OPEN_AT_FIRST);
  const card = (round) => {
    const open = reader.unfolded.get(round.title) ?? inPlay.includes(round);
    const fold = () => redraw(reader.unfolded.set(round.title, !open));
    return h("section", { class: "card folding", key: round.title },
      button([h("h3", {}, round.title), h("i")], fold, "bare", { "aria-expanded": String(open) }),
      open && round.matches.map((match) => pairing(feeds, match, controls?.onMatch(match))));
  };
  return [search, rounds.map(card)];
}

function signed(number) {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

function standings({ tournament }, controls) {
  const cells = (...values) => values.map((value) => h("span", {}, String(value)));
  const row = (team) =>
    h(controls ? "button" : "div",
      { class: classes("placing", team.out && "out"), onclick: controls?.onTeam(team) },
      h("span", {}, team.place),
      h("span", { class: "name", dir: "auto" }, team.name, team.note && h("small", {}, team.note)),
      cells(team.won, team.lost, signed(team.difference)));
  const card = ({ title, rows }) =>
    h("section", { class: "card ranking", key: title },
      h("div", { class: "placing titles" }, h("h3", {}, title), cells("Won", "Lost", "Diff")),
      rows.map(row));
  return [tournament.rankings.map(card), h("p", { class: "quiet" }, tournament.tie_breaks)];
}
