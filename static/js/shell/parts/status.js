/** The one line that says what to do now. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { button, setText } from "../widgets.js";
import { isOver } from "../wording.js";

/** @param {import("../shell.js").Shell} shell */
export function status(shell) {
  const line = shell.slot("status");
  const text = el("p");
  const back = button(gettext("Back to live"), () => shell.replay.seek(Infinity), "primary");
  line.replaceChildren(text, back);

  shell.on("frame", (frame) => {
    const { match, seats, interactive } = frame;
    const browsing = shell.replay.pastFrame !== null;
    const awaited = !match.tick_ms && seats.some((seat) => match.to_act.includes(seat));
    line.hidden = isOver(match);
    line.classList.toggle("yours", interactive && awaited);
    back.hidden = !browsing;
    if (match.status === "waiting") setText(text, gettext("Waiting for players"));
    else if (browsing)
      setText(text, awaited ? gettext("Looking back. It is your turn.") : gettext("Looking back"));
    else if (!line.hidden) setText(text, shell.ui.status(frame));
  });
}
