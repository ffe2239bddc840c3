// A tournament's teams: who is here, late ones, new names, dropouts and moves between groups.

import { actButton, askFirst, change } from "./acts.js";
import { h } from "./dom.js";
import { button, choice, field, form, names, submit, tickButton } from "./forms.js";
import { alphabetically, tr, trc } from "./text.js";

const WITHDRAWING = {
  groups: tr("It plays no more matches. Teams that have not played may be moved, to even up the groups."),
  swiss: tr("It is not paired again. Its opponent gets another team, or a walkover."),
};

function teamForm(app, team, ...rest) {
  const save = ({ name, players, redraw }) => change(app, {
    say: "save-team", team: { name, players: names(players) }, instead_of: team?.name, redraw: Boolean(redraw),
  });
  return form(`team ${team?.name ?? ""}`, save,
    field(tr("Team"), "name", { value: team?.name, required: true, maxlength: 2000 }),
    field(tr("Its players, with commas between"), "players", { value: team?.players?.join(", "), maxlength: 20000 }),
    rest);
}

export function lateTeamSheet(app) {
  const redraw = !app.link.feeds.tournament.begun && choice("checkbox", "redraw", "on", false,
    h("b", {}, tr("Draw again with it")), h("small", {}, tr("It is the last seed, and the matches may change.")));
  return [tr("A late team"), teamForm(app, null, redraw, submit(trc("a team", "Add it")))];
}

export function askToWithdraw(app, name) {
  return askFirst(app, tr("Withdraw {name}?", { name }),
    h("p", {}, WITHDRAWING[app.link.feeds.tournament.format] ?? tr("Its opponents get walkovers.")),
    actButton(app, tr("Withdraw"), { do: "withdraw", team: name }, "big no"));
}

export function teamSheet(app, name) {
  const { teams, groups, finished } = app.link.feeds.tournament;
  const team = teams.find((each) => each.name === name);
  if (!team) return [name, h("p", {}, tr("No team has this name any more."))];
  const move = (group) => group !== team.group &&
    actButton(app, tr("To group {group}", { group }), { do: "move-team", team: name, group });
  return [name, teamForm(app, team, submit(tr("Save"))),
    team.withdrawn && actButton(app, tr("It has come back"), { do: "add", team: { name } }),
    !team.withdrawn && !finished && [
      button(team.absent ? tr("It has not come") : tr("It has dropped out"), askToWithdraw(app, name), "no"),
      groups.length > 1 && h("div", { class: "row wrap" }, groups.map(move))]];
}

export function checkInSheet(app) {
  const { name: tournament, teams, awaited } = app.link.feeds.tournament;
  const expected = teams.filter(({ withdrawn }) => !withdrawn).sort((a, b) => alphabetically(a.name, b.name));
  const row = ({ name, absent = false }) => {
    const tick = () => app.link.tell({ say: "act", tournament, action: { do: "check-in", team: name, on: absent } });
    return tickButton(name, !absent, tick);
  };
  const here = expected.filter(({ absent }) => !absent).length;
  return [tr("Who is here?"), expected.map(row),
    h("div", { class: "pinned", key: "end" },
      h("h3", { role: "status" }, tr("Here: {here} of {expected}", { here, expected: expected.length })),
      button(tr("The rest have not come"), () => app.openKeptSheet("noShows"), "no", { disabled: awaited.length === 0 }))];
}

export function noShowsSheet(app) {
  const { awaited } = app.link.feeds.tournament;
  return [tr("Withdraw the no-shows?"),
    h("ul", {}, awaited.map((name) => h("li", { dir: "auto" }, name))),
    h("p", { class: "quiet" }, tr("They are placed last. One that turns up can be brought back under Standings.")),
    h("div", { class: "pinned" }, actButton(app, tr("Withdraw them"), { do: "withdraw-absent" }, "big no"))];
}
