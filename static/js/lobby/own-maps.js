// The page of a person's maps: a picture of each, and the buttons that play or delete it.

import { guardDoubleTaps } from "../shell/double-tap-guard.js";
import { createSurface } from "../shell/surface.js";
import { api } from "../site/http.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { openCreateDialog } from "./create.js";
import { loadPreview } from "./previews.js";

/** @type {import("./types.js").Game} */
const game = JSON.parse(document.getElementById("game")?.textContent ?? "null");
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("confirm-removal"));

/** @param {Element} card */
const pathOf = (card) => `maps/${card.getAttribute("data-map")}`;
/** @param {Error} error */
const report = (error) => toast(error.message);

/** @param {Element} card */
async function drawPicture(card) {
  const [{ view }, preview] = await Promise.all([api("GET", pathOf(card)), loadPreview(game.name)]);
  const stage = /** @type {HTMLElement} */ (card.querySelector(".map-stage"));
  const surface = createSurface(stage, () => preview?.(surface.canvas, view, {}));
}

/** @param {Element} card */
async function remove(card) {
  await api("POST", `${pathOf(card)}/remove`);
  card.remove();
  document
    .querySelector(".nothing")
    ?.toggleAttribute("hidden", !!document.querySelector("[data-map]"));
}

/** @param {Element} card */
function askToRemove(card) {
  const name = card.querySelector("h2")?.textContent ?? "";
  dialog.querySelector("h2")?.replaceChildren(gettext("Delete %(name)s?", { name }));
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue && remove(card).catch(report);
  dialog.showModal();
}

const inSight = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    inSight.unobserve(target);
    drawPicture(target).catch(report);
  }
});

for (const card of document.querySelectorAll("[data-map]")) {
  inSight.observe(card);
  card.querySelector("[data-does=remove]")?.addEventListener("click", () => askToRemove(card));
  card.querySelector("[data-does=play]")?.addEventListener("click", () => {
    api("GET", pathOf(card)).then((saved) => openCreateDialog(game, undefined, saved), report);
  });
}
guardDoubleTaps();
