// What any address that is not a page shows.

import { h, show } from "./dom.js";
import { waiting } from "./notices.js";
import { tr } from "./text.js";

show(document.getElementById("page"),
  waiting(tr("There is no such page"), tr("On the TV, choose Phones, and scan the code there."),
    h("a", { href: "/watch" }, tr("Type its number instead"))));
