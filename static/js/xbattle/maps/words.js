/** The editor's sides and cells, in words. */

import { gettext, ngettext } from "../../site/i18n.js";
import { describeLevel } from "../ground-words.js";

/** @import { Sheet } from "./sheet.js" */

export const SIDE_NAMES = [
  gettext("Red"),
  gettext("Blue"),
  gettext("Green"),
  gettext("Yellow"),
  gettext("Purple"),
  gettext("Orange"),
  gettext("Cyan"),
  gettext("Pink"),
  gettext("Brown"),
  gettext("Lime"),
  gettext("Grey"),
];

/** @param {Sheet} sheet @param {number} cell */
export function describeCell(sheet, cell) {
  const { level, town, force } = sheet.cells[cell];
  const place = { x: (cell % sheet.width) + 1, y: Math.floor(cell / sheet.width) + 1 };
  const side = { side: SIDE_NAMES[force?.[0] ?? 0] };
  return [
    gettext("Column %(x)s, row %(y)s", place),
    describeLevel(sheet.relief, level),
    town && gettext("town, growth %(growth)s", { growth: town[0] }),
    force && ngettext("%(side)s, %(count)s troop", "%(side)s, %(count)s troops", force[1], side),
  ]
    .filter(Boolean)
    .join(" · ");
}
