/** Beside the board: the tools, the offer to fill in, and both trays. Also the row for typed moves and the history. */

import { copyField } from "../shell/clipboard.js";
import { createMoveBox } from "../shell/textboard.js";
import { button, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { createCommands } from "./commands.js";
import { ghostOf } from "./state.js";
import { createTray } from "./tray.js";
import { squaresText } from "./words.js";

/** @import { Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

function createHistory() {
  const field = el("input", { readOnly: true, placeholder: "History", "aria-label": "History" });
  const copier = button("Copy", () => copyField(field, "History"));
  copier.ariaLabel = "Copy history";
  return { field, copier };
}

/** What filling in would do. @param {State} state */
function fillText({ frame: { view } }) {
  const shapes = view.shapes[view.turn ?? 0];
  const sizes = (view.fill ?? []).map(({ building }) => shapes[building].n.length);
  const squares = sizes.reduce((sum, size) => sum + size, 0);
  return `Nothing is left to contest. Your buildings can still cover ${squaresText(squares)}.`;
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {import("./hand.js").Hand} hand
 * @param {(building: string, event: PointerEvent | null) => void} choose
 */
export function createPanel(page, state, hand, choose) {
  const trays = [0, 1].map((seat) => createTray(state, seat, choose, () => hand.rotate(1)));
  const rotate = button("Rotate", () => hand.rotate(1));
  const build = button("Build", hand.build, "primary cathedral-confirm");
  const putBack = button(gettext("Put back"), hand.drop);
  const tools = el("div", { class: "cathedral-tools" }, rotate, putBack, build);
  const offerText = el("p");
  const fill = button("Fill in", hand.fill, "primary");
  const next = button("Start the second game", () => choose("CA", null), "primary");
  const offer = el("div", { class: "cathedral-offer" }, offerText, fill, next);
  const box = createMoveBox("", createCommands(page, state, hand));
  const history = createHistory();
  const element = el(
    "div",
    { class: "cathedral-panel" },
    trays.map((tray) => tray.element),
    tools,
    offer,
  );
  const notation = el("div", { class: "cathedral-notation" });
  notation.append(box.element, history.field, history.copier);
  rotate.dataset.repeat = "";
  putBack.ariaKeyShortcuts = "Escape";
  rotate.ariaKeyShortcuts = "R";

  function show() {
    const { view, interactive } = state.frame;
    for (const tray of trays) tray.show();
    fill.hidden = !state.myTurn || !view.fill;
    next.hidden = !state.myTurn || view.phase !== "interval";
    const offered = !(fill.hidden && next.hidden);
    const text = fill.hidden ? "Now you place the Cathedral." : fillText(state);
    if (offered && offer.hidden && !fill.hidden) page.announce(`${text} Type “fill” to fill in.`);
    setText(offerText, text);
    offer.hidden = !offered;
    tools.hidden = !interactive;
    box.input.placeholder = interactive ? "Type: inn n A3" : "Type: score";
    rotate.disabled = !state.held;
    putBack.disabled = !state.held || view.phase === "cathedral";
    next.disabled = state.held !== null;
    build.disabled = !ghostOf(state)?.fits;
    if (history.field.value !== view.history) history.field.value = view.history;
    history.copier.disabled = !view.history;
  }

  return { element, notation, show };
}
