/** Things that last a moment: explosions, falling stone, splashes, flashes and floating words. */

import { paintBarred } from "./marks.js";
import { at, box, disc, INK, label, noise, shape, TURN } from "./shapes.js";
import { paintShip, WATERLINE } from "./ships.js";
import { puff } from "./smoke.js";

/** @import { Ctx } from "./shapes.js" */

/**
 * @typedef {object} Effect
 * @property {keyof typeof LIFETIMES} kind
 * @property {number} born On the clock of `performance.now()`.
 * @property {number} x
 * @property {number} y
 * @property {import("../types.js").Tile[]} tiles
 * @property {string} text
 * @property {string} [ship] The kind of ship that is sinking.
 * @property {number} [refusedSeat] The seat that is being told why it cannot act.
 * @property {boolean} [foreign] Words about a bank that is not played at this screen.
 */

/** In milliseconds. */
export const LIFETIMES = {
  breach: 1700,
  blast: 1300,
  wreck: 2200,
  sinking: 2400,
  splash: 900,
  dust: 650,
  laid: 420,
  sealed: 900,
  swept: 900,
  refused: 600,
  words: 1000,
  notice: 2800,
  headline: 2800,
  count: 950,
};

const FOAM = "#eefbfa";
const STONES = ["#e6dfd0", "#8c8378"];
/** From the outside in. */
const FIREBALL = ["#8f2410", "#f0641a", "#ffb52e", "#fff3b8"];
const SPLINTERS = ["#b57a3a", "#4f3118"];
const FLASH = "M0-1 .2-.35.85-.6.4-.05 1 .35.28.3.2 1-.12.36-.75.7-.4.08-1-.3-.28-.3Z";
const RING = "M-1 0a1 .55 0 1 0 2 0 1 .55 0 1 0-2 0";

/** Fast at first, then slowing. @param {number} age */
const easeOut = (age) => 1 - (1 - Math.min(age, 1)) ** 3;

/**
 * Calls `paint` for points scattered on the ground, within one unit of the origin.
 * @param {{x: number, y: number}} place Picks the pattern.
 * @param {number} count
 * @param {(x: number, y: number, chance: number) => void} paint `chance` is from 0 to 1.
 */
function scatter({ x, y }, count, paint) {
  for (let n = 0; n < count; n++) {
    const angle = ((n + noise(x, y, n)) / count) * TURN;
    const far = 0.45 + noise(y, x, n + count) * 0.55;
    paint(Math.cos(angle) * far, Math.sin(angle) * far * 0.75, noise(x + n, y, count));
  }
}

/** Pieces that are thrown up, bounce once and lie still. @param {Ctx} ctx @param {{x: number, y: number}} place @param {number} age @param {string[]} colours Top and side. */
function paintDebris(ctx, place, age, [top, side], count = 9) {
  ctx.globalAlpha = Math.min((1 - age) * 4, 1);
  scatter(place, count, (x, y, chance) => {
    const flight = Math.min(0.12 + age / (0.3 + chance * 0.15), 1.4);
    const hop =
      flight < 1 ? flight * (1 - flight) * (3 + chance * 4) : (flight - 1) * (1.4 - flight) * 4;
    const [left, down, size] = [x * flight * 1.4, y * flight * 1.4 - hop, 0.11 + chance * 0.13];
    box(ctx, left - 0.03, down - 0.03, size + 0.06, size + 0.06, INK);
    box(ctx, left, down, size, size, side);
    box(ctx, left, down, size, size * 0.6, top);
  });
  ctx.globalAlpha = 1;
}

/** A flash and a ball of fire, then smoke that rises and drifts. @param {Ctx} ctx @param {Effect} effect @param {number} age */
function explode(ctx, effect, age) {
  const [spread, burnt] = [easeOut(0.12 + age * 2.2), age / 0.3];
  scatter(effect, 5, (x, y, chance) => {
    const [drift, rise] = [age * age * 0.9, age * (0.7 + chance * 1.1)];
    const opacity = Math.min(age * 8, 1) * (1 - age) ** 1.4 * 0.85;
    puff(
      ctx,
      "soot",
      x * spread * 0.55 + drift,
      y * spread * 0.5 - rise,
      0.3 + spread * 0.25 + age * 0.25,
      opacity,
    );
  });
  if (burnt >= 1) return;
  puff(ctx, "glow", 0, 0, 1.9, 0.8 * (1 - burnt));
  ctx.globalAlpha = Math.min((1 - burnt) * 1.8, 1) ** 2;
  const size = Math.sin((0.3 + burnt * 0.4) * Math.PI);
  for (const [depth, colour] of FIREBALL.entries()) {
    const [out, rise] = [spread * (0.72 - depth * 0.15), burnt * 0.45 + depth * 0.03];
    scatter(effect, 7, (x, y, chance) => {
      const radius = size * (0.26 + chance * 0.26) * (1 - depth * (0.15 + burnt * 0.12));
      disc(ctx, x * out, y * out - rise, radius, colour);
    });
  }
  ctx.globalAlpha = 1;
  at(ctx, 0, -0.1, () => shape(ctx, FLASH, "#fff8d0"), Math.max(1.1 - burnt * 2.4, 0));
}

/** @param {Ctx} ctx @param {{x: number, y: number}} place @param {number} age */
function raiseDust(ctx, place, age, count = 5) {
  const spread = easeOut(age);
  scatter(place, count, (x, y) => {
    puff(
      ctx,
      "dust",
      x * spread * 0.7,
      y * spread * 0.7 - age * 0.2,
      0.22 + spread * 0.2,
      0.85 * (1 - age),
    );
  });
}

