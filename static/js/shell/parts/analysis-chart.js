/** Who was ahead, as an area above or below a middle line. A slider over it picks a move. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { svg } from "../svg.js";

/** @typedef {{step: number, move: number, advantage: number}} Point */

/** The share of the height between the middle line and a win. */
const REACH = 44;

/**
 * @param {import("../shell.js").Shell} shell
 * @param {Point[]} points
 * @param {number[]} turns The indexes of the turning points.
 * @param {(index: number) => void} seek
 */
export function createChart(shell, points, turns, seek) {
  const last = points.length - 1;
  /** In hundredths of the width and height. @param {number} index */
  const place = (index) => [(100 * index) / (last || 1), 50 - REACH * points[index].advantage];
  /** @param {number} index */
  const at = (index) => ({ left: `${place(index)[0]}%`, top: `${place(index)[1]}%` });
  const line = `M${points.map((_, index) => place(index)).join("L")}`;

  /** A seat's half, which shows the part of the area that lies in it. @param {number} seat */
  function half(seat) {
    const picture = svg(
      "svg",
      { viewBox: `0 ${50 * seat} 100 50`, preserveAspectRatio: "none" },
      svg("path", { class: "analysis-area", d: `${line}V50H0Z` }),
      svg("path", { class: "analysis-line", d: line }),
    );
    const style = { "--side": shell.ui.seatColour(seat) };
    const name = el("span", null, shell.present.match.seats[seat].side);
    return el("div", { class: "analysis-half", style }, picture, name);
  }

  const cursor = el("span", { class: "analysis-cursor" });
  const marks = turns.map((index, order) =>
    el("span", { class: "analysis-mark", style: at(index), onclick: () => seek(index) }, order + 1),
  );
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": gettext("Who was ahead, move by move"),
    oninput: () => seek(slider.valueAsNumber),
  });
  const plot = el("div", { class: "analysis-plot", "aria-hidden": "true" });
  plot.append(half(0), half(1), cursor, ...marks);

  return {
    element: el("div", { class: "analysis-chart" }, slider, plot),
    /** @param {number} index @param {string} words */
    show(index, words) {
      cursor.style.left = at(index).left;
      Object.assign(slider, { value: index, ariaValueText: words });
    },
  };
}
