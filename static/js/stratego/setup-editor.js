/** Edits a player's setup. A change shows at once, and stays in the browser until the server has it. */

import { play } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";
import { remaining, swapped, without } from "./draft.js";
import { filled } from "./fill.js";
import { RANK_NAMES, sizeOf } from "./ranks.js";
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
    return last ? adopt(last, gettext("Undone.")) : refuse(gettext("There is nothing to undo."));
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
    refuse(
      gettext(
        "Set up in your own four rows, %(first)s to %(last)s.",
        seat() === 0 ? { first: 1, last: 4 } : { first: 7, last: 10 },
      ),
    );

  /** @param {string} square */
  const isTaken = (square) =>
    square in draft() || refuse(gettext("You have no piece on %(square)s.", { square }));

  /** @param {string} rank @param {string} square */
  function place(rank, square) {
    if (!isHome(square)) return false;
    const left = remaining(without(draft(), square), army())[rank];
    const placed = { rank: RANK_NAMES[rank], square, count: left - 1 };
    if (!left) return refuse(gettext("You have no %(rank)s left to place.", placed));
    return change(
      { ...draft(), [square]: rank },
      gettext("%(rank)s on %(square)s, %(count)s left.", placed),
    );
  }

  function fill() {
    if (!sizeOf(remaining(draft(), army()))) return refuse(gettext("Your whole army is placed."));
    return change(filled(draft(), army(), seat()), gettext("Your whole army is placed."));
  }

  async function start() {
    if (!state.frame?.interactive) {
      return refuse(gettext("You can start once an opponent has joined. Your setup is kept."));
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
      isTaken(from) &&
      isHome(to) &&
      change(swapped(draft(), from, to), gettext("Moved to %(square)s.", { square: to })),
    /** @param {string} square */
    remove: (square) =>
      isTaken(square) &&
      change(without(draft(), square), gettext("%(square)s cleared.", { square })),
    shuffle: () => change(filled({}, army(), seat()), gettext("Your army is placed anew.")),
    clear: () => change({}, gettext("Your rows are empty.")),
    /** @param {Draft} saved */
    load: (saved) => change(saved, gettext("Setup loaded.")),
  };
}
