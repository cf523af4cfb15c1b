/** Gamepads on the match page: joining, getting ready, pausing and playing again. */

import { playByPad, START } from "../../pads/play.js";
import { gettext } from "../../site/i18n.js";
import { toast } from "../../site/toast.js";
import { isOver, seatNumbers } from "../wording.js";
import { addTab } from "./tabs.js";

/** @import { Shell } from "../shell.js" */

/** The main button that a part of the page offers, if any. @param {Shell} shell @param {string} slot */
function mainButton(shell, slot) {
  const buttons = [...shell.slot(slot).querySelectorAll(".button.primary")];
  const main = buttons.find((button) => !button.closest("[hidden]"));
  return main instanceof HTMLElement ? main : undefined;
}

/** @param {Shell} shell @param {"pause" | "resume"} what */
function offer(shell, what) {
  const { match, seats } = shell.present;
  const seat = seats.find((held) => match.allowed[held]?.includes(what));
  if (seat !== undefined) shell.act({ type: "offer", what }, { seat });
}

/** Pauses, unless that would keep a person at another screen waiting. @param {Shell} shell */
function pauseIfAlone(shell) {
  const { match, seats } = shell.present;
  const alone = seatNumbers(match).every((seat) => match.seats[seat].bot || seats.includes(seat));
  if (alone) offer(shell, "pause");
}

/** @param {Shell} shell @param {string} command @param {string} startName */
function obey(shell, command, startName) {
  const { match, seats } = shell.present;
  const readyOrLive = mainButton(shell, "status");
  // Ready speaks for every seat at this screen, so one person's second press must not give it.
  if (readyOrLive && match.unready && seats.length > 1 && command !== START) {
    toast(gettext("Press %(button)s when everyone has a seat.", { button: startName }));
  } else if (readyOrLive) readyOrLive.click();
  else if (command !== START) return false;
  else if (isOver(match)) mainButton(shell, "result")?.click();
  else offer(shell, match.paused ? "resume" : "pause");
  return true;
}

/**
 * @param {Shell} shell
 * @param {import("../../pads/types.js").PadState[]} early Pads that appeared before this was fetched.
 */
export function gamepads(shell, early) {
  /** @type {ReturnType<typeof addTab> | undefined} */
  let tab;
  const arranged = shell.present.match.tournament || shell.root.dataset.room;

  /** @type {import("../../pads/types.js").PadPage} */
  const page = {
    startLabel: arranged ? gettext("Ready, pause, go back") : gettext("Ready, pause, rematch"),
    showLegend(legend, select) {
      tab ??= addTab(shell, "pads", gettext("Pads"));
      if (!legend.isConnected) tab.panel.append(legend);
      if (select) tab.tab.click();
    },
    join: () => mainButton(shell, "seats")?.click(),
    obey: (command, startName) => obey(shell, command, startName),
    pause: () => pauseIfAlone(shell),
  };
  return playByPad(shell, page, early);
}
