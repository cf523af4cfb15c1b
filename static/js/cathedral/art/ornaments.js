/** What stands on each kind of building, so that it can be told from the rest. */

import { boundsOf, memberOf, middleOf } from "../squares.js";
import { GOLD } from "./palette.js";
import { RIDGE } from "./roof.js";
import { box, disc, fill, polygon, stroke } from "./shapes.js";

/** @import { Cell } from "../types.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {(ctx: CanvasRenderingContext2D, palette: Palette) => void} Ornament Drawn at the origin. */

const SHADE = "#1c120838";

/** @type {Ornament} */
function chimney(ctx, { ink, stone }) {
  fill(ctx, box(0.15, -0.12, 0.19, 0.24), SHADE);
  fill(ctx, box(0.11, -0.2, 0.16, 0.26), "#a5573a", ink);
  fill(ctx, box(0.1, -0.25, 0.18, 0.14), stone, ink);
  fill(ctx, box(0.14, -0.215, 0.1, 0.07), "#24170f");
}

/** @type {Ornament} */
function dormer(ctx, { ink, wall, window }) {
  fill(ctx, new Path2D("M-.13 .3V.14L0 .02L.13 .14V.3z"), wall, ink);
  fill(ctx, box(-0.05, 0.14, 0.1, 0.13, [0.05, 0.05, 0, 0]), window);
}

/** An eight-sided spire on a drum. @param {number} radius @returns {Ornament} */
function spire(radius) {
  return (ctx, { ink, wall, slopes }) => {
    const rim = Array.from({ length: 8 }, (_, n) => {
      const angle = ((n + 0.5) * Math.PI) / 4;
      return [radius * Math.cos(angle), radius * Math.sin(angle) - 0.08];
    });
    const tip = [0, -0.08 - radius * 0.4];
    const shades = [slopes.e, slopes.s, slopes.w, slopes.n, slopes.n, slopes.w, slopes.s, slopes.e];
    fill(ctx, disc(0.08, 0.1, radius), SHADE);
    fill(ctx, polygon(rim.map(([x, y]) => [x * 0.92, y + 0.13])), wall, ink);
    fill(ctx, polygon(rim), ink, ink);
    for (const [n, shade] of shades.entries()) {
      const facet = polygon([tip, rim[n], rim[(n + 1) % 8]]);
      fill(ctx, facet, shade);
      stroke(ctx, facet, `${ink}55`, 0.01);
    }
    fill(ctx, disc(0, tip[1], 0.035), GOLD, ink);
  };
}

/** A round tower with battlements. @param {number} radius @returns {Ornament} */
export function turret(radius) {
  return (ctx, { ink, stone }) => {
    const [drum, top] = [disc(0, 0.08, radius), disc(0, -0.05, radius)];
    fill(ctx, disc(0.06, 0.13, radius), SHADE);
    fill(ctx, drum, stone, ink);
    fill(ctx, drum, SHADE);
    fill(ctx, top, stone, ink);
    fill(ctx, disc(0, -0.05, radius * 0.68), `${ink}70`);
    fill(ctx, disc(0.02, -0.025, radius * 0.6), `${stone}90`);
    const notches = new Path2D();
    for (let n = 0; n < 8; n++) {
      const [from, to] = [n, n + 0.36].map((step) => (step * Math.PI) / 4);
      const notch = new Path2D();
      notch.arc(0, -0.05, radius, from, to);
      notch.arc(0, -0.05, radius * 0.68, to, from, true);
      notches.addPath(notch);
    }
    fill(ctx, notches, `${ink}70`);
  };
}

/** @type {Ornament} */
function dome(ctx, { ink, wall, slopes }) {
  fill(ctx, disc(0.07, 0.1, 0.36), SHADE);
  fill(ctx, disc(0, 0.04, 0.36), wall, ink);
  fill(ctx, disc(0, -0.06, 0.33), slopes.s, ink);
  fill(ctx, disc(-0.04, -0.1, 0.27), slopes.w);
  fill(ctx, disc(-0.09, -0.15, 0.17), slopes.n);
  const ribs =
    "M-.33 -.06Q0 -.2 .33 -.06M0 -.39V.27M-.23 .17Q-.1 -.16 .23 -.29M.23 .17Q.1 -.16 -.23 -.29";
  stroke(ctx, new Path2D(ribs), `${ink}66`, 0.014);
  fill(ctx, disc(0, -0.13, 0.055), GOLD, ink);
}

/** @type {Ornament} */
function herbGarden(ctx, { ink, wall }) {
  fill(ctx, box(-0.25, -0.24, 0.5, 0.48, 0.05), wall, ink);
  fill(ctx, new Path2D("M-.06 -.18h.12v.12h.12v.12h-.12v.12h-.12v-.12h-.12v-.12h.12z"), "#58a04e");
}

/** @type {Ornament} */
function fountain(ctx, { ink, stone }) {
  fill(ctx, box(-0.5, -0.46, 1, 0.92), stone, ink);
  stroke(
    ctx,
    new Path2D("M-.48 0h.96M0 -.44v.88M-.48 -.44l.96 .88M.48 -.44l-.96 .88"),
    `${ink}40`,
    0.014,
  );
  fill(ctx, new Path2D("M-.5 -.46h1v.1h-.92v.82h-.08z"), SHADE);
  fill(ctx, disc(0.02, 0.04, 0.27), "#d9d4c8", ink);
  fill(ctx, disc(0.02, 0.04, 0.21), "#4fa3cf");
  stroke(ctx, disc(0.02, 0.04, 0.125), "#c5ecfa", 0.018);
  fill(ctx, disc(0.02, 0.04, 0.05), "#fff");
}

/** @type {Ornament} */
function cross(ctx, { ink }) {
  fill(ctx, new Path2D("M-.03 -.24v-.2h-.08v-.06h.08v-.09h.06v.09h.08v.06h-.08v.2z"), GOLD, ink);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} building
 * @param {Cell[]} cells
 * @param {Palette} palette
 */
export function paintOrnaments(ctx, building, cells, palette) {
  const has = memberOf(cells);
  const { left, top } = boundsOf(cells);
  /** @param {Cell} cell */
  const links = ([x, y]) =>
    [has(x - 1, y), has(x + 1, y), has(x, y - 1), has(x, y + 1)].filter(Boolean).length;
  // Sorted, so that a building looks the same however its cells were listed.
  const sorted = cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const ends = sorted.filter((cell) => links(cell) < 2);
  const middle = [middleOf(sorted)];
  /** @type {Record<string, [Ornament, Cell[]][]>} */
  const plans = {
    TA: [[chimney, ends]],
    ST: [[dormer, ends.slice(-1)]],
    IN: [
      [chimney, middle],
      [dormer, ends],
    ],
    BR: [[spire(0.2), ends]],
    SQ: [[fountain, [[left + 0.5, top + 0.5]]]],
    MA: [
      [chimney, ends],
      [dormer, middle],
    ],
    AB: [
      [spire(0.28), middle],
      [cross, middle],
    ],
    IF: [[herbGarden, middle]],
    CS: [
      [turret(0.36), ends],
      [dormer, middle],
    ],
    TO: [
      [turret(0.42), middle],
      [spire(0.2), middle],
    ],
    AC: [[dome, middle]],
    CA: [
      [spire(0.22), ends],
      [spire(0.46), middle],
      [cross, middle],
    ],
  };
  for (const [ornament, places] of plans[building]) {
    for (const [x, y] of places) {
      ctx.save();
      ctx.translate(x + 0.5, y + RIDGE);
      ornament(ctx, palette);
      ctx.restore();
    }
  }
}
