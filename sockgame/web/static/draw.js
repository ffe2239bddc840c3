// Making a draw: first the teams, then a format, chosen by its matches and its finishing time.

import { deadlineField } from "./deadline.js";
import { h } from "./dom.js";
import { button, choice, field, forgetForms, form, forms, numberField, submit } from "./forms.js";
import { listView, openList } from "./list.js";
import { toast } from "./notices.js";
import { tr, trn } from "./text.js";

const TARGETS = {
  group: tr("Groups: first to"),
  knockout: tr("Knockout: first to"),
  "semi-final": tr("Semi-finals: first to"),
  final: tr("Final: first to"),
};
const USUAL_TARGET = 11;

export function targetFields(stages, targets) {
  const target = (stage) => {
    const name = stage.replace("-", "_");
    const label = stages.length > 1 ? TARGETS[stage] : tr("First to");
    return numberField(label, name, { value: targets[name], max: 99, required: true });
  };
  return h("div", { class: "columns", key: "targets" }, stages.map(target));
}

export function targetsFrom(typed, usual) {
  return Object.fromEntries(Object.keys(usual).map((name) => [name, +typed[name] || usual[name]]));
}

export function chosenFormat({ formats }, formKey, usual) {
  const wanted = forms.typed[formKey]?.format ?? usual;
  return formats.find(({ format }) => format === wanted) ?? formats[0];
}

export function formatFields({ formats, rounds, most_rounds }, chosen) {
  const option = ({ format, title, length, lateness }) => [
    choice("radio", "format", format, format === chosen.format, h("b", {}, title), h("small", {}, length),
      lateness && h("small", { class: "late" }, lateness)),
    format === "swiss" && format === chosen.format &&
      numberField(tr("Rounds"), "rounds", { value: rounds, max: most_rounds, required: true })];
  return formats.map(option);
}

export function roundsFrom(typed) {
  return +typed.rounds || null;
}

function extrasFrom(typed) {
  return { win_by: typed.win_by ? 2 : 1, third_place: Boolean(typed.third_place) };
}

// The draft's steps are its teams, their list as it was read, and the formats.
export function draftSteps(draft) {
  return [draft, draft?.list, draft?.preview].filter(Boolean).length;
}

// What was typed is kept even from the first step, since Back is easily swiped by mistake.
export function stepBackInDraft(app) {
  const { draft } = app;
  if (draft.preview) draft.preview = null;
  else if (draft.list) draft.list = null;
  else app.draft = null;
}

export function newTournamentView(app) {
  const { draft } = app;
  const [title, body] = draft.preview
    ? [trn("{count} team", "{count} teams", draft.preview.team_count), formatForm(app, draft)]
    : draft.list ? [tr("Check the list"), listView(app, draft, () => preview(app, draft))]
    : [tr("New tournament"), teamsForm(app, draft)];
  return h("main", { class: "scroll", key: title }, h("h1", {}, title), h("div", { class: "card" }, body),
    button(tr("Back"), () => app.draw(stepBackInDraft(app))));
}

async function preview(app, draft) {
  const { list: { teams }, tables, targets, rounds, finish_by, extras } = draft;
  const { value } = await app.link.tell({ say: "preview", teams, tables, targets, rounds, finish_by, ...extras });
  if (value && draft.list) draft.preview = value;
  app.draw();
}

function teamsForm(app, draft) {
  const next = async ({ name, teams, file, tables, target, at }) => {
    const named = await app.link.ask({ say: "check-name", name });
    const reply = named.error ? named : await openList(app.link, teams, file.name ? file : null);
    const targets = { group: +target, knockout: +target, semi_final: +target, final: +target };
    Object.assign(draft, { name, list: reply.value, tables: +tables, targets, finish_by: at });
    // The target for all of them has just been given again.
    for (const stage in targets) delete forms.typed["draft format"]?.[stage];
    return reply;
  };
  return form("draft teams", next,
    field(tr("Its name"), "name", { maxlength: 60, required: true }),
    field(tr("Teams, one a line, top seed first"), "teams",
      { lines: 6, maxlength: 30000, placeholder: tr("Owls\nFoxes: Ann, Bo") }),
    field(tr("Or a file: text, CSV or a workbook"), "file", { type: "file" }),
    h("div", { class: "columns" },
      numberField(tr("Tables"), "tables", { max: 64, value: 1, required: true }),
      numberField(tr("First to"), "target", { max: 99, value: USUAL_TARGET, required: true })),
    deadlineField(tr("Finish by, if there is a deadline")),
    submit(tr("Check the list")));
}

function formatForm(app, draft) {
  const chosen = chosenFormat(draft.preview, "draft format");
  const makeDraw = async (typed) => {
    const reply = await app.link.ask({
      say: "draw", name: draft.name, teams: draft.list.teams, format: typed.format, tables: draft.tables,
      targets: targetsFrom(typed, draft.targets), ...extrasFrom(typed), shuffle: Boolean(typed.shuffle),
      rounds: roundsFrom(typed), finish_by: draft.finish_by,
    });
    if (reply.error) return reply;
    toast(reply.value);
    forgetForms((key) => key.startsWith("draft "));
    app.draft = null;
  };
  const element = form("draft format", makeDraw,
    formatFields(draft.preview, chosen),
    targetFields(chosen.stages, draft.targets),
    chosen.third_place && choice("checkbox", "third_place", "on", false, tr("Match for third place")),
    choice("checkbox", "win_by", "on", false, tr("Win by two")),
    choice("checkbox", "shuffle", "on", false, tr("Shuffle the seeding")),
    submit(tr("Make the draw")));
  const onchange = (event) => {
    const typed = Object.fromEntries(new FormData(event.target.form));
    if (event.target.name === "shuffle" || !event.target.form.checkValidity()) return;
    const rounds = roundsFrom(typed) ?? draft.rounds;
    Object.assign(draft, { targets: targetsFrom(typed, draft.targets), rounds, extras: extrasFrom(typed) });
    return preview(app, draft);
  };
  return h("div", { onchange }, element);
}
