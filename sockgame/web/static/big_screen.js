// A tournament on a screen that nobody touches. Nothing scrolls: what does not fit takes turns.

import { awaitedCard, inPlay, pairing, podiumCard, rankingCard, roundsOf, versus } from "./bracket.js";
import { h } from "./dom.js";
import { trc } from "./text.js";

export const TURN_MS = 10000;
const MOST = { tables: 4, upcoming: 3, rows: 13, groups: 4, groupRows: 6, matches: 8, names: 24 };

// As few parts as hold them, evenly filled.
export function sharedOut(values, most) {
  const count = Math.ceil(values.length / most);
  const size = Math.ceil(values.length / count);
  return Array.from({ length: count }, (_, n) => values.slice(n * size, (n + 1) * size));
}

export function inTurn(parts, turn) {
  return parts[turn % parts.length] ?? [];
}

export function bigTournament(feeds, turn) {
  const { tournament } = feeds;
  const pages = pagesOf(feeds);
  return h("main", { class: "big-screen", key: "big" },
    h("header", {},
      h("h1", { dir: "auto" }, tournament.name),
      h("p", {}, tournament.progress, feeds.end && h("b", { class: "end" }, feeds.end))),
    tournament.finished ? h("div", { class: "left" }, podiumCard(tournament)) : tables(feeds, turn),
    h("div", { class: "right", key: `page ${turn % pages.length}` }, inTurn(pages, turn)));
}

function tables(feeds, turn) {
  const { tables: calls, up_soon: soon } = feeds.tournament;
  const playing = calls.map(([now]) => now).filter(Boolean);
  const upcoming = [...calls.map(([, next]) => next).filter(Boolean), ...soon];
  const table = (match) => h("section", { class: "on-table", key: `table ${match.table}` },
    h("h2", {}, h("small", {}, trc("to play at", "Table")), match.table + 1), pairing(feeds, match, null, match.title));
  const line = (match) => h("p", { key: match.id }, h("b", {}, match.coming), h("span", {}, versus(match)));
  return h("div", { class: "left" },
    inTurn(sharedOut(playing, MOST.tables), turn).map(table),
    h("div", { class: "upcoming", key: "upcoming" }, inTurn(sharedOut(upcoming, MOST.upcoming), turn).map(line)));
}

function pagesOf(feeds) {
  const { tournament } = feeds;
  const { format, finished, rankings, awaited } = tournament;
  const rounds = roundsOf(feeds);
  const inGroups = ({ title }) => rankings.some((ranking) => ranking.title === title);
  const current = rounds.filter((round) => inPlay(round) && !inGroups(round));
  const roundPages = (format === "round-robin" ? [] : current).flatMap(({ title, matches }) =>
    sharedOut(matches, MOST.matches).map((part) => h("section", { class: "card matches" },
      h("h2", {}, title), part.map((match) => pairing(feeds, match)))));
  const ranked = format === "groups" ? rounds.some((round) => inGroups(round) && inPlay(round)) : !format.includes("knockout");
  const pages = [
    ...roundPages,
    ...(finished || ranked || roundPages.length === 0 ? rankingPages(tournament, finished ? [rankings[0]] : rankings) : []),
  ];
  return finished ? pages : [...pages, ...sharedOut(awaited, MOST.names).map(awaitedCard)];
}

function rankingPages(tournament, rankings) {
  const card = (ranking) => rankingCard(tournament, ranking);
  if (rankings.length > 1 && rankings.every(({ rows }) => rows.length <= MOST.groupRows)) {
    return sharedOut(rankings, MOST.groups).map((part) => h("div", { class: "groups" }, part.map(card)));
  }
  return rankings.flatMap(({ title, rows }) => sharedOut(rows, MOST.rows).map((part) => card({ title, rows: part })));
}
