// Every result in one table: by opponent in a round robin, and by round in a Swiss.

import { refiller } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { pointsText } from "../site/points.js";
import { seatScore } from "./wording.js";

/** @import { Pairing, Standing, State } from "./types.js" */

/** @param {State} state @param {Standing} row @param {Pairing} pairing */
function result({ facts }, row, pairing) {
  const seat = pairing.entrants.indexOf(row.id);
  const opponent = facts.standings[pairing.entrants[1 - seat]];
  const score = el("b", null, seatScore(pairing, seat));
  const against = opponent ? gettext("v %(rank)s", { rank: opponent.rank }) : gettext("Bye");
  const content = facts.format === "swiss" ? [score, el("small", null, against)] : [score];
  const title =
    opponent &&
    gettext("Against %(name)s, as %(side)s", { name: opponent.name, side: facts.sides[seat] });
  return pairing.match
    ? el("a", { href: `/matches/${pairing.match}`, title }, content)
    : el("span", { title }, content);
}

/** @param {State} state */
function table(state) {
  const { facts, rows, pairings, own } = state;
  const byRound = facts.format === "swiss";
  const count = byRound ? facts.round : rows.length;
  const columns = Array.from({ length: count }, (_, index) => index + 1);
  const byes = byRound ? [] : pairings.filter(({ result }) => result === "bye");

  /** @param {Standing} row */
  function line(row) {
    const played = pairings.filter(({ entrants }) => entrants.includes(row.id));
    const cells = columns.map((column) => {
      if (!byRound && column === row.rank) return el("td", { class: "self" });
      const here = played.filter(({ round, entrants }) =>
        byRound ? round === column : entrants.includes(rows[column - 1].id),
      );
      return el(
        "td",
        null,
        here.map((pairing) => result(state, row, pairing)),
      );
    });
    return el(
      "tr",
      { class: row === own ? "own" : null },
      el("th", { scope: "row" }, el("small", null, row.rank), " ", el("bdi", null, row.name)),
      cells,
      byes.length > 0 &&
        el(
          "td",
          null,
          byes.filter((bye) => played.includes(bye)).map((bye) => result(state, row, bye)),
        ),
      el("td", { class: "points" }, pointsText(row.points)),
    );
  }

  const numbers = columns.map((round) => (byRound ? gettext("R%(round)s", { round }) : round));
  const titles = [
    gettext("Player"),
    ...numbers,
    ...(byes.length ? [gettext("Bye")] : []),
    gettext("Points"),
  ];
  const head = el(
    "tr",
    null,
    titles.map((title) => el("th", { scope: "col" }, title)),
  );
  return el(
    "table",
    { class: "crosstable" },
    el("thead", null, head),
    el("tbody", null, rows.map(line)),
  );
}

/** @param {HTMLElement} panel @returns {(state: State) => void} */
export function crosstable(panel) {
  const scroller = el("div", {
    class: "scroller",
    tabIndex: 0,
    role: "group",
    "aria-label": gettext("Crosstable"),
  });
  const key = el("p", { class: "table-key" });
  const refill = refiller(scroller);
  panel.append(scroller, key);
  return (state) => {
    key.textContent =
      state.facts.format === "swiss"
        ? gettext(
            "Each round shows the points earned, and the opponent’s place. F marks a forfeit.",
          )
        : gettext(
            "A row shows the points earned against the player in each place. F marks a forfeit.",
          );
    refill([state.rows, state.pairings, state.own], () => [table(state)]);
  };
}
