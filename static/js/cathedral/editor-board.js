/** The editor's town and tray. They are the match page's, with a hand that can also lift a building. */

import { createSurface } from "../shell/surface.js";
import { createTextBoard } from "../shell/textboard.js";
import { gettext } from "../site/i18n.js";
import { announce, toast } from "../site/toast.js";
import { createPainter } from "./draw.js";
import { createHand } from "./hand.js";
import { attachInput } from "./input.js";
import { cellOf, ROWS } from "./squares.js";
import { createState, pieceOn, takeFrame } from "./state.js";
import { createTray } from "./tray.js";
import { describeSquare, NAMES } from "./words.js";

/** @import { Piece, Placement, View } from "./types.js" */
/** @typedef {View & {free: NonNullable<View["legal"]>[]}} EditorView */

const CENTRE = "E5";

/**
 * `add` and `remove` resolve to whether the position was changed.
 * @param {HTMLElement} stage
 * @param {object} edits
 * @param {(piece: Placement & {seat?: number}) => Promise<boolean>} edits.add
 * @param {(piece: Piece) => Promise<boolean>} edits.remove
 * @param {() => void} changed The hand, or the side whose tray is out, has changed.
 */
export function createEditorBoard(stage, edits, changed) {
  const state = createState();
  const surface = createSurface(stage, createPainter(state));
  const hand = createHand({ act, announce, toast }, state, render);
  const input = attachInput(surface, state, hand, lift);
  const trays = [0, 1].map((seat) => createTray(state, seat, choose, () => hand.rotate(1)));
  const label = gettext(
    "Town. Arrows explore, N takes the next building, R turns it, and Enter builds or lifts. Delete removes.",
  );
  const textBoard = createTextBoard(label, {
    activate(square) {
      hand.aim(cellOf(square));
      if (!state.held && pieceOn(state, square)) lift(square);
      else hand.build();
    },
    cursor(square) {
      state.cursor = square;
      if (square) hand.aim(cellOf(square));
      hand.announceGhost();
      surface.invalidate();
    },
    key(key, square) {
      if (key !== "Delete" && key !== "Backspace") return false;
      remove(square);
      return true;
    },
  });
  /** @type {EditorView} */
  let view;
  let side = 0;

  surface.canvas.classList.add("cathedral-board");
  surface.canvas.ariaHidden = "true";
  stage.append(textBoard.element);

  /** @type {import("../shell/types.js").Page["act"]} */
  async function act({ building, facing, square }) {
    const ok = await edits.add({
      building,
      facing,
      square,
      seat: building === "CA" ? undefined : side,
    });
    if (!ok) return { ok, code: "refused", message: "" };
    announce(gettext("%(building)s built on %(square)s.", { building: NAMES[building], square }));
    return { ok };
  }

  /** @param {string} square */
  async function remove(square) {
    const piece = pieceOn(state, square);
    if (!piece || !(await edits.remove(piece))) return null;
    announce(gettext("%(building)s taken off the town.", { building: NAMES[piece.building] }));
    return piece;
  }

  /** @param {string} square */
  async function lift(square) {
    const piece = await remove(square);
    if (!piece) return;
    show(view, piece.seat);
    hand.hold(piece);
    render();
  }

  /** @param {string} building @param {PointerEvent | null} event */
  function choose(building, event) {
    if (event?.pointerType === "touch") state.aim ??= cellOf(CENTRE);
    if (state.held?.building !== building) hand.pick(building);
    if (event) input.startDrag();
    else textBoard.focus();
  }

  /** @param {EditorView} next @param {number} [nextSide] Whose tray is out. */
  function show(next, nextSide = side) {
    const first = !view;
    [view, side] = [next, nextSide];
    const fitting = view.free.map(Object.keys);
    const shown = { ...view, phase: "editing", turn: side, legal: view.free[side], fitting };
    takeFrame(state, /** @type {any} */ ({ view: shown, seats: [side], interactive: true }));
    render();
    if (first) textBoard.place(CENTRE);
  }

  function render() {
    textBoard.show(ROWS, (square) => describeSquare(state, square));
    for (const [seat, tray] of trays.entries()) {
      tray.show();
      tray.element.hidden = seat !== side;
    }
    surface.canvas.classList.toggle("building", state.held !== null);
    surface.invalidate();
    changed();
  }

  return {
    state,
    hand,
    trays: trays.map((tray) => tray.element),
    show,
    /** @param {number} seat */
    showTray: (seat) => show(view, seat),
  };
}
