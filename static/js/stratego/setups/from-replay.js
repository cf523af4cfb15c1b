/** Saves a setup from a finished match. It uses only what this viewer has been shown. */

import { isOver } from "../../shell/wording.js";
import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { addSetup, cut, NAME_LENGTH } from "../../site/setup-store.js";
import { openDialog } from "../dialog.js";
import { fitsRed, turnedFor } from "../draft.js";
import { sizeOf } from "../ranks.js";
import { button, createStatus, nameField, whereKept } from "./parts.js";
import { createPicture } from "./picture.js";

/** @import { Board, Draft, Move, State, View } from "../types.js" */

const CELL_PIXELS = 64;

/**
 * The board before these moves, which led to `board`. A fight names both of its pieces.
 * @param {Board} board
 * @param {Move[]} moves
 */
function takenBack(board, moves) {
  const before = { ...board };
  for (const { seat, from, to, fight } of [...moves].reverse()) {
    before[from] = fight ? { seat, rank: fight.attacker } : before[to];
    if (fight) before[to] = { seat: 1 - seat, rank: fight.defender };
    else delete before[to];
  }
  return before;
}

/**
 * A seat's whole setup, as Red would place it, or null if any of it is hidden or not yet placed.
 * @param {View} view
 * @param {Move[]} moves
 * @param {number} seat
 * @returns {Draft | null}
 */
function setupShown(view, moves, seat) {
  if (moves.length !== view.moves) return null;
  const shown = Object.entries(takenBack(view.board, moves)).flatMap(([square, piece]) =>
    piece?.seat === seat && piece.rank ? [[square, piece.rank]] : [],
  );
  const pieces = turnedFor(Object.fromEntries(shown), seat);
  return shown.length === sizeOf(view.army) && fitsRed(pieces, view.army) ? pieces : null;
}

/**
 * @param {import("../../shell/types.js").Page} page
 * @param {State} state
 */
export function createSetupTaker(page, state) {
  const element = button(gettext("Save a setup"), open);
  element.classList.add("stratego-take-setup");

  function open() {
    if (!state.frame) return;
    const { view, match } = state.frame;
    const moves = /** @type {any[]} */ (page.history()).filter(({ type }) => type === "move");
    const status = createStatus();
    const sides = [0, 1].flatMap((seat) => {
      const pieces = setupShown(view, moves, seat);
      if (!pieces) return [];
      const { side, name: player = side } = match.seats[seat];
      const name = nameField(cut(`${player} (${side})`, NAME_LENGTH));
      const label = gettext("Save %(side)s’s", { side });
      /** @param {SubmitEvent} event */
      const onsubmit = (event) => {
        event.preventDefault();
        status.report(async () => {
          const saved = await addSetup(name.value.trim(), pieces);
          return gettext("Saved “%(name)s”.", { name: saved.name });
        });
      };
      const form = el("form", { onsubmit }, name, el("button", { class: "button primary" }, label));
      return [el("div", null, createPicture(CELL_PIXELS, seat).draw(pieces), form)];
    });
    if (!sides.length) {
      page.toast(
        gettext("No whole setup is shown here. Try a later move, or another point of view."),
      );
      return;
    }
    status.say(whereKept());
    const both = el("div", { class: "setup-sides" }, sides);
    const dialog = openDialog(page.stage, gettext("Save a setup"), both, status.element);
    dialog.classList.add("setup-taker");
  }

  return {
    element,
    show() {
      element.hidden = !state.frame || !isOver(state.frame.match);
    },
  };
}
