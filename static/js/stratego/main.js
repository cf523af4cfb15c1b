/** Stratego on the match page: joins the state, the board, the panel and the input. */

import { createSurface } from "../shell/surface.js";
import { createMoveBox, createTextBoard } from "../shell/textboard.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { paletteOf } from "./art/pieces.js";
import { createCommands } from "./commands.js";
import { createControls } from "./controls.js";
import { createDragging } from "./drag.js";
import { createPainter } from "./draw.js";
import { offerHint, playEvents } from "./effects.js";
import { createFightCards } from "./fight-cards.js";
import { locate } from "./locate.js";
import { createLosses } from "./losses.js";
import { createNotes } from "./notes.js";
import { marshalNumber, RANK_NAMES, switchNumbering } from "./ranks.js";
import { createSetupEditor } from "./setup-editor.js";
import { createSetupTaker } from "./setups/from-replay.js";
import { shownRows } from "./squares.js";
import { createState, takeFrame, withDraft } from "./state.js";
import { createSuggester } from "./suggestion.js";
import { createTray } from "./tray.js";
import { describeMove, describeSquare, ENDINGS, seatLine, statusLine } from "./words.js";

const BOARD_LABEL = gettext(
  "Board. Arrows explore, Enter picks and moves, a rank’s key places or notes it.",
);
const EXAMPLES = {
  arrange: gettext("Type: %(flag)s A1", RANK_NAMES),
  move: gettext("Type: E4 E5"),
  wait: gettext("Read a square: E4"),
};

/** @type {import("../shell/types.js").Mount} */
export function mount(page) {
  const state = createState();
  const surface = createSurface(page.stage, createPainter(state));
  const editor = createSetupEditor(page, state, changed);
  const notes = createNotes(page, state, changed);
  const controls = createControls(page, state, editor, notes, changed);
  const dragging = createDragging(surface, state, controls, editor);
  const tray = createTray(page, state, editor, dragging, changed, () => textBoard.focus());
  const losses = createLosses(page, state);
  const cards = createFightCards();
  const box = createMoveBox("", createCommands(page, state, controls, editor, notes));
  const textBoard = createTextBoard(BOARD_LABEL, {
    activate: controls.activate,
    key: controls.press,
    cursor(square) {
      Object.assign(state, { cursor: square, keyboard: true });
      surface.invalidate();
    },
  });

  /** @param {string} title @param {() => void} change */
  function tool(title, change) {
    const onclick = () => {
      change();
      changed();
    };
    return el("button", { class: "button", title, onclick });
  }

  const numbering = tool(gettext("Switch how ranks are numbered"), switchNumbering);
  const flip = tool(gettext("Turn the board round"), () => {
    state.bottom = 1 - state.bottom;
  });
  flip.textContent = pgettext("turn the board round", "Flip");
  const taker = createSetupTaker(page, state);
  const tools = el("div", { class: "stratego-tools" }, box.element, numbering, flip, taker.element);
  const panel = el("div", { class: "stratego-panel" }, tray.element, losses.element);
  surface.canvas.classList.add("stratego-board");
  surface.canvas.ariaHidden = "true";
  page.stage.append(textBoard.element, cards.element);
  page.panel.append(panel);

  function render() {
    if (!state.frame) return;
    const { board } = state.frame.view;
    const arranging = state.mode === "arrange";
    state.board = arranging ? withDraft(board, editor.draft(), state.seat ?? 0) : board;
    state.notes = notes.bySquare();
    if (state.selected && !controls.isOwn(state.selected)) state.selected = state.drag = null;
    textBoard.show(shownRows(state.bottom), (square) => describeSquare(state, square));
    tray.show();
    losses.show();
    taker.show();
    numbering.textContent = gettext("Marshal %(number)s", { number: marshalNumber() });
    flip.hidden = arranging;
    box.input.placeholder = EXAMPLES[state.mode];
    surface.invalidate();
  }

  function changed() {
    render();
    page.refresh();
  }

  return {
    show(frame) {
      takeFrame(state, frame);
      render();
      playEvents(state, cards);
      offerHint(page, state);
      editor.sync();
    },
    tools,
    suggest: createSuggester(page, state, controls, editor),
    annotate(annotations) {
      state.annotations = annotations;
      render();
    },
    status: () => statusLine(state),
    seatSummary: (_, seat) => seatLine(state, seat),
    describe: (event) => (event.type === "move" ? describeMove(/** @type {any} */ (event)) : null),
    ending: (reason) => ENDINGS[reason],
    locate: (square) => locate(surface, state, square),
    seatColour: (seat) => paletteOf(seat).light,
    destroy() {
      dragging.destroy();
      tray.destroy();
      surface.destroy();
      for (const element of [textBoard.element, cards.element, panel, tools]) element.remove();
    },
  };
}
