/** Keeps the map: as a draft in this browser after each step, and in the account when asked. */

import { copyField } from "../../shell/clipboard.js";
import { api } from "../../site/http.js";
import { gettext } from "../../site/i18n.js";
import { getPref, setPref } from "../../site/prefs.js";
import { toast } from "../../site/toast.js";
import { fromJson, sameSheet, toJson } from "./sheet.js";
import { slot } from "./slots.js";

/** @import { MapJson } from "./sheet.js" */

/** @typedef {{id: string, name: string, map: MapJson, yours: boolean}} SavedMap */

/**
 * @param {SavedMap | null} saved The map at this page's address.
 * @param {import("./history.js").EditHistory} history
 */
export function createSaving(saved, history) {
  /** @type {HTMLInputElement} */
  const nameField = slot("name");
  let kept = history.sheet;
  /** @type {Promise<unknown>} Saves go one after another, so that two never make two maps. */
  let queue = Promise.resolve();
  const draftKey = () => `xbattle.map-draft.${saved?.id ?? "new"}`;
  const name = () => nameField.value.trim() || nameField.placeholder;
  const changed = () =>
    !sameSheet(history.sheet, kept) || (saved !== null && name() !== saved.name);

  function show() {
    const unsaved = changed();
    setPref(draftKey(), unsaved ? { name: nameField.value, map: toJson(history.sheet) } : null);
    const own = unsaved || !saved ? gettext("Save") : gettext("Saved");
    slot("save").textContent = saved?.yours === false ? gettext("Save a copy") : own;
  }

  /** @returns {Promise<SavedMap>} */
  async function store() {
    const { sheet } = history;
    const body = { name: name(), map: toJson(sheet) };
    const add = () => api("POST", "maps", { game: "xbattle", ...body });
    /** @type {SavedMap} If the map was deleted elsewhere, it is saved as a new one. */
    const stored = await (saved?.yours
      ? api("POST", `maps/${saved.id}`, body).catch((error) =>
          error.code === "not_found" ? add() : Promise.reject(error),
        )
      : add());
    setPref(draftKey(), null);
    [saved, kept] = [stored, sheet];
    if (name() === body.name) nameField.value = stored.name;
    window.history.replaceState(null, "", `/maps/${stored.id}`);
    show();
    return stored;
  }

  function save() {
    const storing = queue.then(store);
    queue = storing.catch(() => {});
    return storing;
  }

  nameField.addEventListener("input", show);
  slot("copy").addEventListener("click", () => copyField(slot("link")));

  return {
    name,
    show,
    /** Rejects with an `ApiError`. */
    async save() {
      await save();
      toast(gettext("Saved in Your maps."));
    },
    /** Saves first, if the link would otherwise show something else. Rejects with an `ApiError`. */
    async share() {
      const { id } = saved && !changed() ? saved : await save();
      slot("link").value = `${location.origin}/maps/${id}`;
      slot("share-dialog").showModal();
    },
    /** The draft becomes a step that can be undone. */
    restoreDraft() {
      const draft = getPref(draftKey(), /** @type {{name: string, map: MapJson} | null} */ (null));
      if (!draft) return;
      nameField.value = draft.name;
      history.finish(fromJson(draft.map));
      toast(gettext("Your unsaved changes are back. Undo drops them."));
    },
  };
}
