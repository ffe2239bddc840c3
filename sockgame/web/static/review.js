// A disputed round: both buttons' edges against Ready and GO, and what the referee makes of them.

import { roundLine } from "./board.js";
import { classes, h } from "./dom.js";
import { button, field, form, submit } from "./forms.js";
import { toast } from "./notices.js";
import { tr } from "./text.js";

export async function reviewRounds(app, game, title = tr("Review a round")) {
  const { value: rounds } = await app.link.tell({ say: "rounds", game });
  if (!rounds) return;
  const line = (round) => button(roundLine(round), () => reviewRound(app, game, round), "round");
  app.openSheet(() => [title,
    h("div", { class: "stack" }, rounds.length > 0 ? rounds.map(line) : tr("No round is over yet."))]);
}

async function reviewRound(app, game, { index: round }) {
  const { value } = await app.link.tell({ say: "evidence", game, round });
  if (!value) return;
  const { step, timeline } = value;
  const rulingSheet = ({ label, effect }, remedy) => () => {
    const rule = async ({ reason }) => {
      const reply = await app.link.ask({ say: "dispute", game, round, step, remedy, reason });
      if (reply.error) return reply;
      app.closeSheet();
      toast(reply.value);
    };
    return [label, h("p", { class: "quiet", dir: "auto" }, timeline.title), h("p", { dir: "auto" }, effect),
      form(`review ${round}`, rule,
        field(tr("Reason"), "reason", { required: true, maxlength: 200 }), submit(tr("Make the ruling")))];
  };
  const option = (remedy, index) => button(remedy.label, () => app.openSheet(rulingSheet(remedy, index)));
  const strips = timeline.close_ups.length > 0 ? [timeline.whole, ...timeline.close_ups] : [];
  app.openSheet(() => [timeline.title,
    h("p", { dir: "auto" }, timeline.verdict),
    timeline.reviews.map((review) => h("p", { class: "quiet", dir: "auto" }, review)),
    strips.map((each) => strip(each, timeline.teams)),
    h("p", { class: "quiet" }, timeline.resolution),
    timeline.remedies.length > 0 && h("div", { class: "pinned" },
      h("h3", {}, tr("What is your ruling?")), h("div", { class: "row wrap" }, timeline.remedies.map(option)))]);
}

function strip({ title, from_us, to_us, lanes, lines, moments, ticks, bands, finding }, teams) {
  const percent = (us) => `${(100 * us) / (to_us - from_us)}%`;
  const at = (t_us) => ({ left: percent(t_us - from_us) });
  const lane = ({ down_at_first, edges_us }, team) => {
    const changes = [...(down_at_first ? [from_us] : []), ...edges_us, to_us];
    const held = (t_us, n) => n % 2 === 0 && n + 1 < changes.length &&
      h("i", { style: { ...at(t_us), width: percent(changes[n + 1] - t_us) } });
    const mark = (moment) => moment.team === team && h("b", { style: at(moment.t_us) });
    const band = (each) => each.team === team &&
      h("u", { style: { ...at(each.from_us), width: percent(each.to_us - each.from_us) } });
    return h("div", { class: `lane team${team}` },
      changes.map(held), bands.map(band), moments.map(mark), h("span", { dir: "auto" }, teams[team]));
  };
  const label = (kind) => ({ t_us, text }) =>
    h("div", { class: classes(kind, t_us > (from_us + to_us) / 2 && "late"), style: at(t_us) }, text);
  return h("figure", { class: "strip" },
    h("h3", {}, title),
    h("div", { class: "lanes" }, lanes.map(lane), lines.map(label("line")), ticks.map(label("mark"))),
    finding && h("figcaption", { dir: "auto" }, finding));
}
