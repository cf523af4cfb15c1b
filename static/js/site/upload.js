/** The record form: refuses a file that is too large before sending it, and shows that it is busy. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("upload"));
const file = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
const text = /** @type {HTMLTextAreaElement} */ (form.elements.namedItem("text"));
const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
const mostBytes = Number(form.dataset.mostBytes);
const label = button.textContent;
const MOST_PASTED = 2_000_000;

form.addEventListener("input", () => {
  const large = (file.files?.[0]?.size ?? 0) > mostBytes;
  file.setCustomValidity(large ? `A record is at most ${mostBytes / 2 ** 20} MiB.` : "");
  const long = text.value.length > MOST_PASTED;
  text.setCustomValidity(long ? "This is too long to paste. Choose it as a file." : "");
});
form.addEventListener("submit", () =>
  Object.assign(button, { disabled: true, textContent: "Reading…" }),
);
addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: label }));
