/** A teacher's pages: printing slips, and showing that passwords are being made. */

document.getElementById("print")?.addEventListener("click", () => window.print());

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
