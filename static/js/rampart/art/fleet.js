/** The enemies of solo play, and the fires that they leave. Each is drawn about its middle. */

import { paintPips } from "./buildings.js";
import { at, CREAM, disc, INK, SHADOW, shape } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */

const TWO_SAILS = "M-.72.1q-.2-.35 0-.7h.55q-.15.35 0 .7ZM.02.1q-.22-.5 0-1h.68q-.2.5 0 1Z";

/** @type {Record<string, {hull: string, cloth: string, sails: string, marks: string}>} */
const SHIP_STYLES = {
  plain: {
    hull: "#8a5a2b",
    cloth: CREAM,
    sails: "M-.42.1q-.25-.45 0-.9h.9q-.22.45 0 .9Z",
    marks: "M0-.8v-.2",
  },
  landing: {
    hull: "#5d5648",
    cloth: "#d9d2b0",
    sails: "M-.65.1.1-.95V.1ZM.25.1V-.6l.5.7Z",
    marks: "M-.5.42h.01M-.17.42h.01M.17.42h.01M.5.42h.01",
  },
  red: {
    hull: "#2e2522",
    cloth: "#d8392a",
    sails: TWO_SAILS,
    marks: "M.12-.58.46-.22M.46-.58.12-.22",
  },
};

/**
 * A ship on 2x2 tiles.
 * @param {Ctx} ctx
 * @param {{kind: string, hits: number, strength: number}} ship
 */
export function paintShip(ctx, { kind, hits, strength }) {
  const style = SHIP_STYLES[kind] ?? SHIP_STYLES.plain;
  disc(ctx, 0, 0.68, 1.05, "rgb(225 245 245 / 55%)", 0.24);
  shape(ctx, "M.1.3V-.9", null, INK, 0.08);
  shape(ctx, "M-1 .1l.35.12H.55V.02h.42Q.95.55.65.72H-.5Q-.85.55-1 .1Z", style.hull, INK);
  shape(ctx, style.sails, style.cloth, INK, 0.05);
  shape(ctx, style.marks, null, CREAM, kind === "landing" ? 0.2 : 0.09);
  if (hits) paintPips(ctx, strength - hits, strength, 0.98);
}

/** A foot soldier on one tile. @param {Ctx} ctx */
export function paintGrunt(ctx) {
  disc(ctx, 0.04, 0.38, 0.38, SHADOW, 0.35);
  shape(ctx, "M.36.42V-.52", null, INK, 0.08);
  shape(ctx, "M-.28.42-.2-.05h.4l.08.47Z", "#4b2a63", INK);
  disc(ctx, 0, -0.14, 0.17, "#f0c9a0");
  shape(ctx, "M-.27-.18Q0-.7.27-.18ZM.27-.42.36-.66.45-.42Z", "#d5d8de", INK, 0.05);
  disc(ctx, -0.2, 0.17, 0.2, INK);
  disc(ctx, -0.2, 0.17, 0.14, "#f2c14e");
}

/** A fire on one tile. @param {Ctx} ctx */
export function paintFire(ctx) {
  const flame = "M0 .4C-.5.4-.45-.05-.25-.25l.1.15L.02-.52C.2-.3.4-.1.38.12.36.3.2.4 0 .4Z";
  disc(ctx, 0, 0.2, 0.48, "#3f382f", 0.6);
  shape(ctx, flame, "#ee6a1f", "#7a2408", 0.05);
  at(ctx, 0, 0.17, () => shape(ctx, flame, "#ffe58a"), 0.5);
}
