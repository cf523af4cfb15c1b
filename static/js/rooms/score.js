// The evening's score and the latest results, on the room's page and its television.

import { liveList } from "../lobby/lists.js";
import { el } from "../site/dom.js";
import { pointsText } from "../site/points.js";
import { byId } from "./page.js";
import { personName, resultText } from "./wording.js";

/** @import { Result, ScoreRow, State } from "./types.js" */

/** @param {ScoreRow & {own: boolean}} row */
function drawRow(row) {
  const leads = row.rank === 1 && row.points > 0;
  return el(
    "tr",
    { class: row.own ? "own" : "" },
    el("td", null, el("span", { class: leads ? "rank leads" : "rank" }, row.rank)),
    el("th", { scope: "row" }, personName(row)),
    el("td", null, row.played),
    el("td", { class: "points" }, pointsText(row.points)),
  );
}

/** @param {Result} result */
function drawResult(result) {
  const link = el("a", { href: `/matches/${result.match}` }, result.title);
  return el("li", null, link, el("bdi", null, resultText(result)));
}

/** @returns {(state: State) => void} */
export function score() {
  const showRows = liveList(byId("score"), drawRow);
  const showResults = liveList(byId("results"), drawResult);
  return ({ room, own }) => {
    showRows(room.score.map((row) => ({ ...row, own: row.member === own?.id })));
    showResults(room.results);
  };
}
