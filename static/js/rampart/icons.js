/** Small pictures for the page around the board: emblems, lives and the next piece. */

import { el } from "../site/dom.js";
import { numberText } from "../site/format.js";
import { gettext, ngettext } from "../site/i18n.js";
import { pieceTiles } from "./board.js";

/** @import { Tile, View } from "./types.js" */

/** A side's emblem, as on its flag. @param {number} seat @param {boolean} [spent] */
export function emblem(seat, spent = false) {
  return el("i", { class: `rampart-emblem${spent ? " spent" : ""}`, dataset: { seat } });
}

/** @param {Tile[]} squares */
export function pieceIcon(squares) {
  const blocks = pieceTiles(squares, 0, 2, 2).map(([x, y]) =>
    el("i", { style: { gridArea: `${y} / ${x}` } }),
  );
  const name = ngettext("piece of %(count)s square", "piece of %(count)s squares", squares.length);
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
      numberText(score),
    );
  });
}

/** A seat's score and lives. @param {View} view @param {number} seat @param {number} most Lives at the start. */
export function standing(view, seat, most) {
  const { score, lives } = view.players[seat];
  const marks = Array.from({ length: most }, (_, n) => emblem(seat, n >= lives));
  const label = ngettext("%(count)s life", "%(count)s lives", lives);
  return el(
    "span",
    { class: "rampart-standing" },
    el("strong", { title: gettext("Score") }, numberText(score)),
    el("span", { role: "img", "aria-label": label, title: label }, marks),
  );
}
