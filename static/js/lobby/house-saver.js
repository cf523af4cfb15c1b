// The part of the create dialog that saves its rules and clock as a house preset.

import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { field } from "./fields.js";
import { saveHousePreset } from "./house.js";

/**
 * @param {() => object} terms The game, preset, options and clock that the dialog has now.
 * @param {() => void} onSaved
 */
export function houseSaver(terms, onSaved) {
  const name = el("input", { name: "house_name", maxLength: 40, autocomplete: "off" });
  const problem = el("p", { class: "problem", role: "alert" });

  async function save() {
    if (!name.form?.reportValidity()) return;
    try {
      await saveHousePreset({ ...terms(), name: name.value });
      toast(gettext("Saved. It now leads the lobby for everyone."));
      onSaved();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      problem.scrollIntoView({ block: "nearest" });
    }
  }

  // Enter would otherwise send the form, and create a match.
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    save();
  });
  return el(
    "details",
    { class: "house-saver", ontoggle: () => name.focus() },
    el("summary", null, gettext("Save as house preset")),
    el(
      "div",
      null,
      field(gettext("Name for these rules and this clock"), name),
      el("button", { type: "button", class: "button", onclick: save }, gettext("Save")),
    ),
    problem,
  );
}
