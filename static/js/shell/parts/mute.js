/** The button that turns the sounds off and on. */

import { isMuted, play, setMuted } from "../sound.js";

/** @param {import("../shell.js").Shell} shell */
export function mute(shell) {
  const button = shell.slot("mute");
  button.ariaPressed = String(isMuted());
  button.addEventListener("click", () => {
    setMuted(!isMuted());
    button.ariaPressed = String(isMuted());
    play("select");
  });
}
