/** A first game's tips. The newest takes the place of the last, since it fits the moment. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { button } from "../widgets.js";
import { isOver } from "../wording.js";

const HINT_MS = 15_000;

/** @param {import("../shell.js").Shell} shell */
export function hints(shell) {
  const text = el("p");
  const tip = el(
    "div",
    { class: "notice hint", hidden: true },
    text,
    button(gettext("Got it"), dismiss),
  );
  shell.slot("notices").append(tip);
  let timer = 0;
  let markSeen = () => {};

  function dismiss() {
    tip.hidden = true;
  }

  /** On a small screen a tip waits while an offer has its place. Its time runs only in sight. */
  function restartTimer() {
    clearTimeout(timer);
    if (!tip.clientHeight) return;
    markSeen();
    timer = setTimeout(dismiss, HINT_MS);
  }

  new ResizeObserver(restartTimer).observe(tip);
  shell.on("hint", (hint) => {
    text.textContent = hint.text;
    tip.hidden = false;
    announce(hint.text);
    markSeen = hint.seen;
    restartTimer();
  });
  shell.on("facts", (match) => {
    const stillIn = shell.present.seats.some((seat) => match.allowed[seat]);
    if (isOver(match) || (match.status === "playing" && !stillIn)) dismiss();
  });
}
