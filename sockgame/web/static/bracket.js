// A tournament: who is on each table, its matches round by round, and the standings.

import { classes, fitted, h } from "./dom.js";
import { button, field } from "./forms.js";
import { finder } from "./search.js";
import { figure, tr, trc } from "./text.js";

export const THROUGH = trc("to the next stage", "Through");
const PARTS = { tables: tr("Now"), matches: tr("Matches"), standings: tr("Standings") };
const VERSUS = trc("between two teams", "v");
const COLUMNS = {
  won: trc("narrow column", "Won"),
  lost: trc("narrow column", "Lost"),
  opponents: trc("narrow column", "Opp."),
  difference: trc("narrow column", "Diff"),
};
const ROUNDS_OPEN_AT_FIRST = 3;
const MOST_FOUND = 80;

const reader = { part: "tables", team: "", unfolded: new Map() };

// A referee's page gives `controls`, whose functions make matches, teams and tables tappable.
// A spectator's gives the name of the team that it follows.
export function tournamentParts(feeds, redraw, controls = null, followed = null) {
  const { tournament } = feeds;
  if (!tournament) return null;
  const choose = (changes) => () => redraw(Object.assign(reader, changes));
  const tab = ([part, label]) => button(label, choose({ part }), part === reader.part ? "on" : "");
  const part = { tables, matches, standings }[reader.part];
  return [
    h("header", { class: "heading", key: "heading" },
      h("h1", { dir: "auto" }, tournament.name),
      [tournament.heading, tournament.progress].map((line) => h("p", { class: "quiet" }, line)),
      !controls && feeds.end && h("p", { class: "end" }, feeds.end)),
    h("div", { class: "parts", key: "parts" }, Object.entries(PARTS).map(tab)),
    h("div", { class: "stack", key: reader.part }, part(feeds, controls, redraw, followed)),
  ];
}

export function matchesOf(feeds) {
  return roundsOf(feeds).flatMap((round) => round.matches);
}

export function roundsOf(feeds) {
  return Array.from({ length: feeds.tournament?.round_count ?? 0 }, (_, n) => feeds[`round ${n}`]);
}

export function statusOf(match) {
  return match.coming ?? match.status;
}

export function versus(match) {
  return [h("bdi", {}, match.sides[0]), ` ${VERSUS} `, h("bdi", {}, match.sides[1])];
}

export function podiumCard({ podium }) {
  const step = ({ place, name }) =>
    h("p", { class: `place${place}` }, h("span", {}, place), fitted("bdi", name));
  return podium.length > 0 && h("section", { class: "card podium", key: "podium" },
    h("img", { src: "/art/icons/trophy.svg", alt: "" }), podium.map(step));
}

export function pairing(feeds, match, onclick, caption = statusOf(match)) {
  const score = match.score ?? feeds.live?.[match.id];
  const side = (name, index) =>
    h("span", { class: classes("entrant", `team${index}`, index === match.winner && "winner") },
      h("span", { dir: "auto" }, name), h("b", {}, score?.[index]));
  return h(onclick ? "button" : "div",
    { class: `pairing ${match.state}`, key: `match ${match.id}`, onclick },
    h("small", {}, tr("Match {id}", { id: match.id }), ` · ${caption}`), match.sides.map(side));
}

function tables(feeds, controls) {
  const { tables: calls, up_soon: soon, awaited } = feeds.tournament;
  const card = ([now, next], index) => (now || next) &&
    h("section", { class: "card", key: `table ${index}` },
      h("h2", {}, tr("Table {number}", { number: index + 1 })),
      now && pairing(feeds, now, controls?.onMatch(now), `${now.title}, ${now.target}`),
      now && controls?.tableButtons(now),
      next && h("p", {}, h("b", {}, tr("Next:"), " "), versus(next)));
  const cards = [
    podiumCard(feeds.tournament),
    ...calls.map(card),
    soon.length > 0 && h("section", { class: "card soon", key: "soon" }, h("h2", {}, tr("Up soon")),
      soon.map((match) => pairing(feeds, match, controls?.onMatch(match), match.title))),
    !controls && awaited.length > 0 && awaitedCard(awaited),
  ].filter(Boolean);
  return cards.length > 0 ? cards : h("p", { class: "caption" }, tr("No match is called just now"));
}

export function awaitedCard(names) {
  return h("section", { class: "card awaited", key: "awaited" }, h("h2", {}, tr("Still to check in")),
    h("ul", {}, names.map((name) => h("li", { dir: "auto" }, name))));
}

function searchField(redraw) {
  const oninput = (event) => redraw((reader.team = event.target.value));
  return field(tr("Find a team"), "team", { type: "search", value: reader.team, oninput });
}

function matches(feeds, controls, redraw) {
  const rounds = roundsOf(feeds);
  if (reader.team.trim()) {
    const isWanted = finder(reader.team);
    const names = new Set(feeds.tournament.teams.map(({ name }) => name).filter(isWanted));
    const found = matchesOf(feeds).filter(({ sides }) => sides.some((name) => names.has(name)));
    const list = found.slice(0, MOST_FOUND)
      .map((match) => pairing(feeds, match, controls?.onMatch(match), `${match.title}, ${statusOf(match)}`));
    return [searchField(redraw), h("section", { class: "card" }, list.length > 0 ? list : tr("No such team"))];
  }
  const openAtFirst = rounds.filter((round) => round.in_play).slice(0, ROUNDS_OPEN_AT_FIRST);
  const card = (round) => {
    const open = reader.unfolded.get(round.title) ?? openAtFirst.includes(round);
    const fold = () => redraw(reader.unfolded.set(round.title, !open));
    return h("section", { class: "card folding", key: round.title },
      button([h("h3", {}, round.title), h("i")], fold, "bare", { "aria-expanded": String(open) }),
      open && (round.unpaired
        ? h("p", { class: "quiet" }, tr("It is paired once the round before it is over."))
        : round.matches.map((match) => pairing(feeds, match, controls?.onMatch(match)))));
  };
  return [searchField(redraw), rounds.map(card)];
}

function signed(number) {
  return number > 0 ? `+${number}` : figure(number);
}

export function rankingCard(tournament, { title, rows }, controls = null, followed = null) {
  const swiss = tournament.format === "swiss";
  const cells = (...values) => values.map((value) => h("span", {}, String(value)));
  const row = (team) =>
    h(controls ? "button" : "div",
      { class: classes("placing", team.out && "out", team.name === followed && "followed"), onclick: controls?.onTeam(team) },
      h("span", {}, team.place),
      h("span", { class: "name" }, fitted("bdi", team.name),
        team.through && h("em", { class: "through" }, THROUGH), team.note && h("small", {}, team.note)),
      cells(team.won, team.lost, ...(swiss ? [team.opponent_wins ?? 0] : []), signed(team.difference)));
  return h("section", { class: classes("card ranking", swiss && "swiss"), key: title },
    h("div", { class: "placing titles" },
      h("h3", {}, title, rows.some((team) => team.through) && h("em", { class: "key" }, trc("to the next stage", "through"))),
      cells(COLUMNS.won, COLUMNS.lost, ...(swiss ? [COLUMNS.opponents] : []), COLUMNS.difference)),
    rows.map(row));
}

function standings({ tournament }, controls, _, followed) {
  return [
    tournament.rankings.map((ranking) => rankingCard(tournament, ranking, controls, followed)),
    h("p", { class: "quiet" }, tournament.tie_breaks),
  ];
}
