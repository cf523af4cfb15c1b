/** Where the keyboard's focus goes: never to a button that a pointer pressed, and never nowhere. */

import { buttonOf } from "./double-tap-guard.js";

/** Where the focus goes when its control disappears: the first of these that is displayed. */
const FALLBACKS = ["dialog[open]", ".ending", '.match-stage [tabindex="0"]', "main"];

/** @param {Element} node */
const isUsable = (node) => node.getBoundingClientRect().height > 0 && !node.matches(":disabled");

/** After a pointer has pressed a button, keys such as Space still reach the game. */
export function keepKeysForGame() {
  /** @param {Event} event */
  const onPageButton = (event) => buttonOf(event)?.closest("dialog") === null;

  function release() {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.closest(".match-stage")) focused.blur();
  }

  addEventListener("mousedown", (event) => {
    if (!onPageButton(event)) return;
    event.preventDefault();
    release();
  });
  // The button's own handler may have moved the focus to another button, as Resign does.
  addEventListener("click", (event) => {
    if (event.detail && document.activeElement?.matches("button:not(dialog *)")) release();
  });
}

/** For someone using the keyboard, moves the focus on when its control is removed, hidden or disabled. */
export function rescueFocus() {
  let byKeyboard = false;
  /** @type {Element | null} */
  let focused = null;

  function check() {
    if (!byKeyboard || !focused || isUsable(focused)) return;
    const next = FALLBACKS.map((selector) => document.querySelector(selector)).find(
      (node) => node && isUsable(node),
    );
    focused = null;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  for (const type of ["keydown", "pointerdown"]) {
    const note = () => {
      byKeyboard = type === "keydown";
      focused = document.activeElement;
    };
    addEventListener(type, note, { capture: true });
  }
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled", "class", "open", "data-status"],
  });
}
