// Takes a player to their board: once for each match, and in only one of their tabs.

import { notify } from "../shell/parts/notify.js";
import { playUnprompted } from "../shell/sound.js";
import { gettext } from "./i18n.js";
import { getPref, setPref } from "./prefs.js";

/**
 * @typedef {{match: string, name: string}} Call A match, and the tournament or room that began it.
 *
 * Each `key` is the place in the browser's storage where that tournament's or room's tabs agree.
 */

const TAB = Math.random();
/** Long enough for another tab's write to the browser's storage to arrive. */
const SETTLE_MS = 150;
/** A tab in sight claims the match before a hidden one. */
const HIDDEN_WAITS_MS = 700;
const SOUND_MS = 550;

/** @param {number} ms */
export const wait = (ms) => new Promise((done) => setTimeout(done, ms));

/** @param {string} key @returns {{match?: string, tab?: number}} */
const claimed = (key) => getPref(key, {});

/** True in one tab only, and only the first time. @param {string} key @param {string} match */
async function claim(key, match) {
  if (document.hidden) await wait(HIDDEN_WAITS_MS);
  if (claimed(key).match === match) return false;
  setPref(key, { match, tab: TAB });
  await wait(SETTLE_MS);
  return claimed(key).tab === TAB;
}

/** @param {"tournament" | "room"} kind @param {string} id */
export const boardKey = (kind, id) => `${kind}.${id}.board`;

/** No tab is taken to this match from now on. @param {string} key @param {string} match */
export function markVisited(key, match) {
  setPref(key, { match });
}

/** @param {string} key @param {string} match */
export const wasVisited = (key, match) => claimed(key).match === match;

/** @param {Call} call */
function ring({ match, name }) {
  playUnprompted("start");
  notify(gettext("Your match is ready"), name, match);
}

/** @param {string} key @param {Call} call */
export async function goToBoard(key, call) {
  if (!(await claim(key, call.match))) return;
  document.body.dataset.leaving = "";
  ring(call);
  await wait(SOUND_MS);
  location.assign(`/matches/${call.match}`);
}

/** Sounds in one tab only. @param {string} key @param {Call} call */
export async function ringOnce(key, call) {
  if (await claim(key, call.match)) ring(call);
}
