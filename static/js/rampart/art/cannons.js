/** Guns, their platforms and their wrecks. Each is drawn about the middle of 2x2 tiles. */

import {
  box,
  CREAM,
  disc,
  INK,
  mix,
  polygon,
  polyline,
  SHADOW,
  shape,
  stroke,
  TURN,
} from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */
/** @import { Palette } from "./palette.js" */

const IRON = { body: "#33353f", shine: "#9aa1b4" };
const BRONZE = { body: "#96621c", shine: "#ffe29a" };
const ELEVATION = 0.36;
/** The barrel from breech to muzzle: how far along it each point is, and the radius there. */
const BORE = [
  [-0.42, 0.25],
  [-0.1, 0.25],
  [0.25, 0.21],
  [0.62, 0.18],
  [0.86, 0.17],
];
const CRACKS = ["M-.85-.25l.25.05.1.2.15-.02", "M.55.6.4.4l.15-.15-.1-.12", "M.2-.75.15-.5l.2.12"];

/** Where a point of a gun that faces `angle` is drawn. @param {number} angle */
function projection(angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (/** @type {number} */ ahead, /** @type {number} */ aside, /** @type {number} */ up) => [
    ahead * cos - aside * sin,
    (ahead * sin + aside * cos) * 0.82 - up * 0.62 + 0.12,
  ];
}

/** Where the muzzle is drawn, or a point further along the line of fire. @param {number} angle */
export function muzzleAt(angle, along = 0.86) {
  return projection(angle)(along * Math.cos(ELEVATION), 0, 0.5 + along * Math.sin(ELEVATION));
}

/** A round stone bed, ringed in its side's colour, with a crack for each hit. @param {Ctx} ctx @param {Palette} palette @param {number} hits */
export function paintPlatform(ctx, palette, hits) {
  disc(ctx, 0.1, 0.2, 0.92, SHADOW, 0.88);
  disc(ctx, 0, 0.1, 0.93, INK, 0.88);
  disc(ctx, 0, -0.02, 0.93, INK, 0.88);
  disc(ctx, 0, 0.1, 0.88, palette.stone.face, 0.88);
  disc(ctx, 0, -0.02, 0.88, palette.pale, 0.88);
  disc(ctx, 0, -0.02, 0.76, palette.main, 0.88);
  disc(ctx, 0, -0.02, 0.68, "#cdbb94", 0.88);
  shape(ctx, "M-.56-.32H.56M-.66-.02H.66M-.56.28H.56", null, "rgb(90 60 30 / 30%)", 0.04);
  for (const crack of CRACKS.slice(0, hits)) shape(ctx, crack, null, INK, 0.07);
}

/** A barrel on a carriage with two wheels. @param {Ctx} ctx @param {number} angle @param {boolean} big */
export function paintGun(ctx, angle, big) {
  const project = projection(angle);
  /** @param {(cos: number, sin: number) => number[]} point */
  const ring = (point) =>
    Array.from({ length: 14 }, (_, n) =>
      point(Math.cos((n * TURN) / 14), Math.sin((n * TURN) / 14)),
    );
  /** @param {number} aside @param {number} radius */
  const rim = (aside, radius) =>
    ring((cos, sin) => project(cos * radius, aside, 0.36 + sin * radius));
  const near = Math.cos(angle) < 0 ? -1 : 1;
  /** @param {number} side */
  const wheel = (side) => {
    const [back, front] = [side * 0.42 - near * 0.06, side * 0.42 + near * 0.06];
    for (const aside of [back, side * 0.42]) polygon(ctx, rim(aside, 0.38), "#43301f");
    polygon(ctx, rim(front, 0.38), "#a56b32");
    polygon(ctx, rim(front, 0.1), "#3a3a42");
  };
  /** @param {number} up */
  const bed = (up) => [
    project(0.3, -0.3, up + 0.15),
    project(0.3, 0.3, up + 0.15),
    project(-0.72, 0.17, up),
    project(-0.72, -0.17, up),
  ];

  const [[backX, backY], [frontX, frontY]] = [project(-0.4, 0, 0), project(0.6, 0, 0)];
  const shadow = [
    [backX + 0.12, backY + 0.05],
    [frontX + 0.25, frontY + 0.05],
  ];
  stroke(ctx, polyline(shadow), SHADOW, 0.55);
  wheel(-near);
  polygon(ctx, bed(0), "#4f3118");
  polygon(ctx, bed(0.16), "#8a5628");
  paintBarrel(ctx, angle, big ? BRONZE : IRON);
  wheel(near);
}

