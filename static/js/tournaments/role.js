// What the server says that this visitor may do, and the doing of it.

import { api } from "../site/http.js";
import { toast } from "../site/toast.js";
import { page } from "./live.js";

/** @import { State } from "./types.js" */

const RETRY_MS = 3000;

/** Sends "change" when `page.you` has been replaced. */
export const roleEvents = new EventTarget();
let asked = 0;
let readFor = "";

/** @param {string} method @param {string} path @param {object} [body] */
async function ask(method, path, body) {
  const request = ++asked;
  const role = await api(method, `tournaments/${page.id}/${path}`, body);
  // Two answers that cross may be in either order, so a change asks once more.
  if (request !== asked) return method === "POST" ? readRole() : undefined;
  page.you = role;
  roleEvents.dispatchEvent(new Event("change"));
}

function readRole() {
  ask("GET", "you").catch(() => setTimeout(readRole, RETRY_MS));
}

/** Asks again only if something that decides it has changed, which a result seldom does. @param {State} state */
export function refreshRole({ facts, own }) {
  const { status, ending, round, planned_rounds, held_until, players, takes_entries } = facts;
  const key = JSON.stringify([
    [status, ending, held_until, round === planned_rounds, own?.state],
    [players > 1, takes_entries],
  ]);
  if (key !== readFor) readRole();
  readFor = key;
}

/** @param {string} action */
export const may = (action) => page.may_play && page.you.may.includes(action);

/** Rejects with an `ApiError`. @param {string} path @param {object} [body] */
export const post = (path, body) => ask("POST", path, body);

/** A refusal is shown. @param {string} path */
export function act(path) {
  return post(path).catch((error) => {
    toast(error.message);
    readRole();
  });
}
