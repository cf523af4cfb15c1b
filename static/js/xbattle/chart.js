/** The chart of each side's troops or land over a finished match. */

import { svg } from "../shell/svg.js";
import { clockText } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { PALETTES } from "./art/palette.js";
import { MEASURES, sideDisc } from "./standings.js";

/** @import { Chart } from "./types.js" */

/** The room round the plot, in pixels. */
const MARGIN = { left: 44, right: 10, top: 10, bottom: 18 };

/** @param {import("../shell/types.js").MatchFacts} match */
export function createChart(match) {
  /** @type {Chart | undefined} Only the last view has it, and a replay keeps it on show. */
  let chart;
  /** @type {"troops" | "land"} */
  let measure = "troops";
  let tick = 0;
  const plot = svg("svg", { role: "img" });
  const playhead = svg("path", { class: "playhead" });
  const buttons = /** @type {const} */ (["troops", "land"]).map((name) => {
    const onclick = () => {
      measure = name;
      draw();
    };
    return el(
      "button",
      { type: "button", class: "button small quiet", name, onclick },
      MEASURES[name],
    );
  });
  const element = el(
    "div",
    { class: "xbattle-chart", hidden: true },
    el("div", null, buttons),
    plot,
  );

  const { left, top } = MARGIN;
  let [right, bottom] = [left, top];
  // It is drawn in pixels and never scaled, so that its labels keep their size.
  new ResizeObserver(([{ contentRect }]) => {
    [right, bottom] = [contentRect.width - MARGIN.right, contentRect.height - MARGIN.bottom];
    draw();
  }).observe(plot);

  /** @param {number} at A tick. */
  const xAt = (at) => left + ((right - left) * at) / (chart?.ticks.at(-1) || 1);
  const movePlayhead = () => playhead.setAttribute("d", `M${xAt(tick)} ${top}V${bottom}`);

  function draw() {
    if (!chart) return;
    const { ticks, [measure]: bySeat } = chart;
    const series = Object.values(bySeat);
    const peaks = series.map((counts) => Math.max(...counts));
    const most = Math.max(...peaks, 1);
    const yAt = (/** @type {number} */ count) => bottom - ((bottom - top) * count) / most;
    /** @type {(text: string, x: number, y: number, anchor?: string) => SVGElement} */
    const label = (text, x, y, anchor = "end") =>
      svg("text", { x, y, "text-anchor": anchor }, text);
    plot.replaceChildren(
      svg("path", { d: `M${left} ${top}H${right}M${left} ${bottom}H${right}`, class: "rule" }),
      label(String(most), left - 5, top + 4),
      label("0", left - 5, bottom + 4),
      label("0:00", left, bottom + 15, "start"),
      label(clockText((ticks.at(-1) ?? 0) * (match.tick_ms ?? 0)), right, bottom + 15),
      playhead,
      ...series.map((counts, seat) => {
        const points = counts.map((count, n) => `${xAt(ticks[n])},${yAt(count)}`).join(" ");
        return svg("polyline", { points, stroke: PALETTES[seat].colour });
      }),
      // Each line carries its side's emblem at its peak.
      ...series.map((counts, seat) => {
        const [x, y] = [xAt(ticks[counts.lastIndexOf(peaks[seat])]), yAt(peaks[seat])];
        return svg("g", { transform: `translate(${x} ${y}) scale(.5)` }, ...sideDisc(seat));
      }),
    );
    movePlayhead();
    const told = series.map((counts, seat) =>
      gettext("%(side)s: at most %(peak)s, finally %(last)s.", {
        side: match.seats[seat].side,
        peak: peaks[seat],
        last: counts.at(-1) ?? 0,
      }),
    );
    const title = measure === "land" ? gettext("Chart of land.") : gettext("Chart of troops.");
    plot.ariaLabel = [title, ...told].join(" ");
    for (const button of buttons) button.ariaPressed = String(button.name === measure);
  }

  return {
    element,
    /** @param {import("./types.js").View} view */
    show(view) {
      if (view.chart && !chart) {
        chart = view.chart;
        element.hidden = chart.ticks.length < 2;
        draw();
      }
      element.classList.toggle("replaying", !view.chart);
      tick = view.tick;
      if (chart) movePlayhead();
    },
  };
}
