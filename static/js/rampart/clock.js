/** The game's time between updates, in ticks and their fractions. */

import { TICK_MS } from "./board.js";

/** Updates come at least every ten ticks. After this many without one, the clock stops. */
const MOST_AHEAD = 16;
/** A late update sets the clock back by this share of its lateness. */
const LATE_UPDATE_WEIGHT = 0.25;
const LONGEST_LEAD_MS = 500;

export class Clock {
  #step = 0;
  #rate = 0;
  #tick = 0;
  #at = 0;
  #shown = 0;
  #latency;
  #time;

  /** @param {() => number} latency The round trip. @param {() => number} [time] Both in ms. */
  constructor(latency, time = () => performance.now()) {
    this.#latency = latency;
    this.#time = time;
  }

  /** @param {{step: number, rate: number, jump: boolean}} frame */
  follow({ step, rate, jump }) {
    const steady = !jump && rate === this.#rate && step >= this.#step;
    if (steady && step === this.#step) return;
    const expected = this.#estimate();
    // Network delay can only make an update late, so an early one sets the clock exactly.
    this.#tick = steady ? Math.max(step, expected + (step - expected) * LATE_UPDATE_WEIGHT) : step;
    if (!steady) this.#shown = step;
    [this.#step, this.#rate, this.#at] = [step, rate, this.#time()];
  }

  #estimate() {
    const passed = ((this.#time() - this.#at) * this.#rate) / TICK_MS;
    return Math.min(this.#tick + passed, this.#step + MOST_AHEAD);
  }

  /** The tick on show. It never runs backwards, except on a jump or a change of rate. */
  now() {
    this.#shown = Math.max(this.#shown, this.#estimate());
    return this.#shown;
  }

  /** The tick at which an order sent now would reach the server: a round trip after the one on show. */
  arrival() {
    return this.now() + Math.min(this.#latency(), LONGEST_LEAD_MS) / TICK_MS;
  }
}
