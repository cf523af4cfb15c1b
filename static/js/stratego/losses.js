/** The captured pieces of both armies, and the last fight in words. */

import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { pieceIcon } from "./art/sprites.js";
import { marshalNumber, RANK_NAMES, ranksOf } from "./ranks.js";
import { explainFight, sideName } from "./words.js";

/**
 * A whole army, strongest first, with the ranks that have losses lit and counted.
 * @param {import("./types.js").View} view
 * @param {number} seat
 */
function lossRow({ army, captured }, seat) {
  const items = ranksOf(army).map((rank) => {
    const lost = captured[seat]?.[rank] ?? 0;
    // Translators: How many pieces of a rank have been captured.
    const label = gettext("%(rank)s: %(lost)s of %(all)s", {
      rank: RANK_NAMES[rank],
      lost,
      all: army[rank],
    });
    return el(
      "li",
      { class: lost ? null : "spent", title: label },
      pieceIcon(seat, rank),
      el("span", { "aria-hidden": "true" }, `${lost}/${army[rank]}`),
      el("span", { class: "visually-hidden" }, label),
    );
  });
  return el(
    "ul",
    { "aria-label": gettext("%(side)s’s captured pieces", { side: sideName(seat) }) },
    items,
  );
}

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 */
export function createLosses(page, state) {
  const rows = el("div");
  const report = el("p", { class: "stratego-report" });
  const element = el(
    "div",
    { class: "stratego-losses" },
    el("h2", null, pgettext("heading over lost pieces", "Captured")),
    rows,
    report,
  );
  let builtFor = "";

  function show() {
    const view = state.frame?.view;
    element.hidden = !view || view.phase === "setup";
    if (!view || element.hidden) return;
    const last = page.history().findLast((event) => event.fight && event.number <= view.moves);
    report.textContent = last
      ? `${last.to}: ${explainFight(last.seat, last.fight)}`
      : gettext("No fight yet.");
    const wanted = JSON.stringify([view.captured, state.bottom, marshalNumber()]);
    if (wanted === builtFor) return;
    builtFor = wanted;
    rows.replaceChildren(lossRow(view, 1 - state.bottom), lossRow(view, state.bottom));
  }

  return { element, show };
}
