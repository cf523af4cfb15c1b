/** The match as the server has it now: snapshots and updates in order, and actions answered. */

import { merge } from "./patch.js";
import { Socket } from "./socket.js";

/** @import { Connection } from "./socket.js" */
/** @import { Audience, GameEvent, Json, MatchFacts, Reply } from "./types.js" */

/**
 * @typedef {object} LiveState
 * @property {Json} view
 * @property {number} step
 * @property {MatchFacts} match
 * @property {Audience} audience
 * @property {number[]} seats
 */

/**
 * @typedef {object} Listener
 * @property {(present: LiveState) => void} snapshot
 * @property {(present: LiveState, events: GameEvent[]) => void} update
 * @property {(connection: Connection) => void} connection
 * @property {(message: Json) => void} message Signals, and whatever else this module has no use for.
 */

const RESEND_MS = 1000;
/** An action that has had no answer for this long is reported as still on its way. */
const OVERDUE_MS = 1500;
const SIGNAL_MS = 100;
/** A burst is acknowledged early, since the server bounds how far a client may be behind. */
const ACKNOWLEDGE_EVERY = 32;

export class Live {
  /** @type {LiveState | null} */
  #present = null;
  #seq = 0;
  /** Whether the connection has had its snapshot. */
  #ready = false;
  /** Whether updates are ignored until a snapshot that was asked for. */
  #syncing = false;
  #clockOffset = 0;
  /** Unique to this page, so that no id repeats after a reload or in another tab. */
  #idPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #sent = 0;
  /** @type {Map<string, {message: Json, overdue: boolean, settle(reply: Reply): void}>} */
  #unanswered = new Map();
  /** @type {(() => void)[]} Answers that wait for a snapshot to show what their actions did. */
  #held = [];
  /** @type {Map<number | undefined, Json>} */
  #signals = new Map();
  #signalTimer = 0;
  /** @type {Reply | null} The answer to every action, once the connection is closed for good. */
  #refusal = null;
  /** @type {Connection} */
  #connection = { state: "connecting" };
  #listener;

  /** @param {string} path The socket's. @param {Listener} listener */
  constructor(path, listener) {
    this.#listener = listener;
    this.socket = new Socket(path, {
      receive: (message) => this.#receive(message),
      changed: (connection) => this.#changed(connection),
      seq: () => this.#seq,
    });
  }

  /** Server time in milliseconds. The browser's wall clock plays no part. */
  now() {
    return performance.now() + this.#clockOffset + Math.min(this.socket.latency / 2, 250);
  }

  /**
   * Sends an action, and again under the same id until it is answered.
   * @param {Json} action
   * @param {number} [seat]
   * @returns {Promise<Reply>}
   */
  act(action, seat) {
    if (this.#refusal) return Promise.resolve(this.#refusal);
    const message = { type: "act", id: `${this.#idPrefix}-${++this.#sent}`, action, seat };
    return new Promise((settle) => {
      const waiting = { message, overdue: false, settle };
      this.#unanswered.set(message.id, waiting);
      if (this.#ready) this.socket.send(message);
      else this.#report();
      setTimeout(() => {
        waiting.overdue = true;
        if (this.#unanswered.has(message.id)) this.#report();
      }, OVERDUE_MS);
    });
  }

  /** Sends at once if the last signal is old enough, or else soon. @param {Json} data @param {number} [seat] */
  signal(data, seat) {
    this.#signals.set(seat, data);
    if (!this.#signalTimer) this.#flushSignals();
  }

  #flushSignals() {
    const pause = SIGNAL_MS * this.#signals.size;
    this.#signalTimer = pause && setTimeout(() => this.#flushSignals(), pause);
    for (const [seat, data] of this.#signals) this.socket.send({ type: "signal", data, seat });
    this.#signals.clear();
  }

  /** @param {Json} message */
  #receive(message) {
    if (message.type === "snapshot") this.#snapshot(message);
    else if (message.type === "update") this.#update(message);
    else if (message.type === "pong") this.#pong(message.seq);
    else if (this.#unanswered.has(message.id)) this.#answer(message);
    else this.#listener.message(message);
  }

  /** @param {Json} message */
  #snapshot({ seq, step, view, match, audience, seats }) {
    this.#seq = seq;
    this.#syncing = false;
    this.#clockOffset = match.now - performance.now();
    this.#present = { view, step, match, audience, seats };
    this.#listener.snapshot(this.#present);
    for (const release of this.#held.splice(0)) release();
  }

  /** @param {Json} message */
  #update({ seq, step, patch, events, match: facts }) {
    if (!this.#present || this.#syncing || seq <= this.#seq) return;
    if (seq > this.#seq + 1) {
      this.#sync();
      return;
    }
    this.#seq = seq;
    if (seq % ACKNOWLEDGE_EVERY === 0) this.socket.ping();
    // Network delay can only make the offset too small, so the largest one seen is kept.
    if (facts?.now) this.#clockOffset = Math.max(this.#clockOffset, facts.now - performance.now());
    const { view, match } = this.#present;
    this.#present = {
      ...this.#present,
      step,
      view: merge(view, patch),
      match: merge(match, facts ?? {}),
    };
    this.#listener.update(this.#present, events);
  }

  /** A sync that was lost or refused is also repeated here. @param {number} seq */
  #pong(seq) {
    if (seq > this.#seq || this.#syncing) this.#sync();
  }

  #sync() {
    this.#syncing = true;
    this.socket.send({ type: "sync" });
  }

  /** @param {Json} answer */
  #answer({ type, id, code, message }) {
    const waiting = this.#unanswered.get(id);
    if (!waiting) return;
    if (code === "unconfirmed") {
      setTimeout(() => this.#unanswered.has(id) && this.socket.send(waiting.message), RESEND_MS);
      return;
    }
    this.#unanswered.delete(id);
    if (waiting.overdue) this.#report();
    const settle = () =>
      waiting.settle(type === "ok" ? { ok: true } : { ok: false, code, message });
    if (this.#syncing) this.#held.push(settle);
    else settle();
  }

  /** @param {Connection} connection */
  #changed(connection) {
    const ready = connection.state === "open";
    if (ready && this.#ready) return;
    this.#ready = ready;
    if (connection.state === "closed") {
      this.#refusal = { ok: false, code: "closed", message: connection.message ?? "" };
      for (const { settle } of this.#unanswered.values()) settle(this.#refusal);
      this.#unanswered.clear();
    }
    if (ready) for (const { message } of this.#unanswered.values()) this.socket.send(message);
    this.#connection = connection;
    this.#report();
  }

  #report() {
    const unsent = [...this.#unanswered.values()].some(({ overdue }) => overdue || !this.#ready);
    this.#listener.connection({ ...this.#connection, unsent });
  }
}
