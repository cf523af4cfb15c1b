/** A setup in which no piece can move. The rules allow it, and it loses at once. */

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { openDialog } from "./dialog.js";
import { isFixed, sizeOf } from "./ranks.js";
import { adjacent, shownRows } from "./squares.js";

/**
 * Whether this player's whole army is placed, and none of it has a square to step to.
 * @param {import("./types.js").State} state
 */
export function isWalledIn({ frame, board, seat }) {
  const own = Object.keys(board).filter((square) => board[square].seat === seat);
  if (!frame || own.length < sizeOf(frame.view.army)) return false;
  const blocked = [...own, ...frame.view.lakes];
  const free = shownRows(0)
    .flat()
    .filter((square) => !blocked.includes(square));
  return own.every((from) => isFixed(board[from].rank) || !free.some((to) => adjacent(from, to)));
}

/**
 * Asks whether to start all the same.
 * @param {HTMLElement} parent
 * @returns {Promise<boolean>}
 */
export function confirmWalledIn(parent) {
  const why = gettext(
    "Your bombs, your flag and the lakes block every other piece, so you would lose at once.",
  );
  /** @param {string} label @param {string} value @param {string} look */
  const answer = (label, value, look) =>
    el("button", { class: `button small ${look}`, value }, label);
  const answers = el(
    "form",
    { method: "dialog" },
    answer(gettext("Start anyway"), "start", "danger"),
    answer(gettext("Change the setup"), "change", "primary"),
  );
  const dialog = openDialog(parent, gettext("No piece can move"), el("p", null, why), answers);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "start"));
  });
}
