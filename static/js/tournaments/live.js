// What came with a tournament's page, and the socket that keeps its state up to date.

import { followFeed } from "../site/page-feed.js";

/** @import { Json } from "../shell/types.js" */
/** @import { Facts, Page, State } from "./types.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Page} */
export const page = JSON.parse(byId("page-data").textContent);

let serverAheadMs = 0;

/** By the server's clock. @param {string} moment In ISO format. */
export const msUntil = (moment) => Date.parse(moment) - Date.now() - serverAheadMs;

/** @param {Facts} facts @param {number} entrant @returns {State} */
function stateOf(facts, entrant) {
  return {
    facts,
    rows: Object.values(facts.standings).sort((a, b) => a.rank - b.rank),
    pairings: Object.values(facts.pairings).sort(
      (a, b) => a.round - b.round || a.board - b.board || a.leg - b.leg,
    ),
    own: facts.standings[entrant],
  };
}

/**
 * @param {(state: State) => void} show Called at each change, and after each reconnection.
 * @param {(message: Json) => void} [receive] Is given every message afterwards.
 */
export function follow(show, receive) {
  return followFeed(`/ws/v1/tournaments/${page.id}`, "tournament", {
    show: (facts, you) => show(stateOf(facts, you.entrant)),
    receive(message) {
      if (message.type === "you") serverAheadMs = Date.parse(message.now) - Date.now();
      receive?.(message);
    },
    status: byId("connection"),
  });
}
