// Makes the phone's Back go back a step, by keeping one entry in its history for each.
//
// One spare entry would not do: browsers skip any that a page adds without a tap.

export class BackButton {
  // `count()` gives the steps that there are to go back, and `goBack()` takes one.
  constructor(count, goBack, onChange) {
    Object.assign(this, { count, rewinding: false, hash: null });
    addEventListener("popstate", () => {
      if (location.hash !== this.hash) return; // A code has been scanned, and the page reloads.
      if (!this.rewinding) while (count() > entries()) goBack();
      this.rewinding = false;
      onChange();
    });
  }

  // Call after each change.
  follow() {
    if (this.rewinding) return;
    const steps = this.count();
    this.hash = location.hash;
    for (let step = entries() + 1; step <= steps; step++) history.pushState({ step }, "");
    this.rewinding = entries() > steps;
    if (this.rewinding) history.go(steps - entries());
  }
}

function entries() {
  return history.state?.step ?? 0;
}
