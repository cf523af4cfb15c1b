/** Large words over the board: the countdown, a pause, and for a moment the result. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { play } from "../sound.js";
import { button, refiller } from "../widgets.js";
import { describeResult } from "../wording.js";

const RESULT_MS = 3500;

/** @param {import("../shell.js").Shell} shell */
export function banner(shell) {
  const refill = refiller(shell.slot("banner"));
  let resultUntil = 0;
  let status = shell.present.match.status;

  /** @param {string} words @param {...(Node | false)} more */
  const panel = (words, ...more) => [el("div", null, el("strong", null, words), more)];

  shell.on("facts", (match) => {
    if (status === "playing" && match.status === "finished") {
      resultUntil = performance.now() + RESULT_MS;
    }
    status = match.status;
  });

  shell.on("time", (now) => {
    const { match, seats } = shell.present;
    const playing = match.status === "playing";
    if (performance.now() < resultUntil && !shell.replay.pastFrame) {
      const { headline, why } = describeResult(shell.frame, shell.ui);
      refill(headline, () => panel(headline, el("p", null, why)));
    } else if (playing && match.paused) {
      const seat = seats.find((held) => match.to_act.includes(held));
      const resume = () => shell.act({ type: "offer", what: "resume" }, { seat });
      refill(["paused", seat], () => {
        announce(gettext("Paused."));
        return panel(
          gettext("Paused"),
          seat !== undefined &&
            button(pgettext("go on after a pause", "Resume"), resume, "primary"),
        );
      });
    } else if (playing && match.starts_at !== undefined && !match.unready) {
      const count = Math.max(Math.ceil((match.starts_at - now) / 1000), 1);
      refill(count, () => {
        play("tick");
        announce(String(count));
        return panel(String(count), el("p", null, gettext("Get ready")));
      });
    } else refill(null, () => []);
  });
}
