/** Small pictures for the page around the board: emblems, lives and the next piece. */

import { el } from "../site/dom.js";
import { pieceTiles } from "./board.js";
import { counted } from "./words.js";

/** @import { Tile, View } from "./types.js" */

/** A side's emblem, as on its flag. @param {number} seat @param {boolean} [spent] */
export function emblem(seat, spent = false) {
  return el("i", { class: `rampart-emblem${spent ? " spent" : ""}`, dataset: { seat } });
}

/** @param {string} name @param {Tile[]} squares */
export function pieceIcon(name, squares) {
  const blocks = pieceTiles(squares, 0, 2, 2).map(([x, y]) =>
    el("i", { style: { gridArea: `${y} / ${x}` } }),
  );
  return el("span", { class: "rampart-piece", role: "img", "aria-label": name }, blocks);
}

/** Each team's emblems, and its score. @param {View} view */
export function teamScores({ teams = [], players }) {
  return teams.map((team) => {
    const score = team.reduce((sum, seat) => sum + players[seat].score, 0);
    return el(
      "span",
      null,
      team.map((seat) => emblem(seat)),
      score.toLocaleString("en"),
    );
  });
}

/** A seat's score and lives. @param {View} view @param {number} seat @param {number} most Lives at the start. */
export function standing(view, seat, most) {
  const { score, lives } = view.players[seat];
  const marks = Array.from({ length: most }, (_, n) => emblem(seat, n >= lives));
  const label = counted(lives, "life", "lives");
  return el(
    "span",
    { class: "rampart-standing" },
    el("strong", { title: "Score" }, score.toLocaleString("en")),
    el("span", { role: "img", "aria-label": label, title: label }, marks),
  );
}
