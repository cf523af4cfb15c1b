/** Links from a finished match to its analysis board. */

import { el } from "../../site/dom.js";

/** @import { Shell } from "../shell.js" */

/**
 * A link that opens the board at the step on show, or false if the match has no board.
 * @param {Shell} shell
 * @param {string} label
 * @param {string} [query]
 */
export function boardLink(shell, label, query = "") {
  const { match } = shell.present;
  const { board } = shell.root.dataset;
  const closed = match.secrets_kept || match.ended_in_setup;
  if (!board || match.status !== "finished" || closed) return false;
  const link = el("a", { class: "button small", href: board + query }, label);
  const follow = () => {
    link.hash = String(shell.replay.step);
  };
  shell.on("frame", follow);
  follow();
  return link;
}
