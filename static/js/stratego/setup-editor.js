/** Edits a player's setup. A change shows at once, and stays in the browser until the server has it. */

import { play } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";
import { remaining, swapped, without } from "./draft.js";
import { filled } from "./fill.js";
import { sizeOf } from "./ranks.js";
import { homeSquares } from "./squares.js";
import { confirmWalledIn, isWalledIn } from "./walled-in.js";

/**
 * @typedef {import("./types.js").Draft} Draft
 * @typedef {ReturnType<typeof createSetupEditor>} SetupEditor
 */

/**
 * The changes return whether they were made; if not, the player has been told why.
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {() => void} changed
 */
export function createSetupEditor(page, state, changed) {
  const key = () => `stratego.draft.${page.match.id}.${state.seat}`;
  const unsent = () => getPref(key(), /** @type {Draft | null} */ (null));
  const army = () => state.frame?.view.army ?? {};
  const seat = () => state.seat ?? 0;
  /** @type {Promise<void> | null} */
  let sending = null;
  /** @type {Draft[]} */
  const earlier = [];

  /** @returns {Draft} */
  function draft() {
    const own = Object.entries(state.frame?.view.board ?? {}).flatMap(([square, piece]) =>
      piece.seat === state.seat && piece.rank ? [[square, piece.rank]] : [],
    );
    return unsent() ?? Object.fromEntries(own);
  }

  async function sendLatest() {
    for (let pieces = unsent(); pieces && state.mode === "arrange"; pieces = unsent()) {
      if (!(await page.act({ type: "setup", pieces })).ok) return;
      if (JSON.stringify(pieces) === JSON.stringify(unsent())) setPref(key(), null);
    }
  }

  /** Sends what the server lacks, one draft at a time, or drops it once it is too late. */
  async function sync() {
    const view = state.frame?.view;
    if (!view || !unsent()) return;
    if (view.phase !== "setup" || view.ready[seat()]) setPref(key(), null);
    else if (state.frame?.interactive) {
      sending ??= sendLatest().finally(() => {
        sending = null;
      });
      await sending;
    }
  }

  /** @param {Draft} next @param {string} spoken */
  function change(next, spoken) {
    earlier.push(draft());
    return adopt(next, spoken);
  }

  function undo() {
    const last = earlier.pop();
    return last ? adopt(last, "Undone.") : refuse("There is nothing to undo.");
  }

  /** @param {Draft} next @param {string} spoken */
  function adopt(next, spoken) {
    setPref(key(), next);
    state.selected = null;
    if (state.held && !remaining(next, army())[state.held]) state.held = null;
    play("place");
    page.announce(spoken);
    changed();
    sync();
    return true;
  }

  /** @param {string} why */
  function refuse(why) {
    play("refuse");
    page.toast(why);
    return false;
  }

  /** @param {string} square */
  const isHome = (square) =>
    homeSquares(seat()).includes(square) ||
    refuse(`Set up in your own four rows, ${seat() === 0 ? "1 to 4" : "7 to 10"}.`);

  /** @param {string} square */
  const isTaken = (square) => square in draft() || refuse(`You have no piece on ${square}.`);

  /** @param {string} rank @param {string} square */
  function place(rank, square) {
    if (!isHome(square)) return false;
    const left = remaining(without(draft(), square), army())[rank];
    if (!left) return refuse(`You have no ${rank} left to place.`);
    return change({ ...draft(), [square]: rank }, `${rank} on ${square}, ${left - 1} left.`);
  }

  function fill() {
    if (!sizeOf(remaining(draft(), army()))) return refuse(gettext("Your whole army is placed."));
    return change(filled(draft(), army(), seat()), gettext("Your whole army is placed."));
  }

  async function start() {
    if (!state.frame?.interactive) {
      return refuse("You can start once an opponent has joined. Your setup is kept.");
    }
    if (isWalledIn(state) && !(await confirmWalledIn(page.stage))) return false;
    await sync();
    return !unsent() && (await page.act({ type: "ready" })).ok;
  }

  return {
    draft,
    sync,
    place,
    fill,
    start,
    undo,
    /** @param {string} from @param {string} to */
    swap: (from, to) =>
      isTaken(from) && isHome(to) && change(swapped(draft(), from, to), `Moved to ${to}.`),
    /** @param {string} square */
    remove: (square) => isTaken(square) && change(without(draft(), square), `${square} cleared.`),
    shuffle: () => change(filled({}, army(), seat()), gettext("Your army is placed anew.")),
    clear: () => change({}, "Your rows are empty."),
    /** @param {Draft} saved */
    load: (saved) => change(saved, "Setup loaded."),
  };
}
