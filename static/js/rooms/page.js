// What came with a room's page, and the way to ask for a change.

import { api } from "../site/http.js";
import { toast } from "../site/toast.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{id: string, covers: Record<string, string>, games: import("../lobby/types.js").Game[]}} */
export const page = JSON.parse(byId("page-data").textContent);

/** The change itself comes by socket. Rejects with an `ApiError`. @param {string} route @param {object} [body] */
export function post(route, body = {}) {
  return api("POST", `rooms/${page.id}/${route}`, body);
}

/** The same, but a refusal is shown. Tells whether it was done. @param {string} route @param {object} [body] */
export function ask(route, body) {
  return post(route, body).then(
    () => true,
    (error) => {
      toast(error.message);
      return false;
    },
  );
}

/** For a guest. Rejects with an `ApiError`. @param {string} name */
export async function rename(name) {
  const account = await api("POST", "account", { name });
  document.querySelector(".whoami bdi")?.replaceChildren(account.name);
  document.querySelector("#join input")?.setAttribute("value", account.name);
}
