/**
 * Requests on their way. Changes travel one at a time, so a welcome tells exactly what became of them:
 * each is applied once or not at all, and never on top of what another device did meanwhile.
 */

import { said } from "./text.js";

export class Refusal extends Error {
  /** @param {Said & {code?: string, suggestion?: string, row?: number}} error  Without a sentence, it is told elsewhere. */
  constructor({ code = "dropped", suggestion, row, ...sentence }) {
    super(said(sentence));
    this.code = code;
    this.suggestion = suggestion;
    this.row = row;
    this.values = sentence.values;
  }
}

/** @typedef {{frame: Frame, seq?: number, resolve: (reply: Frame) => void, reject: (refusal: Refusal) => void}} Entry */

export class Outbox {
  /** New with each load, since a duplicated tab would inherit a stored one. */
  device = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** Only the first can have been sent. @type {Entry[]} */
  #changes = [];
  /** @type {Set<Entry>} */
  #queries = new Set();
  #seq = 0;
  /** The player's `seq` at the last welcome. */
  #welcomedAt = 0;
  #send;

  /** @param {(frame: Frame) => boolean} send  false if the link is down */
  constructor(send) {
    this.#send = send;
  }

  /** The changes that have no answer yet. */
  get waiting() {
    return this.#changes.map(({ frame }) => frame);
  }

  /** @param {Frame} frame @returns {Promise<Frame>} */
  change(frame) {
    return new Promise((resolve, reject) => {
      if (this.#changes.push({ frame, resolve, reject }) === 1) this.#transmit(this.#changes[0]);
    });
  }

  /** @param {Frame} frame @returns {Promise<Frame>} */
  query(frame) {
    return new Promise((resolve, reject) => {
      const entry = { frame, resolve, reject };
      this.#queries.add(entry);
      this.#transmit(entry);
    });
  }

  ping() {
    this.#send({ type: "ping", seq: ++this.#seq });
  }

  /** @param {Frame} reply */
  takeReply(reply) {
    const sent = [...this.#changes, ...this.#queries].filter((each) => each.seq);
    // Replies come in order, so an error whose seq couldn't be read answers the oldest request.
    const seq = reply.seq ?? (reply.type === "error" && Math.min(...sent.map((each) => each.seq ?? 0)));
    const entry = sent.find((each) => each.seq === seq);
    if (!entry) return;
    if (!this.#queries.delete(entry)) {
      this.#changes.shift();
      this.#transmit(this.#changes[0]);
    }
    if (reply.type === "error") entry.reject(new Refusal(/** @type {ErrorMessage} */ (reply)));
    else entry.resolve(reply);
  }

  /** Returns whether anything was dropped because another device has played. @param {WelcomeMessage} welcome */
  takeWelcome({ seq, device_seq = 0 }) {
    if (this.#changes[0]?.seq === device_seq) this.#changes.shift()?.resolve({ type: "state", stale: true });
    const overtaken = seq > Math.max(device_seq, this.#welcomedAt);
    const dropped = overtaken ? this.#changes.splice(0) : [];
    for (const entry of dropped) entry.reject(new Refusal({}));
    this.#welcomedAt = seq;
    this.#seq = Math.max(this.#seq, seq);
    for (const entry of [this.#changes[0], ...this.#queries]) this.#transmit(entry);
    return dropped.length > 0;
  }

  /** Give everything up, as when the player is gone. */
  clear() {
    for (const entry of [...this.#changes.splice(0), ...this.#queries]) entry.reject(new Refusal({}));
    this.#queries.clear();
  }

  /** @param {Entry | undefined} entry */
  #transmit(entry) {
    if (entry && this.#send({ ...entry.frame, seq: this.#seq + 1 })) entry.seq = ++this.#seq;
  }
}
