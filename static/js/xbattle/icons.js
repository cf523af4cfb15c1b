/** Line icons on a square of 24, for buttons and for the board. */

import { svg } from "../shell/svg.js";

/** @type {Record<string, string>} */
export const ICONS = {
  vector: "M4 18l6-6 4 3 6-9M14.5 6.5 20 6l1 5.5",
  clear: "M6 6l12 12M18 6 6 18",
  attack: "M12 2v7M9 6l3 3 3-3M3 19l6-4M5 14l4 1-1 4M21 19l-6-4M19 14l-4 1 1 4",
  march: "M5 6l6 6-6 6M13 6l6 6-6 6",
  reserve: "M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z",
  menu: "M7 10l5 5 5-5",
  repeat: "M19 12a7 7 0 1 1-2.5-5.4M17.5 2.5v5h-5",
  area: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 12h6M13 9.5l2.5 2.5-2.5 2.5",
  dig: "M3 12h4l2 8h6l2-8h4M12 3v10M9 10l3 3 3-3",
  fill: "M3 20h3l3-6h6l3 6h3M12 11V3M9 6l3-3 3 3",
  build: "M5 20V5h3.5v3h2V5h3v3h2V5H19v15zM10 20v-5h4v5",
  scuttle: "M5 20V7h3v3l3 1-1 3 4-1 2 3 3-1v5zM16 5l1 3M20 8l-1 2",
  gun: "M12 2v6M12 16v6M2 12h6M16 12h6M19 12a7 7 0 1 1-14 0 7 7 0 0 1 14 0",
  para: "M3 11a9 8 0 0 1 18 0zM3 11l9 10 9-10M12 11v10",
  cancel: "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0M6.5 6.5l11 11",
  ping: "M12 22l-5.6-8.3a7 7 0 1 1 11.2 0zM14.5 9.5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  keepOn: "M12 12c-3-5-9-5-9 0s6 5 9 0 9-5 9 0-6 5-9 0",
  zoomIn: "M5 12h14M12 5v14",
  closeUp: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.2 15.2 21 21M7.5 10.5h6M10.5 7.5v6",
  zoomOut: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  land: "M3 17h18M7 13v-2M9 13l1-2M15 12V9M17 12l1-2",
  high: "M2 19 9 6l5 9M12 19l5-9 5 9z",
  forest: "M12 3l5 7h-3l5 7H5l5-7H7zM12 17v4",
  sea: "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0",
  town: "M3 20v-7l4-4 4 4v7zM11 20V9l5-5 5 5v11z",
  base: "M5 20V5h3.5v3h2V5h3v3h2V5H19v15zM10 20v-5h4v5",
  troops: "M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0M12 8l3.5 6.5h-7z",
  erase: "M8 19l-5-5L14 3l7 7-9 9zM8 9l7 7M8 19h13",
  undo: "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
  redo: "M16 5l5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
  crown: "M4 18 2.5 7 8 11.5 12 5l4 6.5L21.5 7 20 18z",
};

/** @param {string} name */
export function icon(name) {
  const pen = { fill: "none", stroke: "currentColor", "stroke-width": 1.8 };
  const path = svg("path", { d: ICONS[name], ...pen, "stroke-linejoin": "round" });
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
