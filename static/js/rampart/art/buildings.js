/** What stands up from the land: castles, towers, flags and houses. Each is drawn about its middle. */

import { at, box, CREAM, disc, INK, mix, polygon, rounded, SHADOW, shape } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */
/** @import { Palette } from "./palette.js" */

const STONE = "#dcd2bb";
const SLATE = "#77767c";
const DOORWAY = "#2e221b";
const LAMPLIGHT = "#ffd25e";

/** @param {Ctx} ctx @param {Palette} palette @param {number} x @param {number} y @param {number} size */
export function paintEmblem(ctx, palette, x, y, size) {
  at(ctx, x, y, () => shape(ctx, palette.emblem, palette.main, CREAM, 0.36), size);
}

/**
 * A round tower one unit wide, standing on the origin.
 * @param {Ctx} ctx @param {Palette} palette
 * @param {{height: number, stone: string, roof: string, pitch: number, window: string}} tower
 */
function paintRoundTower(ctx, palette, { height, stone, roof, pitch, window }) {
  const body = `M-.5 ${-height}V0Q0 .42 .5 0V${-height}Z`;
  shape(ctx, body, rounded(ctx, stone, -0.5, 0.5), INK, 0.08);
  for (let up = 0.26; up < height; up += 0.3) {
    at(ctx, 0, -up, () => shape(ctx, "M-.46.04Q0 .4 .46.04", null, "rgb(50 40 40 / 25%)", 0.05));
  }
  at(ctx, 0, -height, () => {
    shape(ctx, "M-.5 0V.16Q0 .5 .5 .16V0Z", "rgb(20 14 30 / 30%)");
    shape(ctx, "M-.04.42v.2", null, window, 0.17);
    ctx.scale(1, pitch);
    shape(ctx, palette.roof, rounded(ctx, roof, -0.66, 0.66), INK, 0.08);
  });
}

/** The tower on a wall's corner. It is low, so as not to hide a hole behind it. @param {Ctx} ctx @param {Palette} palette */
export function paintTurret(ctx, palette) {
  disc(ctx, 0.2, 0.36, 0.52, SHADOW, 0.6);
  const tower = {
    height: 0.6,
    stone: palette.stone.top,
    roof: palette.main,
    pitch: 0.62,
    window: DOORWAY,
  };
  at(ctx, 0, 0.36, () => paintRoundTower(ctx, palette, tower), 0.86);
}

/** A castle on 2x2 tiles. One that is held has lit windows, and roofs in its side's colour. @param {Ctx} ctx @param {Palette} palette @param {boolean} held */
export function paintCastle(ctx, palette, held) {
  const window = held ? LAMPLIGHT : DOORWAY;
  const mortar = "rgb(60 46 40 / 26%)";
  shape(ctx, "M-.9.95-.5 1.2H1.2L1.45.9V-.1L1.1-.6H.4Z", SHADOW);

  const keepTop = "M-.54-.8V-1.42h.24v.14h.18v-.14h.24v.14h.18v-.14h.24V-.8Z";
  const keepFront =
    "M-.46.4V-.66l-.08-.1V-1.06h.24v.15h.18v-.15h.24v.15h.18v-.15h.24V-.76l-.08.1V.4Z";
  shape(ctx, keepTop, mix(STONE, INK, 0.2), INK);
  box(ctx, -0.46, -1.2, 0.92, 0.34, held ? palette.dark : "#55504b");
  shape(ctx, keepFront, rounded(ctx, STONE, -0.7, 0.8), INK);
  shape(ctx, "M-.46-.66H.46M-.46-.2H.46M-.46 0H.46M.1-.2V0M-.2 0v.2", null, mortar, 0.04);
  shape(ctx, "M-.19-.5v.14M.19-.5v.14", null, DOORWAY, 0.19);
  shape(ctx, "M-.19-.49v.13M.19-.49v.13", null, window, 0.1);

  const gatehouse = "M-.5.9V.06h.2v.13h.2V.06h.2v.13h.2V.06h.2V.9Z";
  shape(ctx, gatehouse, mix(STONE, INK, 0.14), INK);
  shape(ctx, "M-.24.9V.62a.24.26 0 0 1 .48 0V.9Z", DOORWAY, "#f1ead9", 0.06);
  shape(ctx, "M-.1.42v.3M.1.42v.3M-.2.58h.4", null, held ? "#c79a4a" : "#6d655c", 0.04);

  const tower = {
    height: 1.45,
    stone: STONE,
    roof: held ? palette.main : SLATE,
    pitch: 1.1,
    window,
  };
  for (const x of [-0.68, 0.68]) at(ctx, x, 0.84, () => paintRoundTower(ctx, palette, tower), 0.6);
}

