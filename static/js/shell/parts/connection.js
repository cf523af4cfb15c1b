/** Says when the page is not connected, and why. */

import { el } from "../../site/dom.js";
import { button } from "../widgets.js";

/** @param {HTMLElement} root @param {import("../socket.js").Connection} connection */
export function showConnection(root, { state, message }) {
  if (root.dataset.connection === state) return;
  root.dataset.connection = state;
  const notice = /** @type {HTMLElement} */ (root.querySelector(".match-connection"));
  if (state === "open") notice.replaceChildren();
  else if (state === "closed") {
    const reload = button("Reload", () => location.reload(), "primary");
    notice.replaceChildren(el("span", null, message), reload);
  } else notice.replaceChildren("Reconnecting…");
}
