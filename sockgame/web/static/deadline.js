// A tournament's expected end, its deadline, and what the referee can do when it slips.

import { actButton, change } from "./acts.js";
import { classes, h } from "./dom.js";
import { button, field, form, twoLines } from "./forms.js";
import { tr } from "./text.js";

export function forecastButton(app) {
  const { forecast } = app.link.feeds;
  if (!forecast) return null;
  return button([h("b", {}, forecast.text), h("small", {}, offer(forecast))], () => app.openKeptSheet("deadline"),
    classes("forecast", forecast.late && "no"), { key: "forecast" });
}

function offer({ slipping, remedies, finish_by }) {
  if (slipping) return tr("See how to end on time");
  if (remedies.length > 0) return tr("There is time for longer matches");
  return finish_by ? tr("Change the deadline") : tr("Set a deadline");
}

export function deadlineSheet(app) {
  const { forecast } = app.link.feeds;
  if (!forecast) return [tr("Ending on time"), h("p", {}, tr("Every match has been played."))];
  const remedy = ({ label, effect, action }) =>
    actButton(app, twoLines(label, effect), action, "round go", { key: label });
  const save = ({ at }) => change(app, { say: "deadline", at });
  return [tr("Ending on time"),
    h("p", {}, h("b", {}, `${forecast.text}.`), " ", forecast.pace),
    h("div", { class: "stack", key: "remedies" }, forecast.remedies.map(remedy)),
    form("deadline", save, deadlineField(tr("Finish by"), { value: forecast.finish_by ?? "", required: true }),
      h("div", { class: "stack", key: "submit" }, h("button", { type: "submit" }, tr("Set the deadline")))),
    forecast.finish_by && actButton(app, tr("Have no deadline"), { do: "finish-by", at_s: null })];
}

export function deadlineField(label, more) {
  return field(label, "at", { type: "time", ...more });
}
