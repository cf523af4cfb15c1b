/** The analysis of a finished match: the chart, the same in words, and the turning points. */

import { el } from "../../site/dom.js";
import { percentText } from "../../site/format.js";
import { api } from "../../site/http.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { button, setText } from "../widgets.js";
import { createChart } from "./analysis-chart.js";
import { boardLink } from "./board-link.js";

/** @import { Shell } from "../shell.js" */
/** @import { Point } from "./analysis-chart.js" */

/** The least advantage that counts as a lead. */
const SLIGHT = 0.08;

await new Promise((done) => {
  const href = new URL("../../../css/match-analysis.css", import.meta.url).href;
  document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});

/** @param {Shell} shell @param {HTMLElement} panel */
export async function fillAnalysis(shell, panel) {
  /** @param {string} text */
  const note = (text) => el("p", { class: "analysis-note", role: "status" }, text);
  panel.replaceChildren(note(gettext("Working out who was ahead…")));
  try {
    const found = await api("GET", `matches/${shell.present.match.id}/analysis`);
    panel.replaceChildren(report(shell, found.points, found.turning_points));
  } catch (error) {
    const failure = note(`${/** @type {Error} */ (error).message} `);
    failure.append(button(gettext("Try again"), () => fillAnalysis(shell, panel)));
    panel.replaceChildren(failure);
  }
}

/** The side that a value favours. @param {Shell} shell @param {number} value */
const sideOf = (shell, value) => shell.present.match.seats[value > 0 ? 0 : 1].side;

/** @param {Shell} shell @param {number} advantage */
function lead(shell, advantage) {
  const [size, side] = [Math.abs(advantage), sideOf(shell, advantage)];
  if (size >= 1) return gettext("%(side)s has won", { side });
  if (size >= 0.7) return gettext("%(side)s is far ahead", { side });
  if (size >= 0.3) return gettext("%(side)s is ahead", { side });
  return size >= SLIGHT ? gettext("%(side)s is slightly ahead", { side }) : gettext("About even");
}

/** @param {number} move */
const moment = (move) =>
  move
    ? gettext("Move %(number)s", { number: move })
    : pgettext("the position before any move", "Start");

/** The whole course in a sentence. @param {Shell} shell @param {Point[]} points */
function summary(shell, points) {
  const [share, otherShare] = [1, -1].map(
    (sign) => points.filter(({ advantage }) => sign * advantage >= SLIGHT).length / points.length,
  );
  if (!share && !otherShare) return gettext("Neither side led.");
  return gettext(
    // Translators: side and other are the two sides. The shares are percentages, such as "40%".
    "%(side)s led for %(share)s of the match, and %(other)s led for %(other_share)s.",
    {
      side: sideOf(shell, 1),
      share: percentText(share),
      other: sideOf(shell, -1),
      other_share: percentText(otherShare),
    },
  );
}

/** @param {Shell} shell @param {Point[]} points @param {number[]} turningSteps */
function report(shell, points, turningSteps) {
  const turns = turningSteps.map((step) => points.findIndex((point) => point.step === step));
  /** @param {number} index */
  const seek = (index) => shell.replay.seek(points[index].step);
  const chart = createChart(shell, points, turns, seek);
  const caption = el("p", { class: "analysis-caption", "aria-hidden": "true" });

  const items = turns.map((index, order) => {
    const { step, move, advantage } = points[index];
    const played = shell.log.lines.find((line) => line.step === step && line.move)?.text;
    const gainer = sideOf(shell, advantage - points[index - 1].advantage);
    return el(
      "button",
      { type: "button", onclick: () => seek(index) },
      el("span", { class: "analysis-mark", "aria-hidden": "true" }, order + 1),
      el("span", null, `${moment(move)}: `, el("strong", null, played)),
      el("span", { class: "muted" }, gettext("%(side)s gains", { side: gainer })),
    );
  });

  function follow() {
    const reached = points.findLastIndex((point) => point.step <= shell.frame.step);
    const index = Math.max(reached, 0);
    const words = `${moment(points[index].move)}: ${lead(shell, points[index].advantage)}`;
    chart.show(index, words);
    setText(caption, words);
    for (const [order, item] of items.entries()) item.ariaCurrent = String(turns[order] === index);
  }

  shell.on("frame", follow);
  follow();
  const list = items.map((item) => el("li", null, item));
  return el(
    "div",
    { class: "analysis" },
    el("div", { class: "analysis-figure" }, caption, chart.element),
    el(
      "p",
      { class: "analysis-note button-row" },
      shell.present.seats.length === 1 && boardLink(shell, gettext("Review my match"), "?review"),
      boardLink(shell, gettext("Open the analysis board")),
    ),
    list.length
      ? el("ol", { "aria-label": gettext("Turning points") }, list)
      : el("p", { class: "analysis-note" }, gettext("No one move turned this match.")),
    el("p", { class: "analysis-note" }, summary(shell, points)),
  );
}
