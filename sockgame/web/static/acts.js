// A referee's changes to the open tournament.

import { h } from "./dom.js";
import { button } from "./forms.js";
import { clearToast, toast } from "./notices.js";
import { tr } from "./text.js";

// Characters. A longer answer, such as who was moved to even up the groups, stays until closed.
const READ_AT_A_GLANCE = 100;

// Resolves to the station's reply, for a form to show its error.
export function act(app, action) {
  return change(app, { say: "act", action });
}

export function actButton(app, label, action, look, more) {
  return button(label, () => toasted(act(app, action)), look, more);
}

// Nothing later is wiped until the referee has seen the list and agreed to it.
export async function change(app, message) {
  const asked = { tournament: app.link.feeds.tournament.name, ...message };
  const reply = await app.link.ask(asked);
  const { value } = reply;
  if (value?.would_wipe) {
    const wipe = () => toasted(change(app, { ...asked, may_wipe: value.would_wipe }));
    app.openSheet(() => [tr("Wipe later matches?"),
      h("p", {}, tr("These would no longer count:")),
      h("ul", {}, value.lines.map((line) => h("li", { dir: "auto" }, line))),
      h("div", { class: "pinned" }, button(tr("Wipe them"), wipe, "big no"))]);
  } else if (value) {
    app.closeSheet();
    clearToast();
    if (value.done.length <= READ_AT_A_GLANCE) toast(value.done);
    else app.openSheet(() => [tr("Done"), h("p", { dir: "auto" }, value.done)]);
  }
  return reply;
}

export async function toasted(asking) {
  const { error } = await asking;
  if (error) toast(error);
}

// For a button: a sheet that asks first.
export function askFirst(app, question, ...contents) {
  return () => app.openSheet(() => [question, ...contents]);
}