/** @param {Ctx} ctx @param {number} angle @param {typeof IRON} metal */
function paintBarrel(ctx, angle, { body, shine }) {
  /** @param {string} colour @param {(radius: number) => number} width @param {number} lift Towards the light. */
  const layer = (colour, width, lift) => {
    for (const [n, [along, radius]] of BORE.slice(1).entries()) {
      const ends = [BORE[n][0], along].map((distance) => muzzleAt(angle, distance));
      const line = polyline(ends.map(([x, y]) => [x - radius * lift * 0.6, y - radius * lift]));
      stroke(ctx, line, colour, width(radius));
    }
  };
  const [[knobX, knobY], [x, y]] = [muzzleAt(angle, -0.7), muzzleAt(angle)];
  disc(ctx, knobX, knobY, 0.1, INK);
  layer(INK, (radius) => radius * 2 + 0.09, 0);
  layer(body, (radius) => radius * 2, 0);
  layer(mix(body, shine, 0.3), (radius) => radius * 1.1, 0.3);
  layer(shine, (radius) => radius * 0.3, 0.5);
  disc(ctx, x, y, 0.245, INK);
  disc(ctx, x, y, 0.2, mix(body, shine, 0.4));
  // The mouth shows only while it does not face away.
  const [mouthX, mouthY] = muzzleAt(angle, 0.9);
  disc(ctx, mouthX, mouthY, 0.13, Math.sin(angle) > -0.5 ? "#0c0a0a" : body);
}

/** A gun that may not fire is under a cloth, tied with crossed ropes. @param {Ctx} ctx */
export function paintCover(ctx) {
  const cloth = "M-.68.36Q-.72-.2-.4-.34-.1-.42.2-.5L.66-.62Q.86-.5.78-.26L.56.4Q0 .6-.68.36Z";
  disc(ctx, 0.08, 0.3, 0.7, SHADOW, 0.5);
  disc(ctx, -0.02, 0.36, 0.32, INK, 0.85);
  disc(ctx, -0.02, 0.36, 0.25, "#8a5628", 0.85);
  shape(ctx, cloth, "#6f6c62", INK);
  shape(ctx, "M-.6.05Q-.6-.2-.36-.28L.66-.55.7-.38Q0-.2-.6.05Z", "#969285");
  const ropes = "M-.42-.34Q.05-.15.5.42M.42-.54Q.05-.05-.5.4";
  shape(ctx, ropes, null, INK, 0.15);
  shape(ctx, ropes, null, "#e2cf9c", 0.08);
}

/** What a dead cannon leaves. It fills its tiles, since it blocks building. @param {Ctx} ctx */
export function paintWreck(ctx) {
  const heap = "M-.9-.5-.5-.86.2-.8.78-.86.92-.1.84.76.1.92-.76.85-.94.2Z";
  shape(ctx, heap, "#4a423a", INK);
  disc(ctx, 0, 0.02, 0.62, "#26201c", 0.85);
  shape(
    ctx,
    "M-.72-.5h.2v.14h-.2ZM.55.55h.2v.15h-.2ZM-.1.68h.18v.12H-.1ZM.6-.2h.16v.12H.6Z",
    "#9b9284",
  );
  shape(ctx, "M-.7.3-.15.6M.25-.68.62-.4", null, "#7a5430", 0.15);
  shape(ctx, "M.12.42A.3.26 0 1 1 .66.3M.4.3.3.1M.4.3.62.12", null, "#a56b32", 0.09);
  shape(ctx, "M-.62-.2Q-.6-.55-.3-.52L.25-.2.08-.1.14.04-.1.12Z", "#555866", INK);
  shape(ctx, "M-.42-.38.02-.16", null, IRON.shine, 0.06);
}

/** How many more hits something can take. @param {Ctx} ctx @param {number} left @param {number} of @param {number} y */
export function paintPips(ctx, left, of, y) {
  const start = -of * 0.15;
  box(ctx, start - 0.03, y - 0.12, of * 0.3 + 0.06, 0.24, INK);
  for (let n = 0; n < left; n++) box(ctx, start + n * 0.3 + 0.035, y - 0.07, 0.23, 0.14, CREAM);
}
