/** What the server has to tell this person about a seat at the match, or at its rematch. */

import { api } from "../site/http.js";
import { gettext } from "../site/i18n.js";

/**
 * @typedef {object} Seating
 * @property {{code: string, message: string} | null} refusal What Join or Rematch would meet.
 * @property {{id: number, message: string} | null} notice Why they lost their seat.
 * @property {boolean} shows_secrets Spectators see what the players hide from each other.
 * @property {{seconds: number, message: string} | null} wait Before they can play a stranger.
 */

/** @type {Seating} */
export const NOTHING_TO_TELL = { refusal: null, notice: null, shows_secrets: false, wait: null };

/**
 * The caller shows any notice, so one that is read in a visible tab leaves the lobby's list.
 * @param {string} matchId
 * @returns {Promise<Seating>}
 */
export async function readSeating(matchId) {
  /** @type {Seating} */
  const seating = await api("GET", `matches/${matchId}/seating`).catch(() => NOTHING_TO_TELL);
  const { notice } = seating;
  if (notice) {
    const dismiss = () =>
      api("POST", "lobby/notices/dismiss", { ids: [notice.id] }).catch(() => {});
    if (document.hidden) document.addEventListener("visibilitychange", dismiss, { once: true });
    else dismiss();
  }
  return seating;
}

/** Who may watch, for someone deciding whether to sit. @param {{spectators: string, shows_secrets: boolean}} match */
export function describeSpectators({ spectators, shows_secrets }) {
  if (shows_secrets) return gettext("Spectators see your secrets");
  if (spectators === "none") return gettext("No spectators");
  return spectators === "fair"
    ? gettext("Spectators see no secrets")
    : gettext("Spectators see everything");
}
