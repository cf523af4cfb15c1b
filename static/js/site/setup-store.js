/** Where saved setups are kept: with the account, or for a guest in this browser. */

import { ApiError, api } from "./http.js";
import { gettext, ngettext } from "./i18n.js";
import { getPref, SETUPS_KEY, setPref } from "./prefs.js";
import { toast } from "./toast.js";

/**
 * @typedef {Record<string, string>} Pieces By square, as the first seat would place them.
 *
 * @typedef {object} Review What the server says of a setup.
 * @property {Pieces} pieces
 * @property {string} text
 * @property {string[]} remarks
 * @property {{code: string, message: string}[]} warnings
 *
 * @typedef {{wins: number, draws: number, losses: number}} Results
 * @typedef {{name: string, pieces: Pieces, id?: number, results?: Results} & Partial<Review>} Setup
 *   One with no `id` is in this browser, and has only a name and pieces.
 */

const GAME = "stratego";
export const NAME_LENGTH = 40;

/** By whole characters. @param {string} text @param {number} length */
export const cut = (text, length) => [...text].slice(0, length).join("");

export const hasAccount = () => "account" in document.body.dataset;

const inBrowser = () => getPref(SETUPS_KEY, /** @type {Setup[]} */ ([]));

/** @param {string} name */
const allBut = (name) => inBrowser().filter((setup) => setup.name !== name);

/** @type {Promise<void> | undefined} */
let moving;

/** Moves this browser's setups to the account, once for each page. */
export function moveSetupsToAccount() {
  moving ??= hasAccount() ? moveEach() : Promise.resolve();
  return moving;
}

/** A setup leaves the browser only when the account has it. Sending one twice saves it once. */
async function moveEach() {
  let moved = 0;
  for (const { name, pieces } of inBrowser().reverse()) {
    try {
      await api("POST", "setups", { game: GAME, name, pieces });
    } catch (error) {
      if (error instanceof ApiError && error.code.startsWith("bad_")) continue;
      break;
    }
    setPref(SETUPS_KEY, allBut(name));
    moved++;
  }
  if (!moved) return;
  toast(
    ngettext(
      "%(count)s setup from this browser is now kept with your account.",
      "%(count)s setups from this browser are now kept with your account.",
      moved,
    ),
  );
}

/**
 * Newest first, then any that are still in this browser. Like all below, it throws an `ApiError`.
 * @returns {Promise<{setups: Setup[], uncounted: number}>}
 */
export async function listSetups() {
  if (!hasAccount()) return { setups: inBrowser(), uncounted: 0 };
  await moveSetupsToAccount();
  const { setups, uncounted } = await api("GET", `setups?game=${GAME}`);
  return { setups: [...setups, ...inBrowser()], uncounted };
}

/**
 * Never replaces another: a name that is taken gets a number.
 * @param {string} name
 * @param {Pieces} pieces
 * @returns {Promise<Setup>}
 */
export async function addSetup(name, pieces) {
  check(name, pieces);
  if (hasAccount()) return api("POST", "setups", { game: GAME, name, pieces });
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` (${number})` : "";
    const setup = { name: cut(name, NAME_LENGTH - suffix.length) + suffix, pieces };
    const namesake = inBrowser().find((other) => other.name === setup.name);
    if (!namesake) setPref(SETUPS_KEY, [setup, ...inBrowser()]);
    if (!namesake || samePieces(namesake.pieces, pieces)) return setup;
  }
}

/**
 * @param {Setup} setup
 * @param {string} name
 * @param {Pieces} pieces
 * @returns {Promise<Setup>}
 */
export async function changeSetup(setup, name, pieces) {
  check(name, pieces);
  if (setup.id) return api("POST", `setups/${setup.id}`, { name, pieces });
  if (allBut(setup.name).some((other) => other.name === name)) {
    refuse(gettext("Another of your setups has that name."));
  }
  const changed = { name, pieces };
  const stored = inBrowser().map((each) => (each.name === setup.name ? changed : each));
  setPref(SETUPS_KEY, stored.includes(changed) ? stored : [changed, ...stored]);
  return changed;
}

/** @param {Setup} setup */
export async function removeSetup(setup) {
  if (setup.id) await api("POST", `setups/${setup.id}/remove`);
  else setPref(SETUPS_KEY, allBut(setup.name));
}

/**
 * Reads and judges a setup, and saves nothing.
 * @param {{text: string} | {pieces: Pieces}} given
 * @returns {Promise<Review>}
 */
export const reviewSetup = (given) => api("POST", "setups/review", { game: GAME, ...given });

/** @param {Pieces} a @param {Pieces} b */
export function samePieces(a, b) {
  return String(Object.entries(a).sort()) === String(Object.entries(b).sort());
}

/** @param {string} name @param {Pieces} pieces */
function check(name, pieces) {
  if (!Object.keys(pieces).length) refuse(gettext("Place some pieces first."));
  if (!name) refuse(gettext("Give the setup a name."));
}

/** @param {string} why */
function refuse(why) {
  throw new ApiError("bad_setup", why, 0);
}
