/** A WebSocket that reconnects with backoff, pings, and detects a dead connection. */

import { gettext } from "../site/i18n.js";

/** @import { Json } from "./types.js" */

/**
 * @typedef {{state: "connecting" | "open" | "reconnecting" | "closed", message?: string, unsent?: boolean}} Connection
 *   `closed` is for good, and `message` says why. With `unsent`, an action is overdue or queued.
 */

const PING_MS = 2500;
const SILENCE_MS = 6000;
const TRIPS_KEPT = 5;
/** Waits before connecting again. A player's are shorter, so that a restart lets them in first. */
const PLAYER_RETRY_MS = { first: 250, longest: 2000 };
const ONLOOKER_RETRY_MS = { first: 2000, longest: 5000 };
const ROLE_CHANGED = 4000;
/** Close codes after which connecting again would only be refused again. */
const FINAL_CODES = [4001, 4003, 4004, 4029];

export class Socket {
  /** The round trip in milliseconds: the median of the last few, so that one stall is ignored. */
  latency = 0;
  /** @type {number[]} */
  #trips = [];
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** Whether the last snapshot gave no seat. */
  #onlooker = false;
  #pingedAt = 0;
  #lastTrip = 0;
  #pingTimer = 0;
  #silenceTimer = 0;
  #retryTimer = 0;
  #closeMessage = "";
  #url;
  #owner;

  /**
   * @param {string} path
   * @param {{receive(message: Json): void, changed(connection: Connection): void, seq(): number}} owner
   */
  constructor(path, owner) {
    this.#url = `${location.protocol.replace("http", "ws")}//${location.host}${path}`;
    this.#owner = owner;
    const reconnectNow = () => this.#retryTimer && !document.hidden && this.#open();
    addEventListener("online", reconnectNow);
    document.addEventListener("visibilitychange", reconnectNow);
    addEventListener("offline", () => this.ping());
    this.#open();
  }

  /** Sends if the socket is open; otherwise the message is dropped. @param {Json} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Acknowledges updates and measures the round trip, unless a ping is already on its way. */
  ping() {
    if (this.#pingedAt || this.#socket?.readyState !== WebSocket.OPEN) return;
    clearTimeout(this.#pingTimer);
    this.#pingedAt = performance.now();
    const lag = this.#lastTrip ? { lag: Math.ceil(this.#lastTrip) } : {};
    this.send({ type: "ping", seq: this.#owner.seq(), ...lag });
    this.#expectMessage();
  }

  /** Drops the connection and makes a new one, as after a change of role. */
  reopen() {
    this.#drop();
    this.#open();
  }

  #open() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = 0;
    this.#closeMessage = "";
    this.#socket = new WebSocket(this.#url);
    // Its snapshot may wait behind a crowd. While pings are answered, starting again would not help.
    this.#socket.onopen = () => this.#pingLater();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#lost(event.code);
    this.#expectMessage();
  }

  #expectMessage() {
    clearTimeout(this.#silenceTimer);
    // A slow server gets longer with each failure, so that it is not given up on for ever.
    const timeout = SILENCE_MS * Math.min(1 + this.#failures, 4);
    this.#silenceTimer = setTimeout(() => this.#lost(0), timeout);
  }

  /** @param {Json} message */
  #receive(message) {
    if (message.type === "pong") this.#answered();
    if (message.type === "closing") this.#closeMessage = message.message;
    if (this.#pingedAt) this.#expectMessage();
    this.#owner.receive(message);
    if (message.type !== "snapshot") return;
    this.#failures = 0;
    this.#onlooker = !message.seats?.length;
    this.#owner.changed({ state: "open" });
    this.ping();
  }

  #answered() {
    if (!this.#pingedAt) return;
    this.#lastTrip = performance.now() - this.#pingedAt;
    this.#trips = [...this.#trips, this.#lastTrip].slice(-TRIPS_KEPT);
    this.latency = this.#trips.toSorted((a, b) => a - b)[(this.#trips.length - 1) >> 1];
    this.#pingedAt = 0;
    this.#pingLater();
  }

  #pingLater() {
    clearTimeout(this.#silenceTimer);
    this.#pingTimer = setTimeout(() => this.ping(), PING_MS);
  }

  #drop() {
    clearTimeout(this.#pingTimer);
    clearTimeout(this.#silenceTimer);
    this.#pingedAt = 0;
    const noHandlers = { onopen: null, onmessage: null, onclose: null };
    if (this.#socket) Object.assign(this.#socket, noHandlers).close();
    this.#socket = null;
  }

  /** @param {number} code */
  #lost(code) {
    this.#drop();
    if (FINAL_CODES.includes(code)) {
      const message = this.#closeMessage || gettext("The server closed the connection.");
      this.#owner.changed({ state: "closed", message });
      return;
    }
    if (code === ROLE_CHANGED) this.#onlooker = false;
    const { first, longest } = this.#onlooker ? ONLOOKER_RETRY_MS : PLAYER_RETRY_MS;
    const delay = Math.min(first * 2 ** this.#failures++, longest);
    this.#retryTimer = setTimeout(() => this.#open(), delay * (0.5 + Math.random() / 2));
    this.#owner.changed({ state: "reconnecting" });
  }
}
