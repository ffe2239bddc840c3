// One table on a referee's phone: its board, with the controls under the thumb.

import { caption, roundLine, scores, sock, stage } from "./board.js";
import { classes, fitted, h } from "./dom.js";
import { REPEATS, button, field, tile, tileGrid } from "./forms.js";
import { notice } from "./notices.js";
import { reviewRounds } from "./review.js";
import { finder } from "./search.js";
import { sayAgainButton } from "./starter.js";
import { alphabetically, tr } from "./text.js";

const GRIDS = { items: tr("Pick the item"), landed: tr("Where did it stop?") };

// `extras` are more buttons for the More sheet; `afterwards` take the place of the main controls
// when the game has none.
export function tableView(app, board, { signal, extras = [], afterwards = [] }) {
  const main = board.paused ? [] : group(board, "main");
  const lanes = group(board, "lanes");
  const open = (label, draw, name) =>
    button(label, () => app.openSheet(draw, board, name), "plain",
      { disabled: Boolean(name) && group(board, name).length === 0 });
  const [undo] = group(board, "undo");
  const picking = !board.paused && gridUnderTheThumb(board);
  return h("main", { class: "table", key: `table ${board.key}` },
    caption(board),
    scores(board.showing),
    stage(board, signal),
    board.notices.map(notice),
    h("div", { class: "controls", key: "controls" },
      (main.length > 0 || lanes.length === 0) &&
      h("div", { class: classes("main", main.length > 2 && "many"), key: "main" },
        main.map((control) => controlButton(app, board, control, "big")),
        picking &&
          button(GRIDS[picking], () => app.openSheet(itemSheet(picking), board, picking), "big go"),
        main.length === 0 && !picking && afterwards),
      lanes.length > 0 && h("div", { class: classes("main many", board.showing.sides.length > 4 && "crowd"), key: "lanes" },
        lanes.map((control) => controlButton(app, board, control, "big"))),
      h("div", { class: "row", key: "row" },
        sayAgainButton(app, board),
        open(tr("Foul"), foulSheet, "foul"),
        button(tr("Undo"), () => tap(app, board, undo), "plain", { disabled: !undo }),
        open(tr("More"), moreSheet(extras)))));
}

function group(board, name) {
  return board.controls.filter((control) => (control.group ?? "main") === name);
}

// A free choice, or a spin when there is no wheel to throw.
function gridUnderTheThumb(board) {
  return group(board, "main").length === 0 &&
    Object.keys(GRIDS).find((name) => group(board, name).length > 0);
}

function tap(app, board, control) {
  if (!app.takeTap(control.group === "lanes" ? control.id : null)) return;
  if (control.ask) return app.openSheet(askSheet(control), board, control.group);
  if (control.id === "start" && board.on_phone) app.starter.begin(board);
  app.closeSheet();
  app.link.tell({ say: "tap", table: board.key, revision: board.revision, control: control.id });
}

function controlButton(app, board, control, size) {
  const look = classes(size, control.look ?? "plain", "team" in control && `team${control.team}`);
  const label = size ? fitted("span", control.label) : h("span", { dir: "auto" }, control.label);
  const more = { key: control.id, disabled: control.off, ...(control.group === "lanes" && REPEATS) };
  return button(label, () => tap(app, board, control), look, more);
}

function askSheet({ id, ask }) {
  return (app, board) => {
    const control = board.controls.find((each) => each.id === id);
    return [ask, h("div", { class: "stack" },
      button(tr("No, it is the same one"), app.closeSheet),
      controlButton(app, board, { ...control, ask: "", label: tr("Yes, call it again") }))];
  };
}

function foulSheet(app, board) {
  const column = ({ name }, team) => {
    const fouls = group(board, "foul").filter((control) => control.team === team);
    return fouls.length > 0 && h("div", { class: "stack" },
      h("h3", {}, sock(team), fitted("span", name)),
      fouls.map((control) => controlButton(app, board, control)));
  };
  return [tr("Who fouled?"), h("div", { class: "columns" }, board.showing.sides.map(column))];
}

function itemSheet(name) {
  let typed = "";
  return (app, board) => {
    const oninput = (event) => {
      typed = event.target.value;
      app.draw();
    };
    const isWanted = finder(typed);
    const found = group(board, name).filter(({ label }) => isWanted(label));
    found.sort((one, other) => alphabetically(one.label, other.label));
    const item = (each) => tile(each.label, each.picture, () => tap(app, board, each), { key: each.id, disabled: each.off });
    return [GRIDS[name],
      field(tr("Type to find one"), "item", { type: "search", oninput }),
      tileGrid(found.map(item), group(board, name).map(({ label }) => label))];
  };
}

function moreSheet(extras) {
  return (app, board) => {
    const open = (label, draw, name) => button(label, () => app.openSheet(draw, board, name));
    const review = board.showing.is_race ? tr("Review a call") : tr("Review a round");
    return [tr("More"), h("div", { class: "stack" },
      group(board, "more").map((control) => controlButton(app, board, control)),
      group(board, "landed").length > 0 && !gridUnderTheThumb(board) &&
        open(tr("Enter a spin made by hand"), itemSheet("landed"), "landed"),
      board.showing.reviewable && button(review, () => reviewRounds(app, board.game, review)),
      board.showing.is_race && board.showing.rounds.length > 0 && open(tr("See the list"), listSheet),
      extras.map(([label, onclick]) => button(label, onclick)))];
  };
}

function listSheet(_, { showing }) {
  return [tr("The list"), showing.rounds.map((entry) => h("p", { class: "round" }, roundLine(entry)))];
}
