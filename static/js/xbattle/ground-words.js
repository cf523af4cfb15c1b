/** A cell's ground in words, for the match page and the map editor. */

import { gettext, pgettext } from "../site/i18n.js";

/** @param {string | undefined} relief What the map's heights stand for. @param {number} level */
export function describeLevel(relief, level) {
  if (level < 0) return gettext("sea, depth %(depth)s", { depth: -level });
  if (level === 0) return pgettext("flat ground", "plain");
  return relief === "forest"
    ? gettext("forest %(level)s", { level })
    : gettext("hill %(level)s", { level });
}