/** @param {Ctx} ctx @param {Effect} effect @param {number} age */
function splash(ctx, effect, age) {
  ctx.globalAlpha = 1 - age;
  for (const size of [0.55, 1]) {
    at(ctx, 0, 0, () => shape(ctx, RING, null, FOAM, 0.12), (0.2 + easeOut(age)) * size);
  }
  ctx.globalAlpha = Math.min((1 - age) * 2.5, 1);
  const height = Math.max(Math.sin(age * 1.3 * Math.PI), 0);
  disc(ctx, 0, -height * 0.5, 0.19, FOAM, 3.2 * height);
  scatter(effect, 9, (x, y, chance) => {
    disc(ctx, x * age, y * age - height * (0.5 + chance), 0.05 + chance * 0.06, FOAM);
  });
  ctx.globalAlpha = 1;
}

/** @type {Record<Effect["kind"], (ctx: Ctx, effect: Effect, age: number, textSize: number) => void>} */
const PAINTERS = {
  breach(ctx, effect, age) {
    at(ctx, 0, 0.1, () => raiseDust(ctx, effect, age, 4), 1.5);
    explode(ctx, effect, age);
    paintDebris(ctx, effect, age, STONES);
  },
  blast(ctx, effect, age) {
    explode(ctx, effect, age);
    paintDebris(ctx, effect, age, SPLINTERS, 5);
  },
  wreck(ctx, effect, age) {
    at(ctx, 0, 0, () => explode(ctx, effect, age), 1.9);
    at(ctx, 0, 0, () => paintDebris(ctx, effect, age, SPLINTERS, 12), 1.3);
  },
  sinking(ctx, effect, age) {
    at(ctx, 0, WATERLINE, () => splash(ctx, effect, 0.4 + age * 0.6), 1.7);
    ctx.clip(new Path2D(`M-3-3H3V${WATERLINE}H-3Z`));
    ctx.translate(0, age * age * 2.4);
    ctx.rotate(-age * 0.9);
    paintShip(ctx, effect.ship ?? "");
  },
  splash,
  dust: (ctx, effect, age) => raiseDust(ctx, effect, age),
  laid(ctx, { tiles }, age) {
    for (const [x, y] of tiles) {
      at(ctx, x + 0.5, y + 0.8, () => raiseDust(ctx, { x, y }, 0.3 + age * 0.7, 3));
      box(ctx, x, y, 1, 1, `rgb(255 255 255 / ${Math.round(55 * (1 - age) ** 2)}%)`);
    }
  },
  /** A band of light that crosses the new ground. */
  sealed(ctx, { tiles }, age) {
    const steps = tiles.map(([x, y]) => x + y);
    const [first, last] = [Math.min(...steps), Math.max(...steps)];
    for (const [n, [x, y]] of tiles.entries()) {
      const behind = age * 2 - (steps[n] - first) / (last - first + 1);
      ctx.globalAlpha = 0.7 * Math.max(Math.min(behind * 6, 1 - behind), 0);
      box(ctx, x, y, 1, 1, "#fff3c0");
    }
  },
  swept(ctx, { tiles }, age) {
    for (const [x, y] of tiles) {
      const crumble = () => {
        raiseDust(ctx, { x, y }, age, 3);
        paintDebris(ctx, { x, y }, age, STONES, 4);
      };
      at(ctx, x + 0.5, y + 0.5, crumble, 0.9);
    }
  },
  refused(ctx, { tiles }, age) {
    ctx.globalAlpha = 1 - age;
    for (const [x, y] of tiles) at(ctx, x, y, () => paintBarred(ctx));
  },
  words: (ctx, { text }, age, size) => label(ctx, text, 0, -easeOut(age) * 0.6, size),
  notice: (ctx, { text }, _, size) => label(ctx, text, 0, -0.6, size * 1.1),
  count: (ctx, { text }, age, size) => label(ctx, text, 0, 0, size * (1 - easeOut(age) / 4)),
  headline: (ctx, { text }, age, size) => label(ctx, text, 0, -easeOut(age), size * 2),
};

/** What those who want less motion see in place of anything that flies, flashes or sinks. @param {Ctx} ctx @param {Effect} effect */
function paintStill(ctx, effect) {
  if (effect.kind === "splash" || effect.kind === "sinking") shape(ctx, RING, null, FOAM, 0.12);
  else if (effect.kind === "dust") disc(ctx, 0, 0, 0.4, "#d8c9a3");
  else shape(ctx, FLASH, "#f2791f", "#ffeb9c");
}

/**
 * @param {Ctx} ctx
 * @param {Effect} effect
 * @param {number} age From 0 to 1.
 * @param {boolean} still It only fades, for those who want less motion.
 * @param {number} textSize
 */
export function paintEffect(ctx, effect, age, still, textSize) {
  const { kind, x, y, text, tiles } = effect;
  at(ctx, x, y, () => {
    if (text) ctx.globalAlpha = Math.min((1 - age) * 2.5, 1);
    if (text || !still || kind === "refused") {
      PAINTERS[kind](ctx, effect, still && text ? 0.3 : age, textSize);
      return;
    }
    ctx.globalAlpha = (1 - age) ** 2;
    for (const [a, b] of tiles) box(ctx, a, b, 1, 1, "rgb(255 246 210 / 50%)");
    if (!tiles.length) paintStill(ctx, effect);
  });
}