/** A castle that grunts have wrecked. @param {Ctx} ctx */
export function paintRuin(ctx) {
  const keep = "M-.46.4V-.8l.2.15.1-.25.2.5.2-.1.22.45V.4Z";
  const front = "M-.96.9V0l.2.15.12-.25.2.5.3-.1.24.25.3-.2.2-.35.14.2.22-.1V.9Q0 1.05-.96.9Z";
  disc(ctx, 0.1, 0.5, 1.15, "rgb(30 22 16 / 50%)", 0.6);
  shape(ctx, keep, rounded(ctx, "#6b645e", -0.5, 0.5), INK);
  shape(ctx, front, rounded(ctx, "#8a8178", -1, 1.2), INK);
  shape(ctx, "M-.2.95V.75a.2.2 0 0 1 .4 0v.2ZM-.75.4h.12v.25h-.12ZM-.25-.3h.14v.28h-.14Z", INK);
}

/**
 * A flag on a pole that stands on the origin. The large one has a swallow's tail and the emblem.
 * @param {Ctx} ctx @param {Palette} palette @param {boolean} large @param {number} seconds
 */
export function paintFlag(ctx, palette, large, seconds) {
  const [pole, length, drop] = large ? [1.15, 1.15, 0.62] : [0.8, 0.8, 0.36];
  /** A point of the cloth, by its shares of the way along and down. @param {number} along @param {number} down */
  const cloth = (along, down) => [
    along * length,
    down * drop - pole + 0.11 * along ** 0.7 * Math.sin(along * 6.5 - seconds * 5.5),
  ];
  const steps = [0, 0.17, 0.33, 0.5, 0.67, 0.83, 1];
  const taper = large ? 0.06 : 0.5;
  const edges = [
    ...steps.map((along) => cloth(along, along * taper)),
    ...(large ? [cloth(0.76, 0.5)] : []),
    ...steps.toReversed().map((along) => cloth(along, 1 - along * taper)),
  ];
  polygon(ctx, edges, large ? palette.main : palette.pale, large ? CREAM : INK);
  shape(ctx, `M0 0V${-pole}`, null, INK, 0.07);
  disc(ctx, 0, -pole - 0.05, 0.07, LAMPLIGHT);
  if (!large) return;
  const [x, y] = cloth(0.38, 0.5);
  at(ctx, x, y, () => shape(ctx, palette.emblem, CREAM), 0.17);
}

/** A thatched house on one tile. @param {Ctx} ctx */
export function paintHouse(ctx) {
  shape(ctx, "M-.4.44-.2.58H.56L.66.4V0H.3Z", SHADOW);
  shape(ctx, "M-.4 0V.44H.4V0Z", "#f3e7c9", INK, 0.05);
  shape(ctx, "M-.26.44V.18h.18v.26Z", "#5a3a22");
  shape(ctx, "M.08.17h.2v.14h-.2Z", LAMPLIGHT, "#5a3a22", 0.04);
  shape(ctx, "M.14-.3V-.56H.3V-.3Z", "#8f8474", INK, 0.04);
  shape(ctx, "M-.5.08-.32-.42H.32L.5.08Z", rounded(ctx, "#c98f3f", -0.5, 0.7), INK, 0.05);
  shape(ctx, "M-.2-.3-.28 0M0-.3V0M.2-.3.28 0", null, "rgb(90 50 16 / 45%)", 0.035);
}
