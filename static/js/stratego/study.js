/** Stratego's words and pictures for the analysis board. */

import { el } from "../site/dom.js";
import { gettext, ngettext } from "../site/i18n.js";
import { pieceIcon } from "./art/sprites.js";
import { RANKS, rankTitle } from "./ranks.js";
import { percentOf } from "./words.js";

/** @import { View } from "./types.js" */

/** @param {import("../shell/types.js").Json} action @param {View} view */
export function nameMove({ from, to }, { board }) {
  const move = `${from}${board[to] ? "×" : "–"}${to}`;
  const rank = board[from]?.rank;
  return rank ? `${rankTitle(rank)} ${move}` : move;
}

/** Rounded down, so that a good move never shows the loss of an inaccuracy. @param {number} loss */
export function nameLoss(loss) {
  return ngettext("%(count)s point", "%(count)s points", Math.max(1, Math.floor(loss)));
}

/** @param {import("../study/types.js").Cause} cause */
export function nameCause({ kind, square }) {
  if (kind === "exposed") return gettext("The piece on %(square)s can be taken.", { square });
  if (kind === "bad_attack") return gettext("The odds on %(square)s were bad.", { square });
  if (kind === "open_flag") return gettext("It leaves the flag open.");
  return gettext("There was a safe capture on %(square)s.", { square });
}

/** @param {View} view */
export const lastSquare = (view) => view.last?.to;

/**
 * A bar for each rank that the piece on a square could have.
 * @param {Record<string, number>} chances
 * @param {string} square
 * @param {View} full
 * @param {boolean} reveal
 */
export function drawOdds(chances, square, full, reveal) {
  const piece = full.board[square];
  const highest = Math.max(...Object.values(chances));
  const items = RANKS.filter((rank) => rank in chances).map((rank) => {
    const actual = reveal && rank === piece.rank;
    const values = { rank: rankTitle(rank), chance: percentOf(chances[rank]) };
    const label = actual
      ? gettext("%(rank)s: %(chance)s. It is this.", values)
      : gettext("%(rank)s: %(chance)s", values);
    return el(
      "li",
      { class: actual ? "actual" : null, title: label },
      el("i", { style: { "--share": chances[rank] / highest } }),
      pieceIcon(piece.seat, rank),
      el("span", { "aria-hidden": "true" }, values.chance),
      el("span", { class: "visually-hidden" }, label),
    );
  });
  return el("ul", { class: "stratego-odds" }, items);
}
