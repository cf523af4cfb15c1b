/** What a pad does with the match itself: joining, getting ready, pausing and playing again. */

import { isOver, seatNumbers } from "../shell/wording.js";

/** @import { Shell } from "../shell/shell.js" */

/** Presses the main button in a part of the page, and tells whether one was on offer. @param {Shell} shell @param {string} slot */
function pressMain(shell, slot) {
  const buttons = [...shell.slot(slot).querySelectorAll(".button.primary")];
  const main = buttons.find((button) => !button.closest("[hidden]"));
  if (!(main instanceof HTMLElement)) return false;
  main.click();
  return true;
}

/** Takes the first seat that the waiting room offers. @param {Shell} shell */
export function join(shell) {
  return pressMain(shell, "seats");
}

/** Presses Ready or Back to live, if the page offers one. @param {Shell} shell */
export function getReady(shell) {
  return pressMain(shell, "status");
}

/** Offers a pause or its end, or agrees to one. After the match, asks for a rematch. @param {Shell} shell */
export function pressStart(shell) {
  const { match } = shell.present;
  if (isOver(match)) pressMain(shell, "result");
  else offer(shell, match.paused ? "resume" : "pause");
}

/** Pauses, unless that would keep a person at another screen waiting. @param {Shell} shell */
export function pauseIfAlone(shell) {
  const { match, seats } = shell.present;
  const alone = seatNumbers(match).every((seat) => match.seats[seat].bot || seats.includes(seat));
  if (alone) offer(shell, "pause");
}

/** @param {Shell} shell @param {"pause" | "resume"} what */
function offer(shell, what) {
  const { match, seats } = shell.present;
  const seat = seats.find((held) => match.allowed[held]?.includes(what));
  if (seat !== undefined) shell.act({ type: "offer", what }, { seat });
}
