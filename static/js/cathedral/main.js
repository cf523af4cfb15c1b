/** Cathedral on the match page: joins the state, the town, the panel and the input. */

import { createSurface } from "../shell/surface.js";
import { createTextBoard } from "../shell/textboard.js";
import { gettext } from "../site/i18n.js";
import { PALETTES } from "./art/palette.js";
import { createPainter } from "./draw.js";
import { offerHint, playEvents } from "./effects.js";
import { createHand } from "./hand.js";
import { attachInput } from "./input.js";
import { locate } from "./locate.js";
import { createPanel } from "./panel.js";
import { editorLink } from "./position-link.js";
import { cellOf, ROWS } from "./squares.js";
import { createState, takeFrame } from "./state.js";
import { describeEvent, describeSquare, endingText, seatLine, statusLine } from "./words.js";

const BOARD_LABEL = gettext(
  "Town. Arrows explore, N takes the next building, R turns it, Enter builds.",
);
const CENTRE = "E5";

/** @type {import("../shell/types.js").Mount} */
export function mount(page) {
  const state = createState();
  const surface = createSurface(page.stage, createPainter(state));
  const hand = createHand(page, state, changed);
  const input = attachInput(surface, state, hand, (square) =>
    page.toast(`${square}: ${describeSquare(state, square)}`),
  );
  const panel = createPanel(page, state, hand, choose);
  const textBoard = createTextBoard(BOARD_LABEL, {
    activate(square) {
      hand.aim(cellOf(square));
      hand.build();
    },
    cursor(square) {
      state.cursor = square;
      if (square) hand.aim(cellOf(square));
      hand.announceGhost();
      surface.invalidate();
    },
  });
  /** @type {import("./types.js").View | undefined} */
  let finalView;

  surface.canvas.classList.add("cathedral-board");
  surface.canvas.ariaHidden = "true";
  page.stage.append(textBoard.element);
  page.panel.append(panel.element);

  /** A building was chosen in the tray. @param {string} building @param {PointerEvent | null} event */
  function choose(building, event) {
    if (event?.pointerType === "touch") state.aim ??= cellOf(CENTRE);
    if (state.held?.building !== building) hand.pick(building);
    if (state.held?.building !== building) return;
    if (event) input.startDrag();
    else textBoard.focus();
  }

  function render() {
    textBoard.show(ROWS, (square) => describeSquare(state, square));
    panel.show();
    surface.canvas.classList.toggle("building", state.myTurn && state.held !== null);
    surface.invalidate();
  }

  function changed() {
    render();
    page.refresh();
  }

  return {
    show(frame) {
      const first = !state.frame;
      takeFrame(state, frame);
      if (frame.view.phase === "over") finalView = frame.view;
      render();
      if (first) textBoard.place(CENTRE);
      playEvents(page, state);
      offerHint(page, state);
    },
    editorLink: ({ view }) => editorLink(view),
    tools: panel.notation,
    suggest: ([action]) => hand.suggest(/** @type {any} */ (action)),
    annotate({ marks }) {
      state.marks = marks;
      surface.invalidate();
    },
    status: () => statusLine(state),
    seatSummary: ({ view }, seat) => seatLine(view, seat),
    describe: describeEvent,
    ending: (reason) => endingText(reason, finalView),
    locate: (square) => locate(surface, square),
    seatColour: (seat) => PALETTES[seat].badge,
    destroy() {
      input.destroy();
      surface.destroy();
      textBoard.element.remove();
      panel.element.remove();
      panel.notation.remove();
    },
  };
}
