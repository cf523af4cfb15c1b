/** Keys, with a repeat of their own: the system's follows only the last key that anyone pressed. */

/** @import { State } from "./types.js" */

const FIRST_REPEAT_MS = 190;
const REPEAT_MS = 55;
/** @type {Record<string, [number, number]>} */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * Listens wherever the focus is, except in fields and dialogs.
 * @param {HTMLElement} board Takes the focus once a game key is used.
 * @param {State} state
 * @param {() => import("./keymap.js").Keymap} keymap
 * @param {import("./controls.js").Controls} controls
 * @returns {() => void} Detaches.
 */
export function trackKeys(board, state, keymap, controls) {
  const listeners = new AbortController();
  const { signal } = listeners;
  /** @type {Map<string, number>} The repeat timer of each key that is held. */
  const held = new Map();

  /** @param {string} code */
  function release(code) {
    clearTimeout(held.get(code));
    held.delete(code);
  }

  function releaseAll() {
    for (const code of held.keys()) release(code);
  }

  /** @param {string} code @param {number} seat @param {[number, number]} way @param {number} pause */
  function walk(code, seat, way, pause) {
    clearTimeout(held.get(code));
    controls.step(seat, ...way);
    if (state.view.phase.kind === "choose") return;
    held.set(
      code,
      setTimeout(() => walk(code, seat, way, REPEAT_MS), pause),
    );
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const found = state.frame.interactive && keymap().find(event.code);
    if (!found || isTaken(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    board.focus({ preventScroll: true });
    const seat = state.frame.seats[found.person];
    if (found.command === "act") controls.act(seat);
    else if (found.command === "rotate") controls.rotate(seat);
    else walk(event.code, seat, STEPS[found.command], FIRST_REPEAT_MS);
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", (event) => release(event.code), { signal });
  addEventListener("blur", releaseAll, { signal });
  return () => {
    listeners.abort();
    releaseAll();
  };
}

/** Whether a key belongs to the browser, a field, a dialog or a focused button. @param {KeyboardEvent} event */
function isTaken({ target, key, defaultPrevented, ctrlKey, metaKey, altKey }) {
  if (defaultPrevented || ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  const presses = key === " " || key === "Enter";
  return target.closest(`input, select, textarea, dialog${presses ? ", button, a" : ""}`) !== null;
}
