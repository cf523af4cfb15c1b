/** In a tournament's match: the way back to the standings afterwards. */

import { gettext } from "../../site/i18n.js";
import { boardKey, markVisited } from "../../site/to-board.js";
import { isOver } from "../wording.js";
import { countDownTo } from "./way-back.js";

/** @param {import("../shell.js").Shell} shell */
export function tournament(shell) {
  const { id, tournament: event, control } = shell.present.match;
  if (!event) return;
  let wasOver = isOver(shell.present.match);
  if (!wasOver && shell.present.seats.length) markVisited(boardKey("tournament", event), id);

  // A match that was over when it was opened never sends anyone away, so Back works.
  shell.on("facts", (match) => {
    if (wasOver || !isOver(match)) return;
    wasOver = true;
    if (!shell.present.seats.length || control?.days) return;
    shell.root.dataset.waitsFor = event;
    countDownTo(shell, `/tournaments/${event}`, (seconds) =>
      gettext("To the standings in %(seconds)s s", { seconds }),
    );
  });
}
