/** Passed or failed, why, and the way on or back. */

import { play } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { announce, toast } from "../site/toast.js";
import { lessonOf } from "./types.js";

/** The card comes where the game's buttons were, so it ignores the last presses meant for them. */
const IGNORE_MS = 500;

/** @param {import("../shell/shell.js").Shell} shell */
export function verdict(shell) {
  const card = shell.slot("verdict");
  let timer = 0;

  for (const name of ["restart", "try-again"]) {
    shell.slot(name).addEventListener("click", () => shell.live.socket.send({ type: "restart" }));
  }

  /** @param {NonNullable<import("./types.js").LessonFacts["verdict"]>} given */
  function show({ passed, reason, saved }) {
    const result = passed ? "passed" : "failed";
    shell.root.dataset.verdict = result;
    shell.slot("reason").textContent = reason;
    card.hidden = false;
    announce(`${card.querySelector(`h2 [data-when=${result}]`)?.textContent} ${reason}`);
    play(passed ? "win" : "refuse");
    if (saved) shell.root.querySelector(".pips .current")?.classList.add("passed");
    else if (passed) toast(gettext("Your progress could not be saved."));
    const wayOn = card.querySelector(`[data-when=${result}] > .button`);
    card.inert = true;
    timer = setTimeout(() => {
      card.inert = false;
      if (wayOn instanceof HTMLElement) wayOn.focus({ preventScroll: true });
    }, IGNORE_MS);
  }

  function hide() {
    clearTimeout(timer);
    delete shell.root.dataset.verdict;
    card.hidden = true;
    announce(gettext("The position is reset."));
    const board = shell.slot("stage").querySelector("[tabindex='0']");
    if (board instanceof HTMLElement) board.focus({ preventScroll: true });
  }

  let attempt = shell.present.match.id;
  shell.on("facts", ({ id }) => {
    const given = lessonOf(shell).verdict;
    if (id !== attempt) hide();
    else if (given && card.hidden) show(given);
    attempt = id;
  });
}
