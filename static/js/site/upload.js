/** The record form: refuses a file that is too large before sending it, and shows that it is busy. */

import { el } from "./dom.js";
import { gettext } from "./i18n.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("upload"));
const file = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
const text = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("text"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const mostBytes = Number(form.dataset.mostBytes);
const label = button.textContent;
const ownAction = form.action;
const MOST_PASTED = 2_000_000;

function check() {
  const chosen = file.files?.[0];
  const tooLarge = gettext("A file is at most %(limit)s MiB.", { limit: mostBytes / 2 ** 20 });
  file.setCustomValidity((chosen?.size ?? 0) > mostBytes ? tooLarge : "");
  const tooLong = gettext("This is too long to paste. Choose it as a file.");
  text.setCustomValidity(text.value.length > MOST_PASTED ? tooLong : "");
  // A zip cannot be replayed, so it goes to the archive.
  form.action = (/\.zip$/i.test(chosen?.name ?? "") && form.dataset.zipAction) || ownAction;
}

/** @param {Element} example */
function paste(example) {
  file.value = "";
  text.value = example.textContent ?? "";
  check();
  text.focus();
}

for (const example of document.querySelectorAll(".formats pre")) {
  const props = { class: "button small", type: "button", onclick: () => paste(example) };
  example.after(el("button", props, gettext("Paste this example")));
}
form.addEventListener("input", check);
form.addEventListener("submit", () =>
  Object.assign(button, { disabled: true, textContent: gettext("Reading…") }),
);
addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: label }));
