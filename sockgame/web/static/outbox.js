// Sends photos and their names to the station in order, while the next one is being taken.
// Unlike a ruling, an item is still wanted after a dropped connection, so these wait and try again.

import { language, tr } from "./text.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 120000;
const UPLOAD_TRIES = 3;
const BAD_CODE = 401;
const TIMED_OUT = 408;
const PHOTO_GONE = 410;

export class Outbox {
  // `state` is "joining", "live", "lost" or "refused", as a Link's is.
  constructor(token, onChange) {
    Object.assign(this, { token, onChange, state: token ? "joining" : "refused", unsaved: [] });
    this.uploads = this.saves = Promise.resolve();
  }

  // Resolves to {value} or {error, status}; it never rejects. No status means no answer.
  async ask(path, body) {
    let reply = { error: tr("Not connected. Is this phone on the same Wi-Fi?") };
    try {
      const response = await fetch(`/photos/${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${this.token}`, "accept-language": language },
        body: body instanceof Blob ? body : JSON.stringify(body),
        signal: AbortSignal.timeout?.(PATIENCE_MS),
      });
      if (response.status !== TIMED_OUT) reply = { ...await response.json(), status: response.status };
    } catch {
      // The reply above stands.
    }
    const state = reply.status === BAD_CODE ? "refused" : reply.status ? "live" : "lost";
    if (state !== this.state) Object.assign(this, { state }).onChange();
    return reply;
  }

  async insist(path, body) {
    for (;;) {
      const reply = await this.ask(path, body);
      if (reply.status) return reply;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  // Gives the photo its `picture` and `preview`, or its `error`. Asking twice sends it once.
  upload(photo) {
    return (photo.sent ??= this.uploads = this.uploads.then(async () => {
      const { value, error } = await this.send(photo.file);
      Object.assign(photo, value, { error });
      this.onChange();
    }));
  }

  async send(file) {
    for (let tries = 0; tries < UPLOAD_TRIES; tries++) {
      const reply = await this.ask("photo", file);
      if (reply.status) return reply;
      // If the station answers this and still not that, the file is at fault.
      await this.insist("drawings");
    }
    return { error: tr("That photo could not be sent. Take it again") };
  }

  // `item` has a `set` and a `name`, and may have a `photo` or the `picture` of a drawing.
  put(item) {
    this.unsaved.push(item);
    return (this.saves = this.saves.then(async () => {
      let reply = await this.save(item);
      if (reply.status === PHOTO_GONE && item.photo) {
        item.photo.sent = null;
        reply = await this.save(item);
      }
      this.unsaved.shift();
      return reply;
    }));
  }

  async save({ set, name, photo, picture, replacing }) {
    if (photo && !photo.error) await this.upload(photo);
    if (photo?.error) return { error: photo.error };
    picture = photo?.picture ?? picture;
    return this.insist("change", { say: "put", set, name, picture, replacing });
  }
}
