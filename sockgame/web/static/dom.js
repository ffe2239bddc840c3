// Builds elements and patches them into the page. A string is always text, never markup.

import { runFromTheLeft } from "./direction.js";

export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) {
      // What a handler returns is dropped: `false` would cancel the event.
      element[name] = (element.handlers ??= {})[name] = (event) => void value(event);
    } else if (name === "style") {
      for (const [key, each] of Object.entries(value)) element.style.setProperty(key, each);
    } else {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  element.append(...kept(children));
  runFromTheLeft(element);
  return element;
}

export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

// A style that tells CSS how long the longest word is, so that it can keep that word whole.
export function longestWord(...texts) {
  const words = texts.flatMap((text) => text.split(/[ \n-]/));
  return { "--letters": Math.max(1, ...words.map((word) => word.length)) };
}

// An element whose type shrinks until its longest word fits. CSS gives it a --size and a --room.
export function fitted(tag, text, look) {
  return h(tag, { dir: "auto", class: classes("fitted", look), style: longestWord(text) }, text);
}

// Elements stay where they can, so that an update never costs a focus, a half-typed name or a tap.
// One whose `key` differs is replaced, which also plays its entrance again.
export function show(root, ...children) {
  const wanted = kept(children).map((each) => (each instanceof Node ? each : new Text(each)));
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...root.childNodes]) if (keyOf(old) && !keys.has(keyOf(old))) old.remove();
  wanted.forEach((fresh, index) => {
    const rest = [...(keyOf(fresh) ? root.childNodes : [])].slice(index);
    const namesake = rest.find((each) => keyOf(each) === keyOf(fresh));
    while (namesake && root.childNodes[index] !== namesake) root.childNodes[index].remove();
    const old = root.childNodes[index];
    if (old?.nodeName === fresh.nodeName && keyOf(old) === keyOf(fresh)) patch(old, fresh);
    else if (old && !keyOf(old) && !keyOf(fresh)) old.replaceWith(fresh);
    else root.insertBefore(fresh, old ?? null);
  });
  while (root.childNodes.length > wanted.length) root.lastChild.remove();
}

function kept(children) {
  return children.flat(Infinity).filter((each) => each || each === 0);
}

function keyOf(node) {
  return node.getAttribute?.("key") ?? null;
}

function patch(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    const readersChoice = name === "open" && old.nodeName === "DETAILS";
    if (!fresh.hasAttribute(name) && !readersChoice) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else old.setAttribute(name, value);
  }
  for (const name in old.handlers) old[name] = null;
  Object.assign(old, (old.handlers = fresh.handlers));
  show(old, ...fresh.childNodes);
}
