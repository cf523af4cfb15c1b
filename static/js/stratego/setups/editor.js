/** The window in which a setup is made or changed, on the page of setups. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { addSetup, changeSetup, samePieces } from "../../site/setup-store.js";
import { announce } from "../../site/toast.js";
import { fitsRed, mirrored } from "../draft.js";
import { filled } from "../fill.js";
import { sizeOf } from "../ranks.js";
import { createBoard } from "./board.js";
import { button, createReviewPanel, createStatus, nameField } from "./parts.js";

/**
 * @import { Setup } from "../../site/setup-store.js"
 * @import { Army, Draft } from "../types.js"
 */

/**
 * @param {{title: string, army: Army}[]} armies The first is the default.
 * @param {Setup | null} setup Null for a new one.
 * @param {(saved: Setup) => void} saved
 */
export function openEditor(armies, setup, saved) {
  /** The smallest army that has these pieces. @param {Draft} draft */
  const armyFor = (draft) =>
    armies
      .filter(({ army }) => fitsRed(draft, army))
      .sort((a, b) => sizeOf(a.army) - sizeOf(b.army))[0] ?? armies[0];
  let now = setup
    ? { pieces: setup.pieces, ...armyFor(setup.pieces) }
    : { pieces: /** @type {Draft} */ ({}), ...armies[0] };
  /** @type {(typeof now)[]} */
  const earlier = [];
  const status = createStatus();
  const board = createBoard(change, (why) => status.say(why, true));
  const panel = createReviewPanel((pieces) => change(pieces, armyFor(pieces)));
  const name = nameField(setup?.name);
  const choice = el(
    "select",
    { "aria-label": gettext("Army"), onchange: changeArmy },
    armies.map(({ title }) => el("option", null, title)),
  );

  function render() {
    choice.value = now.title;
    board.show(now.pieces, now.army);
    panel.show(now.pieces);
    status.say("");
  }

  /** @param {Draft} pieces @param {(typeof armies)[0]} [kind] */
  function change(pieces, kind = now) {
    earlier.push(now);
    now = { ...kind, pieces };
    render();
    const counts = { placed: Object.keys(pieces).length, size: sizeOf(now.army) };
    announce(gettext("%(placed)s of %(size)s placed.", counts));
  }

  function changeArmy() {
    const kind = armies[choice.selectedIndex];
    change(fitsRed(now.pieces, kind.army) ? now.pieces : {}, kind);
  }

  function undo() {
    now = earlier.pop() ?? now;
    render();
  }

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    const typed = name.value.trim();
    status.report(async () => {
      saved(await (setup ? changeSetup(setup, typed, now.pieces) : addSetup(typed, now.pieces)));
      dialog.close();
      return "";
    });
  }

  /** Escape alone does not throw work away. @param {Event} event */
  function keepChanges(event) {
    if (samePieces(now.pieces, setup?.pieces ?? {})) return;
    event.preventDefault();
    status.say(gettext("Your changes are not saved. Press Save, or Cancel to drop them."), true);
  }

  const above = [gettext("Lake"), pgettext("the row nearest the enemy", "Front"), gettext("Lake")];
  const title = setup ? gettext("Edit the setup") : gettext("New setup");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "setup-editor", "aria-label": title, oncancel: keepChanges },
    el(
      "form",
      { onsubmit: save },
      name,
      el("button", { class: "button primary" }, gettext("Save")),
      button(gettext("Cancel"), () => dialog.close()),
    ),
    el(
      "div",
      null,
      el(
        "div",
        { class: "setup-lakes" },
        above.map((label) => el("span", null, label)),
      ),
      board.board,
    ),
    el(
      "div",
      { class: "setup-tools" },
      board.tray,
      el(
        "div",
        { class: "setup-buttons" },
        choice,
        button(pgettext("place the rest of the army", "Fill"), () =>
          change(filled(now.pieces, now.army, 0)),
        ),
        button(pgettext("verb", "Mirror"), () => change(mirrored(now.pieces))),
        button(gettext("Remove"), board.removePicked),
        button(pgettext("take all pieces off", "Clear"), () => change({})),
        button(gettext("Undo"), undo),
      ),
    ),
    el("div", { class: "setup-notes" }, status.element, panel.review, panel.text),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  render();
  dialog.showModal();
}
