/** Asks the board's socket, and asks again after a reconnection. */

import { Socket } from "../shell/socket.js";

/** @import { Connection } from "../shell/socket.js" */
/** @import { Json } from "../shell/types.js" */

/** @typedef {(done: number, total: number) => void} Progress */

export class Questions {
  /** @type {Map<string, {message: Json, answer(value: any): void, refuse(why: Error): void, progress?: Progress}>} */
  #open = new Map();
  #asked = 0;
  #ready = false;
  /** @type {Error | null} Set once the connection is closed for good. */
  #closed = null;
  #socket;

  /** @param {string} path @param {(connection: Connection) => void} report */
  constructor(path, report) {
    this.#socket = new Socket(path, {
      receive: (message) => this.#receive(message),
      changed: (connection) => {
        this.#changed(connection);
        report(connection);
      },
      seq: () => 0,
    });
  }

  /**
   * A refusal is thrown as an error whose message is fit to show.
   * @param {string} type
   * @param {Json} [fields]
   * @param {Progress} [progress]
   * @returns {Promise<any>}
   */
  ask(type, fields, progress) {
    if (this.#closed) return Promise.reject(this.#closed);
    const message = { type, id: String(++this.#asked), ...fields };
    if (this.#ready) this.#socket.send(message);
    return new Promise((answer, refuse) => {
      this.#open.set(message.id, { message, answer, refuse, progress });
    });
  }

  /** @param {Json} message */
  #receive(message) {
    const question = this.#open.get(message.id);
    if (message.type === "progress") return question?.progress?.(message.done, message.total);
    this.#open.delete(message.id);
    if (message.type === "answer") question?.answer(message);
    else question?.refuse(new Error(message.message));
  }

  /** @param {Connection} connection */
  #changed({ state, message }) {
    this.#ready = state === "open";
    if (state === "closed") this.#closed = new Error(message);
    for (const question of this.#open.values()) {
      if (this.#closed) question.refuse(this.#closed);
      else if (this.#ready) this.#socket.send(question.message);
    }
  }
}

/**
 * Wraps `work` so that one call runs at a time, and of those that wait only the last.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}

/** @param {unknown} error */
export const reasonOf = (error) => /** @type {Error} */ (error).message;
