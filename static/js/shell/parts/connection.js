/** Says when the page is not connected, and why. */

import { el } from "../../site/dom.js";
import { button } from "../widgets.js";

/** @param {HTMLElement} root @param {import("../socket.js").Line} line */
export function showLine(root, { state, message }) {
  if (root.dataset.line === state) return;
  root.dataset.line = state;
  const notice = /** @type {HTMLElement} */ (root.querySelector(".match-line"));
  if (state === "open") notice.replaceChildren();
  else if (state === "closed") {
    const reload = button("Reload", () => location.reload(), "primary");
    notice.replaceChildren(el("span", null, message), reload);
  } else notice.replaceChildren("Reconnecting…");
}
