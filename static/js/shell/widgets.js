/** Small pieces of page that several parts use. */

import { el } from "../site/dom.js";

/** @import { Shell } from "./shell.js" */

/** @param {string} label @param {() => unknown} onclick @param {string} [look] Button classes. */
export function button(label, onclick, look = "") {
  return el("button", { type: "button", class: `button small ${look}`, onclick }, label);
}

/** A shield in the seat's colour, with its side's initial. @param {Shell} shell @param {number} seat */
export function seatBadge(shell, seat) {
  const style = { "--side": shell.ui.seatColour(seat) };
  const initial = shell.present.match.seats[seat]?.side.charAt(0);
  return el("span", { class: "seat-badge", style, "aria-hidden": "true", dataset: { initial } });
}

/** Sets text only if it differs, which spares layout and screen readers. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Returns a function that refills `parent` only when its inputs have changed, so that a button is
 * not replaced under the pointer. Focus that was inside stays inside.
 * @param {HTMLElement} parent
 * @returns {(inputs: unknown, build: () => (Node | string | false | undefined)[]) => void}
 */
export function refiller(parent) {
  let shown = "";
  return (inputs, build) => {
    const key = JSON.stringify([inputs]);
    if (key === shown) return;
    shown = key;
    const focused = parent.contains(document.activeElement);
    parent.replaceChildren(...build().filter((child) => child !== false && child !== undefined));
    if (!focused) return;
    parent.tabIndex = -1;
    parent.focus({ preventScroll: true });
  };
}
