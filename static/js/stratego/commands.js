/** Typed moves and setup commands. */

import { isOneOf, lookUp, typedWords } from "../shell/textboard.js";
import { listText } from "../site/format.js";
import { gettext, pgettext } from "../site/i18n.js";
import { parseRank, RANK_NAMES } from "./ranks.js";
import { describeSquare } from "./words.js";

const SQUARE = /([a-j])(10|[1-9])(?!\d)/g;
const SETUP_COMMANDS = /** @type {const} */ (["fill", "shuffle", "clear", "undo", "start"]);
const COMMANDS = {
  // Translators: Each typed command is one word, and no two are the same.
  fill: pgettext("typed Stratego command", "fill"),
  shuffle: pgettext("typed Stratego command", "shuffle"),
  clear: pgettext("typed Stratego command", "clear"),
  undo: pgettext("typed Stratego command", "undo"),
  start: pgettext("typed Stratego command", "start"),
  remove: pgettext("typed Stratego command", "remove"),
  note: pgettext("typed Stratego command", "note"),
  moves: pgettext("typed Stratego command", "moves"),
};
// Translators: Words that a typed move may hold and that mean nothing: "E4 to E5", "flag on A1".
const SKIPPED = ["to", "x", "on", ...pgettext("skipped when typed", "to on").split(" ")];
const TYPED = { ...COMMANDS, ...RANK_NAMES };
const SETUP_HELP = gettext(
  // Translators: The placeholders are the typed commands and ranks, as you translated them.
  "Type “%(flag)s A1”, “A1 B2” to swap, “%(remove)s A1”, “%(fill)s”, “%(shuffle)s”, “%(clear)s”, “%(undo)s” or “%(start)s”.",
  TYPED,
);
const BATTLE_HELP = gettext(
  "Type a move like “E4 E5”, a square to read it, “%(moves)s”, or “%(note)s E7 %(bomb)s”.",
  TYPED,
);

/**
 * Splits a line into its squares and its other words. Case and separators do not matter.
 * A command comes back in English, whichever language it was typed in.
 * @param {string} text
 */
function parse(text) {
  const line = text.toLowerCase();
  const squares = (line.match(SQUARE) ?? []).map((square) => square.toUpperCase());
  const words = typedWords(line.replace(SQUARE, " ")).filter((word) => !isOneOf(word, SKIPPED));
  return { squares, words: words.map((word) => lookUp(COMMANDS, word) ?? word) };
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
    if (word && !rank) return answer(gettext("“%(word)s” is not a rank.", { word }), false);
    if (!notes.canNote(square))
      return answer(gettext("There is no covered piece on %(square)s.", { square }), false);
    notes.write(square, rank);
    return true;
  }

  function listMoves() {
    const lines = Object.entries(state.frame?.view.legal ?? {}).map(([from, targets]) => {
      const rank = RANK_NAMES[state.board[from]?.rank ?? ""];
      // Translators: A piece, its square, and the squares that it can move to.
      return gettext("%(rank)s %(from)s to %(squares)s", {
        rank,
        from,
        squares: listText(targets, "unit"),
      });
    });
    return answer(lines.length ? `${lines.join("; ")}.` : gettext("It is not your move."), true);
  }

  return async (text) => {
    const { squares, words } = parse(text);
    const [[from, to], [word, detail]] = [squares, words];
    if (!word && from && !to) return answer(`${from}, ${describeSquare(state, from)}`, true);
    if (!word && from && to && squares.length === 2) {
      if (state.mode === "wait") return answer(gettext("You cannot move now."), false);
      return controls.move(from, to);
    }
    if (state.mode === "arrange") return arrange(to || detail ? "" : (word ?? ""), from);
    if (word === "note" && from && !to) return note(from, detail);
    return word === "moves" ? listMoves() : answer(BATTLE_HELP, false);
  };
}
