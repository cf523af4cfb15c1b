/** A small modal window that removes itself when closed. */

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";

/**
 * @param {HTMLElement} parent
 * @param {string} title
 * @param {...Node} content
 */
export function openDialog(parent, title, ...content) {
  const dialog = el("dialog", { class: "stratego-dialog", "aria-label": title });
  const close = el("button", { class: "button", onclick: () => dialog.close() }, gettext("Close"));
  dialog.append(el("header", null, el("h2", null, title), close), ...content);
  dialog.addEventListener("close", () => dialog.remove());
  parent.append(dialog);
  dialog.showModal();
  // Not at once, or the click that opened it would count as a click outside it.
  setTimeout(() => dialog.setAttribute("closedby", "any"));
  return dialog;
}
