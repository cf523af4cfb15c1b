/** After a match of a tournament or a room: the countdown that takes this person back there. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { button, setText } from "../widgets.js";

const RETURN_MS = 6000;
const TICK_MS = 250;

/**
 * @param {import("../shell.js").Shell} shell
 * @param {string} href
 * @param {(seconds: number) => string} words
 */
export function countDownTo(shell, href, words) {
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
    setText(text, words(seconds));
    if (seconds > 0) return;
    stop();
    // The next match may have begun meanwhile, and this tab be on its way there.
    if (!("leaving" in document.body.dataset)) location.assign(href);
  }

  tick();
  shell.slot("notices").append(notice);
}
