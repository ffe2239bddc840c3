// Making a draw: first the teams, then a format, chosen by its matches and its finishing time.

import { h } from "./dom.js";
import { button, choice, field, form, numberField, submit } from "./forms.js";
import { toast } from "./link.js";
import { listView, openList } from "./list.js";

const STAGES = { group: "Groups", knockout: "Knockout", "semi-final": "Semi-finals", final: "Final" };
const USUAL_TARGET = 11;

export function targetFields(stages, targets) {
  const target = (stage) => {
    const name = stage.replace("-", "_");
    const label = stages.length > 1 ? `${STAGES[stage]}: first to` : "First to";
    return numberField(label, name, { value: targets[name], max: 99, required: true });
  };
  return h("div", { class: "columns", key: "targets" }, stages.map(target));
}

export function targetsFrom(typed, usual) {
  return Object.fromEntries(Object.keys(usual).map((name) => [name, +typed[name] || usual[name]]));
}

export function newTournamentView(app) {
  const { draft } = app;
  const back = () => {
    if (draft.preview) draft.preview = null;
    else if (draft.list) draft.list = null;
    else app.draft = null;
    app.draw();
  };
  const [title, body] = draft.preview ? [`${draft.preview.team_count} teams`, formatForm(app, draft)]
    : draft.list ? ["Check the list", listView(app, draft, () => preview(app, draft))]
    : ["New tournament", teamsForm(app, draft)];
  return h("main", { class: "scroll", key: title }, h("h1", {}, title), h("div", { class: "card" }, body),
    button("Back", back));
}

async function preview(app, draft) {
  const { list: { teams }, tables, targets } = draft;
  const { value } = await app.link.tell({ say: "preview", teams, tables, targets });
  if (value) draft.preview = value;
  app.draw();
}

function teamsForm(app, draft) {
  const next = async ({ name, teams, file, tables, target }) => {
    const targets = { group: +target, knockout: +target, semi_final: +target, final: +target };
    const list = await openList(app.link, teams, file.name ? file : null);
    Object.assign(draft, { name, teams, list, tables: +tables, target, targets });
    app.draw();
  };
  const remember = (event) => (draft[event.target.name] = event.target.value);
  const kept = (name, usual) => ({ value: draft[name] ?? usual, required: true, oninput: remember });
  return form("teams", next,
    field("Its name", "name", { maxlength: 60, ...kept("name", "") }),
    field("Teams, one a line, top seed first", "teams",
      { lines: 8, maxlength: 30000, placeholder: "Owls\nFoxes: Ann, Bo", ...kept("teams", ""), required: false }),
    field("Or a file: text, CSV or a workbook", "file", { type: "file" }),
    h("div", { class: "columns" },
      numberField("Tables", "tables", { max: 64, ...kept("tables", 1) }),
      numberField("First to", "target", { max: 99, ...kept("target", USUAL_TARGET) })),
    submit("Check the list"));
}

function formatForm(app, draft) {
  const { formats } = draft.preview;
  const chosen = formats.find(({ format }) => format === draft.format) ?? formats[0];
  const makeDraw = async (typed) => {
    const { value } = await app.link.tell({
      say: "draw", name: draft.name, teams: draft.list.teams, format: typed.format, tables: draft.tables,
      targets: targetsFrom(typed, draft.targets), win_by: typed.win_by ? 2 : 1,
      third_place: Boolean(typed.third_place), shuffle: Boolean(typed.shuffle),
    });
    if (!value) return;
    toast(value);
    Object.assign(app, { draft: null }).draw();
  };
  const option = ({ format, title, matches, time, minutes }) => {
    const ends = new Date(Date.now() + minutes * 60000);
    const at = ends.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
    return choice("radio", "format", format, format === chosen.format, h("b", {}, title),
      h("small", {}, `${matches} · about ${time}${minutes < 12 * 60 ? ` · ends near ${at}` : ""}`));
  };
  const element = form("format", makeDraw,
    formats.map(option),
    targetFields(chosen.stages, draft.targets),
    ["knockout", "groups"].includes(chosen.format) &&
      choice("checkbox", "third_place", "on", false, "Play for third place"),
    choice("checkbox", "win_by", "on", false, "Win by 2"),
    choice("checkbox", "shuffle", "on", false, "Shuffle the seeding"),
    submit("Make the draw"));
  const onchange = (event) => {
    const typed = Object.fromEntries(new FormData(event.target.form));
    draft.format = typed.format;
    if (event.target.type !== "number" || !event.target.validity.valid) return app.draw();
    return preview(app, Object.assign(draft, { targets: targetsFrom(typed, draft.targets) }));
  };
  return h("div", { onchange }, element);
}
