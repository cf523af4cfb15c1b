/** The goal's gold frames and the hint's arrow, which follow the board as it is zoomed or turned. */

import { svg } from "../shell/svg.js";
import { lessonOf } from "./types.js";

/** @import { Box } from "../shell/types.js" */

/** The frame round some places. @param {Box[]} boxes */
function frameOf(boxes) {
  const [{ size, round }] = boxes;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x)) + size - x;
  const height = Math.max(...boxes.map((box) => box.y)) + size - y;
  const shape = { x, y, width, height, rx: size * (round ? 0.5 : 0.14) };
  return svg("g", { class: "goal" }, svg("rect", shape), svg("rect", shape));
}

/** @param {number[]} from @param {number[]} to @param {number} distance */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** An arrow through some places. It stops short at both ends, to leave pieces readable. @param {Box[]} boxes */
function arrowOf(boxes) {
  const points = boxes.map(({ x, y, size }) => [x + size / 2, y + size / 2]);
  const [last, gap] = [points.length - 1, boxes[0].size * 0.28];
  points[0] = towards(points[0], points[1], gap);
  points[last] = towards(points[last], points[last - 1], gap);
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = Math.atan2(fromY - y, fromX - x);
  const reach = boxes[0].size * 0.25;
  /** @param {number} turn */
  const barb = (turn) => [x + reach * Math.cos(angle + turn), y + reach * Math.sin(angle + turn)];
  const d = `M${points.join("L")}M${barb(-0.6)}L${x},${y}L${barb(0.6)}`;
  return svg("g", { class: "route" }, svg("path", { d }), svg("path", { d }));
}

/** @param {import("../shell/shell.js").Shell} shell */
export function marks(shell) {
  const overlay = svg("svg", { class: "lesson-marks", "aria-hidden": "true" });
  const [stage, hint] = [shell.slot("stage"), shell.slot("hint")];
  let drawn = "";

  /** @param {import("./types.js").Place[]} places */
  const boxesOf = (places) => places.flatMap((place) => shell.ui.locate?.(place) ?? []);

  // A board tells nobody when its camera moves, so it is asked on each frame.
  function follow() {
    requestAnimationFrame(follow);
    const canvas = stage.querySelector("canvas");
    if (canvas && canvas.nextSibling !== overlay) canvas.after(overlay);
    const { goal, route, verdict } = lessonOf(shell);
    const frames = verdict?.passed ? [] : goal.map(boxesOf).filter((boxes) => boxes.length);
    const arrow = hint.hidden || verdict ? [] : boxesOf(route);
    const wanted = JSON.stringify([frames, arrow]);
    if (wanted === drawn) return;
    drawn = wanted;
    overlay.replaceChildren(...frames.map(frameOf), ...(arrow.length ? [arrowOf(arrow)] : []));
  }

  follow();
}
