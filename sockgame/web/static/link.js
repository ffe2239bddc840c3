// The connection to the station. It comes back by itself, and nothing is queued while it is down:
// a ruling that waited would land on a game that has moved on.

import { toast } from "./notices.js";
import { onThisPhone } from "./storage.js";
import { language, tr } from "./text.js";

const PING_MS = 3000;
const PONG_MS = 4000;
const WOKEN_PONG_MS = 1200;
const RETRY_MS = [0, 250, 500, 1000, 2000];
const FULL_RETRY_MS = 10000;
// Closing codes after which trying again would not help.
const REFUSALS = { 4401: "bad-code", 4403: "seat-taken", 4410: "seat-handed-over" };
const FULL = 4409;

export class Link {
  // `state` is "joining", "live", "lost", "full" or "refused". `feeds` holds the latest of each.
  // Once refused, `refusal` says why.
  constructor(token, onChange) {
    this.phone = phoneId();
    Object.assign(this, { token, onChange, feeds: {}, state: "joining" });
    Object.assign(this, { failures: 0, lastId: 0, waiting: new Map(), socket: null });
    this.tableOnShow = null; // Pings name it, which keeps a phone table open.
    addEventListener("hashchange", () => location.reload());
    for (const event of ["online", "pageshow", "focus"]) addEventListener(event, () => this.wake());
    document.addEventListener("visibilitychange", () => this.wake());
    setInterval(() => this.check(PONG_MS), PING_MS);
    if (token) this.open();
    else queueMicrotask(() => this.become("refused"));
  }

  // Resolves to {value} or {error}; it never rejects.
  ask(message) {
    if (this.state !== "live") return Promise.resolve({ error: tr("Not connected. Nothing was sent") });
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ ...message, id }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  // The same, and any error is shown.
  async tell(message) {
    const reply = await this.ask(message);
    if (reply.error) toast(reply.error);
    return reply;
  }

  open() {
    clearTimeout(this.retry);
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/live`);
    this.socket = socket;
    const again = Boolean(this.feeds.role);
    const hello = { say: "hello", token: this.token, again, phone: this.phone, language };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = (event) => this.lose(event.code);
    this.expectWithin(PONG_MS);
  }

  hear({ reply, ...feeds }) {
    clearTimeout(this.deadline);
    this.deadline = null;
    if (reply) {
      this.waiting.get(reply.id)?.(reply);
      this.waiting.delete(reply.id);
      return;
    }
    this.feeds = feeds.role ? feeds : { ...this.feeds, ...feeds };
    this.failures = 0;
    this.become("live");
  }

  // After a sleep a socket can look open and be dead, so it has to prove itself.
  check(withinMs) {
    if (this.state !== "live" || this.deadline) return;
    // The station answers in order, so behind a slow request there would be no prompt answer.
    this.expectWithin(this.waiting.size ? 5 * PONG_MS : withinMs);
    this.ask({ say: "ping", table: this.tableOnShow });
  }

  expectWithin(withinMs) {
    this.deadline = setTimeout(() => this.lose(), withinMs);
  }

  wake() {
    if (document.hidden || this.state === "refused" || !this.token) return;
    if (this.socket) this.check(WOKEN_PONG_MS);
    else this.open();
  }

  lose(code) {
    clearTimeout(this.deadline);
    this.deadline = null;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    const error = tr("The connection dropped. Check the score before you tap again");
    for (const resolve of this.waiting.values()) resolve({ error });
    this.waiting.clear();
    if (code in REFUSALS) {
      Object.assign(this, { feeds: {}, refusal: REFUSALS[code] });
      return this.become("refused");
    }
    const soonMs = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    // Spread out, so that a whole room does not knock at the same instant.
    const waitMs = (code === FULL ? FULL_RETRY_MS : soonMs) * (0.5 + Math.random());
    this.retry = setTimeout(() => this.open(), waitMs);
    this.become(code === FULL ? "full" : "lost");
  }

  become(state) {
    this.state = state;
    document.documentElement.dataset.link = state;
    this.onChange();
  }
}

// What this browser calls itself. It is in no address, so a copied address does not carry it.
function phoneId() {
  // `crypto.randomUUID` is only for https.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const kept = onThisPhone.text("phone");
  // With storage blocked, it lasts until the page is loaded again.
  return /^[0-9a-f]{32}$/.test(kept) ? kept : onThisPhone.text("phone", fresh) ?? fresh;
}

export function tokenInAddress() {
  return location.hash.slice(1, 65);
}

// The code leaves the address bar, if it can be kept, so that sharing a page does not share it.
export function refereeToken() {
  const scanned = tokenInAddress();
  if (scanned && onThisPhone.text("token", scanned)) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return scanned || onThisPhone.text("token");
}

// This page's address with one option changed. Any other, such as its language, stays.
export function addressWith(name, value) {
  const address = new URL(location);
  address.searchParams.set(name, value);
  return address.href;
}
