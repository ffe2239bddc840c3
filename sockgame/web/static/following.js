// The one team that a spectator follows: where it is wanted, how it stands, and its matches.

import { pairing, roundsOf, statusOf } from "./bracket.js";
import { classes, h } from "./dom.js";
import { language, tr, trc } from "./text.js";

const KEPT_AS = "followed team";

let kept = remembered();
let lastCall;

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEPT_AS));
  } catch {
    return null; // With storage blocked, a choice lasts until the page is loaded again.
  }
}

function keep(choice) {
  kept = choice;
  try {
    localStorage.setItem(KEPT_AS, JSON.stringify(choice));
  } catch {}
}

// By name; or, once it has been renamed, by its place in a list that is otherwise the same.
export function followedTeam(tournament) {
  if (!tournament || kept?.tournament !== tournament.name) return null;
  const names = tournament.teams.map(({ name }) => name);
  const renamed = (name, index) => kept.names[index] === kept.name && !kept.names.includes(name);
  const name = names.includes(kept.name) ? kept.name : names.find(renamed);
  if (name && String(names) !== String(kept.names)) keep({ ...kept, name, names });
  return name ?? null;
}

export function followingCard(feeds, redraw) {
  const { tournament } = feeds;
  if (!tournament) return null;
  const followed = followedTeam(tournament);
  const names = tournament.teams.map(({ name }) => name);
  const onchange = ({ target }) => redraw(keep({ tournament: tournament.name, name: target.value, names }));
  const option = (name) => h("option", { value: name, selected: name === followed }, name);
  return h("section", { class: "card following", key: "following" },
    h("label", { class: "field" }, h("span", {}, tr("Follow a team")),
      h("select", { onchange, key: [followed, ...names].join() },
        h("option", { value: "" }, tr("Nobody")), [...names].sort(Intl.Collator(language).compare).map(option))),
    followed && news(feeds, followed));
}

function news(feeds, name) {
  const own = roundsOf(feeds).flatMap((round) => round.matches).filter(({ sides }) => sides.includes(name));
  const onTable = own.find((match) => "table" in match);
  const coming = own.find((match) => match.coming);
  buzzIfNew(onTable?.id);
  const ranking = feeds.tournament.rankings.find(({ rows }) => rows.some((row) => row.name === name));
  const row = ranking.rows.find((each) => each.name === name);
  const first = [onTable, coming].filter(Boolean);
  const line = (match) => pairing(feeds, match, null, match === first[0] ? match.title : `${match.title}, ${statusOf(match)}`);
  const rest = own.filter((match) => !first.includes(match));
  const open = rest.filter(({ state }) => state === "ready" || state === "waiting");
  const all = [...first, ...open, ...rest.filter((match) => !open.includes(match)).reverse()];
  return [
    h("h2", { class: classes("news", first.length > 0 && "wanted"), role: "status", key: "news" },
      headline(feeds.tournament, row, onTable, coming, open)),
    h("p", { class: "quiet", key: "record" },
      row.place ? [tr("{ranking}: place {place}.", { ranking: ranking.title, place: row.place }), " "] : "",
      tr("Won {won}, lost {lost}.", row),
      row.through && first[0]?.title === ranking.title && [" ", h("em", { class: "through" }, trc("to the next stage", "Through"))]),
    all.slice(0, first.length || 1).map(line),
    all.length > (first.length || 1) && h("details", { key: "more" },
      h("summary", {}, tr("Its other matches")), h("div", { class: "stack" }, all.slice(first.length || 1).map(line))),
  ];
}

function headline({ podium, awaited, finished, teams }, row, onTable, coming, open) {
  if (onTable) {
    const table = onTable.table + 1;
    return onTable.state === "playing" ? tr("Playing on table {table}", { table }) : tr("Called to table {table}", { table });
  }
  if (coming) return coming.coming;
  if (podium[0]?.name === row.name) return tr("Champions!");
  if (row.withdrawn) return tr("Withdrawn");
  if (finished) return tr("Finished in place {place}", row);
  if (awaited.includes(row.name)) return tr("Still to check in");
  if (teams.find(({ name }) => name === row.name).out) return open.length > 0 ? tr("Not called yet") : trc("of a tournament", "Out");
  return row.through ? tr("Through to the knockout") : tr("Not called yet");
}

function buzzIfNew(call) {
  if (call && call !== lastCall && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  lastCall = call;
}
