/** The parts of the editor's page, which its template marks with `data-slot`. */

/** @param {string} name @returns {any} */
export function slot(name) {
  return document.querySelector(`[data-slot="${name}"]`);
}

/** @param {string} id */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}
