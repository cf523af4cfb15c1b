/** Named setups, kept in this browser as Red would place them. */

import { el } from "../site/dom.js";
import { getPref, setPref } from "../site/prefs.js";
import { openDialog } from "./dialog.js";
import { fitsRed, turnedFor } from "./draft.js";

/** @typedef {{name: string, pieces: import("./types.js").Draft}} SavedSetup */

const KEY = "stratego.setups";

const savedSetups = () => getPref(KEY, /** @type {SavedSetup[]} */ ([]));

/** @param {string} name */
const allBut = (name) => savedSetups().filter((setup) => setup.name !== name);

/**
 * Opens the window in which setups are saved, used and deleted.
 * @param {HTMLElement} parent
 * @param {import("./setup-editor.js").SetupEditor} editor
 * @param {import("./types.js").Army} army
 * @param {number} seat
 */
export function openSavedSetups(parent, editor, army, seat) {
  const list = el("ul", { class: "stratego-saved" });
  const message = el("p", { class: "muted", role: "status" });
  const name = el("input", {
    type: "text",
    maxLength: 40,
    placeholder: "Name this setup",
    "aria-label": "Name this setup",
    oninput: labelSave,
  });
  const saveButton = el("button", { class: "button primary" }, "Save");

  function labelSave() {
    const taken = savedSetups().some((setup) => setup.name === name.value.trim());
    saveButton.textContent = taken ? "Replace" : "Save";
  }

  /** @param {SubmitEvent} event */
  function save(event) {
    event.preventDefault();
    const setup = { name: name.value.trim(), pieces: turnedFor(editor.draft(), seat) };
    if (!Object.keys(setup.pieces).length) message.textContent = "Place some pieces first.";
    else if (!setup.name) message.textContent = "Give the setup a name.";
    else {
      name.value = "";
      store([setup, ...allBut(setup.name)], `Saved “${setup.name}”.`);
      list.replaceChildren(...savedSetups().map(row));
    }
  }

  /** @param {SavedSetup[]} setups @param {string} outcome */
  function store(setups, outcome) {
    setPref(KEY, setups);
    message.textContent = outcome;
    labelSave();
  }

  /** @param {SavedSetup} setup */
  function row(setup) {
    const fits = fitsRed(setup.pieces, army);
    const use = () => {
      dialog.close();
      editor.load(turnedFor(setup.pieces, seat));
    };
    // The row stays, struck out, so that the next one's Delete does not move under the finger.
    const forget = () => {
      store(allBut(setup.name), `Deleted “${setup.name}”.`);
      item.classList.add("deleted");
      for (const each of item.querySelectorAll("button")) each.disabled = true;
    };
    /** @param {string} verb @param {() => void} onclick */
    const button = (verb, onclick) =>
      el("button", { class: "button", "aria-label": `${verb} ${setup.name}`, onclick }, verb);
    const size = fits ? `${Object.keys(setup.pieces).length} placed` : "For another army";
    const item = el(
      "li",
      null,
      el("span", null, setup.name, el("small", { class: "muted" }, size)),
      fits && button("Use", use),
      button("Delete", forget),
    );
    return item;
  }

  list.append(...savedSetups().map(row));
  message.textContent = "Setups are kept in this browser, and suit either colour.";
  const form = el("form", { onsubmit: save }, name, saveButton);
  const dialog = openDialog(parent, "Saved setups", form, list, message);
  dialog.classList.add("stratego-setups");
}
