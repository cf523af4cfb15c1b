// What this browser remembers. Where storage is blocked or full, choices last for the page only.

/** A guest's saved setups. The key is here so that header.js need not fetch setup-store.js. */
export const SETUPS_KEY = "stratego.setups";

const PREFIX = "siegehall.";

/** @type {Map<string, any>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function getPref(key, fallback) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Anything that JSON can hold.
 */
export function setPref(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
