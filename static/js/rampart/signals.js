/** Cursors, from each player to everyone else. */

import { clamp } from "../shell/numbers.js";
import { HEIGHT, WIDTH } from "./board.js";
import { ghostOf } from "./state.js";
import { WEAPON_KINDS } from "./weapons.js";

/** @import { Json, Page } from "../shell/types.js" */

/** An unmoved cursor is sent again this often, for viewers who have just connected. */
const REPEAT_MS = 1500;

/** @param {Page} page @param {import("./types.js").State} state */
export function createSignals(page, state) {
  /** @type {Map<number, {key: string, at: number}>} */
  const lastSent = new Map();

  /** @param {number} seat */
  function send(seat) {
    const hand = state.hands.get(seat);
    const { watching, seats } = state.frame.match;
    const people = Object.values(seats).filter((other) => !other.bot).length;
    if (!hand || (!watching && people === state.hands.size)) return;
    const [x, y] = ghostOf(state.view, seat, hand).pointed;
    const data = { x, y, rotation: hand.rotation, kind: hand.weapon };
    const [key, at, last] = [JSON.stringify(data), performance.now(), lastSent.get(seat)];
    if (last?.key === key && at - last.at < REPEAT_MS) return;
    lastSent.set(seat, { key, at });
    page.signal(data, seat);
  }

  function repeat() {
    for (const seat of state.hands.keys()) send(seat);
  }

  /** Validates `data`, since the server relays it unchecked. @param {number} seat @param {Json} data */
  function receive(seat, data) {
    const { x, y, rotation, kind } = data ?? {};
    if (![x, y, rotation].every(Number.isInteger) || state.hands.has(seat)) return;
    state.cursors.set(seat, {
      x: clamp(x, 0, WIDTH - 1) + 0.5,
      y: clamp(y, 0, HEIGHT - 1) + 0.5,
      rotation: rotation & 3,
      weapon: WEAPON_KINDS.find((known) => known === kind),
    });
  }

  return { send, repeat, receive };
}
