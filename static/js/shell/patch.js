/** RFC 7386 merge patches. */

/** @import { Json } from "./types.js" */

/** @param {unknown} value @returns {value is Json} */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * `target` with `patch` applied. Nothing is mutated, and what the patch leaves alone is shared.
 * @template {Json} T
 * @param {T} target
 * @param {Json} patch
 * @returns {T}
 */
export function merge(target, patch) {
  const changes = Object.entries(patch);
  if (!changes.length) return target;
  /** @type {Json} */
  const merged = { ...target };
  for (const [key, value] of changes) {
    if (value === null) delete merged[key];
    else if (isObject(value)) merged[key] = merge(isObject(target[key]) ? target[key] : {}, value);
    else merged[key] = value;
  }
  return /** @type {T} */ (merged);
}
