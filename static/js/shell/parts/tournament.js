/** In a tournament's match: the way back to the standings afterwards. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { markVisited } from "../../tournaments/to-board.js";
import { button, setText } from "../widgets.js";
import { isOver } from "../wording.js";

const RETURN_SECONDS = 6;

/** @param {import("../shell.js").Shell} shell */
export function tournament(shell) {
  const { id, tournament: event, control } = shell.present.match;
  if (!event) return;
  let wasOver = isOver(shell.present.match);
  if (!wasOver && shell.present.seats.length) markVisited(event, id);

  function countDown() {
    let left = RETURN_SECONDS;
    const text = el("p");
    const stay = () => {
      clearInterval(timer);
      notice.remove();
    };
    const notice = el("div", { class: "notice" }, text, button(gettext("Stay here"), stay));
    const show = () =>
      setText(text, gettext("To the standings in %(seconds)s s", { seconds: left }));
    const timer = setInterval(() => {
      left -= 1;
      show();
      if (left > 0) return;
      stay();
      // The next match may have been paired meanwhile, and this tab be on its way there.
      if (!("leaving" in document.body.dataset)) location.assign(`/tournaments/${event}`);
    }, 1000);
    show();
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
