/** Cathedral's words for the analysis board. */

import { gettext, ngettext } from "../site/i18n.js";
import { FACINGS, NAMES } from "./words.js";

/** @param {import("../shell/types.js").Json} action */
export function nameMove({ type, building, square, facing }) {
  if (type === "fill") return gettext("Fill in");
  return gettext("%(building)s %(square)s %(facing)s", {
    building: NAMES[building],
    square,
    facing: FACINGS[facing],
  });
}

/** @param {number} loss */
export function nameLoss(loss) {
  if (Number.isInteger(loss)) return ngettext("%(count)s square", "%(count)s squares", loss);
  return gettext("%(fraction)s squares", { fraction: loss });
}
