// The words and figures that several parts of a tournament's pages share.

import { el } from "../site/dom.js";
import { guestMark } from "../site/guest-mark.js";
import { gettext, pgettext } from "../site/i18n.js";
import { pointsText } from "../site/points.js";

/** @import { Facts, Pairing, Standing } from "./types.js" */

/** @type {Record<string, string>} */
const STATES = {
  paused: gettext("Paused"),
  absent: gettext("Absent"),
  withdrawn: gettext("Withdrawn"),
  removed: gettext("Removed"),
  eliminated: pgettext("eliminated", "Out"),
};

/**
 * Empty for someone who is taking part. Once it is over, only those who left are marked.
 * @param {Facts} facts
 * @param {Standing} row
 */
export function stateText({ status }, { state }) {
  const left = state === "withdrawn" || state === "removed";
  return left || status !== "finished" ? (STATES[state] ?? "") : "";
}

/** The points of one seat, with an F if a forfeit decided them. @param {Pairing} pairing @param {number} seat */
export function seatScore({ result, points }, seat) {
  if (!result) return "…";
  const earned = points.length ? pointsText(points[seat]) : "–";
  return result.includes("forfeit") ? gettext("%(points)sF", { points: earned }) : earned;
}

/** @param {Pairing} pairing */
export function scoreText(pairing) {
  if (!pairing.result) return pgettext("match", "Playing");
  if (pairing.result === "bye") return seatScore(pairing, 0);
  if (pairing.result === "void") return gettext("No result");
  return `${seatScore(pairing, 0)} – ${seatScore(pairing, 1)}`;
}

/** @param {Facts} facts @param {number} round */
export function roundName({ format, bracket }, round) {
  const names = [
    pgettext("last round of a knockout", "Final"),
    gettext("Semi-finals"),
    gettext("Quarter-finals"),
  ];
  const named = format === "knockout" && bracket && names[bracket.length - round];
  return named || gettext("Round %(round)s", { round });
}

/** A name, marked if it is a guest's or a bot's. @param {Standing} row @param {boolean} [linked] */
export function playerName({ name, account, bot }, linked = false) {
  const text = el("bdi", null, name);
  if (bot) return [text, " ", el("small", { class: "guest-mark" }, gettext("bot"))];
  if (!account) return [text, ...guestMark()];
  return [linked ? el("a", { href: `/players/${encodeURIComponent(account)}` }, text) : text];
}

/**
 * The tie-break that puts a player above the next. The seed would be on most rows early on, so it
 * is named only at the end.
 * @param {Facts} facts
 * @param {Standing} row
 */
export function decidingTieBreak({ tie_breaks, status }, { ahead_by, marks }) {
  const worthNaming = marks.length > 0 && (ahead_by !== "seed" || status === "finished");
  return worthNaming ? tie_breaks.find(({ name }) => name === ahead_by) : undefined;
}

/** @param {Facts} facts @param {Standing} row @param {Standing} [next] */
export function separation(facts, row, next) {
  const used = decidingTieBreak(facts, row);
  if (!used || !next) return "";
  if (used.name === "seed") return gettext("Ahead as the higher seed");
  return gettext("Ahead on %(tie_break)s, %(own)s to %(other)s", {
    tie_break: used.title,
    own: pointsText(row.tie_breaks[used.name]),
    other: pointsText(next.tie_breaks[used.name]),
  });
}
