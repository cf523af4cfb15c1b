/** Interpolates each cell's troop count between two updates. */

/** @import { View } from "./types.js" */

export class TroopTween {
  #from;
  #to;
  #began = 0;
  #duration = 0;

  /** @param {number} count How many cells there are. */
  constructor(count) {
    this.#from = new Float32Array(count);
    this.#to = new Float32Array(count);
  }

  /**
   * Starts moving from the counts on show to those of `view`.
   * @param {View} view
   * @param {View} before
   * @param {number} now
   * @param {number} duration Milliseconds; 0 to be there at once.
   */
  retarget(view, before, now, duration) {
    // An order between two updates leaves the animation running.
    if (view.tick !== before.tick || !duration) {
      const progress = this.progress(now);
      this.#from = this.#from.map((_, cell) => this.troops(cell, progress));
      [this.#began, this.#duration] = [now, duration];
    }
    this.#to.fill(0);
    for (const key in view.cells) {
      const [seat, troops] = view.cells[key];
      const cell = Number(key);
      this.#to[cell] = troops;
      // Troops that take a cell, or come into sight, do not grow out of the last owner's.
      const was = before.cells[cell]?.[0];
      if (was !== seat && (was !== undefined || view.sight)) this.#from[cell] = troops;
    }
  }

  /** From 0 to 1. @param {number} now */
  progress(now) {
    return this.#duration ? Math.min((now - this.#began) / this.#duration, 1) : 1;
  }

  /** @param {number} cell @param {number} progress */
  troops(cell, progress) {
    return this.#from[cell] + (this.#to[cell] - this.#from[cell]) * progress;
  }
}
