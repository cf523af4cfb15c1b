/** Beside the board: the tools, the offer to fill in, and both trays. Also the row for typed moves and the history. */

import { copyField } from "../shell/clipboard.js";
import { createMoveBox } from "../shell/textboard.js";
import { button, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { COMMANDS, createCommands } from "./commands.js";
import { ghostOf } from "./state.js";
import { createTray } from "./tray.js";
import { NAMES } from "./words.js";

/** @import { Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

function createHistory() {
  const field = el("input", {
    readOnly: true,
    placeholder: pgettext("the moves so far, in notation", "History"),
    "aria-label": pgettext("the moves so far, in notation", "History"),
  });
  const copier = button(gettext("Copy"), () => copyField(field, gettext("History copied.")));
  copier.ariaLabel = gettext("Copy history");
  return { field, copier };
}

/** What filling in would do. @param {State} state */
function fillText({ frame: { view } }) {
  const shapes = view.shapes[view.turn ?? 0];
  const sizes = (view.fill ?? []).map(({ building }) => shapes[building].n.length);
  const squares = sizes.reduce((sum, size) => sum + size, 0);
  return ngettext(
    "Nothing is left to contest. Your buildings can still cover %(count)s square.",
    "Nothing is left to contest. Your buildings can still cover %(count)s squares.",
    squares,
  );
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {import("./hand.js").Hand} hand
 * @param {(building: string, event: PointerEvent | null) => void} choose
 */
export function createPanel(page, state, hand, choose) {
  const trays = [0, 1].map((seat) => createTray(state, seat, choose, () => hand.rotate(1)));
  const rotate = button(gettext("Rotate"), () => hand.rotate(1));
  const build = button(pgettext("verb", "Build"), hand.build, "primary cathedral-confirm");
  const putBack = button(gettext("Put back"), hand.drop);
  const tools = el("div", { class: "cathedral-tools" }, rotate, putBack, build);
  const offerText = el("p");
  const fill = button(gettext("Fill in"), hand.fill, "primary");
  const next = button(gettext("Start the second game"), () => choose("CA", null), "primary");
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
    const text = fill.hidden ? gettext("Now you place the Cathedral.") : fillText(state);
    if (offered && offer.hidden && !fill.hidden)
      page.announce(`${text} ${gettext("Type “%(fill)s” to fill in.", COMMANDS)}`);
    setText(offerText, text);
    offer.hidden = !offered;
    tools.hidden = !interactive;
    box.input.placeholder = interactive
      ? gettext("Type: %(inn)s n A3", { inn: NAMES.IN })
      : gettext("Type: %(score)s", COMMANDS);
    rotate.disabled = !state.held;
    putBack.disabled = !state.held || view.phase === "cathedral";
    next.disabled = state.held !== null;
    build.disabled = !ghostOf(state)?.fits;
    if (history.field.value !== view.history) history.field.value = view.history;
    history.copier.disabled = !view.history;
  }

  return { element, notation, show };
}
