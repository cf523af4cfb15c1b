/**
 * Makes a double tap or click on a button count once, whatever lies under the finger by the second
 * tap. A button that is meant to be pressed in quick succession has `data-repeat`, or is inside
 * an element that has.
 */

import { doubleTaps } from "./double-tap.js";

/** From one press to the next. It is longer than on a board, where speed matters more. */
const WITHIN_MS = 450;

/** @param {Event} event */
export const buttonOf = ({ target }) =>
  target instanceof Element ? target.closest("button, a[href]") : null;

const openDialog = () => document.querySelector("dialog[open]");

export function guardDoubleTaps() {
  const isSecondTap = doubleTaps(WITHIN_MS);
  let first = { onButton: false, dialog: openDialog() };
  /** The press in progress repeats one that pressed a button, or opened or closed a dialog. */
  let repeats = false;
  let ignoring = false;

  /** @param {Event} event */
  function ignore(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const button = buttonOf(event);
    const second = isSecondTap(event);
    if (!second) {
      const onButton = button !== null && !button.closest("[data-repeat]");
      first = { onButton, dialog: openDialog() };
    }
    repeats = second && (first.onButton || first.dialog !== openDialog());
    // A mouse's click says whether it is a double one by the person's own setting, so it decides.
    ignoring = repeats && !(button && event.pointerType === "mouse");
    if (!ignoring) return;
    ignore(event);
    keepDialogOpen();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const byPointer = event.detail > 0;
    if (byPointer && (ignoring || (repeats && event.detail > 1))) ignore(event);
  }

  addEventListener("pointerdown", down, { capture: true });
  addEventListener("click", click, { capture: true });
}

/** A press outside a dialog closes it even if the event is cancelled, so that is switched off. */
function keepDialogOpen() {
  const dialog = document.querySelector('dialog[open][closedby="any"]');
  if (!dialog) return;
  dialog.setAttribute("closedby", "closerequest");
  setTimeout(() => dialog.setAttribute("closedby", "any"), WITHIN_MS);
}
