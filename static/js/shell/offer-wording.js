/** Whole sentences about offers. Each one says whose offer it is. */

import { gettext } from "../site/i18n.js";

/**
 * @typedef {object} OfferWords
 * @property {string} yours Your own, still open.
 * @property {string} theirs Another side's, still open.
 * @property {string} withdrawn Another side took its own offer back.
 * @property {string} yoursDeclined
 * @property {string} theirsDeclined
 */

/**
 * @param {string} what `draw`, `takeback` or `pause`.
 * @param {{side: string, other?: string}} sides `side` made the offer, and `other` declined it.
 * @returns {OfferWords}
 */
export function offerWords(what, { side, other = "" }) {
  const values = { side, other };
  if (what === "takeback") {
    return {
      yours: gettext("You asked to take back your last move. Waiting for an answer."),
      theirs: gettext("%(side)s asks to take back their last move.", values),
      withdrawn: gettext("%(side)s no longer asks for a takeback.", values),
      yoursDeclined: gettext("%(other)s declined your takeback.", values),
      theirsDeclined: gettext("%(other)s declined %(side)s’s takeback.", values),
    };
  }
  if (what === "pause") {
    return {
      yours: gettext("You asked for a pause. Waiting for an answer."),
      theirs: gettext("%(side)s asks for a pause.", values),
      withdrawn: gettext("%(side)s no longer asks for a pause.", values),
      yoursDeclined: gettext("%(other)s declined your pause.", values),
      theirsDeclined: gettext("%(other)s declined %(side)s’s pause.", values),
    };
  }
  return {
    yours: gettext("You offered a draw. Waiting for an answer."),
    theirs: gettext("%(side)s offers a draw.", values),
    withdrawn: gettext("%(side)s withdrew their offer of a draw.", values),
    yoursDeclined: gettext("%(other)s declined your offer of a draw.", values),
    theirsDeclined: gettext("%(other)s declined %(side)s’s offer of a draw.", values),
  };
}
