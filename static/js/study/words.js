/** The board's words for the computer's verdicts. */

import { pgettext } from "../site/i18n.js";

/** @import { Grade } from "./types.js" */

/** @type {Record<Grade, string>} */
export const GRADES = {
  good: pgettext("a move's grade", "Good"),
  inaccuracy: pgettext("a move's grade", "Inaccuracy"),
  mistake: pgettext("a move's grade", "Mistake"),
  blunder: pgettext("a move's grade", "Blunder"),
};

/** @type {Record<Grade, string>} As in chess. */
export const SIGNS = { good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };
