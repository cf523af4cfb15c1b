/** Follows the connected pads, and reports each press once. */

import { inputReader } from "./inputs.js";

/** @import { Input, Pad, PadState } from "./types.js" */

/**
 * @typedef {object} PadListener
 * @property {(pad: Pad, input: Input, now: number) => void} pressed
 * @property {(pad: Pad) => void} gone
 * @property {(now: number) => void} polled Called after the presses of each frame.
 */

/** The call is missing over plain HTTP in some browsers, and throws in a frame that forbids it. */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

const frameTime = () => Number(document.timeline.currentTime);
const keyOf = (/** @type {PadState} */ { index, id }) => `${index} ${id}`;

/**
 * Polls once a frame, and only while there is a pad.
 * @param {PadListener} listener
 * @param {PadState[]} [early] Pads as they were when they appeared, if that was before this call.
 */
export function watchPads(listener, early = []) {
  /** @type {Map<string, {pad: Pad, read: ReturnType<typeof inputReader>, down: Input[]}>} */
  const known = new Map();
  /** What is found down after a time without the focus was not pressed for this page. */
  let wasAway = false;
  let frame = 0;

  /** @param {PadState} raw */
  function entryOf(raw) {
    const [key, standard] = [keyOf(raw), raw.mapping === "standard"];
    const entry = known.get(key) ?? {
      pad: { key, model: raw.id, standard, held: new Set() },
      read: inputReader(raw),
      down: [],
    };
    known.set(key, entry);
    return entry;
  }

  /** @param {PadState} raw @param {number} now @param {boolean} listening */
  function readPad(raw, now, listening) {
    const entry = entryOf(raw);
    const { pad, down: before } = entry;
    entry.down = entry.read(raw, now);
    const fresh = listening ? entry.down.filter((input) => !before.includes(input)) : [];
    const kept = listening ? entry.down.filter((input) => pad.held.has(input)) : [];
    pad.held = new Set([...kept, ...fresh]);
    for (const input of fresh) listener.pressed(pad, input, now);
  }

  function poll() {
    const [pads, now, focused] = [connectedPads(), frameTime(), document.hasFocus()];
    cancelAnimationFrame(frame);
    if (pads.length) frame = requestAnimationFrame(poll);
    for (const [key, { pad }] of known) {
      if (pads.some((raw) => keyOf(raw) === key)) continue;
      known.delete(key);
      listener.gone(pad);
    }
    for (const raw of pads) readPad(raw, now, focused && !wasAway);
    wasAway = !focused && pads.length > 0;
    listener.polled(now);
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", poll);
  // A hidden page gets no frames, so the loss of focus must be noted as it happens.
  addEventListener("blur", () => {
    wasAway = known.size > 0;
  });
  for (const raw of early) readPad(raw, frameTime(), document.hasFocus());
  poll();
}
