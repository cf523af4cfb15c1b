/** Typed moves and setup commands. */

import { parseRank } from "./ranks.js";
import { describeSquare } from "./words.js";

const SQUARE = /([a-j])(10|[1-9])(?!\d)/g;
const SETUP_COMMANDS = /** @type {const} */ (["fill", "shuffle", "clear", "undo", "start"]);
const SETUP_HELP =
  "Type “flag A1”, “A1 B2” to swap, “remove A1”, “fill”, “shuffle”, “clear”, “undo” or “start”.";
const BATTLE_HELP = "Type a move like “E4 E5”, a square to read it, “moves”, or “note E7 bomb”.";

/**
 * Splits a line into its squares and its other words. Case and separators do not matter.
 * @param {string} text
 */
function parse(text) {
  const line = text.toLowerCase();
  const squares = (line.match(SQUARE) ?? []).map((square) => square.toUpperCase());
  const words = line.replace(SQUARE, " ").match(/[a-z0-9]+/g) ?? [];
  return { squares, words: words.filter((word) => !["to", "x", "on"].includes(word)) };
}

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {import("./setup-editor.js").SetupEditor} editor
 * @param {import("./notes.js").Notes} notes
 * @returns {(text: string) => Promise<boolean>} Carries out a line, or says what can be typed.
 */
export function createCommands(page, state, controls, editor, notes) {
  /** @param {string} text @param {boolean} accepted */
  function answer(text, accepted) {
    page.toast(text);
    return accepted;
  }

  /** @param {string} word @param {string | undefined} square */
  function arrange(word, square) {
    const rank = parseRank(word);
    if (square && rank) return editor.place(rank, square);
    if (square && word === "remove") return editor.remove(square);
    const command = SETUP_COMMANDS.find((name) => name === word);
    if (!square && command) return editor[command]();
    return answer(SETUP_HELP, false);
  }

  /** @param {string} square @param {string | undefined} word */
  function note(square, word) {
    const rank = word && parseRank(word);
    if (word && !rank) return answer(`“${word}” is not a rank.`, false);
    if (!notes.canNote(square)) return answer(`There is no covered piece on ${square}.`, false);
    notes.write(square, rank);
    return true;
  }

  function listMoves() {
    const lines = Object.entries(state.frame?.view.legal ?? {}).map(
      ([from, targets]) => `${state.board[from]?.rank ?? "piece"} ${from} to ${targets.join(", ")}`,
    );
    return answer(lines.length ? `${lines.join("; ")}.` : "It is not your move.", true);
  }

  return async (text) => {
    const { squares, words } = parse(text);
    const [[from, to], [word, detail]] = [squares, words];
    if (!word && from && !to) return answer(`${from}, ${describeSquare(state, from)}`, true);
    if (!word && from && to && squares.length === 2) {
      if (state.mode === "wait") return answer("You cannot move now.", false);
      return controls.move(from, to);
    }
    if (state.mode === "arrange") return arrange(to || detail ? "" : (word ?? ""), from);
    if (word === "note" && from && !to) return note(from, detail);
    return word === "moves" ? listMoves() : answer(BATTLE_HELP, false);
  };
}
