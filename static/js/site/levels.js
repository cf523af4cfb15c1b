/** The names of the computer's levels. */

import { titled } from "../shell/wording.js";
import { pgettext } from "./i18n.js";

/** @type {Record<string, string>} */
const NAMES = {
  random: pgettext("computer's level", "Random"),
  beginner: pgettext("computer's level", "Beginner"),
  easy: pgettext("computer's level", "Easy"),
  medium: pgettext("computer's level", "Medium"),
  hard: pgettext("computer's level", "Hard"),
  expert: pgettext("computer's level", "Expert"),
};

/** @param {string} level */
export const levelName = (level) => NAMES[level] ?? titled(level);
