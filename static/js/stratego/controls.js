/** What choosing a square means, whether by pointer, keyboard or typing. */

import { play } from "../shell/sound.js";
import { listText } from "../site/format.js";
import { gettext } from "../site/i18n.js";
import { parseRank, RANK_NAMES } from "./ranks.js";

/** @typedef {ReturnType<typeof createControls>} Controls */

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./setup-editor.js").SetupEditor} editor
 * @param {import("./notes.js").Notes} notes
 * @param {() => void} changed
 */
export function createControls(page, state, editor, notes, changed) {
  /** @param {string} square */
  const isOwn = (square) => state.mode !== "wait" && state.board[square]?.seat === state.seat;

  /** @param {string | null} square */
  function select(square) {
    state.selected = square;
    state.held = null;
    changed();
    if (!square) return;
    play("select");
    const rank = state.board[square]?.rank ?? "";
    const legal = state.frame?.view.legal;
    const names = { rank: RANK_NAMES[rank], squares: listText(legal?.[square] ?? [], "unit") };
    if (state.mode === "move" && rank === "bomb") page.toast(gettext("A bomb never moves."));
    else if (state.mode === "move" && rank === "flag") page.toast(gettext("A flag never moves."));
    else if (!legal) page.announce(gettext("%(rank)s selected.", names));
    else if (!names.squares) page.announce(gettext("%(rank)s selected. No move.", names));
    else page.announce(gettext("%(rank)s selected. It can go to %(squares)s.", names));
  }

  /**
   * Sends even a move that is not listed as legal, since the server's refusal says why.
   * @param {string} from
   * @param {string} to
   */
  async function move(from, to) {
    if (state.mode === "arrange") return editor.swap(from, to);
    select(null);
    return (await page.act({ type: "move", from, to })).ok;
  }

  /** A click, a tap or Enter. @param {string} square */
  function activate(square) {
    const { mode, selected, held } = state;
    if (square === selected) select(null);
    else if (held) editor.place(held, square);
    else if (selected && (mode === "arrange" || !isOwn(square))) move(selected, square);
    else if (isOwn(square)) select(square);
    else if (notes.canNote(square)) notes.ask(square);
    else if (mode === "arrange")
      page.toast(gettext("Choose a piece in the tray first, or press Fill."));
  }

  /** A right click. @param {string} square */
  function secondary(square) {
    if (state.mode === "arrange" && isOwn(square)) editor.remove(square);
    else if (notes.canNote(square)) notes.ask(square);
    else select(null);
  }

  /**
   * A key pressed on a square; true if it meant something. A rank's key places or guesses it.
   * @param {string} key
   * @param {string} square
   */
  function press(key, square) {
    const rank = parseRank(key);
    if (key === "Escape") select(null);
    else if (!rank && key !== "Delete" && key !== "Backspace") return false;
    else if (notes.canNote(square)) notes.write(square, rank);
    else if (state.mode !== "arrange") return false;
    else if (rank) editor.place(rank, square);
    else editor.remove(square);
    return true;
  }

  return { isOwn, select, move, activate, secondary, press };
}
