// A knockout's ties, round by round.

import { refiller } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { roundName, seatScore } from "./wording.js";

/** @import { State, Tie } from "./types.js" */

/** @param {State} state @param {Tie} tie */
function drawTie({ facts, own }, { entrants, pairings, winner }) {
  const legs = pairings.flatMap((id) => facts.pairings[id] ?? []);
  const played = legs.filter(({ result }) => result !== "bye");
  const lines = entrants.map((id) => {
    const row = facts.standings[id ?? 0];
    if (!row) return el("span", { class: "muted" }, winner ? gettext("Bye") : "\u00a0");
    return el(
      "span",
      { class: `${id === winner ? "won" : ""} ${row === own ? "own" : ""}` },
      el("small", null, row.seed),
      el("bdi", null, row.name),
      el("b", null, played.map((leg) => seatScore(leg, leg.entrants.indexOf(row.id))).join(" ")),
    );
  });
  const match = played.at(-1)?.match;
  return el(
    "li",
    null,
    match ? el("a", { href: `/matches/${match}` }, lines) : el("div", null, lines),
  );
}

/** A column of the bracket. @param {State} state @param {number} round @param {Tie[]} ties */
export function drawRound(state, round, ties) {
  const items = ties.map((tie) => drawTie(state, tie));
  return el("div", null, el("h3", null, roundName(state.facts, round)), el("ol", null, items));
}

/** @param {HTMLElement} panel @returns {(state: State) => void} */
export function bracket(panel) {
  const scroller = el("div", {
    class: "scroller bracket",
    tabIndex: 0,
    role: "group",
    "aria-label": gettext("Bracket"),
  });
  const refill = refiller(scroller);
  panel.append(scroller);
  let round = 0;

  /** On a narrow screen, each new round is brought into sight. */
  function scrollToRound() {
    const column = scroller.children[round - 1];
    if (!(column instanceof HTMLElement)) return;
    scroller.scrollLeft = column.offsetLeft - (scroller.clientWidth - column.offsetWidth) / 2;
  }

  return (state) => {
    const { facts, pairings, own } = state;
    refill([facts.bracket, pairings, own?.id], () =>
      (facts.bracket ?? []).map((ties, index) => drawRound(state, index + 1, ties)),
    );
    if (round !== facts.round) requestAnimationFrame(scrollToRound);
    round = facts.round;
  };
}
