/** The line that says whether the sides can reach each other. The server works that out. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { gettext, ngettext } from "../../site/i18n.js";
import { PALETTES } from "../art/palette.js";
import { toJson } from "./sheet.js";
import { slot } from "./slots.js";
import { SIDE_NAMES } from "./words.js";

/** @import { Sheet } from "./sheet.js" */

/** @param {number} sides */
function allWell(sides) {
  if (!sides) return gettext("Place a base for each side, or leave that to the match.");
  return ngettext(
    "Ready to play: %(count)s side.",
    "Ready to play: the %(count)s sides can reach each other.",
    sides,
  );
}

/** What each side begins with. @param {Sheet} sheet */
function sideRows({ cells }) {
  return SIDE_NAMES.flatMap((name, seat) => {
    const own = cells.filter(({ force }) => force?.[0] === seat);
    const troops = own.reduce((sum, { force }) => sum + (force?.[1] ?? 0), 0);
    const towns = own.filter(({ town }) => town).length;
    const heading = el("th", { scope: "row", style: { "--side": PALETTES[seat].colour } }, name);
    return own.length ? el("tr", null, heading, el("td", null, towns), el("td", null, troops)) : [];
  });
}

/**
 * @param {import("./board.js").MapBoard} board
 * @returns {(sheet: Sheet) => void} One request is under way at a time, and the last map wins.
 */
export function createReview(board) {
  const line = slot("verdict");
  /** @type {Sheet | null} */
  let latest = null;
  let asking = false;

  /** @param {Sheet} sheet */
  async function ask(sheet) {
    asking = true;
    const review = await api("POST", "maps/review", { game: "xbattle", map: toJson(sheet) }).catch(
      (error) => ({ warnings: [error.message], cut_off: [] }),
    );
    asking = false;
    if (latest && latest !== sheet) return ask(latest);
    const warned = review.warnings.length > 0;
    line.textContent = warned ? review.warnings[0] : allWell(review.sides);
    line.dataset.verdict = warned ? "warning" : review.sides ? "ready" : "empty";
    board.cutOff = warned ? review.cut_off : [];
    board.surface.invalidate();
  }

  return (sheet) => {
    if (sheet === latest) return;
    latest = sheet;
    const rows = sideRows(sheet);
    slot("sides").tBodies[0].replaceChildren(...rows);
    slot("sides").hidden = rows.length === 0;
    if (!asking) ask(sheet);
  };
}
