/** Private guesses at enemy ranks. A guess is kept under the square where its piece began. */

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";
import { pieceIcon } from "./art/sprites.js";
import { openDialog } from "./dialog.js";
import { isFixed, RANK_NAMES, ranksOf, rankTitle } from "./ranks.js";

/** @typedef {ReturnType<typeof createNotes>} Notes */

/**
 * Where the piece on each square began, for the pieces that have moved.
 * @param {import("../shell/types.js").GameEvent[]} history
 */
function origins(history) {
  const moves = [];
  for (const event of history) {
    if (event.type === "move") moves.push(event);
    if (event.type === "takeback") moves.splice(event.moves);
  }
  /** @type {Map<string, string>} */
  const began = new Map();
  for (const { from, to, fight } of moves) {
    if (!fight || fight.result === "attacker") began.set(to, began.get(from) ?? from);
  }
  return began;
}

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {() => void} changed
 */
export function createNotes(page, state, changed) {
  const key = `stratego.notes.${page.match.id}`;
  const stored = () => getPref(key, /** @type {Record<string, string>} */ ({}));

  /** @param {string} square */
  const originOf = (square) => origins(page.history()).get(square) ?? square;

  /** Whether there is a covered piece here to guess at. @param {string} square */
  const canNote = (square) =>
    state.frame?.view.phase === "battle" &&
    !state.frame.analysis &&
    square in state.board &&
    !state.board[square]?.rank;

  /** The guesses, by the square where each piece now stands. @returns {Record<string, string>} */
  function bySquare() {
    const guesses = stored();
    if (!Object.keys(guesses).length) return {};
    const began = origins(page.history());
    return Object.fromEntries(
      Object.keys(state.board).flatMap((square) => {
        const guess = guesses[began.get(square) ?? square];
        return guess && canNote(square) ? [[square, guess]] : [];
      }),
    );
  }

  /** @param {string} origin @param {string | undefined} rank */
  function store(origin, rank) {
    setPref(key, { ...stored(), [origin]: rank });
    page.announce(
      rank ? gettext("Noted as a %(rank)s.", { rank: RANK_NAMES[rank] }) : gettext("Note removed."),
    );
    changed();
  }

  /** Asks for a guess. It goes to this piece even if that moves meanwhile. @param {string} square */
  function ask(square) {
    const origin = originOf(square);
    const seat = state.board[square]?.seat ?? 0;
    /** @param {string} [rank] */
    const choose = (rank) => () => {
      dialog.close();
      store(origin, rank);
    };
    const moved = state.board[square]?.moved;
    const ranks = ranksOf(state.frame?.view.army ?? {}).filter((rank) => !(moved && isFixed(rank)));
    const choices = ranks.map((rank) =>
      el(
        "button",
        { onclick: choose(rank), "aria-pressed": String(state.notes[square] === rank) },
        pieceIcon(seat, rank),
        el("span", { class: "stratego-name" }, rankTitle(rank)),
      ),
    );
    const dialog = openDialog(
      page.stage,
      gettext("Your guess for %(square)s", { square }),
      el("div", { class: "stratego-ranks" }, choices),
      el(
        "footer",
        null,
        el("span", { class: "muted" }, gettext("Only you see it.")),
        square in state.notes &&
          el("button", { class: "button", onclick: choose() }, gettext("Remove note")),
      ),
    );
  }

  return {
    canNote,
    bySquare,
    ask,
    /** @param {string} square @param {string | undefined} rank */
    write: (square, rank) => store(originOf(square), rank),
  };
}
