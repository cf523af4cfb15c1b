/** Says when the page is not connected, and why, and when a move is still on its way. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { button, setText } from "../widgets.js";

/** @param {HTMLElement} root @param {import("../socket.js").Connection} connection */
export function showConnection(root, { state, message, unsent }) {
  const notice = /** @type {HTMLElement} */ (root.querySelector(".match-connection"));
  root.dataset.connection = state;
  if (state === "closed") {
    const reload = button(gettext("Reload"), () => location.reload(), "primary");
    notice.replaceChildren(el("span", null, message), reload);
  } else if (state === "open") setText(notice, unsent ? gettext("Sending your move…") : "");
  else if (!unsent) setText(notice, gettext("Reconnecting…"));
  else setText(notice, gettext("Reconnecting… Your move will be sent once you are back."));
}
