// A tournament on a screen that nobody touches. Nothing scrolls: what does not fit takes turns.

import { awaitedCard, pairing, podiumCard, rankingCard, roundsOf, versus } from "./bracket.js";
import { classes, h } from "./dom.js";
import { trc } from "./text.js";

export const TURN_MS = 10000;
const MOST = { tables: 4, upcoming: 3, rows: 13, groups: 4, groupRows: 6, matches: 8, names: 24 };
const FEW_TABLES = 2; // They leave room for longer names and larger type.
const TITLE_ROWS = 2; // The rows that a table's title and margins take.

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
  return h("div", { class: classes("left", calls.length <= FEW_TABLES && "roomy") },
    inTurn(sharedOut(playing, MOST.tables), turn).map(table),
    h("div", { class: "upcoming", key: "upcoming" }, inTurn(sharedOut(upcoming, MOST.upcoming), turn).map(line)));
}

function pagesOf(feeds) {
  const { tournament } = feeds;
  const { finished, ranking_now, rankings, awaited } = tournament;
  if (finished) return rankingPages(tournament, rankings.slice(0, 1));
  const roundPages = roundsOf(feeds).filter((round) => round.in_play && !round.in_a_ranking)
    .flatMap(({ title, matches }) => sharedOut(matches, MOST.matches).map((part) =>
      h("section", { class: classes("card matches", part.length <= MOST.matches / 2 && "few") },
        h("h2", {}, title), part.map((match) => pairing(feeds, match)))));
  return [
    ...roundPages,
    ...(ranking_now || roundPages.length === 0 ? rankingPages(tournament, rankings) : []),
    ...sharedOut(awaited, MOST.names).map(awaitedCard),
  ];
}

function rankingPages(tournament, rankings) {
  const card = (ranking) => rankingCard(tournament, ranking);
  const height = rankings.reduce((sum, { rows }) => sum + rows.length + TITLE_ROWS, 0);
  if (height <= MOST.rows + 1) return [rankings.map(card)];
  if (rankings.length > 1 && rankings.every(({ rows }) => rows.length <= MOST.groupRows)) {
    return sharedOut(rankings, MOST.groups).map((part) => h("div", { class: "groups" }, part.map(card)));
  }
  return rankings.flatMap(({ title, rows }) => sharedOut(rows, MOST.rows).map((part) => card({ title, rows: part })));
}
