/** The live table: each side's emblem, land and troops, beside its player's name. */

import { svg } from "../shell/svg.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { PALETTES } from "./art/palette.js";

export const MEASURES = {
  land: pgettext("cells held", "land"),
  troops: gettext("troops"),
};

/** A side's disc, 28 across, about 0, 0. @param {number} seat */
export function sideDisc(seat) {
  const { colour, ink, path } = PALETTES[seat];
  return [svg("circle", { r: 14, fill: colour }), svg("path", { d: path, fill: ink })];
}

/** @param {import("./types.js").View} view @param {number} seat */
export function standing({ table, out }, seat) {
  const [land, troops] = table?.[seat] ?? [0, 0];
  const label = { role: "img", "aria-label": PALETTES[seat].emblem };
  /** @param {number} count @param {keyof typeof MEASURES} what */
  const figure = (count, what) =>
    el("span", { class: what }, el("b", null, count), " ", el("small", null, MEASURES[what]));
  return el(
    "span",
    { class: `xbattle-standing ${out?.includes(seat) ? "out" : ""}` },
    svg("svg", { viewBox: "-14 -14 28 28", ...label }, ...sideDisc(seat)),
    figure(land, "land"),
    figure(troops, "troops"),
  );
}
