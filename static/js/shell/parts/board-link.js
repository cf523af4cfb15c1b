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
  if (!board || match.status !== "finished" || match.secrets_kept) return false;
  const link = el("a", { class: "button small", href: board + query }, label);
  const follow = () => {
    link.hash = String(shell.replay.step);
  };
  shell.on("frame", follow);
  follow();
  return link;
}
