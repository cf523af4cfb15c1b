// The games and lists that came with the page, and the socket that renews the lists.

import { Socket } from "../shell/socket.js";
import { gettext } from "../site/i18n.js";
import { toast } from "../site/toast.js";
import { SmallBoards } from "./boards.js";

/** @import { Json } from "../shell/types.js" */
/** @import { Game, Lists } from "./types.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, Game>} */
export const games = new Map(
  JSON.parse(byId("catalogue").textContent).map((/** @type {Game} */ game) => [game.name, game]),
);

/** Those that have a card: the site may have stopped offering the others. */
export const offered = [...games.values()].filter(({ name }) =>
  document.querySelector(`[data-game="${name}"]`),
);

/** @type {Lists} Kept up to date once `follow` is called. */
export const lists = JSON.parse(byId("lists").textContent);

/** @type {Socket | undefined} */
let socket;
export const boards = new SmallBoards((ids) => socket?.send({ type: "watch", ids }));

/** @type {Json} The public lists, as the socket last gave them. */
let sent = {};

/** @param {Json} update Its lists are made of slices of the former ones, and of new rows. */
function updated(update) {
  const next = { ...sent, ...update };
  for (const name of ["open", "live", "online"].filter((name) => name in update)) {
    next[name] = update[name].flatMap((/** @type {Json} */ piece) =>
      Array.isArray(piece) ? sent[name].slice(...piece) : { ...sent[name][0], ...piece },
    );
  }
  return next;
}

/**
 * @param {() => void} show Called now, and whenever the public lists have changed.
 * @param {() => void} ownChanged Called whenever this person's own lists may have.
 */
export function follow(show, ownChanged) {
  let seq = 0;
  let online = false;
  show();
  // The Back button may bring the page back as it was left, with its buttons still busy.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  socket = new Socket("/ws/v1/lobby?patches=true", {
    seq: () => seq,
    receive(message) {
      if (message.type === "yours") ownChanged();
      if (message.type === "board") boards.receive(message);
      if (message.type !== "snapshot" && message.type !== "update") return;
      const {
        open,
        live,
        featured,
        online: here,
      } = message.type === "update" ? updated(message) : message;
      seq = message.seq;
      sent = { open, live, featured, online: here };
      Object.assign(lists, sent);
      show();
    },
    changed({ state, message }) {
      if (state === "open" && !online) {
        ownChanged(); // Changes were missed while disconnected.
        boards.askAgain();
      }
      online = state === "open";
      byId("connection").textContent =
        state === "reconnecting" ? gettext("Reconnecting…") : (message ?? "");
      if (message) toast(message); // That line may be out of sight.
    },
  });
}
