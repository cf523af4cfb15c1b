// Takes a player to their board: once for each match, and in only one of their tabs.

import { notify } from "../shell/parts/notify.js";
import { playUnprompted } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";

/** @import { Call } from "./types.js" */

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

/** @param {string} tournament */
const visitKey = (tournament) => `tournament.${tournament}.board`;

/** True in one tab only, and only the first time. @param {string} key @param {string} match */
async function claim(key, match) {
  if (document.hidden) await wait(HIDDEN_WAITS_MS);
  if (claimed(key).match === match) return false;
  setPref(key, { match, tab: TAB });
  await wait(SETTLE_MS);
  return claimed(key).tab === TAB;
}

/** No tab is taken to this match from now on. @param {string} tournament @param {string} match */
export function markVisited(tournament, match) {
  setPref(visitKey(tournament), { match });
}

/** @param {Call} call */
export const wasVisited = (call) => claimed(visitKey(call.tournament)).match === call.match;

/** @param {Call} call */
function ring({ match, name }) {
  playUnprompted("start");
  notify(gettext("Your match is ready"), name, match);
}

/** @param {Call} call */
export async function takeToBoard(call) {
  if (call.correspondence || !(await claim(visitKey(call.tournament), call.match))) return;
  document.body.dataset.leaving = "";
  ring(call);
  await wait(SOUND_MS);
  location.assign(`/matches/${call.match}`);
}

/** Sounds in one tab, unless one has gone to the board. @param {Call} call */
export async function ringOnce(call) {
  if (wasVisited(call)) return;
  if (await claim(`tournament.${call.tournament}.rung`, call.match)) ring(call);
}
