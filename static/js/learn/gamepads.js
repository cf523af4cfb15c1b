/** A gamepad in a real-time lesson: any button starts it, and Start goes on from the verdict. */

import { playByPad, START } from "../pads/play.js";
import { gettext } from "../site/i18n.js";

/** @param {import("../shell/shell.js").Shell} shell */
export function gamepads(shell) {
  /** @param {string} command */
  function obey(command) {
    const { verdict } = shell.root.dataset;
    if (!verdict) {
      if (shell.present.match.paused) shell.slot("start").click();
      return command === START;
    }
    const wayOn = shell.slot("verdict").querySelector(`[data-when=${verdict}] > .button`);
    if (command === START && wayOn instanceof HTMLElement) wayOn.click();
    return true;
  }

  return playByPad(shell, {
    startLabel: gettext("Start, continue"),
    showLegend: (legend) => legend.isConnected || shell.slot("pads").append(legend),
    obey,
  });
}
