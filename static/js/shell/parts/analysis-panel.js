/** The analysis of a finished match: the chart, the same in words, and the turning points. */

import { el } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { gettext } from "../../site/i18n.js";
import { button, setText } from "../widgets.js";
import { createChart } from "./analysis-chart.js";
import { boardLink } from "./board-link.js";

/** @import { Shell } from "../shell.js" */
/** @import { Point } from "./analysis-chart.js" */

/** @type {[least: number, words: string][]} */
const LEADS = [
  [1, "has won"],
  [0.7, "is far ahead"],
  [0.3, "is ahead"],
  [0.08, "is slightly ahead"],
];

await new Promise((done) => {
  const href = new URL("../../../css/match-analysis.css", import.meta.url).href;
  document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});

/** @param {Shell} shell @param {HTMLElement} panel */
export async function fillAnalysis(shell, panel) {
  /** @param {string} text */
  const note = (text) => el("p", { class: "analysis-note", role: "status" }, text);
  panel.replaceChildren(note("Working out who was ahead…"));
  try {
    const found = await api("GET", `matches/${shell.present.match.id}/analysis`);
    panel.replaceChildren(report(shell, found.points, found.turning_points));
  } catch (error) {
    const failure = note(`${/** @type {Error} */ (error).message} `);
    failure.append(button("Try again", () => fillAnalysis(shell, panel)));
    panel.replaceChildren(failure);
  }
}

/** The side that a value favours. @param {Shell} shell @param {number} value */
const sideOf = (shell, value) => shell.present.match.seats[value > 0 ? 0 : 1].side;

/** @param {Shell} shell @param {Point} point */
function standing(shell, { move, advantage }) {
  const lead = LEADS.find(([least]) => Math.abs(advantage) >= least);
  const words = lead ? `${sideOf(shell, advantage)} ${lead[1]}` : "About even";
  return `${move ? `Move ${move}` : "Start"}: ${words}`;
}

/** The whole course in a sentence. @param {Shell} shell @param {Point[]} points */
function summary(shell, points) {
  const slight = LEADS[LEADS.length - 1][0];
  if (points.every(({ advantage }) => Math.abs(advantage) < slight)) return "Neither side led.";
  const [first, second] = [1, -1].map((sign) => {
    const led = points.filter(({ advantage }) => sign * advantage >= slight).length;
    return `${sideOf(shell, sign)} led for ${Math.round((100 * led) / points.length)}%`;
  });
  return `${first} of the match, and ${second}.`;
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
      el("span", null, `Move ${move}: `, el("strong", null, played)),
      el("span", { class: "muted" }, `${gainer} gains`),
    );
  });

  function follow() {
    const reached = points.findLastIndex((point) => point.step <= shell.frame.step);
    const index = Math.max(reached, 0);
    const words = standing(shell, points[index]);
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
      ? el("ol", { "aria-label": "Turning points" }, list)
      : el("p", { class: "analysis-note" }, "No one move turned this match."),
    el("p", { class: "analysis-note" }, summary(shell, points)),
  );
}
