/** In a tournament's match: the way back to the standings afterwards. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { markVisited } from "../../tournaments/to-board.js";
import { button, setText } from "../widgets.js";
import { isOver } from "../wording.js";

const RETURN_MS = 6000;
const TICK_MS = 250;

/** @param {import("../shell.js").Shell} shell */
export function tournament(shell) {
  const { id, tournament: event, control } = shell.present.match;
  if (!event) return;
  let wasOver = isOver(shell.present.match);
  if (!wasOver && shell.present.seats.length) markVisited(event, id);

  function countDown() {
    const leaveAt = performance.now() + RETURN_MS;
    const text = el("p");
    const notice = el("div", { class: "notice" }, text, button(gettext("Stay here"), stop));
    const timer = setInterval(tick, TICK_MS);

    function stop() {
      clearInterval(timer);
      notice.remove();
    }

    function tick() {
      const seconds = Math.ceil((leaveAt - performance.now()) / 1000);
      setText(text, gettext("To the standings in %(seconds)s s", { seconds }));
      if (seconds > 0) return;
      stop();
      // The next match may have been paired meanwhile, and this tab be on its way there.
      if (!("leaving" in document.body.dataset)) location.assign(`/tournaments/${event}`);
    }

    tick();
    shell.slot("notices").append(notice);
  }

  // A match that was over when it was opened never sends anyone away, so Back works.
  shell.on("facts", (match) => {
    if (wasOver || !isOver(match)) return;
    wasOver = true;
    if (!shell.present.seats.length || control?.days) return;
    shell.root.dataset.waitsFor = event;
    countDown();
  });
}
