/** A card over the board for each fight, showing both pieces and why one won. */

import { el } from "../site/dom.js";
import { pieceIcon } from "./art/sprites.js";
import { cornerOf, SIZE } from "./squares.js";
import { explainFight } from "./words.js";

const SHOWN_MS = 3200;

/** A reply may be a fight too, and should not hide the first before it is read. */
const MOST_CARDS = 2;

/**
 * @param {number} seat
 * @param {string} rank
 * @param {boolean} survives
 */
const fighter = (seat, rank, survives) =>
  el("span", { class: survives ? "victor" : "fallen" }, pieceIcon(seat, rank));

export function createFightCards() {
  const element = el("div", { class: "stratego-fights", "aria-hidden": "true" });

  /**
   * Shows a card at the top of the board, or at the bottom if it would cover the fight there.
   * @param {import("./types.js").Move} move
   * @param {number} bottom
   */
  function add({ seat, to, fight }, bottom) {
    if (!fight) return;
    const card = el(
      "div",
      { class: "stratego-fight" },
      fighter(seat, fight.attacker, fight.result === "attacker"),
      el("p", null, explainFight(seat, fight)),
      fighter(1 - seat, fight.defender, fight.result === "defender"),
    );
    element.classList.toggle("low", cornerOf(to, bottom).y < SIZE / 2 - 2);
    element.append(card);
    if (element.childElementCount > MOST_CARDS) element.firstElementChild?.remove();
    setTimeout(() => card.remove(), SHOWN_MS);
  }

  return { element, add, clear: () => element.replaceChildren() };
}
