/** Each side's colour and emblem, so that no side is known by its colour alone. */

import { pgettext } from "../../site/i18n.js";

export const GOLD = "#ffd24a";
export const INK = "#231a12";
export const PAPER = "#fffaf0";

/** @type {[colour: string, light: boolean, emblem: string, path: string][]} Paths span -10 to 10. */
const SIDES = [
  [
    "#d1342a",
    false,
    pgettext("emblem", "star"),
    "M0-10 2.7-3.4 9.8-2.9 4.3 1.7 6 8.6 0 4.8-6 8.6-4.3 1.7-9.8-2.9-2.7-3.4Z",
  ],
  ["#2360cf", false, pgettext("emblem", "diamond"), "M0-10 7.5 0 0 10-7.5 0Z"],
  ["#15803d", false, pgettext("emblem", "triangle"), "M0-9.5 8.7 6H-8.7Z"],
  ["#f5cd1f", true, pgettext("emblem", "cross"), "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z"],
  ["#7d35b8", false, pgettext("emblem", "moon"), "M4-8.2A9 9 0 1 0 7.5 5.2 7 7 0 0 1 4-8.2Z"],
  ["#f58418", true, pgettext("emblem", "square"), "M-6.5-6.5H6.5V6.5H-6.5Z"],
  [
    "#2fd0e0",
    true,
    pgettext("emblem", "ring"),
    "M-9 0A9 9 0 1 0 9 0 9 9 0 1 0-9 0ZM-4.5 0A4.5 4.5 0 1 1 4.5 0 4.5 4.5 0 1 1-4.5 0Z",
  ],
  ["#f78fc4", true, pgettext("emblem", "heart"), "M0 9C-16-2-6-13 0-4.5 6-13 16-2 0 9Z"],
  ["#74461f", false, pgettext("emblem", "bars"), "M-8-6.5H8V-1.8H-8ZM-8 1.8H8V6.5H-8Z"],
  ["#a2e02c", true, pgettext("emblem", "bolt"), "M3.5-10-7 2H-1.5L-3.5 10 7-2H1.5Z"],
  ["#596069", false, pgettext("emblem", "hourglass"), "M-7-8H7L1.5 0 7 8H-7L-1.5 0Z"],
];

export const PALETTES = SIDES.map(([colour, light, emblem, path]) => ({
  colour,
  ink: light ? INK : PAPER,
  emblem,
  path,
}));

/** A colour part of the way from one to another. @param {string} from @param {string} to @param {number} part */
export function mix(from, to, part) {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * part);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
