/** Looking back: which earlier moment is on show, in whose view, and whether it is running. */

import { toast } from "../site/toast.js";
import { FrameCache, pastFrameAt } from "./frames.js";
import { handedTo, isOver } from "./wording.js";

/** @import { PastFrame } from "./frames.js" */
/** @import { Shell } from "./shell.js" */
/** @import { Audience } from "./types.js" */

const SKIP_MS = 5000;
/** After a stall, playback goes on from where it was instead of leaping ahead. */
const LONGEST_FRAME_MS = 250;
/** The last moments of a live match may not be stored yet, so they count as the present. */
const UNSTORED_MS = 1500;

export class Replay {
  /** @type {PastFrame | null} The moment on show, or null for the present. */
  pastFrame = null;
  /** @type {Audience | null} Whose view was chosen in place of this person's own. */
  audience = null;
  playing = false;
  speed = 1;
  /** @type {number | null} The step being fetched, or to be fetched next. */
  wanted = null;
  /** @type {Map<Audience, FrameCache>} */
  #caches = new Map();
  #run = 0;
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /** The players of a real-time match, or of one on a device that is passed round, can look back only once it is over. */
  get available() {
    const { match, seats } = this.#shell.present;
    if (handedTo(this.#shell.present) !== undefined) return false;
    return match.tick_ms && seats.length ? isOver(match) : match.status !== "waiting";
  }

  /** The step on show, or on its way. */
  get step() {
    return this.wanted ?? this.pastFrame?.step ?? this.#shell.present.step;
  }

  /** The first and last steps to stop at. The last stands for the present. */
  get range() {
    const { present, log } = this.#shell;
    if (present.match.tick_ms) return { first: 0, last: present.step };
    const stops = log.stops();
    return { first: stops[0] ?? present.step, last: stops.at(-1) ?? present.step };
  }

  /** Goes one move, or a few seconds, back or on. @param {1 | -1} direction */
  stepBy(direction) {
    const { present, log } = this.#shell;
    const from = Math.min(this.step, this.range.last);
    if (present.match.tick_ms) {
      this.seek(from + direction * Math.ceil(SKIP_MS / present.match.tick_ms));
      return;
    }
    const stops = log.stops();
    if (direction < 0) this.seek(stops.findLast((stop) => stop < from) ?? from);
    else if (this.pastFrame) this.seek(stops.find((stop) => stop > from) ?? Infinity, from);
  }

  /**
   * Shows a step. Any step from the last one on is the present.
   * @param {number} step
   * @param {number} [after] The step on show, if what happened since should be played out.
   */
  seek(step, after) {
    if (!this.available) return;
    const { present, log } = this.#shell;
    const target = step >= this.range.last ? present.step : Math.max(step, 0);
    if (present.match.tick_ms) this.#fetch(target);
    else if (log.pastFrames.length) {
      this.#show(pastFrameAt(log.pastFrames, target, after ?? target), after === undefined);
    }
  }

  /** @param {Audience} audience */
  async watchAs(audience) {
    const { present, log } = this.#shell;
    this.audience = audience;
    await log.reload(present, audience);
    this.seek(this.step);
  }

  /** Starts or stops a real-time replay. At the end, it starts from the beginning. */
  async togglePlay() {
    this.playing = !this.playing;
    if (this.playing && this.step >= this.range.last) await this.#fetch(0);
    else this.#resume();
    this.#shell.show();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#shell.show();
  }

  /** @param {PastFrame} pastFrame @param {boolean} jump */
  #show(pastFrame, jump) {
    const atEnd = pastFrame.step >= this.#shell.present.step;
    if (atEnd) this.playing = false;
    this.pastFrame = atEnd && this.audience === null ? null : pastFrame;
    this.#shell.show(jump ? [] : pastFrame.events, jump);
  }

  /** @param {number} step @param {number} after @returns {Promise<PastFrame | null>} */
  async #read(step, after) {
    const { match, audience: own, step: last, view } = this.#shell.present;
    const live = !isOver(match) && step > 0 && (last - step) * (match.tick_ms ?? 1) < UNSTORED_MS;
    if (live) return { step: last, view, events: [] };
    const audience = this.audience ?? own;
    const cache =
      this.#caches.get(audience) ?? new FrameCache(match.id, audience, match.tick_ms ?? 1);
    this.#caches.set(audience, cache);
    return cache.at(step, after, this.playing && step > after).catch((error) => {
      toast(error.message);
      this.playing = false;
      this.#shell.show();
      return null;
    });
  }

  /** Seeks with one request at a time, so that a dragged scrubber skips what it has passed. @param {number} step */
  async #fetch(step) {
    const busy = this.wanted !== null;
    this.wanted = step;
    this.#run++;
    if (busy) return;
    while (this.wanted !== null) {
      /** @type {number} */
      const asked = this.wanted;
      const audience = this.audience;
      const pastFrame = await this.#read(asked, asked);
      if (audience !== this.audience) continue;
      if (this.wanted === asked) this.wanted = null;
      if (pastFrame) this.#show(pastFrame, true);
    }
    this.#resume();
  }

  /** Runs playback until it is stopped, or overtaken by a seek. */
  async #resume() {
    const run = ++this.#run;
    const { match } = this.#shell.present;
    const running = () => this.playing && run === this.#run && this.wanted === null;
    let position = this.step;
    let then = performance.now();
    while (running()) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      position += (Math.min(now - then, LONGEST_FRAME_MS) * this.speed) / (match.tick_ms ?? 1);
      then = now;
      const { last } = this.range;
      const step = Math.min(Math.floor(position), last);
      if (step === this.step && step < last) continue;
      const pastFrame = await this.#read(step, this.step);
      if (pastFrame && running()) this.#show(pastFrame, false);
    }
  }
}
