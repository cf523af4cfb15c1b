/** The window in which a player saves, uses and pastes setups during a match's setup phase. */

import { el } from "../site/dom.js";
import { ApiError } from "../site/http.js";
import { gettext, pgettext } from "../site/i18n.js";
import { addSetup, changeSetup, listSetups, removeSetup } from "../site/setup-store.js";
import { openDialog } from "./dialog.js";
import { fitsRed, mirrored, turnedFor } from "./draft.js";
import {
  button,
  createReviewPanel,
  createStatus,
  nameField,
  summaryOf,
  whereKept,
} from "./setups/parts.js";

/** @import { Pieces, Setup } from "../site/setup-store.js" */

/**
 * @param {HTMLElement} parent
 * @param {import("./setup-editor.js").SetupEditor} editor
 * @param {import("./types.js").Army} army
 * @param {number} seat
 */
export function openSavedSetups(parent, editor, army, seat) {
  /** @type {Setup[]} */
  let setups = [];
  const list = el("ul", { class: "stratego-saved" });
  const status = createStatus();
  const panel = createReviewPanel(use);
  const name = nameField();
  const saveButton = el("button", { class: "button primary" }, gettext("Save"));
  const placed = () => turnedFor(editor.draft(), seat);
  const namesake = () => setups.find((setup) => setup.name === name.value.trim());

  /** How many pieces it would place, so that whole armies come first. @param {Setup} setup */
  const usable = ({ pieces }) => (fitsRed(pieces, army) ? Object.keys(pieces).length : 0);

  function labelSave() {
    saveButton.textContent = namesake() ? gettext("Replace") : gettext("Save");
  }

  async function refresh() {
    ({ setups } = await listSetups());
    list.replaceChildren(...setups.sort((a, b) => usable(b) - usable(a)).map(row));
    labelSave();
  }

  /** @param {Pieces} pieces */
  function use(pieces) {
    if (!fitsRed(pieces, army)) {
      throw new ApiError("bad_setup", gettext("That setup is for another army."), 0);
    }
    dialog.close();
    editor.load(turnedFor(pieces, seat));
  }

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    const [typed, old] = [name.value.trim(), namesake()];
    status.report(async () => {
      const saved = await (old ? changeSetup(old, typed, placed()) : addSetup(typed, placed()));
      name.value = "";
      await refresh();
      return gettext("Saved “%(name)s”.", { name: saved.name });
    });
  }

  /** @param {Setup} setup */
  function row(setup) {
    const fits = fitsRed(setup.pieces, army);
    const named = { name: setup.name };
    // The row stays, struck out, so that the next one's Delete does not move under the finger.
    const forget = async () => {
      await removeSetup(setup);
      setups = setups.filter((other) => other !== setup);
      labelSave();
      item.classList.add("deleted");
      for (const each of item.querySelectorAll("button")) each.disabled = true;
      return gettext("Deleted “%(name)s”.", named);
    };
    const summary = fits ? summaryOf(setup) : gettext("For another army");
    const item = el(
      "li",
      null,
      el("span", null, el("bdi", null, setup.name), el("small", { class: "muted" }, summary)),
      fits &&
        button(pgettext("verb", "Use"), () => use(setup.pieces), gettext("Use %(name)s", named)),
      button(gettext("Delete"), () => status.report(forget), gettext("Delete %(name)s", named)),
    );
    return item;
  }

  name.addEventListener("input", labelSave);
  const saved = el(
    "div",
    null,
    el("form", { onsubmit: save }, name, saveButton),
    status.element,
    list,
    el("a", { href: "/setups/", target: "_blank" }, gettext("All your setups")),
  );
  const mirror = button(pgettext("verb", "Mirror"), () => use(mirrored(placed())));
  const heading = el("header", null, el("h3", null, gettext("On the board now")), mirror);
  const current = el("div", null, heading, panel.text, panel.review);
  const dialog = openDialog(parent, gettext("Saved setups"), saved, current);
  dialog.classList.add("stratego-setups");
  panel.show(placed());
  status.say(whereKept());
  refresh().catch((error) => status.say(error.message, true));
}
