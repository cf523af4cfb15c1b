/** Four rows and a tray, on which a setup is edited outside a match. */

import { createTextBoard } from "../../shell/textboard.js";
import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { pieceIcon } from "../art/sprites.js";
import { remaining, swapped, without } from "../draft.js";
import { capitalised, parseRank, RANK_NAMES, rankLabel, ranksOf, rankTitle } from "../ranks.js";
import { shownRows } from "../squares.js";
import { createPicture } from "./picture.js";

/** @import { Army, Draft } from "../types.js" */

const CELL_PIXELS = 128;

/**
 * @param {(next: Draft) => void} change Asks for a change, which comes back through `show`.
 * @param {(why: string) => void} refuse
 */
export function createBoard(change, refuse) {
  /** @type {Draft} */
  let pieces = {};
  /** @type {Army} */
  let army = {};
  /** @type {{square?: string, rank?: string}} What is picked: on the board, or in the tray. */
  let picked = {};
  const picture = createPicture(CELL_PIXELS);
  const label = gettext(
    "Setup. Arrows explore, Enter picks and swaps, a rank’s key places it, Delete removes.",
  );
  const grid = createTextBoard(label, { cursor() {}, activate, key });
  grid.element.className = "setup-squares";
  const tray = el("div", { class: "setup-tray", role: "group", "aria-label": gettext("Tray") });

  /** @param {typeof picked} next */
  function pick(next) {
    picked = next;
    render();
  }

  /** @param {string} rank @param {string} square */
  function place(rank, square) {
    if (remaining(without(pieces, square), army)[rank] > 0) change({ ...pieces, [square]: rank });
    else refuse(gettext("You have no %(rank)s left to place.", { rank: RANK_NAMES[rank] }));
  }

  /** @param {string} square */
  function activate(square) {
    if (picked.square === square) pick({});
    else if (picked.square) change(swapped(pieces, picked.square, square));
    else if (picked.rank) place(picked.rank, square);
    else if (pieces[square]) pick({ square });
    else refuse(gettext("Choose a piece in the tray first, or press Fill."));
  }

  /** @param {string} pressed @param {string} square */
  function key(pressed, square) {
    const rank = parseRank(pressed);
    if (rank) place(rank, square);
    else if (pressed === "Delete" || pressed === "Backspace") change(without(pieces, square));
    else return false;
    return true;
  }

  /** @param {string} rank */
  function slot(rank) {
    const onclick = () => pick(picked.rank === rank ? {} : { rank });
    return el(
      "button",
      { type: "button", dataset: { rank }, title: rankTitle(rank), onclick },
      pieceIcon(0, rank),
      el("span"),
    );
  }

  function render() {
    picture.draw(pieces);
    grid.show(shownRows(0).slice(-4), (at) =>
      pieces[at] ? rankLabel(pieces[at]) : gettext("empty"),
    );
    for (const cell of grid.element.querySelectorAll("span")) {
      cell.ariaSelected = String(cell.dataset.square === picked.square);
    }
    const left = remaining(pieces, army);
    for (const each of tray.querySelectorAll("button")) {
      const rank = each.dataset.rank ?? "";
      each.lastChild?.replaceWith(el("span", null, `×${left[rank]}`));
      each.classList.toggle("spent", !left[rank]);
      each.ariaPressed = String(picked.rank === rank);
      each.ariaLabel = gettext("%(rank)s, %(count)s left", {
        rank: capitalised(rankLabel(rank)),
        count: left[rank],
      });
    }
  }

  /** @param {Draft} draft @param {Army} wanted */
  function show(draft, wanted) {
    if (wanted !== army) tray.replaceChildren(...ranksOf(wanted).map(slot));
    [pieces, army] = [draft, wanted];
    pick(picked.rank && remaining(pieces, army)[picked.rank] ? picked : {});
  }

  function removePicked() {
    if (picked.square) change(without(pieces, picked.square));
    else refuse(gettext("Pick a piece on the board first."));
  }

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const cell = document.elementFromPoint(clientX, clientY);
    return cell instanceof HTMLElement ? cell.dataset.square : undefined;
  }

  /** @type {string | undefined} */
  let pressed;
  grid.element.addEventListener("pointerdown", (event) => {
    pressed = squareUnder(event);
  });
  grid.element.addEventListener("pointerup", (event) => {
    const [from, to] = [pressed, squareUnder(event)];
    pressed = undefined;
    if (from && to && from !== to && pieces[from]) change(swapped(pieces, from, to));
  });

  const board = el("div", { class: "setup-board" }, picture.element, grid.element);
  return { board, tray, show, removePicked };
}
