// The frame of a dialog in which a match's terms are chosen: a title, fields and one button.

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";

/** @import { Child } from "../site/dom.js" */

/**
 * @param {HTMLButtonElement} submit
 * @param {() => Promise<void>} send If it rejects, its message is shown and the form stays.
 * @param {string} [className]
 */
export function formDialog(submit, send, className = "") {
  const problem = el("p", { class: "problem", role: "alert" });
  const dialog = el("dialog", {
    class: `create ${className}`,
    "aria-labelledby": "create-title",
    closedby: "any",
    onclose: () => dialog.remove(),
  });
  const close = () => dialog.close();

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.disabled) return;
    submit.disabled = true;
    try {
      await send();
      // The Back button may bring this page back as it was left.
      addEventListener("pagehide", close, { once: true });
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      submit.disabled = false;
      submit.focus();
    }
  }

  /** @param {{title: Child | Child[], fields: Child[], cover?: HTMLElement}} parts */
  function open({ title, fields, cover }) {
    const closer = { class: "close", "aria-label": gettext("Close"), onclick: close };
    const heading = el("h2", { id: "create-title" }, title);
    const choices = el("div", { class: "create-choices" }, fields);
    dialog.append(
      el("header", null, cover, heading, el("button", closer, "×")),
      el("form", { onsubmit }, choices, el("footer", null, problem, submit)),
    );
    document.body.append(dialog);
    dialog.showModal();
  }

  return { dialog, problem, open, close };
}
