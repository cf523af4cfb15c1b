/** What choosing a square means, whether by pointer, keyboard or typing. */

import { play } from "../shell/sound.js";
import { isFixed, parseRank } from "./ranks.js";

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
    const rank = state.board[square]?.rank ?? "Piece";
    const legal = state.frame?.view.legal;
    const targets = legal?.[square]?.join(", ");
    if (state.mode === "move" && isFixed(rank)) page.toast(`A ${rank} never moves.`);
    else if (!legal) page.announce(`${rank} selected.`);
    else page.announce(`${rank} selected. ${targets ? `It can go to ${targets}.` : "No move."}`);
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
    else if (mode === "arrange") page.toast("Choose a piece in the tray first, or press Fill.");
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
