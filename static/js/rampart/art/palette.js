/** Each side's colours, and the shapes that tell it apart without them. */

import { mix } from "./shapes.js";

/**
 * @typedef {object} Palette
 * @property {string} main
 * @property {string} dark
 * @property {string} pale
 * @property {string} floor Darker than grass, which to a colour-blind eye can be gold or red.
 * @property {string} inlay The colour of the paving's pattern.
 * @property {ReturnType<typeof masonry>} stone
 * @property {string} emblem A path about the origin, one unit from it to each side.
 * @property {string} paving A path over one tile, repeated across enclosed ground.
 * @property {string} roof A path over a tower that is one unit wide, standing on the origin.
 */

/** The shades of a wall whose top is this colour. @param {string} top */
export function masonry(top) {
  return {
    top,
    lit: mix(top, "#fffdf2", 0.68),
    face: mix(top, "#453d3f", 0.5),
    joint: mix(top, "#2a2327", 0.78),
  };
}

const COBBLE = "a.19.19 0 1 0 .38 0 .19.19 0 1 0-.38 0Z";

/** @type {Palette[]} */
const PALETTES = [
  {
    main: "#2a62b8",
    dark: "#0d2350",
    pale: "#b3d2ff",
    floor: "#3d5488",
    inlay: "#6f88b8",
    stone: masonry("#b4bcc6"),
    emblem: "M-1 0A1 1 0 1 0 1 0 1 1 0 1 0-1 0Z",
    paving: ["M.08.29", "M.53.29", "M.08.74", "M.53.74"].map((start) => start + COBBLE).join(""),
    roof: "M-.58 0C-.85-.7-.15-.75 0-1.3.15-.75.85-.7.58 0Q0 .3-.58 0Z",
  },
  {
    main: "#c2372b",
    dark: "#611410",
    pale: "#ffb4a3",
    floor: "#7e3024",
    inlay: "#b4604b",
    stone: masonry("#c9b6a4"),
    emblem: "M0-1.15 1.15 0 0 1.15-1.15 0Z",
    paving: "M.5 .08.92.5.5.92.08.5Z",
    roof: "M-.66 0Q-.22-.5 0-1.35.22-.5.66 0 0 .34-.66 0Z",
  },
  {
    main: "#b07a08",
    dark: "#4d3303",
    pale: "#ffe59a",
    floor: "#5c400e",
    inlay: "#c9962c",
    stone: masonry("#c6bfa6"),
    emblem: "M-.85-.85H.85V.85H-.85Z",
    paving: "M.07.12H.98V.36H.07ZM.07.62H.98V.86H.07Z",
    roof: "M-.66.06-.42-.8H.42L.66.06Q0 .22-.66.06Z",
  },
  {
    main: "#9440a8",
    dark: "#36103f",
    pale: "#f0c2fa",
    floor: "#43284f",
    inlay: "#80598f",
    stone: masonry("#bfb6c2"),
    emblem: "M0-1.15 1.15.85H-1.15Z",
    paving: "M.5 .14.88.78H.12Z",
    roof: "M-.7 0-.28-.5h-.2L0-1.25.48-.5h-.2L.7 0Q0 .3-.7 0Z",
  },
];

/** @param {number} seat */
export function paletteOf(seat) {
  return PALETTES[seat] ?? PALETTES[0];
}
