import { numberText } from "./format.js";

/** @type {Record<number, string>} */
const FRACTIONS = { 0.25: "¼", 0.5: "½", 0.75: "¾" };

/** 2.5 as 2½. @param {number} points */
export function pointsText(points) {
  const fraction = FRACTIONS[points % 1];
  return fraction ? `${Math.floor(points) || ""}${fraction}` : numberText(points);
}
