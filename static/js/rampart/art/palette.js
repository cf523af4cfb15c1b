/** Each side's colours, and the shapes that tell it apart without them. */

/**
 * @typedef {object} Palette
 * @property {string} main
 * @property {string} dark
 * @property {string} pale
 * @property {string} floor
 * @property {string} stone
 * @property {string} emblem A path about the origin, one unit from it to each side.
 * @property {string} paving A path over one tile, repeated across enclosed ground.
 * @property {string} roof A path over a tower that is one unit wide, standing on the origin.
 */

/** @type {Palette[]} */
const PALETTES = [
  {
    main: "#2a62b8",
    dark: "#0d2350",
    pale: "#b3d2ff",
    floor: "#3c5a9c",
    stone: "#d9e0ea",
    emblem: "M-1 0A1 1 0 1 0 1 0 1 1 0 1 0-1 0Z",
    paving: "M.2.5A.3.3 0 1 0 .8.5.3.3 0 1 0 .2.5Z",
    roof: "M-.6 0C-.8-.7-.15-.75 0-1.15.15-.75.8-.7.6 0Z",
  },
  {
    main: "#c2372b",
    dark: "#611410",
    pale: "#ffb4a3",
    floor: "#a8483a",
    stone: "#eddccb",
    emblem: "M0-1.15 1.15 0 0 1.15-1.15 0Z",
    paving: "M.5 .1.9.5.5.9.1.5Z",
    roof: "M-.66 0 0-1.15.66 0Z",
  },
  {
    main: "#b07a08",
    dark: "#4d3303",
    pale: "#ffe59a",
    floor: "#a57b22",
    stone: "#f0e6c2",
    emblem: "M-.85-.85H.85V.85H-.85Z",
    paving: "M0 .12H1V.38H0ZM0 .62H1V.88H0Z",
    roof: "M-.66 0V-.8h.36v.3h.14v-.3h.32v.3h.14v-.3h.36V0Z",
  },
];

/** @param {number} seat */
export function paletteOf(seat) {
  return PALETTES[seat] ?? PALETTES[0];
}
