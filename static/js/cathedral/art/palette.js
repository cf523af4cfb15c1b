/** The town's colours. The sides differ in brightness and in their tiles, not by hue alone. */

/**
 * @typedef {object} Palette
 * @property {Record<"n" | "e" | "s" | "w", string>} slopes A roof's sides, lit from the north-west.
 * @property {string} ridge
 * @property {string} wall
 * @property {string} stone
 * @property {string} window
 * @property {string} ink
 * @property {string} badge
 * @property {boolean} scalloped Round tiles, not square slates.
 */

export const GOLD = "#f6cb5f";

/** @type {Palette[]} Light, Dark, and the Cathedral. */
export const PALETTES = [
  {
    slopes: { n: "#ffe2ae", w: "#fbcd8c", s: "#efab66", e: "#dc8f4e" },
    ridge: "#fff4da",
    wall: "#fdf3da",
    stone: "#f3e6c8",
    window: "#6d4527",
    ink: "#6b3a1a",
    badge: "#f0b069",
    scalloped: true,
  },
  {
    slopes: { n: "#667b9c", w: "#53668a", s: "#3c4b69", e: "#2d3953" },
    ridge: "#8ea1c0",
    wall: "#5c4034",
    stone: "#596277",
    window: "#ffc857",
    ink: "#131826",
    badge: "#4a5c7e",
    scalloped: false,
  },
  {
    slopes: { n: "#93d4c0", w: "#6fbfaa", s: "#479c8b", e: "#337c71" },
    ridge: GOLD,
    wall: "#eeeae2",
    stone: "#e4e0d8",
    window: "#54479a",
    ink: "#173d39",
    badge: "#479c8b",
    scalloped: false,
  },
];
