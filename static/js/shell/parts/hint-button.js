/** In a casual game against the computer: ask what a bot would do in this player's place. */

import { gettext } from "../../site/i18n.js";
import { toast } from "../../site/toast.js";
import { button } from "../widgets.js";

/** @param {import("../shell.js").Shell} shell */
export function hintButton(shell) {
  const ask = button(gettext("Hint"), async () => {
    if (ask.ariaDisabled) return;
    ask.ariaDisabled = "true";
    const hint = await shell.post("hint");
    ask.ariaDisabled = null;
    if (!hint || ask.hidden) return;
    if (hint.step === shell.present.step) shell.ui.suggest?.(hint.actions);
    else toast(gettext("The position has changed. Ask again."));
  });
  shell.slot("status").append(ask);

  /** @param {import("../types.js").Frame} frame */
  function show({ match, seats: [own], interactive }) {
    const alone = Object.entries(match.seats).every(([n, seat]) => seat.bot || Number(n) === own);
    const awaited = interactive && match.to_act.includes(own);
    ask.hidden = !(shell.ui.suggest && alone && awaited) || match.rated;
  }

  shell.on("frame", show);
  show(shell.frame);
}
