/** A teacher's pages: printing slips, showing a form's problem, and making passwords. */

document.getElementById("print")?.addEventListener("click", () => window.print());
document.querySelector(".problem")?.scrollIntoView({ block: "nearest" });

for (const form of document.forms) {
  const button = form.querySelector("button");
  const { slow } = form.dataset;
  if (!slow || !button) continue;
  const label = button.textContent;
  /** @param {boolean} busy */
  const show = (busy) => {
    button.disabled = busy;
    button.textContent = busy ? slow : label;
  };
  form.addEventListener("submit", () => show(true));
  window.addEventListener("pageshow", () => show(false));
  if (form.id === "unfinished") form.requestSubmit();
}
