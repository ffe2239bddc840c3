// What a page keeps over a reload. Private browsing may refuse it all.

function store(kind) {
  return {
    text(name, value) {
      try {
        if (value !== undefined) window[kind].setItem(name, value);
        return window[kind].getItem(name) || null;
      } catch {
        return null;
      }
    },
    read(name) {
      try {
        return JSON.parse(this.text(name));
      } catch {
        return null;
      }
    },
    write(name, value) {
      this.text(name, JSON.stringify(value ?? null));
    },
  };
}

export const onThisPhone = store("localStorage");
export const inThisTab = store("sessionStorage");
