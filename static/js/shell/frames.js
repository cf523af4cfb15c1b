/** The stored past of a match, as views to draw. */

import { api } from "../site/http.js";
import { merge } from "./patch.js";

/** @import { Audience, GameEvent, Json } from "./types.js" */

/** @typedef {{step: number, view: Json, events: GameEvent[]}} PastFrame */
/** @typedef {{pastFrames: PastFrame[], last: number}} Chunk */

const CHUNK_MS = 10_000;
const CHUNKS_KEPT = 16;
const PAGE_STEPS = 1000;

/**
 * The view at `query.start`, and at each later step that changed it; and the last step stored.
 * @param {string} id
 * @param {Json} query
 * @returns {Promise<Chunk>}
 */
async function fetchFrames(id, query) {
  const answer = await api("GET", `matches/${id}/frames?${new URLSearchParams(query)}`);
  let view = answer.view;
  const pastFrames = [{ step: answer.start, view, events: [] }];
  for (const { step, patch, events } of answer.frames) {
    view = merge(view, patch);
    pastFrames.push({ step, view, events });
  }
  return { pastFrames, last: answer.last };
}

/** All of a turn-based match, a page at a time. @param {string} id @param {Json} query */
export async function fetchAllFrames(id, query) {
  const all = [];
  for (let start = 0; ; start += PAGE_STEPS) {
    const { pastFrames, last } = await fetchFrames(id, { ...query, start, count: PAGE_STEPS });
    all.push(...pastFrames.slice(start ? 1 : 0)); // A page begins where the one before ended.
    if (last <= start + PAGE_STEPS) return all;
  }
}

/**
 * The view at `step`, with the events since step `after`.
 * @param {PastFrame[]} pastFrames
 * @param {number} step
 * @param {number} after
 * @returns {PastFrame}
 */
export function pastFrameAt(pastFrames, step, after) {
  const reached = pastFrames.filter((pastFrame) => pastFrame.step <= step);
  const events = reached.flatMap((pastFrame) => (pastFrame.step > after ? pastFrame.events : []));
  return { step, view: (reached.at(-1) ?? pastFrames[0]).view, events };
}

/** A real-time match as one audience saw it, fetched a chunk at a time. */
export class FrameCache {
  /** @type {Map<number, Promise<Chunk>>} The least recently used comes first. */
  #chunks = new Map();
  #id;
  #audience;
  #ticks;

  /** @param {string} id @param {Audience} audience @param {number} tickMs */
  constructor(id, audience, tickMs) {
    this.#id = id;
    this.#audience = audience;
    this.#ticks = Math.max(1, Math.floor(CHUNK_MS / tickMs));
  }

  /**
   * The view at `step`, with the events since `after`. With `prefetch`, the chunk that follows
   * is asked for too, if the match has reached it.
   * @param {number} step
   * @param {number} after
   * @param {boolean} prefetch
   */
  async at(step, after, prefetch) {
    const last = this.#index(step);
    const first = Math.min(this.#index(after + 1), last);
    const wanted = Array.from({ length: last - first + 1 }, (_, n) =>
      this.#reaching(first + n, step),
    );
    const chunks = await Promise.all(wanted);
    if (prefetch && last < this.#index(chunks[last - first].last)) this.#chunk(last + 1);
    const pastFrames = chunks.flatMap((chunk) => chunk.pastFrames);
    return pastFrameAt(pastFrames, step, after);
  }

  /** A chunk that was read before a live match had filled it is read again. @param {number} index @param {number} step */
  async #reaching(index, step) {
    const chunk = await this.#chunk(index);
    if (chunk.last >= Math.min(step, (index + 1) * this.#ticks)) return chunk;
    this.#chunks.delete(index);
    return this.#chunk(index);
  }

  /** @param {number} step */
  #index(step) {
    return Math.max(0, Math.floor((step - 1) / this.#ticks));
  }

  /** @param {number} index */
  #chunk(index) {
    let chunk = this.#chunks.get(index);
    if (!chunk) {
      const query = { start: index * this.#ticks, count: this.#ticks, audience: this.#audience };
      chunk = fetchFrames(this.#id, query);
      chunk.catch(() => this.#chunks.delete(index));
    }
    this.#chunks.delete(index);
    this.#chunks.set(index, chunk);
    for (const old of [...this.#chunks.keys()].slice(0, -CHUNKS_KEPT)) this.#chunks.delete(old);
    return chunk;
  }
}
