/** What has happened so far: the stored steps, then the live ones, and their lines of text. */

import { api } from "../site/http.js";
import { fetchAllFrames } from "./frames.js";

/** @import { PastFrame } from "./frames.js" */
/** @import { LiveState } from "./live.js" */
/** @import { Audience, GameEvent, GameUi } from "./types.js" */

/**
 * @typedef {object} Line
 * @property {number} step
 * @property {string} text
 * @property {number} [seat]
 * @property {number} [move] Its number, if it is a move.
 */

const RETRY_MS = 3000;
/** A real-time log holds events alone: its views are too many to keep. */
const NO_VIEW = {};

export class Log {
  /** @type {PastFrame[]} */
  pastFrames = [];
  /** @type {Line[]} Grows in place. Any other change makes it a new array. */
  lines = [];
  #moves = 0;
  #loading = 0;
  #describe;
  #loaded;
  #fixedAudience;

  /**
   * @param {GameUi["describe"]} describe
   * @param {() => void} loaded
   * @param {Audience | null} [fixedAudience] The only view to ask for, whoever is signed in.
   */
  constructor(describe, loaded, fixedAudience = null) {
    this.#fixedAudience = fixedAudience;
    this.#describe = describe;
    this.#loaded = loaded;
  }

  /**
   * Replaces everything up to `present` with what is stored, trying until that works.
   * @param {LiveState} present
   * @param {Audience | null} audience A view other than this person's, once the match is over.
   */
  async reload(present, audience) {
    const requestId = ++this.#loading;
    const known = this.pastFrames.length;
    const read = () => fetchPast(present, this.#fixedAudience ?? audience).catch(() => null);
    let stored = await read();
    while (!stored && requestId === this.#loading) {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      stored = await read();
    }
    if (!stored || requestId !== this.#loading) return;
    const past = stored.filter((pastFrame) => pastFrame.step <= present.step);
    this.pastFrames = [...past, ...this.pastFrames.slice(known)];
    this.lines = [];
    this.#moves = 0;
    for (const pastFrame of this.pastFrames) this.#write(pastFrame);
    this.#loaded();
  }

  /** @param {LiveState} present @param {GameEvent[]} events */
  append({ step, view, match }, events) {
    if (!events.length && (match.tick_ms || step === this.pastFrames.at(-1)?.step)) return;
    const pastFrame = { step, events, view: match.tick_ms ? NO_VIEW : view };
    this.pastFrames.push(pastFrame);
    this.#write(pastFrame);
  }

  /** @param {number} step */
  eventsUntil(step) {
    return this.pastFrames.flatMap((pastFrame) => (pastFrame.step <= step ? pastFrame.events : []));
  }

  /** The steps of a turn-based match that are worth stopping at: the opening, and each line. */
  stops() {
    const steps = [...new Set(this.lines.map((line) => line.step))];
    const first = this.lines.find((line) => line.move)?.step ?? steps[0];
    const opening = this.pastFrames.findLast((pastFrame) => pastFrame.step < first);
    return opening ? [opening.step, ...steps.filter((step) => step >= first)] : [];
  }

  /** @param {PastFrame} pastFrame */
  #write({ step, events }) {
    let numbered = false;
    for (const event of events) {
      if (event.type === "takeback") this.#takeBack(event.moves);
      const line = this.#describe(event);
      if (!line) continue;
      /** @type {boolean} */
      const isMove = !numbered && line.seat !== undefined && !line.aside;
      numbered ||= isMove;
      const move = line.move ?? (isMove ? this.#moves + 1 : undefined);
      this.#moves = move ?? this.#moves;
      this.lines.push({ step, text: line.text, seat: line.seat, move });
    }
  }

  /** @param {number} standing */
  #takeBack(standing) {
    const undone = this.lines.find((line) => line.move === standing + 1);
    if (!undone) return;
    this.lines = this.lines.filter((line) => line.step < undone.step);
    this.#moves = standing;
  }
}

/** @param {LiveState} present @param {Audience | null} audience @returns {Promise<PastFrame[]>} */
async function fetchPast({ match }, audience) {
  /** @type {Record<string, string>} */
  const query = audience === null ? {} : { audience: String(audience) };
  if (match.status === "waiting") return [];
  if (!match.tick_ms) return fetchAllFrames(match.id, query);
  /** @type {{events: GameEvent[], steps: number[]}} */
  const stored = await api("GET", `matches/${match.id}/events?${new URLSearchParams(query)}`);
  return stored.events.map((event, n) => ({
    step: stored.steps[n],
    view: NO_VIEW,
    events: [event],
  }));
}
