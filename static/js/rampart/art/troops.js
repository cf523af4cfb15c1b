/** Grunts and balloons. */

import { at, CREAM, disc, INK, rounded, SHADOW, shape } from "./shapes.js";

/** @import { Ctx } from "./shapes.js" */
/** @import { Palette } from "./palette.js" */

/** A foot soldier, about the middle of one tile. @param {Ctx} ctx */
export function paintGrunt(ctx) {
  disc(ctx, 0.1, 0.4, 0.42, SHADOW, 0.35);
  shape(ctx, "M-.11.25V.43M.11.25V.43", null, INK, 0.14);
  shape(ctx, "M.38.42V-.55", null, INK, 0.08);
  shape(ctx, "M-.26.28-.2-.12h.4l.08.4Z", "#2b2a30", INK);
  disc(ctx, 0, -0.2, 0.2, INK);
  disc(ctx, 0, -0.19, 0.15, "#f0c9a0");
  const steel = "M-.3-.24Q-.2-.3-.18-.4 0-.66.18-.4.2-.3.3-.24ZM.28-.46.38-.76.48-.46Z";
  shape(ctx, steel, rounded(ctx, "#d5d8de", -0.3, 0.7), INK, 0.05);
  disc(ctx, -0.2, 0.12, 0.25, INK);
  disc(ctx, -0.2, 0.12, 0.19, "#f58a1f");
  disc(ctx, -0.2, 0.12, 0.07, CREAM);
}

/** A balloon, about the middle of the 2x2 tiles that it needs on the ground. @param {Ctx} ctx @param {Palette} palette */
export function paintBalloon(ctx, palette) {
  const envelope = "M-.22.3C-.4.05-.82-.15-.82-.58-.82-1.5.82-1.5.82-.58.82-.15.4.05.22.3Z";
  const gores =
    "M-.14.3C-.7-.4-.7-1.15 0-1.27-.36-1-.34-.4-.06.3ZM.14.3C.7-.4.7-1.15 0-1.27.36-1 .34-.4.06.3Z";
  shape(ctx, "M-.22.3-.18.55M.22.3.18.55", null, INK, 0.04);
  shape(ctx, "M-.24.52H.24L.19.82H-.19Z", "#a56b32", INK, 0.05);
  shape(ctx, "M-.2.65H.2", null, "#5a3a22", 0.04);
  shape(ctx, envelope, rounded(ctx, palette.main, -0.82, 0.82));
  shape(ctx, gores, rounded(ctx, CREAM, -0.82, 1.1));
  shape(ctx, envelope, null, INK);
  disc(ctx, 0, 0.41, 0.07, "#ffb02e", 1.4);
  at(ctx, 0, -0.55, () => shape(ctx, palette.emblem, CREAM, palette.dark, 0.25), 0.2);
}
