// The club's house presets, which came with the page.

import { api } from "../site/http.js";

/**
 * @typedef {object} HousePreset
 * @property {number} id
 * @property {string} name
 * @property {string} game
 * @property {string} preset
 * @property {Record<string, unknown>} options Those that differ from the preset's.
 * @property {import("./types.js").Clock | null} clock
 */

/** @type {{presets: HousePreset[], editable: boolean}} A page without them has none. */
export const house = {
  presets: [],
  editable: false,
  ...JSON.parse(document.getElementById("house-data")?.textContent ?? "{}"),
};

/** Sends "change" when this page has saved or removed one. */
export const houseEvents = new EventTarget();

/** @param {number} id @param {HousePreset[]} added */
function replace(id, ...added) {
  house.presets = [...house.presets.filter((each) => each.id !== id), ...added];
  houseEvents.dispatchEvent(new Event("change"));
}

/** Rejects with an `ApiError`. @param {object} terms */
export async function saveHousePreset(terms) {
  const saved = await api("POST", "house-presets", terms);
  replace(saved.id, saved);
}

/** Rejects with an `ApiError`, unless someone else has removed it already. @param {number} id */
export async function removeHousePreset(id) {
  await api("POST", `house-presets/${id}/remove`).catch((error) => {
    if (error.code !== "not_found") throw error;
  });
  replace(id);
}
