/** A direction that is held goes on stepping. */

/** @import { Pad } from "./types.js" */

const FIRST_REPEAT_MS = 220;

export class Repeats {
  /** @type {Set<{pad: Pad, command: string, due: number}>} */
  #running = new Set();

  /** Tells whether it is new: a stick and a direction pad may give the same command. @param {Pad} pad @param {string} command @param {number} now */
  start(pad, command, now) {
    if ([...this.#running].some((it) => it.pad === pad && it.command === command)) return false;
    this.#running.add({ pad, command, due: now + FIRST_REPEAT_MS });
    return true;
  }

  /**
   * Those whose time has come. The ones that are no longer held are forgotten.
   * @param {number} now
   * @param {number} gap Milliseconds between two steps.
   * @param {(pad: Pad, command: string) => boolean} isHeld
   */
  due(now, gap, isHeld) {
    for (const it of this.#running) if (!isHeld(it.pad, it.command)) this.#running.delete(it);
    const due = [...this.#running].filter((it) => it.due <= now);
    for (const it of due) it.due = (now - it.due < gap ? it.due : now) + gap;
    return due;
  }
}
