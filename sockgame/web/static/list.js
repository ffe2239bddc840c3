// A list of teams as the station read it, to be checked and put right before the draw.

import { h } from "./dom.js";
import { button, choice, selectField } from "./forms.js";
import { notice } from "./notices.js";
import { language, tr, trn } from "./text.js";

const MOST_FILE_BYTES = 90 * 1024; // As base64, it fits in one message.

// Resolves to a reply, whose value is the station's preview.
export async function openList(link, text, file) {
  if (file?.size > MOST_FILE_BYTES) {
    return { error: tr("A phone can send a file of up to 90 KB. Save just the list, or open it on the TV") };
  }
  const bytes = file && Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const source = file ? { file: btoa(bytes.join("")), name: file.name } : { text };
  return link.ask({ say: "open-list", ...source });
}

export function listView(app, draft, onUse) {
  const { list } = draft;
  const change = async (what, at, meaning = 0) => {
    const { value } = await app.link.tell({ say: "change-list", list: list.key, what, at, meaning });
    if (value) draft.list = value;
    app.draw();
  };
  // Keyed by what the station said, so that a box never shows a change that was not made.
  const picker = (label, name, options, chosen, onPick) =>
    h("div", { key: `${name} ${list.choice}` }, selectField(label, [...options.entries()], chosen, onPick));
  const column = ({ at, label, sample, meaning }) =>
    picker(tr("{label}: {sample}", { label, sample }), `column ${at}`, list.meanings.map(capitalised),
      list.meanings.indexOf(meaning), (chosen) => change("column", at, chosen));
  const line = ({ number, text, is_read }, at) =>
    h("div", { key: `line ${list.choice} ${at} ${is_read}`, onchange: () => change("line", at) },
      choice("checkbox", "line", at, is_read, `${number}. ${text}`));
  const team = ({ name, players = [] }) =>
    h("li", { dir: "auto" }, h("b", {}, name), players.length > 0 && h("small", {}, players.join(", ")));
  // A list that is refused is most often put right by leaving a line out.
  const showLines = draft.showLines ?? Boolean(list.problem);
  const fold = () => Object.assign(draft, { showLines: !showLines }) && app.draw();

  if (list.question) {
    return [h("p", {}, list.question, " ", tr("Which are the teams?")),
      list.choices.map((sample, at) => button(sample, () => change("choice", at)))];
  }
  return [
    notice(list.problem),
    list.notices.map((text) => notice(`${text}.`)),
    h("ol", { class: "entries", key: "teams" }, list.teams.map(team)),
    list.teams.length > 0 && h("div", { class: "pinned", key: "use" },
      button(trn("Use this team", "Use these {count} teams", list.teams.length), onUse, "big go")),
    h("h2", { key: "mend" }, tr("Not right?")),
    (list.columns.length > 1 || list.problem) && list.columns.map(column),
    list.choices.length > 1 &&
      picker(tr("Read it another way"), "choice", list.choices, list.choice, (at) => change("choice", at)),
    button(showLines ? tr("Hide the lines") : tr("Leave lines out"), fold, "plain", { key: "fold" }),
    showLines && list.lines.map(line),
  ];
}

function capitalised(word) {
  return word[0].toLocaleUpperCase(language) + word.slice(1);
}
