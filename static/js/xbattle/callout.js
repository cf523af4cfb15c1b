/** On a small screen, the words for the cell that is pointed at lie over the board. */

import { setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";

/** @param {import("./types.js").State} state */
export function createCallout({ grid, camera }) {
  const element = el("p", { class: "xbattle-callout", hidden: true });
  return {
    element,
    /** @param {number | undefined} cell @param {string} about */
    show(cell, about) {
      element.hidden = cell === undefined;
      if (cell === undefined) return;
      setText(element, about);
      // A hand hides what is below its finger, so the words go low only for a cell near the top.
      const nearTop = grid.y[cell] < camera.toBoard({ x: 0, y: camera.height / 3 }).y;
      element.classList.toggle("low", nearTop);
    },
  };
}
