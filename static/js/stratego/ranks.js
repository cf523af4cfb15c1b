/** The ranks, and the two ways in which players number them. */

import { isOneOf, lookUp } from "../shell/textboard.js";
import { pgettext } from "../site/i18n.js";
import { getPref, setPref } from "../site/prefs.js";

/** @type {Record<string, string>} Strongest first. */
export const RANK_NAMES = {
  // Translators: Each rank is one word, since players type it. Write it as in mid-sentence: a
  // capital is added where one is needed.
  marshal: pgettext("Stratego rank", "marshal"),
  general: pgettext("Stratego rank", "general"),
  colonel: pgettext("Stratego rank", "colonel"),
  major: pgettext("Stratego rank", "major"),
  captain: pgettext("Stratego rank", "captain"),
  lieutenant: pgettext("Stratego rank", "lieutenant"),
  sergeant: pgettext("Stratego rank", "sergeant"),
  miner: pgettext("Stratego rank", "miner"),
  scout: pgettext("Stratego rank", "scout"),
  spy: pgettext("Stratego rank", "spy"),
  bomb: pgettext("Stratego rank", "bomb"),
  flag: pgettext("Stratego rank", "flag"),
};

export const RANKS = Object.keys(RANK_NAMES);

const NUMBERED = RANKS.slice(0, RANKS.indexOf("spy"));
const NUMBERING_KEY = "stratego.marshal";

/** @type {Record<string, string>} */
const LETTERS = {
  spy: pgettext("one letter for the spy", "S"),
  bomb: pgettext("one letter for a bomb", "B"),
  flag: pgettext("one letter for the flag", "F"),
};

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** A rank's name where it stands alone or first. @param {string} rank */
export const rankTitle = (rank) => capitalised(RANK_NAMES[rank]);

/** @param {string | undefined} rank */
export const isFixed = (rank) => rank === "bomb" || rank === "flag";

/** The marshal's number in this person's numbering: 10 or 1. */
export const marshalNumber = () => (getPref(NUMBERING_KEY, 10) === 10 ? 10 : 1);

export function switchNumbering() {
  setPref(NUMBERING_KEY, marshalNumber() === 10 ? 1 : 10);
}

/**
 * What a piece of this rank has written on it: nothing for a bomb or the flag.
 * @param {string} rank
 */
export function numeralOf(rank) {
  const place = NUMBERED.indexOf(rank);
  if (place < 0) return rank === "spy" ? LETTERS.spy : "";
  return String(marshalNumber() === 10 ? 10 - place : place + 1);
}

/**
 * The shortest name of a rank: its numeral or letter.
 * @param {string} rank
 */
export const symbolOf = (rank) => numeralOf(rank) || LETTERS[rank];

/**
 * Such as "major (7)".
 * @param {string} rank
 */
export const rankLabel = (rank) =>
  NUMBERED.includes(rank) ? `${RANK_NAMES[rank]} (${numeralOf(rank)})` : RANK_NAMES[rank];

/**
 * The rank that a typed name or symbol stands for. A 0 is a 10, so that each rank has one key.
 * The English names and letters work in every language.
 * @param {string} text
 */
export function parseRank(text) {
  const word = text === "0" ? "10" : text;
  return (
    lookUp(RANK_NAMES, word) ??
    RANKS.find((rank) => isOneOf(word, [symbolOf(rank)])) ??
    Object.keys(LETTERS).find((rank) => isOneOf(word, [rank[0]]))
  );
}

/**
 * The ranks that an army has, strongest first.
 * @param {import("./types.js").Army} army
 */
export const ranksOf = (army) => RANKS.filter((rank) => army[rank]);

/**
 * How many pieces there are in all.
 * @param {import("./types.js").Army | undefined} army
 */
export const sizeOf = (army) => Object.values(army ?? {}).reduce((sum, count) => sum + count, 0);
