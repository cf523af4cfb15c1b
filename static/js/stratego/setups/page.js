/** The page of a player's setups. */

import { guardDoubleTaps } from "../../shell/double-tap-guard.js";
import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import {
  addSetup,
  changeSetup,
  cut,
  listSetups,
  NAME_LENGTH,
  removeSetup,
  reviewSetup,
} from "../../site/setup-store.js";
import { toast } from "../../site/toast.js";
import { mirrored } from "../draft.js";
import { openEditor } from "./editor.js";
import { button, reviewList, summaryOf } from "./parts.js";
import { createPicture } from "./picture.js";

/** @import { Setup } from "../../site/setup-store.js" */

const CELL_PIXELS = 64;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const list = byId("setups");
const armies = JSON.parse(byId("armies").textContent ?? "");

/** Runs a request, and shows why if it fails. @param {() => Promise<unknown>} request */
const attempt = (request) => request().catch((error) => toast(error.message));

/** @param {Setup} [focused] The setup that the keyboard goes to. */
async function refresh(focused) {
  let { setups, uncounted } = await listSetups();
  const show = () => {
    list.replaceChildren(...setups.map(card));
    byId("no-setups").hidden = setups.length > 0;
    byId("export-setups").hidden = !setups.length;
    byId("counting").hidden = !uncounted;
  };
  show();
  while (uncounted) ({ setups, uncounted } = await listSetups());
  if (!byId("counting").hidden) show();
  const place = setups.findIndex(({ id, name }) => id === focused?.id && name === focused?.name);
  list.children[place]?.querySelector("button")?.focus();
}

/** @param {Setup} setup */
function saved(setup) {
  toast(gettext("Saved “%(name)s”.", { name: setup.name }));
  return attempt(() => refresh(setup));
}

/** @param {Setup} setup */
function card(setup) {
  const { name, pieces } = setup;
  const picture = createPicture(CELL_PIXELS);
  const review = el("div", null, reviewList(setup));
  const copyName = cut(gettext("Copy of %(name)s", { name }), NAME_LENGTH);

  /** @param {string} label @param {() => Promise<unknown>} request */
  const action = (label, request) => button(label, () => attempt(request), `${label}: ${name}`);

  async function remove() {
    await removeSetup(setup);
    const restore = action(gettext("Undo"), async () => saved(await addSetup(name, pieces)));
    item.classList.add("deleted");
    actions.replaceChildren(restore, el("span", { role: "status" }, gettext("Deleted.")));
    restore.focus();
  }

  const actions = el(
    "div",
    { class: "setup-buttons" },
    action(gettext("Edit"), async () => openEditor(armies, setup, saved)),
    action(pgettext("verb", "Mirror"), async () =>
      saved(await changeSetup(setup, name, mirrored(pieces))),
    ),
    action(gettext("Copy"), async () => saved(await addSetup(copyName, pieces))),
    action(gettext("Delete"), remove),
  );
  const item = el(
    "li",
    { class: "card" },
    el("h2", null, el("bdi", null, name)),
    el("p", { class: "muted" }, summaryOf(setup)),
    picture.draw(pieces),
    review,
    actions,
  );
  if (!setup.id) {
    reviewSetup({ pieces })
      .catch((error) => ({ remarks: [error.message] }))
      .then((found) => review.replaceChildren(reviewList(found)));
  }
  return item;
}

/** Each under its name, in a form that can be pasted back one at a time. */
async function exportAll() {
  const { setups } = await listSetups();
  const texts = [];
  for (const { name, pieces, text } of setups) {
    texts.push(`${name}\n${text ?? (await reviewSetup({ pieces })).text}\n`);
  }
  const href = URL.createObjectURL(new Blob([texts.join("\n")], { type: "text/plain" }));
  el("a", { href, download: "setups.txt" }).click();
}

guardDoubleTaps();
byId("new-setup").addEventListener("click", () => openEditor(armies, null, saved));
byId("export-setups").addEventListener("click", () => attempt(exportAll));
attempt(refresh);
