/** The ranks, and the two ways in which players number them. */

import { getPref, setPref } from "../site/prefs.js";

const NUMBERED = "marshal general colonel major captain lieutenant sergeant miner scout".split(" ");
const NUMBERING_KEY = "stratego.marshal";

/** Strongest first. */
export const RANKS = [...NUMBERED, "spy", "bomb", "flag"];

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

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
  if (place < 0) return rank === "spy" ? "S" : "";
  return String(marshalNumber() === 10 ? 10 - place : place + 1);
}

/**
 * The shortest name of a rank: its numeral, or B or F.
 * @param {string} rank
 */
export const symbolOf = (rank) => numeralOf(rank) || rank.charAt(0).toUpperCase();

/**
 * Such as "major (7)".
 * @param {string} rank
 */
export const rankLabel = (rank) =>
  NUMBERED.includes(rank) ? `${rank} (${numeralOf(rank)})` : rank;

/**
 * The rank that a typed name or symbol stands for. A 0 is a 10, so that each rank has one key.
 * @param {string} text
 */
export function parseRank(text) {
  const word = text === "0" ? "10" : text.toLowerCase();
  return RANKS.find((rank) => rank === word || symbolOf(rank).toLowerCase() === word);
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
