/** The socket of a live page, such as a tournament's or a room's: a snapshot, and then patches. */

import { merge } from "../shell/patch.js";
import { Socket } from "../shell/socket.js";
import { gettext } from "./i18n.js";

/** @import { Json } from "../shell/types.js" */

/**
 * @param {string} path
 * @param {string} subject The key of the facts in a snapshot.
 * @param {object} listener
 * @param {(facts: any, you: Json) => void} listener.show Called at each change, and after each
 *   reconnection. `you` is the last message of that type.
 * @param {(message: Json) => void} [listener.receive] Is given every message afterwards.
 * @param {HTMLElement} [listener.status] Says when the connection is lost.
 */
export function followFeed(path, subject, { show, receive, status }) {
  /** @type {Json} */
  let facts = {};
  /** @type {Json} */
  let you = {};
  let seq = 0;
  // The Back button may bring the page back as it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return new Socket(path, {
    seq: () => seq,
    receive(message) {
      if (message.type === "you") you = message;
      else if (message.type === "snapshot" || message.type === "update") {
        facts = message[subject] ?? merge(facts, message.patch);
        seq = message.seq;
        show(facts, you);
      }
      receive?.(message);
    },
    changed({ state, message }) {
      const text = state === "reconnecting" ? gettext("Reconnecting…") : (message ?? "");
      status?.replaceChildren(...(text ? [text] : []));
    },
  });
}
