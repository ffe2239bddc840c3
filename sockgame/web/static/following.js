// The one team that a spectator follows: where it is wanted, how it stands, and its matches.

import { THROUGH, matchesOf, pairing, statusOf } from "./bracket.js";
import { classes, h } from "./dom.js";
import { selectField } from "./forms.js";
import { buzz } from "./handset.js";
import { onThisPhone } from "./storage.js";
import { alphabetically, tr } from "./text.js";

const KEPT_AS = "followed team";

let kept = onThisPhone.read(KEPT_AS);
let lastCall;

function keep(choice) {
  onThisPhone.write(KEPT_AS, (kept = choice));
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
  const follow = (name) => redraw(keep({ tournament: tournament.name, name, names }));
  const options = [["", tr("Nobody")], ...[...names].sort(alphabetically).map((name) => [name, name])];
  return h("section", { class: "card following", key: "following" },
    selectField(tr("Follow a team"), options, followed, follow),
    followed && news(feeds, followed));
}

function news(feeds, name) {
  const { teams, rankings } = feeds.tournament;
  const own = matchesOf(feeds).filter(({ sides }) => sides.includes(name));
  const onTable = own.find((match) => "table" in match);
  if (onTable && onTable.id !== lastCall) buzz([200, 100, 200]);
  lastCall = onTable?.id;

  const ranking = rankings.find(({ rows }) => rows.some((row) => row.name === name));
  const row = ranking.rows.find((each) => each.name === name);
  const wanted = [onTable, own.find((match) => match.coming)].filter(Boolean);
  const toPlay = own.filter(({ state }) => state === "ready" || state === "waiting");
  // What is soonest comes first, and then what was latest.
  const all = [...new Set([...wanted, ...toPlay, ...[...own].reverse()])];
  const lines = all.map((match) =>
    pairing(feeds, match, null, match === wanted[0] ? match.title : `${match.title}, ${statusOf(match)}`));
  const others = lines.splice(wanted.length || 1);
  return [
    h("h2", { class: classes("news", wanted.length > 0 && "wanted"), role: "status", key: "news" },
      teams.find((team) => team.name === name).news),
    h("p", { class: "quiet", key: "record" },
      row.place && [tr("{ranking}: place {place}.", { ranking: ranking.title, place: row.place }), " "],
      tr("Won {won}, lost {lost}.", row),
      row.through && wanted[0]?.in_a_ranking && [" ", h("em", { class: "through" }, THROUGH)]),
    lines,
    others.length > 0 && h("details", { key: "more" },
      h("summary", {}, tr("Its other matches")), h("div", { class: "stack" }, others)),
  ];
}
