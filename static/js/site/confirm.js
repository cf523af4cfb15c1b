import { button } from "../shell/widgets.js";
import { el } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * A dialog that asks before acting. A refusal is shown in it, and keeps what was typed.
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {string} label Of the button that acts.
 * @param {() => Promise<unknown>} action
 */
export function confirmAction(title, content, label, action) {
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button small primary" }, label);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await action();
      dialog.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      submit.disabled = false;
    }
  }

  const cancel = button(gettext("Cancel"), () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "confirm", "aria-labelledby": "confirm-title", closedby: "any" },
    el("h2", { id: "confirm-title" }, title),
    el(
      "form",
      { onsubmit },
      content,
      problem,
      el("div", { class: "confirm-buttons" }, cancel, submit),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
