/** What is printed on a pad's buttons. */

import { gettext } from "../site/i18n.js";

/** @import { Input, Pad } from "./types.js" */

const COMMON = "L3 R3 ↑ ↓ ← →";
/** In the standard layout's order, by a pattern for the pad's name or its maker's USB id. */
const FAMILIES = /** @type {const} */ ([
  [/054c|dualshock|dualsense/i, `× ○ □ △ L1 R1 L2 R2 Share Options ${COMMON}`],
  [/057e|joy-con/i, `B A Y X L R ZL ZR − + ${COMMON}`],
  [/(?:)/, `A B X Y LB RB LT RT Back Start ${COMMON}`],
]);
/** @type {Record<string, string>} */
const ARROWS = {
  "a0-": "←",
  "a0+": "→",
  "a1-": "↑",
  "a1+": "↓",
  "hat-left": "←",
  "hat-right": "→",
  "hat-up": "↑",
  "hat-down": "↓",
};

/** A layout that the browser does not know has its buttons numbered from 1. @param {Pad} pad @param {Input} input */
export function inputName({ model, standard }, input) {
  if (input in ARROWS) return ARROWS[input];
  const number = Number.parseInt(input.slice(1), 10);
  if (input.startsWith("a")) {
    return gettext("Axis %(number)s%(sign)s", { number: number + 1, sign: input.slice(-1) });
  }
  const printed = FAMILIES.find(([pattern]) => standard && pattern.test(model))?.[1];
  return printed?.split(" ")[number] ?? String(number + 1);
}
